"""No three neighbours in a group are alike. In a box or a cage, those are three in a straight line."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from generator.caches import cached
from generator.games.grid.formula import Formula
from generator.games.grid.kinds import Rule, when
from generator.games.grid.notes import Finding, Notes, Technique
from generator.games.grid.shape import LINES, Cells, Group, Setup


class NoThree(Rule):
    def broken(self, setup: Setup, groups: Sequence[Group], values: Sequence[int]) -> Iterable[Group]:
        return (
            group
            for group in groups
            if any(values[a] == values[b] == values[c] for a, b, c in _runs(setup.size, group))
        )

    def require(self, formula: Formula, groups: Sequence[Group]) -> None:
        for group in groups:
            for run in _runs(formula.setup.size, group):
                for value in formula.values:
                    formula.add([-formula.has(cell, value) for cell in run], *when(formula, group))

    def techniques(self, setup: Setup) -> list[Technique]:
        return [Technique("gap", "easy", _gap)]

    def examples(self, setup: Setup) -> tuple[str, str]:
        one, other = setup.symbols[0], setup.symbols[1]
        return one + other * 2 + one, other * 3 + one


@cached(256)
def _runs(size: int, group: Group) -> list[Cells]:
    cells = group.cells
    if group.kind in LINES:
        return [cells[at : at + 3] for at in range(len(cells) - 2)]
    across = ((cell, cell + 1, cell + 2) for cell in cells if cell % size < size - 2)
    down = ((cell, cell + size, cell + 2 * size) for cell in cells)
    return [run for run in (*across, *down) if set(run) <= set(cells)]


def _gap(notes: Notes) -> Iterator[Finding]:
    """The cell beside two alike, or between them, is not the same."""
    if (key := f"gaps with {len(notes.clues['sums'])} cages") not in notes.kept:
        notes.kept[key] = _gaps(notes.setup.size, tuple(notes.groups("no_three")))
    marks = notes.marks
    for cell in list(notes.open):
        for one, other, group in notes.kept[key].get(cell, ()):
            if (bit := marks[one]) == marks[other] and marks[cell] & bit and not bit & (bit - 1):
                facts = partial(dict[str, object], symbols=notes.symbols(bit), between=one < cell < other)
                yield Finding([(cell, notes.every ^ bit)], (one, other), facts, group)


@cached(8)
def _gaps(size: int, groups: Sequence[Group]) -> dict[int, list[tuple[int, int, Group]]]:
    """For each cell, the pairs with which it makes a run."""
    gaps: dict[int, list[tuple[int, int, Group]]] = {}
    for group in groups:
        for a, b, c in _runs(size, group):
            for cell, one, other in ((a, b, c), (b, a, c), (c, a, b)):
                gaps.setdefault(cell, []).append((one, other, group))
    return gaps
