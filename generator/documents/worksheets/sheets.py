"""A sheet for each pupil, and the key in the same order."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.documents.frame import Frame, Page, numbered, pages_in
from generator.documents.job import Asset, Job
from generator.documents.pencil.greys import in_grey
from generator.documents.pencil.puzzles import Slots, fits, ordinal, tile, too_many
from generator.documents.pencil.short_rules import short_rules
from generator.documents.worksheets.dealing import dealt
from generator.drawing.layout.arrange import beside, column_width, ends, grid, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.formats import PAPERS, PER_PAGE, Size
from generator.inputs.style.theme import MM
from generator.inputs.traced import origins_of
from generator.problems import Refusal
from generator.proof.cards import Card
from generator.proof.explain import Explained, by_grade

_EDGE = 10 * MM


class _Sheet(NamedTuple):
    number: int
    name: str
    cards: Sequence[Card]


def worksheets(job: Job) -> list[Asset]:
    job = in_grey(job, for_copies=True)
    frame, each = _frame(job, job.portrait), _each(job)
    slots, sheets = _slots(job, each, job.portrait), _sheets(job, each)
    pages = []
    for sheet in sheets:
        tiles = [tile(job, card, number, slots) for number, card in enumerate(sheet.cards, 1)]
        body = stack([_head(job, sheet, frame.width), slots.filled(tiles)], job.pen.mm(5))
        pages.append(Page(frame, body.but(label="sheet"), bookmark=_called(job, sheet)))
    return _printed(job, frame, pages) if sheets else []


def worksheet_key(job: Job, cards: Sequence[Explained]) -> list[Asset]:
    job, answers = in_grey(job, for_copies=True), {each.card.code: each.answer for each in cards}
    pen, frame = job.pen, Frame(job, job.what("worksheet_key"), job.portrait)
    title = pen.at_scale(pen.scale * 0.6).para("worksheet_key_title", "title", frame.width).but(tag="title")
    bands = [Band([title, pen.para("worksheet_key_lead", "body", frame.width).but(space=pen.mm(3.4))])]
    count = _each(job)
    columns = (max(count, 4) if job.art.solved_on_card else 2) // (1 + pen.large)
    for sheet in (sheets := _sheets(job, count)):
        width, entries = column_width(frame.width, columns, pen.mm(4)), []
        for number, card in enumerate(sheet.cards, 1):
            name = ordinal(pen, card, number, "tab")
            row = job.art.answer_row(pen, card.puzzle, answers[card.code], width - name.width - pen.mm(2))
            entries.append(beside([name, row], pen.mm(2), 0).but(width=width, label="answer"))
        called = pen.label("worksheet_number", "subheading", None, number=sheet.number).but(tag="heading")
        pupil = _pupil(pen, sheet.name, frame.width * 0.8) if sheet.name else None
        heading = beside([called, pupil], pen.mm(3), 1) if pupil else called
        body = stack(
            [pen.rule(frame.width), heading, grid(entries, columns, pen.mm(4), pen.mm(3))], pen.mm(2.6)
        )
        bands.append(Band([body.but(label="sheet", bookmark=_called(job, sheet))], pen.mm(4.4)))
    return _printed(job, frame, pages_in(frame, flow(bands, frame.height))) if sheets else []


def _printed(job: Job, frame: Frame, pages: Sequence[Page]) -> list[Asset]:
    """Here, since only this job has the greys."""
    data, count = job.pdf(job.document(frame.what, numbered(pages), tagged=True))
    return [Asset(".pdf", data, pages=count)]


def _called(job: Job, sheet: _Sheet) -> str:
    return f"{job.pen.words.plain('worksheet_number', number=sheet.number)} {sheet.name}".strip()


def _sheets(job: Job, each: int) -> list[_Sheet]:
    hands = dealt(job, each)
    names = job.output.roster or [""] * len(hands)
    return [*map(_Sheet, range(1, len(hands) + 1), names, hands)]


def _each(job: Job) -> int:
    """It is the same on every paper, so that one key serves them all."""
    cards = by_grade(job.deck.cards) or job.deck.cards
    papers = [(width * MM, height * MM) for width, height in PAPERS.values()]

    def fit(each: int, room: float = 1) -> bool:
        return each == 1 or all(fits(job, cards, _slots(job, each, size), room) for size in papers)

    if (asked := job.output.per_page) and not fit(asked):
        raise too_many(job, asked, "a worksheet", [*filter(fit, PER_PAGE)])
    return asked or (4 if fit(4, 1.25) else 2 if fit(2) else 1)


def _frame(job: Job, size: Size) -> Frame:
    return Frame(job, job.what("worksheet"), size, left=_EDGE, right=_EDGE, top=_EDGE + 2 * MM)


def _slots(job: Job, each: int, size: Size) -> Slots:
    frame = _frame(job, size)
    return Slots(
        each, frame.width, frame.height - _head(job, _Sheet(888, "", ()), frame.width).height - job.pen.mm(5)
    )


def _head(job: Job, sheet: _Sheet, width: float) -> Box:
    """The game and the sheet's number; a line with the pupil's name, or for it; and the rules."""
    pen, half = job.pen, width * 0.46
    title = (
        pen.at_scale(pen.scale * 0.6)
        .text(pen.words.plain("title"), "title", half - pen.mm(12))
        .but(tag="title")
    )
    title = beside([title, pen.label("worksheet_number", "caption", None, number=sheet.number)], pen.mm(3), 1)
    caption = pen.label("worksheet_pupil", "caption", half / 2)
    blank = Box(half - caption.width, pen.mm(7)).put(pen.rule(half - caption.width, "text"), 0, pen.mm(8.2))
    if sheet.name:
        blank.put(_pupil(pen, sheet.name, blank.width - pen.mm(2)), pen.mm(2), blank.height, down=1)
    top = ends(title, beside([caption, blank], pen.mm(2), 1), width, 1)
    parts = [top, short_rules(job, width).but(space=pen.mm(4.6))]
    if job.pack_title:
        parts.insert(1, pen.title(job.pack_title, "pack_title", width).but(space=pen.mm(3)))
    return stack(parts)


def _pupil(pen: Pen, name: str, width: float) -> Box:
    try:
        return pen.title(name, "card_title", width).but(label="pupil")
    except Refusal as refusal:
        problem, [origin] = refusal.problems[0], origins_of(name)
        remedy = (
            f"Spell it otherwise in the class list, or put - there and write it in by hand. {problem.remedy}"
        )
        raise Refusal(replace(problem, remedy=remedy, place=origin.place)) from None
