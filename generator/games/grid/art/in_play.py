"""A card with half of its empty cells pencilled in, in the order in which they can be found."""

from generator.drawing.layout.marks import Box, Placed
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.walking import redrawn
from generator.games.grid.model import Puzzle
from generator.games.grid.reasoner import Reasoner


def in_play(pen: Pen, puzzle: Puzzle, row: str, surface: Box) -> Box:
    setup = puzzle.setup
    steps = Reasoner(setup).reason(puzzle).steps
    found = [name for step in steps for find in step.facts["finds"] for name, _ in find["placed"]]
    cells = [cell for cell in range(setup.length) if setup.name(cell) in found[: (len(found) + 1) // 2]]

    def pencilled(box: Box) -> Box:
        if any(isinstance(mark, Placed) and mark.box.label == "frame" for mark in box.marks):
            side, caged = box.width / setup.size, "sums" in setup.clues
            hand = pen.at_scale(side * (0.56 if caged else 0.68) / pen.theme.styles["pencil"].size)
            for cell in cells:
                y, x = divmod(cell, setup.size)
                sign = hand.sign(row[cell], "pencil", side, side, "accent")
                box.centre(sign, side * (x + 0.5), side * (y + 0.5 + 0.1 * caged))
        return box

    return redrawn(surface, pencilled)
