"""Pages of a finished PDF as pictures."""

import io
from collections.abc import Iterable, Iterator

import pypdfium2
from PIL import Image, PngImagePlugin


def page_images(pdf: bytes, dpi: int, pages: Iterable[int] | None = None) -> Iterator[Image.Image]:
    with pypdfium2.PdfDocument(pdf) as document:
        for index in range(len(document)) if pages is None else pages:
            page = document[index]
            size = tuple(round(side * dpi / 72) for side in page.get_size())
            # pdfium rounds the size up, which would add a row of pixels to a size that is exact on paper.
            yield page.render(scale=dpi / 72).to_pil().crop((0, 0, *size))


def png(image: Image.Image, dpi: int, effort: int = 3) -> bytes:
    file = io.BytesIO()
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"sRGB", b"\0")  # a profile would say the same, but holds the time at which it was made
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=effort, pnginfo=chunks)
    return file.getvalue()


def jpeg(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.convert("RGB").save(file, "JPEG", quality=80)
    return file.getvalue()
