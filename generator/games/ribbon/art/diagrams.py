"""Ribbons with their fragments lined up: for the worked example and the answers."""

from collections.abc import Mapping

from generator.drawing.layout.arrange import column_width, grid
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import line
from generator.games.ribbon.art.card import label_disc, scrap, symbols
from generator.games.ribbon.art.charms import charms_of
from generator.games.ribbon.model import Puzzle, Setup, starts


def _cells(pen: Pen, setup: Setup, row: str, pitch: float) -> Box:
    pictured = any(charms_of(pen, setup))
    box = pen.cells(len(row), pitch, pen.mm(8) + (min(pitch * 0.6, pen.mm(5)) if pictured else 0))
    return box.put(symbols(pen, setup, row, "row", pitch, box.height).but(reads=row, label="row"))


def answer_row(pen: Pen, puzzle: Puzzle, row: str, width: float) -> Box:
    return pen.figure(
        _cells(pen, puzzle.setup, row, min(width / len(row), pen.mm(11))), "row_spoken", row=row
    )


def _found(puzzle: Puzzle, row: str) -> list[tuple[str, str, list[int]]]:
    return [
        (label, text, starts(text, row))
        for label, text in zip(puzzle.setup.labels, puzzle.fragments, strict=True)
    ]


def answer(pen: Pen, puzzle: Puzzle, row: str, width: float) -> list[Box]:
    cells = _cells(pen, puzzle.setup, row, min(width / len(row), pen.mm(11)))
    top = pen.figure(pen.numbered(cells, len(row)), "row_spoken", row=row)
    columns = 2 if width > pen.mm(66) else 1
    each = column_width(width, columns, pen.mm(3))
    lines = [
        pen.para("answer_start", "slip", each, label=label, fragment=text, starts=at).but(space=pen.mm(2))
        for label, text, at in _found(puzzle, row)
    ]
    return [top, grid(lines, columns, pen.mm(3), pen.mm(1.8)).but(space=pen.mm(2.8))]


def answer_picture(pen: Pen, puzzle: Puzzle, row: str, width: float) -> Box:
    found, tall = _found(puzzle, row), max(pen.mm(5.2), pen.smallest * 1.3)
    notes = [pen.label("starts", "note", min(pen.mm(19), width * 0.22), starts=at) for _, _, at in found]
    left, right = tall + pen.mm(3), max(note.width for note in notes) + pen.mm(3.2)
    pitch = min((width - left - right) / len(row), pen.mm(11))
    top = pen.numbered(_cells(pen, puzzle.setup, row, pitch), len(row))
    box = Box(left + top.width + right, top.height).put(top, left)
    lanes = Box(box.width, 0)
    for (label, text, at), note in zip(found, notes, strict=True):
        # Two occurrences of one fragment may overlap, so each gets a line.
        for start in at:
            y = box.height + lanes.height + pen.mm(1.3)
            lanes.put(label_disc(pen, label, tall), 0, y)
            lanes.put(scrap(pen, text, pitch, tall, "mini"), left + pitch * (start - 1), y)
            if start == at[0]:
                lanes.put(note, left + top.width + pen.mm(3.2), y + tall / 2, down=0.5)
            lanes.height += pen.mm(1.3) + max(tall, (note.height if start == at[-1] else 0))
    box.height += lanes.height
    edges = (left + pitch * index for index in range(len(row) + 1))
    box.draw(*(line((x, top.height), (x, box.height), stroke="faint", weight=0.4) for x in edges))
    return pen.figure(box.put(lanes), "picture_spoken", row=row, fragments=found)


def example_facts(puzzle: Puzzle, row: str) -> Mapping[str, object]:
    return {"starts": [at[0] for _, _, at in _found(puzzle, row)]}
