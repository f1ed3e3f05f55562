"""Pages of a finished PDF as pictures."""

import io
import math
import struct
from collections.abc import Iterable, Iterator
from typing import Any

from PIL import Image
from PIL.PngImagePlugin import putchunk
from zlib_ng import zlib_ng


def _opened(pdf: bytes) -> Any:
    import pypdfium2  # on demand: most builds make no pictures

    return pypdfium2.PdfDocument(pdf)


def page_images(pdf: bytes, dpi: int, pages: Iterable[int] | None = None) -> Iterator[Image.Image]:
    with _opened(pdf) as document:
        for index in range(len(document)) if pages is None else pages:
            yield page_image(document[index], dpi)


def page_image(page: Any, dpi: float, grey: bool = False) -> Image.Image:
    # pdfium rounds the size up, which would add a row of pixels to a size that is exact on paper.
    scale = dpi / 72
    right, foot = (0.5 / scale * (math.ceil(side * scale) > round(side * scale)) for side in page.get_size())
    bitmap = page.render(scale, crop=(0, foot, right, 0), grayscale=grey, rev_byteorder=True)
    image: Image.Image = bitmap.to_pil()
    return image


def cut_out(pdf: bytes, scales: Iterable[float]) -> Iterator[Image.Image]:
    """Each page at so many pixels a point, and see-through where nothing is drawn."""
    with _opened(pdf) as document:
        for page, scale in zip(document, scales, strict=True):
            yield page.render(scale=scale, fill_color=(255, 255, 255, 0)).to_pil()


def png(image: Image.Image, dpi: int) -> bytes:
    """Unlike Pillow's, its rows are not filtered: for flat colours, that is smaller and twice as quick."""
    file, across = io.BytesIO(), round(dpi / 0.0254)
    file.write(b"\x89PNG\r\n\x1a\n")
    rows = image.tobytes("raw", "RGB", 3 * image.width + 1)  # each ends with the 0 that starts the next
    putchunk(file, b"IHDR", struct.pack(">2I5B", *image.size, 8, 2, 0, 0, 0))
    putchunk(file, b"sRGB", b"\0")
    putchunk(file, b"pHYs", struct.pack(">2IB", across, across, 1))
    putchunk(file, b"IDAT", zlib_ng.compress(b"\0" + rows[:-1], 2))
    putchunk(file, b"IEND")
    return file.getvalue()


def jpeg(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.convert("RGB").save(file, "JPEG", quality=80)
    return file.getvalue()
