"""What a game gives the pipeline. A row (an answer, or a received signal) is a string, one place a character."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from generator.packs.tree import Node
from generator.problems import Log

if TYPE_CHECKING:
    from generator.games.art_protocol import Art

ROW_LENGTHS = range(5, 13)


@dataclass(frozen=True)
class Solutions:
    """The exact count, and the first two rows: enough to answer a card or to show that it is ambiguous."""

    count: int
    rows: tuple[str, ...]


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

    def solve(self) -> Solutions: ...


S = TypeVar("S", bound=Setup)
P = TypeVar("P", bound=Puzzle)


class Game(Protocol[S, P]):
    name: str
    classic: S
    clue_keys: tuple[str, ...]

    def read_setup(self, node: Node) -> S: ...

    def read_puzzle(self, given: Mapping[str, Node], setup: S, log: Log) -> P | None:
        """The clues under `clue_keys`, or None with the reasons in `log`."""

    def read_answer(self, node: Node, setup: S) -> str: ...

    def art(self) -> "Art[S, P]":
        """The drawing code, imported on demand so that proving never loads the layout engine."""


AnyGame = Game[Any, Any]
