"""Plain values and images as pypdf's objects."""

import io
import zlib
from typing import Any

from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
)

from generator.drawing.pdf.palette import SPACES, Palette


def pdf_object(value: Any) -> Any:
    """Text is a name, with its slash."""
    if isinstance(value, PdfObject):
        return value
    if isinstance(value, dict):
        return DictionaryObject({NameObject(key): pdf_object(item) for key, item in value.items()})
    if isinstance(value, list | tuple):
        return ArrayObject(map(pdf_object, value))
    return {str: NameObject, int: NumberObject, float: FloatObject}[type(value)](value)


def stream_object(data: bytes, entries: dict[str, Any], store: PdfWriter) -> IndirectObject:
    """Compressed, unless its entries say that it is already."""
    stream = StreamObject()
    stream.set_data(data if "/Filter" in entries else zlib.compress(data))
    stream.update(pdf_object({"/Type": "/XObject", "/Filter": "/FlateDecode"} | entries))
    return store._add_object(stream)


def pixels_object(image: Image.Image, photo: bool, palette: Palette, store: PdfWriter) -> IndirectObject:
    def add(pixels: Image.Image, more: dict[str, Any], data: bytes = b"") -> IndirectObject:
        entries = {"/Subtype": "/Image", "/Width": pixels.width, "/Height": pixels.height}
        entries |= {"/ColorSpace": SPACES[len(pixels.getbands())], "/BitsPerComponent": 8}
        return stream_object(data or pixels.tobytes(), entries | more, store)

    inked, more = palette.pixels(image), {}
    if image.has_transparency_data:
        more["/SMask"] = add(image.convert("RGBA").getchannel("A"), {})
    if photo and inked.mode != "CMYK":  # there, JPEG's errors would break the limit on ink
        inked.save(file := io.BytesIO(), "JPEG", quality=92, subsampling=0)
        return add(inked, {**more, "/Filter": "/DCTDecode"}, file.getvalue())
    return add(inked, more)
