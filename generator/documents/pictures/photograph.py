"""Pieces of paper laid on a ground, a little askew and casting shadows."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from generator.documents.job import Job
from generator.documents.pictures.pieces import pixels
from generator.drawing.layout.marks import Box
from generator.drawing.pdf.images import png

_DPI = 216
_ZOOM = _DPI // 72
_BLUR = 3 * _ZOOM


class Laid(NamedTuple):
    """A piece of paper on the table, about its middle."""

    box: Box
    x: float
    y: float
    height: float
    tilt: float = 0  # degrees anticlockwise
    corner: float = 0  # the radius, as a share of the height


def photograph(job: Job, ground: Box, things: Sequence[Laid]) -> bytes:
    """A PNG, with later things on top."""
    [scene] = pixels(job, [ground], _DPI)
    for box, x, y, height, tilt, corner in things:
        [paper] = pixels(job, [box], round(_DPI * height / box.height))
        # The outline is drawn large and then reduced, which smooths its corners.
        outline = Image.new("L", (2 * paper.width, 2 * paper.height))
        ImageDraw.Draw(outline).rounded_rectangle((0, 0, *outline.size), corner * outline.height, fill=255)
        paper = _tilted(paper, tilt, "white", Image.Resampling.BICUBIC)
        outline = _tilted(outline.reduce(2), tilt, "black", Image.Resampling.BILINEAR)
        left, top = round(x * _ZOOM - paper.width / 2), round(y * _ZOOM - paper.height / 2)
        shadow = outline.point(lambda level: level * 0.4).filter(ImageFilter.GaussianBlur(_BLUR))
        scene.paste("black", (left, top + _BLUR // 2), shadow)
        scene.paste(paper, (left, top), outline)
    return png(scene, _DPI, effort=3)


def _tilted(image: Image.Image, degrees: float, ground: str, sampling: Image.Resampling) -> Image.Image:
    """With a border, into which its shadow can spread."""
    return ImageOps.expand(image, 3 * _BLUR, ground).rotate(degrees, sampling, expand=True, fillcolor=ground)
