"""Measures the heaviest ink in a press file, from every CMYK colour, gradient and pixel that it holds.

Nothing in such a file overprints, and see-through colours only average, so no spot can be heavier.
"""

import re
from collections.abc import Iterator
from typing import Any

from PIL import Image, ImageMath
from pypdf import PdfReader
from pypdf.generic import IndirectObject, StreamObject

from generator.inputs.limits import TOTAL_INK
from generator.problems import Place, Problem, warning
from generator.publish.manifest import REBUILD

_SETS_CMYK = re.compile(rb"\s[kK](?=\s|$)")
_NO_INK = ("/Font", "/ExtGState", "/SMask", "/ColorSpace")


def ink_problems(reader: PdfReader, place: Place) -> Iterator[Problem]:
    page, total = heaviest_ink(reader)
    if round(total, 1) > TOTAL_INK:
        summary = f"page {page} has {total:.0f}% ink, and the limit is {TOTAL_INK}%"
        if "/InkLimit" in (reader.metadata or ()):
            yield Problem("ink", summary, REBUILD, place)
        else:  # it was built before there was a limit
            yield warning("ink", summary, "Build again, to keep to it.", place)


def heaviest_ink(reader: PdfReader) -> tuple[int, float]:
    """The first page that has it, and its percentage."""
    seen: set[int] = set()
    totals = [
        max(_totals([page.get("/Contents"), page.get("/Resources")], seen), default=0)
        for page in reader.pages
    ]
    return totals.index(max(totals)) + 1, 100 * max(totals)


def _totals(value: Any, seen: set[int]) -> Iterator[float]:
    if isinstance(value, IndirectObject) and value.idnum not in seen:
        seen.add(value.idnum)
        value = value.get_object()
    if isinstance(value, StreamObject) and value.get("/Subtype") == "/Image":
        if value.get("/ColorSpace") == "/DeviceCMYK":
            yield _heaviest_pixel(value)
    elif isinstance(value, StreamObject):
        data = value.get_data()
        before = {data[max(found.start() - 60, 0) : found.start()] for found in _SETS_CMYK.finditer(data)}
        for operands in (text.split()[-4:] for text in before):
            if all(re.fullmatch(rb"\d*\.?\d+", each) for each in operands):  # and not words in a string
                yield sum(map(float, operands))
    if isinstance(value, dict):
        ends: list[Any] = [value[end] for end in ("/C0", "/C1") if end in value]
        yield from (sum(end) for end in ends if len(end) == 4)
        value = [item for key, item in dict.items(value) if key not in _NO_INK]
    for item in value if isinstance(value, list) else ():
        yield from _totals(item, seen)


def _heaviest_pixel(image: Any) -> float:
    pixels = Image.frombytes("CMYK", (image["/Width"], image["/Height"]), image.get_data())
    bands: dict[str, Any] = dict(zip("cmyk", pixels.split(), strict=True))
    total = ImageMath.lambda_eval(lambda v: v["c"] + v["m"] + v["y"] + v["k"], **bands)
    return float(total.getextrema()[1] / 255)
