"""The kit: rules, pieces, sheets to write on, and cards."""

from dataclasses import replace
from typing import NamedTuple

from generator.caches import cached
from generator.documents.colophon import companion, credits
from generator.documents.covers import imprint, opening, room_left
from generator.documents.decks import card_grid, front_sheets
from generator.documents.finale import finale_pages
from generator.documents.frame import Frame, Page, numbered, pages_in
from generator.documents.job import Job
from generator.documents.rules import PageRanges, rule_bands, rule_pages, rules_before
from generator.documents.table import piece_pages, writing_pages
from generator.drawing.layout.flow import Band
from generator.drawing.layout.marks import Document


class KitPages(NamedTuple):
    before_cards: list[Page]
    pages: PageRanges


def kit(job: Job) -> Document:
    cards = front_sheets(job, extras=True, whole=job.art.solved_on_card)
    return job.document(
        job.what("kit"), numbered([*plan(job).before_cards, *cards, *finale_pages(job)]), tagged=True
    )


def plan(job: Job) -> KitPages:
    """The kit's pages. The booklet names them too, so they are laid out once for both."""
    return _plan(replace(job, output=job.output._replace(role="", flip=None)))


@cached(2)
def _plan(job: Job) -> KitPages:
    cards = -(-len(job.deck.cards) // card_grid(job).places)
    pieces, sheets = piece_pages(job), writing_pages(job)
    after = {"pieces": range(len(pieces))}
    after["sheets"] = range(len(pieces), len(pieces) + len(sheets))
    after["cards"] = range(after["sheets"].stop, after["sheets"].stop + cards)
    after["finale"] = range(after["cards"].stop, after["cards"].stop + len(finale_pages(job)))
    rules, pages = rules_before(after, lambda pages: _rules(job, pages), usual=3)
    return KitPages([*rules, *pieces, *sheets], pages)


def _rules(job: Job, pages: PageRanges) -> list[Page]:
    frame = Frame(job, job.what("rules"), job.portrait)
    rules = [
        *rule_bands(job, frame, "kit", pages),
        companion(job, frame.width),
        credits(job, frame.width, frame.height),
        Band(imprint(job, frame.width), job.pen.mm(4)),
    ]
    # Rules that do not plan their first page leave the scene its full size.
    room = room_left(rules, frame.height) if any(band.fresh for band in rules) else frame.height / 2
    bands = [*opening(job, frame.width, room), *rules]
    return pages_in(frame, rule_pages(frame, bands, stretch=1.7), frame.what)
