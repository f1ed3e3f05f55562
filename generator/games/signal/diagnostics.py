"""What is wrong with a signal card, and which one check would mend it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from generator.games.game import Remark
from generator.games.signal.model import Puzzle, Setup
from generator.games.signal.near_misses import deciding_checks, near_misses
from generator.games.signal.solver import Check, repaired, repairs
from generator.problems import counted, listed


def hopeless(setup: Setup) -> Remark | None:
    """Never: one check on just the damaged positions, each moved as far up as it goes, is enough."""
    return None


def unreachable(setup: Setup, answer: str) -> str | None:
    """With a check for each error, any answer is reachable: each check names one damaged position alone.

    That leaves three errors and two checks. Some shift of the three digits, each by −1, 0 or +1, then keeps
    both sums. If every digit can move 2 each way, that gives four rival rows, and each received digit rules
    out at most one. Nearer the ends of the range some answers are reachable, and the search has to tell.
    """
    if setup.checks >= setup.errors or not all(2 <= int(digit) <= setup.max_digit - 2 for digit in answer):
        return None
    return (
        f"two checks cannot pin down three damaged digits when every digit is from 2 to {setup.max_digit - 2}"
    )


def conflict(puzzle: Puzzle) -> list[str]:
    setup, failures = puzzle.setup, near_misses(puzzle).failures
    subsets = (
        subset for size in range(setup.checks) for subset in combinations(range(setup.checks), size + 1)
    )
    smallest = next(subset for subset in subsets if all(not failed.isdisjoint(subset) for failed in failures))
    lines = [f"no change of exactly {counted(setup.errors, 'digit')} meets:"]
    for index in smallest:
        check = puzzle.checks[index]
        lines.append(f"  {_named(puzzle, index)}; received, they add up to {check.total(puzzle.received)}")
    if not any(check.gap(puzzle.received) for check in puzzle.checks):
        return [*lines, "the received row meets every check as it stands: it has not been damaged"]
    for errors in range(1, 4):
        for repair in repairs(puzzle.received, puzzle.checks, setup.max_digit, errors):
            row = repaired(puzzle.received, repair)
            return [*lines, f"{row} meets every check, but differs in {counted(errors, 'position')}"]
    return lines


def breaches(puzzle: Puzzle, row: str) -> list[str]:
    found = [
        f"it gives {check.total(row)} in {_named(puzzle, index)}"
        for index, check in enumerate(puzzle.checks)
        if check.gap(row)
    ]
    if (changed := len(puzzle.damaged(row))) != puzzle.setup.errors:
        found.append(
            f"it differs from the received row in {counted(changed, 'position')}, not {puzzle.setup.errors}"
        )
    return found


def fixes(puzzle: Puzzle, answer: str | None) -> Iterator[tuple[str, Puzzle]]:
    if answer and len(puzzle.damaged(answer)) != puzzle.setup.errors:
        return

    def size(fix: tuple[int, Check]) -> tuple[object, ...]:
        old, new = puzzle.checks[fix[0]], fix[1]
        edits = len(set(old.positions) ^ set(new.positions)) + (old.sum != new.sum)
        return len(new.positions) == 1, edits, new in puzzle.checks, abs(old.sum - new.sum), fix

    for slot, new in sorted(deciding_checks(puzzle, answer), key=size):
        checks = (*puzzle.checks[:slot], new, *puzzle.checks[slot + 1 :])
        yield f"replace {_named(puzzle, slot)} with {_spelled(new)}", replace(puzzle, checks=checks)


def warnings(puzzle: Puzzle, answer: str | None) -> Iterator[Remark]:
    labels = puzzle.setup.labels
    for index, check in enumerate(puzzle.checks):
        if (first := puzzle.checks.index(check)) < index:
            summary = f"check {labels[index]} is a repeated clue: it is the same as check {labels[first]}"
            yield Remark("repeated-clue", summary, "Replace one of them.")
    covered = {position for check in puzzle.checks for position in check.positions}
    if bare := [position for position in range(1, puzzle.setup.length + 1) if position not in covered]:
        summary = f"position {bare[0]} is" if len(bare) == 1 else f"positions {listed(bare)} are"
        remedy = "Cover every position, or players can tell that one is undamaged without a deduction."
        yield Remark("unchecked-position", f"{summary} in no check", remedy)


def _spelled(check: Check) -> str:
    return f"positions {list(check.positions)}, sum {check.sum}"


def _named(puzzle: Puzzle, index: int) -> str:
    return f"check {puzzle.setup.labels[index]} ({_spelled(puzzle.checks[index])})"
