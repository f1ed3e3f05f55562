"""Ribbon Remnants, as the pipeline sees it."""

from typing import TYPE_CHECKING

from generator.games.game import Game
from generator.games.ribbon import diagnostics, facts, maker, names, reader, reasoner
from generator.games.ribbon.model import Puzzle, Setup, variant_name

if TYPE_CHECKING:
    from generator.games.art import Art


def _art() -> "Art[Setup, Puzzle]":
    from generator.games.ribbon.art import RibbonArt

    return RibbonArt()


GAME = Game(
    "ribbon-remnants",
    Setup(),
    reader,
    _art,
    variants=reader,
    diagnostics=diagnostics,
    reasoner=reasoner,
    offered=facts.OFFERED,
    maker=maker,
    pictured=names.pictured,
    worded=names.worded,
    variant_name=variant_name,
    alphabet=lambda setup: setup.letters,
)
