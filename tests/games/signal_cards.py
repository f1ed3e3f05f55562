"""Seeded signal cards for the tests of reasoning and grades."""

from functools import cache
from itertools import islice

from generator.games.dice import Dice
from generator.games.game import Wish
from generator.games.signal import maker
from generator.games.signal.model import Setup
from tests import oracles
from tests.games.reasoning import random_cards

CLASSIC = Setup()


@cache
def unique(setup=CLASSIC, drawn=3000):
    return [puzzle for puzzle in random_cards(setup, drawn) if puzzle.solve().number == 1]


@cache
def made(count, setup=CLASSIC, **wish):
    tries = islice(maker.candidates(setup, Wish(**wish), Dice("1")), 4000 * count)
    cards = list(islice(filter(None, tries), count))
    assert len(cards) == count
    return cards


def classic():
    """Few random cards are hard, so some are made."""
    return unique() + made(40, grade="hard") + made(40, grade="expert")


@cache
def changes(puzzle):
    """How far each damaged digit moves, by brute force."""
    [answer] = oracles.solutions(puzzle)
    return {at: int(answer[at - 1]) - int(puzzle.received[at - 1]) for at in oracles.damaged(puzzle, answer)}


def hides_damage(puzzle):
    matching = (check for check in puzzle.checks if oracles.meets(puzzle.received, check))
    return any(at in changes(puzzle) for check in matching for at in check.positions)
