"""The pages at both ends of the answer guide. A printer may leave either on top, so neither has an answer."""

from collections.abc import Mapping, Sequence

from generator.documents.answers.folding import folding_steps
from generator.documents.covers import imprint, masthead
from generator.documents.frame import Frame, Page, pages_in
from generator.documents.job import Job
from generator.drawing.layout.arrange import batches, beside, column_width, framed, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box
from generator.inputs.style.theme import MM
from generator.proof.cards import Card

Sheets = Mapping[str, Sequence[int]]  # by code, which sheets of slips a card is on, from 1


def guide_covers(
    job: Job, frame: Frame, cards: Sequence[Card], sheets: Sheets
) -> tuple[list[Page], list[Page]]:
    """The folding steps must be on the first page, so if room is short, all else moves to the last."""
    in_play = _in_play(job, frame.width)
    front = _front(job, frame, sheets, 35 * MM, 1, [in_play])
    closing = Band([job.hero(frame.width, frame.width * 0.2)], 50 * MM)
    if len(front) > 1:
        front, closing = _front(job, frame, sheets, 27 * MM, 1, []), in_play
    if len(front) > 1:  # they still run over, so the lead says how many pages are safe
        front = _front(job, frame, sheets, 27 * MM, len(front), [])
    pages = {code: len(front) + found[0] for code, found in sheets.items()}
    back = flow([*_contents(job, frame.width, cards, pages), closing], frame.height)
    return pages_in(frame, front, frame.what), pages_in(frame, back)


def _front(job: Job, frame: Frame, sheets: Sheets, picture: float, pages: int, more: list[Band]) -> list[Box]:
    pen, width = job.pen, frame.width
    lead = [pen.para("guide_lead", "body", width - 10 * MM, pages=pages)]
    if not job.deck.chosen and (codes := [card.code for card in job.deck.first_cards()]):
        needed = sorted({pages + sheet for code in codes for sheet in sheets[code]})
        lead.append(pen.para("guide_first", "body", width - 10 * MM, codes=codes, pages=needed))
    bands = [
        Band([masthead(job, width, frame.what, 40 * MM)]),
        Band([framed(stack(lead, pen.mm(3.4)), 5 * MM, fill="tint", stroke="accent")], 6 * MM),
        Band(folding_steps(pen, width, picture, pen.mm(3)), 5 * MM),
        *more,
    ]
    return flow(bands, frame.height, stretch=1.8)


def _in_play(job: Job, width: float) -> Band:
    pen, gutter = job.pen, job.pen.mm(8)
    columns = pen.columns(width)
    each = column_width(width, columns, gutter)
    boxes = [pen.para(key, "body", each).but(space=pen.mm(4)) for key in ("guide_use", "guide_print")]
    return Band([*boxes, *imprint(job, each)], pen.mm(6), None, columns, gutter)


def _contents(job: Job, width: float, cards: Sequence[Card], pages: Mapping[str, int]) -> list[Band]:
    pen = job.pen
    entries = [
        pen.label("guide_seal", "body", width, code=card.code, seal=card.seal, page=pages[card.code])
        for card in cards
    ]
    fitting = int(width // (max(entry.width for entry in entries) + pen.mm(8))) or 1
    columns = min(fitting, 3 if len(cards) < 30 else 9)
    rows = batches(entries, columns)
    listing = [
        beside([entry.but(width=width / columns) for entry in row], 0).but(space=pen.mm(3.4)) for row in rows
    ]
    notice = pen.para("guide_end_text", "hint", min(width, pen.mm(150)))
    return [
        Band([notice], 0, pen.heading("guide_end", width)),
        Band(listing, pen.mm(12), pen.heading("guide_contents", width)),
    ]
