"""Opens a font file for reportlab, and refuses one that would print wrongly or may not be embedded."""

import hashlib
import io
import re
from functools import lru_cache
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from generator.problems import Problem, Refusal


class _Embedded(TTFont):
    def addObjects(self, doc: Any) -> None:
        # Two files may have one PostScript name, by which reportlab names their parts of the PDF.
        face: Any = self.face
        earlier = [font for font in doc.delayedFonts if font.face.name == face.name].index(self)
        face.subfontNameX = b"-%d" % earlier if earlier else b""
        super().addObjects(doc)
        # It also writes a character above U+FFFF as one number, where PDF wants UTF-16.
        for name, table in doc.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                table.content = re.sub("(?<=<)[0-9A-F]{5,6}(?=>)", _as_utf16, table.content)


def _as_utf16(number: re.Match[str]) -> str:
    return chr(int(number[0], 16)).encode("utf-16-be").hex().upper()


@lru_cache(maxsize=32)
def load(data: bytes) -> TTFont:
    """A refusal's summary lacks its subject, the file's name."""
    name = "f" + hashlib.sha256(data).hexdigest()[:12]
    try:
        font = _Embedded(name, io.BytesIO(data), asciiReadable=False)
        face: Any = font.face
        rights = int.from_bytes(face.get_table("OS/2")[8:10]) if "OS/2" in face.table else 0
    except Exception as error:  # reportlab fails on a damaged font in many ways
        remedy = "Use a static TrueType (.ttf) font. WOFF and PostScript-flavoured OpenType do not work."
        raise Refusal(Problem("io", "is not a font that can be embedded", remedy)) from error
    if "fvar" in face.table:
        remedy = "Use one file for each weight. Downloads often have them in a folder called static."
        raise Refusal(Problem("io", "is a variable font, which would print in one weight only", remedy))
    if rights & 0xF == 0x2 or rights & 0x300:  # OpenType's fsType: restricted; no subsets; bitmaps only
        remedy = "Use another font, or ask its maker for a copy that allows it."
        raise Refusal(Problem("io", "forbids embedding its letters in a PDF", remedy))
    pdfmetrics.registerFont(font)
    # reportlab keeps the first font of each PostScript name, and would hand that one out in its place.
    pdfmetrics._fonts[name] = font  # type: ignore[attr-defined]
    return font
