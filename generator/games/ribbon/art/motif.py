"""The game's motif: stitched ribbon, with swallow-tail ends or torn ones."""

from functools import lru_cache
from typing import Any

from generator.drawing.layout.marks import Box, Shape
from generator.drawing.layout.shapes import SOLID, Point, circle, fitted, line, moved, polygon

_TEAR = (0.2, 1, 0.1, 0.8, 0, 0.9, 0.3)


def _end(x: float, height: float, outward: int, torn: bool) -> list[Point]:
    """One end of a piece of ribbon, from top to bottom."""
    if torn:
        return [(x + outward * height * 0.11 * (bite - 1), height * at / 6) for at, bite in enumerate(_TEAR)]
    return [(x, 0), (x - outward * height * 0.36, height / 2), (x, height)]


def ribbon(width: float, height: float, torn: tuple[bool, bool], stitch: str, **look: Any) -> list[Shape]:
    outline = _end(width, height, 1, torn[1]) + _end(0, height, -1, torn[0])[::-1]
    left, right = (height * (0.2 if each else 0.3) for each in torn)
    thread: dict[str, Any] = {
        "stroke": stitch,
        "weight": height * 0.014,
        "dash": (height * 0.07, height * 0.06),
    }
    rows = (height * 0.1, height * 0.9)
    return [polygon(outline, **look), *(line((left, y), (width - right, y), **thread) for y in rows)]


@lru_cache(maxsize=16)
def banner(width: float, height: float) -> Box:
    outline, *stitches = ribbon(width, height, (True, False), "on_solid", **SOLID)
    square = polygon([*outline.path[:3], (0, height), (0, 0)], **SOLID)  # type: ignore[list-item]
    return Box(width, height, [square, *stitches], tag="decoration")


def _leaf(ink: str, ground: str) -> list[Shape]:
    blade = Shape(((0, 4.2), (-5.2, 1.6, -3.6, -3.4, 0, -6), (3.6, -3.4, 5.2, 1.6, 0, 4.2)), True, ink)
    veins = [
        line((0, y), (side * 1.7, y - 1.7), stroke=ground, weight=0.4) for y in (2, -0.4) for side in (-1, 1)
    ]
    stem = [
        line((0, 6), (0, 3.8), stroke=ink, weight=0.8),
        line((0, 3.6), (0, -3.4), stroke=ground, weight=0.45),
    ]
    return moved([blade, *stem, *veins], 0, 0, degrees=35)


def _key(ink: str, ground: str) -> list[Shape]:
    teeth = [line((0, y), (2.4, y), stroke=ink, weight=1.1) for y in (3, 5.2)]
    shaft = line((0, -1.2), (0, 5.75), stroke=ink, weight=1.3)
    return moved([circle(0, -3.3, 2.2, stroke=ink, weight=1.3), shaft, *teeth], 0, 0, degrees=35)


def _ring(ink: str, ground: str) -> list[Shape]:
    stone = polygon([(0, -2.4), (-2.2, -4.4), (-1.2, -5.6), (1.2, -5.6), (2.2, -4.4)], fill=ink)
    return [circle(0, 1.4, 3.3, stroke=ink, weight=1.2), stone]


@lru_cache(maxsize=16)
def hero(width: float, height: float) -> Box:
    """Three scraps, lined up where they show the same symbols."""
    scraps = (
        ((_leaf, _key, _ring), (False, True), -4),
        ((_key, _ring, _leaf), (True, True), 2.5),
        ((_ring, _leaf, _leaf), (True, False), -3),
    )
    shapes = []
    for index, (icons, torn, tilt) in enumerate(scraps):
        ground, ink = ("tint", "accent") if index == 1 else ("solid", "on_solid")
        left, right = (3 if each else 9 for each in torn)
        scrap = moved(
            ribbon(48 + left + right, 18, torn, ink, fill=ground, stroke="accent", weight=0.35),
            -24 - left,
            -9,
        )
        for at, icon in enumerate(icons):
            scrap += moved(icon(ink, ground), 16 * (at - 1), 0, 0.95)
        shapes += moved(scrap, 34 + 16 * index, 11.5 + 22.5 * index, degrees=tilt)
    return fitted(shapes, (100, 68), width, height)
