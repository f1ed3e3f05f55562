"""What is measured on a page's pixels, and the little that is kept of them."""

from typing import Any

from PIL import Image
from zlib_ng import zlib_ng

from generator.drawing.pdf.images import jpeg
from generator.inputs.style.theme import MM
from generator.publish.preflight.findings import Likeness, Thumbnail

PIXEL = 1 / MM  # millimetres, in a measure of margins


def margins(page: Any, within: float, faintest: int = 16) -> list[float]:
    """How near ink comes to the left, top, right and bottom, if `within` so many millimetres.

    Four empty strips take a tenth of the time of the whole page.
    """
    band, (width, height), gaps = round(within * MM), page.get_size(), []
    # To pdfium, a crop is how much to cut off on the left, at the bottom, on the right and at the top.
    across, down = width - band, height - band
    for side, crop in enumerate(((0, 0, across, 0), (0, down, 0, 0), (across, 0, 0, 0), (0, 0, 0, down))):
        strip = page.render(crop=crop, grayscale=True).to_pil()
        if 255 - strip.getextrema()[0] < faintest:
            gaps.append(within)
        else:
            edge = strip.point(lambda level: 255 - level >= faintest).getbbox()[side]
            gaps.append((edge if side < 2 else strip.size[side - 2] - edge) * PIXEL)
    return gaps


def likeness(face: Image.Image) -> Likeness:
    """With half a millimetre averaged: that is thinner than any clue's stroke."""
    small = face.reduce(6).convert("L")
    return small.width, small.height, zlib_ng.compress(small.tobytes(), 1)


def thumbnail(image: Image.Image) -> Thumbnail:
    return image.width, image.height, jpeg(image)
