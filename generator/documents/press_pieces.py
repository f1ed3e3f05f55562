"""The board and the tokens for a press, each on a page of its own with bleed."""

from collections.abc import Iterator

from generator.documents.job import Job
from generator.documents.table import cutting_note, station
from generator.drawing.layout.arrange import centred, stack, turned
from generator.drawing.layout.marks import Box, Document
from generator.formats import BLEED, PAPERS
from generator.inputs.style.theme import MM
from generator.proof.explain import SITTING

_MARGIN = 9 * MM
_HEIGHT, _WIDTH = (side * MM for side in PAPERS["a4"])


def press_pieces(job: Job) -> Iterator[Document]:
    bleed, parts = BLEED * MM, press_parts(job).values()
    if pages := [centred(each, _WIDTH + 2 * bleed, _HEIGHT + 2 * bleed) for part in parts for each in part]:
        what = job.what("pieces")
        yield job.document(what, [pages[0].but(bookmark=what), *pages[1:]], bleed=bleed, cmyk=True)


def press_parts(job: Job) -> dict[str, list[Box]]:
    """By their names in the parts list. A game with no board has a spare of the sheet round a card."""
    pen, setup = job.pen, job.spec.setup
    boards = job.art.boards(pen, setup, _WIDTH - 2 * _MARGIN, _HEIGHT - 2 * _MARGIN)
    sheet = None if boards else station(job, job.default_card, None, SITTING)
    if sheet and sheet.height > _HEIGHT - 2 * _MARGIN:
        sheet = turned(sheet, 90)
    if tokens := job.art.tokens(pen, setup, 3):
        title = pen.para("title", "heading", _WIDTH / 2, 0.5)
        tokens = stack([title, tokens, cutting_note(pen, "tokens_block", _WIDTH / 2)], 6 * MM, 0.5)
    return {"board": boards, "spare": [sheet] if sheet else [], "tokens": [tokens] if tokens else []}
