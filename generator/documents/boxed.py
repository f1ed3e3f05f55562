"""For a game that a print shop makes: rules that name no page to print, and the sheets to write on."""

from dataclasses import replace

from generator.documents.colophon import companion, credits
from generator.documents.covers import imprint, opening
from generator.documents.finale import finale_pages
from generator.documents.frame import Frame, Page, numbered, pages_in
from generator.documents.job import Job
from generator.documents.rules import rule_bands, rule_pages
from generator.documents.table import writing_pages
from generator.drawing.layout.arrange import framed, stack
from generator.drawing.layout.flow import Band
from generator.drawing.layout.marks import Document
from generator.drawing.layout.walking import text_of

_NO_PAGE = 8642097531864209  # too long to be any row of digits


def rules_and_sheets(job: Job) -> Document:
    """Each part numbers its own pages, since they are loose in the box."""
    parts = (_rules(job), *loose_sheets(job).values())
    pages = [page for part in parts for page in numbered(part)]
    return job.document(job.what("rules_and_sheets"), pages, tagged=True)


def loose_sheets(job: Job) -> dict[str, list[Page]]:
    """What follows the rules, by its name in the parts list."""
    return {"sheets": writing_pages(job), "finale": finale_pages(job)}


def _rules(job: Job) -> list[Page]:
    """Even a project's own rules name pages of the kit to print. The box's contents replace that part."""
    frame = Frame(job, job.what("rules"), job.portrait)
    nowhere = dict.fromkeys(("rules", "pieces", "sheets", "cards"), range(_NO_PAGE, _NO_PAGE + 1))
    # As for chosen cards, the rules then do not say where in the kit the finale is.
    rules = rule_bands(replace(job, deck=replace(job.deck, chosen=True)), frame, "box", nowhere)
    bands = [
        *opening(job, frame.width, frame.height / 2),
        _contents(job, frame.width),
        *(band for band in rules if not any(str(_NO_PAGE) in text_of(box) for box in band.boxes)),
        companion(job, frame.width),
        credits(job, frame.width, frame.height),
        Band(imprint(job, frame.width), job.pen.mm(4)),
    ]
    return pages_in(frame, rule_pages(frame, bands, stretch=1.7), frame.what)


def _contents(job: Job, width: float) -> Band:
    pen, deck, padding = job.pen, job.deck, job.pen.mm(4.2)
    facts = {"count": len(deck.cards), "hints": bool(job.spec.game.reasoner), "finale": bool(deck.finales)}
    title = pen.para("box_title", "subheading", width - 2 * padding).but(tag="subheading")
    words = stack([title, pen.para("box_contents", "body", width - 2 * padding, **facts)], pen.mm(3))
    box = framed(words.but(width=width - 2 * padding), padding, fill="tint", stroke="accent", weight=0.7)
    return Band([box], pen.mm(6))
