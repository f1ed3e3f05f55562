"""The ways to finish one group, under all the rules that hold within it."""

from generator.caches import cached
from generator.games.grid.shape import LINES, Group, Setup
from generator.games.grid.ways import Ways

State = tuple[tuple[int, ...], tuple[int, ...]]  # how often each value is there, and the last run of one


@cached(512)
def fillings(setup: Setup, group: Group) -> Ways:
    rules = {name for name, kind in setup.rules if kind == group.kind}
    length, symbols = len(group.cells), len(setup.symbols)
    most = 1 if "different" in rules else length // symbols if "balanced" in rules else 0
    return _ways(length, symbols, most, "no_three" in rules and group.kind in LINES)


@cached(32)
def _ways(length: int, symbols: int, most: int, no_three: bool) -> Ways:
    def step(state: State, value: int) -> State | None:
        counts, run = state
        if (most and counts[value] == most) or run == (value, value):
            return None
        counts = (*counts[:value], counts[value] + bool(most), *counts[value + 1 :])
        return counts, ((*run, value) if run == (value,) else (value,)) if no_three else ()

    return Ways(length, symbols, ((0,) * symbols, ()), step, lambda _: True)
