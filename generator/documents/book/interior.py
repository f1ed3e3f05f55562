"""A book's pages, numbered and assembled in reading order."""

from generator.documents.book.plan import plan
from generator.documents.book.sharpness import blurred
from generator.documents.job import Asset, Kits
from generator.drawing.layout.marks import Document
from generator.problems import ticking


def interior(kits: Kits) -> list[Asset]:
    frame, leaves = plan(kits)
    answers = {puzzle: number for number, leaf in enumerate(leaves, 1) for puzzle in leaf.answers}
    pages = [
        frame.finished(leaf._replace(body=leaf.draw(answers)) if leaf.draw else leaf, number)
        for number, leaf in enumerate(ticking(leaves, "page"), 1)
    ]
    if any(job.pen.theme.art or any(card.picture for card in job.deck.cards) for job, _ in kits):
        frame.job.log.extend(blurred(pages))
    data, count = frame.job.pdf(Document(frame.what, pages, flip="long", paperback=True))
    return [Asset(".pdf", data, pages=count)]
