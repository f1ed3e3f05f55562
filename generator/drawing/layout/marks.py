"""What a page is made of. Marks name their ink by its job, and boxes say what they mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from generator.inputs.art import ArtFile
from generator.inputs.style.theme import Style
from generator.problems import Origin, Problem

# One step of a path: two numbers move or draw a line, six draw a curve.
Segment = tuple[float, ...]
# A "number" starts a numbered item, and a "row_head" a row of a table.
Tag = Literal[
    "",
    "title",
    "heading",
    "subheading",
    "paragraph",
    "number",
    "item",
    "row_head",
    "cell",
    "figure",
    "decoration",
]


class Text(NamedTuple):
    x: float
    y: float  # the baseline
    text: str
    style: Style


class Shape(NamedTuple):
    path: tuple[Segment, ...]
    closed: bool = False
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0.6
    dash: tuple[float, ...] = ()
    picture: ArtFile | None = None  # it fills the shape, a rectangle drawn clockwise from its top left corner


@dataclass(frozen=True, eq=False)
class Artwork:
    """An illustration on a grid of its own. A file holds it once, however often it is stamped."""

    width: float
    height: float
    shapes: Sequence[Shape]


class Stamp(NamedTuple):
    artwork: Artwork
    scale: float


class PrivacyPattern(NamedTuple):
    """A dense pattern that stops print on a facing page from being read through the paper."""

    width: float
    height: float
    weight: float = 1  # small print needs thinner strokes than a bold row


class Picture(NamedTuple):
    width: float
    height: float
    jpeg: bytes


class Copy(NamedTuple):
    """Part of a page of another PDF."""

    bounds: tuple[float, float, float, float]  # left, bottom, right and top, on that page
    operators: bytes
    resources: dict[str, Any]  # the fonts and forms that they name, as pypdf read them


class Placed(NamedTuple):
    x: float
    y: float
    box: "Box"
    turn: float = 0  # degrees anticlockwise, about the box's top left corner


Mark = Text | Shape | Stamp | PrivacyPattern | Picture | Copy | Placed


@dataclass(slots=True, eq=False)
class Box:
    width: float
    height: float
    marks: list[Mark] = field(default_factory=list)
    tag: Tag = ""
    spoken: str = ""  # what a figure says aloud
    label: str = ""  # what a program reading the PDF finds here: "card", "code", "row"
    reads: str = ""  # a row drawn box by box, as one searchable word
    bookmark: str = ""
    space: float = 0  # the gap wanted above it, in a flow
    keep: bool = False  # in a flow, it stays with the next box
    warnings: tuple[Problem, ...] = ()  # about its text, and that of the boxes put in it
    origins: tuple[Origin, ...] = ()  # of the same

    def put(self, box: "Box", x: float = 0, y: float = 0, across: float = 0, down: float = 0) -> "Box":
        """Place `box` with its anchor at x, y. The anchor is `across` and `down` it, as fractions."""
        self.marks.append(Placed(x - box.width * across, y - box.height * down, box))
        if box.warnings:
            self.warnings += box.warnings
        if box.origins:
            self.origins += box.origins
        return self

    def centre(self, box: "Box", x: float, y: float) -> "Box":
        return self.put(box, x, y, 0.5, 0.5)

    def draw(self, *marks: Mark) -> "Box":
        self.marks.extend(marks)
        return self

    def bookmarks(self) -> Iterator[str]:
        if self.bookmark:
            yield self.bookmark
        elif not self.tag:
            for mark in self.marks:
                if isinstance(mark, Placed):
                    yield from mark.box.bookmarks()

    def but(self, **changes: Any) -> "Box":
        """A copy with other attributes. Boxes are cached and shared, so none is changed once made."""
        copy = Box(*_FIELDS(self))
        for name, value in changes.items():
            setattr(copy, name, value)
        return copy


_FIELDS = attrgetter(*(each.name for each in fields(Box)))  # several times as fast as dataclasses.replace


@dataclass(frozen=True)
class Document:
    title: str
    pages: list[Box]
    flip: Literal["long", "short"] | None = None  # the edge to turn on; None prints one-sided
    sheet: tuple[float, float] | None = None  # if set, the pages are half of this, to be bound as a booklet
    tagged: bool = False  # PDF/UA
    bleed: float = 0  # if set, the pages run this far past their trim
    cmyk: bool = False
    subject: str = ""
    paperback: bool = False  # for a service that takes no bookmark, hairline or transparency

    @property
    def warnings(self) -> list[Problem]:
        """Only of what is on its pages, not of all that was tried."""
        return [warning for page in self.pages for warning in page.warnings]
