"""What lies on the table, each thing by itself, and as pixels."""

from collections.abc import Iterator, Sequence

from PIL import Image

from generator.documents.frame import wide_frame
from generator.documents.job import Job
from generator.documents.table import station
from generator.drawing.layout.arrange import framed, stack
from generator.drawing.layout.marks import Box, Document
from generator.drawing.layout.walking import text_of, within
from generator.drawing.pdf.images import page_images
from generator.inputs.style.theme import MM


def on_paper(box: Box) -> Box:
    return framed(box, 6 * MM, 0, fill="paper")


def bare_boards(job: Job) -> list[Box]:
    frame = wide_frame(job, "", job.landscape)
    return job.art.boards(job.pen, job.spec.setup, frame.width, frame.height - 20 * MM)


def boards(job: Job) -> list[Box]:
    return [on_paper(each) for each in bare_boards(job)]


def sheet(job: Job) -> Box | None:
    """Where the table writes its answer to one card."""
    if made := station(job, job.default_card, None):
        return on_paper(made)
    rows = job.art.worksheet(job.pen, job.spec.setup, job.pen.mm(184))
    return on_paper(stack(rows)) if rows else None


def tokens(job: Job) -> list[tuple[str, Box]]:
    """Every token of the game, with what is written on it."""
    strip = job.art.tokens(job.pen, job.spec.setup, 1)
    return [(text_of(box), box) for _, _, box, _ in within(strip or Box(0, 0)) if box.label == "token"]


def pixels(job: Job, boxes: Sequence[Box], dpi: int) -> Iterator[Image.Image]:
    """By way of a PDF, so that a picture shows just what is printed."""
    pdf, _ = job.pdf(Document("", list(boxes)))
    return page_images(pdf, dpi)
