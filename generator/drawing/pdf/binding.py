"""Saddle stitching: half-size pages onto the two sides of sheets that nest and fold."""

import io

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
)

from generator.drawing.layout.marks import Document
from generator.private_names import add_object


def sides(pages: int) -> list[tuple[int, int]]:
    """The left and right page, counted from 0, of each printed side: outermost sheet first, front first."""
    if pages % 4:
        raise ValueError("a booklet needs a multiple of four pages")
    return [(side, pages - 1 - side) if side % 2 else (pages - 1 - side, side) for side in range(pages // 2)]


def booklet(pdf: bytes, document: Document, sheet: tuple[float, float]) -> bytes:
    """The sheets lie landscape. Turned on the long edge, a back arrives upside down, so it is drawn so."""
    reader, writer, lands_on = PdfReader(io.BytesIO(pdf)), PdfWriter(), dict[int, PageObject]()
    width, height = sheet
    for side, pair in enumerate(sides(len(reader.pages))):
        page = writer.add_blank_page(width, height)
        forms = {NameObject(f"/P{index}"): _as_form(reader.pages[index], writer) for index in pair}
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): DictionaryObject(forms)})
        turn = f"-1 0 0 -1 {width:.3f} {height:.3f} cm " if side % 2 and document.flip == "long" else ""
        content = DecodedStreamObject()
        content.set_data(f"q {turn}/P{pair[0]} Do 1 0 0 1 {width / 2:.3f} 0 cm /P{pair[1]} Do Q".encode())
        page[NameObject("/Contents")] = add_object(writer, content)
        lands_on |= dict.fromkeys(pair, page)
    for index, box in enumerate(document.pages):
        for title in box.bookmarks():
            writer.add_outline_item(title=title, page_number=lands_on[index])
    writer.pdf_header, writer.metadata = reader.pdf_header, reader.metadata
    for key in map(NameObject, ("/Lang", "/ViewerPreferences")):
        writer.root_object[key] = reader.root_object[key].clone(writer)
    writer.write(file := io.BytesIO())
    return file.getvalue()


def _as_form(page: PageObject, writer: PdfWriter) -> IndirectObject:
    """A page's own compressed stream, relabelled as a form: nothing is parsed or encoded again."""
    form = page["/Contents"].clone(writer)
    assert isinstance(form, DictionaryObject) and form.indirect_reference
    form[NameObject("/Type")] = NameObject("/XObject")
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/BBox")] = ArrayObject(map(FloatObject, page.mediabox))
    form[NameObject("/Resources")] = page["/Resources"].clone(writer)
    return form.indirect_reference
