"""Streams and images as plain values, and plain values as reportlab's objects."""

import io
import re
from dataclasses import dataclass
from typing import Any

from PIL import Image
from reportlab.pdfbase import pdfdoc
from zlib_ng import zlib_ng

from generator.drawing.pdf.palette import SPACES


@dataclass(frozen=True, eq=False)
class Stream:
    """It belongs to no file, so it is compressed once for all of them."""

    entries: dict[str, Any]
    data: bytes


def x_object(data: bytes, entries: dict[str, Any]) -> Stream:
    """Compressed, unless its entries say that it is already."""
    data = data if "/Filter" in entries else zlib_ng.compress(data)
    return Stream({"/Type": "/XObject", "/Filter": "/FlateDecode"} | entries, data)


def image_object(inked: Image.Image, original: Image.Image, photo: bool = False) -> Stream:
    """With the colours of the one, and the transparency of the other."""
    entries: dict[str, Any] = {"/Subtype": "/Image", "/Width": inked.width, "/Height": inked.height}
    entries |= {"/ColorSpace": SPACES[len(inked.getbands())], "/BitsPerComponent": 8}
    if original.has_transparency_data:
        mask = original.convert("RGBA").getchannel("A")
        entries["/SMask"] = image_object(mask, mask)
    if photo and inked.mode != "CMYK":  # there, JPEG's errors would break the limit on ink
        inked.save(file := io.BytesIO(), "JPEG", quality=92, subsampling=0)
        return x_object(file.getvalue(), entries | {"/Filter": "/DCTDecode"})
    return x_object(inked.tobytes(), entries)


def stencilled(inked: Image.Image, original: Image.Image) -> Stream:
    """Opaque, but for where the original is quite clear. That needs no blending."""
    clear = original.convert("RGBA").getchannel("A").point(lambda level: 255 * (level < 16), "1")
    size = {"/Subtype": "/Image", "/Width": clear.width, "/Height": clear.height}
    image = image_object(inked, inked)
    return Stream(
        image.entries | {"/Mask": x_object(clear.tobytes(), size | {"/ImageMask": "true"})}, image.data
    )


def for_reportlab(value: Any, made: dict[Stream, Any]) -> Any:
    """Text and bytes are written as they stand. `made` keeps a stream from being written twice."""
    if isinstance(value, Stream):
        if value not in made:
            made[value] = pdfdoc.PDFStream(for_reportlab(value.entries, made), value.data, [])
        return made[value]
    if isinstance(value, dict):
        return pdfdoc.PDFDictionary({key[1:]: for_reportlab(item, made) for key, item in value.items()})
    if isinstance(value, list | tuple):
        return pdfdoc.PDFArray([for_reportlab(item, made) for item in value])
    return f"{value:.9f}".rstrip("0").rstrip(".") if isinstance(value, float) else value


def string(text: str) -> str:
    """Plain where it can be: in hexadecimal, the digits 33 would read as the row 00330033."""
    if text.isascii() and text.isprintable():
        return "({})".format(re.sub(r"[()\\]", r"\\\g<0>", text))
    return f"<FEFF{text.encode('utf-16-be').hex()}>"
