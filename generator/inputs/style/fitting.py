"""Fits a designer's title to a width by font metrics alone, so that `validate` and `build` agree."""

import re
from bisect import bisect
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from icu4py.breakers import LineBreaker

from generator.inputs.style.fonts import SOFT_HYPHEN
from generator.inputs.style.theme import CAP_HEIGHT, MM, Style
from generator.problems import Problem, quoted, warning

CARD = (88.9 * MM, 127 * MM)
CARD_MARGIN = 6 * MM
TITLE_WIDTH = CARD[0] - 2 * CARD_MARGIN
_LEAST = 0.6  # of its style's size, that a title may shrink to


def unbreakable(text: str) -> list[str]:
    """The text, cut wherever Unicode lets a line break; but never inside 2–6 or --offset."""
    pieces: list[str] = []
    for piece in LineBreaker(text, ""):
        if pieces and re.search(r"(?:\d–|--)$", pieces[-1]):
            pieces[-1] += piece
        else:
            pieces.append(piece)
    return pieces


def ended(line: str) -> str:
    """A soft hyphen shows only where a line breaks at it."""
    return f"{line[:-1]}-" if line.endswith(SOFT_HYPHEN) else line


def word_cut(word: str) -> Problem:
    summary = f"{quoted(word.strip())} is too long for its line, and is cut in the middle"
    remedy = "Shorten it, or let it break: at an ordinary space, a hyphen or a soft hyphen (U+00AD)."
    return warning("overflow", summary, remedy, culprit=word.strip())


class Fit(NamedTuple):
    lines: list[str]
    style: Style
    warnings: tuple[Problem, ...] = ()


def surely_fits(title: str, style: Style, smallest: float) -> bool:
    """Without measuring it, given that no character is wider than an em."""
    size = max(style.size * _LEAST, smallest) + 0.02
    return size <= style.size and len(title) * size * (1 + abs(style.tracking)) <= TITLE_WIDTH


def fit_title(text: str, style: Style, width: float, smallest: float) -> Fit | None:
    """One line, a little smaller if need be; else two. None if two small lines cannot hold it."""
    if len(text) > 400:
        return None

    def fitted(lines: list[str], most: float, least: float) -> Fit | None:
        size = min(most, style.size * width / max(1, *map(style.width, lines)) - 0.01)
        return Fit(lines, style.sized(size)) if size >= max(least, smallest) else None

    def halves(cut: int) -> list[str]:
        return [ended(text[:cut].rstrip()), text[cut:].lstrip()]

    def evenest(cuts: Iterable[int]) -> int:
        return min(cuts, key=lambda cut: max(map(style.width, halves(cut))))

    if fit := fitted([text], style.size, style.size * 0.85):
        return fit
    pieces = unbreakable(text)
    *breaks, _ = ends = list(accumulate(map(len, pieces)))
    sizes = max(style.size * 0.8, smallest), style.size * _LEAST
    if fit := fitted(halves(evenest(breaks)) if breaks else [text], *sizes):
        return fit
    # What is wider than a line gives way at its no-break spaces, and then between letters.
    for cuts in ([at for at, sign in enumerate(text) if sign.isspace()], range(len(text))):
        if cuts and (fit := fitted(halves(cut := evenest(cuts)), *sizes)):
            return fit._replace(warnings=(word_cut(pieces[bisect(ends, cut)]),))
    return None


def shrunk(text: str, style: Style, width: float, smallest: float) -> Style:
    """Small enough for its longest word to fit, if that is still legible."""
    if style.width(text) <= width:
        return style
    size = style.size * width / max(style.width(ended(word).rstrip(" ")) for word in unbreakable(text)) - 0.01
    return style.sized(size) if max(style.size * _LEAST, smallest) <= size < style.size - 0.01 else style


def prose_height(text: str, style: Style, width: float) -> float:
    """Of a paragraph. A word that is wider than a line is cut."""
    breaks, used = 0, 0.0
    for word in unbreakable(text):
        for piece in [word] if style.width(word.rstrip(" ")) <= width else word:
            if used and used + style.width(ended(piece).rstrip(" \n")) > width + 0.01:
                breaks, used = breaks + 1, 0.0
            used += style.width(piece)
        if word.endswith("\n"):
            breaks, used = breaks + 1, 0.0
    return style.size * (CAP_HEIGHT + breaks * style.leading)
