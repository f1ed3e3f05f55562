"""What lies on a sewing table. Each thing stands on its origin, so that scenes can set it on the table."""

from typing import Any

from generator.drawing.layout.marks import Shape
from generator.drawing.layout.shapes import circle, curves, ellipse, line, moved, rect

LINE: dict[str, Any] = {"stroke": "accent", "weight": 0.45}
DARK, MID, PALE, WHITE = ({**LINE, "fill": ink} for ink in ("solid", "wash", "tint", "paper"))
_LIGHT: dict[str, Any] = {"stroke": "on_solid", "weight": 0.45}


def spool(dark: bool = True) -> list[Shape]:
    winding = (
        line((-5.4, y), (5.4, y - 1.1), **{**(_LIGHT if dark else LINE), "weight": 0.25})
        for y in range(-15, -3, 2)
    )
    return [
        rect(-6, -17.4, 12, 14.8, **(DARK if dark else MID)),
        *winding,
        *curves("M-6 -2.8 L6 -2.8 L8.2 -1.2 L8.2 0 L-8.2 0 L-8.2 -1.2 Z", **WHITE),
        *curves("M-6 -17.2 L6 -17.2 L8.2 -18.8 L8.2 -20 L-8.2 -20 L-8.2 -18.8 Z", **WHITE),
    ]


def button(look: dict[str, Any] = MID) -> list[Shape]:
    """About its middle."""
    holes = (circle(x, y, 0.5, **{**WHITE, "weight": 0.25}) for x in (-1, 1) for y in (-1, 1))
    rim = "on_solid" if look is DARK else "accent"
    return [circle(0, 0, 3.6, **look), circle(0, 0, 2.6, stroke=rim, weight=0.25), *holes]


def pincushion() -> list[Shape]:
    shapes = []
    for degrees, length in ((-42, 15), (-16, 17), (9, 15.5), (33, 17.5), (56, 15)):
        pin = [line((0, 0), (0, -length), stroke="text", weight=0.3), circle(0, -length, 1.1, **DARK)]
        shapes += moved(pin, 0, -6, degrees=degrees)
    return [
        *shapes,
        *curves("M0 -13.6 C14 -17 15 0 5 0 L-5 0 C-15 0 -14 -17 0 -13.6 Z", **MID),
        *curves("M-1 -13.4 C-8 -12 -8 -3 -4.4 0 M1 -13.4 C8 -12 8 -3 4.4 0 M0 -13 L0 0", **LINE),
        *curves(
            "M0 -15 L5.4 -14.4 L2.6 -12.8 L3.6 -10.4 L0 -11.8 L-3.6 -10.4 L-2.6 -12.8 L-5.4 -14.4 Z", **DARK
        ),
    ]


def scissors() -> list[Shape]:
    """Open and pointing right, about their screw."""
    shapes = []
    for side in (1, -1):
        half = [
            *curves(
                f"M-4 {-side} L2 {-2.2 * side} C9 {-2.6 * side} 16 {-1.8 * side} 21 {0.5 * side} "
                f"L-4 {side} Z",
                **WHITE,
            ),
            rect(-9, -0.9, 6, 1.8, 0.8, **DARK),
            ellipse(-13, 0.8 * side, 5.4, 3.7, **DARK),
            ellipse(-13, 0.8 * side, 3.8, 2.1, **WHITE),
        ]
        shapes += moved(half, 0, 0, degrees=-15 * side)
    return [*shapes, circle(0, 0, 0.8, **DARK)]


def cat() -> list[Shape]:
    """The culprit, sitting up and pleased with itself."""
    return [
        *curves(
            "M8 -0.2 C22 1 25 -9 20.6 -16 C18.6 -19.4 19.6 -22.6 22.6 -23.6 C25 -24.6 24 -28 21 -27.2 "
            "C15.4 -25.4 14.6 -19.6 17.4 -14.4 C20.2 -9 18 -4 9 -4.2 Z",
            **DARK,
        ),
        *curves(
            "M-6.4 -27 C-9.6 -20 -8.6 -10 -7.6 -3 C-10.4 -2.6 -10.4 0 -8 0 L8 0 "
            "C16.6 -2 15 -14 9.6 -19.6 C7.4 -22 6.4 -24.6 6 -27 Z",
            **DARK,
        ),
        *curves("M-5 -25 C-6.4 -19 -4.4 -14 -1.8 -11 C1.6 -14.6 3.4 -19.6 2.4 -25 Z", **WHITE),
        *curves(
            "M-2 -8.6 L-2 -0.6 M3.4 -11 C3.4 -8 3 -5 2.4 -3 C4 -2.6 4.2 -1.4 4 -0.6 M10.4 -12 "
            "C6 -11.6 4.8 -7 6.4 -3.6",
            **_LIGHT,
        ),
        *curves(
            "M-9.2 -35 C-10 -38 -10 -41 -9.2 -44 C-6.8 -43 -5 -41.6 -3.6 -39.8 "
            "C-1.6 -40.3 0.6 -40.3 2.6 -39.8 C4 -41.6 5.8 -43 8.2 -44 C9 -41 9 -38 8.2 -35 "
            "C11.6 -28 6 -24 -0.5 -24 C-7 -24 -12.6 -28 -9.2 -35 Z",
            **DARK,
        ),
        *curves("M-8.1 -42 L-5.4 -39.4 L-8.1 -37.6 Z M7.1 -42 L4.4 -39.4 L7.1 -37.6 Z", fill="wash"),
        *curves(
            "M-6.6 -32.2 C-5.8 -34 -3.8 -34 -3 -32.2 M2 -32.2 C2.8 -34 4.8 -34 5.6 -32.2",
            **{**_LIGHT, "weight": 0.7},
        ),
        *curves("M-1.6 -30.6 L0.6 -30.6 L-0.5 -29.3 Z", fill="on_solid", **_LIGHT),
        *curves("M-3.2 -28.2 C-2.2 -27 -0.7 -27.6 -0.5 -29.2 C-0.3 -27.6 1.2 -27 2.2 -28.2", **_LIGHT),
        *curves(
            "M-10 -30.4 L-15 -31.6 M-9.8 -28.8 L-14.8 -28 M9 -30.4 L14 -31.6 M8.8 -28.8 L13.8 -28",
            **{**LINE, "weight": 0.3},
        ),
    ]
