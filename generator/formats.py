"""The papers, card sizes, book sizes and editions that can be asked for. Lengths are millimetres."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Size = tuple[float, float]
Flip = Literal["long", "short"]

FLIPS: tuple[Flip, ...] = ("long", "short")
PAPERS: dict[str, Size] = {"a4": (210, 297), "letter": (215.9, 279.4)}
CARD_SIZES: dict[str, Size] = {"poker": (63.5, 88.9), "tarot": (69.85, 120.65), "jumbo": (88.9, 139.7)}
TRIMS: dict[str, Size] = {
    "5x8in": (127, 203.2),
    "5.5x8.5in": (139.7, 215.9),
    "6x9in": (152.4, 228.6),
    "7x10in": (177.8, 254),
    "8.5x11in": (215.9, 279.4),
    "a5": (148, 210),
    "a4": (210, 297),
}
DEFAULT_TRIM = TRIMS["6x9in"]
SMALLEST_TRIM, LARGEST_TRIM = (127, 203.2), (215.9, 297)  # 5 x 8 in; as wide as Letter and as tall as A4
EDITIONS = ("standard", "low-ink", "large-print")
PER_PAGE = (1, 2, 4, 6)
BLEED = 3.175
PNG_DPI = 300
SAFE_EDGE = 6.35  # home printers cannot reach closer to the paper's edge
MOST_OFFSET = 8  # any more would push a card's back into that edge


class OutputSpec(NamedTuple):
    """One thing to make of a kit."""

    role: str = ""  # none, for a page that goes with other files
    paper: str | None = "a4"
    edition: str = "standard"
    card_size: Size | None = None  # None is the edition's own
    flip: Flip | None = None
    offset: Size = (0, 0)
    trim: Size | None = None  # of a book's pages
    stock: str | None = None  # a book's paper
    per_page: int | None = None  # puzzles; None is as many as have ample room
    roster: tuple[str, ...] = ()  # a name for each worksheet


# Paperbacks, as print-on-demand services make them.
FEWEST_PAGES, MOST_PAGES = 24, 828
STOCKS = {"white": 0.002252 * 25.4, "cream": 0.0025 * 25.4}  # what a page adds to the spine
SPINE_CLEAR = 1.5875  # on each side of its type, since the fold may wander by so much
LEAST_TYPE, LEAST_LINE = 7, 0.75  # points
LEAST_GREY, LEAST_DPI = 0.1, 300
BARCODE: Size = (50.8, 30.48)  # the printer's, on the back cover: SAFE_EDGE from its foot and from the spine
_GUTTERS = {150: 9.525, 300: 12.7, 500: 15.875, 700: 19.05, MOST_PAGES: 22.225}  # up to so many pages


def gutter_for(pages: int) -> float:
    """The least inner margin: the thicker a book, the more of each page curves into its binding."""
    return next(gutter for most, gutter in _GUTTERS.items() if min(pages, MOST_PAGES) <= most)


def spine_for(pages: int, stock: str | None) -> float:
    return pages * STOCKS[stock or "white"]


def most_pages(trim: Size, stock: str | None) -> int:
    """Cream paper is thicker, and a large page strains the binding."""
    on_white, on_cream = (590, 550) if trim[0] > 210 else (780, 730) if trim[1] > 280 else (MOST_PAGES, 776)
    return on_cream if stock == "cream" else on_white


def size_name(size: Size, known: Mapping[str, Size]) -> str:
    return next((name for name in known if known[name] == size), "{:g}x{:g}".format(*size))
