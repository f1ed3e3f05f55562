"""The deductions that a signal player makes.

Each takes the notes and what to look at (checks, or a position), and returns a finding or None.
"""

from collections.abc import Callable
from itertools import combinations, compress, product
from typing import Any, NamedTuple

from generator.games.reasoning import MOST_CASES
from generator.games.signal.notes import CheckState, Error, Finding, Hunt, Notes, hunt


def only_suspect(notes: Notes, check: CheckState) -> Finding | None:
    if check.gap and len(check.suspects) == 1 and notes.can_move(min(check.suspects), check.gap):
        return Finding([check.at], {"check": check}, repairs=[(min(check.suspects), check.gap)])
    return None


def last_error(notes: Notes) -> Finding | None:
    """One error cannot cancel, so it is in every failing check and in no other."""
    if notes.left != 1 or not notes.failing:
        return None
    found = hunt(notes.suspects, notes.failing, notes.matching, keep=notes.failing[0])
    return _pinned(notes, notes.failing[0].gap, found, {})


def trace(notes: Notes) -> Finding | None:
    """With the sizes known, a gap that needs an error holds it, and a gap that cannot use it does not."""
    sizes = [error.step for error in notes.errors]
    ways = [(sum(compress(sizes, held)), held) for held in product((0, 1), repeat=len(sizes))]
    for index, error in enumerate(notes.errors):
        holds = {check: {held[index] for gap, held in ways if gap == check.gap} for check in notes.checks}
        inside, outside = ([check for check in holds if holds[check] == {verdict}] for verdict in (1, 0))
        among = sorted(notes.suspects.intersection(error.among))
        facts = {"among": among if len(among) < len(notes.suspects) else []}
        facts["with_it"], facts["without_it"] = (
            sorted({gap for gap, held in ways if held[index] == it}) for it in (1, 0)
        )
        if finding := _pinned(notes, error.step, hunt(among, inside, outside), facts):
            return finding
    return None


def _pinned(notes: Notes, step: int, found: Hunt, facts: dict[str, Any]) -> Finding | None:
    able = [position for position in found.places if notes.can_move(position, step)]
    if len(able) != 1:
        return None
    facts |= {
        "hunt": found,
        "step": step,
        "unable": [position for position in found.places if position not in able],
    }
    return Finding([check.at for check in found.inside + found.outside], facts, repairs=[(able[0], step)])


def separate_checks(notes: Notes, *checks: CheckState) -> Finding | None:
    """As many failing checks as errors, with no suspect in common, hold one error each."""
    if len(checks) != notes.left or notes.errors or not all(check.gap for check in checks):
        return None
    if any(one.suspects & other.suspects for one, other in combinations(checks, 2)):
        return None
    errors = tuple(Error(check.gap, tuple(sorted(check.suspects))) for check in checks)
    clean = notes.suspects.difference(*(check.suspects for check in checks))
    return Finding([check.at for check in checks], {"checks": checks}, clean, errors=errors)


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
    facts = {"checks": checks, "choices": list(zip(places, choices, strict=True))}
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


def unequal_gaps(notes: Notes, one: CheckState, other: CheckState) -> Finding | None:
    """One error gives every check that it is in the same gap, so two different gaps take both."""
    clean = notes.suspects - one.suspects - other.suspects
    if notes.left != 2 or not (one.gap and other.gap and clean) or one.gap == other.gap:
        return None
    return Finding([one.at, other.at], {"checks": (one, other)}, clean)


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
        alone = [check for check in checks if check is not both]
        if alone[0].gap + alone[1].gap == both.gap:
            errors = tuple(Error(check.gap, tuple(sorted(check.suspects & both.suspects))) for check in alone)
            return Finding([check.at for check in checks], {"alone": alone, "both": both}, errors=errors)
    return None


def no_partner(notes: Notes) -> Finding | None:
    """An error in a matching check is cancelled by the other, so the two are in the same matching checks."""
    if notes.left != 2:
        return None
    quiet = [check for check in notes.matching if check.suspects]
    homes = {at: [check.at for check in quiet if at in check.suspects] for at in notes.suspects}
    clean = [at for at, home in homes.items() if home and list(homes.values()).count(home) == 1]
    return Finding([check.at for check in quiet], {"quiet": quiet}, clean) if clean else None


def set_aside(notes: Notes, position: int) -> Finding | None:
    """If this position is damaged, the checks without it show the other error alone."""
    if notes.left != 2 or position not in notes.suspects:
        return None
    failing, matching = (
        [c for c in checks if position not in c.suspects] for checks in (notes.failing, notes.matching)
    )
    found = hunt(notes.suspects - {position}, failing, matching)
    if found.places:
        return None
    return Finding([check.at for check in found.inside + found.outside], {"hunt": found}, [position])


def cases(notes: Notes, position: int) -> Finding | None:
    """Try each other digit in a position, and find that no last error could finish the repair."""
    steps = notes.puzzle.steps(position)
    if notes.left != 2 or position not in notes.suspects or len(steps) > MOST_CASES:
        return None
    branches, cited = [], set[int]()
    for step in steps:
        supposed = notes.after(Finding((), {}, repairs=[(position, step)]))
        failing = supposed.failing
        branch: dict[str, Any] = {"digit": int(notes.puzzle.received[position - 1]) + step, "unequal": ()}
        if odd := next((check for check in failing if check.gap != failing[0].gap), None):
            branch["unequal"] = checks = [failing[0], odd]
        else:
            found = hunt(supposed.suspects, failing, supposed.matching, keep=next(iter(failing), None))
            if any(not failing or notes.can_move(place, failing[0].gap) for place in found.places):
                return None
            branch["hunt"], checks = found, found.inside + found.outside
        branches.append(branch)
        cited.update(check.at for check in checks)
    return Finding(cited, {"branches": branches}, [position])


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
    Technique("medium", no_cancelling, (2,)),
    Technique("medium", three_gaps, (3,)),
    Technique("medium", unequal_gaps, (2,)),
    Technique("medium", one_apart, (2,)),
    Technique("medium", only_way, (0, 1)),
    Technique("hard", no_partner, (0,)),
    Technique("hard", set_aside),
    Technique("expert", cases),
]
