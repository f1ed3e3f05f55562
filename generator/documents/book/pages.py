"""A book's chapters and pages: mirrored margins, a running head and a number."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.documents.frame import Frame
from generator.documents.job import Job, Kits
from generator.documents.titles import able_to_set
from generator.drawing.layout.arrange import stack
from generator.drawing.layout.marks import Box
from generator.formats import DEFAULT_TRIM, Size
from generator.inputs.style.theme import MM
from generator.proof.explain import Explained, by_grade

_OUTER, _HEAD, _FOOT = 13 * MM, 11 * MM, 13 * MM
_ELBOW_ROOM = 6.35 * MM  # beyond the printer's least gutter, since nobody can write on a curve
_TIGHT = (1.8 * MM, 7.5 * MM)  # the same two, where puzzles would not otherwise fit


class Chapter(NamedTuple):
    """One pack."""

    job: Job
    title: str  # after its game's
    puzzles: dict[int, Explained]  # by their numbers in the book
    kit: Sequence[Explained]  # all of its game and setup

    @property
    def name(self) -> str:
        return self.job.pen.words.plain("book_chapter", pack=self.title)

    def own(self, box: Box) -> Box:
        """Labelled, so that preflight knows by which game's rules to read it."""
        return Box(
            box.width, box.height, label=f"kit-{self.job.spec.name}", space=box.space, keep=box.keep
        ).put(box)


def chapters_of(kits: Kits) -> list[Chapter]:
    """In the packs' order. A pack with only a practice card has none."""
    packs = [(pack, cards, job, kit) for job, kit in kits for pack, cards in job.deck.packs()]
    chapters, first = [], 1
    for pack, cards, job, kit in sorted(packs, key=lambda each: each[0].order):
        known = {each.card.code: each for each in kit}
        puzzles = {number: known[card.code] for number, card in enumerate(by_grade(cards), first)}
        game, say = job.spec.game, job.pen.words.plain
        sizes = {game.classic, *(other.spec.setup for other, _ in kits if other.spec.game is game)}
        title = pack.title if pack.title.casefold() != say("title").casefold() else ""
        chapters.append(Chapter(job, title or (say("book_variant") if len(sizes) > 1 else ""), puzzles, kit))
        first += len(puzzles)
    return chapters


class Line(NamedTuple):
    """Of the contents."""

    text: str
    main: bool = False


class Leaf(NamedTuple):
    """A page before it has a number."""

    body: Box | None = None
    head: str = ""  # without one, the page shows no number either
    lines: tuple[Line, ...] = ()
    # In place of the body, for a page of puzzles: it is given the page of each one's answer.
    draw: Callable[[Mapping[int, int]], Box] | None = None
    answers: tuple[int, ...] = ()  # the puzzles whose answers are here


@dataclass(frozen=True)
class BookFrame(Frame):
    """`left` is the inner margin, as on a right-hand page. `what` is the book's title."""

    @property
    def height(self) -> float:
        return self.size[1] - self.top - _FOOT

    @property
    def tight(self) -> "BookFrame":
        return replace(self, left=self.left - _ELBOW_ROOM + _TIGHT[0], right=_TIGHT[1])

    def leaves(self, bodies: Sequence[Box], head: str, *lines: Line) -> list[Leaf]:
        return [Leaf(body, head, () if at else lines) for at, body in enumerate(bodies)]

    def heading(self, key: str, /, **values: object) -> Box:
        pen = self.job.pen
        words = pen.para(key, "cover", self.width, **values)
        return stack([words, pen.rule(self.width, "accent", 1.2)], pen.mm(3.4)).but(space=pen.mm(5))

    def finished(self, leaf: Leaf, number: int) -> Box:
        """Odd pages are on the right."""
        frame = self.tight if leaf.body and leaf.body.width > self.width + 1 else self
        pen, right = self.job.pen, number % 2
        page, x = Box(*self.size), frame.left if right else frame.right
        if leaf.body:
            page.put(leaf.body, x, self.top)
        if leaf.head:
            folio = pen.text(number, "mini").but(label="folio")
            aside, edge = folio.width + pen.mm(4), x + frame.width if right else x
            own, style = able_to_set(leaf.head, pen, "note")
            words = own.title(leaf.head, style, frame.width - aside, right)
            y = _HEAD + folio.height
            page.put(folio, edge, y, right, 1).put(words, x if right else x + aside, y, down=1)
        return page


def frame_for(job: Job, title: str, gutter: float, trim: Size | None = None) -> BookFrame:
    width, height = trim or job.output.trim or DEFAULT_TRIM
    inner, top = gutter * MM + _ELBOW_ROOM, _HEAD + job.pen.mm(8)
    return BookFrame(job, title, (width * MM, height * MM), left=inner, right=_OUTER, top=top)
