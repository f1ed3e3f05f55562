"""Boxes out of boxes: stacked, side by side, in a grid, or in a frame."""

import cmath
import math
from collections.abc import Sequence
from typing import Any, TypeVar

from generator.drawing.layout.marks import Box, Placed
from generator.drawing.layout.shapes import rect

T = TypeVar("T")


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def stack(boxes: Sequence[Box], gap: float | None = None, align: float = 0) -> Box:
    """One under another, `gap` apart, or each box's own `space`. `align` runs from 0 (left) to 1 (right)."""
    whole = Box(max((box.width for box in boxes), default=0), 0)
    for box in boxes:
        if whole.marks:
            whole.height += box.space if gap is None else gap
        whole.put(box, whole.width * align, whole.height, across=align)
        whole.height += box.height
    return whole


def beside(boxes: Sequence[Box], gap: float, align: float = 0.5) -> Box:
    """Left to right. `align` runs from 0 (tops) to 1 (bottoms, and so baselines)."""
    whole = Box(-gap, max(box.height for box in boxes))
    for box in boxes:
        whole.put(box, whole.width + gap, whole.height * align, down=align)
        whole.width += gap + box.width
    return whole


def ends(left: Box, right: Box, width: float, align: float = 0.5) -> Box:
    """One box at each end of a line, or one under the other if they would touch."""
    gap = width - left.width - right.width
    if gap >= 4:
        return beside([left, right], gap, align)
    return stack([left, right], 0.7 * min(left.height, right.height, 12)).but(width=width)


def grid(boxes: Sequence[Box], columns: int, across: float, down: float) -> Box:
    return stack([beside(row, across, 0) for row in batches(boxes, columns)], down)


def even_columns(count: int, most: int) -> int:
    """Columns for `count` boxes in as few rows as `most` a row allows, with the rows as even as can be."""
    return math.ceil(count / math.ceil(count / most))


def column_width(width: float, columns: int, gap: float) -> float:
    return (width - gap * (columns - 1)) / columns


def centred(box: Box, width: float, height: float | None = None) -> Box:
    height = box.height if height is None else height
    return Box(width, height).centre(box, width / 2, height / 2)


def framed(box: Box, padding: float, radius: float = 5, **look: Any) -> Box:
    whole = Box(box.width + 2 * padding, box.height + 2 * padding)
    return whole.draw(rect(0, 0, whole.width, whole.height, radius, **look)).put(box, padding, padding)


def turned(box: Box, degrees: int) -> Box:
    """Turned anticlockwise by a multiple of 90 degrees."""
    x, y = {0: (0, 0), 90: (0, box.width), 180: (box.width, box.height), 270: (box.height, 0)}[degrees]
    width, height = (box.width, box.height) if degrees in (0, 180) else (box.height, box.width)
    return Box(width, height, [Placed(x, y, box, degrees)], warnings=box.warnings, origins=box.origins)


def tilted(box: Box, degrees: float) -> Box:
    """Turned anticlockwise about its middle. It keeps its size, and its corners stick out."""
    corner = complex(box.width, box.height) / 2 * (1 - cmath.rect(1, -math.radians(degrees)))
    placed = Placed(corner.real, corner.imag, box, degrees)
    return Box(box.width, box.height, [placed], warnings=box.warnings, origins=box.origins)
