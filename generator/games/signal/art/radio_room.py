"""What stands in a radio room. Each thing stands on its origin, so that scenes can set it on the desk."""

from typing import Any

from generator.drawing.layout.marks import Shape
from generator.drawing.layout.shapes import circle, curves, line, moved, rect

LINE: dict[str, Any] = {"stroke": "accent", "weight": 0.45}
DARK, MID, PALE, WHITE = ({**LINE, "fill": ink} for ink in ("solid", "wash", "tint", "paper"))
FINE: dict[str, Any] = {**LINE, "weight": 0.28}
_LIGHT: dict[str, Any] = {"stroke": "on_solid", "weight": 0.45}


def knob(degrees: float) -> list[Shape]:
    """About its middle."""
    grip = [
        tick
        for at in range(12)
        for tick in moved([line((0, -2.7), (0, -3.5), **FINE)], 0, 0, degrees=30 * at)
    ]
    pointer = moved([line((0, 0), (0, -2), **{**LINE, "weight": 0.7})], 0, 0, degrees=degrees)
    return [circle(0, 0, 3.5, **WHITE), circle(0, 0, 2.6, **MID), *grip, *pointer]


def meter() -> list[Shape]:
    """About its middle."""
    scale = [
        tick
        for at in range(-3, 4)
        for tick in moved([line((0, -6), (0, -7.2), **FINE)], 0, 3.6, degrees=15 * at)
    ]
    return [
        rect(-7, -4.8, 14, 9.6, 1.4, **WHITE),
        *scale,
        line((0, 3.4), (2.9, -2), stroke="text", weight=0.4),
        circle(0, 3.3, 0.7, **DARK),
    ]


def receiver() -> list[Shape]:
    bars = (
        line((x, -14.5 - reach), (x, -14.5 + reach), **LINE)
        for x, reach in zip(range(-25, -10, 2), (4.4, 6.8, 8, 8.5, 8.5, 8, 6.8, 4.4), strict=True)
    )
    trace = (
        "M-3 -22 C-1.6 -27.4 0.2 -27.4 1.6 -22 C3 -17 4.8 -17 6.2 -22 L7 -26 L8 -18.4 L9 -25 L10 -19.6 "
        "L10.8 -23.4 L11.6 -22"
    )
    return [
        *(rect(x, -2, 6, 2, 0.6, **MID) for x in (-27, 21)),
        rect(-31, -32, 62, 30.4, 4.5, **DARK),
        rect(-29.2, -30.2, 58.4, 26.8, 3, **{**_LIGHT, "weight": 0.25}),
        circle(-18, -14.5, 9.6, **PALE),
        *bars,
        rect(-4.6, -28, 17.6, 12, 1.6, **WHITE),
        *curves(trace, **{**LINE, "weight": 0.55}),
        *moved(meter(), 21, -22, 0.9),
        *(shape for x, turn in ((0, -40), (10.4, 70), (21, 10)) for shape in moved(knob(turn), x, -9.6)),
        *(circle(x, -27, 0.9, **WHITE) for x in (-25, -21.5)),
    ]


def aerial() -> list[Shape]:
    waves = "M3.4 -14.6 C5 -13 5 -11 3.4 -9.4 M6.2 -16.6 C9 -14 9 -10 6.2 -7.4 M9 -18.6 C13 -15 13 -9 9 -5.4"
    return [
        line((0, 0), (0, -12), **{**LINE, "weight": 0.7}),
        circle(0, -12, 1.3, **DARK),
        *curves(waves, **LINE),
        *moved(curves(waves, **LINE), 0, -24, degrees=180),
    ]


def headphones() -> list[Shape]:
    shapes = curves("M-9 -8 C-11 -25 11 -25 9 -8 L7.6 -8 C9 -22.4 -9 -22.4 -7.6 -8 Z", **DARK)
    for side in (-1, 1):
        shapes += [
            rect(side * 8.6 - 2.2, -9, 4.4, 7.6, 2, **DARK),
            rect(side * 5.6 - 1.6, -10.4, 3.2, 10.4, 1.5, **MID),
        ]
    return shapes


def mug() -> list[Shape]:
    return [
        *curves("M4.4 -8 C10.4 -9 10.4 -1.6 4.4 -2.6", **{**LINE, "weight": 1.1}),
        *curves("M-4.6 -10 L4.6 -10 L4.6 -2 C4.6 -0.6 4 0 2.6 0 L-2.6 0 C-4 0 -4.6 -0.6 -4.6 -2 Z", **WHITE),
        rect(-4.6, -7.4, 9.2, 2.6, **MID),
        *curves("M-1.4 -12 C-3.4 -14 0.6 -15.6 -1.4 -18 M1.8 -12 C-0.2 -14 3.8 -15.6 1.8 -18", **FINE),
    ]


def porthole() -> list[Shape]:
    """About its middle: a lighthouse and a boat in a storm."""
    rivets = [
        each
        for at in range(12)
        for each in moved([circle(0, -21.4, 0.55, **DARK)], 0, 0, degrees=30 * at + 15)
    ]
    return [
        circle(0, 0, 23, **MID),
        *rivets,
        circle(0, 0, 19.8, **DARK),
        *curves(
            "M-7 -8.6 L16.6 -10.6 C18 -8.4 19 -6 19.5 -3.2 Z M-7 -8.6 L-15.8 -11.8 "
            "C-17 -10.2 -17.8 -8.8 -18.4 -7.2 Z",
            fill="wash",
            **FINE,
        ),
        *curves("M-9 -6.6 L-5 -6.6 L-3.6 8 L-10.4 8 Z", **WHITE),
        *curves(
            "M-9.3 -3.4 L-4.7 -3.4 L-4.45 -0.8 L-9.55 -0.8 Z M-9.85 2.2 L-4.15 2.2 L-3.9 4.8 L-10.1 4.8 Z",
            **MID,
        ),
        rect(-8.6, -10.2, 3.2, 3.4, **WHITE),
        *curves("M-9.6 -10.2 L-7 -13 L-4.4 -10.2 Z", **MID),
        rect(-10, -7, 6, 0.9, **WHITE),
        *moved(
            curves(
                "M-6 0 L6.6 0 L4.4 3.2 L-4.6 3.2 Z M0.4 -0.8 L0.4 -9 L5.4 -0.8 Z M-0.6 -0.8 L-0.6 -7 "
                "L-4.6 -0.8 Z",
                **WHITE,
            ),
            8.6,
            6,
            0.82,
            -9,
        ),
        *curves("M3 -18 L0.4 -13.6 L2.6 -13.8 L1.2 -10.6 L5.6 -15.2 L3.4 -15 L5.6 -17.8 Z", fill="on_solid"),
        *curves(
            "M-18.3 7.6 C-15 10 -13 9 -11 6.8 C-8 10.4 -4 9.6 -2 7 C1 10.6 5 10.4 7.4 7.8 "
            "C10.4 10.6 15 10 18.3 7.6 C11.4 23.9 -11.4 23.9 -18.3 7.6 Z",
            **PALE,
        ),
        *curves("M-11 13 C-9 14.6 -6.6 14.2 -5 12.4 C-3 14.8 0 14.6 1.6 12.6 C3.6 14.8 7 14.6 9 13", **FINE),
    ]


def tape(holes: str) -> list[Shape]:
    """Punched paper that runs right from its origin. Each digit is a column's two holes, as bits."""
    length = 3 * len(holes) + 3
    shapes = curves(
        f"M0 -4 L{length} -4 L{length - 1} -2 L{length + 0.6} 0 L{length - 0.8} 2 L{length} 4 L0 4 Z", **WHITE
    )
    for at, digit in enumerate(map(int, holes)):
        shapes.append(circle(3 * at + 2.4, 0, 0.25, fill="accent"))
        shapes += [
            circle(3 * at + 2.4, y, 0.85, fill="accent") for bit, y in ((1, -2.1), (2, 2.1)) if digit & bit
        ]
    return shapes
