"""The body of a signal card: the received digits, and under them a strip of punched tape for each check."""

from typing import NamedTuple

from generator.caches import cached
from generator.drawing.layout.arrange import ends, stack, turned
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import circle, line, rect
from generator.drawing.layout.text import overflow
from generator.games.signal.model import Puzzle, Setup
from generator.games.signal.solver import Check
from generator.inputs.style.theme import MM

WRITABLE = 9 * MM  # the least box to write in


class Columns(NamedTuple):
    """A label, then one column a position, then a sum."""

    left: float
    pitch: float
    right: float
    width: float
    tuck: float = 0  # how far the label and the sum reach under the ends of the row

    @property
    def positions(self) -> range:
        return range(1, round((self.width - self.left - self.right) / self.pitch) + 1)

    def x(self, position: int) -> float:
        return self.left + self.pitch * (position - 0.5)


def columns_for(pen: Pen, length: int, width: float, style: str) -> Columns:
    """The same for every card of a size, so that a repair sheet can line up with any."""
    left = pen.text("D", style).width + pen.mm(1.3)
    right = pen.text("00", style).width + pen.mm(3.4)
    pitch = min((width - left - right) / length, pen.mm(11))
    if pitch < pen.least_disc(length):
        raise overflow(f"{length} positions do not fit side by side at a legible size", "Use a larger card.")
    return Columns(left, pitch, right, left + pitch * length + right)


def writable_columns(pen: Pen, length: int, width: float) -> Columns:
    """Wide enough to write under, if tucking in the labels and sums is all that it takes."""
    usual = columns_for(pen, length, width, "count")
    left, right = usual.left - pen.mm(1.1), usual.right - pen.mm(2.4)
    tuck = max((left + WRITABLE * length + right - width) / 2, 0.01)
    if usual.pitch >= WRITABLE or tuck > 2 * MM:
        return usual
    return Columns(left - tuck, WRITABLE, right - tuck, left + WRITABLE * length + right - 2 * tuck, tuck)


def _tape(pen: Pen, height: float) -> float:
    return min(height * 0.84, pen.mm(8.4))


def trace(
    pen: Pen, columns: Columns, label: str, marks: Box, total: int | None, height: float, style: str
) -> Box:
    """A check's tape, from its letter through `marks` to its sum."""
    y, tall, left = height / 2, _tape(pen, height), columns.left + columns.tuck
    wide = columns.right + (columns.tuck or -pen.mm(0.9))
    box = Box(columns.width, height)
    box.draw(
        rect(
            left,
            y - tall / 2,
            columns.width - left,
            tall,
            pen.mm(1),
            fill="tint",
            stroke="rule",
            weight=0.4,
        )
    )
    box.put(pen.sign(label, style, left, height, "accent"), 0, y, down=0.5).put(marks, 0, y)
    box.draw(
        rect(
            columns.width - wide,
            y - tall / 2,
            wide,
            tall,
            pen.mm(1),
            fill="paper",
            stroke="accent",
            weight=1.1,
        )
    )
    if total is None:
        return box
    return box.centre(
        pen.sign(total, style, wide * 0.92, tall * 1.1).but(label="sum"), columns.width - wide / 2, y
    )


def under(columns: Columns, top: Box, traces: list[Box], gap: float) -> Box:
    """Traces below a row, with a faint line down from each position."""
    body = stack(traces, 0)
    box = Box(columns.width, top.height + gap + body.height)
    last = box.height - traces[-1].height / 2
    box.draw(
        *(
            line((x, top.height), (x, last), stroke="rule", weight=0.4)
            for x in map(columns.x, columns.positions)
        )
    )
    return box.put(top).put(body, 0, top.height + gap)


def received_row(pen: Pen, columns: Columns, row: str, height: float, style: str, label: str = "") -> Box:
    both = pen.numbered(pen.cells(row, columns.pitch, height, style, label=label), len(row))
    return pen.figure(Box(columns.width, both.height).put(both, columns.left), "received_spoken", row=row)


@cached(1024)
def holes(pen: Pen, columns: Columns, positions: tuple[int, ...], height: float) -> Box:
    """A dot under each digit to add. It has no numeral, which people would add instead."""
    radius = min(columns.pitch * 0.3, columns.pitch * 0.44 - columns.tuck, height * 0.3, pen.mm(2.9))
    dots = Box(0, 0, [circle(columns.x(at), 0, radius, fill="accent") for at in positions], label="positions")
    reach = _tape(pen, height) / 2
    lines = (line((x, -reach), (x, reach), weight=0.4) for x in map(columns.x, columns.positions))
    return Box(0, 0, [*lines]).put(dots)


@cached(1024)
def check_line(pen: Pen, columns: Columns, label: str, check: Check, height: float, style: str) -> Box:
    box = trace(pen, columns, label, holes(pen, columns, check.positions, height), check.sum, height, style)
    return pen.figure(box, "check_spoken", label=label, check=check)


class Layout(NamedTuple):
    """Where things are on a card's body. The checks end at its foot."""

    columns: Columns
    caption: Box
    digits: float  # the height of the received row
    pitch: float  # of the checks


@cached(16)
def layout(pen: Pen, setup: Setup, width: float, height: float) -> Layout:
    columns = writable_columns(pen, setup.length, width)
    caption = ends(
        pen.label("card_received", "caption", width), pen.label("card_digits", "note", width), width, 1
    )
    digits = pen.mm(10 if setup.checks < 9 else 8)
    top = caption.height + pen.numbered(pen.cells(setup.length, columns.pitch, digits), setup.length).height
    pitch = min((height - top - pen.mm(3.4)) / setup.checks, pen.mm(16))
    if pitch < pen.smallest * 1.05:
        raise overflow(f"{setup.checks} checks do not fit on the card", "Use a larger card.")
    return Layout(columns, caption, digits, pitch)


def body(pen: Pen, plan: Layout, top: Box, lines: list[Box], height: float) -> Box:
    columns = plan.columns
    # The sums' column gets a heading only where it is wide enough for one.
    if pen.scale >= 0.95 and not pen.large:
        heading = pen.para("card_sum", "tiny", columns.right, 0.5) if not columns.tuck else None
        heading = (heading or turned(pen.label("card_sum", "tiny", top.height), 90)).but(tag="decoration")
        top = (
            Box(top.width, top.height)
            .put(top)
            .put(heading, columns.width - columns.right / 2, top.height, 0.5, 1)
        )
    whole = stack([plan.caption, under(columns, top, lines, pen.mm(1.4))], pen.mm(2), 0.5)
    return Box(whole.width, height).put(whole, 0, height, down=1)


def clues(pen: Pen, puzzle: Puzzle, code: str, width: float, height: float) -> Box:
    plan = layout(pen, puzzle.setup, width, height)
    top = received_row(pen, plan.columns, puzzle.received, plan.digits, "clue", "received")
    checks = zip(puzzle.setup.labels, puzzle.checks, strict=True)
    return body(
        pen, plan, top, [check_line(pen, plan.columns, *each, plan.pitch, "count") for each in checks], height
    )
