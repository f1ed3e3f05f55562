"""The theme and the wording in one hand, with the small things that every page draws."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from generator.layout import text
from generator.layout.arrange import beside, stack
from generator.layout.marks import Box
from generator.layout.shapes import SOLID, circle, line, rect
from generator.problems import Refusal
from generator.style.theme import MM, Style, Theme
from generator.style.wording import Wording, plain


@dataclass(frozen=True, eq=False)
class Pen:
    theme: Theme
    words: Wording
    scale: float
    _styles: dict[tuple[str, str | None], Style] = field(default_factory=dict, init=False)
    _scaled: dict[float, "Pen"] = field(default_factory=dict, init=False)

    def at_scale(self, scale: float) -> "Pen":
        return self._scaled.setdefault(scale, Pen(self.theme, self.words, scale))

    def mm(self, length: float) -> float:
        """A length that grows with the type."""
        return length * MM * self.scale

    @property
    def smallest(self) -> float:
        return self.theme.sizes["smallest"]

    def style(self, name: str, ink: str | None = None) -> Style:
        if (name, ink) not in self._styles:
            style = self.theme.styles[name]
            size = max(style.size * self.scale, self.smallest)
            self._styles[name, ink] = replace(style.sized(size), ink=ink or style.ink)
        return self._styles[name, ink]

    def text(self, value: object, style: str, most: float | None = None, ink: str | None = None) -> Box:
        """One line of plain text, no wider than `most`."""
        return text.one_line(str(value), self.style(style, ink), most, self.smallest)

    def prose(self, markup: str, style: str, width: float, align: float = 0) -> Box:
        fonts = self.theme.fonts
        return text.paragraph(markup, self.style(style), width, align, fonts["bold"], fonts["italic"])

    def label(self, key: str, style: str, most: float | None = None, /, **values: object) -> Box:
        """A phrase on one line if it can be, and wrapped if not."""
        said = self.words.say(key, **values)
        try:
            if most is None or self.style(style).width(plain(said)) <= most:
                return self.text(plain(said), style)
            return self.prose(said, style, most)
        except Refusal as refusal:
            raise refusal.at(self.words.place(key)) from None

    def para(self, key: str, style: str, width: float, align: float = 0, /, **values: object) -> Box:
        try:
            return self.prose(self.words.say(key, **values), style, width, align)
        except Refusal as refusal:
            raise refusal.at(self.words.place(key)) from None

    def sign(self, value: object, style: str, width: float, height: float, ink: str | None = None) -> Box:
        """A letter or number, as large as its style allows within a cell."""
        chosen = self.style(style, ink)
        chosen = chosen.sized(max(min(chosen.size, height * 0.9), self.smallest))
        return text.one_line(str(value), chosen, width, self.smallest)

    def disc(self, value: object, size: float, style: str = "disc", **look: Any) -> Box:
        box = Box(size, size).draw(circle(size / 2, size / 2, size / 2, **(look or SOLID)))
        return box.centre(self.sign(value, style, size * 0.86, size * 0.8), size / 2, size / 2)

    def least_disc(self, widest: object) -> float:
        """The smallest disc that holds `widest` legibly."""
        return max(self.style("disc").sized(self.smallest).width(str(widest)) / 0.85, self.smallest * 1.15)

    def signs(
        self, values: Sequence[object], style: str, pitch: float, height: float, lit: Collection[int] = ()
    ) -> Box:
        """Evenly spaced letters or numbers. Those at the `lit` indexes stand on a solid ground."""
        box = Box(pitch * len(values), height, role="paragraph")
        for index, value in enumerate(values):
            sign = self.sign(value, style, pitch * 0.92, height, "on_solid" if index in lit else None)
            box.centre(sign, pitch * (index + 0.5), height / 2)
        return box

    def cells(
        self, row: str | int, pitch: float, height: float, style: str = "clue", lit: Collection[int] = ()
    ) -> Box:
        """A row in boxes; or, given a number, that many empty boxes to write in."""
        count = row if isinstance(row, int) else len(row)
        box = Box(pitch * count, height)
        box.draw(rect(0, 0, box.width, height, fill="paper"))
        box.draw(*(rect(pitch * index, 0, pitch, height, fill="solid", stroke="text", weight=1.6) for index in lit))
        box.draw(*(line((pitch * i, 0), (pitch * i, height), stroke="text") for i in range(1, count)))
        box.draw(rect(0, 0, box.width, height, stroke="text", weight=0.9))
        if isinstance(row, str):
            box.put(self.signs(row, style, pitch, height, lit).but(reads=row))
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
        return box.but(role="figure", spoken=self.words.plain(key, **values))

    def items(self, entries: Iterable[str], width: float, numbered: bool, style: str = "body") -> list[Box]:
        """List items with hanging numbers or bullets."""
        cap = self.text("1", style).height
        size = max(self.mm(4.4), self.least_disc(10))
        indent = size + self.mm(2.2) if numbered else self.mm(4)
        boxes = []
        for number, markup in enumerate(entries, 1):
            body = self.prose(markup, style, width - indent)
            box = Box(width, body.height, role="item", space=self.style(style).size * 1.05)
            if numbered:
                box.centre(self.disc(number, size), size / 2, cap / 2)
            else:
                box.draw(circle(self.mm(0.9), cap * 0.6, self.mm(0.65), fill="accent"))
            boxes.append(box.put(body, indent, 0))
        return boxes
