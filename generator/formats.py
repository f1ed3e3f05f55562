"""The papers, card sizes and editions that can be asked for. Lengths are millimetres."""

from typing import Literal, NamedTuple

Size = tuple[float, float]
Flip = Literal["long", "short"]

FLIPS: tuple[Flip, ...] = ("long", "short")
PAPERS: dict[str, Size] = {"a4": (210, 297), "letter": (215.9, 279.4)}
CARD_SIZES: dict[str, Size] = {"poker": (63.5, 88.9), "tarot": (69.85, 120.65), "jumbo": (88.9, 139.7)}
EDITIONS = ("standard", "low-ink", "large-print")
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
