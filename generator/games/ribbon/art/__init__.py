"""How Ribbon Remnants looks."""

from generator.games.art import Art
from generator.games.ribbon.art import card, diagrams, motif, steps, table
from generator.games.ribbon.model import Puzzle, Setup


class RibbonArt(Art[Setup, Puzzle]):
    clues = staticmethod(card.clues)
    answer = staticmethod(diagrams.answer)
    answer_picture = staticmethod(diagrams.answer_picture)
    step_picture = staticmethod(steps.step_picture)
    example_facts = staticmethod(diagrams.example_facts)
    figure = staticmethod(diagrams.figure)
    banner = staticmethod(motif.banner)
    hero = staticmethod(motif.hero)
    worksheet = staticmethod(table.worksheet)
    pieces = staticmethod(table.pieces)
