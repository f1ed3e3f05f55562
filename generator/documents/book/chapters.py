"""One game in a book: its opening page, its rules, and a page for each puzzle."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.documents.book.pages import BookFrame, Chapter, Leaf, Line
from generator.documents.card import code_band, seal
from generator.documents.job import Job
from generator.documents.rules import rule_bands, rule_pages
from generator.documents.table import with_notes
from generator.drawing.layout.arrange import beside, centred, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.inputs.files import read_text
from generator.inputs.style import syntax
from generator.inputs.style.markup import as_markup
from generator.inputs.style.theme import MM
from generator.problems import Place, Problem, Refusal, warning
from generator.proof.cards import Card
from generator.proof.explain import Explained

_USUAL = (123 * MM, 196 * MM)  # the frame of a 6 by 9 inch page, on which type has its own size


def chapter_leaves(chapter: Chapter, frame: BookFrame, first: int) -> list[Leaf]:
    """`first` is the number of its first page."""
    job, name, length = chapter.job, chapter.name, 1
    job.log.extend(_unready_rules(job))
    while True:  # a project's own rules may name pages after them, so their length has to settle
        start = first + 1 + length
        pages = dict.fromkeys(("pieces", "sheets", "cards"), range(start, start + len(chapter.cards)))
        bands = rule_bands(job, frame, "book", pages | {"rules": range(first + 1, start)})
        if len(rules := rule_pages(frame, bands, stretch=1.5)) <= length:
            break
        length = len(rules)
    return [
        Leaf(_opening(chapter, frame), lines=(Line(name, main=True),)),
        *frame.leaves([*map(chapter.own, rules)], name, Line(job.what("rules"))),
        *[frame.notes()] * (length - len(rules)),
        *(Leaf(None, name, (_line(job, each.card),), (chapter, each)) for each in chapter.cards),
    ]


def _unready_rules(job: Job) -> Iterator[Problem]:
    for name in ("rules.html", f"{job.spec.game.name}/rules.html"):
        file = job.pen.words.file(name)
        if job.spec.project.owns(file) and "book" not in syntax.strings(read_text(file)):
            summary = "these rules have no wording for a book, so they may speak of things to print and cut"
            remedy = 'Word them for `medium == "book"`, as those from `revel init --templates` are.'
            yield warning("schema", summary, remedy, Place(str(file)))


def _line(job: Job, card: Card) -> Line:
    grade = "practice" if card.practice else card.grade
    return Line(card.title or (job.pen.words.plain(f"grade_{grade}") if grade else ""), code=card.code)


def _opening(chapter: Chapter, frame: BookFrame) -> Box:
    job, pen, width = chapter.job, chapter.job.pen, frame.width
    names = [pen.para("title", "title", width, 0.5)]
    if job.spec.title:
        names.append(pen.title(job.spec.title, "pack_title", width, 0.5))
    above = stack([*names, pen.para("kind", "kind", width, 0.5)], pen.mm(6))
    count = pen.para("book_count", "kind", width, 0.5, count=len(chapter.challenges))
    below = stack([pen.para("hook", "hook", width * 0.86, 0.5), count], pen.mm(7), 0.5)
    return divider(frame, above, job, below)


def divider(frame: BookFrame, above: Box, job: Job, below: Box) -> Box:
    """A page that opens a part of the book. The game's picture takes what room the words leave."""
    gap = job.pen.mm(10)
    room = min(frame.height - above.height - below.height - 3 * gap, frame.width * 0.62)
    picture = [job.hero(frame.width * 0.92, room)] if room > 20 * MM else []
    whole = centred(stack([above, *picture, below], gap, 0.5), frame.width)
    return Box(frame.width, frame.height).put(whole, 0, max(frame.height - whole.height, 0) * 0.36)


def puzzle_page(
    chapter: Chapter, each: Explained, frame: BookFrame, hints: Sequence[int], answer: int
) -> Box:
    """The practice card is filled in, to show how a page is used. No other sees its answer."""
    job, card, width = chapter.job, each.card, frame.width
    scale = max(round(min(width / _USUAL[0], frame.height / _USUAL[1]), 2), 0.86)
    pen = job.pen if job.pen.large else job.pen.at_scale(job.pen.scale * scale)
    try:
        head, foot = _head(job, pen, card, width), _foot(job.pen, card, width, hints, answer)
        room = frame.height - head.height - foot.height - pen.mm(8)
        work = job.art.book_page(
            pen, card.puzzle, card.code, width, room, each.answer if card.practice else ""
        )
    except Refusal as refusal:
        remedy = "Use a larger `--trim`, such as 8.5x11in."
        raise _with_remedy(refusal, remedy).at(card.place, card.code) from None
    body = with_notes(job.pen, centred(work, width), width, room)
    page = Box(width, frame.height, label="card").put(head).put(body, 0, head.height + pen.mm(4.6))
    return chapter.own(page.put(foot, 0, frame.height, down=1))


def _with_remedy(refusal: Refusal, remedy: str) -> Refusal:
    return Refusal(
        *(replace(each, remedy=remedy) if each.kind == "overflow" else each for each in refusal.problems)
    )


def _head(job: Job, pen: Pen, card: Card, width: float) -> Box:
    parts = [code_band(pen, job.art, card, width)]
    if card.title:
        parts.append(pen.title(card.title, "card_title", width).but(space=pen.mm(3.4)))
    if card.story:
        story = job.pen.at_scale(max(pen.scale, job.pen.scale)).prose(as_markup(card.story), "story", width)
        parts.append(story.but(space=pen.mm(2.6)))
    return stack(parts)


def _foot(pen: Pen, card: Card, width: float, hints: Sequence[int], answer: int) -> Box:
    if card.practice:
        side = pen.label("sheet_worked", "caption", width * 0.45)
    else:
        side = pen.blank("score_points", pen.theme.sizes["write_in"] * MM * 1.2)
    room = width - side.width - pen.mm(3)
    where = pen.para("book_where", "caption", room, hints=hints, answer=answer)
    return beside([stack([where, seal(pen, card)], pen.mm(2)), side], pen.mm(3))
