"""Every symbol is in a group equally often."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from generator.caches import cached
from generator.games.grid.fillings import fillings
from generator.games.grid.formula import Formula
from generator.games.grid.kinds import Rule, Why, when
from generator.games.grid.notes import Finding, Notes, Technique
from generator.games.grid.shape import Group, Setup
from generator.games.grid.ways import Ways, narrowed

_FEW = 4  # ways to finish a line, which a person can write out


class Balanced(Rule):
    def impossible(self, setup: Setup, kind: str) -> Why | None:
        if kind == "cages" or setup.size % (count := len(setup.symbols)) == 0:
            return None
        summary = f"{kind} of {setup.size} cells cannot be `balanced` among {count} symbols"
        return summary, f"Use a size that {count} divides, or other `symbols`."

    def broken(self, setup: Setup, groups: Sequence[Group], values: Sequence[int]) -> Iterable[Group]:
        rows = ((group, [values[cell] for cell in group.cells]) for group in groups)
        return (group for group, row in rows if len({*map(row.count, range(len(setup.symbols)))}) > 1)

    def require(self, formula: Formula, groups: Sequence[Group]) -> None:
        for group in groups:
            for value in formula.values:
                ways = _with_share(len(group.cells), len(formula.values), value)
                formula.follow(ways, group.cells, *when(formula, group))

    def techniques(self, setup: Setup) -> list[Technique]:
        grade = "hard" if setup.where("no_twins") else "medium"
        lines = [
            Technique("line", grade, partial(_line, True)),
            Technique("long_line", "expert", partial(_line, False)),
        ]
        return [
            Technique("count", "easy", _count),
            *(lines if setup.where("no_three") or setup.symbols[2:] else []),
        ]

    def examples(self, setup: Setup) -> tuple[str, str]:
        even = ((setup.symbols + setup.symbols[::-1]) * setup.size)[: setup.size]
        return even, even[1] + even[1:]


@cached(64)
def _with_share(length: int, symbols: int, counted: int) -> Ways:
    return Ways(
        length, symbols, 0, lambda had, value: had + (value == counted), lambda had: had * symbols == length
    )


def _count(notes: Notes) -> Iterator[Finding]:
    """A symbol has its share, or has just enough places left for it."""
    for group in notes.groups("balanced"):
        share, symbols = len(group.cells) // len(notes.setup.symbols), notes.setup.symbols
        if counted := _counted(notes.of(group.cells), len(symbols)):
            value, full, places = counted
            keeps = [(group.cells[at], notes.every ^ (1 << value) if full else 1 << value) for at in places]
            facts = partial(dict[str, object], symbols=[symbols[value]], share=share, full=full)
            yield Finding(keeps, group.cells, facts, group)


@cached(1 << 14)
def _counted(marks: tuple[int, ...], symbols: int) -> tuple[int, bool, list[int]] | None:
    """The first such value; whether it has its share; and the places that are in doubt."""
    for value in range(symbols):
        had, share = marks.count(bit := 1 << value), len(marks) // symbols
        unsure = [at for at, mask in enumerate(marks) if mask & bit and mask != bit]
        if unsure and share in (had, had + len(unsure)):
            return value, had == share, unsure
    return None


def _line(few: bool, notes: Notes) -> Iterator[Finding]:
    """What all the ways to finish a group have in common."""
    for group in notes.groups("balanced"):
        count, masks = narrowed(ways := fillings(notes.setup, group), marks := notes.of(group.cells))
        if (count <= _FEW) == few and (keeps := notes.changes(group.cells, masks)):
            yield Finding(keeps, group.cells, partial(_facts, notes.setup, ways, marks, count), group)


def _facts(setup: Setup, ways: Ways, marks: Sequence[int], count: int) -> dict[str, Any]:
    return {"count": count, "ways": list(map(setup.spelled, ways.listed(marks))) if count <= _FEW else []}
