"""The game's world: a coastal radio room on a stormy night."""

from generator.caches import cached
from generator.drawing.layout.marks import Artwork, Box, Shape
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import SOLID, curves, line, moved, rect, stamp
from generator.games.signal.art import radio_room as room
from generator.games.signal.art.radio_room import LINE, PALE
from generator.games.signal.model import Setup

KNOB = Artwork(7.6, 7.6, moved(room.knob(40), 3.8, 3.8))
_SLOTS = (rect(2.4, 2.3 + 1.65 * at, 10.2, 0.8, 0.4, fill="accent") for at in range(4))
GRILLE = Artwork(15, 10.4, [rect(0.5, 0.4, 14, 9.6, 1.4, **room.WHITE), *_SLOTS])
PORTHOLE = Artwork(47, 47, moved(room.porthole(), 23.5, 23.5))
_WAVE = (
    "M1 6 L10 6 C13 -1 16 -1 19 6 C22 13 25 13 28 6 C29.6 2 31 1 32.6 2.6 L34 10.6 L35.6 0.6 L37 9 "
    "L38.4 3 L40 11.4 "
    "L41.4 2 L42.8 8 L44 6 C47 -1 50 -1 53 6 C56 13 59 13 62 6 C64 2 66 2 68 6 L78 6"
)
_FRIEZE = Artwork(79, 12, curves(_WAVE, **LINE))


def _desk(width: float, y: float) -> list[Shape]:
    return [rect(0.3, y, width - 0.6, 4, 1, **PALE)]


_LONG_DESK = Artwork(
    184,
    52.5,
    [
        *_desk(184, 48),
        *moved(room.porthole(), 24, 23.4, 0.98),
        *moved(room.aerial(), 108, 16.4, 0.85),
        *curves("M66 45 C70 51 74 40 79 42", **LINE),
        *moved(room.headphones(), 59, 48, 0.95),
        *moved(room.tape("21302313201"), 134, 32, 1.15, -14),
        *moved(room.receiver(), 106, 48),
        *moved(room.mug(), 171, 48),
        *moved(curves(_WAVE, **LINE), 48, 3, 0.6),
    ],
)
_SHORT_DESK = Artwork(
    100,
    68,
    [
        *_desk(100, 63.5),
        *moved(room.porthole(), 22, 21.5, 0.9),
        *moved(room.aerial(), 70, 31.5, 1.25),
        *moved(room.headphones(), 17, 63.5, 0.85),
        *moved(room.receiver(), 67, 63.5),
    ],
)


@cached(16)
def banner(width: float, height: float) -> Box:
    """The front of a receiver: a tuning scale along its foot, and a knob."""
    box = Box(width, height, [rect(0, 0, width, height, height * 0.2, **SOLID)], tag="decoration")
    pitch, foot = height * 0.12, height * 0.95
    for at in range(2, int((width - height) / pitch)):
        top = foot - height * (0.12 if at % 5 == 2 else 0.06)
        box.draw(line((at * pitch, top), (at * pitch, foot), stroke="on_solid", weight=height * 0.012))
    return box.centre(stamp(KNOB, height * 0.76, height * 0.76), width - height / 2, height / 2)


@cached(16)
def frieze(width: float, height: float) -> Box:
    return stamp(_FRIEZE, width, height)


def hero(pen: Pen, setup: Setup, width: float, height: float) -> Box:
    return stamp(_LONG_DESK if width > 2.3 * height else _SHORT_DESK, width, height)
