"""The body of a signal card: the received digits, and under them one trace a check."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.drawing.layout.arrange import ends, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import line, rect
from generator.drawing.layout.text import overflow
from generator.games.signal.model import Puzzle
from generator.games.signal.solver import Check


class Columns(NamedTuple):
    """A label, then one column a position, then a sum."""

    left: float
    pitch: float
    right: float
    width: float

    def x(self, position: int) -> float:
        return self.left + self.pitch * (position - 0.5)


def columns_for(pen: Pen, length: int, width: float, style: str, sums: Sequence[int]) -> Columns:
    left = pen.text("W", style).width + pen.mm(0.6)
    right = pen.text("0" * max(2, len(str(max(sums)))), style).width + pen.mm(5.6 if length < 11 else 3.4)
    pitch = min((width - left - right) / length, pen.mm(11))
    if pitch < pen.least_disc(length):
        raise overflow(f"{length} positions do not fit side by side at a legible size", "Use a larger card.")
    return Columns(left, pitch, right, left + pitch * length + right)


def trace(pen: Pen, columns: Columns, label: str, marks: Box, total: int, height: float, style: str) -> Box:
    """A check's line, from its letter through `marks` to its sum."""
    y, wide, tall = height / 2, columns.right - pen.mm(1.6), min(height * 0.86, pen.mm(8))
    box = Box(columns.width, height)
    box.draw(line((columns.left, y), (columns.width - wide, y), stroke="accent", weight=0.8))
    box.put(pen.sign(label, style, columns.left, height, "accent"), 0, y, down=0.5).put(marks, 0, y)
    box.draw(
        rect(
            columns.width - wide,
            y - tall / 2,
            wide,
            tall,
            pen.mm(1),
            fill="tint",
            stroke="accent",
            weight=0.8,
        )
    )
    return box.centre(pen.sign(total, style, wide * 0.9, tall).but(label="sum"), columns.width - wide / 2, y)


def under(columns: Columns, top: Box, traces: list[Box], gap: float) -> Box:
    """Traces below a row, with a faint line down from each position."""
    body = stack(traces, 0)
    box = Box(columns.width, top.height + gap + body.height)
    last = box.height - traces[-1].height / 2
    xs = map(columns.x, range(1, round((columns.width - columns.left - columns.right) / columns.pitch) + 1))
    box.draw(*(line((x, top.height), (x, last), stroke="faint", weight=0.5) for x in xs))
    return box.put(top).put(body, 0, top.height + gap)


def received_row(pen: Pen, columns: Columns, row: str, height: float, style: str, label: str = "") -> Box:
    both = pen.numbered(pen.cells(row, columns.pitch, height, style, label=label), len(row))
    return pen.figure(Box(columns.width, both.height).put(both, columns.left), "received_spoken", row=row)


@lru_cache(maxsize=1024)
def check_line(pen: Pen, columns: Columns, label: str, check: Check, height: float, style: str) -> Box:
    size = min(columns.pitch * 0.92, height * 0.9, pen.mm(8 if style == "count" else 5))
    size = max(size, pen.least_disc(check.positions[-1]))
    marks = Box(0, 0, label="positions")
    for position in check.positions:
        marks.centre(pen.disc(position, size, "mark" if style == "count" else "disc"), columns.x(position), 0)
    box = trace(pen, columns, label, marks, check.sum, height, style)
    return pen.figure(box, "check_spoken", label=label, check=check)


def clues(pen: Pen, puzzle: Puzzle, code: str, width: float, height: float) -> Box:
    setup = puzzle.setup
    columns = columns_for(pen, setup.length, width, "count", [check.sum for check in puzzle.checks])
    caption = ends(
        pen.label("card_received", "caption", width), pen.label("card_digits", "note", width), width, 1
    )
    top = received_row(pen, columns, puzzle.received, pen.mm(11), "clue", "received")
    # The sums' column gets a heading only where it is wide enough for one.
    if pen.scale >= 0.8 and setup.length < 11 and not pen.large:
        heading = pen.para("card_sum", "footer", columns.right, 0.5).but(tag="decoration")
        top = (
            Box(top.width, top.height)
            .put(top)
            .put(heading, columns.width + pen.mm(0.8), top.height + pen.mm(1.6), 1, 1)
        )
    gap = pen.mm(2.6)
    caption = stack([Box(0, 0), caption], pen.mm(1.6))
    pitch = min((height - caption.height - top.height - 2 * gap) / setup.checks, pen.mm(22))
    if pitch < pen.least_disc(setup.length) * 1.08:
        raise overflow(f"{setup.checks} checks do not fit on the card", "Use a larger card.")
    lines = [
        check_line(pen, columns, *each, pitch, "count")
        for each in zip(setup.labels, puzzle.checks, strict=True)
    ]
    return stack([caption, under(columns, top, lines, gap)], gap, 0.5).but(height=height)
