"""The covered guide. Across each sheet run a tab, a guard, the answers, a fold, and a flap to face them."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from generator.documents.answers.guide_covers import guide_covers
from generator.documents.card import seal, seal_box
from generator.documents.finale import hint_text, message_boxes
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
from generator.proof.explain import Explained, finales_of
from generator.proof.finale import Finale

TAB = 12.5  # millimetres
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


class SlipSheets:
    """Where things are on a sheet of slips. Folded, the flap's edge lands on `tab`."""

    def __init__(self, frame: Frame, tab: float = TAB) -> None:
        self.frame, self.pen = frame, frame.job.pen
        self.tab = _EDGE + self.pen.mm(tab)
        self.fold = (frame.size[0] + self.tab) / 2
        self.width = self.fold - (self.tab + _GUARD) - _MIDDLE  # of what a slip hides
        self.height = frame.size[1] - _EDGE - frame.foot - 3 * MM

    def page(self, slips: Sequence[Box]) -> Page:
        sheet, y = Box(*self.frame.size), _EDGE
        for slip in slips:
            sheet.put(slip, 0, y)
            y += slip.height
            sheet.draw(line((_EDGE, y), (sheet.width - _EDGE, y), **CUT))
        sheet.draw(line((self.tab, _EDGE), (self.tab, y), stroke="accent", weight=1.6))
        return Page(self.frame, extra=sheet.draw(line((self.fold, _EDGE), (self.fold, y), **_FOLD)))

    def slip(self, code: str, name: Box, body: Box, flap: Box, spare: float, arrows: bool = True) -> Box:
        """The code and `name` show while it is shut."""
        height = max(body.height, flap.height) + spare
        box = Box(self.frame.size[0], height).put(_tab(self.pen, code, name, self.tab - _EDGE, height), _EDGE)
        box.put(_guard(self.pen, height, arrows), self.tab).put(body, self.tab + _GUARD, spare / 2)
        return box.put(flap, self.fold + _MIDDLE, spare / 2)

    def hints(self, code: str, texts: Sequence[str], names: Sequence[Box] = ()) -> Iterator[Box]:
        """Each on a slip of its own, tall enough to be folded again below its tab's words."""
        pen = self.pen
        names = names or [
            pen.label("hints_column", "footer", None, number=at + 1) for at in range(len(texts))
        ]
        least = 2 * max(each.width for each in (pen.text(code, "tab"), *names)) + 14 * MM
        for name, text in zip(names, texts, strict=True):
            body = pen.prose(as_markup(text), "body", self.width)
            cover = PrivacyPattern(self.width + 2 * _BEYOND, body.height + 3 * _BEYOND, 0.55)
            flap = Box(self.width, 0).put(Box(cover.width, cover.height, [cover]), -_BEYOND, -_BEYOND)
            spare = max(least - body.height, 12 * MM)
            yield self.slip(code, name, body, flap, spare, arrows=False).but(label="hint")


def guide(job: Job, cards: Sequence[Explained]) -> Document:
    frame = Frame(job, job.what("answers"), job.portrait, ruler=True)
    sheets, pages = SlipSheets(frame), []
    for run in batches(cards, _RUN):
        slips = [
            each for card in run for each in _slips(job, card, sheets.width, sheets.height - 2 * _PADDING)
        ]
        for some in _by_sheet(slips, sheets.height):
            spare = min((sheets.height - sum(slip.height for slip in some)) / len(some), 26 * MM)
            pages.append(sheets.page([_answer(sheets, slip, spare) for slip in some]))
    pages += [page for finale in finales_of(cards) for page in _finale_pages(sheets, finale)]
    front, back = guide_covers(job, frame, [each.card for each in cards])
    return job.document(frame.what, numbered([*front, *pages, *back]), tagged=True)


def _finale_pages(sheets: SlipSheets, finale: Finale) -> list[Page]:
    """A slip for its hint, and one for its message."""
    pen, width, height = sheets.pen, sheets.width, sheets.height - 2 * _PADDING
    name, bodies = (
        pen.words.plain("what_finale"),
        flow([Band(message_boxes(pen, finale, sheets.width, height))], height),
    )
    slips = list(sheets.hints(name, [hint_text(pen, finale)], [pen.label("finale_hint_tab", "footer")]))
    for body in bodies:
        spare = min(max(pen.mm(60) - body.height, 12 * MM), sheets.height - body.height)
        slips.append(
            sheets.slip(name, seal_box(pen, finale.sheet.seal), body, _pattern([body], width, height), spare)
        )
    slips = [slip.but(label="secret") for slip in slips]
    together = stack(slips, 0).height <= sheets.height
    return [sheets.page(some) for some in batches(slips, len(slips) if together else 1)]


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


def _answer(sheets: SlipSheets, slip: _Slip, spare: float) -> Box:
    pen, card = sheets.pen, slip.card.card
    name = seal(pen, card)
    if slip.parts > 1:
        part = pen.label("slip_part", "footer", None, number=slip.part, parts=slip.parts)
        name = beside([name, part], pen.mm(3), 1)
    box = sheets.slip(card.code, name, slip.body, slip.flap, spare)
    return box.but(label="answer", bookmark=card.code if slip.part == 1 else "")


def _tab(pen: Pen, code: str, name: Box, width: float, height: float) -> Box:
    """What shows while the slip is shut, and the line on which it is folded again to stay so."""
    lines = [pen.text(code, "tab", height * 0.9).but(tag="heading", label="code"), name]
    words = turned(stack(lines, pen.mm(1.8), 0.5), 90)
    box = Box(width, height).centre(words, width / 2 - MM, max(height / 4, words.height / 2 + 2 * MM))
    return (
        box.draw(line((0, height / 2), (width, height / 2), **_FOLD))
        if words.height < height / 2 - 4 * MM
        else box
    )


def _guard(pen: Pen, height: float, arrows: bool) -> Box:
    """Seen only by someone who has slid the flap too far. A hint's slip is too short for the arrows."""
    words = turned(pen.label("guide_too_far", "note", height * (0.9 if arrows else 0.72)), 90)
    box = Box(_GUARD, height, tag="decoration").put(words, 2.5 * MM, height / 2, down=0.5)
    return box.draw(*(arrowhead((1.5 * MM, height * at), 180, 4 * MM, "rule") for at in (0.1, 0.9) if arrows))
