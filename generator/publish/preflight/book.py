"""What a print-on-demand service would refuse in a paperback, and what its reader would mind."""

from collections.abc import Iterator, Sequence
from typing import Any

from PIL import ImageChops, ImageOps

from generator.drawing.pdf.images import page_image
from generator.formats import BARCODE, BLEED, FEWEST_PAGES, MOST_PAGES, SAFE_EDGE, gutter_for, spine_for
from generator.publish.manifest import Entry
from generator.publish.preflight.findings import Fault
from generator.publish.preflight.paper import edge_faults, size_faults, size_of
from generator.publish.preflight.pixels import PIXEL, margins
from generator.publish.preflight.printed import Part


def count_faults(count: int) -> Iterator[Fault]:
    if count % 2 or not FEWEST_PAGES <= count <= MOST_PAGES:
        summary = f"a book needs an even number of pages from {FEWEST_PAGES} to {MOST_PAGES}, not {count}"
        yield Fault("page-count", summary)


def page_faults(entry: Entry, number: int, page: Any, pages: Sequence[Part]) -> Iterator[Fault]:
    size, gutter, part = size_of(page.get_mediabox()), gutter_for(len(pages)), pages[number - 1]
    yield from size_faults(number, size, entry.trim or (0, 0))
    left, _, right, _ = gaps = margins(page, gutter)
    if (inner := left if number % 2 else right) < gutter - PIXEL:
        summary = (
            f"page {number} has ink {inner:.1f} mm from the spine; {len(pages)} pages need {gutter:g} mm"
        )
        yield Fault("margin", summary)
    else:
        yield from edge_faults(number, gaps)
    red, *others = page_image(page, 36).split()
    if any(any(ImageChops.difference(red, other).histogram()[9:]) for other in others):
        yield Fault("misprint", f"page {number} has colour, but the book is black and white")
    if any(folio != str(number) for folio in part.texts("folio")):
        yield Fault("misprint", f"page {number} is numbered {part.text_of('folio')}")
    # The first page stands alone. After it, each even page faces the next.
    spread = pages[max(number - number % 2 - 1, 0) : number - number % 2 + 1]
    if (part.first("answer") or part.first("hint")) and any(each.first("card") for each in spread):
        yield Fault("spoiler", f"page {number} shows an answer or a hint beside a puzzle")


def cover_faults(entry: Entry, page: Any, pages: int | None) -> Iterator[Fault]:
    """Without its book, any spine that a book could have will do."""
    (width, height), size = entry.trim or (0, 0), size_of(page.get_mediabox())
    spine, high = size[0] - 2 * (width + BLEED), size[1] - 2 * BLEED
    if abs(high - height) > 0.1:
        yield Fault("page-size", f"the cover is {high:.1f} mm high without its bleed, not {height:g}")
    if not spine_for(pages or FEWEST_PAGES) - 0.05 <= spine <= spine_for(pages or MOST_PAGES) + 0.05:
        book = f"the book’s {pages} pages" if pages else "any book"
        yield Fault("page-size", f"a spine of {spine:.2f} mm does not fit {book}")
    right, bottom = BLEED + width - SAFE_EDGE, BLEED + height - SAFE_EDGE
    corners = (right - BARCODE[0] + 1, bottom - BARCODE[1] + 1, right - 1, bottom - 1)
    left, top, right, bottom = (round(length / PIXEL) for length in corners)
    if ImageOps.invert(page_image(page, 72, grey=True).crop((left, top, right, bottom))).getbbox():
        yield Fault("margin", "the place for the barcode is not blank")
