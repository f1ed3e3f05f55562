"""Takes some cards, slips or hints from a built page, and nothing else that lay on it.

The others' instructions are left out, not covered or cropped, so no reader of the file can find them.
"""

import re
from collections.abc import Collection, Iterator
from typing import Any

from pypdf import PageObject, PdfWriter
from pypdf.generic import ArrayObject, DecodedStreamObject, DictionaryObject, FloatObject, NameObject

from generator.private_names import add_object

_FOOTER = (40, 150)  # points from the bottom left corner, within which the footer starts


def lay_over(target: PageObject, source: PageObject, kept: Collection[int], writer: PdfWriter) -> None:
    """`kept` counts the source's labelled parts from 0. Its rules and cutting lines stay; its footer goes."""
    page: Any = source
    data = re.sub(
        rb"/\w+ <</MCID \d+>> BDC", b"/Span BMC", b"\n".join(_lines(page["/Contents"].get_data(), kept))
    )
    used = {name.decode() for name in re.findall(rb"/\S+", data)}
    resources = DictionaryObject()
    for kind, named in page["/Resources"].items():
        if isinstance(named := named.get_object(), DictionaryObject):
            resources[kind] = DictionaryObject(
                {name: each.clone(writer) for name, each in named.items() if name in used}
            )
    form = DecodedStreamObject()
    form.set_data(data)
    form[NameObject("/Type")], form[NameObject("/Subtype")] = NameObject("/XObject"), NameObject("/Form")
    form[NameObject("/BBox")] = ArrayObject(map(FloatObject, source.mediabox))
    form[NameObject("/Resources")] = resources
    onto: Any = target
    onto["/Resources"][NameObject("/XObject")] = DictionaryObject(
        {NameObject("/Cut"): add_object(writer, form.flate_encode())}
    )
    content = DecodedStreamObject()
    content.set_data(b"q /Cut Do Q\n" + onto["/Contents"].get_data())
    target.replace_contents(content.flate_encode())


def _lines(stream: bytes, kept: Collection[int]) -> Iterator[bytes]:
    """Each mark has a line to itself, and leaves the state of the page as it found it."""
    depth, count, inside = 0, -1, None  # `inside` is the depth at which the open labelled part began
    for line in stream.split(b"\n"):
        if inside is None and _is_footer(line):  # it is drawn last, with its ruler
            yield from [b"EMC"] * depth
            return
        if inside is None and line.startswith(b"/Revel "):
            inside, count = depth, count + 1
        if inside is None or count in kept:
            yield line
        if line.endswith((b" BDC", b" BMC")):
            depth += 1
        elif line == b"EMC":
            depth -= 1
            inside = None if inside == depth else inside


def _is_footer(line: bytes) -> bool:
    start = re.match(rb"BT (\S+) (\S+) Td", line)
    return bool(start and float(start[1]) < _FOOTER[0] and float(start[2]) < _FOOTER[1])
