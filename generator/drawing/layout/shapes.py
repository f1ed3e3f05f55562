"""Common shapes. `look` is a shape's fill, stroke, weight and dash."""

import cmath
import math
import re
from collections.abc import Iterable
from typing import Any

from generator.drawing.layout.marks import Artwork, Box, Segment, Shape, Stamp

Point = tuple[float, float]
_ROUND = 0.4477  # where a Bézier handle sits, from the corner, to draw a quarter circle

CUT: dict[str, Any] = {"stroke": "soft", "weight": 0.5, "dash": (3, 2.5)}
SOLID: dict[str, Any] = {"fill": "solid", "stroke": "accent"}


def line(*points: Point, **look: Any) -> Shape:
    return Shape(points, **{"stroke": "rule", **look})


def polygon(points: Iterable[Point], **look: Any) -> Shape:
    return Shape(tuple(points), True, **look)


def rect(x: float, y: float, width: float, height: float, radius: float = 0, **look: Any) -> Shape:
    right, bottom, r, h = x + width, y + height, radius, radius * _ROUND
    if not radius:
        return polygon([(x, y), (right, y), (right, bottom), (x, bottom)], **look)
    path = (
        (x + r, y),
        (right - r, y),
        (right - h, y, right, y + h, right, y + r),
        (right, bottom - r),
        (right, bottom - h, right - h, bottom, right - r, bottom),
        (x + r, bottom),
        (x + h, bottom, x, bottom - h, x, bottom - r),
        (x, y + r),
        (x, y + h, x + h, y, x + r, y),
    )
    return Shape(path, True, **look)


def circle(x: float, y: float, radius: float, **look: Any) -> Shape:
    return rect(x - radius, y - radius, 2 * radius, 2 * radius, radius, **look)


def ellipse(x: float, y: float, across: float, down: float, **look: Any) -> Shape:
    unit = circle(0, 0, 1, **look)
    scales, centre = (across, down), (x, y)
    path = (
        tuple(centre[at % 2] + value * scales[at % 2] for at, value in enumerate(each)) for each in unit.path
    )
    return unit._replace(path=tuple(path))


def curves(outline: str, **look: Any) -> list[Shape]:
    """From SVG's notation for paths: only M, L, C and Z, in absolute coordinates."""
    return [
        Shape(
            tuple(tuple(map(float, segment.split())) for segment in re.split("[LC]", part.replace("Z", ""))),
            "Z" in part,
            **look,
        )
        for part in outline.split("M")[1:]
    ]


def moved(shapes: Iterable[Shape], x: float, y: float, scale: float = 1, degrees: float = 0) -> list[Shape]:
    """Scaled and turned clockwise about the origin, which then moves to x, y."""
    turn = cmath.rect(scale, math.radians(degrees))
    cos, sin = turn.real, turn.imag

    def step(numbers: Segment) -> Segment:
        points: Segment = ()
        for at in range(0, len(numbers), 2):
            across, down = numbers[at], numbers[at + 1]
            points += across * cos - down * sin + x, across * sin + down * cos + y
        return points

    return [
        each._replace(
            path=tuple(map(step, each.path)),
            weight=each.weight * scale,
            dash=tuple(d * scale for d in each.dash),
        )
        for each in shapes
    ]


def stamp(artwork: Artwork, width: float, height: float) -> Box:
    """As large as fits, in the middle of a box."""
    scale = min(width / artwork.width, height / artwork.height)
    drawn = Box(artwork.width * scale, artwork.height * scale, [Stamp(artwork, scale)])
    return Box(width, height, tag="decoration").centre(drawn, width / 2, height / 2)


def fitted(shapes: Iterable[Shape], size: Point, width: float, height: float) -> Box:
    """A drawing of this `size` that is used once."""
    return stamp(Artwork(*size, list(shapes)), width, height)


def arrowhead(tip: Point, degrees: float, size: float, ink: str = "accent") -> Shape:
    """Pointing `degrees` clockwise from rightwards."""
    wings = (math.radians(degrees + 180 + side) for side in (-24, 24))
    return polygon(
        [tip, *((tip[0] + size * math.cos(a), tip[1] + size * math.sin(a)) for a in wings)], fill=ink
    )


def squared(width: float, height: float, pitch: float, ink: str) -> Box:
    """Squared paper, with no lines along its edges."""
    down = (
        line((at * pitch, 0), (at * pitch, height), stroke=ink) for at in range(1, math.ceil(width / pitch))
    )
    across = (
        line((0, at * pitch), (width, at * pitch), stroke=ink) for at in range(1, math.ceil(height / pitch))
    )
    return Box(width, height).draw(*down, *across)
