"""Every use of a private name of reportlab or pypdf. A new version of either need only be checked here."""

import hashlib
import io
import re
from collections.abc import Iterator, Mapping
from typing import Any

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from zlib_ng import zlib_ng

from generator.caches import cached

_FONTS: dict[str, TTFont] = pdfmetrics._fonts  # type: ignore[attr-defined]


class Embedded(TTFont):
    def __init__(self, name: str, data: bytes) -> None:
        super().__init__(name, io.BytesIO(data), asciiReadable=False)
        face: Any = self.face
        make = face.makeSubset
        face.makeSubset = lambda codes: _subset(make, tuple(codes))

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


@cached(32)
def _subset(make: Any, codes: tuple[int, ...]) -> bytes:
    """A file has the same letters on every paper."""
    return bytes(make(list(codes)))


def _as_utf16(number: re.Match[str]) -> str:
    return chr(int(number[0], 16)).encode("utf-16-be").hex().upper()


def registered(name: str) -> TTFont | None:
    return _FONTS.get(name)


def register(font: TTFont) -> None:
    pdfmetrics.registerFont(font)
    # reportlab keeps the first font of each PostScript name, and would hand that one out in its place.
    _FONTS[str(font.fontName)] = font


class Jpeg(ImageReader):
    """reportlab names an image by its pixels, which it would have to decode. The file's bytes do as well."""

    fp: io.BytesIO

    def getRGBData(self) -> bytes:
        self._dataA = None
        return self.fp.getvalue()


def reference_to(canvas: Any, value: pdfdoc.PDFObject) -> str:
    return str(canvas._doc.Reference(value).format(canvas._doc).decode())


class _Flate:
    pdfname = "FlateDecode"

    @staticmethod
    def encode(content: str | bytes) -> bytes:
        return zlib_ng.compress(content.encode() if isinstance(content, str) else content, 4)


def compress_quickly(canvas: Any) -> None:
    """For a canvas without `pageCompression`."""
    canvas._doc.defaultStreamFilters = [_Flate]


def glyph_runs(canvas: Any, font: TTFont, text: str) -> Iterator[tuple[str, bytes]]:
    """Each stretch of the text as the name of a subset, and its codes there."""
    for subset, codes in font.splitString(text, canvas._doc):
        yield font.getSubsetInternalName(subset, canvas._doc), codes


def use_form(canvas: Any, name: str) -> str:
    """What the page calls it."""
    canvas._formsinuse.append(name)
    return str(canvas._doc.getXObjectName(name))


def add_form(canvas: Any, name: str, form: pdfdoc.PDFObject) -> None:
    canvas._doc.addForm(name, form)


def add_to_page(canvas: Any, index: int, entries: Mapping[str, str]) -> str:
    """reportlab writes only the keys that it knows of. Returns a reference to the page."""
    page = canvas._doc.Pages.pages[index]
    vars(page).update(entries, __NoDefault__=list(dict.fromkeys([*page.__NoDefault__, *entries])))
    return reference_to(canvas, page)


def add_to_catalog(canvas: Any, entries: Mapping[str, str]) -> None:
    vars(canvas._doc.Catalog).update(entries)


def set_information(canvas: Any, text: str) -> None:
    """In place of reportlab's, which has words such as "unspecified", and a date that is in the ID too."""
    canvas._doc._ID = b"[<%s> <%s>]" % ((hashlib.sha256(text.encode()).hexdigest()[:32].encode(),) * 2)
    canvas._doc.info.format = lambda document: text.encode("ascii")


def add_object(writer: Any, value: Any) -> Any:
    """To a pypdf writer. Returns a reference to it."""
    return writer._add_object(value)
