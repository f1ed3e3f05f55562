"""The game's world: a sewing table, the shop's cat, and stitched ribbon that is whole or torn."""

import math
from collections.abc import Sequence
from typing import Any

from generator.caches import cached
from generator.drawing.layout.marks import Artwork, Box, Shape
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import SOLID, Point, curves, line, moved, polygon, rect, stamp
from generator.games.ribbon.art import sewing
from generator.games.ribbon.art.charms import Charms, charms_of
from generator.games.ribbon.art.sewing import DARK, LINE, MID, PALE, WHITE
from generator.games.ribbon.model import Setup

_TEAR = (0.2, 1, 0.1, 0.8, 0, 0.9, 0.3)

CAT = Artwork(42, 45, moved(sewing.cat(), 16, 44.6))
NOTIONS = Artwork(
    19,
    72,
    [
        *moved(sewing.scissors(), 9.5, 21, 0.95, -90),
        *moved(sewing.button(DARK), 6, 45.5),
        *moved(sewing.button(), 14, 46, 0.8),
        *moved(sewing.spool(), 9.5, 71.6),
    ],
)
_REEL = Artwork(17, 20, moved(sewing.spool(dark=False), 8.5, 20))
_THREAD = "M2 7 C10 1 16 12 26 8 C33 5 31 0 27.6 1.6 C23 4 32 12 42 8 C48 5.6 52 5 57 5.8"
_NEEDLE = [*curves("M55 6.2 C55 5 57 5 59 5 L78 4 L59 6.6 C57 7 55 7.2 55 6.2 Z", **WHITE)]
_FRIEZE = Artwork(79, 12, [*_NEEDLE, *curves(_THREAD, **LINE)])


def _end(x: float, height: float, outward: int, torn: bool, room: float) -> list[Point]:
    """One end of a piece of ribbon, from top to bottom."""
    if torn:
        return [(x + outward * height * 0.11 * (bite - 1), height * at / 6) for at, bite in enumerate(_TEAR)]
    return [(x, 0), (x - outward * min(height * 0.3, room * 0.6), height / 2), (x, height)]


@cached(256)
def ribbon(
    width: float,
    height: float,
    torn: tuple[bool, bool],
    stitch: str,
    hem: float = 0.09,
    tails: tuple[float, float] = (math.inf, math.inf),
    **look: Any,
) -> list[Shape]:
    """Its outline, and a zigzag stitch `hem` of its height from each edge. A notch stays in its tail."""
    outline = _end(width, height, 1, torn[1], tails[1]) + _end(0, height, -1, torn[0], tails[0])[::-1]
    inset, unit = height * 0.18, height * hem
    # One unbroken thread: a running stitch would pass for a line to cut.
    count = 2 * max(round((width - 2 * inset) / unit / 1.7), 1)
    zigzag = [(inset + (width - 2 * inset) * at / count, unit * 0.26 * (-1) ** at) for at in range(count + 1)]
    rows = (
        line(*((x, y + side * rise) for x, rise in zigzag), stroke=stitch, weight=unit * 0.13)
        for y, side in ((unit, 1), (height - unit, -1))
    )
    return [polygon(outline, **look), *rows]


def stitched(pen: Pen, cloth: list[Shape]) -> list[Shape]:
    """A `ribbon`, which under a theme's `ornament` has only its outline."""
    return cloth if pen.theme.game_drawings else cloth[:1]


@cached(16)
def banner(width: float, height: float) -> Box:
    """Ribbon running off its spool."""
    reel = height * 0.92
    cloth = ribbon(
        width - reel / 2, height * 0.86, (False, True), "on_solid", tails=(height * 0.2, 0), **SOLID
    )
    box = Box(width, height, [*moved(cloth, 0, height * 0.07)], tag="decoration")
    return box.put(stamp(_REEL, reel, height), width, across=1)


@cached(16)
def frieze(width: float, height: float) -> Box:
    return stamp(_FRIEZE, width, height)


@cached(16)
def hero(pen: Pen, setup: Setup, width: float, height: float) -> Box:
    charms = charms_of(pen, setup)
    return stamp((_long_table if width > 2.3 * height else _short_table)(charms), width, height)


def emblem(charms: Charms, kind: int, sewn: bool = True) -> list[Shape]:
    """One of the symbols, about its middle. A symbol that has no charm is a button, or a plain disc."""
    kind %= len(charms)
    if charm := charms[kind]:
        return moved(charm.shapes, -3.8, -3.8, 0.38)
    return moved(sewing.button((DARK, WHITE, MID, PALE)[kind % 4])[: None if sewn else 1], 0, 0, 0.9)


def scrap(
    charms: Charms, kinds: Sequence[int], torn: tuple[bool, bool], look: dict[str, Any], sewn: bool = True
) -> list[Shape]:
    """A scrap with no letters, about its middle."""
    count, (left, right) = len(kinds), (1.6 if each else 4.6 for each in torn)
    cloth = ribbon(10 * count + left + right, 12, torn, "accent", **look)
    shapes = moved(cloth if sewn else cloth[:1], -5 * count - left, -6)
    for at, kind in enumerate(kinds):
        shapes += moved(emblem(charms, kind, sewn), 10 * at - 5 * (count - 1), 0)
    return shapes


def _table(width: float, y: float) -> list[Shape]:
    """Its edge is a tape measure."""
    ticks = (
        line((x, y), (x, y + (2.4 if x % 10 == 2 else 1.3)), **{**LINE, "weight": 0.25})
        for x in range(2, int(width), 2)
    )
    return [rect(0.3, y, width - 0.6, 4, **PALE), *ticks]


@cached(4)
def _long_table(charms: Charms) -> Artwork:
    shapes = [
        *_table(184, 48),
        *curves("M14 31 C24 22 12 12 8 18 C4 25 20 26 24 12 C25.4 7 28 5 31 6", **LINE),
        *moved(sewing.spool(), 11, 48),
        *moved(sewing.spool(dark=False), 26, 48, 0.7),
        *moved(scrap(charms, (0, 1, 2), (False, True), PALE), 53, 12, 1.08, -7),
        *moved(scrap(charms, (1, 2, 0), (True, True), MID), 65, 27, 1.08, 3),
        *moved(scrap(charms, (2, 0, 1), (True, False), PALE), 104, 10.5, 1.08, 8),
        *moved(sewing.pincushion(), 108, 48),
        *moved(sewing.scissors(), 58, 42, 0.62, 0),
        *moved(sewing.button(DARK), 80, 44.4),
        *moved(sewing.button(WHITE), 87.4, 45.2, 0.76),
        *moved(sewing.cat(), 152, 48, 1.06),
        *moved(scrap(charms, (0, 1), (True, True), PALE), 134, 41.6, 0.82, -8),
    ]
    return Artwork(184, 52.5, shapes)


@cached(4)
def _short_table(charms: Charms) -> Artwork:
    shapes = [
        *_table(100, 63.5),
        *moved(scrap(charms, (0, 1, 2), (False, True), PALE), 24, 11, 1.15, -7),
        *moved(scrap(charms, (1, 2, 0), (True, True), MID), 33, 28, 1.15, 4),
        *moved(sewing.spool(), 10, 63.5),
        *moved(sewing.pincushion(), 33, 63.5, 0.85),
        *moved(sewing.cat(), 71, 63.5, 1.16),
        *moved(sewing.button(WHITE), 51, 59.9),
    ]
    return Artwork(100, 68, shapes)
