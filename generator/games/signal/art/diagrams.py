"""Repairs traced through their checks: for the worked example and the answers."""

from collections.abc import Mapping

from generator.drawing.layout.arrange import column_width, grid, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import arrowhead
from generator.games.signal.art.card import columns_for, received_row, trace, under
from generator.games.signal.model import Puzzle
from generator.games.signal.reasoner import reason
from generator.inputs.style.markup import plain


def _original(pen: Pen, puzzle: Puzzle, row: str, pitch: float) -> Box:
    return pen.cells(row, pitch, pen.mm(7.4), "row", [at - 1 for at in puzzle.damaged(row)], "row")


def _repairs(pen: Pen, puzzle: Puzzle, row: str, width: float) -> Box:
    said = (
        pen.words.say("repair", position=at, old=puzzle.received[at - 1], new=row[at - 1])
        for at in puzzle.damaged(row)
    )
    return pen.prose(" ".join(said), "slip", width).but(space=pen.mm(2.6))


def answer_row(pen: Pen, puzzle: Puzzle, row: str, width: float) -> Box:
    return pen.figure(_original(pen, puzzle, row, min(width / len(row), pen.mm(11))), "row_spoken", row=row)


def answer(pen: Pen, puzzle: Puzzle, row: str, width: float) -> list[Box]:
    pitch = min(width / len(row), pen.mm(11))
    top = pen.numbered(_original(pen, puzzle, row, pitch), len(row))
    boxes = [pen.figure(top, "row_spoken", row=row), _repairs(pen, puzzle, row, width)]
    if pen.large:  # the sums are on the card, and would take a slip's room and ink
        return boxes
    sums = [
        pen.words.say("added", label=label, terms=check.terms(row), total=check.total(row))
        for label, check in zip(puzzle.setup.labels, puzzle.checks, strict=True)
    ]
    widest = max(pen.style("slip").width(plain(each)) for each in sums) * 1.04
    columns = 2 if widest < column_width(width, 2, pen.mm(2)) else 1
    lines = [pen.prose(each, "slip", column_width(width, columns, pen.mm(2))) for each in sums]
    table = grid(lines, columns, pen.mm(2), pen.mm(1.8)).but(space=pen.mm(2.6))
    return [*boxes, table]


def answer_picture(pen: Pen, puzzle: Puzzle, row: str, width: float) -> Box:
    columns = columns_for(pen, len(row), width, "mini")
    damaged, gap, tall = puzzle.damaged(row), pen.mm(3), max(pen.mm(4.5), pen.smallest * 1.1)
    received = received_row(pen, columns, puzzle.received, pen.mm(5.4), "mini")
    original = _original(pen, puzzle, row, columns.pitch)
    top = Box(columns.width, received.height + gap + original.height)
    top.put(received).put(original, columns.left, received.height + gap)
    top.draw(*(arrowhead((columns.x(at), received.height + gap * 0.85), 90, gap * 0.8) for at in damaged))
    traces = []
    for label, check in zip(puzzle.setup.labels, puzzle.checks, strict=True):
        marks = Box(0, 0)
        for at in check.positions:
            cell = pen.cells(
                row[at - 1], min(tall, columns.pitch * 0.9), tall, "mini", ([0] if at in damaged else [])
            )
            marks.centre(cell, columns.x(at), 0)
        traces.append(trace(pen, columns, label, marks, check.total(row), tall + pen.mm(1.9), "mini"))
    picture = pen.figure(under(columns, top, traces, pen.mm(1.4)), "picture_spoken", puzzle=puzzle, row=row)
    return stack([picture, _repairs(pen, puzzle, row, width)])


def example_facts(puzzle: Puzzle, row: str) -> Mapping[str, object]:
    return {
        "damaged": puzzle.damaged(row),
        "techniques": [step.technique for step in reason(puzzle).steps],
        "sums": [check.sum for check in puzzle.checks],
        "first_terms": puzzle.checks[0].terms(puzzle.received),
        "gaps": [check.gap(puzzle.received) for check in puzzle.checks],
    }
