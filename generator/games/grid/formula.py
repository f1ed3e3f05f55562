"""Clauses for a SAT solver. The first variables each say that one cell has one value."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from generator.games.grid.shape import Cells, Setup
from generator.games.grid.ways import Ways


class Formula:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.values = setup, range(len(setup.symbols))
        self.clauses: list[list[int]] = []
        self._variables = setup.length * len(self.values)
        self.switches: dict[Cells, int] = {}  # by a cage's cells: the variable that says that it is there
        for cell in range(setup.length):
            self.clauses.append(either := [self.has(cell, value) for value in self.values])
            self.clauses += ([-one, -other] for one, other in combinations(either, 2))

    def has(self, cell: int, value: int) -> int:
        return 1 + cell * len(self.values) + value

    def new(self) -> int:
        self._variables += 1
        return self._variables

    def add(self, clause: Sequence[int], *when: int) -> None:
        """It need hold only `when` those variables are true."""
        self.clauses.append([*clause, *(-switch for switch in when)])

    def follow(self, ways: Ways, cells: Cells, *when: int) -> None:
        """The cells are filled in one of these ways."""
        states = {0: self.new()}
        self.add([states[0]], *when)
        for cell, layer in zip(cells, ways.layers, strict=True):
            after: dict[int, int] = defaultdict(self.new)
            moves = {(at, value): after[to] for at, value, to in layer}
            for value in self.values:
                has, sources = self.has(cell, value), []
                for at, state in states.items():
                    to = moves.get((at, value))
                    self.clauses.append([-state, -has, to] if to else [-state, -has])
                    sources += [state] if to else []
                self.add([-has, *sources], *when)  # it follows from the rest, but saves the solver a search
            sources_of = defaultdict(set)
            for (at, _), to in moves.items():
                sources_of[to].add(states[at])
            self.clauses += ([-to, *sorted(sources)] for to, sources in sources_of.items())
            states = after
