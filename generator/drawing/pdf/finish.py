"""A document to the bytes of a PDF: drawn, bound, titled, bookmarked and set to print at 100%."""

import io
from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, RectangleObject, TextStringObject

from generator.drawing.layout.marks import Box, Document, Placed
from generator.drawing.pdf import binding, ink, tags
from generator.inputs.limits import TOTAL_INK
from generator.inputs.style.theme import Theme

_DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


def to_pdf(document: Document, theme: Theme, author: str, language: str) -> tuple[bytes, int]:
    """The file, and how many pages it has."""
    drawn, said = ink.draw(document, theme)
    reader = PdfReader(io.BytesIO(drawn))
    lands_on = {index: index for index in range(len(document.pages))}
    if document.sheet:
        writer = binding.bind(reader, document.sheet, document.flip)
        lands_on = {index: side for side, pair in enumerate(binding.sides(len(lands_on))) for index in pair}
    else:
        writer = PdfWriter()
        for page in reader.pages:
            writer.add_page(page)
    pages = list(writer.pages)
    for index, box in enumerate(document.pages):
        for bookmark in _bookmarks(box):
            writer.add_outline_item(title=bookmark, page_number=pages[lands_on[index]])
    for page in pages if document.bleed else ():
        bleed, (_, _, width, height) = document.bleed, page.mediabox
        page.bleedbox = RectangleObject((0, 0, width, height))
        page.trimbox = RectangleObject((bleed, bleed, width - bleed, height - bleed))
    if document.tagged:
        tags.add_structure(writer, said, document.title)
    writer.pdf_header = "%PDF-1.7"
    writer.metadata = {"/Title": document.title, "/Author": author, "/Creator": "round-and-revel"}
    if document.cmyk:
        writer.add_metadata({"/InkLimit": str(TOTAL_INK)})
    writer.root_object[NameObject("/Lang")] = TextStringObject(language)
    preferences: Any = writer.create_viewer_preferences()
    preferences.print_scaling = NameObject("/None")
    preferences.duplex = NameObject(_DUPLEX[document.flip])
    preferences.display_doctitle = True
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue(), len(pages)


def _bookmarks(box: Box) -> Iterator[str]:
    if box.bookmark:
        yield box.bookmark
    elif not box.tag:
        for mark in box.marks:
            if isinstance(mark, Placed):
                yield from _bookmarks(mark.box)
