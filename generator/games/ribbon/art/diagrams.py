"""Ribbons with their fragments lined up: for the rules, the answers and the reasoning."""

from collections.abc import Mapping

from generator.drawing.layout.arrange import centred, column_width, grid, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import line
from generator.games.ribbon.art.card import label_disc, scrap
from generator.games.ribbon.model import Puzzle, Setup, starts


def _row(pen: Pen, row: str, pitch: float) -> Box:
    return pen.numbered(pen.cells(row, pitch, pen.mm(8), "row", label="row"), len(row))


def _found(puzzle: Puzzle, row: str) -> list[tuple[str, str, list[int]]]:
    return [
        (label, text, starts(text, row))
        for label, text in zip(puzzle.setup.labels, puzzle.fragments, strict=True)
    ]


def answer(pen: Pen, puzzle: Puzzle, row: str, width: float) -> list[Box]:
    top = pen.figure(_row(pen, row, min(width / len(row), pen.mm(11))), "row_spoken", row=row)
    columns = 2 if width > pen.mm(70) else 1
    each = column_width(width, columns, pen.mm(3))
    lines = [
        pen.para("answer_start", "slip", each, label=label, fragment=text, starts=at).but(space=pen.mm(2))
        for label, text, at in _found(puzzle, row)
    ]
    return [top, grid(lines, columns, pen.mm(3), pen.mm(2)).but(space=pen.mm(3.4))]


def answer_picture(pen: Pen, puzzle: Puzzle, row: str, width: float) -> Box:
    found, tall = _found(puzzle, row), max(pen.mm(5.2), pen.smallest * 1.3)
    notes = [pen.label("starts", "note", min(pen.mm(19), width * 0.22), starts=at) for _, _, at in found]
    left, right = tall + pen.mm(3), max(note.width for note in notes) + pen.mm(3.2)
    pitch = min((width - left - right) / len(row), pen.mm(11))
    top = _row(pen, row, pitch)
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


def figure(pen: Pen, name: str, setup: Setup, width: float) -> Box | None:
    if name == "scoring":
        return pen.points([("2", "score_2"), ("1", "score_1"), ("0", "score_0")], width)
    return _overlap(pen, setup, width) if name == "overlap" else None


def _overlap(pen: Pen, setup: Setup, width: float) -> Box:
    """Two made-up fragments, one box apart. Together they must be too short to be any card's answer."""
    size = min(setup.fragment_length, setup.length - 2)
    dealt = [
        symbol.letter for turn in range(setup.length) for symbol in setup.symbols if turn < symbol.copies
    ]
    whole = "".join(dealt[: size + 1])
    pitch, tall = pen.mm(9), pen.mm(6.4)
    box = Box(pitch * len(whole), 2 * (tall + pen.mm(1.4)) + pen.mm(7.6))
    edges = (pitch * index for index in range(len(whole) + 1))
    box.draw(*(line((x, 0), (x, box.height), stroke="faint", weight=0.4) for x in edges))
    for index in (0, 1):
        box.put(
            scrap(pen, whole[index : index + size], pitch, tall, "row"),
            pitch * index,
            index * (tall + pen.mm(1.4)),
        )
    box.put(pen.cells(whole, pitch, pen.mm(7.6), "row"), 0, box.height, down=1)
    facts = {"first": whole[:size], "second": whole[1:], "shared": size - 1, "whole": whole}
    caption = pen.para("overlap_caption", "note", width, 0.5, **facts)
    return stack([centred(box, width).but(tag="decoration"), caption], pen.mm(2.4))
