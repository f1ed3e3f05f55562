"""A publisher's picture as a form for reportlab, which fills the unit square."""

from contextlib import suppress
from typing import Any

from PIL import Image

from generator.caches import cached
from generator.drawing.layout.marks import Document
from generator.drawing.pdf.objects import Stream, for_reportlab, image_object, stencilled, x_object
from generator.drawing.pdf.palette import Palette
from generator.inputs.art import ArtFile


def picture_form(picture: ArtFile, palette: Palette, document: Document) -> Any:
    black = "0 0 0 1 k" if document.cmyk else "0 g"
    # A picture expects the state that a page starts in.
    operators = f"{black} {black.upper()} 1 w 0 j 0 J [] 0 d 0 Tc /Picture Do"
    resources = {"/XObject": {"/Picture": _drawn(picture, palette, document.paperback)}}
    entries = {"/Subtype": "/Form", "/BBox": [0, 0, 1, 1], "/Resources": resources}
    return for_reportlab(x_object(operators.encode(), entries), {})


@cached(32)
def _drawn(picture: ArtFile, palette: Palette, flat: bool) -> Stream:
    """A `flat` one has no transparency, nor lines or type that could be too fine: it is all pixels."""
    content = picture.content
    if content.pdf and not flat:
        from generator.drawing.pdf.vectors import page_as_form

        # pdfium has read the page. If pypdf cannot, or its colours cannot be changed, pixels must do.
        with suppress(Exception):
            return page_as_form(content.pdf, palette)
    with picture.blamed():
        image = content.inks if content.inks and palette.recolours else content.pixels(picture.most_pixels)
        if flat and image.has_transparency_data:
            on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
            return stencilled(palette.pixels(on_white), image)
        return image_object(palette.pixels(image, content.drawing), image, content.photo)
