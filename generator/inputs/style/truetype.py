"""Opens a font file for reportlab, and refuses one that would print wrongly or may not be embedded."""

import hashlib
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont

from generator import private_names
from generator.problems import Problem, Refusal


def load(data: bytes) -> TTFont:
    """A refusal's summary lacks its subject, the file's name."""
    name = "f" + hashlib.sha256(data).hexdigest()[:12]
    if known := private_names.registered(name):
        return known
    try:
        font = private_names.Embedded(name, data)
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
    private_names.register(font)
    return font
