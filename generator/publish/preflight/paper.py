"""Checks a PDF's pages as they will print: their size, and how near the edge their ink comes."""

from collections.abc import Iterator, Sequence
from typing import Any

import pypdfium2
from pypdf import PdfReader

from generator.documents.roles import ROLES
from generator.drawing.layout.marks import Picture
from generator.drawing.pdf.images import jpeg
from generator.formats import BLEED, PAPERS, SAFE_EDGE
from generator.inputs.style.theme import MM
from generator.problems import ticking
from generator.publish.manifest import Entry
from generator.publish.preflight.printed import Part

_BAND = round(SAFE_EDGE * MM) - 1  # pixels, each a point: a third of a millimetre


def size_faults(entry: Entry, reader: PdfReader) -> Iterator[tuple[str, str]]:
    on_paper = ROLES[entry.role].on_paper
    with_bleed = [side + 2 * BLEED for side in entry.card_size or PAPERS["a4"]]
    wanted = PAPERS[entry.paper or ""] if on_paper else with_bleed
    for number, page in enumerate(reader.pages, 1):
        size = sorted((page.mediabox.width / MM, page.mediabox.height / MM))
        trim = sorted((page.trimbox.width / MM, page.trimbox.height / MM))
        if any(abs(side - right) > 0.1 for side, right in zip(size, sorted(wanted), strict=True)):
            found = f"{size[0]:.1f} × {size[1]:.1f} mm"
            yield "page-size", f"page {number} is {found}, not {wanted[0]:g} × {wanted[1]:g}"
        elif not on_paper and any(
            abs(side - 2 * BLEED - cut) > 0.1 for side, cut in zip(size, trim, strict=True)
        ):
            yield "page-size", f"page {number} lacks a trim box with {BLEED} mm of bleed"


def margin_faults(
    entry: Entry, data: bytes, pages: Sequence[Part], previews: list[Picture], pixels: int
) -> Iterator[tuple[str, str]]:
    """While it has each page open, it adds a picture of so many `pixels`, if any, to `previews`."""
    # A press page may be tinted to its edge; only darker ink must keep to the safe zone.
    faintest = 16 if ROLES[entry.role].on_paper else 80
    with pypdfium2.PdfDocument(data) as document:
        for number, (page, part) in enumerate(
            ticking(zip(document, pages, strict=True), "margins of page"), 1
        ):
            gaps = list(_gaps(page, faintest))
            if gaps and not part.first("bleeds"):  # as a publisher's own card back does
                gap = max(min(gaps), 0) / MM
                yield (
                    "margin",
                    f"page {number} has ink {gap:.1f} mm from its edge; the margin is {SAFE_EDGE} mm",
                )
            if pixels:
                previews.append(preview(page, pixels))
            page.close()


def preview(page: Any, pixels: int) -> Picture:
    image = page.render(scale=pixels / max(page.get_size())).to_pil()
    return Picture(image.width, image.height, jpeg(image))


def _gaps(page: Any, faintest: int) -> Iterator[int]:
    """How near any ink in each margin comes to the edge. It is quick to render only the margins."""
    width, height = map(round, page.get_size())
    across, down = width - _BAND, height - _BAND
    # To pdfium, a crop is how much to cut off on the left, at the bottom, on the right and at the top.
    crops = (
        (0, 0, page.get_width() - _BAND, 0),
        (0, page.get_height() - _BAND, 0, 0),
        (across, 0, 0, 0),
        (0, 0, 0, down),
    )
    for side, crop in enumerate(crops):
        strip = page.render(crop=crop, grayscale=True).to_pil()
        if 255 - strip.getextrema()[0] >= faintest:
            edge = strip.point(lambda level: 255 - level >= faintest).getbbox()[side]
            yield edge if side < 2 else _BAND - edge
