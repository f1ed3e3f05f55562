"""What a kind of rule, and a kind of clue, must be able to do. Each is one file in `rules/` or `clues/`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from generator.games.game import Ink, Point
from generator.games.grid.formula import Formula
from generator.games.grid.notes import Technique
from generator.games.grid.shape import Clue, Group, Setup
from generator.games.grid.ways import Ways
from generator.inputs.schema_parts import Schema
from generator.inputs.tree import Node

if TYPE_CHECKING:
    from generator.games.grid.art.squares import Squares

Why = tuple[str, str]  # a setup is impossible, and the remedy


class Rule(ABC):
    def impossible(self, setup: Setup, kind: str) -> Why | None:
        return None

    @abstractmethod
    def broken(self, setup: Setup, groups: Sequence[Group], values: Sequence[int]) -> Iterable[Group]:
        """Of groups of one kind."""

    @abstractmethod
    def require(self, formula: Formula, groups: Sequence[Group]) -> None:
        """A cage's clauses hold only `when(formula, cage)`."""

    @abstractmethod
    def techniques(self, setup: Setup) -> list[Technique]: ...

    @abstractmethod
    def examples(self, setup: Setup) -> tuple[str, str]:
        """For the rules' picture: symbols that keep to it, and symbols that do not."""


def when(formula: Formula, *groups: Group) -> list[int]:
    return [formula.switches[group.cells] for group in groups if group.kind == "cages"]


class ClueKind(ABC):
    schema: Schema

    def impossible(self, setup: Setup) -> Why | None:
        return None

    @abstractmethod
    def read(self, node: Node, setup: Setup) -> list[Clue]: ...

    @abstractmethod
    def written(self, clues: Sequence[Clue], setup: Setup) -> object:
        """As a pack has them."""

    @abstractmethod
    def named(self, clue: Clue, setup: Setup) -> str:
        """In a message."""

    @abstractmethod
    def ways(self, clue: Clue, setup: Setup) -> Ways:
        """To fill its cells."""

    @abstractmethod
    def possible(self, setup: Setup, clues: Sequence[Clue]) -> Iterable[Clue]:
        """Those that could be added to a card with these."""

    def techniques(self, setup: Setup) -> list[Technique]:
        return []

    @abstractmethod
    def draw(self, squares: "Squares", clues: Sequence[Clue]) -> None: ...

    @abstractmethod
    def read_back(self, ink: Callable[[str], Sequence[Ink]], setup: Setup) -> Iterable[Clue]: ...

    def example(self, setup: Setup) -> tuple[list[int], list[Clue]]:
        """For the rules' picture: the values of one row, and clues that are true of it."""
        return [], []

    def holds(self, clue: Clue, setup: Setup, values: Sequence[int]) -> bool:
        return self.ways(clue, setup).allows([values[cell] for cell in clue.cells])

    def true_of(self, setup: Setup, values: Sequence[int]) -> list[Clue]:
        """All that a new card starts with."""
        return [clue for clue in self.possible(setup, ()) if self.holds(clue, setup, values)]

    def others(self, clue: Clue, setup: Setup) -> Iterable[Clue]:
        """What could stand in its place."""
        same = (each for each in self.possible(setup, ()) if sorted(each.cells) == sorted(clue.cells))
        return (each for each in same if each != clue)

    def spare(self, setup: Setup) -> int:
        """How many an easy card keeps, whether or not it needs them."""
        return setup.size


def cell_at(point: Point, setup: Setup) -> int:
    if not all(0 <= side < setup.size for side in point):
        raise ValueError("a clue lies outside the grid")
    return int(point[1]) * setup.size + int(point[0])
