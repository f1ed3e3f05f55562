"""A copy of part of a page of another PDF, as a form in this one."""

import io
from typing import Any

from pypdf.generic import IndirectObject, StreamObject
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream
from reportlab.pdfgen.canvas import Canvas

from generator.drawing.layout.marks import Copy
from generator.private_names import reference_to


def copy_form(canvas: Canvas, copy: Copy, written: dict[Any, str]) -> PDFStream:
    """`written` keeps a font or a picture from being written twice."""

    def ours(value: Any) -> Any:
        if isinstance(value, IndirectObject):
            if value not in written:
                written[value] = reference_to(canvas, ours(value.get_object()))
            return written[value]
        if isinstance(value, StreamObject):  # pypdf decodes every stream but a JPEG
            dropped = ["/Length"] if value.get("/Filter") == "/DCTDecode" else ["/Length", "/Filter"]
            entries = {key: item for key, item in value.items() if key not in dropped}
            return PDFStream(ours(entries), value.get_data())
        if isinstance(value, dict):
            return PDFDictionary({key[1:]: ours(item) for key, item in value.items()})
        if isinstance(value, list):
            return PDFArray([ours(item) for item in value])
        value.write_to_stream(file := io.BytesIO())
        return file.getvalue()

    entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": PDFArray(copy.bounds)}
    return PDFStream(PDFDictionary(entries | {"Resources": ours(copy.resources)}), copy.operators)
