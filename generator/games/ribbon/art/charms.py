"""The symbols' pictures. The leaf, key and ring each have their own outline, so they differ in grey."""

from typing import Any

from generator.caches import cached
from generator.drawing.layout.marks import Artwork
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.pictures import size_within
from generator.drawing.layout.shapes import circle, curves, moved, rect
from generator.games.ribbon.model import Setup
from generator.inputs.art import ArtFile

_BODY: dict[str, Any] = {"fill": "solid", "stroke": "accent", "weight": 0.7}
_HOLE: dict[str, Any] = {**_BODY, "fill": "paper"}

_LEAF = [
    *curves("M4.4 15.6 C0.6 7.6 8 1.6 18.8 1.2 C18.6 11.6 12.6 19.4 4.4 15.6 Z", **_BODY),
    *curves("M1.4 18.8 C2.2 17.6 3.2 16.6 4.6 15.4", stroke="accent", weight=1.4),
    *curves("M5.2 14.8 C8 11.4 11.4 7.8 15.4 4.6", stroke="on_solid", weight=0.85),
    *curves(
        "M7.5 12.2 C6.8 10.8 6.7 9.4 6.9 8 M10.8 8.8 C10.4 7.6 10.5 6.4 10.9 5.3"
        "M7.8 11.9 C9.3 12.7 10.8 12.9 12.3 12.7 M11.1 8.5 C12.3 9.1 13.6 9.2 14.9 8.9",
        stroke="on_solid",
        weight=0.65,
    ),
]
_KEY = moved(
    [
        *curves(
            "M-1.1 -3 L1.1 -3 L1.1 5 L5 5 L5 6.9 L3.3 6.9 L3.3 8.2 L5 8.2 L5 10.1 L1.1 10.1 L1.1 11 "
            "C1.1 12.2 -1.1 12.2 -1.1 11 Z",
            **_BODY,
        ),
        circle(0, -6.6, 4.7, **_BODY),
        circle(0, -6.6, 2.3, **_HOLE),
        rect(-2.2, -1.5, 4.4, 1.4, 0.7, **_BODY),
    ],
    10.4,
    9.6,
    0.98,
    40,
)
_RING = [
    circle(10, 13, 6.2, **_BODY),
    circle(10, 13.2, 4.1, **_HOLE),
    *curves("M5.2 3.6 L7.4 0.8 L12.6 0.8 L14.8 3.6 L10 8.4 Z", **_HOLE),
    *curves("M5.2 3.6 L14.8 3.6 M8.8 0.8 L8.1 3.6 L10 8.4 L11.9 3.6 L11.2 0.8", stroke="accent", weight=0.5),
]

# By a symbol's name, so that a variant with cats and dogs shows no leaf.
_CLASSIC = {
    name: Artwork(20, 20, shapes) for name, shapes in (("LEAF", _LEAF), ("KEY", _KEY), ("RING", _RING))
}

Charms = tuple[Artwork | None, ...]


def charms_of(pen: Pen, setup: Setup) -> Charms:
    """For each symbol, the publisher's picture, or the classic one of its name, or none."""
    art = pen.theme.art
    return tuple(
        _own(art[letter]) if letter in art else _CLASSIC.get(name) for letter, _, name in setup.symbols
    )


@cached(16)
def _own(picture: ArtFile) -> Artwork:
    width, height = size_within(picture, 20, 20)
    return Artwork(20, 20, [rect(10 - width / 2, 10 - height / 2, width, height, picture=picture)])
