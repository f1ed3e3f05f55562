"""A grid on paper, and the few marks that clues are drawn with."""

import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from generator.drawing.layout.marks import Box, Shape
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import arrowhead, line, polygon, rect
from generator.drawing.layout.text import one_line, overflow
from generator.games.grid.shape import COLUMNS, Cells, Clue, Setup
from generator.inputs.style.theme import MM

_OUTSIDE = 0.72  # of a cell: the room for a number at the edge
_GAP = 0.12  # of a cell, on each side of it, where signs stand between separate squares


class Squares:
    """`box` has the grid alone, and some marks lie outside it. A spot is a complex number, in cells."""

    def __init__(
        self,
        pen: Pen,
        setup: Setup,
        cell: float,
        lit: Collection[int] = (),
        shape: tuple[int, int] | None = None,
    ) -> None:
        """With a `shape`, it is just so many columns and rows, without boxes."""
        self.pen, self.setup, self.cell = pen, setup, cell
        self._columns, rows = shape or (setup.size, setup.size)
        self.box = Box(cell * self._columns, cell * rows)
        self._apart = "less" in setup.clues and not setup.uses("boxes") and "sums" not in setup.clues
        self._heavy = min(cell / 13, 1.9)
        diagonals = setup.groups("diagonals") if setup.uses("diagonals") and not shape else []
        # Low ink has no wash.
        shade = "faint" if pen.theme.inks["wash"] == pen.theme.inks["paper"] else "wash"
        fills = {each: "tint" for group in diagonals for each in group.cells} | dict.fromkeys(lit, shade)
        self._put("frame", rect(0, 0, self.box.width, self.box.height, fill="paper"))
        inset = _GAP * self._apart
        for each in range(self._columns * rows) if self._apart else fills:
            (x, y), side = self._at(self._middle(each) - (0.5 - inset) * (1 + 1j)), cell * (1 - 2 * inset)
            edge = {"stroke": "text", "weight": self._heavy * 0.6} if self._apart else {}
            self.box.draw(rect(x, y, side, side, cell * inset / 2, fill=fills.get(each, "paper"), **edge))
        for group in diagonals:
            ends = (self._at(self._middle(group.cells[at])) for at in (0, -1))
            self.box.draw(line(*ends, stroke="faint", weight=0.75))
        if not self._apart:
            self._lines(rows, setup.box if setup.uses("boxes") and not shape else (rows, self._columns))
        self._outlines = Box(0, 0)  # they lie under every other clue
        self.box.put(self._outlines)

    def _lines(self, rows: int, box: tuple[int, int]) -> None:
        across = [(at % box[0], (1j * at, self._columns + 1j * at)) for at in range(1, rows)]
        down = [(at % box[1], (complex(at), at + 1j * rows)) for at in range(1, self._columns)]
        for thin, ends in sorted(across + down, key=lambda each: not each[0]):
            weight = min(0.75, self._heavy / 2) if thin else self._heavy
            self.box.draw(line(*map(self._at, ends), stroke="rule" if thin else "text", weight=weight))
        self.box.draw(rect(0, 0, self.box.width, self.box.height, stroke="text", weight=self._heavy))

    def _middle(self, cell: int) -> complex:
        return complex(cell % self._columns + 0.5, cell // self._columns + 0.5)

    def _at(self, spot: complex) -> tuple[float, float]:
        return spot.real * self.cell, spot.imag * self.cell

    def _put(self, label: str, *shapes: Shape) -> None:
        self.box.put(Box(0, 0, [*shapes], label=label))

    def _sign(self, text: object, style: str, share: float, ink: str | None = None) -> Box:
        pen = self.pen
        size = max(min(self.cell * share, 34), pen.smallest)
        return one_line(str(text), pen.style(style, ink).sized(size), self.cell, pen.smallest)

    def symbols(self, values: Mapping[int, int], label: str, printed: Collection[int] | None = None) -> None:
        """If only some are `printed`, the others look written in."""
        caged, box = "sums" in self.setup.clues, Box(0, 0, label=label)
        share = 0.54 if caged else 0.56 if self._apart else 0.66
        # Out of the way of a cage's total, which is large in a small cell.
        aside = (0.1 + 0.17j if self.cell * 0.36 < self.pen.smallest else 0.07j) * caged
        for cell, value in values.items():
            bold = printed is None or cell in printed
            sign = self._sign(
                self.setup.symbols[value], "clue" if bold else "body", share, None if bold else "accent"
            )
            box.centre(sign, *self._at(self._middle(cell) + aside))
        self.box.put(box)

    def chevron(self, lesser: int, greater: int, label: str) -> None:
        start, end = self._middle(lesser), self._middle(greater)
        middle, way = (start + end) / 2, end - start
        points = [self._at(middle + way * spot) for spot in (0.06 - 0.13j, -0.06, 0.06 + 0.13j)]
        if not self._apart:  # it stands in a break in the line, and in the cages' outlines
            gap = max(2.4, self.cell * 0.22 * ("sums" in self.setup.clues))
            self.box.draw(
                line(*(self._at(middle + way * side) for side in (-0.23j, 0.23j)), stroke="paper", weight=gap)
            )
        self._put(label, line(*points, stroke="text", weight=max(self.cell / 24, 0.9)))

    def outside(self, first: int, second: int, number: int, label: str) -> None:
        """At the end of a line, with an arrow that looks along it."""
        start, way = self._middle(first), self._middle(second) - self._middle(first)
        self.box.centre(self._sign(number, "clue", 0.52).but(label=label), *self._at(start - way * 0.99))
        degrees = {1: 0, 1j: 90, -1: 180, -1j: 270}[way]
        self.box.draw(arrowhead(self._at(start - way * 0.57), degrees, self.cell * 0.16))

    def outline(self, cells: Cells, label: str) -> None:
        """A little inside the edges of these cells."""
        spots, sides = {self._middle(cell) for cell in cells}, (1, 1j, -1, -1j)
        # Each edge is a cell and a way to walk, with the outside on the left.
        edges = {
            (spot, way): None
            for spot in map(self._middle, cells)
            for way in sides
            if spot - way * 1j not in spots
        }
        loops, dot = list[Shape](), min(max(self.cell / 32, 0.75), 1.2)
        while edges:
            (spot, way), points = next(iter(edges)), []
            while (spot, way) in edges:
                del edges[spot, way]
                left = -way * 1j
                if spot + way not in spots:
                    points.append(self._at(spot + (way + left) * 0.41))
                    way *= 1j
                elif spot + way + left in spots:
                    points.append(self._at(spot + way * 0.59 + left * 0.41))
                    spot, way = spot + way + left, left
                else:
                    spot += way
            loops.append(polygon(points, stroke="text", weight=dot, dash=(dot * 1.3, dot * 1.4)))
        self._outlines.put(Box(0, 0, [*loops], label=label))

    def corner(self, cell: int, number: int, label: str) -> None:
        sign, (x, y) = self._sign(number, "mini", 0.27), self._at(self._middle(cell) - 0.43 - 0.43j)
        self.box.draw(rect(x - 0.6, y - 0.6, sign.width + 1.8, sign.height + 1.8, fill="paper"))
        self.box.put(sign.but(label=label), x, y)


def cell_within(pen: Pen, setup: Setup, room: float, wish: float = math.inf) -> float:
    """For `with_edges` to be as wide as the `wish`; or wider, within the `room`, if its type needs that."""
    cells, names = setup.size + 2 * _OUTSIDE * ("sees" in setup.clues), _names_room(pen, setup)
    least = pen.smallest * (1.9 if "sums" in setup.clues else 1.15)
    if setup.clues == ("given",):  # symbols alone can stand closer, if they must
        least = max(min(least, (room - names) / cells - 0.01), pen.smallest * 0.88)
    if least * cells + names > room:
        summary = f"a grid of {setup.size} × {setup.size} does not fit at a legible size"
        raise overflow(summary, "Use a larger card or page.")
    return max(min((min(room, wish) - names) / cells, 21 * MM), least)


def _names_room(pen: Pen, setup: Setup) -> float:
    return max(pen.text(setup.size, "footer").width, pen.text("A", "footer").height) + 0.9 * MM


def with_edges(squares: Squares) -> Box:
    """With room for the numbers at its edges, and beyond them the names of its columns and rows."""
    pen, setup, cell = squares.pen, squares.setup, squares.cell
    names, edge = _names_room(pen, setup), cell * _OUTSIDE * ("sees" in setup.clues)
    side, start = names + squares.box.width + 2 * edge, names + edge
    box = Box(0, 0, label="numbers")
    for at in range(setup.size):
        box.put(pen.text(COLUMNS[at], "footer"), start + cell * (at + 0.5), names - 0.9 * MM, 0.5, 1)
    for at in range(setup.size):
        box.put(pen.text(at + 1, "footer"), names - 0.9 * MM, start + cell * (at + 0.5), 1, 0.5)
    return Box(side, side).put(box).put(squares.box, start, start)


def givens_of(clues: Iterable[Clue]) -> set[int]:
    return {clue.cells[0] for clue in clues if clue.kind == "given"}


def without_clues(setup: Setup) -> Setup:
    """For a plain grid, which leaves no room for signs, totals or numbers at its edges."""
    return replace(setup, clues=("given",))
