"""The kit: rules, pieces, sheets to write on, and cards."""

from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from generator.documents.covers import at_a_glance, imprint, masthead
from generator.documents.decks import card_grid, front_sheets
from generator.documents.frame import Frame, Page, numbered, pages_in
from generator.documents.job import Job
from generator.documents.rules import rule_bands
from generator.drawing.layout.arrange import beside, column_width, grid, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box, Document
from generator.drawing.layout.pen import Pen
from generator.inputs.style.theme import MM

SITTING = 3


class Plan(NamedTuple):
    before_cards: list[Page]
    pages: dict[str, range]  # rules, pieces, sheets and cards


def kit(job: Job) -> Document:
    cards = front_sheets(job, extras=True)
    return job.document(job.what("kit"), numbered([*plan(job).before_cards, *cards]), tagged=True)


def plan(job: Job) -> Plan:
    """The kit's pages. The booklet names them too, so they are laid out once for both."""
    return _plan(replace(job, output=job.output._replace(role="", flip=None)))


@lru_cache(maxsize=2)
def _plan(job: Job) -> Plan:
    pieces, sheets = _pieces(job), _sheets(job)
    counts = [len(pieces), len(sheets), -(-len(job.deck.cards) // card_grid(job).places)]
    # The rules name the pages after them, so their own length has to settle first.
    length, shrunk = 3, False
    while True:
        starts = list(accumulate([1, length, *counts]))
        names = ("rules", "pieces", "sheets", "cards")
        pages = {name: range(*starts[at : at + 2]) for at, name in enumerate(names)}
        rules = _rules(job, pages)
        if len(rules) == length or (len(rules) < length and shrunk):
            padding = [Page(rules[0].frame)] * (length - len(rules))
            return Plan([*rules, *padding, *pieces, *sheets], pages)
        length, shrunk = len(rules), shrunk or len(rules) < length


def _rules(job: Job, pages: dict[str, range]) -> list[Page]:
    frame = Frame(job, job.what("rules"), job.portrait)
    opening = [Band([masthead(job, frame.width)]), Band([at_a_glance(job, frame.width)], job.pen.mm(6))]
    closing = Band(imprint(job, frame.width), job.pen.mm(5))
    bands = [*opening, *rule_bands(job, frame, "kit", pages), closing]
    return pages_in(frame, rule_pages(frame, bands, stretch=2), frame.what)


def rule_pages(frame: Frame, bands: list[Band], stretch: float) -> list[Box]:
    """If the rules end high on a page, the rest of it is ruled for notes."""
    *full, last = flow(bands, frame.height, stretch)
    if last.height < frame.height * 0.6:
        last = with_notes(frame.job.pen, last, frame.width, frame.height)
    return [*full, last]


def _pieces(job: Job) -> list[Page]:
    frame = Frame(job, job.what("pieces"), job.landscape, ruler=True)
    return pages_in(frame, job.art.pieces(job.pen, job.spec.setup, frame.width, frame.height), frame.what)


def _sheets(job: Job) -> list[Page]:
    pen, frame = job.pen, Frame(job, job.what("sheets"), job.portrait)
    code = pen.blank("card_blank", pen.mm(26))
    heading = beside([pen.heading("what_sheets", frame.width - code.width - pen.mm(4)), code], pen.mm(4))
    sheet = job.art.worksheet(pen, job.spec.setup, frame.width)
    bands = [Band(sheet, pen.mm(7), heading.but(space=pen.mm(2.5)), whole=True)] * SITTING
    score = Band(_score(job, frame.width), pen.mm(8), pen.heading("score_title", frame.width), whole=True)
    pages = flow([*bands, score], frame.height, stretch=1.9)
    return pages_in(frame, [with_notes(pen, page, frame.width, frame.height) for page in pages], frame.what)


def with_notes(pen: Pen, page: Box, width: float, height: float) -> Box:
    """Ruled lines in whatever room is left, if it is enough to use."""
    heading, gap, pitch = pen.heading("what_notes", width), (pen.mm(10) if page.height else 0), pen.mm(8.5)
    lines = int((height - page.height - gap - heading.height) // pitch)
    return stack([page, stack([heading, *[pen.rule(width)] * lines], pitch)], gap) if lines > 2 else page


def _score(job: Job, width: float) -> list[Box]:
    pen, tall = job.pen, job.pen.theme.sizes["write_in"] * MM
    columns = SITTING + 1 if width > pen.mm(150) else 2
    each = column_width(width, columns, pen.mm(5))
    entries = []
    for number in range(1, SITTING + 1):
        code = pen.captioned("score_card", pen.cells(1, each * 0.5, tall), number=number)
        entries.append(beside([code, pen.captioned("score_points", pen.cells(1, each * 0.5, tall))], 0, 1))
    entries.append(pen.captioned("score_total", pen.cells(1, each, tall)))
    return [
        stack([grid(entries, columns, pen.mm(5), pen.mm(4)), pen.para("scoring", "note", width)], pen.mm(3))
    ]
