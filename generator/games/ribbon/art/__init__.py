"""How Ribbon Remnants looks."""

from generator.games.ribbon.art.card import clues
from generator.games.ribbon.art.diagrams import answer, answer_picture, example_facts, figure, step_picture
from generator.games.ribbon.art.motif import banner, hero
from generator.games.ribbon.art.table import pieces, worksheet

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
