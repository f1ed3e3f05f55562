"""A picture for each step of reasoning."""

from generator.drawing.layout.arrange import beside, even_columns, grid
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import line
from generator.games.reasoning import Step
from generator.games.signal.model import Puzzle


def step_picture(pen: Pen, puzzle: Puzzle, step: Step, width: float) -> Box:
    """Each position with a tick if it is cleared, its new digit if repaired, and else a question mark."""
    if step.technique == "turn":  # it stands under the whole answer
        return Box(0, 0)
    notes, size = step.facts["after"], max(pen.mm(4.4), pen.least_disc(puzzle.setup.length))
    suspects = sorted(notes.suspects) if notes.left else []
    entries = []
    for at in range(1, puzzle.setup.length + 1):
        state = Box(size * 0.8, size)
        if at in notes.repairs:
            state = pen.cells(str(int(puzzle.received[at - 1]) + notes.repairs[at]), size * 0.8, size, "mini")
        elif at not in suspects:
            tick = ((0.15, 0.52), (0.32, 0.72), (0.66, 0.28))
            state.draw(line(*((x * size, y * size) for x, y in tick), stroke="rule", weight=1))
        else:
            state.centre(pen.text("?", "mini"), size * 0.35, size / 2)
        entries.append(beside([pen.disc(at, size), state], pen.mm(0.5)))
    gap = pen.mm(1.8)
    columns = even_columns(len(entries), int((width + gap) // (entries[0].width + gap)))
    box = grid(entries, columns, gap, pen.mm(1))
    return pen.figure(box, "notes_spoken", suspects=suspects)
