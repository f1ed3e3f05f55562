"""What lies on the table beside the cards: boards, tokens, and somewhere to write."""

from collections.abc import Sequence

from generator.documents.card import card_area, face
from generator.documents.frame import Frame, Page, pages_in, wide_frame
from generator.documents.job import Job
from generator.drawing.layout.arrange import batches, beside, centred, column_width, grid, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import CUT, line, stamp
from generator.drawing.layout.signs import SCISSORS
from generator.drawing.layout.text import overflow
from generator.formats import Size
from generator.inputs.style.theme import MM
from generator.proof.cards import Card
from generator.proof.explain import SITTING

_BETWEEN = 4 * MM  # stations


def piece_pages(job: Job) -> list[Page]:
    """The board, with a strip of tokens to cut off its foot; or, if the pieces are large, tokens apart."""
    frame, art, pen, setup = (
        wide_frame(job, job.what("pieces"), job.landscape),
        job.art,
        job.pen,
        job.spec.setup,
    )
    strip = art.tokens(pen, setup, 1)
    if strip and strip.width <= frame.width and not pen.large:
        note = cutting_note(pen, "tokens_cut", frame.width)
        foot = stack([centred(strip, frame.width), centred(note, frame.width)], 2 * MM)
        foot.draw(
            *(
                line((x, 0), (x + (frame.width - strip.width) / 2, 0), **CUT)
                for x in (0, (frame.width + strip.width) / 2)
            )
        )
        *boards, last = art.boards(pen, setup, frame.width, frame.height - foot.height - 5 * MM)
        return pages_in(frame, [*boards, stack([last, foot], 5 * MM)], frame.what)
    sheets = art.boards(pen, setup, frame.width, frame.height)
    if block := art.tokens(pen, setup, 3):
        sheets.append(
            centred(
                stack([block, cutting_note(pen, "tokens_block", frame.width)], 6 * MM, 0.5),
                frame.width,
                frame.height,
            )
        )
    return pages_in(frame, sheets, frame.what)


def cutting_note(pen: Pen, key: str, width: float) -> Box:
    return beside(
        [stamp(SCISSORS, pen.mm(5), pen.mm(2.9)), pen.label(key, "note", width - pen.mm(7))], pen.mm(2)
    )


def writing_pages(job: Job) -> list[Page]:
    """A place for each card of a sitting, and for the practice card."""
    if job.art.solved_on_card:
        return []
    count = SITTING + bool(job.deck.example)
    for size in (job.card, job.default_card):  # a very large card is copied onto a sheet of the usual size
        stations = [station(job, size, None)] * (count - 1) + [station(job, size, None, total_of=SITTING)]
        if not stations[0]:
            break
        if pages := station_pages(job, [each for each in stations if each]):
            return pages
    else:
        raise overflow("the sheet to write on does not fit its page", "Make the theme's sizes smaller.")
    return worksheet_pages(job, count, SITTING)


def station(job: Job, size: Size, card: Card | None, total_of: int = 0, finished: bool = True) -> Box | None:
    """A `card` is printed in place, and filled in if it is for practice. The last has the `total_of` all."""
    pen, example = job.pen, job.deck.example
    solved = (example.card.puzzle, example.answer, finished) if card and example and card.practice else None
    keys = ["card_blank"] if not card else []
    keys += [] if solved else ["score_points", "score_total"] if total_of > 1 else ["score_points"]
    wide, tall = pen.theme.sizes["write_in"] * MM * 3.3, pen.theme.sizes["write_in"] * MM * 0.9
    fields = [
        beside(
            [pen.para(key, "tiny", wide * 0.5, 1, cards=total_of), pen.cells(1, wide * 0.45, tall)],
            wide * 0.05,
        )
        for key in keys
    ]
    tally = stack(fields, 1.5 * MM) if fields else pen.para("sheet_worked", "caption", wide, 0.5)
    card_pen, area = card_area(job.pen, size)
    return job.art.station(
        card_pen, job.spec.setup, area, tally, face(job, card, size) if card else None, solved
    )


def station_pages(job: Job, stations: Sequence[Box]) -> list[Page]:
    """Side by side if they can be. No pages if one is too large for the paper."""
    wide, high = max(each.width for each in stations), max(each.height for each in stations)
    frames = [wide_frame(job, job.what("sheets"), size) for size in (job.portrait, job.landscape)]
    frames = [frame for frame in frames if wide <= frame.width and high <= frame.height + 2 * MM]
    if not frames:
        return []
    frame = max(frames, key=lambda frame: (frame.width + _BETWEEN) // (wide + _BETWEEN))
    rows = batches(stations, int((frame.width + _BETWEEN) // (wide + _BETWEEN)))
    gap = max(min((frame.width - 2 * wide) / 2, 10 * MM), _BETWEEN)
    return pages_in(frame, [centred(beside(row, gap, 0), frame.width) for row in rows], frame.what)


def worksheet_pages(job: Job, count: int, scored: int) -> list[Page]:
    pen, frame = job.pen, Frame(job, job.what("sheets"), job.portrait)
    code = pen.blank("card_blank", pen.mm(26))
    heading = beside([pen.heading("what_sheets", frame.width - code.width - pen.mm(4)), code], pen.mm(4))
    sheet = job.art.worksheet(pen, job.spec.setup, frame.width)
    bands = [Band(sheet, pen.mm(6), heading.but(space=pen.mm(2)), whole=True)] * count
    score = Band(
        _score(job, frame.width, min(scored, SITTING)),
        pen.mm(8),
        pen.heading("score_title", frame.width),
        whole=True,
    )
    pages = flow([*bands, score], frame.height, stretch=1.9)
    return pages_in(frame, [with_notes(pen, page, frame.width, frame.height) for page in pages], frame.what)


def with_notes(pen: Pen, page: Box, width: float, height: float) -> Box:
    """Ruled lines in whatever room is left, if it is enough to use."""
    heading, gap, pitch = pen.heading("what_notes", width), (pen.mm(10) if page.height else 0), pen.mm(8.5)
    lines = int((height - page.height - gap - heading.height) // pitch)
    return stack([page, stack([heading, *[pen.rule(width)] * lines], pitch)], gap) if lines > 2 else page


def _score(job: Job, width: float, cards: int) -> list[Box]:
    pen, tall = job.pen, job.pen.theme.sizes["write_in"] * MM
    columns = SITTING + 1 if width > pen.mm(150) else 2
    each = column_width(width, columns, pen.mm(5))
    entries = []
    for number in range(1, cards + 1):
        code = pen.captioned("score_card", pen.cells(1, each * 0.5, tall), number=number)
        entries.append(beside([code, pen.captioned("score_points", pen.cells(1, each * 0.5, tall))], 0, 1))
    if cards > 1:
        entries.append(pen.captioned("score_total", pen.cells(1, each, tall), cards=cards))
    return [
        stack([grid(entries, columns, pen.mm(5), pen.mm(4)), pen.para("scoring", "note", width)], pen.mm(3))
    ]
