"""The theme and the wording in one hand, with the small things that every page draws."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from generator.drawing.layout import text
from generator.drawing.layout.arrange import beside, centred, framed, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.shapes import SOLID, circle, line, rect
from generator.inputs.style.fitting import shrunk
from generator.inputs.style.markup import plain
from generator.inputs.style.theme import MM, Style, Theme
from generator.inputs.style.wording import Wording
from generator.problems import Refusal

# Titles and captions: a few words, which may grow smaller rather than have one cut.
_SHRINKING = ("title", "cover", "heading", "subheading", "kind", "caption", "tiny")


def _set(value: object, setter: Callable[..., Box], *how: object) -> Box:
    """Text in a box. Both the box and any fault keep the text's origins."""
    if not (origins := getattr(value, "origins", ())):
        return setter(str(value), *how)
    try:
        box = setter(str(value), *how)
    except Refusal as refusal:
        raise Refusal(*(replace(each, origins=origins) for each in refusal.problems)) from None
    return box.but(origins=origins, warnings=tuple(replace(each, origins=origins) for each in box.warnings))


@dataclass(frozen=True, eq=False)
class Pen:
    theme: Theme
    words: Wording
    scale: float
    _styles: dict[tuple[str, str | None], Style] = field(default_factory=dict, init=False)
    _discs: dict[object, Box] = field(default_factory=dict, init=False)
    _scaled: dict[float, "Pen"] = field(default_factory=dict, init=False)

    def at_scale(self, scale: float) -> "Pen":
        if scale not in self._scaled:
            self._scaled[scale] = Pen(self.theme, self.words, scale)
        return self._scaled[scale]

    def mm(self, length: float) -> float:
        """A length that grows with the type."""
        return length * MM * self.scale

    @property
    def large(self) -> bool:
        """Type so big that pages leave out the pictures which only repeat a card."""
        return self.smallest > 10

    @property
    def smallest(self) -> float:
        return self.theme.sizes["smallest"]

    def columns(self, width: float) -> int:
        """Two columns keep lines under 75 characters; a narrow page or large type needs only one."""
        return 2 if width > self.mm(140) and not self.large else 1

    def style(self, name: str, ink: str | None = None) -> Style:
        if (name, ink) not in self._styles:
            style = self.theme.styles[name]
            size = max(style.size * self.scale, self.smallest)
            self._styles[name, ink] = style.sized(size)._replace(ink=ink or style.ink)
        return self._styles[name, ink]

    def text(self, value: object, style: str, most: float | None = None, ink: str | None = None) -> Box:
        """One line of plain text, no wider than `most`."""
        return _set(value, text.one_line, self.style(style, ink), most, self.smallest)

    def title(self, value: str, style: str, width: float, align: float = 0) -> Box:
        return _set(value, text.title, self.style(style), width, self.smallest, align)

    def prose(self, markup: str, style: str, width: float, align: float = 0) -> Box:
        fonts, chosen = self.theme.fonts, self.style(style)
        if style in _SHRINKING:
            chosen = shrunk(plain(markup), chosen, width, self.smallest)
        return _set(markup, text.paragraph, chosen, width, align, fonts["bold"], fonts["italic"])

    def balanced(self, markup: str, style: str, width: float) -> Box:
        """Centred, in lines of like length, so that no word is left alone."""
        best = self.prose(markup, style, width, 0.5)
        for share in (0.92, 0.84, 0.76, 0.68, 0.6) if best.height > self.style(style).size else ():
            if (
                narrower := self.prose(markup, style, width * share, 0.5)
            ).height != best.height or narrower.warnings:
                break
            best = narrower
        return centred(best, width)

    def passages(self, markup: str, style: str, width: float, height: float) -> list[Box]:
        """A paragraph, in several pieces if it is taller than `height`."""
        return text.split(self.prose(markup, style, width).but(space=self.mm(4)), self.style(style), height)

    def label(self, key: str, style: str, most: float | None = None, /, **values: object) -> Box:
        """A phrase on one line if it can be, and wrapped if not."""
        said = self.words.say(key, **values)
        if most is None or self.style(style).width(plain(said)) <= most:
            return self.text(plain(said), style)
        return self.prose(said, style, most)

    def para(self, key: str, style: str, width: float, align: float = 0, /, **values: object) -> Box:
        return self.prose(self.words.say(key, **values), style, width, align)

    def heading(self, key: str, width: float, /, **values: object) -> Box:
        return self.ruled(self.label(key, "heading", width, **values), width)

    def ruled(self, heading: Box, width: float) -> Box:
        """A heading, with a rule running on from it to the margin."""
        box = Box(width, heading.height, space=self.mm(4.6), keep=True).put(heading.but(tag="heading"))
        if (start := heading.width + self.mm(3)) < width - self.mm(5):
            box.draw(line((start, heading.height), (width, heading.height), stroke="accent", weight=0.5))
        return box

    def sign(self, value: object, style: str, width: float, height: float, ink: str | None = None) -> Box:
        """A letter or number, as large as its style allows within a cell."""
        chosen = self.style(style, ink)
        chosen = chosen.sized(max(min(chosen.size, height * 1.05), self.smallest))
        return text.one_line(str(value), chosen, width, self.smallest)

    def disc(self, value: object, size: float, style: str = "disc", **look: Any) -> Box:
        if (key := (value, size, style, *look.items())) not in self._discs:
            box = Box(size, size).draw(circle(size / 2, size / 2, size / 2, **(look or SOLID)))
            self._discs[key] = box.centre(
                self.sign(value, style, size * 0.86, size * 0.8), size / 2, size / 2
            )
        return self._discs[key]

    def positions(self, numbers: Sequence[int], pitch: float) -> Box:
        """Position numbers, which always stand in discs so that they never pass for digits."""
        least = self.least_disc(numbers[-1])
        size = max(min(self.mm(4.6), pitch), least)
        drop = size * 0.8 if pitch < least else 0  # discs too wide to stand side by side zigzag
        box = Box(pitch * len(numbers), size + drop, label="numbers")
        for index, number in enumerate(numbers):
            box.centre(self.disc(number, size), pitch * (index + 0.5), size / 2 + drop * (index % 2))
        return box

    def numbered(self, cells: Box, count: int) -> Box:
        """A row of `count` cells, under its position numbers."""
        return stack([self.positions(range(1, count + 1), cells.width / count), cells], self.mm(1.2))

    def least_disc(self, widest: object) -> float:
        """The smallest disc that holds `widest` legibly."""
        return max(self.style("disc").sized(self.smallest).width(str(widest)) / 0.85, self.smallest * 1.15)

    def signs(
        self, values: Sequence[object], style: str, pitch: float, height: float, lit: Collection[int] = ()
    ) -> Box:
        """Evenly spaced letters or numbers. Those at the `lit` indexes stand on a solid ground."""
        box = Box(pitch * len(values), height, tag="paragraph")
        for index, value in enumerate(values):
            sign = self.sign(
                value, style, pitch * 0.92, min(height, pitch * 1.05), "on_solid" if index in lit else None
            )
            box.centre(sign, pitch * (index + 0.5), height / 2)
        return box

    def cells(
        self,
        row: str | int,
        pitch: float,
        height: float,
        style: str = "clue",
        lit: Collection[int] = (),
        label: str = "",
    ) -> Box:
        """A row in boxes; or, given a number, that many empty boxes to write in."""
        count = row if isinstance(row, int) else len(row)
        box = Box(pitch * count, height)
        box.draw(rect(0, 0, box.width, height, fill="paper"))
        box.draw(
            *(rect(pitch * index, 0, pitch, height, fill="solid", stroke="text", weight=1.6) for index in lit)
        )
        box.draw(*(line((pitch * i, 0), (pitch * i, height), stroke="text") for i in range(1, count)))
        box.draw(rect(0, 0, box.width, height, stroke="text", weight=0.9))
        if isinstance(row, str):
            box.put(self.signs(row, style, pitch, height, lit).but(reads=row, label=label))
        return box

    def rule(self, width: float, ink: str = "faint", weight: float = 0.6) -> Box:
        return Box(width, 0).draw(line((0, 0), (width, 0), stroke=ink, weight=weight))

    def blank(self, key: str, width: float, **values: object) -> Box:
        """A caption with a box to write in."""
        field = self.cells(1, width, self.theme.sizes["write_in"] * MM)
        return beside([self.label(key, "caption", None, **values), field], self.mm(1.8))

    def captioned(self, key: str, box: Box, **values: object) -> Box:
        return stack([self.label(key, "caption", box.width, **values), box], self.mm(2.2))

    def figure(self, box: Box, key: str, /, **values: object) -> Box:
        """A diagram, with the phrase that stands for it when the page is read aloud."""
        return box.but(tag="figure", spoken=self.words.plain(key, **values))

    def item(self, markup: str, width: float, number: int | None = None, style: str = "body") -> Box:
        return self.items(markup, width, number, style, math.inf)[0]

    def items(self, markup: str, width: float, number: int | None, style: str, height: float) -> list[Box]:
        """A list item, in pieces no taller than `height`. Its number is plain: a disc would be a position."""
        indent = self.indent if number else self.mm(4)
        first, *rest = self.passages(markup, style, width - indent, height)
        box = Box(width, first.height, space=self.style(style).size * (1.05 if number else 0.8))
        baseline = self.text("1", style).height
        if number:
            box.put(self.text(f"{number}. ", "subheading").but(tag="number"), 0, baseline, down=1)
        else:
            box.draw(circle(self.mm(0.9), baseline * 0.6, self.mm(0.65), fill="accent"))
        return [
            box.put(first.but(tag="item"), indent),
            *(Box(width, more.height, space=more.space).put(more, indent) for more in rest),
        ]

    @property
    def indent(self) -> float:
        return self.mm(5.6)

    def points(self, scores: Sequence[tuple[str, str]], width: float) -> Box:
        """A scoring table: points, and the phrase that says what earns them."""
        pad, rows = self.mm(3), []
        for points, key in scores:
            words = self.para(key, "body", width - 2 * pad - self.mm(9)).but(tag="cell")
            rows.append(
                beside(
                    [
                        centred(self.text(points, "count", ink="accent").but(tag="row_head"), self.mm(7)),
                        words,
                    ],
                    self.mm(2),
                )
            )
        return framed(stack(rows, self.mm(2.4)), pad, fill="tint", stroke="accent", weight=0.5)
