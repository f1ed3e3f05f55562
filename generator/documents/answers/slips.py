"""The covered guide. Across each sheet run a tab, a guard, the answers, a fold, and a flap to face them."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from generator.documents.answers.guide_covers import guide_covers
from generator.documents.card import seal
from generator.documents.frame import Frame, Page, numbered
from generator.documents.job import Job
from generator.documents.steps import key_step_boxes
from generator.drawing.layout.arrange import batches, beside, stack, turned
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box, Document, PrivacyPattern
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import CUT, arrowhead, line
from generator.inputs.style.markup import as_markup
from generator.inputs.style.theme import MM
from generator.problems import Refusal
from generator.proof.explain import Explained

_EDGE = 7 * MM
_GUARD = 19 * MM  # so far past its line can the flap slide and show nothing
_PADDING = 2.8 * MM  # above and below a slip's text
_MIDDLE = 3.5 * MM  # on each side of the fold
_BEYOND = 2 * MM  # the pattern overlaps the answer's mirror image by this
_MOST_A_SHEET = 3
_RUN = 6  # cards that start on a new sheet, so that a slip which grows moves only its neighbours
_FOLD: dict[str, Any] = {"stroke": "rule", "weight": 0.5, "dash": (6, 2, 1, 2)}


class _Slip(NamedTuple):
    card: Explained
    body: Box
    flap: Box  # what faces the body
    part: int
    parts: int

    @property
    def height(self) -> float:
        return max(self.body.height, self.flap.height)


class _Lanes(NamedTuple):
    """Where things are across the sheet. Folded, the flap's edge lands on `tab`."""

    tab: float
    fold: float

    @property
    def left(self) -> float:
        return self.tab + _GUARD

    @property
    def width(self) -> float:
        return self.fold - self.left - _MIDDLE


def guide(job: Job, cards: Sequence[Explained]) -> Document:
    frame = Frame(job, job.what("answers"), job.portrait, ruler=True)
    tab = _EDGE + job.pen.mm(12.5)
    lanes, height = _Lanes(tab, (frame.size[0] + tab) / 2), frame.size[1] - _EDGE - frame.foot - 3 * MM
    sheets = []
    for run in batches(cards, _RUN):
        slips = [slip for card in run for slip in _slips(job, card, lanes.width, height - 2 * _PADDING)]
        sheets += [
            Page(frame, extra=_sheet(job, frame, lanes, some, height)) for some in _by_sheet(slips, height)
        ]
    front, back = guide_covers(job, frame, [each.card for each in cards])
    return job.document(frame.what, numbered([*front, *sheets, *back]), tagged=True)


def ending_boxes(pen: Pen, each: Explained, width: float, height: float) -> list[Box]:
    return pen.passages(as_markup(each.ending), "story", width, height) if each.ending else []


def _slips(job: Job, each: Explained, width: float, height: float) -> list[_Slip]:
    """One slip; more only if large type makes the answer longer than a sheet."""
    pen, card = job.pen, each.card
    try:
        answer = job.art.answer(pen, card.puzzle, each.answer, width)
        bodies = flow([Band(answer), Band(key_step_boxes(job, each, width, height), pen.mm(3.4))], height)
        words = [
            *ending_boxes(pen, each, width, height),
            *pen.passages(pen.words.say("scoring"), "slip", width, height),
        ]
    except Refusal as refusal:
        raise refusal.at(card.place, card.code) from None
    # Ink goes where it is needed: the pattern faces the answer, and the flap's own words face the key step.
    flaps = flow([Band([_pattern(answer, width, height)]), Band(words, pen.mm(5))], height)
    pairs = list(zip_longest(bodies, flaps, fillvalue=Box(width, 0)))
    return [_Slip(each, body, flap, part, len(pairs)) for part, (body, flap) in enumerate(pairs, 1)]


def _pattern(answer: list[Box], width: float, most: float) -> Box:
    """Heavy over the row, which comes first, and light over its small print."""
    box, row = Box(width, min(stack(answer).height, most)), answer[0].height + _BEYOND
    for top, foot, weight in ((0, row, 1), (row, box.height + _BEYOND, 0.55)):
        if foot > top:
            pattern = PrivacyPattern(width + 2 * _BEYOND, foot - top, weight)
            box.put(Box(pattern.width, pattern.height, [pattern]), -_BEYOND, top)
    return box


def _by_sheet(slips: list[_Slip], height: float) -> list[list[_Slip]]:
    sheets: list[list[_Slip]] = [[]]
    for slip in slips:
        needed = sum(each.height + 2 * _PADDING for each in (*sheets[-1], slip))
        if sheets[-1] and (needed > height or len(sheets[-1]) == _MOST_A_SHEET):
            sheets.append([])
        sheets[-1].append(slip)
    return sheets


def _sheet(job: Job, frame: Frame, lanes: _Lanes, slips: list[_Slip], room: float) -> Box:
    spare = min((room - sum(slip.height for slip in slips)) / len(slips), 26 * MM)
    sheet, y, right = Box(*frame.size), _EDGE, frame.size[0] - _EDGE
    for slip in slips:
        height = slip.height + spare
        box = Box(0, 0, label="answer", bookmark=slip.card.card.code if slip.part == 1 else "")
        box.put(_tab(job, slip, lanes.tab - _EDGE, height), _EDGE).put(_guard(job.pen, height), lanes.tab)
        box.put(slip.body, lanes.left, spare / 2).put(slip.flap, lanes.fold + _MIDDLE, spare / 2)
        sheet.put(box, 0, y)
        y += height
        sheet.draw(line((_EDGE, y), (right, y), **CUT))
    sheet.draw(line((lanes.tab, _EDGE), (lanes.tab, y), stroke="accent", weight=1.6))
    return sheet.draw(line((lanes.fold, _EDGE), (lanes.fold, y), **_FOLD))


def _tab(job: Job, slip: _Slip, width: float, height: float) -> Box:
    """What shows while the slip is shut, and the line on which it is folded again to stay so."""
    pen, card = job.pen, slip.card.card
    lines = [pen.text(card.code, "tab", height * 0.9).but(tag="heading", label="code"), seal(pen, card)]
    if slip.parts > 1:
        lines[1] = beside(
            [lines[1], pen.label("slip_part", "footer", None, number=slip.part, parts=slip.parts)],
            pen.mm(3),
            1,
        )
    words = turned(stack(lines, pen.mm(1.8), 0.5), 90)
    box = Box(width, height).centre(words, width / 2 - MM, max(height / 4, words.height / 2 + 2 * MM))
    return (
        box.draw(line((0, height / 2), (width, height / 2), **_FOLD))
        if words.height < height / 2 - 4 * MM
        else box
    )


def _guard(pen: Pen, height: float) -> Box:
    """Seen only by someone who has slid the flap too far."""
    words = turned(pen.label("guide_too_far", "note", height * 0.9), 90)
    box = Box(_GUARD, height, tag="decoration").put(words, 2.5 * MM, height / 2, down=0.5)
    return box.draw(*(arrowhead((1.5 * MM, height * at), 180, 4 * MM, "rule") for at in (0.1, 0.9)))
