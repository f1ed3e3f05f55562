"""How Ribbon Remnants looks."""

from generator.games.art import Art
from generator.games.ribbon.art import (
    board,
    book_page,
    card,
    diagrams,
    in_play,
    lessons,
    lock_sheet,
    motif,
    screen,
    steps,
)
from generator.games.ribbon.model import Puzzle, Setup


class RibbonArt(Art[Setup, Puzzle]):
    clues = staticmethod(card.clues)
    answer = staticmethod(diagrams.answer)
    answer_row = staticmethod(diagrams.answer_row)
    answer_picture = staticmethod(diagrams.answer_picture)
    step_picture = staticmethod(steps.step_picture)
    example_facts = staticmethod(diagrams.example_facts)
    figure = staticmethod(lessons.figure)
    in_play = staticmethod(in_play.in_play)
    banner = staticmethod(motif.banner)
    frieze = staticmethod(motif.frieze)
    hero = staticmethod(motif.hero)
    worksheet = staticmethod(lock_sheet.worksheet)
    answer_line = staticmethod(lock_sheet.answer_line)
    boards = staticmethod(board.boards)
    tokens = staticmethod(board.tokens)
    book_page = staticmethod(book_page.book_page)
    screen_pieces = staticmethod(screen.pieces)

    def key_figure(self, setup: Setup) -> str:
        return "overlap"

    def picture_height(self, setup: Setup) -> float:
        return 24 if setup.fragments < 6 else 0
