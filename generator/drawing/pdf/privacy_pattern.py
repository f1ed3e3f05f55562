"""The pattern that faces an answer: fans of arcs that join into winding bands, like an endpaper.

Its strokes are as heavy as a bold letter's and as close, and run every way, so that letters are lost.
"""

import math

from reportlab.pdfgen.pathobject import PDFPathObject

from generator.caches import cached

PITCH = 3.6  # points from one stroke to the next
_ARCS = 5  # in a fan
_FANS = 8  # along a tile
TILE = _ARCS * _FANS  # pitches a side


@cached(1)
def tile_operators() -> str:
    """One tile, TILE units square. Arcs cross a square's edges at even steps, so any two squares join."""
    path = PDFPathObject()
    for square in range(_FANS**2):
        row, column = divmod(square, _FANS)
        turn = pow(square + 5, 7, 1009) % 4  # a fixed scramble, so that every Python writes the same bytes
        for corner in (turn, (turn + 2) % 4):  # the second fan lies behind the first
            x, y = (column + (corner in (1, 2))) * _ARCS, (row + (corner > 1)) * _ARCS
            for radius in (arc + 0.5 for arc in range(_ARCS)):
                hidden = 0 if corner == turn else _hidden(radius)
                for start, extent in ((0, 45 - hidden), (45 + hidden, 45 - hidden)) if hidden else ((0, 90),):
                    path.arc(x - radius, y - radius, x + radius, y + radius, 90 * corner + start, extent)
    return f"1 J {path.getCode()} S"


def _hidden(radius: float) -> int:
    """The degrees on each side of its middle for which an arc is under the fan in the opposite corner."""
    apart, cover = math.hypot(_ARCS, _ARCS), _ARCS - 0.5
    return round(math.degrees(math.acos(min((radius**2 + apart**2 - cover**2) / (2 * radius * apart), 1))))
