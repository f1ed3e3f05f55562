"""Pieces of paper laid on a ground, a little askew and casting shadows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageFilter

from generator.documents.job import Job
from generator.documents.pictures.pieces import pixels
from generator.drawing.layout.arrange import centred, framed, tilted
from generator.drawing.layout.marks import Box, Document
from generator.drawing.pdf.images import cut_out, png

_DPI = 288
_ZOOM = _DPI // 72
_BLUR = 3  # points


class Laid(NamedTuple):
    """A piece of paper on the table, about its middle."""

    box: Box
    x: float
    y: float
    height: float
    tilt: float = 0  # degrees anticlockwise
    corner: float | None = 0  # the radius, as a share of the height; None if it is not paper


def photograph(job: Job, ground: Box, things: Sequence[Laid]) -> bytes:
    """A PNG, with later things on top."""
    if job.layout_only:
        job.log.extend(Document("", [ground, *(each.box for each in things)]).warnings)
        return b""
    [scene] = pixels(job, [ground], _DPI)
    pdf, _ = job.pdf(Document("", [_askew(each) for each in things]))
    scales = [_ZOOM * each.height / each.box.height for each in things]
    for each, paper in zip(things, cut_out(pdf, scales), strict=True):
        left, top = round(each.x * _ZOOM - paper.width / 2), round(each.y * _ZOOM - paper.height / 2)
        # A shadow has no detail, so it is blurred small.
        shadow = paper.getchannel("A").reduce(2 * _ZOOM).point(lambda level: level * 0.4)
        shadow = shadow.filter(ImageFilter.GaussianBlur(_BLUR / 2)).resize(
            paper.size, Image.Resampling.BILINEAR
        )
        scene.paste("black", (left, top + _BLUR * _ZOOM // 2), shadow)
        scene.paste(paper, (left, top), paper)
    return png(scene, _DPI)


def _askew(thing: Laid) -> Box:
    """In the middle of a page that has room for its shadow."""
    box = thing.box
    if thing.corner is not None:
        box = framed(box, 0, thing.corner * box.height, fill="paper")
    cos, sin = (abs(part(math.radians(thing.tilt))) for part in (math.cos, math.sin))
    border = 6 * _BLUR * box.height / thing.height
    size = (box.width * cos + box.height * sin + border, box.width * sin + box.height * cos + border)
    return centred(tilted(box, thing.tilt), *size)
