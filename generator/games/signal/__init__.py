"""Signal Salvage, as the pipeline sees it."""

from typing import TYPE_CHECKING

from generator.games.protocol import Game
from generator.games.signal import diagnostics, maker, reader, reasoner
from generator.games.signal.model import Puzzle, Setup

if TYPE_CHECKING:
    from generator.games.art_protocol import Art


def _art() -> "Art[Setup, Puzzle]":
    from generator.games.signal import art

    return art


GAME = Game("signal-salvage", "SS", Setup(), reader, diagnostics, reasoner, maker, _art)
