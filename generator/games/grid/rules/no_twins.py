"""No two groups of one kind read alike."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations

from generator.games.grid.fillings import fillings
from generator.games.grid.formula import Formula
from generator.games.grid.kinds import Rule, when
from generator.games.grid.notes import Finding, Notes, Technique
from generator.games.grid.shape import Group, Setup
from generator.games.grid.ways import narrowed

_FEW = 4  # ways to finish a group


class NoTwins(Rule):
    def broken(self, setup: Setup, groups: Sequence[Group], values: Sequence[int]) -> Iterable[Group]:
        rows = [[values[cell] for cell in group.cells] for group in groups]
        return (group for at, group in enumerate(groups) if rows[at] in rows[:at])

    def require(self, formula: Formula, groups: Sequence[Group]) -> None:
        for one, other in combinations(groups, 2):
            if len(one.cells) == len(other.cells):
                formula.add(differs := [formula.new() for _ in one.cells], *when(formula, one, other))
                for switch, a, b in zip(differs, one.cells, other.cells, strict=True):
                    for value in formula.values:
                        formula.add([-formula.has(a, value), -formula.has(b, value)], switch)

    def techniques(self, setup: Setup) -> list[Technique]:
        return [Technique("twin", "medium", _twin)]

    def examples(self, setup: Setup) -> tuple[str, str]:
        a, b = setup.symbols[0], setup.symbols[1]
        return f"{a}{b}{b}{a}\n{a}{b}{a}{b}", f"{a}{b}{b}{a}\n{a}{b}{b}{a}"


def _twin(notes: Notes) -> Iterator[Finding]:
    """Of the few ways to finish a group, some would copy a finished one."""
    groups, spelled = notes.groups("no_twins"), notes.setup.spelled
    finished = {
        (group.kind, tuple(mask.bit_length() - 1 for mask in notes.of(group.cells))): group
        for group in groups
        if notes.open.keys().isdisjoint(group.cells)
    }
    for group in groups if finished else ():
        ways, marks = fillings(notes.setup, group), notes.of(group.cells)
        if 1 < narrowed(ways, marks)[0] <= _FEW:
            every = {way: finished.get((group.kind, way)) for way in ways.listed(marks)}
            left, twins = [way for way in every if not every[way]], list(filter(None, every.values()))
            masks = (sum({1 << value for value in column}) for column in zip(*left, strict=True))
            if twins and (keeps := notes.changes(group.cells, masks)):
                facts = partial(dict[str, object], ways=[*map(spelled, every)], others=twins)
                yield Finding(keeps, group.cells, facts, group)
