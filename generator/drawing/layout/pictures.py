"""A publisher's pictures in boxes."""

from generator.drawing.layout.marks import Box
from generator.drawing.layout.shapes import rect
from generator.inputs.art import ArtFile


def cropped(picture: ArtFile, width: float, height: float) -> Box:
    """It fills the box, and loses equally on both sides what does not fit."""
    return Box(width, height, [rect(0, 0, width, height, picture=picture)], tag="decoration")


def whole(picture: ArtFile, width: float, height: float) -> Box:
    """As large as fits, in a box of its own shape."""
    return cropped(picture, *size_within(picture, width, height))


def size_within(picture: ArtFile, width: float, height: float) -> tuple[float, float]:
    across, down = picture.content.size
    scale = min(width / across, height / down)
    return across * scale, down * scale
