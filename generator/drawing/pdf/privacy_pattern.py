"""The pattern that faces an answer: a maze of strokes as heavy as a bold letter's, and as close."""

from generator.caches import cached

TILE = 12  # cells a side
CELL = 5.6  # points, about the width of a letter


@cached(1)
def tile_operators() -> str:
    """One tile, TILE units square. Arcs meet at the middles of cell edges, so tiles join seamlessly."""
    arcs = []
    for row in range(TILE):
        for column in range(TILE):
            # A fixed scramble, so that the same bytes come out of every Python.
            flipped = pow(row * TILE + column + 5, 7, 1009) % 2
            for corner_x, corner_y in ((0, flipped), (1, 1 - flipped)):
                x, y = column + corner_x, row + corner_y
                dx, dy = 0.5 - corner_x, 0.5 - corner_y
                points = (x + dx, y + dy * 0.55, x + dx * 0.55, y + dy, x, y + dy)
                arcs.append(f"{x + dx:g} {y:g} m {' '.join(f'{value:g}' for value in points)} c")
    return f"0 J {' '.join(arcs)} S"
