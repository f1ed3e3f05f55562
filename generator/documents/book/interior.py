"""A book's pages, numbered and assembled in reading order."""

import io
from collections import defaultdict
from collections.abc import Sequence

from generator.documents.book.chapters import puzzle_page
from generator.documents.book.pages import Leaf
from generator.documents.book.plan import plan
from generator.documents.job import Asset, Kits
from generator.drawing.layout.marks import Document
from generator.problems import ticking


def interior(kits: Kits) -> list[Asset]:
    frame, leaves = plan(kits)
    found = defaultdict(list)  # the pages of a puzzle's hints and then of its answer
    for number, leaf in enumerate(leaves, 1):
        for key in leaf.holds:
            found[key].append(number)
    pages = []
    for number, leaf in enumerate(ticking(leaves, "page"), 1):
        if leaf.puzzle:
            chapter, each = leaf.puzzle
            *hints, answer = found[chapter.job.spec.name, each.card.code]
            leaf = leaf._replace(body=puzzle_page(chapter, each, frame, hints, answer))
        pages.append(frame.finished(leaf, number))
    drawn, _ = frame.job.pdf(Document(frame.what, pages, flip="long"))
    return [Asset(".pdf", _assembled(drawn, leaves), pages=len(pages))]


def _assembled(pdf: bytes, leaves: Sequence[Leaf]) -> bytes:
    """With nested bookmarks, and opening in spreads as the bound book does."""
    from pypdf import PdfReader, PdfWriter

    from generator.drawing.pdf.binding import written_like

    reader, writer, parent = PdfReader(io.BytesIO(pdf)), PdfWriter(), None
    for drawn, leaf in zip(reader.pages, leaves, strict=True):
        page = writer.add_page(drawn)
        page.trimbox = page.mediabox
        for line in leaf.lines:
            title = f"{line.code} {line.text}".strip()
            item = writer.add_outline_item(
                title=title, page_number=page, parent=None if line.main else parent, is_open=False
            )
            parent = item if line.main else parent
    writer.page_layout = "/TwoPageRight"
    return written_like(reader, writer)
