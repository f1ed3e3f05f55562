"""The covered guide. Across each sheet run a tab, a guard, the answers, a fold, and a flap to face them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from generator.documents.answers.guide_covers import guide_covers
from generator.documents.card import seal, seal_box
from generator.documents.finale import hint_text, message_boxes
from generator.documents.frame import Frame, Page, numbered
from generator.documents.job import Job
from generator.documents.steps import key_step_boxes
from generator.drawing.layout.arrange import batches, beside, stack, turned
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box, Document, Mark, Placed, PrivacyPattern, Shape, Text
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import CUT, arrowhead, line, rect
from generator.drawing.layout.walking import redrawn
from generator.inputs.style.markup import as_markup
from generator.inputs.style.theme import MM
from generator.problems import Refusal
from generator.proof.explain import Deck, Explained, finales_of
from generator.proof.finale import Finale

TAB = 12.5  # millimetres
_EDGE = 7 * MM
_GUARD = 19 * MM  # so far past its line can the flap slide and show nothing
_PADDING = 2.8 * MM  # above and below a slip's text
_MIDDLE = 3.5 * MM  # on each side of the fold
_BEYOND = 1.6 * MM  # the pattern overlaps the answer's mirror image by this
_MOST_A_SHEET = 3
_FEW = 12  # cards; among more, a slip is easier to find in the order of the pack than by its evening
_LIGHT = 0.5  # of the pattern's weight: the stem of a letter in small print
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
        return max(self.body.height, self.flap.height) + 2 * _PADDING


_Sheet = list[_Slip | Box]  # a box is a finished slip, of the finale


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
            flap = _pattern(self.width, body.height)
            spare = max(least - body.height, 12 * MM)
            yield self.slip(code, name, body, flap, spare, arrows=False).but(label="hint")


def guide(job: Job, cards: Sequence[Explained]) -> Document:
    frame = Frame(job, job.what("answers"), job.portrait, ruler=True)
    sheets = SlipSheets(frame)
    slips = {each.card.code: _slips(job, each, sheets.width, sheets.height - 2 * _PADDING) for each in cards}
    filled: list[_Sheet] = []
    for run in _runs(job.deck):
        filled += _by_sheet([slip for code in run for slip in slips[code]], sheets.height)
    # These belong to no evening, so they go wherever there is room.
    groups: list[Sequence[_Slip | Box]] = [slips[each.card.code] for each in cards if each.card.practice]
    for group in groups + [_finale_slips(sheets, finale) for finale in finales_of(cards)]:
        if roomy := [some for some in filled if _fits([*some, *group], sheets.height)]:
            roomy[-1].extend(group)
        else:
            filled += _by_sheet(group, sheets.height)
    pages, homes = [], defaultdict(list)
    for number, some in enumerate(filled, 1):
        answers = [slip for slip in some if isinstance(slip, _Slip)]
        spare = min((sheets.height - sum(slip.height for slip in some)) / (len(answers) or 1), 20 * MM)
        pages.append(
            sheets.page([each if isinstance(each, Box) else _answer(sheets, each, spare) for each in some])
        )
        for slip in answers:
            homes[slip.card.card.code].append(number)
    front, back = guide_covers(job, frame, [each.card for each in cards], homes)
    return job.document(frame.what, numbered([*front, *pages, *back]), tagged=True)


def _runs(deck: Deck) -> list[Sequence[str]]:
    """The challenges' codes, in groups that each start a sheet. The first evening has its own."""
    first = [card.code for card in deck.first_cards()]
    order = deck.cards if len(deck.cards) > _FEW else chain(*deck.evenings())
    return [first, *batches([card.code for card in order if not (card.practice or card.code in first)], _RUN)]


def _finale_slips(sheets: SlipSheets, finale: Finale) -> list[Box]:
    """A slip for its hint, and one for its message."""
    pen, width, height = sheets.pen, sheets.width, sheets.height - 2 * _PADDING
    name, last = map(pen.words.plain, ("what_finale", "finale_answer_tab"))
    bodies = flow([Band(message_boxes(pen, finale, width, height))], height)
    slips = list(sheets.hints(name, [hint_text(pen, finale)], [pen.label("finale_hint_tab", "footer")]))
    for body in bodies:
        spare = min(max(pen.mm(60) - body.height, 12 * MM), sheets.height - body.height)
        slips.append(
            sheets.slip(last, seal_box(pen, finale.sheet.seal), body, _pattern(width, body.height), spare)
        )
    return [slip.but(label="secret") for slip in slips]


def ending_boxes(pen: Pen, each: Explained, width: float, height: float) -> list[Box]:
    return pen.passages(as_markup(each.ending), "story", width, height) if each.ending else []


def _slips(job: Job, each: Explained, width: float, height: float) -> list[_Slip]:
    """One slip; more only if large type makes the answer longer than a sheet."""
    pen, card = job.pen, each.card
    try:
        answer = [_pale(box) for box in job.art.answer(pen, card.puzzle, each.answer, width)]
        bodies = flow([Band(answer), Band(key_step_boxes(job, each, width, height), pen.mm(3.4))], height)
        words = [
            *ending_boxes(pen, each, width, height),
            *pen.passages(pen.words.say("scoring"), "slip", width, height),
        ]
    except Refusal as refusal:
        raise refusal.at(card.place, card.code) from None
    # Ink goes where it is needed: the pattern faces the answer, and the flap's own words face the key step.
    # The position numbers over a row are no secret.
    numbers = (mark for mark in answer[0].marks if isinstance(mark, Placed) and mark.box.label == "numbers")
    top = next((mark.y + mark.box.height + pen.mm(1) for mark in numbers), 0)
    cover = _pattern(width, min(stack(answer).height, height), top, answer[0].height)
    flaps = flow([Band([cover]), Band(words, pen.mm(4) + _BEYOND)], height)
    pairs = list(zip_longest(bodies, flaps, fillvalue=Box(width, 0)))
    return [_Slip(each, body, flap, part, len(pairs)) for part, (body, flap) in enumerate(pairs, 1)]


def _pale(box: Box) -> Box:
    """With a tint for its solid grounds, which would show through any pattern."""

    def pale(mark: Mark) -> Mark:
        if isinstance(mark, Text) and mark.style.ink == "on_solid":
            return mark._replace(style=mark.style._replace(ink="text"))
        return mark._replace(fill="tint") if isinstance(mark, Shape) and mark.fill == "solid" else mark

    return redrawn(box, lambda each: each.but(marks=[*map(pale, each.marks)]))


def _pattern(width: float, height: float, top: float = 0, bold: float = 0) -> Box:
    """A framed panel to face print from `top` to `height`. It is heavy as far down as `bold`."""
    across, down = width + 2 * _BEYOND, height - top + 2 * _BEYOND
    panel = Box(across, down, [PrivacyPattern(across, down, _LIGHT)])
    if bold:
        heavy = min(bold - top + 1.5 * _BEYOND, down)
        panel.draw(PrivacyPattern(across, heavy), line((0, heavy), (across, heavy), stroke="screen"))
    panel.draw(rect(0, 0, across, down, stroke="screen"))
    panel.draw(rect(-2, -2, across + 4, down + 4, 2, stroke="screen", weight=0.3))
    return Box(width, height).put(panel, -_BEYOND, top - _BEYOND)


def _fits(slips: _Sheet, height: float) -> bool:
    answers = sum(isinstance(slip, _Slip) for slip in slips)
    return answers <= _MOST_A_SHEET and sum(slip.height for slip in slips) <= height


def _by_sheet(slips: Sequence[_Slip | Box], height: float) -> list[_Sheet]:
    sheets: list[_Sheet] = []
    for slip in slips:
        if not (sheets and _fits([*sheets[-1], slip], height)):
            sheets.append([])
        sheets[-1].append(slip)
    return sheets


def _answer(sheets: SlipSheets, slip: _Slip, spare: float) -> Box:
    pen, card = sheets.pen, slip.card.card
    name = seal(pen, card)
    if slip.parts > 1:
        part = pen.label("slip_part", "footer", None, number=slip.part, parts=slip.parts)
        name = beside([name, part], pen.mm(3), 1)
    box = sheets.slip(card.code, name, slip.body, slip.flap, spare + 2 * _PADDING)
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
