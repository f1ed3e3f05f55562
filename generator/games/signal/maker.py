"""Damages random rows and searches for checks that make the repair a puzzle of the wanted grade."""

from collections.abc import Iterator

from generator.games.dice import Dice
from generator.games.game import Wish
from generator.games.reasoning import GRADES
from generator.games.signal.model import Puzzle, Setup
from generator.games.signal.reasoner import reason
from generator.games.signal.solver import Check

CODE_PREFIX = "SS"
_CLIMB = 40  # changes of one check, before starting again from a new row


def candidates(setup: Setup, wish: Wish, dice: Dice) -> Iterator[Puzzle | None]:
    """Random cards are mostly easy, so each is changed a check at a time while it gets no further off."""
    grade = wish.grade
    while True:
        # Errors that cancel are the game's best trap, and too rare to leave to chance.
        cancelling = setup.errors > 1 and dice.below(2 if grade in GRADES[2:] else 5) == 0
        original, received, hidden = _rows(setup, dice, cancelling)
        sets = [_positions(setup, dice) for _ in range(setup.checks)]
        nearest = None
        for _ in range(_CLIMB):
            trial = sets.copy()
            trial[dice.below(len(trial))] = _positions(setup, dice)
            puzzle = Puzzle(
                setup, received, tuple(Check(each, Check(each, 0).total(original)) for each in trial)
            )
            distance = _distance(puzzle, grade, hidden)
            if not any(distance):
                yield puzzle
                break
            if nearest is None or distance <= nearest:
                sets, nearest = trial, distance
            yield None


def _rows(setup: Setup, dice: Dice, cancelling: bool) -> tuple[str, str, set[int]]:
    """An original row, the row received, and the two positions that cancel, if any are to."""
    original = [dice.pick(setup.digits) for _ in range(setup.length)]
    received = original.copy()
    damaged = dice.shuffled(range(setup.length))[: setup.errors]
    for at in damaged:
        received[at] = dice.pick(setup.digits.replace(original[at], ""))
    if cancelling:
        one, other = damaged[:2]
        size = int(received[one]) - int(original[one])
        digit = dice.pick(
            [digit for digit in range(setup.max_digit + 1) if 0 <= digit - size <= setup.max_digit]
        )
        original[other], received[other] = str(digit), str(digit - size)
    return "".join(original), "".join(received), {at + 1 for at in damaged[:2] if cancelling}


def _positions(setup: Setup, dice: Dice) -> tuple[int, ...]:
    """About half the row, and more where a few checks have to cover it."""
    usual = max(min(setup.length // 2, 5), -(-setup.length // setup.checks) + 1)
    size = max(2, usual + dice.pick((-1, 0, 0, 1)))
    return tuple(sorted(dice.shuffled(range(1, setup.length + 1))[:size]))


def _distance(puzzle: Puzzle, grade: str | None, hidden: set[int]) -> tuple[int, ...]:
    """How far a card is from the goal, worst fault first. All zeros is a card to keep."""
    setup, checks = puzzle.setup, puzzle.checks
    bare = setup.length - len({position for check in checks for position in check.positions})
    shows = bool(hidden) and all(
        check.gap(puzzle.received) or not hidden <= {*check.positions} for check in checks
    )
    if flaws := bare + len(checks) - len(set(checks)) + shows:
        return flaws, 0, 0, 0
    if spare := puzzle.solve().number - 1:
        return 0, spare, 0, 0
    reasoning = reason(puzzle)
    return (
        0,
        0,
        not reasoning.complete,
        abs(GRADES.index(reasoning.grade) - GRADES.index(grade or reasoning.grade)),
    )
