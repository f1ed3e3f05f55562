"""One grid puzzle: its clues, its answers, and when it is the same as another."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import Any

from generator.caches import cached
from generator.games.grid.clues import CLUES
from generator.games.grid.prover import prover_of
from generator.games.grid.rules import RULES
from generator.games.grid.shape import Clue, Group, Setup
from generator.games.puzzle import Solutions


@dataclass(frozen=True)
class Puzzle:
    setup: Setup
    clues: tuple[Clue, ...]  # in the pack's order, so that an edit moves none

    def of_kind(self, kind: str) -> list[Clue]:
        return [clue for clue in self.clues if clue.kind == kind]

    def as_pack(self) -> dict[str, Any]:
        kinds = [kind for kind in self.setup.clues if self.of_kind(kind)] or self.setup.clues[-1:]
        return {kind: CLUES[kind].written(self.of_kind(kind), self.setup) for kind in kinds}

    def as_printed(self) -> dict[str, Any]:
        """On a grid, clues have no order."""
        return Puzzle(self.setup, tuple(sorted(self.clues))).as_pack()

    def solve(self) -> Solutions:
        return self._solutions

    @cached_property
    def _solutions(self) -> Solutions:
        prover, spelled = prover_of(self.setup, self.clues), self.setup.spelled
        if isinstance(found := prover.unique(self.clues), list):
            return Solutions(1, (spelled(found),))
        if not found:
            return Solutions(0, ())
        assumed, order = prover.assuming(self.clues), repeat(range(len(self.setup.symbols)))
        first = prover.first(assumed, order)
        second = prover.first([*assumed, prover.other_than(first)], order)
        return Solutions(2, (spelled(first), spelled(second)), exact=False)

    def canonical(self) -> Hashable:
        """The same when turned or mirrored; and if it has only givens, with its symbols exchanged."""
        return min(map(self._seen_as, _symmetries(self.setup)))

    def disguised(self) -> "Puzzle":
        return Puzzle(self.setup, self._seen_as(_symmetries(self.setup)[-1]))

    def _seen_as(self, moved: Sequence[int]) -> tuple[Clue, ...]:
        clues = [clue._replace(cells=tuple(moved[cell] for cell in clue.cells)) for clue in self.clues]
        clues = sorted(
            clue._replace(cells=tuple(sorted(clue.cells))) if clue.kind == "sums" else clue for clue in clues
        )
        if any(clue.kind != "given" for clue in clues):
            return tuple(clues)
        renamed: dict[int, int] = {}
        return tuple(clue._replace(number=renamed.setdefault(clue.number, len(renamed))) for clue in clues)


def broken_rules(setup: Setup, clues: Sequence[Clue], values: Sequence[int]) -> Iterator[tuple[str, Group]]:
    for rule, kind in setup.rules:
        yield from ((rule, group) for group in RULES[rule].broken(setup, setup.groups(kind, clues), values))


@cached(8)
def _symmetries(setup: Setup) -> list[list[int]]:
    """Where each cell goes, under each turn or mirroring that keeps every rule's groups."""

    def groups(moved: Sequence[int]) -> set[tuple[str, frozenset[int]]]:
        every = ((rule, group) for rule, kind in setup.rules for group in setup.groups(kind))
        return {(rule, frozenset(moved[cell] for cell in group.cells)) for rule, group in every}

    grids = ([group.cells for group in setup.groups(kind)] for kind in ("rows", "columns"))
    moves = [
        [cell for line in grid[::down] for cell in line[::across]]
        for grid in grids
        for down in (1, -1)
        for across in (1, -1)
    ]
    # Turned, two cages or diagonals may come to read alike.
    ordered = {"cages", "diagonals"} & {*setup.where("no_twins")}
    return moves[:1] if ordered else [moved for moved in moves if groups(moved) == groups(moves[0])]
