"""Pieces of one size, edge to edge, with lines to cut along."""

from collections.abc import Sequence

from generator.drawing.layout.arrange import batches
from generator.drawing.layout.marks import Box
from generator.drawing.layout.shapes import CUT, line


def cut_grid(pieces: Sequence[Box], columns: int, overshoot: float = 0) -> Box:
    """Each line runs the whole length of the pieces beside it, so every part keeps its lines after a cut."""
    width, height = pieces[0].width, pieces[0].height
    filled = [len(row) for row in batches(pieces, columns)]
    box = Box(width * filled[0], height * len(filled))
    for index, piece in enumerate(pieces):
        box.put(piece, index % columns * width, index // columns * height)
    for row, count in enumerate([filled[0], *filled]):
        box.draw(line((-overshoot, row * height), (count * width + overshoot, row * height), **CUT))
    for column in range(filled[0] + 1):
        rows = sum(count >= column for count in filled)
        box.draw(line((column * width, -overshoot), (column * width, rows * height + overshoot), **CUT))
    return box
