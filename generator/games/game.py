"""What a game gives the pipeline: one table of parts, each a module in the game's folder."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from generator.games.dice import Dice
from generator.games.puzzle import Puzzle, Setup
from generator.games.reasoning import Phrase, Reasoning
from generator.inputs.art import ArtFile
from generator.inputs.fields import refusal
from generator.inputs.schema_parts import Schema
from generator.inputs.style.facts import Offered
from generator.inputs.tree import Node
from generator.problems import Log

if TYPE_CHECKING:
    from generator.games.art import Art
    from generator.inputs.style.wording import Wording

Point = tuple[float, float]


class Ink(NamedTuple):
    """What is drawn under one label on a printed card: where each text starts, and each path's points."""

    texts: Sequence[tuple[Point, str]]
    paths: Sequence[Sequence[Point]]


class Printed(defaultdict[str, list[list[str]]]):
    """By label: for each place that has it, the texts drawn there. `marks` says where they are."""

    def __init__(self) -> None:
        super().__init__(list)
        self.marks: dict[str, list[Ink]] = defaultdict(list)


class Remark(NamedTuple):
    """A problem, before it is given a place."""

    kind: str
    summary: str
    remedy: str


class Wish(NamedTuple):
    """What a designer asks of a new card. None leaves it open."""

    grade: str | None = None
    answer: str | None = None
    technique: str | None = None
    practice: bool = False  # the gentlest that there is: the rules work through its start


S = TypeVar("S", bound=Setup)
P = TypeVar("P", bound=Puzzle)
S_in = TypeVar("S_in", bound=Setup, contravariant=True)
S_out = TypeVar("S_out", bound=Setup, covariant=True)
P_in = TypeVar("P_in", bound=Puzzle, contravariant=True)
P_out = TypeVar("P_out", bound=Puzzle, covariant=True)


class Reader(Protocol[S_in, P_out]):
    CLUE_SCHEMA: Schema  # a challenge's keys, but for those that every game has

    def read_puzzle(self, given: Mapping[str, Node], setup: S_in, log: Log) -> P_out | None:
        """The clues under the game's `clue_keys`, or None with the reasons in `log`."""

    def read_answer(self, node: Node | str, setup: S_in) -> str: ...

    def read_back(self, printed: Printed, setup: S_in) -> P_out:
        """The clues from the text on a printed card, by label. Raises ValueError if they make no card."""


class Variants(Protocol[S_out]):
    SETUP_SCHEMA: Schema  # the setup's keys

    def read_setup(self, given: object) -> S_out:
        """From a pack's `setup`, or from a plain dict: a command's options, or a manifest's entry."""


class Diagnostics(Protocol[S_in, P]):
    def hopeless(self, setup: S_in) -> Remark | None:
        """Why no card of this setup can be unique, if arithmetic shows it."""

    def unreachable(self, setup: S_in, answer: str) -> str | None:
        """Why no clues at all can make this row the only solution, if that is so."""

    def conflict(self, puzzle: P) -> list[str]:
        """Evidence for an unsolvable card: a smallest set of clues that no row meets."""

    def breaches(self, puzzle: P, row: str) -> list[str]:
        """Each clue or rule that `row` breaks."""

    def fixes(self, puzzle: P, answer: str | None) -> Iterator[tuple[str, P]]:
        """Every change of one clue that leaves one solution (`answer`, if given), smallest first."""

    def warnings(self, puzzle: P, answer: str | None) -> Iterator[Remark]: ...


class Reasoner(Protocol[P_in]):
    TECHNIQUE_GRADES: dict[str, str]  # by name, cheapest first

    def reason(self, puzzle: P_in) -> Reasoning:
        """Sound steps, as far as they go, and the grade. No step comes from the exhaustive solver."""

    def hints(self, puzzle: P_in, reasoning: Reasoning) -> tuple[Phrase, Phrase, Phrase]: ...


class Maker(Protocol[S_in, P_out]):
    CODE_PREFIX: str

    def candidates(self, setup: S_in, wish: Wish, dice: Dice) -> Iterator[P_out | None]:
        """Cards worth grading, and None for each try that failed. It ends only if no other card could
        meet the wish. The caller checks each against the wish again."""


@dataclass(frozen=True, eq=False)
class Game(Generic[S, P]):
    name: str
    classic: S
    reader: Reader[S, P]
    art: "Callable[[], Art[S, P]]"  # imported on demand, so that proving never loads the layout engine
    variants: Variants[S] | None = None  # without it, every pack has the classic setup
    diagnostics: Diagnostics[S, P] | None = None  # without it, a broken card gets no fixes
    reasoner: Reasoner[P] | None = None  # without it, cards have no grade, steps or hints
    offered: Offered | None = None  # without it, the reasoner's facts must be plain already
    maker: Maker[S, P] | None = None  # without it, `revel generate` refuses
    # The setup as the wording names it, given a theme's pictures. Without it, symbols keep their names.
    pictured: Callable[[S, Mapping[str, ArtFile]], S] | None = None
    worded: "Callable[[S, Wording], Mapping[str, str]] | None" = None  # what the print calls each symbol
    # Of a game that is a project's file: what that says, as plain data.
    definition: dict[str, Any] | None = None
    variant_name: Callable[[S], str] | None = None  # for the names of files; without it, a digest
    side_by_side: Callable[[S, Mapping[str, str]], list[str]] | None = (
        None  # two answers that are no plain rows
    )
    disguised: Callable[[P], P] | None = None  # the same puzzle, past recognising: a book's lessons show it
    effort: Callable[[P], float] | None = None  # rises with the time that a person takes
    # For a finale: an answer's signs; a row that a card shows, with . for a gap; and a position's name.
    alphabet: Callable[[S], str] | None = None
    shown_row: Callable[[P], str] | None = None
    position_name: Callable[[S, int], str] | None = None  # counted from 1; without it, the number
    patience: int = 4000  # failed tries in a row, after which `generate` gives up
    passed_over: int = 40  # good cards that it may pass over, for being solved like another

    @property
    def clue_keys(self) -> tuple[str, ...]:
        return tuple(self.reader.CLUE_SCHEMA)

    @property
    def needed_keys(self) -> tuple[str, ...]:
        return () if self.definition else self.clue_keys

    def position(self, setup: S, at: int) -> str:
        return self.position_name(setup, at) if self.position_name else str(at)

    def read_setup(self, given: object) -> S:
        if self.variants:
            return self.variants.read_setup(given)
        if given == self.classic.as_pack():
            return self.classic
        raise refusal(given, f"{self.name} has no variants", "Leave the setup out.")


AnyGame = Game[Any, Any]
