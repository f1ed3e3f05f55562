"""What a print-on-demand service would refuse in a paperback, and what its reader would mind."""

from collections.abc import Iterator, Sequence

from PIL import Image, ImageChops, ImageOps
from pypdf import PdfReader

from generator.documents.roles import ROLES
from generator.drawing.pdf.images import page_images
from generator.formats import BARCODE, BLEED, FEWEST_PAGES, MOST_PAGES, SAFE_EDGE, gutter_for, spine_for
from generator.inputs.style.theme import MM
from generator.publish.manifest import Entry
from generator.publish.preflight.printed import Part

Faults = Iterator[tuple[str, str]]  # a kind and a summary
_DPI = 50  # a pixel is half a millimetre
_PIXEL = 25.4 / _DPI


def book_faults(
    entry: Entry, data: bytes, reader: PdfReader, pages: Sequence[Part], listed: Sequence[Entry]
) -> Faults:
    """For a book or its cover. `listed` is all of the manifest, in which a cover finds its book."""
    if _is_inside(entry):
        yield from _paper(entry, data, reader)
        yield from _order(pages)
    else:
        same = (each for each in listed if (each.trim, each.edition) == (entry.trim, entry.edition))
        yield from _cover(entry, data, reader, next((each.pages for each in same if _is_inside(each)), None))


def _is_inside(entry: Entry) -> bool:
    return entry.role in ROLES and bool(ROLES[entry.role].shows)


def _paper(entry: Entry, data: bytes, reader: PdfReader) -> Faults:
    count, (width, height) = len(reader.pages), entry.trim or (0, 0)
    if count % 2 or not FEWEST_PAGES <= count <= MOST_PAGES:
        yield (
            "page-count",
            f"a book needs an even number of pages from {FEWEST_PAGES} to {MOST_PAGES}, not {count}",
        )
    gutter = gutter_for(count)
    for number, (page, image) in enumerate(zip(reader.pages, page_images(data, _DPI), strict=True), 1):
        wide, high = page.mediabox.width / MM, page.mediabox.height / MM
        if max(abs(wide - width), abs(high - height)) > 0.1:
            yield "page-size", f"page {number} is {wide:.1f} × {high:.1f} mm, not {width:g} × {height:g}"
        left, top, right, bottom = _margins(image)
        if (inner := left if number % 2 else right) < gutter - _PIXEL:
            yield (
                "margin",
                f"page {number} has ink {inner:.1f} mm from the spine; {count} pages need {gutter:g} mm",
            )
        elif (gap := min(left, top, right, bottom)) < SAFE_EDGE - _PIXEL:
            yield "margin", f"page {number} has ink {gap:.1f} mm from its edge; the margin is {SAFE_EDGE} mm"
        red, *others = image.split()[:3]
        if any(ImageChops.difference(red, other).point(lambda gap: gap > 8).getbbox() for other in others):
            yield "misprint", f"page {number} has colour, but the book is black and white"


def _margins(image: Image.Image) -> list[float]:
    ink = ImageOps.invert(image.convert("L")).point(lambda level: level >= 16).getbbox()
    left, top, right, bottom = ink or (image.width, image.height, 0, 0)
    return [gap * _PIXEL for gap in (left, top, image.width - right, image.height - bottom)]


def _order(pages: Sequence[Part]) -> Faults:
    for number, page in enumerate(pages, 1):
        if any(folio != str(number) for folio in page.texts("folio")):
            yield "misprint", f"page {number} is numbered {page.texts('folio')[0]}"
        # The first page stands alone. After it, each even page faces the next.
        spread = pages[max(number - number % 2 - 1, 0) : number - number % 2 + 1]
        if (page.find("answer") or page.find("hint")) and any(each.find("card") for each in spread):
            yield "spoiler", f"page {number} shows an answer or a hint beside a puzzle"


def _cover(entry: Entry, data: bytes, reader: PdfReader, pages: int | None) -> Faults:
    """Without its book, any spine that a book could have will do."""
    (width, height), box = entry.trim or (0, 0), reader.pages[0].mediabox
    spine, high = box.width / MM - 2 * (width + BLEED), box.height / MM - 2 * BLEED
    if abs(high - height) > 0.1:
        yield "page-size", f"the cover is {high:.1f} mm high without its bleed, not {height:g}"
    if not spine_for(pages or FEWEST_PAGES) - 0.05 <= spine <= spine_for(pages or MOST_PAGES) + 0.05:
        yield (
            "page-size",
            f"a spine of {spine:.2f} mm does not fit {f'the book’s {pages} pages' if pages else 'any book'}",
        )
    right, bottom = BLEED + width - SAFE_EDGE, BLEED + height - SAFE_EDGE
    corners = (right - BARCODE[0] + 1, bottom - BARCODE[1] + 1, right - 1, bottom - 1)
    left, top, right, bottom = (round(length / _PIXEL) for length in corners)
    barcode = next(page_images(data, _DPI)).convert("L").crop((left, top, right, bottom))
    if ImageOps.invert(barcode).getbbox():
        yield "margin", "the place for the barcode is not blank"
