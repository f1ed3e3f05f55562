"""What a signal player has noted down so far.

A *suspect* is a position that is neither cleared nor repaired. Gaps are counted after the known
repairs. A check *fails* if it has a gap, and *matches* if not.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from generator.games.signal.model import Puzzle


class Error(NamedTuple):
    """An error whose size is known: one digit among these positions must move by `step`."""

    step: int
    among: tuple[int, ...]


class Finding(NamedTuple):
    checks: Iterable[int]  # those that the argument cites
    facts: Mapping[str, Any]
    clean: Iterable[int] = ()
    repairs: Iterable[tuple[int, int]] = ()  # position and step
    errors: tuple[Error, ...] = ()  # if any, all that are left


class CheckState(NamedTuple):
    """A check as it now looks."""

    at: int
    label: str
    gap: int
    suspects: frozenset[int]


@dataclass(frozen=True)
class Notes:
    puzzle: Puzzle
    clean: frozenset[int] = frozenset()
    repairs: Mapping[int, int] = field(default_factory=dict)
    errors: tuple[Error, ...] = ()
    just_repaired: bool = False

    @property
    def left(self) -> int:
        return self.puzzle.setup.errors - len(self.repairs)

    @cached_property
    def suspects(self) -> frozenset[int]:
        return frozenset(range(1, self.puzzle.setup.length + 1)).difference(self.clean, self.repairs)

    @cached_property
    def checks(self) -> list[CheckState]:
        seen = []
        for at, (label, check) in enumerate(zip(self.puzzle.setup.labels, self.puzzle.checks, strict=True)):
            mended = sum(step for position, step in self.repairs.items() if position in check.positions)
            gap = check.gap(self.puzzle.received) - mended
            seen.append(CheckState(at, label, gap, self.suspects.intersection(check.positions)))
        return seen

    @cached_property
    def failing(self) -> list[CheckState]:
        return [check for check in self.checks if check.gap]

    @cached_property
    def matching(self) -> list[CheckState]:
        return [check for check in self.checks if not check.gap]

    def can_move(self, position: int, step: int) -> bool:
        return (
            bool(step) and 0 <= int(self.puzzle.received[position - 1]) + step <= self.puzzle.setup.max_digit
        )

    def after(self, finding: Finding) -> "Notes":
        repairs = dict(finding.repairs)
        # Known sizes are kept only until the next repair, which changes the gaps that they were read from.
        errors = finding.errors or (() if repairs else self.errors)
        return Notes(
            self.puzzle, self.clean.union(finding.clean), {**self.repairs, **repairs}, errors, bool(repairs)
        )


class Hunt(NamedTuple):
    """The search for one error: the checks that it is in and not in, and the positions that leaves."""

    inside: list[CheckState]
    outside: list[CheckState]
    places: list[int]


def hunt(
    among: Iterable[int], inside: list[CheckState], outside: list[CheckState], keep: CheckState | None = None
) -> Hunt:
    """Narrow `among` down, citing no check that makes no difference, unless it is `keep`."""
    start = frozenset(among)

    def places(cited: list[CheckState]) -> frozenset[int]:
        found = start
        for check in cited:
            found = found & check.suspects if check in inside else found - check.suspects
        return found

    cited = inside + outside
    goal = places(cited)
    for check in reversed(cited):
        fewer = [other for other in cited if other is not check]
        if check is not keep and places(fewer) == goal:
            cited = fewer
    return Hunt(
        [check for check in inside if check in cited],
        [check for check in outside if check in cited],
        sorted(goal),
    )
