"""The five steps of folding an answer sheet unseen. Each has a picture, drawn on a 60 × 44 grid."""

from typing import Any

from generator.drawing.layout.arrange import beside
from generator.drawing.layout.marks import Box, Shape
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import arrowhead, circle, fitted, line, polygon, rect
from generator.inputs.style.theme import MM

_PAPER: dict[str, Any] = {"fill": "paper", "stroke": "text", "weight": 0.45}
_PRINT: dict[str, Any] = {**_PAPER, "fill": "tint"}
_ARROW: dict[str, Any] = {"stroke": "accent", "weight": 0.9}


def _codes(x: float) -> list[Shape]:
    return [rect(x, y, 4, 1.8, fill="accent") for y in (4.5, 18, 31.5)]


def _peek() -> list[Shape]:
    """The blank back, with one edge lifted."""
    lifted = polygon([(42, 2), (35, 4), (35, 40), (42, 42)], **_PRINT)
    arrow = Shape(((52, 27), (53, 18, 48, 14, 44.5, 14)), **_ARROW)
    return [rect(14, 2, 28, 40, **_PAPER), lifted, *_codes(36.5), arrow, arrowhead((42.5, 14), 180, 3.4)]


def _tuck() -> list[Shape]:
    """Seen edge on, face down: the far edge curls under until it lies below the edge with the codes."""
    sheet = Shape(((55, 15), (15, 15), (4, 15, 4, 27, 15, 27), (55, 27)), stroke="text", weight=0.9)
    pattern = [line((x, 26.4), (x + 1.6, 23.6), stroke="text", weight=0.55) for x in range(16, 40, 2)]
    arrow = [line((18, 33), (50, 33), **_ARROW), arrowhead((54, 33), 0, 3.4)]
    together = line((55.4, 9), (55.4, 36), stroke="accent", weight=0.4, dash=(1, 1))
    return [sheet, rect(48, 16, 6, 1.8, fill="accent"), *pattern, *arrow, together]


def _folded() -> list[Shape]:
    return [rect(19, 2, 8, 40, **_PRINT), *_codes(21), rect(27, 2, 16, 40, **_PAPER)]


def _crease() -> list[Shape]:
    arrows = [line((28.5, 22), (36, 22), **_ARROW), arrowhead((39, 22), 0, 3.4)]
    arrows += [line((48, 8), (48, 33), **_ARROW), arrowhead((48, 36), 90, 3.4)]
    return [*_folded(), line((27, 2), (27, 42), stroke="accent", weight=0.9), *arrows]


def _cut() -> list[Shape]:
    shapes = _folded()
    for y in (15.3, 28.7):
        shapes.append(line((17, y), (47, y), stroke="text", weight=0.45, dash=(1.4, 1.1)))
        for side in (-1, 1):  # scissors
            shapes.append(line((9.6, y + side * 1.5), (16, y - side * 1.7), **_ARROW))
            shapes.append(circle(8.2, y + side * 2.1, 1.5, stroke="accent", weight=0.6))
    return shapes


def _shut() -> list[Shape]:
    """One slip, and the same with its lower half folded up behind."""
    shapes = []
    for x, height in ((3, 24), (37, 12)):
        shapes += [
            rect(x, 10, 6, height, **_PRINT),
            rect(x + 6, 10, 14, height, **_PAPER),
            rect(x + 1.2, 15, 3.6, 1.8, fill="accent"),
        ]
    behind = polygon([(37, 22), (38.6, 8.4), (58.6, 8.4), (57, 22)], **_PAPER)
    arrow = Shape(((24.6, 31), (32, 29, 32, 18, 27, 15.4)), **_ARROW)
    fold = line((1, 22), (25, 22), stroke="text", weight=0.4, dash=(2.4, 0.9, 0.3, 0.9))
    return [behind, *shapes, fold, arrow, arrowhead((24.2, 14.2), 205, 3.4)]


def folding_steps(pen: Pen, width: float, picture: float, space: float) -> list[Box]:
    gutter, steps = 8 * MM, []
    for number, shapes in enumerate((_peek, _tuck, _crease, _cut, _shut), 1):
        words = pen.item(
            pen.words.say(f"guide_step_{number}"), min(width - picture - gutter, pen.mm(128)), number
        )
        drawn = fitted(shapes(), (60, 44), picture, picture * 44 / 60)
        steps.append(beside([drawn, words], gutter).but(space=space))
    return steps
