"""Decks for virtual tabletops: a sheet of fronts and one of backs, in whole pixels and with no gaps."""

import math
from collections.abc import Iterator
from itertools import product

from PIL import Image

from generator.documents.card import back, face
from generator.documents.job import Asset, Job
from generator.documents.pictures.pieces import pixels
from generator.drawing.layout.arrange import batches
from generator.drawing.pdf.images import png
from generator.formats import PNG_DPI, Size

_COLUMNS, _ROWS, _LONGEST = 10, 7, 4096


def deck_sheets(job: Job) -> Iterator[Asset]:
    """A tabletop shows the last cell in place of a card in another's hand, so that holds a plain back."""
    hidden = back(job, "", job.card)
    for number, cards in enumerate(batches(job.deck.cards, _COLUMNS * _ROWS - 1), 1):
        columns, rows, scale = _grid(len(cards) + 1, job.card)
        wide, high = (int(side * scale) for side in job.card)
        dpi, cells = math.ceil(scale * 72), [*range(len(cards)), columns * rows - 1]
        sides = {
            "fronts": [face(job, card, job.card) for card in cards],
            "backs": [back(job, card.code, job.card) for card in cards],
        }
        for side, boxes in sides.items():
            sheet = Image.new("RGB", (wide * columns, high * rows), "white")
            for cell, image in zip(cells, pixels(job, [*boxes, hidden], dpi), strict=True):
                row, column = divmod(cell, columns)
                sheet.paste(image.resize((wide, high), Image.Resampling.LANCZOS), (column * wide, row * high))
            name = f"deck{number}-{side}-{columns}x{rows}-{len(cards)}cards"
            yield Asset(f"/tabletop/{name}.png", png(sheet, dpi), spoilers=False)


def _grid(cells: int, card: Size) -> tuple[int, int, float]:
    """The columns and rows (two or more) that leave cards sharpest, and the pixels to a point."""
    grids = (
        (columns, rows, min(_LONGEST / columns / card[0], _LONGEST / rows / card[1], PNG_DPI / 72))
        for columns, rows in product(range(2, _COLUMNS + 1), range(2, _ROWS + 1))
        if columns * rows >= cells
    )
    return max(grids, key=lambda grid: (grid[2], -grid[0] * grid[1]))
