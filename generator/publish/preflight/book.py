"""What a print-on-demand service would refuse in a paperback, and what its reader would mind."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from PIL import ImageChops, ImageOps
from pypdf import PdfReader
from pypdf.generic import IndirectObject

from generator.drawing.pdf.images import page_image
from generator.formats import (
    BARCODE,
    BLEED,
    FEWEST_PAGES,
    LEAST_DPI,
    LEAST_GREY,
    LEAST_LINE,
    LEAST_TYPE,
    MOST_PAGES,
    SAFE_EDGE,
    SPINE_CLEAR,
    gutter_for,
    most_pages,
    spine_for,
)
from generator.inputs.style.theme import MM
from generator.problems import Place, Problem, warning
from generator.publish.manifest import Entry
from generator.publish.preflight.findings import Fault
from generator.publish.preflight.finest import finest
from generator.publish.preflight.paper import edge_faults, size_faults, size_of
from generator.publish.preflight.pixels import PIXEL, margins
from generator.publish.preflight.printed import Part
from generator.publish.preflight.shown import numbers_in

_LEAST = {
    "type": (LEAST_TYPE, "type of {:.1f} pt, and the least is {}"),
    "line": (LEAST_LINE, "a line of {:.2f} pt, and the least is {}"),
    "grey": (LEAST_GREY, "a grey of {:.0%}, and the least is {:.0%}"),
    "dpi": (LEAST_DPI, "a picture of {:.0f} dpi, and the least is {}"),
}


def book_faults(entry: Entry, pages: Sequence[Part]) -> Iterator[Fault]:
    count, most = len(pages), most_pages(entry.trim or (0, 0), entry.stock) if entry.stock else MOST_PAGES
    if count % 2 or not FEWEST_PAGES <= count <= most:
        summary = f"a book needs an even number of pages from {FEWEST_PAGES} to {most}, not {count}"
        yield Fault("page-count", summary)
    numbers = [
        card.text_of("ordinal") for page in pages for card in page.find("card") if card.first("ordinal")
    ]
    if wrong := next((at for at, number in enumerate(numbers, 1) if number != str(at)), None):
        yield Fault("misprint", f"puzzle {wrong} is numbered {numbers[wrong - 1]}")
    meant: dict[str, tuple[str, str]] = {}
    for kit in (part for page in pages for part in page.walk() if part.label.startswith("kit-")):
        for number, code in numbers_in(kit):
            if meant.setdefault(number, (kit.label, code)) != (kit.label, code):
                yield Fault("misprint", f"the number {number} stands for two puzzles", code)


def service_problems(entry: Entry, reader: PdfReader, black_and_white: bool) -> Iterator[Problem]:
    """The rules for any page that is printed on demand. A book of version 1.1 was not built to them."""
    if not entry.stock:
        return
    if reader.outline or any(page.get("/Annots") for page in reader.pages):
        yield Fault("misprint", "it has bookmarks or annotations, which a printer may refuse").of(entry)
    if _see_through([*reader.pages], set()):
        yield Fault("misprint", "it has transparency, which a printer may refuse").of(entry)
    measured = [finest(page) for page in reader.pages]
    for what, (least, said) in _LEAST.items():
        value, number = min((each.get(what, math.inf), number) for number, each in enumerate(measured, 1))
        if value < least * 0.995 and (black_and_white or what != "grey"):
            summary = f"page {number} has {said.format(value, least)}"
            blurred = warning("resolution", summary, "Use a picture with more pixels.", Place(entry.path))
            yield blurred if what == "dpi" else Fault("misprint", summary).of(entry)


def _see_through(value: Any, seen: set[int]) -> bool:
    if isinstance(value, IndirectObject):
        fresh = value.idnum not in seen
        seen.add(value.idnum)
        return fresh and _see_through(value.get_object(), seen)
    if isinstance(value, dict):
        soft = value.get("/SMask", "/None") != "/None" or value.get("/S") == "/Transparency"
        if soft or min(value.get("/ca", 1), value.get("/CA", 1)) < 1:
            return True
        value = [item for key, item in dict.items(value) if key not in ("/Parent", "/Font")]
    return isinstance(value, list) and any(_see_through(item, seen) for item in value)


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
    if (part.first("answer") or part.first("hint")) and any(
        each.first("card") or each.first("read") for each in spread
    ):
        yield Fault("spoiler", f"page {number} shows an answer or a hint beside a puzzle")


def cover_faults(entry: Entry, page: Any, book: tuple[int, str | None] | None) -> Iterator[Fault]:
    """Without its book, any spine that a book could have will do."""
    pages, stock = book or (0, entry.stock)
    (width, height), size = entry.trim or (0, 0), size_of(page.get_mediabox())
    spine, high = size[0] - 2 * (width + BLEED), size[1] - 2 * BLEED
    if abs(high - height) > 0.1:
        yield Fault("page-size", f"the cover is {high:.1f} mm high without its bleed, not {height:g}")
    thinnest, thickest = (spine_for(pages or count, stock) for count in (FEWEST_PAGES, MOST_PAGES))
    if not thinnest - 0.05 <= spine <= thickest + 0.05:
        wanted = f"the book’s {pages} pages on {stock or 'white'} paper" if pages else "any book"
        remedy = "Build the book and its cover together, with the same options."
        yield Fault("page-size", f"a spine of {spine:.2f} mm does not fit {wanted}", None, remedy)
    elif entry.stock and abs(high - height) <= 0.1 and not _clear(page, BLEED + width, spine):
        yield Fault("margin", f"the spine has ink within {SPINE_CLEAR:.1f} mm of a fold")
    right, bottom = BLEED + width - SAFE_EDGE, BLEED + height - SAFE_EDGE
    corners = (right - BARCODE[0] + 1, bottom - BARCODE[1] + 1, right - 1, bottom - 1)
    left, top, right, bottom = (round(length / PIXEL) for length in corners)
    if ImageOps.invert(page_image(page, 72, grey=True).crop((left, top, right, bottom))).getbbox():
        yield Fault("margin", "the place for the barcode is not blank")


def _clear(page: Any, left: float, spine: float) -> bool:
    """Whether each side of it is of one colour. A pixel at each fold may be the front's or the back's."""
    strip = page.render(
        4, crop=(left * MM + 0.5, 1, page.get_width() - (left + spine) * MM + 0.5, 1)
    ).to_pil()
    reach = min(int(SPINE_CLEAR * MM * 4) - 3, strip.width)
    sides = (strip.crop((x, 0, x + reach, strip.height)) for x in (0, strip.width - reach))
    return all(side.getcolors(1) for side in sides)
