"""Damages random rows and searches for checks that make the repair a puzzle of the wanted kind."""

from collections import deque
from collections.abc import Iterator

from generator.games.dice import Dice
from generator.games.game import Wish
from generator.games.reasoning import GRADES, Reasoning
from generator.games.signal.grading import guesswork
from generator.games.signal.model import Puzzle, Setup
from generator.games.signal.reasoner import TECHNIQUE_GRADES, reason
from generator.games.signal.solver import Check

CODE_PREFIX = "SS"
_CLIMB = 40  # changes of one check, before starting again from a new row
_FUSSY = 80  # tries without a card, before one more blemish is put up with


def candidates(setup: Setup, wish: Wish, dice: Dice) -> Iterator[Puzzle | None]:
    """Random cards are mostly lucky, so each is changed a check at a time while it gets no further off."""
    if _impossible(setup, wish):
        return
    recent: deque[tuple[str, ...]] = deque(maxlen=7)
    tries = 0
    while True:
        original = wish.answer or "".join(dice.pick(setup.digits) for _ in range(setup.length))
        received = _damage(setup, original, wish, dice)
        sets = [_positions(setup, dice) for _ in range(setup.checks)]
        nearest = None
        for _ in range(_CLIMB):
            tries += 1
            trial = sets.copy()
            trial[dice.below(len(trial))] = _positions(setup, dice)
            checks = tuple(Check(each, Check(each, 0).total(original)) for each in trial)
            puzzle = Puzzle(setup, received, checks)
            distance = _distance(puzzle, original, wish.grade)
            if not any(distance):
                reasoning = reason(puzzle)
                path = tuple(step.technique for step in reasoning.steps[: (reasoning.key or 0) + 1])
                blemishes = min(recent.count(path), 3) + _dull(reasoning)
                if _meets(reasoning, wish) and blemishes <= tries // _FUSSY:
                    recent.append(path)
                    tries = 0
                    yield puzzle
                    break
            if nearest is None or distance <= nearest:
                sets, nearest = trial, distance
            yield None


def _impossible(setup: Setup, wish: Wish) -> bool:
    if setup.errors == 1:  # the biggest nudge closes every gap, and nothing can hide
        return wish.grade not in (None, "easy")
    hard = wish.technique and TECHNIQUE_GRADES[wish.technique] in GRADES[2:]
    return wish.grade == "easy" and bool(hard or wish.technique == "must_hide")


def _damage(setup: Setup, original: str, wish: Wish, dice: Dice) -> str:
    """Errors of one size make the best traps, and are too rare to leave to chance."""
    received = list(original)
    alike = wish.grade != "easy" and dice.below(2) == 0
    size = 0
    for at in dice.shuffled(range(setup.length))[: setup.errors]:
        sizes = {
            digit: abs(int(digit) - int(original[at])) for digit in setup.digits.replace(original[at], "")
        }
        received[at] = dice.pick([digit for digit in sizes if alike and sizes[digit] == size] or [*sizes])
        size = sizes[received[at]]
    return "".join(received)


def _positions(setup: Setup, dice: Dice) -> tuple[int, ...]:
    """About half the row, and more where a few checks have to cover it."""
    usual = max(min(setup.length // 2, 5), -(-setup.length // setup.checks) + 1)
    size = max(2, usual + dice.pick((-1, 0, 0, 1)))
    return tuple(sorted(dice.shuffled(range(1, setup.length + 1))[:size]))


def _distance(puzzle: Puzzle, original: str, grade: str | None) -> tuple[float, ...]:
    """How far a card is from the goal, worst fault first. All zeros is a card worth reasoning through."""
    setup, checks = puzzle.setup, puzzle.checks
    bare = setup.length - len({position for check in checks for position in check.positions})
    if flaws := bare + len(checks) - len(set(checks)):
        return flaws, 0, 0
    if spare := puzzle.solve().number - 1:
        return 0, spare, 0
    repairs = {at: int(original[at - 1]) - int(puzzle.received[at - 1]) for at in puzzle.damaged(original)}
    return 0, 0, guesswork(puzzle, repairs).short_of(grade) if grade else 0


def _meets(reasoning: Reasoning, wish: Wish) -> bool:
    techniques = (None, *(step.technique for step in reasoning.steps))
    return reasoning.complete and wish.grade in (None, reasoning.grade) and wish.technique in techniques


def _dull(reasoning: Reasoning) -> int:
    """One blemish for clearing digits again and again, and one for a medium card that a nudge cracks."""
    clearing = sum(not (step.claim["digits"] or step.claim["errors"]) for step in reasoning.steps)
    return sum((clearing > 1, reasoning.grade == "medium" and reasoning.luck["biggest_nudge"] == 1))
