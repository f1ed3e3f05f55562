"""A repair sheet part way through a card: the sums and an experiment are there, but no answer yet."""

from generator.drawing.layout.marks import Box, Placed, Shape
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.walking import redrawn
from generator.games.signal.model import Puzzle


def in_play(pen: Pen, puzzle: Puzzle, row: str, surface: Box) -> Box:
    def rubbed_out(box: Box) -> Box:
        """Written digits are a paragraph, and a mark is a soft dot."""
        unmarked = [mark for mark in box.marks if not (isinstance(mark, Shape) and mark.fill == "soft")]
        return box.but(marks=[] if box.tag == "paragraph" and len(box.marks) == len(row) else unmarked)

    *sheet, rows = surface.marks
    assert isinstance(rows, Placed)
    *working, answer, marks = rows.box.marks
    blank = redrawn(Box(0, 0, [answer, marks]), rubbed_out)
    return surface.but(marks=[*sheet, rows._replace(box=Box(0, 0, [*working, *blank.marks]))])
