"""A technique at work: the grid so far, with the pencil marks that it reads and those that it rules out."""

from collections.abc import Sequence

from generator.drawing.layout.arrange import batches, beside, even_columns, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import rect
from generator.games.grid.art.squares import Squares, cell_within, givens_of, with_edges
from generator.games.grid.clues import with_clues
from generator.games.grid.model import Puzzle
from generator.games.grid.shape import values_in
from generator.games.reasoning import Step


def lesson(pen: Pen, puzzle: Puzzle, step: Step, width: float, wish: float) -> tuple[Box, str]:
    """It is as wide as the `wish`; or wider, within the `width`, if its marks need that."""
    setup, facts, find = puzzle.setup, step.facts, step.facts["find"]
    cells, caged = {setup.name(cell): cell for cell in range(setup.length)}, "sums" in setup.clues
    least = pen.smallest * (4.2 if caged else 2.86 if len(setup.symbols) > 2 else 2.3)
    needed = least * (setup.size + 1.44 * ("sees" in setup.clues)) + pen.mm(2.7)
    side = cell_within(pen, setup, width, max(wish, needed))
    twins = () if "lines" in find else find.get("others", ())
    lit = [cells[name] for each in (find, *twins) for name in each["cells"]]
    squares = with_clues(Squares(pen, setup, side, lit), puzzle.clues)
    filled = {cell: setup.symbols.index(sign) for cell, sign in enumerate(facts["written"]) if sign != "."}
    givens = givens_of(puzzle.clues)
    squares.symbols({cell: value for cell, value in filled.items() if cell not in givens}, "", printed=())
    groups = [find["group"] or {"cells": []}, *find.get("lines", ())]
    changed = [name for name, _ in (*find["placed"], *find["removed"])]
    read = {*find["cells"], *changed, *(name for group in groups for name in group["cells"])}
    for name in sorted(read if side >= least - 0.1 else ()):
        if (cell := cells[name]) not in filled:
            signs = [setup.symbols[value] for value in values_in(facts["marks"][cell])]
            kept = [sign for at, sign in find["placed"] if at == name]
            gone = [sign for sign in signs if [name, sign] in find["removed"] or (kept and sign not in kept)]
            y, x = divmod(cell, setup.size)
            marks = _marks(pen, signs, gone, 5 if caged else 3, side / least)
            squares.box.centre(marks, side * (x + 0.5), side * (y + 0.5 + 0.1 * caged))
    said = pen.words.say(f"step_{step.technique}", **{**facts, "finds": [find]})
    return pen.figure(with_edges(squares), "step_spoken", cells=find["cells"]), said


def _marks(pen: Pen, signs: Sequence[str], gone: Sequence[str], across: int, larger: float) -> Box:
    small = pen.at_scale(pen.smallest * min(larger, 1.4) / pen.theme.styles["tiny"].size)

    def mark(sign: str) -> Box:
        text = small.text(sign, "tiny", ink="paper" if sign in gone else "text")
        ground = rect(-0.7, -0.8, text.width + 1.4, text.height + 1.6, 0.8, fill="text")
        return Box(text.width, text.height, [ground] if sign in gone else []).put(text)

    gap = pen.smallest * 0.22 * larger
    rows = batches(signs, even_columns(len(signs), across))
    return stack([beside([*map(mark, row)], gap) for row in rows], gap, 0.5)
