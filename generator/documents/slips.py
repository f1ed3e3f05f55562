"""The covered guide. Across each sheet run a tab, the answers, a fold, and a patterned flap to face them."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.documents.card import seal
from generator.documents.frame import MARGIN, Frame, Page, numbered
from generator.documents.guide_covers import guide_covers
from generator.documents.job import Job
from generator.documents.steps import key_step_boxes
from generator.drawing.layout.arrange import stack, turned
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box, Document, PrivacyPattern
from generator.drawing.layout.shapes import CUT, line
from generator.inputs.style.theme import MM
from generator.problems import Refusal
from generator.proof.explain import Explained

_EDGE = 7 * MM
_PADDING = 3.6 * MM  # above and below a slip's text
_MOST_A_SHEET = 3


class _Slip(NamedTuple):
    card: Explained
    body: Box
    part: int
    parts: int


class _Lanes(NamedTuple):
    """Where things are across the sheet. Folded, the flap's edge lands on `tab`."""

    tab: float
    fold: float

    @property
    def left(self) -> float:
        return self.tab + _EDGE + 0.5 * MM  # the flap cannot be printed nearer to its edge

    @property
    def width(self) -> float:
        return self.fold - self.left - 3 * MM


def guide(job: Job, cards: Sequence[Explained]) -> Document:
    frame = Frame(job, job.what("answers"), job.portrait, ruler=True)
    tab = _EDGE + job.pen.mm(18)
    lanes = _Lanes(tab, (frame.size[0] + tab) / 2)
    slips = [slip for card in cards for slip in _slips(job, card, lanes.width, frame.height - 2 * _PADDING)]
    sheets = [Page(frame, extra=_sheet(job, frame, lanes, batch)) for batch in _by_sheet(slips, frame.height)]
    front, back = guide_covers(job, frame, [each.card for each in cards])
    return job.document(frame.what, numbered([*front, *sheets, *back]), tagged=True)


def _slips(job: Job, each: Explained, width: float, height: float) -> list[_Slip]:
    """One slip; more only if large type makes the answer longer than a sheet."""
    pen, card = job.pen, each.card
    try:
        boxes = job.art.answer(pen, card.puzzle, each.answer, width)
        boxes += pen.passages(pen.words.say("scoring"), "slip", width, height)
        boxes += key_step_boxes(job, each, width, height)
        bodies = flow([Band(boxes)], height)
    except Refusal as refusal:
        raise refusal.at(card.place, card.code) from None
    return [_Slip(each, body, part, len(bodies)) for part, body in enumerate(bodies, 1)]


def _by_sheet(slips: list[_Slip], height: float) -> list[list[_Slip]]:
    sheets: list[list[_Slip]] = [[]]
    for slip in slips:
        needed = sum(each.body.height + 2 * _PADDING for each in (*sheets[-1], slip))
        if sheets[-1] and (needed > height or len(sheets[-1]) == _MOST_A_SHEET):
            sheets.append([])
        sheets[-1].append(slip)
    return sheets


def _sheet(job: Job, frame: Frame, lanes: _Lanes, slips: list[_Slip]) -> Box:
    spare = min((frame.height - sum(slip.body.height for slip in slips)) / len(slips), 26 * MM)
    sheet, y, right = Box(*frame.size), MARGIN, frame.size[0] - _EDGE
    for slip in slips:
        height = slip.body.height + spare
        box = Box(0, 0, label="answer", bookmark=slip.card.card.code if slip.part == 1 else "")
        box.centre(
            _tab(job, slip, lanes.tab - _EDGE - 2 * MM, height - 4 * MM),
            (_EDGE + lanes.tab) / 2 - MM,
            height / 2,
        )
        box.put(slip.body, lanes.left, height / 2, down=0.5)
        # The pattern covers the answer's mirror image, with a little to spare.
        pattern = PrivacyPattern(right - lanes.fold - 2 * MM, min(slip.body.height + 5 * MM, height - 2 * MM))
        box.put(Box(*pattern, [pattern]), lanes.fold + 2 * MM, height / 2, down=0.5)
        sheet.put(box, 0, y).draw(line((_EDGE, y), (right, y), **CUT))
        y += height
    sheet.draw(line((_EDGE, y), (right, y), **CUT))
    sheet.draw(line((lanes.tab, MARGIN), (lanes.tab, y), stroke="accent", weight=1))
    return sheet.draw(
        line((lanes.fold, MARGIN), (lanes.fold, y), stroke="rule", weight=0.5, dash=(6, 2, 1, 2))
    )


def _tab(job: Job, slip: _Slip, width: float, height: float) -> Box:
    """What shows while the slip is shut. It runs up the tab if it is too long to lie across."""
    pen, card = job.pen, slip.card.card
    lines = [pen.text(card.code, "tab", height).but(tag="heading", label="code"), seal(pen, card)]
    if slip.parts > 1:
        lines.append(pen.label("slip_part", "footer", None, number=slip.part, parts=slip.parts))
    box = stack(lines, pen.mm(2), 0.5)
    return box if box.width <= width else turned(box, 90)
