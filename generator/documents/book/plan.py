"""Which page of a book holds what. The margins follow from the page count, and the count from the margins."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.documents.book.back_pages import back_leaves, shuffled_hints
from generator.documents.book.chapters import Taught, chapter_leaves
from generator.documents.book.front_pages import book_facts, front_leaves
from generator.documents.book.pages import BookFrame, Chapter, Leaf, Line, chapters_of, frame_for
from generator.documents.job import Job, Kits
from generator.documents.pencil.greys import in_grey
from generator.documents.pencil.puzzles import Slots, fits, too_many
from generator.drawing.layout.shapes import squared
from generator.formats import DEFAULT_TRIM, FEWEST_PAGES, PER_PAGE, TRIMS, gutter_for, most_pages, size_name
from generator.inputs.style.theme import MM
from generator.problems import Problem, Refusal, warning

_AMPLE = 1.4  # times the least room to write


class BookPages(NamedTuple):
    frame: BookFrame
    leaves: list[Leaf]


def plan(kits: Kits) -> BookPages:
    if not (chapters := chapters_of([(_for_its_page(in_grey(job)), cards) for job, cards in kits])):
        raise Refusal(
            Problem(
                "schema",
                "there are only practice cards, and a book needs puzzles",
                "Add some with `revel generate`.",
            )
        )
    job, hints = chapters[0].job, shuffled_hints(chapters)
    title, output = job.pen.words.plain("book_full_title", **book_facts(chapters)), job.output
    most, pages, singly = most_pages(output.trim or DEFAULT_TRIM, output.stock), FEWEST_PAGES, False
    while pages <= most:
        frame = frame_for(job, title, gutter := gutter_for(pages))
        slots = [_slots(chapter, frame, gutter, singly) for chapter in chapters]
        fewest = sum(-(-len(each.puzzles) // own.puzzles) for each, own in zip(chapters, slots, strict=True))
        if gutter_for(fewest) > gutter or fewest > most:
            pages = fewest
            continue
        taught, body = Taught(), list[Leaf]()
        for at, (chapter, own) in enumerate(zip(chapters, slots, strict=True)):
            new_kit = all(each.job.deck is not chapter.job.deck for each in chapters[:at])
            body += chapter_leaves(
                chapter, replace(frame, job=chapter.job), own, hints.numbers, taught, new_kit
            )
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


def _slots(chapter: Chapter, frame: BookFrame, gutter: float, singly: bool) -> Slots:
    """The margins give way only for a number of puzzles that was asked for."""
    job, cards = chapter.job, [each.card for each in chapter.puzzles.values()]
    foot = job.pen.words.say("book_foot", hints=[888] * 3, answer=888)

    def fitting(frame: BookFrame, count: int, room: float = 1) -> Slots | None:
        tries = [Slots(count, frame.width, frame.height), Slots(count, frame.tight.width, frame.height, True)]
        return next((each for each in tries[: 1 + (room <= 1)] if fits(job, cards, each, room, foot)), None)

    asked = 1 if singly else job.output.per_page
    for count in [asked] if asked else PER_PAGE[::-1]:
        room = 0 if count == 1 else 1 if asked else _AMPLE  # one a page need only be legible
        if slots := fitting(frame, count, room):
            return slots
    trims = (name for name, size in TRIMS.items() if fitting(frame_for(job, "", gutter, size), count, room))
    trim, own = next(trims, ""), size_name(job.output.trim or DEFAULT_TRIM, TRIMS)
    fewer = [each for each in PER_PAGE if fitting(frame, each, each > 1)]
    raise too_many(job, count, own, fewer, trim and f"`--trim {trim}`").at(cards[0].place)


def _padded(leaves: Sequence[Leaf], frame: BookFrame) -> list[Leaf]:
    """A book that is too thin to bind gains squared paper."""
    short = FEWEST_PAGES - len(leaves) - 1
    if short > 0:
        summary = f"the book has {len(leaves)} pages, so squared paper brings it up to {FEWEST_PAGES}"
        frame.job.log.append(warning("thin-book", summary, "Add puzzles, or use a smaller `--per-page`."))
    paper = squared(frame.width, frame.height, 7 * MM, "faint")
    leaves = [*leaves, *[Leaf(paper, frame.job.what("working"))] * short]
    return leaves + [Leaf()] * (len(leaves) % 2)
