"""The board and the tokens for a press, each on a page of its own with bleed."""

from collections.abc import Iterator

from generator.documents.job import Job
from generator.documents.table import station
from generator.drawing.layout.arrange import centred
from generator.drawing.layout.marks import Document
from generator.formats import BLEED, PAPERS
from generator.inputs.style.theme import MM

_MARGIN = 9 * MM


def press_pieces(job: Job) -> Iterator[Document]:
    """A game with no board has the sheet that is built round a card in its place."""
    pen, setup, bleed = job.pen, job.spec.setup, BLEED * MM
    height, width = (side * MM for side in PAPERS["a4"])
    boards = job.art.boards(pen, setup, width - 2 * _MARGIN, height - 2 * _MARGIN)
    sheet = None if boards else station(job, job.default_card, None, last=True)
    pages = [
        centred(piece, width + 2 * bleed, height + 2 * bleed)
        for piece in (*boards, sheet, job.art.tokens(pen, setup, 3))
        if piece
    ]
    if pages:
        yield job.document(job.what("pieces"), pages, bleed=bleed, cmyk=True)
