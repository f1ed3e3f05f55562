"""A document to the bytes of a PDF: drawn, titled and set to print at 100%; and bound, if it is a booklet."""

import io
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from generator.drawing.layout.marks import Document
from generator.drawing.pdf import ink, tags
from generator.drawing.pdf.objects import string
from generator.inputs.limits import TOTAL_INK
from generator.inputs.style.theme import Theme
from generator.private_names import add_to_catalog, compress_quickly, set_information

_DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


def to_pdf(document: Document, theme: Theme, author: str, language: str) -> tuple[bytes, int]:
    """The file, and how many pages it has."""
    # RL_* environment variables would otherwise change the bytes.
    rl_config.useA85 = rl_config.pdfMultiLine = rl_config.pdfComments = 0
    font: Any = theme.fonts["regular"].name  # or every page would name unembedded Helvetica
    canvas = Canvas(
        file := io.BytesIO(), invariant=1, pageCompression=0, initialFontName=font, pdfVersion=(1, 7)
    )
    compress_quickly(canvas)
    said = ink.draw(canvas, document, theme)
    if document.tagged:
        tags.add_structure(canvas, said, document.title)
    facts = {"Title": document.title, "Author": author, "Creator": "round-and-revel"}
    facts |= {"InkLimit": str(TOTAL_INK)} if document.cmyk else {}
    facts |= {"Subject": document.subject} if document.subject else {}
    set_information(canvas, f"<<{' '.join(f'/{key} {string(text)}' for key, text in facts.items())}>>")
    viewing = f"<</PrintScaling /None /Duplex {_DUPLEX[document.flip]} /DisplayDocTitle true>>"
    add_to_catalog(canvas, {"Lang": string(language), "ViewerPreferences": viewing})
    if document.paperback:  # it opens in spreads, as the bound book does
        add_to_catalog(canvas, {"PageLayout": "/TwoPageRight"})
    canvas.save()
    if not document.sheet:
        return file.getvalue(), len(document.pages)
    from generator.drawing.pdf.binding import booklet  # on demand: it loads pypdf

    return booklet(file.getvalue(), document, document.sheet), len(document.pages) // 2
