"""The one puzzle that a shop's pictures may show, as a card and part way to its answer."""

from dataclasses import replace

from generator.documents.card import back, face
from generator.documents.job import Job
from generator.documents.pictures import pieces
from generator.documents.samples import example_for
from generator.documents.table import station
from generator.drawing.layout.arrange import beside
from generator.drawing.layout.marks import Box


def on_show(job: Job) -> tuple[Box, Box | None]:
    """The card; and the board or sheet on which it is being solved, unless that is the card itself."""
    example = example_for(job.deck, job.pen.words.plain("store_sample"))
    job, card = replace(job, deck=replace(job.deck, example=example)), example.card if example else None
    front = face(job, card, job.default_card) if card else back(job, "", job.default_card)
    boards = pieces.bare_boards(job)
    surface = beside(boards, 0) if boards else station(job, job.default_card, card, finished=False)
    if example:
        played = job.art.in_play(job.pen, example.card.puzzle, example.answer, surface or front)
        front, surface = (front, played) if surface else (played, None)
    return front, surface and pieces.on_paper(surface)
