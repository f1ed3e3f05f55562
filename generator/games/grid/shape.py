"""A grid game's setup, and its cells, groups and clues.

A *cell* is a number, counted along the rows from 0. A *value* is a symbol's place among the symbols.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import isqrt
from typing import Any, NamedTuple

from generator.caches import cached

Cells = tuple[int, ...]
LINES = ("rows", "columns", "diagonals")
GROUPS = (*LINES, "boxes", "cages")
COLUMNS = "ABCDEFGHIJKL"


class Group(NamedTuple):
    kind: str
    cells: Cells


class Clue(NamedTuple):
    """Its kind says what the cells and the number mean."""

    kind: str
    cells: Cells
    number: int = 0


@dataclass(frozen=True)
class Setup:
    size: int
    symbols: str
    rules: tuple[tuple[str, str], ...]  # each rule with each kind of group that it holds in
    clues: tuple[str, ...]
    title: str = field(default="", compare=False)
    own_symbols: bool = field(default=False, compare=False)  # they do not follow from the game and the size

    @property
    def length(self) -> int:
        return self.size**2

    @property
    def box(self) -> tuple[int, int]:
        """Its height and width. At a prime size, that is a row."""
        high = max(side for side in range(1, isqrt(self.size) + 1) if self.size % side == 0)
        return high, self.size // high

    def as_pack(self) -> dict[str, Any]:
        return {"size": self.size} | ({"symbols": self.symbols} if self.own_symbols else {})

    def where(self, rule: str) -> list[str]:
        return [kind for name, kind in self.rules if name == rule]

    def uses(self, kind: str) -> bool:
        return any(kind == each for _, each in self.rules)

    def name(self, cell: int) -> str:
        return f"{COLUMNS[cell % self.size]}{cell // self.size + 1}"

    def names(self, cells: Iterable[int]) -> list[str]:
        return list(map(self.name, cells))

    def values(self, row: str) -> list[int]:
        return list(map(self.symbols.index, row))

    def spelled(self, values: Iterable[int]) -> str:
        return "".join(self.symbols[value] for value in values)

    def neighbours(self, cell: int) -> Iterator[int]:
        row, column = divmod(cell, self.size)
        near = ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
        return (y * self.size + x for y, x in near if 0 <= y < self.size and 0 <= x < self.size)

    def groups(self, kind: str, clues: Iterable[Clue] = ()) -> list[Group]:
        """A card's `clues` have its cages."""
        if kind == "cages":
            return [Group(kind, clue.cells) for clue in clues if clue.kind == "sums"]
        return _groups(self.size, self.box, kind)


@cached(64)
def _groups(size: int, box: tuple[int, int], kind: str) -> list[Group]:
    side, (high, wide) = range(size), box
    corners = [(top, left) for top in side[::high] for left in side[::wide]]
    spots = {
        "rows": [[(y, x) for x in side] for y in side],
        "columns": [[(y, x) for y in side] for x in side],
        "diagonals": [[(y, y) for y in side], [(y, size - 1 - y) for y in side]],
        "boxes": [[(top + y, left + x) for y in range(high) for x in range(wide)] for top, left in corners],
    }
    return [Group(kind, tuple(y * size + x for y, x in each)) for each in spots[kind]]


@cached(4096)
def values_in(mask: int) -> tuple[int, ...]:
    """A *mask* is a set of values, with a bit for each."""
    return tuple(value for value in range(mask.bit_length()) if mask >> value & 1)
