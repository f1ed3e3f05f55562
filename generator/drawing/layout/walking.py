"""Finds the boxes inside a box, and makes a copy with some of them changed."""

from collections.abc import Callable, Iterator

from generator.drawing.layout.marks import Box, Placed, Text


def within(box: Box, x: float = 0, y: float = 0) -> Iterator[Placed]:
    """The box and all that it holds, each placed from the outermost corner. Turns are not followed."""
    yield Placed(x, y, box)
    for mark in box.marks:
        if isinstance(mark, Placed):
            yield from within(mark.box, x + mark.x, y + mark.y)


def text_of(box: Box) -> str:
    return "".join(mark.text for each in within(box) for mark in each.box.marks if isinstance(mark, Text))


def redrawn(box: Box, change: Callable[[Box], Box]) -> Box:
    """`change` is given a copy of each box, innermost first, and may draw on it."""
    marks = [
        mark._replace(box=redrawn(mark.box, change)) if isinstance(mark, Placed) else mark
        for mark in box.marks
    ]
    return change(box.but(marks=marks))
