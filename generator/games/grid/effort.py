"""How long a grid takes a person, who is slowed above all by having few moves to find."""

from generator.games.dice import Dice
from generator.games.grid.model import Puzzle
from generator.games.grid.notes import Notes, only_symbol
from generator.games.grid.reasoner import easy_moves, techniques_of

_PLAYS = 12
_SEARCH = {"easy": 0.1, "medium": 1, "hard": 2, "expert": 3, "trial": 5}  # for a step that fills no cell


def effort(puzzle: Puzzle) -> float:
    return round(sum(_play(puzzle, Dice(str(play))) for play in range(_PLAYS)) / _PLAYS, 2)


def _play(puzzle: Puzzle, dice: Dice) -> float:
    """Each easy move is taken at random, and costs 1 / (how many can be spotted + 0.5).

    People scan groups and clues. That a cell has one symbol left does not show until they look at it.
    """
    notes, total, techniques = Notes(puzzle.setup, puzzle.clues), 0.0, techniques_of(puzzle.setup)
    answer = puzzle.setup.values(puzzle.solve().rows[0])
    while notes.open:
        if moves := easy_moves(notes):
            spotted = {cell for cell, technique in moves if technique.find is not only_symbol}
            cell, cost = dice.pick(sorted({cell for cell, _ in moves})), 1 / (len(spotted) + 0.5)
        elif step := next(((each.grade, found) for each in techniques for found in each.find(notes)), None):
            total += _SEARCH[step[0]]
            for keep in step[1].keeps:
                notes.keep(*keep)
            continue
        else:
            cell, cost = min(notes.open, key=lambda cell: notes.marks[cell].bit_count()), _SEARCH["trial"]
        notes.keep(cell, 1 << answer[cell])
        total += cost
    return total
