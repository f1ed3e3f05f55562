"""Reads the first page of a PDF as a picture."""

from functools import partial

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from generator.inputs.art.content import Content, Pixels, check_pixels
from generator.problems import Problem, Refusal, warning


def read_pdf(data: bytes, most: Pixels) -> Content:
    warnings, fonts_embedded, too_fine = [], True, False
    with pypdfium2.PdfDocument(data) as document:
        if len(document) > 1:
            summary = f"has {len(document)} pages, and only the first is used"
            warnings.append(warning("io", summary, "Export just the page that you want."))
        page = document[0]
        size, things = page.get_size(), list(page.get_objects())
        for thing in things:
            if thing.type == raw.FPDF_PAGEOBJ_IMAGE:
                across, down = thing.get_px_size()
                check_pixels(across, down)
                too_fine |= across * down > most[0] * most[1]
            elif thing.type == raw.FPDF_PAGEOBJ_TEXT:
                fonts_embedded &= raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(thing)) == 1
        annotated = raw.FPDFPage_GetAnnotCount(page)  # a link is one too, but draws nothing
        if annotated and page.render().to_pil() != page.render(draw_annots=False).to_pil():
            summary = "has comments, stamps or form fields, which are not drawn"
            warnings.append(warning("unsupported", summary, "Flatten them into the page, or remove them."))
    if not things:
        raise Refusal(Problem("io", "has nothing on its first page", "Export it again."))
    if not fonts_embedded:
        summary = "does not hold its fonts, so it is printed as pixels, in a stand-in font"
        remedy = "Export it with its fonts embedded, or its text as outlines."
        warnings.append(warning("glyph", summary, remedy))
    copied = data if fonts_embedded and not too_fine else b""
    return Content(size, partial(_drawn, data), drawing=True, pdf=copied, warnings=tuple(warnings))


def _drawn(pdf: bytes, size: Pixels) -> Image.Image:
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        scale = max(size) / max(page.get_size())
        bitmap = page.render(scale, fill_color=(255, 255, 255, 0), draw_annots=False)
        image: Image.Image = bitmap.to_pil().convert("RGBA")
        return image
