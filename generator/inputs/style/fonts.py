"""TrueType fonts: which characters they have, and how wide those are."""

import hashlib
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from generator.problems import Place, Problem, Refusal

GLYPH_REMEDY = (
    "Use other characters, or name a font that has them under `fonts` in your templates/theme.yaml."
)


@dataclass(frozen=True, eq=False)
class Font:
    """A font file, opened when first measured. `place` is where the theme names it."""

    path: Path
    place: Place
    _widths: dict[str, float] = field(default_factory=dict, init=False)
    _printable: set[str] = field(default_factory=set, init=False)  # of those met so far

    @cached_property
    def loaded(self) -> TTFont:
        try:
            return _load(self.path, self.path.stat().st_mtime_ns)
        except Exception as error:  # reportlab fails on a damaged font in many ways
            summary = f"{self.path.name} is not a font that can be embedded"
            remedy = "Use a static TrueType (.ttf) font. WOFF and PostScript-flavoured OpenType do not work."
            raise Refusal(Problem("io", summary, remedy, self.place)) from error

    @cached_property
    def name(self) -> str:
        return str(self.loaded.fontName)

    def width(self, text: str, size: float) -> float:
        if text not in self._widths:  # line breaking measures the same words over and over
            self._widths[text] = self.loaded.stringWidth(text, 1)
        return self._widths[text] * size

    def lacks(self, text: str) -> list[str]:
        """The characters that would print as a blank, or (in right-to-left scripts) backwards."""
        if self._printable.issuperset(text):
            return []
        glyphs = self.loaded.face.charToGlyph
        self._printable.update(
            character
            for character in text
            if glyphs.get(ord(character))
            and unicodedata.category(character) not in ("Cc", "Cf")
            and unicodedata.bidirectional(character) not in ("R", "AL")
        )
        return [character for character in dict.fromkeys(text) if character not in self._printable]


@lru_cache(maxsize=32)
def font_at(path: Path, modified: int, place: Place) -> Font:
    """One object a file, so that text set once in it is found again in the layout's caches."""
    return Font(path, place)


@lru_cache(maxsize=32)
def _load(path: Path, modified: int) -> TTFont:
    name = "f" + hashlib.sha256(repr((path, modified)).encode()).hexdigest()[:12]
    with path.open("rb") as file:
        font = TTFont(name, file, asciiReadable=False)
    pdfmetrics.registerFont(font)
    # reportlab keeps the first font of each PostScript name, and would hand that one out in its place.
    pdfmetrics._fonts[name] = font  # type: ignore[attr-defined]
    return font
