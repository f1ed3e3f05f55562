"""A publisher's picture as a PDF object, which fills the unit square."""

import logging
from contextlib import suppress
from functools import lru_cache

from pypdf import PdfWriter
from pypdf.generic import IndirectObject

from generator.drawing.pdf.objects import pixels_object
from generator.drawing.pdf.palette import Palette
from generator.drawing.pdf.vectors import page_as_form
from generator.inputs.art import ArtFile

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # what it cannot copy is rendered instead


@lru_cache(maxsize=32)
def picture_object(picture: ArtFile, palette: Palette) -> IndirectObject:
    """It belongs to a writer of its own, from which every file copies it."""
    content, store = picture.content, PdfWriter()
    if content.pdf:
        # pdfium has read the page. If pypdf cannot, or its colours cannot be changed, pixels must do.
        with suppress(Exception):
            return page_as_form(content.pdf, palette, store)
    return pixels_object(content.pixels(picture.most_pixels), content.photo, palette, store)
