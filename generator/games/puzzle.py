"""What every game's setups and puzzles have in common.

A *row* is an answer, or a clue of the same shape, as a string with one character a position. A grid is
its rows one after another.
"""

from collections.abc import Hashable
from typing import Any, NamedTuple, Protocol

ROW_LENGTHS = range(5, 13)


class Solutions(NamedTuple):
    """The exact number, and two of the rows: enough to answer a card or to show that it is ambiguous."""

    number: int
    rows: tuple[str, ...]
    exact: bool = True  # or else there are at least so many


class Setup(Protocol):
    """The numbers of a game or variant. Equal setups share a kit."""

    @property
    def length(self) -> int: ...

    def as_pack(self) -> dict[str, Any]:
        """The setup as a pack would write it."""


class Puzzle(Protocol):
    """The clues of one card. It holds no answer."""

    def as_pack(self) -> dict[str, Any]:
        """The clues as a pack would write them."""

    def __hash__(self) -> int: ...

    def solve(self) -> Solutions: ...

    def canonical(self) -> Hashable:
        """Equal for two cards of one setup exactly when they are the same puzzle."""
