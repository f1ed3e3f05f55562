"""One, two, four or six puzzles on a page, each under its number."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.caches import cached
from generator.documents.card import card_picture, grade_dots
from generator.documents.job import Job
from generator.drawing.layout.arrange import beside, column_width, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.text import overflow
from generator.inputs.style.markup import as_markup
from generator.inputs.style.theme import MM
from generator.problems import Log, Refusal, counted, listed
from generator.proof.cards import Card

_USUAL = (123 * MM, 150 * MM)  # the slot in which type has its own size


class Slots(NamedTuple):
    """So many to a page of this size."""

    puzzles: int
    width: float
    height: float
    tight: bool = False  # the gaps give way, so that there is room to write

    @property
    def columns(self) -> int:
        return 2 if self.puzzles > 2 else 1

    @property
    def gap(self) -> float:
        return (2.4 if self.tight else 6) * MM

    @property
    def size(self) -> tuple[float, float]:
        rows = self.puzzles // self.columns
        return column_width(self.width, self.columns, self.gap), column_width(self.height, rows, 6 * MM)

    def filled(self, tiles: Sequence[Box]) -> Box:
        page, (wide, high) = Box(self.width, self.height), self.size
        spare = high - max(tile.height for tile in tiles)
        for at, tile in enumerate(tiles):
            row, column = divmod(at, self.columns)
            page.put(tile, column * (wide + self.gap) + wide / 2, row * (high + 6 * MM) + spare * 0.3, 0.5)
        return page


def fits(job: Job, cards: Sequence[Card], slots: Slots, room: float = 1, foot: str = "") -> bool:
    """Judged by the two cards with most to say: one with a picture, and one without."""
    by_length = sorted(cards, key=lambda card: len(card.story) + len(card.title))
    longest = {bool(card.picture): card for card in by_length}.values()
    return all(Log().attempt(tile, job, card, 888, slots, foot, room) for card in longest)


def too_many(job: Job, count: int, page: str, fitting: Sequence[int], other: str = "") -> Refusal:
    """`other` is another way to make that many fit."""
    ways = [f"`--per-page {most}`" for most in [each for each in fitting if each < count][-1:]]
    summary = (
        f"with room to write, a page of {page} cannot hold {counted(count, 'puzzle')} of {job.spec.name}"
    )
    return overflow(summary, f"Use {listed([*ways, other] if other else ways or ['a larger page'], 'or')}.")


def tile(job: Job, card: Card, number: int, slots: Slots, foot: str = "", room: float | None = None) -> Box:
    """`foot` is markup to go under it."""
    (width, height), base = slots.size, job.pen
    scale = max(round(min(width / _USUAL[0], height / _USUAL[1]), 2), 0.8)
    pen = base if base.large else base.at_scale(base.theme.sizes["scale"] * scale)
    below = [base.prose(foot, "footer", width, 0.5)] if foot else []
    gap, inset = min(scale, 1) ** 3 * base.mm(3.4), 5 * MM * slots.tight * (slots.columns - 1)
    try:
        head = _head(pen, card, number, width - inset)
        rest = height - head.height - gap - sum(each.height + gap for each in below)
        room = float(slots.puzzles > 1) if room is None else room
        work = job.art.book_page(pen, card.puzzle, width, rest, room)
        if not (card.title or card.story or card.picture) and work.width > 50 * MM:
            head = _head(pen, card, number, work.width - inset)  # it spans just the puzzle
    except Refusal as refusal:
        raise refusal.at(card.place, card.code) from None
    return stack([head, work, *below], gap, 0.5).but(label="card")


def _head(pen: Pen, card: Card, number: int, width: float) -> Box:
    name, grade = ordinal(pen, card, number, "cover"), _grade(pen, card.grade)
    box = Box(width, name.height).put(name).put(grade, width, name.height, 1, 1)
    if card.title:
        title = pen.title(card.title, "card_title", width - name.width - grade.width - pen.mm(7))
        box = beside([name, title.but(width=title.width + pen.mm(0.6)), grade], pen.mm(3.2), 1)
    parts = [box, pen.rule(width, "accent", 0.9).but(space=pen.mm(1.8))]
    picture = card_picture(pen, card, width * 0.3, pen.mm(20))
    words = pen.at_scale(max(pen.scale, 0.9))
    measure = width - (picture.width and picture.width + pen.mm(3))
    told = [words.prose(as_markup(card.story), "story", measure)] if card.story else []
    if told or picture.width:
        parts.append(beside([*told, *([picture] if picture.width else [])], pen.mm(3)).but(space=pen.mm(2.2)))
    return stack(parts, align=0.5)


def ordinal(pen: Pen, card: Card, number: int, style: str) -> Box:
    """A puzzle's number. Its code and seal are not printed, but go with it as labels, for preflight."""
    text = pen.text(number, style).but(label="ordinal")
    box = Box(text.width, text.height, label="named").put(text)
    return box.put(Box(0, 0, label=f"code={card.code}")).put(Box(0, 0, label=f"seal={card.seal}"))


@cached(32)
def _grade(pen: Pen, grade: str) -> Box:
    if not grade:
        return Box(0, 0)
    word = pen.label(f"grade_{grade}", "caption")
    return beside([word, grade_dots(grade, word.height * 0.46, "accent").but(tag="decoration")], pen.mm(1.4))
