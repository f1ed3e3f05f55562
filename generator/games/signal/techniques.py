"""The deductions that a signal player makes.

Each takes the notes and what to look at (checks, or a position), and returns a finding or None.
"""

from collections.abc import Callable
from itertools import combinations, product
from typing import NamedTuple

from generator.games.signal.notes import CheckState, Finding, Notes, Search, hunt, searches
from generator.games.signal.suppositions import (
    cases,
    false_lead,
    hidden_partner,
    set_aside,
    try_places,
    try_sizes,
)


def only_suspect(notes: Notes, check: CheckState) -> Finding | None:
    if check.gap and len(check.suspects) == 1 and notes.can_move(min(check.suspects), check.gap):
        return Finding([check.at], {"check": check}, repairs=[(min(check.suspects), check.gap)])
    return None


def last_error(notes: Notes) -> Finding | None:
    """One error cannot cancel, so it is in every failing check and in no other."""
    if notes.left != 1 or not notes.failing:
        return None
    step = notes.failing[0].gap
    found = hunt(notes.suspects, notes.failing, notes.matching, keep=notes.failing[0])
    able = [at for at in found.places if notes.can_move(at, step)]
    return Search(step, found, able, {}).ending_at(able[0]) if len(able) == 1 else None


def trace(notes: Notes) -> Finding | None:
    """An error of known size has one place left."""
    return next((each.ending_at(each.able[0]) for each in searches(notes) if len(each.able) == 1), None)


def separate_checks(notes: Notes, *checks: CheckState) -> Finding | None:
    """As many failing checks as errors, with no suspect in common, hold one error each."""
    if len(checks) != notes.left or notes.errors or not all(check.gap for check in checks):
        return None
    if any(one.suspects & other.suspects for one, other in combinations(checks, 2)):
        return None
    return notes.sized(checks, {"checks": checks}, *((check.gap, check.suspects) for check in checks))


def wide_gap(notes: Notes, check: CheckState) -> Finding | None:
    """A gap too wide for fewer digits to close takes every error that is left."""
    if notes.left < 2 or not check.gap or check.suspects == notes.suspects:
        return None
    way = 1 if check.gap > 0 else -1
    room = sorted(
        (max(0, *(way * step for step in notes.puzzle.steps(at))) for at in check.suspects), reverse=True
    )
    if (most := sum(room[: notes.left - 1])) >= abs(check.gap):
        return None
    return Finding([check.at], {"check": check, "most": most}, notes.suspects - check.suspects)


def nothing_to_cancel(notes: Notes, check: CheckState) -> Finding | None:
    """A matching check is clean if no error in it could be hidden by another."""
    if check.gap or not check.suspects:
        return None
    ways = {step > 0 for position in check.suspects for step in notes.puzzle.steps(position)}
    why = "one_suspect" if len(check.suspects) == 1 else "one_error" if notes.left == 1 else "one_way"
    if why == "one_way" and len(ways) > 1:
        return None
    return Finding([check.at], {"check": check, "why": why, "up": True in ways}, check.suspects)


def only_way(notes: Notes, *checks: CheckState) -> Finding | None:
    """All suspects are damaged, and their digits allow one set of changes alone."""
    if len(notes.suspects) != notes.left or any(check.suspects != notes.suspects for check in checks):
        return None
    places = sorted(notes.suspects)
    choices = [notes.puzzle.steps(position) for position in places]
    ways = [steps for steps in product(*choices) if all(sum(steps) == check.gap for check in checks)]
    if len(ways) != 1:
        return None
    facts = {"checks": checks, "choices": list(zip(places, choices, strict=True)), "moves": ways[0]}
    return Finding([check.at for check in checks], facts, repairs=list(zip(places, ways[0], strict=True)))


def no_cancelling(notes: Notes, one: CheckState, other: CheckState) -> Finding | None:
    """Two errors that cancel make gaps of one size only."""
    quiet = [check for check in notes.matching if check.suspects]
    if notes.left != 2 or not (one.gap and other.gap and quiet) or abs(one.gap) == abs(other.gap):
        return None
    clean = {position for check in quiet for position in check.suspects}
    return Finding(
        [check.at for check in (one, other, *quiet)], {"checks": (one, other), "quiet": quiet}, clean
    )


def one_apart(notes: Notes, one: CheckState, other: CheckState) -> Finding | None:
    """If a check has just one suspect more than another, that one makes the difference in their gaps."""
    small, large = sorted((one, other), key=lambda check: len(check.suspects))
    if not small.suspects or len(extra := large.suspects ^ small.suspects) != 1:
        return None
    position, step = min(extra), large.gap - small.gap
    finding = Finding([one.at, other.at], {"small": small, "large": large, "position": position})
    if not step:
        return finding._replace(clean=extra)
    return finding._replace(repairs=[(position, step)]) if notes.can_move(position, step) else None


def three_gaps(notes: Notes, *checks: CheckState) -> Finding | None:
    """Two errors make three gaps at most: each alone, and both together."""
    if notes.left != 2 or notes.errors or len({check.gap for check in checks} - {0}) != 3:
        return None
    for both in checks:
        one, other = alone = [check for check in checks if check is not both]
        if one.gap + other.gap == both.gap:
            shared = both.suspects - (one.suspects & other.suspects)
            sizes = ((check.gap, check.suspects & shared) for check in alone)
            return notes.sized(checks, {"alone": alone, "both": both}, *sizes)
    return None


def same_gaps(notes: Notes, first: CheckState, *others: CheckState) -> Finding | None:
    """If no suspect is in all of some checks with one gap, each error makes that gap alone."""
    if notes.left != 2 or notes.errors or not first.gap or any(check.gap != first.gap for check in others):
        return None
    if first.suspects.intersection(*(check.suspects for check in others)):
        return None
    rest = frozenset(at for check in others for at in check.suspects) - first.suspects
    facts = {"checks": (first, *others), "alike": [each for each in notes.failing if each.gap == first.gap]}
    return notes.sized(facts["checks"], facts, (first.gap, first.suspects), (first.gap, rest))


def must_hide(notes: Notes, check: CheckState) -> Finding | None:
    """The suspects outside the matching checks cannot explain the failing ones, so the errors cancel."""
    if notes.left != 2 or notes.errors or not check.gap or notes.covers(free := notes.unmatched):
        return None
    missed = [check] if len(free) < 2 or free.isdisjoint(check.suspects) else notes.failing
    quiet = [each for each in notes.matching if each.suspects]
    facts = {"check": check, "quiet": quiet, "free": sorted(free), "missed": missed}
    sizes = (check.gap, check.suspects - free), (-check.gap, notes.suspects - check.suspects - free)
    return notes.sized(missed + quiet, facts, *sizes)


class Technique(NamedTuple):
    grade: str
    find: Callable[..., Finding | None]
    checks: tuple[int, ...] = ()  # how many checks it may look at; none at all means that it takes a position


# Cheapest first.
TECHNIQUES = [
    Technique("easy", only_suspect, (1,)),
    Technique("easy", last_error, (0,)),
    Technique("easy", trace, (0,)),
    Technique("easy", separate_checks, (2, 3)),
    Technique("easy", wide_gap, (1,)),
    Technique("easy", nothing_to_cancel, (1,)),
    Technique("medium", three_gaps, (3,)),
    Technique("medium", must_hide, (1,)),
    Technique("medium", no_cancelling, (2,)),
    Technique("medium", one_apart, (2,)),
    Technique("medium", same_gaps, (3, 4)),
    Technique("medium", only_way, (0, 1)),
    Technique("hard", hidden_partner, (0,)),
    Technique("hard", try_places, (0,)),
    Technique("hard", try_sizes, (2,)),
    Technique("hard", false_lead),
    Technique("expert", set_aside),
    Technique("expert", cases),
]
