"""The structure tree and metadata that make a finished PDF readable aloud (PDF/UA-1)."""

from html import escape
from typing import NamedTuple

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DecodedStreamObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)

CONTENT_TAGS = {
    "title": "H1",
    "heading": "H2",
    "subheading": "H3",
    "paragraph": "P",
    "item": "LBody",
    "figure": "Figure",
}
_LEVELS = {"title": 1, "heading": 2, "subheading": 3}
_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="w"?>"""


class TaggedContent(NamedTuple):
    """One stretch of marked content. Its number on the page is its place in the page's list."""

    tag: str
    spoken: str


def _dictionary(**entries: PdfObject) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def add_structure(writer: PdfWriter, pages: list[list[TaggedContent]], title: str) -> None:
    def element(
        kind: str, parent: tuple[IndirectObject, ArrayObject], **more: PdfObject
    ) -> tuple[IndirectObject, ArrayObject]:
        children = ArrayObject()
        reference = writer._add_object(_dictionary(S=NameObject(f"/{kind}"), P=parent[0], K=children, **more))
        parent[1].append(reference)
        return reference, children

    top, owners = ArrayObject(), ArrayObject()
    root = writer._add_object(
        _dictionary(Type=NameObject("/StructTreeRoot"), K=top, ParentTree=_dictionary(Nums=owners))
    )
    document, open_list, level = element("Document", (root, top)), None, 0
    for number, (page, tags) in enumerate(zip(writer.pages, pages, strict=True)):
        assert page.indirect_reference
        page[NameObject("/StructParents")] = NumberObject(number)
        page[NameObject("/Tabs")] = NameObject("/S")
        owned = ArrayObject()
        for mark, content in enumerate(tags):
            kind, parent = CONTENT_TAGS[content.tag], document
            if content.tag in _LEVELS:
                level = min(_LEVELS[content.tag], level + 1)  # headings may not skip a level
                kind = f"H{level}"
            open_list = (open_list or element("L", document)) if content.tag == "item" else None
            if open_list:
                parent = element("LI", open_list)
            spoken = {"Alt": TextStringObject(content.spoken)} if content.spoken else {}
            reference, children = element(kind, parent, Pg=page.indirect_reference, **spoken)
            children.append(NumberObject(mark))
            owned.append(reference)
        owners += [NumberObject(number), owned]
    metadata = DecodedStreamObject()
    metadata.update(_dictionary(Type=NameObject("/Metadata"), Subtype=NameObject("/XML")))
    metadata.set_data(_XMP.format(title=escape(title)).encode())
    marked = _dictionary(Marked=BooleanObject(True))
    writer.root_object.update(
        _dictionary(StructTreeRoot=root, MarkInfo=marked, Metadata=writer._add_object(metadata))
    )
