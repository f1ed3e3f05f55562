"""Each card, solution, board and token as SVG and PNG, for a magazine or a website."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.documents.card import back, code_band, face, seal
from generator.documents.job import Asset, Job
from generator.documents.pictures import pieces
from generator.documents.pictures.tabletop import deck_sheets
from generator.drawing.layout.arrange import centred, framed, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.shapes import rect
from generator.drawing.pdf.images import png
from generator.drawing.svg.standalone import svg_file
from generator.formats import PNG_DPI
from generator.inputs.style.markup import as_markup
from generator.inputs.style.theme import MM
from generator.proof.explain import Explained

_SOLUTIONS = "SPOILERS-solutions"


class Subject(NamedTuple):
    path: str
    title: str
    box: Box
    code: str | None = None


def images(job: Job, cards: Sequence[Explained]) -> Iterator[Asset]:
    """The two halves are drawn apart, so that only the solutions are ever handed an answer."""
    yield from _both_ways(job, list(_for_players(job)), spoilers=False)
    yield from deck_sheets(job)
    words = job.pen.words
    solutions = [
        Subject(
            f"{_SOLUTIONS}/{code}-solution",
            words.plain("image_solution", code=code),
            _solution(job, each),
            code,
        )
        for each in cards
        for code in [each.card.code]
    ]
    yield from _both_ways(job, solutions, spoilers=True)


def _both_ways(job: Job, made: Sequence[Subject], spoilers: bool) -> Iterator[Asset]:
    drawn = pieces.pixels(job, [piece.box for piece in made], PNG_DPI)
    for (path, what, box, code), image in zip(made, drawn, strict=True):
        title = job.pen.words.plain("document_title", what=what)
        yield Asset(f"/{path}.svg", svg_file(box, job.pictured_theme, title), code, spoilers=spoilers)
        yield Asset(f"/{path}.png", png(image, PNG_DPI), code, spoilers=spoilers)


def _for_players(job: Job) -> Iterator[Subject]:
    for card in job.deck.cards:
        yield Subject(
            f"cards/{card.code}",
            f"{card.code} {card.title}".strip(),
            _edged(face(job, card, job.card)),
            card.code,
        )
    yield Subject("pieces/card-back", job.what("backs"), _edged(back(job, "", job.card)))
    for number, board in enumerate(boards := pieces.boards(job), 1):
        yield Subject(
            f"pieces/board-{number}" if len(boards) > 1 else "pieces/board", job.what("pieces"), board
        )
    if sheet := pieces.sheet(job):
        yield Subject("pieces/sheet", job.what("sheets"), sheet)
    for name, token in dict(pieces.tokens(job)).items():
        yield Subject(f"pieces/token-{name}", name, framed(token, 0, 0, fill="paper"))


def _edged(card: Box) -> Box:
    """With an outline, or it would vanish into a white page."""
    box = framed(card, 0, 0, fill="paper")
    return box.draw(rect(0.5, 0.5, box.width - 1, box.height - 1, 3 * MM, stroke="rule"))


def _solution(job: Job, each: Explained) -> Box:
    pen, card, width = job.pen, each.card, job.pen.mm(100)
    picture = job.art.answer_picture(pen, card.puzzle, each.answer, width)
    parts = [code_band(pen, job.art, card, width), centred(picture, width)]
    if each.ending:
        parts.append(pen.prose(as_markup(each.ending), "story", width))
    whole = stack([*parts, seal(pen, card)], pen.mm(4), 1).but(label="answer")
    return _edged(framed(whole, pen.mm(5), 0, fill="paper"))
