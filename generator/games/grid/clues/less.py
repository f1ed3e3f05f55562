"""A sign between two neighbours. The clue's first cell is the lesser."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from generator.caches import cached
from generator.games.game import Ink
from generator.games.grid import typed
from generator.games.grid.kinds import ClueKind, cell_at
from generator.games.grid.notes import Finding, Notes, Technique
from generator.games.grid.shape import Cells, Clue, Setup, values_in
from generator.games.grid.ways import Ways
from generator.inputs import fields
from generator.inputs.schema_parts import TEXT, Schema
from generator.inputs.tree import Node
from generator.problems import quoted

if TYPE_CHECKING:
    from generator.games.grid.art.squares import Squares

_SCHEMA: Schema = {"type": ["array", "string"], "items": TEXT, "description": "Such as [A1 < A2, C3 > B3]."}


class Less(ClueKind):
    schema = _SCHEMA

    def read(self, node: Node, setup: Setup) -> list[Clue]:
        clues: dict[Clue, None] = {}
        for entry in typed.entries(node, "less", ",;|"):
            parts = re.split("([<>])", fields.letters(fields.text(entry, "a sign")).replace(" ", ""))
            if len(parts) < 3:
                raise entry.refuse(
                    f"{quoted(parts[0])} has no < or >", "Write two cells and a sign, such as A1 < A2."
                )
            cells = [typed.cell(entry, name, setup) for name in parts[::2]]
            for (one, other), sign in zip(pairwise(cells), parts[1::2], strict=True):
                if other not in setup.neighbours(one):
                    summary = f"{setup.name(one)} and {setup.name(other)} are not neighbours"
                    raise entry.refuse(summary, "A sign stands between two cells that share a side.")
                clues[Clue("less", (one, other) if sign == "<" else (other, one))] = None
        return list(clues)

    def written(self, clues: Sequence[Clue], setup: Setup) -> list[str]:
        return [self.named(clue, setup) for clue in clues]

    def named(self, clue: Clue, setup: Setup) -> str:
        return " < ".join(setup.names(clue.cells))

    def ways(self, clue: Clue, setup: Setup) -> Ways:
        return _rising(len(setup.symbols))

    def holds(self, clue: Clue, setup: Setup, values: Sequence[int]) -> bool:
        return values[clue.cells[0]] < values[clue.cells[1]]

    def possible(self, setup: Setup, clues: Sequence[Clue]) -> Iterable[Clue]:
        taken = {clue.cells[::way] for clue in clues for way in (1, -1)}
        pairs = ((cell, other) for cell in range(setup.length) for other in setup.neighbours(cell))
        return (Clue("less", pair) for pair in pairs if pair not in taken)

    def techniques(self, setup: Setup) -> list[Technique]:
        return [Technique("less", "easy", _less)]

    def example(self, setup: Setup) -> tuple[list[int], list[Clue]]:
        top = len(setup.symbols) - 1
        return [0, top, top // 2], [Clue("less", (0, 1)), Clue("less", (2, 1))]

    def draw(self, squares: "Squares", clues: Sequence[Clue]) -> None:
        for clue in clues:
            squares.chevron(clue.cells[0], clue.cells[1], "less")

    def read_back(self, ink: Callable[[str], Sequence[Ink]], setup: Setup) -> Iterable[Clue]:
        """The tip is in the lesser cell, and the open end in the greater."""
        for (x1, y1), tip, (x2, y2) in (path for part in ink("less") for path in part.paths):
            yield Clue("less", (cell_at(tip, setup), cell_at(((x1 + x2) / 2, (y1 + y2) / 2), setup)))


@cached(8)
def _rising(symbols: int) -> Ways:
    return Ways(2, symbols, -1, lambda last, value: value if value > last else None, lambda _: True)


def _less(notes: Notes) -> Iterator[Finding]:
    """Along a chain of signs, each cell is above the least that the one before can be; and the other way."""
    for cells, read in notes.prepared("less", _chains):
        if (masks := _bounded(marks := read(notes.marks))) != marks:
            clues = [Clue("less", pair) for pair in pairwise(cells)]
            facts = partial(_facts, notes.setup, cells, masks)
            yield Finding(notes.changes(cells, masks), cells, facts, clues=clues)


@cached(1 << 14)
def _bounded(marks: tuple[int, ...]) -> tuple[int, ...]:
    masks = list(marks)
    for at in range(1, len(masks)):
        masks[at] &= -2 * (masks[at - 1] & -masks[at - 1])
    for at in range(len(masks) - 1, 0, -1):
        masks[at - 1] &= (1 << masks[at].bit_length() >> 1) - 1
    return tuple(masks)


def _facts(setup: Setup, cells: Cells, masks: Sequence[int]) -> dict[str, Any]:
    least, most = values_in(masks[0])[0], values_in(masks[-1])[-1]
    return {"cells": setup.names(cells), "least": setup.symbols[least], "most": setup.symbols[most]}


def _chains(clues: Sequence[Clue]) -> list[tuple[Cells, Callable[[list[int]], tuple[int, ...]]]]:
    """Through each sign, the longest chain that rises all the way. The longest come first."""
    pairs = [clue.cells for clue in clues]
    below: dict[int, Cells] = {cell: (cell,) for pair in pairs for cell in pair}
    above, grown = dict(below), True
    while grown:
        grown = False
        for low, high in pairs:
            if len(below[low]) >= len(below[high]):
                below[high], grown = (*below[low], high), True
            if len(above[high]) >= len(above[low]):
                above[low], grown = (low, *above[high]), True
    through = dict.fromkeys([below[low] + above[high] for low, high in pairs])
    return [(cells, itemgetter(*cells)) for cells in sorted(through, key=len, reverse=True)]
