"""A book's page: mirrored margins, a running head and a number."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.documents.frame import Frame
from generator.documents.job import Job
from generator.documents.table import with_notes
from generator.documents.titles import able_to_set
from generator.drawing.layout.arrange import stack
from generator.drawing.layout.marks import Box
from generator.formats import DEFAULT_TRIM
from generator.inputs.style.theme import MM
from generator.proof.explain import Explained

_OUTER, _HEAD, _FOOT = 13 * MM, 11 * MM, 13 * MM
_ELBOW_ROOM = 6.35 * MM  # beyond the printer's least gutter, since nobody can write on a curve

Key = tuple[str, str]  # a kit's name and a code, which another game may use too


class Chapter(NamedTuple):
    job: Job
    cards: Sequence[Explained]

    @property
    def name(self) -> str:
        return self.job.pen.words.plain("book_chapter", pack=self.job.spec.title)

    @property
    def challenges(self) -> list[Explained]:
        return [each for each in self.cards if not each.card.practice]

    def own(self, box: Box) -> Box:
        """Labelled, so that preflight knows by which game's rules to read it."""
        return Box(
            box.width, box.height, label=f"kit-{self.job.spec.name}", space=box.space, keep=box.keep
        ).put(box)


class Line(NamedTuple):
    """Of the contents, or of the bookmarks."""

    text: str
    main: bool = False
    code: str = ""  # of the puzzle, or of the run of puzzles, that starts here


class Leaf(NamedTuple):
    """A page before it has a number."""

    body: Box | None = None
    head: str = ""  # without one, the page shows no number either
    lines: tuple[Line, ...] = ()
    # Drawn last, since it names the pages of its hints and answer.
    puzzle: tuple[Chapter, Explained] | None = None
    holds: tuple[Key, ...] = ()  # the puzzles whose hint or answer is here


@dataclass(frozen=True)
class BookFrame(Frame):
    """`left` is the inner margin, as on a right-hand page."""

    @property
    def height(self) -> float:
        return self.size[1] - self.top - _FOOT

    def leaves(self, bodies: Sequence[Box], head: str, *lines: Line) -> list[Leaf]:
        return [Leaf(body, head, () if at else lines) for at, body in enumerate(bodies)]

    def notes(self) -> Leaf:
        body = with_notes(self.job.pen, Box(self.width, 0), self.width, self.height)
        return Leaf(body, self.job.what("notes"))

    def heading(self, key: str, /, **values: object) -> Box:
        pen = self.job.pen
        words = pen.para(key, "cover", self.width, **values)
        return stack([words, pen.rule(self.width, "accent", 1.2)], pen.mm(3.4)).but(space=pen.mm(5))

    def finished(self, leaf: Leaf, number: int) -> Box:
        """Odd pages are on the right. Left-hand ones are headed with the book's title, `what`."""
        pen, right = self.job.pen, number % 2
        page, x = Box(*self.size), self.left if right else self.right
        if leaf.body:
            page.put(leaf.body, x, self.top)
        if leaf.head:
            folio = pen.text(number, "mini").but(label="folio")
            aside, edge = folio.width + pen.mm(4), x + self.width if right else x
            own, style = able_to_set(head := leaf.head if right else self.what, pen, "note")
            words = own.title(head, style, self.width - aside, right)
            y = _HEAD + folio.height
            page.put(folio, edge, y, right, 1).put(words, x if right else x + aside, y, down=1)
        return page


def frame_for(job: Job, title: str, gutter: float) -> BookFrame:
    width, height = job.output.trim or DEFAULT_TRIM
    inner, top = gutter * MM + _ELBOW_ROOM, _HEAD + job.pen.mm(8)
    return BookFrame(job, title, (width * MM, height * MM), left=inner, right=_OUTER, top=top)
