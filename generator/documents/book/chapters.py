"""One pack in a book: its opening and rules, its puzzles with their lessons, and its finale."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from jinja2 import nodes

from generator.documents.book.back_pages import HintNumbers
from generator.documents.book.lessons import first_needs, lesson_leaves
from generator.documents.book.pages import BookFrame, Chapter, Leaf, Line
from generator.documents.finale import letter_boxes, letter_table, step_facts
from generator.documents.job import Job
from generator.documents.pencil.puzzles import Slots, ordinal, tile
from generator.documents.pencil.short_rules import short_rules
from generator.documents.rules import rule_bands
from generator.documents.samples import example_for
from generator.drawing.layout.arrange import batches, centred, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box
from generator.inputs.files import read_text
from generator.inputs.style import syntax
from generator.inputs.style.markup import as_markup
from generator.problems import Place, Problem, warning
from generator.proof.explain import Explained, finales_of
from generator.proof.finale import Sheet

Taught = dict[type, set[str]]  # the techniques that the reader has met, by the games' art: grids share theirs


def chapter_leaves(
    chapter: Chapter,
    earlier: Sequence[Chapter],
    frame: BookFrame,
    slots: Slots,
    hints: HintNumbers,
    taught: Taught,
) -> list[Leaf]:
    """A game's first chapter has its rules in full, as has another size with a practice card."""
    job, frame = chapter.job, replace(frame, job=chapter.job)
    met = [each.job.spec for each in earlier if each.job.spec.game is job.spec.game]
    in_full = not met or (job.spec not in met and bool(job.deck.example))
    example = example_for(job.deck, job.what("example")) if in_full else None
    known = taught.setdefault(type(job.art), set())
    known.update(step.technique for step in (example.reasoning.steps if example else ()))
    leaves, starts = _opening(chapter, frame, in_full, example), _grade_lines(chapter)
    needs = first_needs(chapter)
    for numbers in batches([*chapter.puzzles], slots.puzzles):
        leaves += lesson_leaves(chapter, frame, needs, numbers, known)
        lines = tuple(starts[number] for number in numbers if number in starts)
        leaves.append(Leaf(None, chapter.name, lines, partial(_page, chapter, slots, numbers, hints)))
    for finale in finales_of(chapter.puzzles.values()):
        leaves += _finale(chapter, frame, finale.sheet, hints[-min(chapter.puzzles)])
    return leaves


def _finale(chapter: Chapter, frame: BookFrame, sheet: Sheet, hints: Sequence[int]) -> list[Leaf]:
    """Its boxes and key are a little smaller, if they then share a page."""
    job, pen, width = chapter.job, chapter.job.pen, frame.width
    names = {each.card.code: ordinal(pen, each.card, at, "kind") for at, each in chapter.puzzles.items()}
    story = as_markup(sheet.story) if sheet.story else pen.words.say("finale_story")
    how = pen.para("book_finale", "slip", width, **step_facts(job, sheet), hint=hints[0])
    head = [frame.heading("what_finale"), *pen.passages(story, "story", width, frame.height / 2)]

    def pages(scale: float) -> list[Box]:
        small = pen.at_scale(pen.scale * scale)
        boxes = [*letter_boxes(replace(job, pen=small), sheet, width, names)]
        key = Band(
            letter_table(small, sheet, width), pen.mm(5), small.heading("book_finale_key", width), whole=True
        )
        return flow([Band([*head, how.but(space=pen.mm(3))]), Band(boxes, pen.mm(5)), key], frame.height, 1.5)

    bodies = [
        chapter.own(each.but(label=f"finale-{sheet.seal}"))
        for each in min(map(pages, (1, 0.8, 0.6)), key=len)
    ]
    return frame.leaves(bodies, chapter.name, Line(job.what("finale")))


def _grade_lines(chapter: Chapter) -> dict[int, Line]:
    """By the first puzzle of each grade."""
    lines = {}
    for grade, same in groupby(chapter.puzzles, key=lambda number: chapter.puzzles[number].card.grade):
        first, *rest = same
        lines[first] = Line(
            chapter.job.pen.words.plain("book_run", grade=grade, first=first, last=[first, *rest][-1])
        )
    return lines


def _page(
    chapter: Chapter, slots: Slots, numbers: Sequence[int], hints: HintNumbers, answers: Mapping[int, int]
) -> Box:
    job, tiles = chapter.job, []
    for number in numbers:
        foot = job.pen.words.say("book_foot", hints=hints.get(number, []), answer=answers[number])
        tiles.append(tile(job, chapter.puzzles[number].card, number, slots, foot))
    return chapter.own(slots.filled(tiles))


def _opening(chapter: Chapter, frame: BookFrame, in_full: bool, example: Explained | None) -> list[Leaf]:
    job, pen, width = chapter.job, chapter.job.pen, frame.width
    if in_full:
        job.log.extend(_unready_rules(job))
        cards = tuple(replace(each.card, code=str(number)) for number, each in chapter.puzzles.items())
        numbered = replace(job, deck=replace(job.deck, cards=cards, example=example))
        # Only unready rules name any page.
        pages = dict.fromkeys(("rules", "pieces", "sheets", "cards"), range(1, 2))
        rules = rule_bands(numbered, frame, "book", pages)
        lines = [Line(pen.words.plain("book_rules"))]
    else:
        rules, lines = [Band([short_rules(job, width)], pen.mm(8))], []
    # The picture takes what room it can without costing a page.
    heights = [width * share for share in (0.62, 0.5, 0.4, 0.3, 0.22)] if job.has_hero else [0]
    tries = (flow([Band([_head(chapter, width, height)]), *rules], frame.height, 1.6) for height in heights)
    first, *rest = min(tries, key=len)
    if job.deck.example:  # so that preflight does not miss it among the puzzles
        first = stack([first, Box(0, 0, label=f"example={job.deck.example.card.code}")])
    return frame.leaves(
        [*map(chapter.own, (first, *rest))], chapter.name, Line(chapter.name, main=True), *lines
    )


def _head(chapter: Chapter, width: float, picture: float) -> Box:
    job, pen, numbers = chapter.job, chapter.job.pen, [*chapter.puzzles]
    parts = [pen.at_scale(pen.scale * 0.85).para("title", "title", width, 0.5)]
    if chapter.title:
        parts.append(pen.title(chapter.title, "pack_title", width, 0.5))
    parts.append(pen.para("book_run", "series", width, 0.5, grade="", first=numbers[0], last=numbers[-1]))
    parts += [centred(job.hero(width * 0.9, picture), width)] if picture else []
    return stack([*parts, pen.balanced(pen.words.say("hook"), "hook", width), Box(0, 0)], pen.mm(4.4), 0.5)


def _unready_rules(job: Job) -> Iterator[Problem]:
    """A project's own are printed as they are."""
    for name, needed in (("rules.html", "book_goal"), (f"{job.spec.game.name}/rules.html", "book")):
        file = job.pen.words.file(name)
        if job.spec.project.owns(file) and needed not in _names_in(read_text(file)):
            summary = "these rules have no wording for a book, so they may speak of turns, points or cutting"
            remedy = 'Word them for `medium == "book"`, as those from `revel init --templates` are.'
            yield warning("schema", summary, remedy, Place(str(file)))


def _names_in(template: str) -> set[str]:
    tree = syntax.tree(template)
    return {
        *syntax.strings(template),
        *(block.name for block in (tree.find_all(nodes.Block) if tree else ())),
    }
