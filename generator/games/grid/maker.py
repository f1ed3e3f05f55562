"""New grid puzzles: a random full grid, dug until it needs the techniques that are wished for."""

from collections.abc import Iterator, Sequence
from itertools import islice, repeat

from generator.games.dice import Dice
from generator.games.game import Wish
from generator.games.grid.clues import CLUES
from generator.games.grid.digging import Dig, Ladder
from generator.games.grid.model import Puzzle
from generator.games.grid.notes import Notes
from generator.games.grid.prover import Values, prover_of
from generator.games.grid.reasoner import Reasoner, techniques_of
from generator.games.grid.shape import Clue, Setup, values_in
from generator.games.reasoning import GRADES

PATIENCE = 1000  # failed tries. A long one counts as several, so that any setup is given up in seconds.
_WORK_OF_A_TRY = 6000
_TRIES_A_GRID = 3
_SYMMETRIC = 60  # failures in a row, after which symmetry has cost too much
_OPENING = 3  # moves of a practice card that each write a symbol in


class Maker:
    def __init__(self, name: str) -> None:
        words = name.upper().replace("_", "-").split("-")
        self.CODE_PREFIX = "".join(word[:1] for word in words[:3]) if words[1:] else words[0][:2]

    def candidates(self, setup: Setup, wish: Wish, dice: Dice) -> Iterator[Puzzle | None]:
        ladders, failed, reached = _ladders(setup, wish), 0, False
        while ladders:
            if failed % _TRIES_A_GRID == 0:
                values = setup.values(wish.answer) if wish.answer else full_grid(setup, dice)
            dig = Dig(setup, values, dice.pick(ladders), dice)
            clues = dig.clues(failed < _SYMMETRIC, _gifts(dig, wish))
            if clues and (not wish.practice or _opening(_puzzle(setup, clues)) >= _OPENING - failed // 6):
                failed, reached = 0, True
                yield _puzzle(setup, clues)
            else:
                failed += 1
                # A technique is rarer than its grade; and what has been reached once is worth waiting for.
                weight = min((2 + dig.work // _WORK_OF_A_TRY) // (2 if wish.technique else 1), PATIENCE // 20)
                yield from repeat(None, 1 + weight // 8 if reached else weight)


def _gifts(dig: Dig, wish: Wish) -> int:
    """Givens to start a newcomer off. Cages have lone cells for that."""
    spare = CLUES["given"].spare(dig.setup)
    if wish.practice:
        return spare + dig.setup.length // 8
    return spare if dig.gentle and "sums" not in dig.setup.clues else 0


def _opening(puzzle: Puzzle) -> int:
    """How many of its first moves write a symbol in; but few, if none of them uses the game's own clues."""
    steps = Reasoner(puzzle.setup).reason(puzzle).steps
    moves = [(step, find) for step in steps for find in step.facts["finds"]]
    writing = [*(bool(find["placed"]) for _, find in moves), False].index(False)
    shown = puzzle.setup.clues == ("given",) or any(step.clues for step, _ in moves[:_OPENING])
    return writing if shown else min(writing, 1)


def _ladders(setup: Setup, wish: Wish) -> list[Ladder]:
    """Empty, if no card can be as wished."""
    every, ladders = techniques_of(setup), []
    for grade in [wish.grade] if wish.grade else GRADES:
        techniques = techniques_of(setup, grade)
        names = [each.name for each in techniques]
        if techniques[-1].grade != grade or wish.technique not in (None, *names):
            continue
        if wish.technique and grade != GRADES[0] and every[at := names.index(wish.technique)].grade == grade:
            return [Ladder(every[: at + 1], every[:at])]
        ladders.append(
            Ladder(techniques, [each for each in techniques if wish.grade and each.grade != grade])
        )
    return ladders


def _puzzle(setup: Setup, clues: Sequence[Clue]) -> Puzzle:
    return Puzzle(
        setup, tuple(sorted(clues, key=lambda clue: (setup.clues.index(clue.kind), sorted(clue.cells))))
    )


def full_grid(setup: Setup, dice: Dice) -> Values:
    """Where symbols need only differ, filling the tightest cell next seldom fails, and is quick."""
    for _ in range(20 if all(rule == "different" for rule, _ in setup.rules) else 0):
        marks = (notes := Notes(setup, ())).marks
        while notes.open and marks[cell := min(notes.open, key=lambda cell: marks[cell].bit_count())]:
            notes.keep(cell, 1 << dice.pick(values_in(marks[cell])))
        if not notes.open:
            return [mask.bit_length() - 1 for mask in marks]
    orders = [dice.shuffled(range(len(setup.symbols))) for _ in range(setup.length)]
    return prover_of(setup).first([], orders)


def practice_puzzle(setup: Setup, dice: Dice) -> Puzzle:
    """The gentlest that is found. Failing all, it has every clue, and the techniques may not finish it."""
    for grade in GRADES[:2]:
        tries = Maker("").candidates(setup, Wish(grade, practice=True), dice)
        if puzzle := next(filter(None, islice(tries, PATIENCE // 2)), None):
            return puzzle
    values = full_grid(setup, dice)
    return _puzzle(setup, [clue for kind in setup.clues for clue in CLUES[kind].true_of(setup, values)])
