"""Finds the pictures that have too few pixels for the size at which a book prints them."""

import math
from collections.abc import Iterator, Sequence

from generator.drawing.layout.marks import Box, Shape, Stamp
from generator.drawing.layout.walking import within
from generator.formats import LEAST_DPI
from generator.inputs.art import ArtFile
from generator.problems import Problem, warning


def blurred(pages: Sequence[Box]) -> Iterator[Problem]:
    least: dict[ArtFile, float] = {}
    for mark in (mark for page in pages for each in within(page) for mark in each.box.marks):
        shapes, scale = (mark.artwork.shapes, mark.scale) if isinstance(mark, Stamp) else ([mark], 1)
        for shape in shapes:
            if isinstance(shape, Shape) and shape.picture and not shape.picture.content.drawing:
                sides = (math.dist(shape.path[0], shape.path[at]) * scale / 72 for at in (1, 3))
                dpi = min(
                    pixels / side for pixels, side in zip(shape.picture.content.size, sides, strict=True)
                )
                least[shape.picture] = min(dpi, least.get(shape.picture, dpi))
    for picture, dpi in least.items():
        if round(dpi) < LEAST_DPI:
            wide, high = (math.ceil(side * LEAST_DPI / dpi - 0.3) for side in picture.content.size)
            summary = f"{picture.path.name} prints at {dpi:.0f} dpi in the book, which needs {LEAST_DPI}"
            yield warning(
                "resolution", summary, f"Use {wide} × {high} pixels or more, or SVG.", picture.place
            )
