"""Lantern Square, the smallest game that the pipeline takes: fill a 4 × 4 grid so that no row or column
repeats a digit. It has only the parts that every game must have. docs/architecture.md walks through it.
"""

from generator.games.game import Game
from tests.tiny_game import reader
from tests.tiny_game.model import Setup


def _art():
    from tests.tiny_game.art import LanternArt

    return LanternArt()


GAME = Game("lantern-square", Setup(), reader, _art)
