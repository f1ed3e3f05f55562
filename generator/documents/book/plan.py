"""Which page of a book holds what. The margins follow from the page count, and the count from the margins."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.documents.book.back_pages import back_leaves
from generator.documents.book.chapters import chapter_leaves
from generator.documents.book.front_pages import book_facts, front_leaves
from generator.documents.book.pages import BookFrame, Chapter, Leaf, frame_for
from generator.documents.job import Job, Kits
from generator.drawing.layout.pen import Pen
from generator.formats import FEWEST_PAGES, MOST_PAGES, gutter_for
from generator.problems import Problem, Refusal


class BookPages(NamedTuple):
    frame: BookFrame
    leaves: list[Leaf]


def plan(kits: Kits) -> BookPages:
    chapters = [Chapter(_in_grey(job), cards) for job, cards in kits]
    job, puzzles = chapters[0].job, sum(len(chapter.cards) for chapter in chapters)
    title = job.pen.words.plain("book_full_title", **book_facts(chapters))
    pages, front = puzzles, 4
    while pages <= MOST_PAGES:
        frame = frame_for(job, title, gutter_for(pages))
        body = _body(chapters, frame, front + 1)
        opening = front_leaves(chapters, frame, body, front + 1)
        total = max(front + len(body), FEWEST_PAGES)
        total += total % 2
        if len(opening) <= front and gutter_for(total) <= gutter_for(pages) and total <= MOST_PAGES:
            leaves = [*opening, *[Leaf()] * (front - len(opening)), *body]
            return BookPages(frame, leaves + [frame.notes()] * (total - len(leaves)))
        pages, front = max(pages, total), max(front, len(opening))
    summary = f"{puzzles:,} puzzles need at least {pages:,} pages, and a paperback can have {MOST_PAGES}"
    raise Refusal(
        Problem("limit", summary, "Share the packs between several books. About 500 puzzles fit in one.")
    )


def _body(chapters: Sequence[Chapter], frame: BookFrame, first: int) -> list[Leaf]:
    leaves: list[Leaf] = []
    for chapter in chapters:
        leaves += chapter_leaves(chapter, replace(frame, job=chapter.job), first + len(leaves))
        leaves += [frame.notes()] * (len(leaves) % 2)  # so that the next part opens on the right
    return leaves + back_leaves(chapters, frame)


def _in_grey(job: Job) -> Job:
    """Lines and type in the accent turn black, since a printer would break grey ones into dots."""
    pen = job.pen
    levels = {name: round(0.3 * r + 0.59 * g + 0.11 * b) for name, (r, g, b) in pen.theme.inks.items()}
    inks = {name: (level, level, level) for name, level in (levels | {"accent": 0, "paper": 255}).items()}
    return replace(job, pen=Pen(replace(pen.theme, inks=inks, grey=True), pen.words, pen.scale))
