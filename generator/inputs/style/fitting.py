"""Fits a designer's title to a width by font metrics alone, so that `validate` and `build` agree."""

import re
from itertools import accumulate

from icu4py.breakers import LineBreaker

from generator.inputs.style.theme import MM, Style

CARD = (88.9 * MM, 127 * MM)
CARD_MARGIN = 6 * MM
TITLE_WIDTH = CARD[0] - 2 * CARD_MARGIN


def unbreakable(text: str) -> list[str]:
    """The text, cut wherever Unicode lets a line break; but never inside 2–6 or --offset."""
    pieces: list[str] = []
    for piece in LineBreaker(text, ""):
        if pieces and re.search(r"(?:\d–|--)$", pieces[-1]):
            pieces[-1] += piece
        else:
            pieces.append(piece)
    return pieces


def fit_title(text: str, style: Style, width: float, smallest: float) -> tuple[list[str], Style] | None:
    """One line, a little smaller if need be; else two. None if two small lines cannot hold it."""
    if len(text) > 400:
        return None
    if style.width(text) * 0.85 <= width:
        size = min(style.size, style.size * width / max(style.width(text), 1) - 0.01)
        if size >= smallest:
            return [text], style.sized(size)
    breaks = list(accumulate(map(len, unbreakable(text))))[:-1]
    for cuts in (breaks, range(1, len(text))):
        splits = [[text[:cut].rstrip(), text[cut:].lstrip()] for cut in cuts]
        if not splits:
            continue
        lines = min(splits, key=lambda lines: max(map(style.width, lines)))
        size = min(max(style.size * 0.8, smallest), style.size * width / max(map(style.width, lines)) - 0.01)
        if size >= max(smallest, style.size * 0.6):
            return lines, style.sized(size)
    return None
