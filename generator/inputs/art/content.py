"""What any picture is, once it is read. A problem's summary here lacks its subject, the file's name."""

import base64
import io
from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from generator.inputs import limits
from generator.problems import Problem, Refusal

Pixels = tuple[int, int]  # across and down
NO_PICTURE = Problem("io", "is not a PNG, JPEG, SVG or PDF file", "Export it as one of those.")


@dataclass(frozen=True, eq=False)
class Content:
    size: tuple[float, float]
    draw: Callable[[Pixels], Image.Image]  # at that size: upright, in sRGB, and RGB or RGBA
    drawing: bool = False  # it came as shapes, so it is sharp at any size
    photo: bool = False  # it was a JPEG, and may stay one
    inks: Image.Image | None = None  # its own, if it came in CMYK
    pdf: bytes = b""  # if its first page may be copied as it is
    svg: bytes = b""  # for a browser, if it came as SVG
    warnings: tuple[Problem, ...] = ()
    digest: str = ""

    def pixels(self, most: Pixels) -> Image.Image:
        """RGBA only if some of it is see-through."""
        image = self.draw(fitted(self.size, most, enlarge=self.drawing))
        opaque = image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255)
        return image.convert("RGB") if opaque else image

    def address(self, most: Pixels, grey: bool = False) -> str:
        """A data: address, where no script can run. An SVG keeps its colours."""
        kind, data = "svg+xml", self.svg
        if not data:
            image, kind = self.pixels(most), "jpeg" if self.photo else "png"
            if grey:
                image = image.convert("LA" if image.has_transparency_data else "L")
            image.save(file := io.BytesIO(), kind, quality=88)
            data = file.getvalue()
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def fitted(size: tuple[float, float], most: Pixels, enlarge: bool = False) -> Pixels:
    scale = min(most[0] / size[0], most[1] / size[1])
    across, down = (max(round(side * (scale if enlarge else min(scale, 1))), 1) for side in size)
    return across, down


def check_pixels(width: int, height: int) -> None:
    if width * height > limits.PICTURE_PIXELS:
        summary = f"has {width} × {height} pixels, over the limit of {limits.PICTURE_PIXELS // 10**6} million"
        raise Refusal(Problem("limit", summary, "Save a smaller copy."))
