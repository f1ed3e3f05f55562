"""What a signal player has noted down so far.

A *suspect* is a position that is neither cleared nor repaired. Gaps are counted after the known
repairs. A check *fails* if it has a gap, and *matches* if not.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, compress, product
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
    errors: tuple[Error, ...] = ()  # if any, all that are left; no position is among two


class CheckState(NamedTuple):
    """A check as it now looks."""

    at: int
    label: str
    gap: int
    suspects: frozenset[int]
    mended: int  # how much of its first gap the repairs have closed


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
            seen.append(CheckState(at, label, gap, self.suspects.intersection(check.positions), mended))
        return seen

    @cached_property
    def failing(self) -> list[CheckState]:
        return [check for check in self.checks if check.gap]

    @cached_property
    def matching(self) -> list[CheckState]:
        return [check for check in self.checks if not check.gap]

    @cached_property
    def unmatched(self) -> frozenset[int]:
        """The suspects in no matching check."""
        return self.suspects.difference(*(check.suspects for check in self.matching))

    @property
    def cancelling(self) -> bool:
        return len(self.errors) == 2 and self.errors[0].step == -self.errors[1].step

    def covers(self, among: Iterable[int]) -> list[tuple[int, ...]]:
        """Each choice of a position for every error left that touches all the failing checks."""
        choices = combinations(sorted(among), self.left)
        return [
            each for each in choices if not any(check.suspects.isdisjoint(each) for check in self.failing)
        ]

    def can_move(self, position: int, step: int) -> bool:
        return (
            bool(step) and 0 <= int(self.puzzle.received[position - 1]) + step <= self.puzzle.setup.max_digit
        )

    def sized(
        self, cited: Iterable[CheckState], facts: Mapping[str, Any], *sizes: tuple[int, frozenset[int]]
    ) -> Finding:
        """Every error's size and the positions that it is among, which clears the rest."""
        errors = tuple(Error(step, tuple(sorted(among))) for step, among in sizes)
        clean = self.suspects.difference(*(among for _, among in sizes))
        return Finding([check.at for check in cited], facts, clean, errors=errors)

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

    @property
    def checks(self) -> list[CheckState]:
        return self.inside + self.outside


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


class Search(NamedTuple):
    """The hunt for an error of known size, and those of its places whose digits have room for it."""

    step: int
    hunt: Hunt
    able: list[int]
    facts: Mapping[str, Any]
    among: Iterable[int] = ()  # positions that can hold no other error

    def ending_at(self, position: int) -> Finding:
        unable = [place for place in self.hunt.places if place not in self.able]
        facts = {**self.facts, "step": self.step, "hunt": self.hunt, "able": self.able, "unable": unable}
        cited = [check.at for check in self.hunt.checks]
        return Finding(cited, facts, set(self.among) - {position}, [(position, self.step)])


def searches(notes: Notes) -> Iterator[Search]:
    """With the sizes known, a gap that needs an error holds it, and a gap that cannot use it does not."""
    sizes = [error.step for error in notes.errors]
    ways = [(sum(compress(sizes, held)), held) for held in product((0, 1), repeat=len(sizes))]
    for index, (step, places) in enumerate(notes.errors):
        with_it, without_it = (sorted({gap for gap, held in ways if held[index] == it}) for it in (1, 0))
        inside = [check for check in notes.checks if check.gap not in without_it]
        outside = [check for check in notes.checks if check.gap not in with_it]
        among = sorted(notes.suspects.intersection(places))
        found = hunt(among, inside, outside)
        facts = {"among": among, "with_it": with_it, "without_it": without_it, "sizes": sizes}
        yield Search(step, found, [at for at in found.places if notes.can_move(at, step)], facts, among)
