"""How Signal Salvage looks."""

from generator.games.signal.art.card import clues
from generator.games.signal.art.diagrams import answer, answer_picture, example_facts, figure, step_picture
from generator.games.signal.art.motif import banner, hero
from generator.games.signal.art.table import pieces, worksheet

__all__ = [
    "answer",
    "answer_picture",
    "banner",
    "clues",
    "example_facts",
    "figure",
    "hero",
    "pieces",
    "step_picture",
    "worksheet",
]
