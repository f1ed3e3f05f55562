"""What a game gives the pipeline: one table of parts, each a module in the game's folder.

A *row* (an answer, or a received signal) is a string with one character a position.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from generator.games.dice import Dice
from generator.games.reasoning import Hint, Reasoning
from generator.inputs.schema_parts import Schema
from generator.inputs.tree import Node
from generator.problems import Log

if TYPE_CHECKING:
    from generator.games.art_protocol import Art

ROW_LENGTHS = range(5, 13)
Printed = Mapping[str, Sequence[Sequence[str]]]  # by label: for each place that has it, the texts drawn there


class Solutions(NamedTuple):
    """The exact number, and two of the rows: enough to answer a card or to show that it is ambiguous."""

    number: int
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

    def canonical(self) -> Hashable:
        """Equal for two cards of one setup exactly when they are the same puzzle."""


class Remark(NamedTuple):
    """A problem, before it is given a place."""

    kind: str
    summary: str
    remedy: str


S = TypeVar("S", bound=Setup)
P = TypeVar("P", bound=Puzzle)
S_in = TypeVar("S_in", bound=Setup, contravariant=True)
P_in = TypeVar("P_in", bound=Puzzle, contravariant=True)
P_out = TypeVar("P_out", bound=Puzzle, covariant=True)


class Reader(Protocol[S, P_out]):
    SETUP_SCHEMA: Schema  # the setup's keys
    CLUE_SCHEMA: Schema  # a challenge's keys, but for those that every game has

    def read_setup(self, node: Node) -> S: ...

    def read_puzzle(self, given: Mapping[str, Node], setup: S, log: Log) -> P_out | None:
        """The clues under the game's `clue_keys`, or None with the reasons in `log`."""

    def read_answer(self, node: Node, setup: S) -> str: ...

    def read_back(self, printed: Printed, setup: S) -> P_out:
        """The clues from the text on a printed card, by label. Raises ValueError if they make no card."""


class Diagnostics(Protocol[S_in, P]):
    def hopeless(self, setup: S_in) -> Remark | None:
        """Why no card of this setup can be unique, if arithmetic shows it."""

    def conflict(self, puzzle: P) -> list[str]:
        """Evidence for an unsolvable card: a smallest set of clues that no row meets."""

    def breaches(self, puzzle: P, row: str) -> list[str]:
        """Each clue or rule that `row` breaks."""

    def fixes(self, puzzle: P, answer: str | None) -> Iterator[tuple[str, P]]:
        """Every change of one clue that leaves one solution (`answer`, if given), smallest first."""

    def warnings(self, puzzle: P, answer: str | None) -> Iterator[Remark]: ...


class Reasoner(Protocol[P_in]):
    def reason(self, puzzle: P_in) -> Reasoning:
        """Sound steps, as far as they go. It never asks the exhaustive solver."""

    def hints(self, puzzle: P_in, reasoning: Reasoning) -> tuple[Hint, Hint, Hint]: ...


class Maker(Protocol[S_in, P_out]):
    def candidates(self, setup: S_in, grade: str | None, dice: Dice) -> Iterator[P_out | None]:
        """Cards worth grading, and None for each try that failed. It ends only if no other card exists."""


@dataclass(frozen=True, eq=False)
class Game(Generic[S, P]):
    name: str
    code_prefix: str
    classic: S
    reader: Reader[S, P]
    diagnostics: Diagnostics[S, P]
    reasoner: Reasoner[P]
    maker: Maker[S, P]
    art: "Callable[[], Art[S, P]]"  # imported on demand, so that proving never loads the layout engine

    @property
    def clue_keys(self) -> tuple[str, ...]:
        return tuple(self.reader.CLUE_SCHEMA)


AnyGame = Game[Any, Any]
