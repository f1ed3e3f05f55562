"""A picture for each step of reasoning."""

from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import line
from generator.games.reasoning import Step
from generator.games.ribbon.model import Puzzle


def step_picture(pen: Pen, puzzle: Puzzle, step: Step, width: float) -> Box:
    """The new block, with a bar over one piece that made it and a bar under the other."""
    found = step.facts["step"]
    pitch, gap = min(pen.mm(6), width / puzzle.setup.length), pen.mm(1.2)
    cells = pen.cells(found.block, pitch, pen.mm(5), "mini")
    box = Box(cells.width, cells.height + 2 * gap).put(cells, 0, gap)
    for option in found.kept[:1] if found.kept[0].text == found.block else ():
        first, second = (pitch * len(piece.text) for piece in (option.first, option.second))
        box.draw(line((0, 0), (first, 0), stroke="accent", weight=1.8))
        box.draw(line((box.width - second, box.height), (box.width, box.height), stroke="accent", weight=1.8))
    return pen.figure(box, "block_spoken", block=found.block)
