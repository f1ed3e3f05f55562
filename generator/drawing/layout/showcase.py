"""For covers and shop pictures, which are richer than the pages: solid grounds, and several games' inks."""

from dataclasses import replace

from generator.drawing.layout.marks import Box, Mark, Shape, Stamp, Text
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.walking import redrawn
from generator.formats import LEAST_TYPE


def cover_pen(pen: Pen, scale: float, ink: str | None = None) -> Pen:
    """A cover sizes its own type, even in large print. With an `ink`, all of it is in that."""
    theme = pen.theme
    styles = {name: style._replace(ink=ink or style.ink) for name, style in theme.styles.items()}
    return Pen(replace(theme, styles=styles, sizes=theme.sizes | {"smallest": LEAST_TYPE}), pen.words, scale)


def renamed_inks(box: Box, prefix: str) -> Box:
    """A copy in which each ink's name starts with `prefix`."""

    def shape(each: Shape) -> Shape:
        return each._replace(
            fill=each.fill and prefix + each.fill, stroke=each.stroke and prefix + each.stroke
        )

    def mark(each: Mark) -> Mark:
        if isinstance(each, Text):
            return each._replace(style=each.style._replace(ink=prefix + each.style.ink))
        if isinstance(each, Stamp):
            return each._replace(artwork=replace(each.artwork, shapes=[*map(shape, each.artwork.shapes)]))
        return shape(each) if isinstance(each, Shape) else each

    return redrawn(box, lambda each: each.but(marks=[*map(mark, each.marks)]))
