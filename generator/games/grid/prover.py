"""Asks a SAT solver which grids meet some clues. Nothing here depends on which one it finds first."""

import atexit
from collections.abc import Iterable, Sequence
from typing import Any

from generator.caches import cached, forget
from generator.games.grid.clues import CLUES
from generator.games.grid.formula import Formula
from generator.games.grid.rules import RULES
from generator.games.grid.shape import Clue, Setup
from generator.problems import Problem, Refusal

# Dead ends in one search. They are counted, so that a slow machine comes to the same verdict.
PATIENCE = 150_000
_WORN = 300  # questions, each of which leaves the solver a little slower
Values = list[int]


class Prover:
    """It can be asked about any of the clues that it was made with, and about any givens."""

    def __init__(self, setup: Setup, clues: Sequence[Clue]) -> None:
        self.setup, self._formula, self._asked = setup, Formula(setup), _WORN
        formula = self._formula
        self._switches = {clue: formula.new() for clue in clues if clue.kind != "given"}
        for clue, switch in self._switches.items():
            formula.follow(CLUES[clue.kind].ways(clue, setup), clue.cells, switch)
            if clue.kind == "sums":
                formula.switches[clue.cells] = switch
        for rule, kind in setup.rules:
            RULES[rule].require(formula, setup.groups(kind, clues))
        self._spare = formula.new()
        self._solver: Any = None

    def assuming(self, clues: Iterable[Clue]) -> list[int]:
        has, switches = self._formula.has, self._switches
        return [has(clue.cells[0], clue.number) if clue.kind == "given" else switches[clue] for clue in clues]

    def meets(self, assumed: Sequence[int]) -> bool:
        if self._asked >= _WORN:
            from pysat.solvers import Minisat22  # type: ignore[import-untyped]

            self._solver, self._asked = Minisat22(bootstrap_with=self._formula.clauses), 0
        self._solver.conf_budget(PATIENCE)
        if (met := self._solver.solve_limited(assumed, expect_interrupt=True)) is None:
            summary = (
                f"the search for answers stopped after {PATIENCE:,} dead ends, so the card is not proven"
            )
            raise Refusal(Problem("limit", summary, "Give it more clues, or smaller cages."))
        return bool(met)

    @property
    def work(self) -> int:
        """A measure of what its present solver has done, which is the same on any machine."""
        if not self._solver:
            return 0
        return 20 * len(self._formula.clauses) + int(self._solver.accum_stats()["propagations"])

    def found(self) -> Values:
        """The grid that just met."""
        count = len(self.setup.symbols)
        return [
            (each - 1) % count for each in self._solver.get_model()[: self.setup.length * count] if each > 0
        ]

    def other_than(self, values: Values) -> int:
        """An assumption, for the next few questions, that the grid is not this one."""
        self._asked += 1
        if self._asked >= _WORN:
            self.meets([])
        switch = self._spare + self._asked
        self._solver.add_clause([-switch, *(-self._formula.has(*pair) for pair in enumerate(values))])
        return switch

    def first(self, assumed: Sequence[int], orders: Iterable[Iterable[int]]) -> Values:
        """Of the grids that meet, the one that has in each cell in turn the earliest value of its order."""
        assumed = list(assumed)
        self.meets(assumed)
        values = self.found()
        for cell, order in zip(range(self.setup.length), orders, strict=False):
            for value in order:
                if value == values[cell]:
                    break
                if self.meets([*assumed, self._formula.has(cell, value)]):
                    values = self.found()
                    break
            assumed.append(self._formula.has(cell, values[cell]))
        return values

    def unique(self, clues: Iterable[Clue]) -> Values | bool:
        """The only grid that meets them; or else whether any does."""
        if not self.meets(assumed := self.assuming(clues)):
            return False
        values = self.found()
        return self.meets([*assumed, self.other_than(values)]) or values


def prover_of(setup: Setup, clues: Iterable[Clue] = ()) -> Prover:
    """Cards that have only givens share one."""
    return _prover(setup, tuple(sorted(clue for clue in clues if clue.kind != "given")))


_prover = cached(4)(Prover)
atexit.register(forget)  # a solver that outlives its library prints a traceback as Python ends
