"""The kinds of clue, by their keys in a card."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from generator.games.grid.clues.given import Given
from generator.games.grid.clues.less import Less
from generator.games.grid.clues.sees import Sees
from generator.games.grid.clues.sums import Sums
from generator.games.grid.kinds import ClueKind
from generator.games.grid.shape import Clue

if TYPE_CHECKING:
    from generator.games.grid.art.squares import Squares

CLUES: dict[str, ClueKind] = {"given": Given(), "less": Less(), "sees": Sees(), "sums": Sums()}


def with_clues(squares: "Squares", clues: Sequence[Clue]) -> "Squares":
    for name in filter(squares.setup.clues.__contains__, CLUES):
        CLUES[name].draw(squares, [clue for clue in clues if clue.kind == name])
    return squares
