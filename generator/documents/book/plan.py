"""Which page of a book holds what. The margins follow from the page count, and the count from the margins."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.documents.book.back_pages import back_leaves, shuffled_hints
from generator.documents.book.chapters import Taught, chapter_leaves
from generator.documents.book.front_pages import book_facts, front_leaves
from generator.documents.book.pages import BookFrame, Leaf, Line, chapters_of, frame_for
from generator.documents.book.slots import slots_for
from generator.documents.job import Job, Kits
from generator.documents.pencil.greys import in_grey
from generator.drawing.layout.shapes import squared
from generator.formats import DEFAULT_TRIM, FEWEST_PAGES, gutter_for, most_pages
from generator.inputs.style.theme import MM
from generator.problems import Problem, Refusal, warning


class BookPages(NamedTuple):
    frame: BookFrame
    leaves: list[Leaf]


def plan(kits: Kits) -> BookPages:
    if not (chapters := chapters_of([(_for_its_page(in_grey(job)), cards) for job, cards in kits])):
        summary = "there are only practice cards, and a book needs puzzles"
        raise Refusal(Problem("schema", summary, "Add some with `revel generate`."))
    job, hints = chapters[0].job, shuffled_hints(chapters)
    title, output = job.pen.words.plain("book_full_title", **book_facts(chapters)), job.output
    most, pages, singly = most_pages(output.trim or DEFAULT_TRIM, output.stock), FEWEST_PAGES, False
    while pages <= most:
        frame = frame_for(job, title, gutter := gutter_for(pages))
        slots = slots_for(chapters, gutter, 1 if singly else output.per_page)
        fewest = sum(-(-len(each.puzzles) // own.puzzles) for each, own in zip(chapters, slots, strict=True))
        if gutter_for(fewest) > gutter or fewest > most:
            pages = fewest
            continue
        taught, body = Taught(), list[Leaf]()
        for at, own in enumerate(slots):
            body += chapter_leaves(chapters[at], chapters[:at], frame, own, hints.numbers, taught)
        # The contents are as long whatever pages they name, and have two more lines for the back.
        back = Leaf(lines=(Line("1", main=True),) * (1 + bool(hints.texts)))
        front = len(front_leaves(chapters, frame, [*body, back], 0))
        body += back_leaves(chapters, frame, hints, front + len(body))
        leaves = front_leaves(chapters, frame, body, front) + body
        pages = max(pages, len(leaves) + len(leaves) % 2)
        if len(leaves) < FEWEST_PAGES - 1 and not (singly or output.per_page):
            singly = True  # one a page fills it better
        elif gutter_for(pages) <= gutter and pages <= most:
            return BookPages(frame, _padded(leaves, frame))
    puzzles = sum(len(each.puzzles) for each in chapters)
    summary = f"{puzzles:,} puzzles need at least {pages:,} pages, and a paperback can have {most}"
    raise Refusal(
        Problem("limit", summary, "Use a larger `--per-page`, or share the packs between several books.")
    )


def _for_its_page(job: Job) -> Job:
    """Type grows a little on a wide page, to keep its lines short."""
    wider = (job.output.trim or DEFAULT_TRIM)[0] / DEFAULT_TRIM[0]
    return replace(
        job, pen=job.pen.at_scale(job.pen.scale * (1 if job.pen.large else min(max(wider, 1), 1.18)))
    )


def _padded(leaves: Sequence[Leaf], frame: BookFrame) -> list[Leaf]:
    """A book that is too thin to bind gains squared paper."""
    short = FEWEST_PAGES - len(leaves) - 1
    if short > 0:
        summary = f"the book has {len(leaves)} pages, so squared paper brings it up to {FEWEST_PAGES}"
        frame.job.log.append(warning("thin-book", summary, "Add puzzles, or use a smaller `--per-page`."))
    paper = squared(frame.width, frame.height, 7 * MM, "faint")
    leaves = [*leaves, *[Leaf(paper, frame.job.what("working"))] * short]
    return leaves + [Leaf()] * (len(leaves) % 2)
