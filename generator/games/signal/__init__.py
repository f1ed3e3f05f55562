"""Signal Salvage, as the pipeline sees it."""

from typing import TYPE_CHECKING

from generator.games.game import Game
from generator.games.signal import diagnostics, facts, maker, reader, reasoner
from generator.games.signal.model import Puzzle, Setup, variant_name

if TYPE_CHECKING:
    from generator.games.art import Art


def _art() -> "Art[Setup, Puzzle]":
    from generator.games.signal.art import SignalArt

    return SignalArt()


GAME = Game(
    "signal-salvage",
    Setup(),
    reader,
    _art,
    variants=reader,
    diagnostics=diagnostics,
    reasoner=reasoner,
    offered=facts.OFFERED,
    maker=maker,
    disguised=Puzzle.disguised,
    variant_name=variant_name,
    alphabet=lambda setup: setup.digits,
    shown_row=lambda puzzle: puzzle.received,
)
