"""TrueType fonts: which characters they have, and how wide those are."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from generator.caches import cached
from generator.inputs.fields import describe
from generator.problems import Place, Problem, Refusal, io_refusal, listed, quoted, warning

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

SOFT_HYPHEN = "\xad"
_INVISIBLE = f"{SOFT_HYPHEN}\u200b\u2060\ufeff"  # they only say where a line may break
_STAND_INS = {"\xa0": " ", "\u2007": " ", "\u202f": " ", "\u2010": "-", "\u2011": "-"}
_LICENCE = re.compile(r"licen[cs]e|copying|eula|(?<![a-z])[ou]fl(?![a-z]|-faq)", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Font:
    """A font file, opened when first measured. `place` is where the theme names it."""

    path: Path
    place: Place
    _widths: dict[str, float] = field(default_factory=dict, init=False)
    _printable: set[str] = field(default_factory=set, init=False)  # of those met so far

    @cached_property
    def loaded(self) -> "TTFont":
        from generator.inputs.style import truetype  # on demand: it loads reportlab

        try:
            return truetype.load(self.path.read_bytes())
        except OSError as error:
            raise io_refusal(self.path, "read this", error, "Check its permissions.") from error
        except Refusal as refusal:
            [why] = refusal.problems
            raise Refusal(replace(why, summary=f"{self.path.name} {why.summary}", place=self.place)) from None

    def check(self) -> None:
        """Refuses now what would be refused at its first use."""
        self.width(" ", 1)

    @cached_property
    def name(self) -> str:
        return str(self.loaded.fontName)

    @cached_property
    def _substitutes(self) -> dict[int, str]:
        glyphs = self.loaded.face.charToGlyph
        missing = {ord(sign): plain for sign, plain in _STAND_INS.items() if not glyphs.get(ord(sign))}
        return missing | dict.fromkeys(map(ord, _INVISIBLE), "")

    def shown(self, text: str) -> str:
        """The characters to draw for `text`, once its lines are broken."""
        text = text.replace("\n", " ")
        return text if text.isascii() else unicodedata.normalize("NFC", text.translate(self._substitutes))

    def width(self, text: str, size: float) -> float:
        if text not in self._widths:  # line breaking measures the same words over and over
            self._widths[text] = self.loaded.stringWidth(self.shown(text), 1)
        return self._widths[text] * size

    def lacks(self, text: str) -> list[str]:
        """The characters that would print as a blank, or (in right-to-left scripts) backwards."""
        if self._printable.issuperset(text):
            return []
        glyphs, text = self.loaded.face.charToGlyph, self.shown(text)
        self._printable.update(
            character
            for character in text
            if glyphs.get(ord(character))
            and unicodedata.category(character) not in ("Cc", "Cf")
            and unicodedata.bidirectional(character) not in ("R", "AL")
        )
        return [character for character in dict.fromkeys(text) if character not in self._printable]

    def faults(self, text: str) -> list[Problem]:
        """An error if it cannot print `text`, or a warning if it may print it badly."""
        if lacking := self.lacks(text):
            summary = f"{self.path.name} cannot print {listed(map(describe, lacking[:5]))} in {quoted(text)}"
            remedy = "Use other characters, or name a font that has them under `fonts` in your theme.yaml."
            return [Problem("glyph", summary, remedy, culprit=lacking[0])]
        for word in () if text.isascii() else self.shown(text).split():
            if not word.isascii() and any(unicodedata.category(sign).startswith("M") for sign in word):
                summary = f"a combining mark in {quoted(word)} may print out of place"
                remedy = "Marks are not fitted to their letter. Look at the page, or write it without."
                return [warning("glyph", summary, remedy, culprit=word)]
        return []

    def licences(self) -> list[Path]:
        """The files beside it that may hold its licence."""
        beside = (file for file in sorted(self.path.parent.iterdir()) if file.is_file())
        return [file for file in beside if _LICENCE.search(file.name) and file.suffix.lower() != ".ttf"]


@cached(32)
def font_at(path: Path, place: Place) -> Font:
    """One object a file, so that text set once in it is found again in the layout's caches."""
    return Font(path, place)
