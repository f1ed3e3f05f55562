"""The game's motif: a stepped signal with two glitches, over traces that tap it."""

from functools import lru_cache

from generator.drawing.layout.marks import Box
from generator.drawing.layout.shapes import SOLID, Point, circle, fitted, line, polygon, rect


@lru_cache(maxsize=16)
def banner(width: float, height: float) -> Box:
    """A chip, with three traces running out of it."""
    edge, bevel = width - height * 0.85, height * 0.16
    body = [
        (0, 0),
        (edge - bevel, 0),
        (edge, bevel),
        (edge, height - bevel),
        (edge - bevel, height),
        (0, height),
    ]
    box = Box(width, height, [polygon(body, **SOLID)], tag="decoration")
    weight, radius = height * 0.04, height * 0.08
    for start, end, reach in ((0.3, 0.12, 0.56), (0.5, 0.5, 0.74), (0.7, 0.88, 0.42)):
        points = [(0, start), (0.1, start), (0.28, end), (reach, end)]
        box.draw(line(*((edge + x * height, y * height) for x, y in points), stroke="accent", weight=weight))
        box.draw(
            circle(edge + reach * height, end * height, radius, fill="paper", stroke="accent", weight=weight)
        )
    return box


@lru_cache(maxsize=16)
def hero(width: float, height: float) -> Box:
    levels, glitches = (1, 2, 2, 0, 1, 3, 1, 2), {2: 3, 5: 0}
    shapes = [rect(0.5, 0.5, 99, 38, 3, **SOLID, weight=0.4)]
    wave: list[Point] = []
    for index, level in enumerate(levels):
        left, y = 6 + 11 * index, 31.5 - 8 * level
        shapes.append(line((left + 5.5, 38.5), (left + 5.5, 66), stroke="faint", weight=0.35))
        if index not in glitches:
            wave += [(left, y), (left + 11, y)]
            continue
        noisy = 31.5 - 8 * glitches[index]
        wave += [
            (left + 11 * at / 8, noisy + kick) for at, kick in enumerate((0, -2, 3, -4, 3.5, -2.5, 2, -1, 0))
        ]
        shapes.append(line((left, y), (left + 11, y), stroke="on_solid", weight=0.6, dash=(0.9, 1.1)))
    shapes.append(line(*wave, stroke="on_solid", weight=1.1))
    for y, taps in ((46, (0, 2, 3, 6)), (55, (1, 3, 4, 5)), (64, (2, 5, 6))):
        shapes.append(line((3, y), (93, y), stroke="accent", weight=0.7))
        shapes += [circle(11.5 + 11 * tap, y, 2.5, **SOLID, weight=0.6) for tap in taps]
        shapes.append(rect(92.5, y - 3.2, 6.6, 6.4, 1.2, fill="tint", stroke="accent", weight=0.7))
        shapes += [line((94.2, y + dy), (97.4, y + dy), stroke="accent", weight=0.6) for dy in (-0.8, 0.8)]
    return fitted(shapes, (100, 68), width, height)
