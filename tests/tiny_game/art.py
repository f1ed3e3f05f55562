from generator.drawing.layout.arrange import grid
from generator.drawing.layout.marks import Box
from generator.drawing.layout.shapes import rect
from generator.games.art import Art
from tests.tiny_game.model import BLANK, SIDE


def square(pen, signs, size, label=""):
    cells = []
    for sign in signs:
        cell = Box(size, size, [rect(0, 0, size, size, stroke="text")], label=label)
        cells.append(cell if sign == BLANK else cell.centre(pen.text(sign, "row"), size / 2, size / 2))
    return pen.figure(grid(cells, SIDE, 0, 0), "grid_spoken", signs=signs)


class LanternArt(Art):
    def clues(self, pen, puzzle, code, width, height):
        return square(pen, puzzle.given, min(width, height) / SIDE, "cell")

    def answer(self, pen, puzzle, row, width):
        return [square(pen, row, pen.mm(8)).but(label="row")]
