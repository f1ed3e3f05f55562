"""An erratum's own pages: the list of what to replace, a footer for each sheet, and a safe last page."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.documents.answers.folding import folding_picture
from generator.documents.covers import imprint, masthead
from generator.documents.frame import Frame, Page, numbered, pages_in
from generator.documents.job import Job
from generator.drawing.layout.arrange import beside, centred, framed, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box, Document
from generator.inputs.style.theme import MM


class Correction(NamedTuple):
    code: str
    says: Sequence[str]  # the phrases `erratum_<each>`
    hints: Sequence[tuple[int, int]]  # the number of each new hint, and the index of its sheet


Kits = Sequence[tuple[Job, Sequence[Correction]]]


def erratum(job: Job, kits: Kits, sheets: Sequence[Frame], slips: bool) -> tuple[Document, int]:
    """The document, and the index of its first sheet. The sheets are blank but for their footers."""
    pen, frame = job.pen, Frame(job, job.what("erratum"), job.portrait)
    width, first = frame.width, 1
    # The list names the pages that follow it, so it must know its own length.
    while len(bodies := _front(frame, kits, bool(sheets), slips, first)) > first:
        first = len(bodies)
    pages = pages_in(frame, bodies, frame.what)
    if sheets:
        pages += map(Page, sheets)
        notice = pen.para("erratum_end_text", "hint", min(width, pen.mm(150)))
        end = [
            Band([notice], 0, pen.heading("erratum_end", width)),
            Band([centred(job.hero(56 * MM, 38 * MM), width)], 60 * MM),
        ]
        pages += pages_in(frame, flow(end, frame.height))
    return job.document(frame.what, numbered(pages)), first


def _front(frame: Frame, kits: Kits, sheets: bool, slips: bool, pages: int) -> list[Box]:
    job, pen, width = frame.job, frame.job.pen, frame.width
    bands = [Band([masthead(job, width, frame.what, 44 * MM)])]
    if sheets or not kits:
        lead = pen.para("erratum_lead" if sheets else "erratum_nothing", "body", width - 10 * MM)
        bands.append(Band([framed(lead, 5 * MM, fill="tint", stroke="accent")], 6 * MM))
    for own, corrections in kits:
        heading = own.pen.heading("title" if len(kits) > 1 else "erratum_list", width)
        bands.append(Band(_rows(own, corrections, width, pages + 1), pen.mm(8), heading))
    if slips:
        bands.append(Band(_folding(job, width), pen.mm(8), pen.heading("erratum_folding", width), whole=True))
    return flow([*bands, Band(imprint(job, width), pen.mm(6))], frame.height, stretch=1.4)


def _rows(job: Job, corrections: Sequence[Correction], width: float, first: int) -> list[Box]:
    pen = job.pen
    codes = [pen.text(each.code, "tab", ink="accent") for each in corrections]
    side = max(pen.mm(16), *(code.width for code in codes)) + pen.mm(6)
    rows = []
    for code, each in zip(codes, corrections, strict=True):
        said = " ".join(pen.words.say(f"erratum_{key}") for key in each.says)
        hints = ", ".join(
            pen.words.say("erratum_hint", number=number, page=first + at) for number, at in each.hints
        )
        row = beside([code.but(width=side), pen.prose(f"{said} {hints}".strip(), "body", width - side)], 0, 0)
        rows.append(stack([row, pen.rule(width)], pen.mm(3.4)).but(space=pen.mm(3.4)))
    return rows


def _folding(job: Job, width: float) -> list[Box]:
    pen, picture, gutter = job.pen, 24 * MM, 7 * MM
    measure = min(width - picture - gutter, pen.mm(135))
    return [
        beside(
            [
                folding_picture(number, picture),
                pen.item(pen.words.say(f"guide_step_{number}"), measure, number),
            ],
            gutter,
        ).but(space=pen.mm(2))
        for number in range(1, 6)
    ]
