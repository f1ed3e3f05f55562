"""The grid games' world: squared paper, a few tiles of the game's own symbols, and a pencil."""

from generator.caches import cached
from generator.drawing.layout.marks import Artwork, Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import SOLID, fitted, moved, rect, stamp
from generator.drawing.layout.signs import PENCIL
from generator.games.dice import Dice
from generator.games.grid.shape import Setup

_TILES = Artwork(
    10,
    10,
    [
        rect(
            1 + 2.8 * (at % 3), 1 + 2.8 * (at // 3), 2.4, 2.4, 0.3, stroke="on_solid", weight=0.25, fill=fill
        )
        for at in range(9)
        for fill in ["on_solid" if at in (1, 3, 8) else None]
    ],
)


@cached(16)
def banner(width: float, height: float) -> Box:
    box = Box(width, height, [rect(0, 0, width, height, height / 8, **SOLID)], tag="decoration")
    return box.centre(stamp(_TILES, height * 0.74, height * 0.74), width - height / 2, height / 2)


@cached(16)
def hero(pen: Pen, setup: Setup, width: float, height: float) -> Box:
    """Columns of tiles, which rise like towers towards the middle."""
    rows, dice = 4, Dice(setup.title)
    cell = min(height / (rows + 0.7), width / 6)
    columns = int(width / cell) - 1
    box = Box(width, height, tag="decoration")
    left, ground = (width - columns * cell) / 2, (height + (rows - 0.7) * cell) / 2
    # Each row runs through the symbols from a start of its own, so that the picture breaks no rule.
    signs, starts = dice.shuffled(setup.symbols), dice.shuffled(range(max(len(setup.symbols), rows)))
    for column in range(columns):
        middling = 1 - abs(2 * column + 1 - columns) / columns
        for row in range(min(1 + round(middling * 2.4) + dice.below(2), rows)):
            look, x, y = dice.below(5), left + column * cell, ground - (row + 1) * cell
            fill = ("solid", "solid", "wash", "tint", "paper")[look]
            gap, side, edge = cell * 0.05, cell * 0.9, cell / 40
            box.draw(rect(x + gap, y + gap, side, side, cell * 0.12, fill=fill, stroke="accent", weight=edge))
            if look < 4 and cell > pen.smallest * 1.4:
                ink = "on_solid" if fill == "solid" else "accent"
                symbol = signs[(column + starts[row]) % len(signs)]
                sign = pen.sign(symbol, "token", cell * 0.8, cell * 0.6, ink)
                box.centre(sign, x + cell / 2, y + cell / 2)
    return box.put(
        fitted(moved(PENCIL, 0, 1.5), (24, 3), cell * 4.6, cell * 0.55), width / 2, ground + cell * 0.12, 0.5
    )
