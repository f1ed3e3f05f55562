"""Finds every check that could replace one of a card's and leave a single repair.

At the limits there are 160,000 repairs and 4,095 sets of positions, too many to try in pairs. But a
repair touches at most three positions, so what it adds to a set's sum depends only on which of those
the set holds. That lets one pass over the repairs count, for all sets at once, how many give each sum.

A *tally* is those counts for one set, packed into an integer with a field for each possible gap.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations, compress, product
from typing import NamedTuple

from generator.caches import cached
from generator.games.signal.model import Puzzle
from generator.games.signal.solver import Check

_WIDTH = 20  # bits a field: room for any count or gap, and a spare top bit
_TOP = 1 << _WIDTH - 1
_LOWEST_GAP = -27

Repairs = dict[tuple[int, ...], list[tuple[int, ...]]]  # the steps, by damaged positions


class NearMisses(NamedTuple):
    failures: list[frozenset[int]]  # each set of checks that some repair fails
    repairs: dict[int | None, Repairs]  # those that fail just this check, or none


def _in_each_field(value: int, fields: int) -> int:
    return sum(value << field * _WIDTH for field in range(fields))


@cached(1)
def near_misses(puzzle: Puzzle) -> NearMisses:
    count, positions = len(puzzle.checks), range(1, puzzle.setup.length + 1)
    tops, lows, middle = (_in_each_field(value, count) for value in (_TOP, _TOP - 1, _TOP // 2))
    gaps = middle + sum(check.gap(puzzle.received) << at * _WIDTH for at, check in enumerate(puzzle.checks))
    effects = {}
    for position in positions:
        reach = sum(1 << at * _WIDTH for at, check in enumerate(puzzle.checks) if position in check.positions)
        effects[position] = [step * reach for step in puzzle.steps(position)]
    slots: dict[int, int | None] = {0: None} | {_TOP << at * _WIDTH: at for at in range(count)}
    seen = set()
    repairs: dict[int | None, Repairs] = {slot: defaultdict(list) for slot in slots.values()}
    for damaged in combinations(positions, puzzle.setup.errors):
        totals = map(sum, product(*(effects[position] for position in damaged)))
        for steps, total in zip(product(*map(puzzle.steps, damaged)), totals, strict=True):
            failed = (((gaps - total) ^ middle) + lows) & tops  # the top bit of each field with a gap left
            seen.add(failed)
            if failed in slots:
                repairs[slots[failed]][damaged].append(steps)
    failures = [frozenset(at for at in range(count) if failed & _TOP << at * _WIDTH) for failed in seen]
    return NearMisses(failures, repairs)


def deciding_checks(puzzle: Puzzle, answer: str | None) -> Iterator[tuple[int, Check]]:
    """Each check that, in place of the one at this index, leaves one solution: `answer`, if given."""
    length, repairs = puzzle.setup.length, near_misses(puzzle).repairs
    solutions = _tallies(repairs[None], length)
    tops, lows, ones = (_in_each_field(value, 1 - 2 * _LOWEST_GAP) for value in (_TOP, _TOP - 1, 1))
    sets = [tuple(at + 1 for at in range(length) if mask >> at & 1) for mask in range(1 << length)]
    received = [Check(positions, 0).total(puzzle.received) for positions in sets]
    for slot in range(len(puzzle.checks)):
        others = puzzle.checks[:slot] + puzzle.checks[slot + 1 :]
        if not (repairs[None] or repairs[slot]) or (answer and any(check.gap(answer) for check in others)):
            continue
        for mask, extra in enumerate(_tallies(repairs[slot], length)):
            single = ~(((solutions[mask] + extra) ^ ones) + lows) & tops  # the fields that hold exactly 1
            while single and mask:
                field = single.bit_length() // _WIDTH - 1
                single ^= _TOP << field * _WIDTH
                check = Check(sets[mask], received[mask] + field + _LOWEST_GAP)
                if not (answer and check.gap(answer)):
                    yield slot, check


def _tallies(repairs: Repairs, length: int) -> list[int]:
    """For each set of positions, as a bit mask, how many of the repairs would give it each gap."""
    shares = [0] * (1 << length)
    for damaged, found in repairs.items():
        columns = list(zip(*found, strict=True))
        own = {}
        for held in product((0, 1), repeat=len(damaged)):
            gaps = Counter(map(sum, zip(*compress(columns, held), strict=True))) or {0: len(found)}
            mask = sum(1 << position - 1 for position in compress(damaged, held))
            own[mask] = sum(count << (gap - _LOWEST_GAP) * _WIDTH for gap, count in gaps.items())
        # Leave each subset only what it adds to its own subsets (Möbius inversion) ...
        for bit in (1 << position - 1 for position in damaged):
            own = {mask: tally - own[mask ^ bit] if mask & bit else tally for mask, tally in own.items()}
        for mask, share in own.items():
            shares[mask] += share
    # ... so that a set's tally is the sum over all its subsets.
    for bit in (1 << at for at in range(length) if repairs):
        shares = [share + shares[mask ^ bit] if mask & bit else share for mask, share in enumerate(shares)]
    return shares
