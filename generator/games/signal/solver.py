"""Finds every repair of a received row.

A *change* is a position and how far its digit moves; a *repair* is one change for each error. A
check's *gap* is its trusted sum less its received sum. All gaps are packed into one integer, a field
a check, and so is each change's effect on them. A repair works when its effects add up to the gaps,
so a beginning is dropped unless some change has just the effect that is left.
"""

from collections.abc import Sequence
from typing import NamedTuple

from generator.caches import cached

Change = tuple[int, int]
Repair = tuple[Change, ...]

_FIELD = 12  # bits; wide enough that no difference of sums spills into the next check's field


class Check(NamedTuple):
    positions: tuple[int, ...]  # ascending, counted from 1
    sum: int

    def terms(self, row: str) -> list[int]:
        return [int(row[position - 1]) for position in self.positions]

    def total(self, row: str) -> int:
        return sum(self.terms(row))

    def gap(self, row: str) -> int:
        return self.sum - self.total(row)


def repairs(received: str, checks: Sequence[Check], max_digit: int, errors: int) -> list[Repair]:
    reach = [0] * (len(received) + 1)  # for each position, a 1 in the field of every check that holds it
    gaps, field = 0, 1
    for positions, total in checks:
        gaps += total * field
        for position in positions:
            reach[position] += field
        field <<= _FIELD
    changes: list[Change] = []
    for position, digit in enumerate(map(int, received), 1):
        gaps -= digit * reach[position]
        changes += _changes(position, digit, max_digit)
    effects = [step * reach[position] for position, step in changes]
    possible = set(effects)
    # Each way to begin: its changes, the first change that may follow them, and the gaps left.
    begun: list[tuple[Repair, int, int]] = [((), 0, gaps)]
    for more in reversed(range(errors - 1)):
        begun = [
            ((*done, changes[at]), changes[at][0] * max_digit, left - effect)  # max_digit changes a position
            for done, start, left in begun
            for at, effect in enumerate(effects[start:], start)
            if more or left - effect in possible
        ]
    return [
        (*done, changes[at])
        for done, start, left in begun
        if left in effects[start:]
        for at in range(effects.index(left, start), len(changes))
        if effects[at] == left
    ]


@cached(1024)
def _changes(position: int, digit: int, max_digit: int) -> list[Change]:
    return [(position, new - digit) for new in range(max_digit + 1) if new != digit]


def repaired(received: str, repair: Repair) -> str:
    digits = list(received)
    for position, step in repair:
        digits[position - 1] = str(int(digits[position - 1]) + step)
    return "".join(digits)
