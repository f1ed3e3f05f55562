"""Models of hasty play. Each lists its equally good first guesses, of which a table draws one by lot."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

from generator.games.signal.notes import CheckState, Notes

T = TypeVar("T")


class Guess(NamedTuple):
    positions: tuple[int, ...]  # said to be damaged
    step: int | None = None  # for one position, how far its digit is said to move

    def right(self, repairs: Mapping[int, int]) -> bool:
        return all(at in repairs and self.step in (None, repairs[at]) for at in self.positions)


def trust_matches(notes: Notes) -> list[Guess]:
    """Clear the matching checks, then pick positions that touch every failing one."""
    return [Guess(each) for each in notes.covers(notes.unmatched)]


def biggest_nudge(notes: Notes) -> list[Guess]:
    """Make the change that leaves the smallest total of gaps."""
    return _best_changes(notes, lambda old, new: abs(old) - abs(new))


def most_matches(notes: Notes) -> list[Guess]:
    """Make the change that leaves the fewest checks failing."""
    return _best_changes(notes, lambda old, new: (new == 0) - (old == 0))


def most_mended(notes: Notes) -> list[Guess]:
    """Make the change that puts most failing checks right, whatever it does to the matching ones."""
    return _best_changes(notes, lambda old, new: new == 0)


def most_failing(notes: Notes) -> list[Guess]:
    """Blame the position in most failing checks: the one common to all, if there is one."""
    return _blame(notes.suspects, lambda at: _count(notes.failing, at))


def failing_less_matching(notes: Notes) -> list[Guess]:
    return _blame(notes.suspects, lambda at: _count(notes.failing, at) - _count(notes.matching, at))


def trust_then_blame(notes: Notes) -> list[Guess]:
    return _blame(notes.unmatched, lambda at: _count(notes.failing, at))


def widest_gap(notes: Notes) -> list[Guess]:
    return _closing(notes, _top(notes.failing, lambda check: abs(check.gap)))


def smallest_check(notes: Notes) -> list[Guess]:
    return _closing(notes, _top(notes.failing, lambda check: -len(check.suspects)))


SHORTCUTS = (
    trust_matches,
    biggest_nudge,
    most_matches,
    most_mended,
    most_failing,
    failing_less_matching,
    trust_then_blame,
    widest_gap,
    smallest_check,
)


def _top(items: Iterable[T], score: Callable[[T], int]) -> list[T]:
    scored = [(score(item), item) for item in items]
    best = max((points for points, _ in scored), default=0)
    return [item for points, item in scored if points == best]


def _count(checks: list[CheckState], position: int) -> int:
    return sum(position in check.suspects for check in checks)


def _blame(positions: Iterable[int], score: Callable[[int], int]) -> list[Guess]:
    return [Guess((at,)) for at in _top(sorted(positions), score)]


def _best_changes(notes: Notes, gain: Callable[[int, int], int]) -> list[Guess]:
    """`gain` scores one check by its gap before and after the change."""
    gaps = {at: [check.gap for check in notes.checks if at in check.suspects] for at in notes.suspects}
    changes = ((at, step) for at in sorted(gaps) for step in notes.puzzle.steps(at))
    best = _top(changes, lambda change: sum([gain(gap, gap - change[1]) for gap in gaps[change[0]]]))
    return [Guess((at,), step) for at, step in best]


def _closing(notes: Notes, checks: list[CheckState]) -> list[Guess]:
    """Each change of one digit that puts one of these checks right; or else any position in them."""
    changes = {(at, check.gap) for check in checks for at in check.suspects if notes.can_move(at, check.gap)}
    anywhere = {at for check in checks for at in check.suspects}
    return [Guess((at,), step) for at, step in sorted(changes)] or [Guess((at,)) for at in sorted(anywhere)]
