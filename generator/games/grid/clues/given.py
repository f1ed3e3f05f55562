"""A symbol that is printed in its cell. The clue's number is its value."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from generator.caches import cached
from generator.games.game import Ink
from generator.games.grid import typed
from generator.games.grid.kinds import ClueKind, cell_at
from generator.games.grid.shape import Clue, Setup
from generator.games.grid.ways import Ways
from generator.inputs.schema_parts import Schema
from generator.inputs.tree import Node
from generator.problems import quoted

if TYPE_CHECKING:
    from generator.games.grid.art.squares import Squares

_SCHEMA: Schema = {
    "type": ["string", "integer", "array"],
    "description": "The rows, with . for an empty cell.",
}


class Given(ClueKind):
    schema = _SCHEMA

    def read(self, node: Node, setup: Setup) -> list[Clue]:
        signs = typed.grid(node, "the grid", setup, empty=True)
        return [
            Clue("given", (cell,), setup.symbols.index(sign))
            for cell, sign in enumerate(signs)
            if sign != "."
        ]

    def written(self, clues: Sequence[Clue], setup: Setup) -> list[str]:
        signs = {clue.cells[0]: setup.symbols[clue.number] for clue in clues}
        return ["".join(signs.get(cell, ".") for cell in row.cells) for row in setup.groups("rows")]

    def named(self, clue: Clue, setup: Setup) -> str:
        return f"{setup.symbols[clue.number]} in {setup.name(clue.cells[0])}"

    def ways(self, clue: Clue, setup: Setup) -> Ways:
        return _ways(len(setup.symbols), clue.number)

    def possible(self, setup: Setup, clues: Sequence[Clue]) -> Iterable[Clue]:
        taken = {clue.cells[0] for clue in clues}
        cells = (cell for cell in range(setup.length) if cell not in taken)
        return (Clue("given", (cell,), value) for cell in cells for value in range(len(setup.symbols)))

    def true_of(self, setup: Setup, values: Sequence[int]) -> list[Clue]:
        return [Clue("given", (cell,), value) for cell, value in enumerate(values)]

    def spare(self, setup: Setup) -> int:
        return setup.length // 4 if setup.clues == ("given",) else setup.length // 8

    def draw(self, squares: "Squares", clues: Sequence[Clue]) -> None:
        squares.symbols({clue.cells[0]: clue.number for clue in clues}, "given")

    def read_back(self, ink: Callable[[str], Sequence[Ink]], setup: Setup) -> Iterable[Clue]:
        for point, text in (each for part in ink("given") for each in part.texts):
            if text not in list(setup.symbols):
                raise ValueError(f"{quoted(text)} is no symbol")
            yield Clue("given", (cell_at(point, setup),), setup.symbols.index(text))


@cached(256)
def _ways(symbols: int, given: int) -> Ways:
    return Ways(1, symbols, 0, lambda _, value: value, given.__eq__)
