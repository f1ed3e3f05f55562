"""The board and the tokens for a press, each on a page of its own with bleed."""

from collections.abc import Iterator

from generator.documents.job import Job
from generator.documents.table import cutting_note, station
from generator.drawing.layout.arrange import centred, stack, turned
from generator.drawing.layout.marks import Document
from generator.formats import BLEED, PAPERS
from generator.inputs.style.theme import MM
from generator.proof.explain import SITTING

_MARGIN = 9 * MM


def press_pieces(job: Job) -> Iterator[Document]:
    """A game with no board has the sheet that is built round a card in its place."""
    pen, setup, bleed = job.pen, job.spec.setup, BLEED * MM
    height, width = (side * MM for side in PAPERS["a4"])
    boards = job.art.boards(pen, setup, width - 2 * _MARGIN, height - 2 * _MARGIN)
    sheet = None if boards else station(job, job.default_card, None, SITTING)
    if sheet and sheet.height > height - 2 * _MARGIN:
        sheet = turned(sheet, 90)
    if tokens := job.art.tokens(pen, setup, 3):
        title = pen.para("title", "heading", width / 2, 0.5)
        tokens = stack([title, tokens, cutting_note(pen, "tokens_block", width / 2)], 6 * MM, 0.5)
    pages = [
        centred(each, width + 2 * bleed, height + 2 * bleed) for each in (*boards, sheet, tokens) if each
    ]
    if pages:
        what = job.what("pieces")
        yield job.document(what, [pages[0].but(bookmark=what), *pages[1:]], bleed=bleed, cmyk=True)
