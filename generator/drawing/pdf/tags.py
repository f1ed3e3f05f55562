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
    "number": "Lbl",
    "item": "LBody",
    "row_head": "TH",
    "cell": "TD",
    "figure": "Figure",
}
_LEVELS = {"title": 1, "heading": 2, "subheading": 3}
# The tags that start an item or a row: the elements round it, and how its list is numbered.
_GROUPS = {"number": ("L", "LI", "Decimal"), "item": ("L", "LI", "Disc"), "row_head": ("Table", "TR", "")}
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


def _attribute(owner: str, **names: str) -> DictionaryObject:
    return _dictionary(
        O=NameObject(f"/{owner}"), **{key: NameObject(f"/{name}") for key, name in names.items()}
    )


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
    document, level, last = element("Document", (root, top)), 0, ""
    group = row = document  # the open list or table, and its open item or row
    grouping = None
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
            more: dict[str, PdfObject] = {"Alt": TextStringObject(content.spoken)} if content.spoken else {}
            if (last, content.tag) in (("number", "item"), ("row_head", "cell")):
                parent = row
            elif content.tag in _GROUPS:
                outer, inner, numbering = _GROUPS[content.tag]
                if grouping != content.tag:
                    listing = {"A": _attribute("List", ListNumbering=numbering)} if numbering else {}
                    group, grouping = element(outer, document, **listing), content.tag
                parent = row = element(inner, group)
            else:
                grouping = None
            if content.tag == "row_head":
                more["A"] = _attribute("Table", Scope="Row")
            last = content.tag
            reference, children = element(kind, parent, Pg=page.indirect_reference, **more)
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
