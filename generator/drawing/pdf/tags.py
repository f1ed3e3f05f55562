"""The structure tree and metadata that make a PDF readable aloud (PDF/UA-1)."""

from html import escape
from typing import NamedTuple

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFObject, PDFStream
from reportlab.pdfgen.canvas import Canvas

from generator.drawing.pdf.objects import string
from generator.private_names import add_to_catalog, add_to_page, reference_to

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


class _Element(PDFObject):
    """It has its number at once, and is written only when the file is saved."""

    def __init__(self, canvas: Canvas, entries: str) -> None:
        self.entries, self.children, self.reference = entries, list[str](), reference_to(canvas, self)

    def format(self, document: object) -> bytes:
        return f"<<{self.entries} /K [{' '.join(self.children)}]>>".encode("ascii")


def add_structure(canvas: Canvas, pages: list[list[TaggedContent]], title: str) -> None:
    def element(kind: str, parent: _Element, more: str = "") -> _Element:
        child = _Element(canvas, f"/S /{kind} /P {parent.reference}{more}")
        parent.children.append(child.reference)
        return child

    root = _Element(canvas, "/Type /StructTreeRoot")
    document, level, last, owners = element("Document", root), 0, "", []
    group = row = document  # the open list or table, and its open item or row
    grouping = None
    for number, tags in enumerate(pages):
        page, owned = add_to_page(canvas, number, {"StructParents": str(number), "Tabs": "/S"}), []
        for mark, content in enumerate(tags):
            kind, parent = CONTENT_TAGS[content.tag], document
            if content.tag in _LEVELS:
                level = min(_LEVELS[content.tag], level + 1)  # headings may not skip a level
                kind = f"H{level}"
            more = f" /Pg {page} /Alt {string(content.spoken)}" if content.spoken else f" /Pg {page}"
            if (last, content.tag) in (("number", "item"), ("row_head", "cell")):
                parent = row
            elif content.tag in _GROUPS:
                outer, inner, numbering = _GROUPS[content.tag]
                if grouping != content.tag:
                    listing = f" /A <</O /List /ListNumbering /{numbering}>>" if numbering else ""
                    group, grouping = element(outer, document, listing), content.tag
                parent = row = element(inner, group)
            else:
                grouping = None
            if content.tag == "row_head":
                more += " /A <</O /Table /Scope /Row>>"
            last, leaf = content.tag, element(kind, parent, more)
            leaf.children.append(str(mark))
            owned.append(leaf.reference)
        owners.append(f"{number} [{' '.join(owned)}]")
    root.entries += f" /ParentTree <</Nums [{' '.join(owners)}]>>"
    kind_of_data = PDFDictionary({"Type": "/Metadata", "Subtype": "/XML"})
    metadata = reference_to(canvas, PDFStream(kind_of_data, _XMP.format(title=escape(title)).encode()))
    add_to_catalog(
        canvas, {"StructTreeRoot": root.reference, "MarkInfo": "<</Marked true>>", "Metadata": metadata}
    )
