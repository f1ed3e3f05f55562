"""What the two booklets share, and the booklet of rules and challenges."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from generator.documents.card import face
from generator.documents.colophon import credits
from generator.documents.covers import at_a_glance, codes_line, cover
from generator.documents.frame import Frame, Page, numbered, pages_in
from generator.documents.job import Job
from generator.documents.kit import plan
from generator.documents.rules import rule_bands, rule_pages
from generator.documents.table import with_notes
from generator.drawing.layout.arrange import centred, stack
from generator.drawing.layout.flow import Band
from generator.drawing.layout.marks import Box, Document
from generator.drawing.layout.shapes import rect
from generator.formats import Size
from generator.inputs.style.theme import MM

T = TypeVar("T")
MOST_CARDS = 12
SIDE = 11 * MM


def half_sheet(job: Job) -> Size:
    return job.landscape[0] / 2, job.landscape[1]


def shared_out(items: Sequence[T], count: int) -> list[Sequence[T]]:
    """So many runs of nearly equal length."""
    return [
        items[start:stop] for start, stop in pairwise(-(-len(items) * at // count) for at in range(count + 1))
    ]


def volumes(job: Job, name: str, cards: Sequence[T]) -> Iterator[tuple[str, Sequence[T]]]:
    """Each volume's title and cards, shared out evenly."""
    count = -(-len(cards) // MOST_CARDS)
    for number, some in enumerate(shared_out(cards, count), 1):
        what = job.what(name)
        if count > 1:
            what = job.pen.words.plain("volume", what=what, number=number, volumes=count)
        yield what, some


def notes_page(frame: Frame) -> Page:
    return Page(frame, with_notes(frame.job.pen, Box(0, 0), frame.width, frame.height))


def back_cover(frame: Frame, head: Sequence[Box], foot: Sequence[Box]) -> Page:
    """It lies beside the front cover on the first sheet printed, so it says how to make the booklet."""
    top, notes = stack(head, 12 * MM), stack(foot, frame.job.pen.mm(3.4))
    room = frame.height - top.height - notes.height
    picture = centred(frame.job.hero(frame.width, min(room * 0.8, frame.width * 0.3)), frame.width, room)
    return Page(frame, stack([top, picture, notes], 0))


def assembly(job: Job, width: float) -> Box:
    return job.pen.para("booklet_flip", "slip", width, 0.5, flip=job.output.flip)


def kit_booklets(job: Job) -> list[Document]:
    pen = job.pen
    kit_pages = plan(job).pages
    beside = range(kit_pages["rules"].stop, kit_pages["cards"].start)
    documents: list[Document] = []
    for what, cards in volumes(job, "kit_booklet", job.deck.cards):
        frame = Frame(job, what, half_sheet(job), left=SIDE, right=SIDE)
        width, height = frame.width, frame.height
        top = [codes_line(job, cards, width).but(space=pen.mm(5))]
        pages = [Page(frame, cover(job, what, width, height, top, []), bookmark=what)]
        if not documents:
            hook = [pen.para("kind", "kind", width), pen.para("hook", "hook", width).but(space=pen.mm(3))]
            bands = [
                Band(hook),
                Band([at_a_glance(job, width)], pen.mm(5)),
                *rule_bands(job, frame, "booklet", kit_pages),
                credits(job, width, height),
            ]
            pages += pages_in(frame, rule_pages(frame, bands, stretch=1.4))
        outline = rect(0, 0, width, height, 3 * MM, stroke="rule")
        pages += [
            Page(frame, Box(width, height, [outline]).put(face(job, card, (width, height)))) for card in cards
        ]
        notes = [assembly(job, width), pen.para("booklet_beside", "slip", width, 0.5, beside=beside)]
        if documents:
            notes.append(pen.para("booklet_rules_elsewhere", "slip", width, 0.5))
        pages += [notes_page(frame)] * ((-len(pages) - 1) % 4)
        pages.append(back_cover(frame, [], notes))
        documents.append(job.document(what, numbered(pages), sheet=job.landscape))
    return documents
