"""Saddle stitching: half-size pages onto the two sides of sheets that nest and fold."""

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
)


def sides(pages: int) -> list[tuple[int, int]]:
    """The left and right page, counted from 0, of each printed side: outermost sheet first, front first."""
    if pages % 4:
        raise ValueError("a booklet needs a multiple of four pages")
    return [(side, pages - 1 - side) if side % 2 else (pages - 1 - side, side) for side in range(pages // 2)]


def bind(reader: PdfReader, sheet: tuple[float, float], flip: str | None) -> PdfWriter:
    """The sheets lie landscape. Turned on the long edge, a back arrives upside down, so it is drawn so."""
    writer = PdfWriter()
    width, height = sheet
    for side, pair in enumerate(sides(len(reader.pages))):
        page = writer.add_blank_page(width, height)
        forms = {NameObject(f"/P{index}"): _as_form(reader.pages[index], writer) for index in pair}
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): DictionaryObject(forms)})
        turn = f"-1 0 0 -1 {width:.3f} {height:.3f} cm " if side % 2 and flip == "long" else ""
        content = DecodedStreamObject()
        content.set_data(f"q {turn}/P{pair[0]} Do 1 0 0 1 {width / 2:.3f} 0 cm /P{pair[1]} Do Q".encode())
        page[NameObject("/Contents")] = writer._add_object(content)
    return writer


def _as_form(page: PageObject, writer: PdfWriter) -> IndirectObject:
    """A page's own compressed stream, relabelled as a form: nothing is parsed or encoded again."""
    form = page["/Contents"].clone(writer)
    assert isinstance(form, DictionaryObject) and form.indirect_reference
    form[NameObject("/Type")] = NameObject("/XObject")
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/BBox")] = ArrayObject(map(FloatObject, page.mediabox))
    form[NameObject("/Resources")] = page["/Resources"].clone(writer)
    return form.indirect_reference
