"""Deductions that suppose something of the last two errors, and find that the gaps cannot then be closed."""

from dataclasses import replace
from typing import NamedTuple

from generator.games.reasoning import MOST_CASES
from generator.games.signal.notes import CheckState, Finding, Hunt, Notes, hunt, searches


class DeadEnd(NamedTuple):
    """Why no last error will do: two checks have `unequal` gaps, or the `hunt` leaves no digit with room."""

    position: int
    digit: int  # supposed there
    unequal: tuple[CheckState, ...] = ()
    hunt: Hunt | None = None

    @property
    def checks(self) -> list[CheckState]:
        return self.hunt.checks if self.hunt else list(self.unequal)


def _dead_end(notes: Notes, position: int, step: int) -> DeadEnd | None:
    digit = int(notes.puzzle.received[position - 1]) + step
    supposed = notes.after(Finding((), {}, repairs=[(position, step)]))
    failing = supposed.failing
    if odd := next((check for check in failing if check.gap != failing[0].gap), None):
        return DeadEnd(position, digit, (failing[0], odd))
    found = hunt(supposed.suspects, failing, supposed.matching, keep=next(iter(failing), None))
    if any(not failing or notes.can_move(place, failing[0].gap) for place in found.places):
        return None
    return DeadEnd(position, digit, hunt=found)


def _cited(branches: list[DeadEnd]) -> set[int]:
    return {check.at for branch in branches for check in branch.checks}


def hidden_partner(notes: Notes) -> Finding | None:
    """The errors cancel, and only one place for the first has a partner to hide it in the matching checks."""
    return _try_places(notes) if notes.cancelling else None


def try_places(notes: Notes) -> Finding | None:
    """An error of known size has a few places, and all but one leave gaps that the other cannot close."""
    return None if notes.cancelling else _try_places(notes)


def _try_places(notes: Notes) -> Finding | None:
    findings = []
    for search in searches(notes) if notes.left == 2 else ():
        branches = [end for place in search.able if (end := _dead_end(notes, place, search.step))]
        alive = set(search.able).difference(end.position for end in branches)
        if len(alive) == 1 and 0 < len(branches) <= MOST_CASES:
            finding = search.ending_at(min(alive))
            cited = _cited(branches).union(finding.checks)
            findings.append(finding._replace(checks=cited, facts={**finding.facts, "branches": branches}))
    return min(findings, key=lambda each: len(each.facts["branches"]), default=None)


def try_sizes(notes: Notes, one: CheckState, other: CheckState) -> Finding | None:
    """Two gaps come from one error each, or either gap from both. Two of these three ways find no place."""
    if notes.left != 2 or notes.errors or not (one.gap and other.gap) or one.gap == other.gap:
        return None
    ways = [((one.gap, one.suspects - other.suspects), (other.gap, other.suspects - one.suspects))] + [
        ((alone.gap, alone.suspects & both.suspects), (both.gap - alone.gap, both.suspects - alone.suspects))
        for alone, both in ((one, other), (other, one))
    ]
    branches, open_ways, cited = [], [], [one, other]
    for way, both in zip(ways, (None, other, one), strict=True):
        supposed = replace(notes, errors=notes.sized((), {}, *way).errors)
        sizes = {"sizes": [step for step, _ in way], "both": both}
        if lost := next((search for search in searches(supposed) if not search.able), None):
            branches.append({**sizes, "lost": lost})
            cited += lost.hunt.checks
        else:
            open_ways.append((way, sizes))
    if len(open_ways) != 1:
        return None
    way, sizes = open_ways[0]
    return notes.sized(cited, {**sizes, "checks": (one, other), "branches": branches}, *way)


def false_lead(notes: Notes, position: int) -> Finding | None:
    """A position in every failing check looks guilty, but no partner could hide it in its matching checks."""
    quiet = [check for check in notes.matching if position in check.suspects]
    common = notes.failing and all(position in check.suspects for check in notes.failing)
    if notes.left != 2 or not (quiet and common):
        return None
    check = notes.failing[0]
    facts = {"check": check, "quiet": quiet[0], "end": None}
    if not notes.can_move(position, check.gap):
        return Finding([check.at, quiet[0].at], facts, [position])
    end = _dead_end(notes, position, check.gap)
    return end and Finding({check.at, quiet[0].at, *_cited([end])}, {**facts, "end": end}, [position])


def cases(notes: Notes, position: int) -> Finding | None:
    """Every other digit in a position is a dead end."""
    steps = notes.puzzle.steps(position)
    if notes.left != 2 or position not in notes.suspects or len(steps) > MOST_CASES:
        return None
    branches = [end for step in steps if (end := _dead_end(notes, position, step))]
    return (
        Finding(_cited(branches), {"branches": branches}, [position]) if len(branches) == len(steps) else None
    )


def set_aside(notes: Notes, position: int) -> Finding | None:
    """If this position is damaged, the checks without it show the other error alone."""
    if notes.left != 2 or position not in notes.suspects:
        return None
    failing, matching = (
        [c for c in checks if position not in c.suspects] for checks in (notes.failing, notes.matching)
    )
    found = hunt(notes.suspects - {position}, failing, matching)
    return (
        None if found.places else Finding([check.at for check in found.checks], {"hunt": found}, [position])
    )
