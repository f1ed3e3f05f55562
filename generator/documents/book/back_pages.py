"""The back of a book: the hints, one level to an opening, and then the answers."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup, escape

from generator.documents.book.chapters import divider
from generator.documents.book.pages import BookFrame, Chapter, Key, Leaf, Line
from generator.documents.card import seal
from generator.documents.rules import rule_pages
from generator.documents.steps import key_step_boxes
from generator.documents.titles import able_to_set
from generator.drawing.layout.arrange import beside, ends, stack
from generator.drawing.layout.flow import Band
from generator.drawing.layout.marks import Box, Placed
from generator.inputs.style.theme import MM
from generator.proof.explain import Explained, hint_texts

Entry = tuple[str, list[Box]]  # a puzzle's code, and what is said of it


def back_leaves(chapters: Sequence[Chapter], frame: BookFrame) -> list[Leaf]:
    """They start on a right-hand page that gives nothing away, and each list starts overleaf, on the left."""
    leaves = _hint_leaves(chapters, frame)
    if len(leaves) % 2:
        leaves.append(frame.notes())
    entries = [[(each.card.code, _answer(c, each, frame)) for each in c.cards] for c in chapters]
    answers = _listed(chapters, entries, frame, frame.job.pen.words.plain("book_answers"), None)
    return [*leaves, _divider(chapters[-1], frame, "answers"), *answers]


def _hint_leaves(chapters: Sequence[Chapter], frame: BookFrame) -> list[Leaf]:
    hints = [
        {each.card.code: hint_texts(c.job.pen.words, c.job.spec, each) for each in c.challenges}
        for c in chapters
    ]
    levels = max((len(texts) for own in hints for texts in own.values()), default=0)
    leaves = [_divider(chapters[0], frame, "hints")] if levels else []
    for level in range(levels):
        if len(leaves) % 2 == 0:
            leaves.append(frame.notes())
        entries = [[*_hints(c, own, level, frame)] for c, own in zip(chapters, hints, strict=True)]
        name = frame.job.pen.words.plain("book_hints_level", number=level + 1)
        heading = frame.heading("book_hints_level", number=level + 1)
        first, *rest = _listed(chapters, entries, frame, name, heading)
        leaves += [first._replace(lines=(Line(name),)), *rest]
    return leaves


def _divider(chapter: Chapter, frame: BookFrame, part: str) -> Leaf:
    pen, key = frame.job.pen, f"book_{part}"
    title = pen.para(key, "title", frame.width, 0.5)
    lead = pen.para(f"{key}_lead", "body", min(frame.width, pen.mm(104)), 0.5)
    return Leaf(divider(frame, title, chapter.job, lead), lines=(Line(pen.words.plain(key), main=True),))


def _listed(
    chapters: Sequence[Chapter], entries: list[list[Entry]], frame: BookFrame, name: str, heading: Box | None
) -> list[Leaf]:
    """Each game's entries under its name. The pages know whose entries start on them."""
    pen, bands, codes = frame.job.pen, [Band([heading])] if heading else [], {}
    for chapter, own in zip(chapters, entries, strict=True):
        above = None
        if len(chapters) > 1 or not heading:
            able, style = able_to_set(chapter.name, pen, "heading")
            above = able.prose(escape(chapter.name), style, frame.width).but(space=pen.mm(3.6))
        for code, (first, *rest) in own:
            codes[first] = chapter.job.spec.name, code
            start = chapter.own(first).but(keep=True)
            bands.append(Band([start, *rest], pen.mm(8 if above else 3.2), above, whole=True))
            above = None
    return [Leaf(page, name, holds=tuple(_found(page, codes))) for page in rule_pages(frame, bands, 1.3)]


def _found(box: Box, codes: dict[Box, Key]) -> Iterator[Key]:
    if box in codes:
        yield codes[box]
    elif not box.tag:
        for mark in box.marks:
            yield from _found(mark.box, codes) if isinstance(mark, Placed) else ()


def _hints(chapter: Chapter, hints: dict[str, list[Markup]], level: int, frame: BookFrame) -> Iterator[Entry]:
    pen = chapter.job.pen
    codes = {code: pen.text(code, "subheading") for code, texts in hints.items() if level < len(texts)}
    side = max((code.width for code in codes.values()), default=0) + pen.mm(4)
    for code, mark in codes.items():
        first, *rest = pen.passages(hints[code][level], "slip", frame.width - side, frame.height / 2)
        entry = stack([pen.rule(frame.width), beside([mark.but(width=side), first], 0, 0)], pen.mm(2.8))
        more = (Box(frame.width, box.height, space=box.space).put(box, side) for box in rest)
        yield code, [box.but(label="hint") for box in (entry, *more)]


def _answer(chapter: Chapter, each: Explained, frame: BookFrame) -> list[Box]:
    """The row and the story's ending; and beside them, or under them if need be, the step that cracks it."""
    job, pen, card, width = chapter.job, chapter.job.pen, each.card, frame.width
    code, sealed = pen.text(card.code, "tab").but(label="code"), seal(pen, card)
    room = width - code.width - sealed.width - pen.mm(6)
    title = [pen.at_scale(pen.scale * 0.85).title(card.title, "card_title", room)] if card.title else []
    head = stack(
        [pen.rule(width, "rule"), ends(beside([code, *title], pen.mm(3), 1), sealed, width, 1)], pen.mm(2.8)
    )
    left = max(width * 0.42, pen.mm(5.2) * (0 if job.art.solved_on_card else job.spec.setup.length))
    right = width - left - pen.mm(5)
    if narrow := right < pen.mm(52):
        left = right = width
    told = [job.art.answer_row(pen, card.puzzle, each.answer, left)]
    if each.ending:
        told.append(pen.prose(escape(each.ending), "story", left))
    row, steps = stack(told, pen.mm(2.8)).but(width=left), key_step_boxes(job, each, right, 60 * MM)
    if narrow:
        rest = [box if at else box.but(space=pen.mm(3)) for at, box in enumerate(steps)]
        return [stack([head, row], pen.mm(3)).but(label="answer"), *rest]
    return [stack([head, beside([row, stack(steps)], pen.mm(5), 0)], pen.mm(3)).but(label="answer")]
