"""An erratum: the list of what to replace, answers and hints on slips that fold shut, and the cards last."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.documents.answers.folding import folding_steps
from generator.documents.answers.slips import SlipSheets
from generator.documents.covers import imprint, masthead
from generator.documents.frame import MARGIN, Frame, Page, numbered, pages_in, wide_frame
from generator.documents.job import Job
from generator.drawing.layout.arrange import batches, beside, centred, framed, stack, turned
from generator.drawing.layout.cutting import cut_grid
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box, Document
from generator.inputs.style.theme import MM

_PHRASES = {"hints": "hint_slips"}


class Correction(NamedTuple):
    code: str
    says: Sequence[str]  # the phrases `erratum_<each>`
    faces: Sequence[Box]  # one, if the card is to be printed
    slips: Sequence[Box]  # a long answer has several
    hints: Sequence[str]
    tab: float  # the width of its slips' tabs


Kits = Sequence[tuple[Job, Sequence[Correction]]]


def erratum(job: Job, kits: Kits) -> Document:
    frame = Frame(job, job.what("erratum"), job.portrait)
    slips = [page for kit in kits for page in _slip_pages(*kit)]
    cards = [page for kit in kits for page in _card_pages(*kit)]
    front = pages_in(frame, _front(frame, kits, bool(slips or cards), bool(slips)), frame.what)
    pages = [*front, *slips, *(_with_notice(frame, cards) if slips else cards)]
    return job.document(frame.what, numbered(pages), tagged=True)


def _front(frame: Frame, kits: Kits, more: bool, slips: bool) -> list[Box]:
    job, pen, width = frame.job, frame.job.pen, frame.width
    bands = [Band([masthead(job, width, frame.what, 40 * MM)])]
    if more or not kits:
        lead = pen.para("erratum_lead" if more else "erratum_nothing", "body", width - 8 * MM)
        bands.append(Band([framed(lead, 4 * MM, fill="tint", stroke="accent")], 5 * MM))
    for own, corrections in kits:
        heading = own.pen.heading("title" if len(kits) > 1 else "erratum_list", width)
        bands.append(Band(_rows(own, corrections, width), 6 * MM, heading))
    for picture in (33, 26, 19):  # the largest that leave all on one page
        steps = folding_steps(pen, width, picture * MM, 2 * MM) if slips else []
        folding = Band(steps, 6 * MM, pen.heading("erratum_folding", width), whole=True)
        if len(bodies := flow([*bands, folding, Band(imprint(job, width), 4 * MM)], frame.height, 1.8)) == 1:
            break
    return bodies


def _rows(job: Job, corrections: Sequence[Correction], width: float) -> list[Box]:
    pen = job.pen
    codes = [pen.text(each.code, "tab", ink="accent") for each in corrections]
    side = max(code.width for code in codes) + pen.mm(6)
    rows = []
    for code, each in zip(codes, corrections, strict=True):
        said = " ".join(pen.words.say(f"erratum_{_PHRASES.get(key, key)}") for key in each.says)
        words = pen.prose(said, "body", min(width - side, pen.mm(135)))
        row = beside([code.but(width=side), words], 0, 0).but(space=3 * MM)
        rows += [pen.rule(width).but(space=3.4 * MM, keep=True), row]
    return rows[1:]


def _slip_pages(job: Job, corrections: Sequence[Correction]) -> list[Page]:
    sheets = SlipSheets(Frame(job, job.what("erratum"), job.portrait, ruler=True), corrections[0].tab)
    filled: list[list[Box]] = []
    for each in corrections:
        for slip in (*each.slips, *sheets.hints(each.code, each.hints)):
            roomy = (some for some in filled if stack([*some, slip], 0).height <= sheets.height)
            if some := next(roomy, None):
                some.append(slip)
            else:
                filled.append([slip])
    return list(map(sheets.page, filled))


def _card_pages(job: Job, corrections: Sequence[Correction]) -> list[Page]:
    frame = wide_frame(job, job.what("erratum"), job.portrait)
    faces = [turned(face, 90 * (face.width > frame.width)) for each in corrections for face in each.faces]
    if not faces:
        return []
    columns, rows = int(frame.width // faces[0].width) or 1, int(frame.height // faces[0].height) or 1
    grids = (cut_grid(some, columns, 1.5 * MM) for some in batches(faces, columns * rows))
    return pages_in(frame, [centred(grid, frame.width) for grid in grids])


def _with_notice(frame: Frame, cards: list[Page]) -> list[Page]:
    """A printer may leave the last page on top, so it warns of those beneath: over its cards, if it can."""
    pen = frame.job.pen
    words = pen.para("erratum_end_text", "body", min(frame.width, pen.mm(135)))
    notice = stack([pen.heading("erratum_end", frame.width), words], pen.mm(4.6))
    if cards and (grid := (last := cards[-1]).body):
        spare = last.frame.top + last.frame.height - MARGIN - notice.height - grid.height
        if spare > 6 * MM:
            body = Box(0, 0).put(notice, MARGIN, MARGIN)
            body.put(grid, last.frame.left, MARGIN + notice.height + max(spare * 0.4, 6 * MM))
            return [*cards[:-1], Page(last.frame, extra=body)]
    return [
        *cards,
        Page(frame, stack([notice, centred(frame.job.hero(56 * MM, 38 * MM), frame.width)], 60 * MM)),
    ]
