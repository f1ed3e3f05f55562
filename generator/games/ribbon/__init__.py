"""Ribbon Remnants, as the pipeline sees it."""

from typing import TYPE_CHECKING

from generator.games.protocol import Game
from generator.games.ribbon import diagnostics, maker, reader, reasoner
from generator.games.ribbon.model import Puzzle, Setup

if TYPE_CHECKING:
    from generator.games.art_protocol import Art


def _art() -> "Art[Setup, Puzzle]":
    from generator.games.ribbon import art

    return art


GAME = Game("ribbon-remnants", "RR", Setup(), reader, diagnostics, reasoner, maker, _art)
