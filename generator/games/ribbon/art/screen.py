"""The pieces that the browser edition's board is made of."""

from collections.abc import Mapping

from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.games.ribbon.art.card import charm
from generator.games.ribbon.art.motif import ribbon, stitched
from generator.games.ribbon.model import Setup

_CELL = 80  # points: the page scales them, and at this size the margin round an SVG is slight


def pieces(pen: Pen, setup: Setup) -> Mapping[str, Box]:
    """A blank scrap of ribbon, and the picture of each symbol that has one."""
    size = (_CELL * (setup.fragment_length + 0.3), _CELL * 0.9)
    cloth = ribbon(*size, (True, True), "accent", fill="tint", stroke="accent", weight=2)
    charms = {f"charm {letter}": charm(pen, setup, letter, _CELL) for letter in setup.letters}
    return {"scrap": Box(*size, [*stitched(pen, cloth)], tag="decoration")} | {
        name: box for name, box in charms.items() if box
    }
