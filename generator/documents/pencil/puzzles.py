"""One, two, four or six puzzles on a page, each under its number."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.caches import cached
from generator.documents.card import card_picture
from generator.documents.job import Job
from generator.drawing.layout.arrange import beside, column_width, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import circle
from generator.drawing.layout.text import overflow
from generator.formats import PER_PAGE
from generator.games.reasoning import GRADES
from generator.inputs.style.markup import as_markup
from generator.inputs.style.theme import MM
from generator.problems import Log, Refusal, listed
from generator.proof.cards import Card

AMPLE = 1.4  # times the least room to write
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


def by_grade(cards: Sequence[Card]) -> list[Card]:
    """The challenges, easiest first. Within a grade they keep their order, since stories may build."""
    return sorted((card for card in cards if not card.practice), key=rank)


def rank(card: Card) -> int:
    return ("", *GRADES).index(card.grade)


def fits(job: Job, cards: Sequence[Card], slots: Slots, room: float = 1, foot: str = "") -> bool:
    """Judged by the card with most to say."""
    card = max(cards, key=lambda card: (bool(card.picture), len(card.story) + len(card.title)))
    return bool(Log().attempt(tile, job, card, 888, slots, foot, room))


def too_many(job: Job, count: int, page: str, fitting: Sequence[int], other: str = "") -> Refusal:
    """`other` is another way to make that many fit."""
    ways = [f"`--per-page {most}`" for most in [each for each in fitting if each < count][-1:]]
    summary = f"{count} puzzles of {job.spec.name} do not fit on a page of {page} with room to write"
    return overflow(summary, f"Use {listed([*ways, other] if other else ways or ['a larger page'], 'or')}.")


def wishes(job: Job) -> list[tuple[int, float]]:
    """How many a page to try, and with how much room. One a page need only be legible."""
    if count := job.output.per_page:
        return [(count, float(count > 1))]
    return [(count, AMPLE * (count > 1)) for count in PER_PAGE[::-1]]


def tile(job: Job, card: Card, number: int, slots: Slots, foot: str = "", room: float | None = None) -> Box:
    """`foot` is markup to go under it."""
    (width, height), base = slots.size, job.pen
    scale = max(round(min(width / _USUAL[0], height / _USUAL[1]), 2), 0.8)
    pen = base if base.large else base.at_scale(base.theme.sizes["scale"] * scale)
    below = [base.prose(foot, "footer", width, 0.5)] if foot else []
    gap, inset = min(scale, 1) ** 3 * base.mm(3.4), 5 * MM * slots.tight * (slots.columns - 1)
    try:
        head = _head(job, pen, card, number, width - inset)
        rest = height - head.height - gap - sum(each.height + gap for each in below)
        room = float(slots.puzzles > 1) if room is None else room
        work = job.art.book_page(pen, card.puzzle, width, rest, room)
        if not (card.title or card.story or card.picture) and work.width > 50 * MM:
            head = _head(job, pen, card, number, work.width - inset)  # it spans just the puzzle
    except Refusal as refusal:
        raise refusal.at(card.place, card.code) from None
    return stack([head, work, *below], gap, 0.5).but(label="card")


def _head(job: Job, pen: Pen, card: Card, number: int, width: float) -> Box:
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
    word, level = pen.label(f"grade_{grade}", "caption"), GRADES.index(grade)
    radius = word.height * 0.46
    dots = Box(radius * 10.4, word.height, tag="decoration")
    for at in range(len(GRADES)):
        fill = "accent" if at <= level else "paper"
        dots.draw(circle(radius * (1 + 2.8 * at), word.height / 2, radius, fill=fill, stroke="accent"))
    return beside([word, dots], pen.mm(1.8))
