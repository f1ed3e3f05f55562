"""How Signal Salvage looks."""

from generator.games.art import Art
from generator.games.signal.art import book_page, card, diagrams, lessons, motif, repair_sheet, steps
from generator.games.signal.model import Puzzle, Setup


class SignalArt(Art[Setup, Puzzle]):
    clues = staticmethod(card.clues)
    answer = staticmethod(diagrams.answer)
    answer_row = staticmethod(diagrams.answer_row)
    answer_picture = staticmethod(diagrams.answer_picture)
    step_picture = staticmethod(steps.step_picture)
    example_facts = staticmethod(diagrams.example_facts)
    figure = staticmethod(lessons.figure)
    banner = staticmethod(motif.banner)
    frieze = staticmethod(motif.frieze)
    hero = staticmethod(motif.hero)
    station = staticmethod(repair_sheet.station)
    book_page = staticmethod(book_page.book_page)

    def key_figure(self, setup: Setup) -> str:
        return "check"
