"""What any picture is, once it is read. A problem's summary here lacks its subject, the file's name."""

import io
from dataclasses import dataclass

from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from generator.inputs import limits
from generator.problems import Problem, Refusal


@dataclass(frozen=True, eq=False)
class Content:
    """Pixels, or else one page of vectors."""

    size: tuple[float, float]
    digest: str
    image: Image.Image | None = None  # upright, in sRGB, and RGBA only if some of it is see-through
    photo: bool = False  # it was a JPEG, and may stay one
    pdf: bytes = b""
    svg: bytes = b""  # the same drawing for a browser, if it came as SVG
    warnings: tuple[Problem, ...] = ()

    def pixels(self, most: int) -> Image.Image:
        """No more than `most` a side."""
        if self.image:
            image = self.image.copy()
            image.thumbnail((most, most), Image.Resampling.LANCZOS)
            return image
        return rendered(self.pdf, most)


def rendered(pdf: bytes, most: int) -> Image.Image:
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        bitmap = page.render(most / max(page.get_size()), fill_color=(255, 255, 255, 0), draw_annots=False)
        return opaque_if_it_is(bitmap.to_pil().convert("RGBA"))


def opaque_if_it_is(image: Image.Image) -> Image.Image:
    return image.convert("RGB") if image.getchannel("A").getextrema() == (255, 255) else image


def open_pixels(data: bytes) -> Image.Image:
    """Not by `Image.open`, whose own limit on pixels would speak before ours."""
    image = (PngImageFile if data.startswith(b"\x89PNG") else JpegImageFile)(io.BytesIO(data))
    check_pixels(*image.size)
    return image


def check_pixels(width: int, height: int) -> None:
    if width * height > limits.PICTURE_PIXELS:
        summary = f"has {width} × {height} pixels, over the limit of {limits.PICTURE_PIXELS // 10**6} million"
        raise Refusal(Problem("limit", summary, "Save a smaller copy."))
