"""A picture for each step of reasoning."""

from generator.drawing.layout.arrange import beside, even_columns, grid
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.games.reasoning import Step
from generator.games.signal.art.rows import suspect
from generator.games.signal.model import Puzzle


def step_picture(pen: Pen, puzzle: Puzzle, step: Step, width: float) -> Box:
    """The repair sheet's suspects: crossed out if cleared, and with the new digit if repaired."""
    notes, size = step.facts["after"], max(pen.mm(4.6), pen.least_disc(puzzle.setup.length))
    suspects = sorted(notes.suspects) if notes.left else []
    entries = []
    for at in range(1, puzzle.setup.length + 1):
        entry = suspect(pen, at, size, at not in suspects and at not in notes.repairs)
        if at in notes.repairs:
            state = pen.cells(str(int(puzzle.received[at - 1]) + notes.repairs[at]), size * 0.7, size, "mini")
            entry = beside([entry, state], pen.mm(0.6))
        entries.append(entry)
    gap = pen.mm(3.4)
    if (box := beside(entries, gap)).width > width:
        fit = int((width + gap) // (max(each.width for each in entries) + gap))
        box = grid(entries, even_columns(len(entries), fit), gap, pen.mm(1))
    return pen.figure(box, "notes_spoken", suspects=suspects)
