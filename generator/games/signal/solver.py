"""Finds every repair of a received row.

A *change* is a position and how far its digit moves; a *repair* is one change for each error. A
check's *gap* is its trusted sum less its received sum. All gaps are packed into one integer, a field
a check, and so is each change's effect on them. A repair works when its effects add up to the gaps,
so its last change is looked up rather than tried.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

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


def repairs(received: str, checks: Sequence[Check], max_digit: int, errors: int) -> Iterator[Repair]:
    gaps = 0
    reach = [0] * (len(received) + 1)
    for index, check in enumerate(checks):
        gaps += check.gap(received) << index * _FIELD
        for position in check.positions:
            reach[position] += 1 << index * _FIELD
    changes = [
        (position, step)
        for position, digit in enumerate(map(int, received), 1)
        for step in range(-digit, max_digit - digit + 1)
        if step
    ]
    by_effect = defaultdict(list)
    for position, step in changes:
        by_effect[step * reach[position]].append((position, step))

    def finish(begun: Repair, after: int, gaps: int) -> Iterator[Repair]:
        if len(begun) == errors - 1:
            yield from ((*begun, last) for last in by_effect.get(gaps, ()) if last[0] > after)
            return
        for position, step in changes[after * max_digit :]:  # every position has max_digit changes
            left = gaps - step * reach[position]
            if len(begun) < errors - 2 or left in by_effect:
                yield from finish((*begun, (position, step)), position, left)

    return finish((), 0, gaps)


def repaired(received: str, repair: Repair) -> str:
    steps = dict(repair)
    return "".join(str(int(digit) + steps.get(position, 0)) for position, digit in enumerate(received, 1))
