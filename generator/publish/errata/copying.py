"""Copies a card or an answer slip from a built page, and nothing else that lay on it.

The others' instructions are left out, not covered or cropped, so no reader of the file can find them.
"""

import re
from collections.abc import Collection, Iterator
from typing import Any

from pypdf import PageObject
from pypdf.generic import DecodedStreamObject, NameObject

from generator.drawing.layout.marks import Box, Copy
from generator.publish.errata import older
from generator.publish.preflight.printed import Part, PdfText

_TAG = re.compile(rb"/\w+ <</MCID (\d+)>> BDC|/Artifact BMC")


def copies(page: Any, label: str, codes: Collection[str], text: PdfText) -> Iterator[tuple[str, Box]]:
    """Each is one figure, which is read aloud as it is in its own file."""
    if not (parts := text.page(page).find(label)):
        return
    stream = page.get_contents().get_data()
    for part, drawing in zip(parts, _drawings(stream, label), strict=True):
        if (code := part.text_of("code")) not in codes:
            continue
        if noted := re.search(rb"/Bounds <</Box \[(.*)\]>> DP", drawing):
            left, bottom, right, top = map(float, noted[1].split())
        else:
            left, bottom, right, top = older.bounds(drawing, stream, *map(float, page.mediabox[2:]))
        used = {name.decode() for name in re.findall(rb"/\S+", drawing)}
        resources = {
            kind: {name: each for name, each in page["/Resources"][kind].items() if name in used}
            for kind in ("/Font", "/XObject")
            if kind in page["/Resources"]
        }
        copy = Copy((left, bottom, right, top), _TAG.sub(b"/Span BMC", drawing), resources)
        yield code, Box(right - left, top - bottom, [copy], "figure", _spoken(page, drawing, text))


def _drawings(stream: bytes, label: str) -> Iterator[bytes]:
    """Each mark has a line to itself, and leaves the state of the page as it found it."""
    depth, lines = 0, []
    for line in stream.split(b"\n"):
        if depth or line == f"/Revel <</Label /{label}>> BDC".encode():
            lines.append(line)
            depth += line.endswith((b" BDC", b" BMC")) - (line == b"EMC")
            if not depth:
                yield b"\n".join(lines)
                lines = []


def _spoken(page: Any, drawing: bytes, text: PdfText) -> str:
    """Each tag is read as a label, so that a diagram's own description can stand in for its text."""
    alone, content = PageObject(), DecodedStreamObject()
    content.set_data(_TAG.sub(lambda tag: b"/Revel <</Label /tag%s>> BDC" % (tag[1] or b""), drawing))
    alone.update({NameObject("/Contents"): content, NameObject("/Resources"): page["/Resources"]})
    described = {}
    if "/StructParents" in page:
        pairs = page.pdf.root_object["/StructTreeRoot"]["/ParentTree"]["/Nums"]
        owners = pairs[2 * page["/StructParents"] + 1].get_object()
        described = {f"tag{at}": owner.get_object().get("/Alt") for at, owner in enumerate(owners)}

    def said(part: Part) -> str:
        if part.label in ("tag", "reads"):  # a decoration, or a row that is also there as text
            return ""
        return described.get(part.label) or " ".join([part.text, *map(said, part.parts)])

    return " ".join(said(text.page(alone)).split())
