"""How a grid puzzle looks."""

import math
from collections.abc import Collection

from generator.drawing.layout.arrange import centred, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.text import overflow
from generator.games.art import Art
from generator.games.grid.art import in_play, lessons, motif, technique
from generator.games.grid.art.squares import Squares, cell_within, givens_of, with_edges, without_clues
from generator.games.grid.clues import with_clues
from generator.games.grid.model import Puzzle
from generator.games.grid.shape import Setup
from generator.games.reasoning import Step
from generator.inputs.style.theme import MM

_OVERHANG = 2.2 * MM  # of the rows' names, into a card's margin


class GridArt(Art[Setup, Puzzle]):
    solved_on_card = True
    in_play = staticmethod(in_play.in_play)
    banner = staticmethod(motif.banner)
    hero = staticmethod(motif.hero)
    figure = staticmethod(lessons.figure)
    lesson = staticmethod(technique.lesson)
    first_moves = staticmethod(lessons.first_moves)

    def clues(self, pen: Pen, puzzle: Puzzle, code: str, width: float, height: float) -> Box:
        """With the rules in a line or two, if there is room."""
        grid = _spoken(pen, puzzle, _grid(pen, puzzle, min(width + _OVERHANG * min(pen.scale, 1), height)))
        box = Box(width, grid.height).put(grid, (width - _OVERHANG * min(pen.scale, 1)) / 2, across=0.5)
        goal, rules, clues = (
            pen.para(f"card_{key}", "note", width, 0.5) for key in ("goal", "rules", "clues")
        )
        for lines in ((goal, rules, clues), (rules, clues), (goal, rules), (rules,)):
            brief = stack([line for line in lines if line.marks], pen.mm(1.5))
            if (spare := height - box.height - brief.height) > pen.mm(2):
                return centred(stack([box, brief], min(spare, pen.mm(3.6))), width, height)
        return centred(box, width, height)

    def book_page(self, pen: Pen, puzzle: Puzzle, width: float, height: float, room: float) -> Box:
        side, setup = min(width, height), puzzle.setup
        least = (8 if "sums" in setup.clues else 7) * MM * pen.theme.sizes["write_in"] / 10
        if cell_within(pen, setup, side) < least * room:
            raise overflow("the grid's cells would be too small to write in")
        return _spoken(pen, puzzle, _grid(pen, puzzle, side))

    def key_figure(self, setup: Setup) -> str:
        clues = [kind for kind in setup.clues if kind != "given"]
        return clues[-1] if clues else "groups" if setup.uses("boxes") else setup.rules[0][0]

    def answer_row(self, pen: Pen, puzzle: Puzzle, row: str, width: float) -> Box:
        """Without the names of its rows and columns."""
        setup = puzzle.setup
        cell = min(width, pen.mm(max(5 * setup.size, 32))) / setup.size
        squares = Squares(pen, without_clues(setup), max(cell, pen.smallest * 1.1))
        squares.symbols(dict(enumerate(setup.values(row))), "row", givens_of(puzzle.clues))
        return _answer_spoken(pen, setup, row, squares.box)

    def answer(self, pen: Pen, puzzle: Puzzle, row: str, width: float) -> list[Box]:
        setup = puzzle.setup
        side = pen.mm(max(5 * setup.size, 32) + 4)
        squares = Squares(pen, bare := without_clues(setup), cell_within(pen, bare, width, side))
        squares.symbols(dict(enumerate(setup.values(row))), "row", givens_of(puzzle.clues))
        return [_answer_spoken(pen, setup, row, with_edges(squares))]

    def answer_picture(self, pen: Pen, puzzle: Puzzle, row: str, width: float) -> Box:
        setup, side = puzzle.setup, pen.mm(24 + 6 * puzzle.setup.size)
        squares = Squares(pen, setup, cell_within(pen, setup, width, side))
        with_clues(squares, [clue for clue in puzzle.clues if clue.kind != "given"])
        squares.symbols(dict(enumerate(setup.values(row))), "row", givens_of(puzzle.clues))
        return _answer_spoken(pen, setup, row, with_edges(squares))

    def step_picture(self, pen: Pen, puzzle: Puzzle, step: Step, width: float) -> Box:
        """Only a step that is not easy has one: the grid so far, with the cells that it turns on."""
        setup, side = puzzle.setup, pen.mm(16 + 5.4 * puzzle.setup.size)
        if step.grade == "easy" or pen.large:
            return Box(0, 0)
        names = step.facts["find"]["cells"]
        lit = [cell for cell in range(setup.length) if setup.name(cell) in names]
        return pen.figure(
            _grid(pen, puzzle, width, side, step.facts["written"], lit), "step_spoken", cells=names
        )


def _grid(
    pen: Pen,
    puzzle: Puzzle,
    room: float,
    wish: float = math.inf,
    written: str = "",
    lit: Collection[int] = (),
) -> Box:
    setup, givens = puzzle.setup, givens_of(puzzle.clues)
    squares = with_clues(Squares(pen, setup, cell_within(pen, setup, room, wish), lit), puzzle.clues)
    signs = ((cell, sign) for cell, sign in enumerate(written) if sign != "." and cell not in givens)
    squares.symbols({cell: setup.symbols.index(sign) for cell, sign in signs}, "", printed=())
    return with_edges(squares)


def _spoken(pen: Pen, puzzle: Puzzle, grid: Box) -> Box:
    return pen.figure(grid, "grid_spoken", clues=puzzle.as_printed())


def _answer_spoken(pen: Pen, setup: Setup, row: str, grid: Box) -> Box:
    return pen.figure(
        grid, "answer_spoken", rows=[[row[cell] for cell in each.cells] for each in setup.groups("rows")]
    )
