"""The back of a book: every hint in one shuffled list, and then the answers in order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.documents.book.pages import BookFrame, Chapter, Leaf, Line
from generator.documents.finale import hint_text, message_boxes
from generator.documents.pencil.puzzles import ordinal
from generator.documents.steps import key_step_boxes
from generator.documents.titles import able_to_set
from generator.drawing.layout.arrange import batches, beside, centred, column_width, stack, turned
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.walking import text_of, within
from generator.inputs.style.markup import as_markup
from generator.inputs.style.theme import MM
from generator.proof.cards import digest
from generator.proof.explain import Explained, finales_of, hint_texts

HintNumbers = dict[int, list[int]]  # by puzzle; a finale goes by its chapter's first, made negative
_GAP = 5  # millimetres between columns


class Hints(NamedTuple):
    """Shuffled, and naming no puzzle: one that is seen by accident tells nothing."""

    numbers: HintNumbers
    texts: list[tuple[Chapter, str]]


def shuffled_hints(chapters: Sequence[Chapter]) -> Hints:
    own = dict[int, tuple[Chapter, Sequence[str]]]()
    for chapter in chapters:
        pen, puzzles = chapter.job.pen, chapter.puzzles
        own |= {
            number: (chapter, hint_texts(pen.words, chapter.job.spec, puzzles[number])) for number in puzzles
        }
        for finale in finales_of(puzzles.values()):
            own[-min(puzzles)] = chapter, [as_markup(hint_text(pen, finale))]
    order = sorted(((key, at) for key, (_, texts) in own.items() for at in range(len(texts))), key=digest)
    place = {hint: number for number, hint in enumerate(order, 1)}
    numbers = {key: [place[key, at] for at in range(len(texts))] for key, (_, texts) in own.items()}
    return Hints(numbers, [(own[key][0], own[key][1][at]) for key, at in order])


def back_leaves(chapters: Sequence[Chapter], frame: BookFrame, hints: Hints, before: int) -> list[Leaf]:
    """Each part starts on the left, facing nothing of the one before. So many pages come `before`."""
    pen, leaves = frame.job.pen, list[Leaf]()
    parts = {"hints": _hint_bands(frame, hints), "answers": [*_answer_bands(chapters, frame)]}
    for part, bands in parts.items():
        if not bands:
            continue
        line, lead = Line(pen.words.plain(f"book_{part}"), main=True), f"book_{part}_how"
        head = [
            Band([frame.heading(f"book_{part}"), pen.para(lead, "body", frame.width).but(space=pen.mm(4))])
        ]
        if (before + len(leaves)) % 2 == 0:
            leaves.append(Leaf(_divider(frame, chapters[0 if part == "hints" else -1], part), lines=(line,)))
            head = []
        for at, page in enumerate(flow([*head, *bands], frame.height, 1.3)):
            label = "number" if part == "hints" else "ordinal"
            held = [int(text_of(each.box)) for each in within(page) if each.box.label == label]
            name = (
                pen.words.plain("book_span", what=line.text, first=min(held), last=max(held))
                if held
                else line.text
            )
            lines = (line,) if head and not at else ()
            leaves.append(Leaf(page, name, lines, answers=tuple(held if part == "answers" else ())))
    return leaves


def _divider(frame: BookFrame, chapter: Chapter, part: str) -> Box:
    """A right-hand page that gives nothing away."""
    pen, width = frame.job.pen, frame.width
    title = pen.para(f"book_{part}", "title", width, 0.5)
    lead = pen.para(f"book_{part}_how", "body", min(width, pen.mm(104)), 0.5)
    room = min(frame.height - title.height - lead.height - pen.mm(30), width * 0.62)
    picture = [chapter.job.hero(width * 0.92, room)] if room > 20 * MM else []
    whole = centred(stack([title, *picture, lead], pen.mm(10), 0.5), width)
    return Box(width, frame.height).put(whole, 0, max(frame.height - whole.height, 0) * 0.36)


def _columns(pen: Pen, frame: BookFrame) -> tuple[int, float]:
    columns = 2 if frame.width > pen.mm(104) else 1
    return columns, column_width(frame.width, columns, pen.mm(_GAP))


def _small(chapter: Chapter) -> Pen:
    """Type for what is looked up, and not read through."""
    return chapter.job.pen.at_scale(chapter.job.pen.scale * 0.9)


def _hint_bands(frame: BookFrame, hints: Hints) -> list[Band]:
    pen, boxes = frame.job.pen, list[Box]()
    columns, width = _columns(pen, frame)
    side = pen.text(len(hints.texts), "mini").width + pen.mm(2)
    for number, (chapter, text) in enumerate(hints.texts, 1):
        first, *rest = _small(chapter).passages(text, "slip", width - side, frame.height / 2)
        mark = _small(chapter).text(number, "mini").but(label="number")
        entry = Box(width, first.height, space=pen.mm(3.4)).put(mark, side - pen.mm(2), 0, 1).put(first, side)
        more = (Box(width, box.height, space=box.space).put(box, side) for box in rest)
        boxes += (chapter.own(box.but(label="hint")) for box in (entry, *more))
    return [Band(boxes, pen.mm(6), None, columns, pen.mm(_GAP))] if boxes else []


def _answer_bands(chapters: Sequence[Chapter], frame: BookFrame) -> Iterator[Band]:
    pen = frame.job.pen
    columns, width = _columns(pen, frame)
    for chapter in chapters:
        able, style = able_to_set(chapter.name, pen, "subheading")
        heading = able.title(chapter.name, style, frame.width).but(space=pen.mm(3)) if chapters[1:] else None
        if chapter.job.art.solved_on_card and not any(each.ending for each in chapter.puzzles.values()):
            yield Band([*_gallery(chapter, frame.width)], pen.mm(6), heading)
        else:
            boxes = [box for each in chapter.puzzles.items() for box in _told(chapter, *each, width)]
            yield Band(boxes, pen.mm(6), heading, columns, pen.mm(_GAP))
    for chapter in chapters:
        for finale in finales_of(chapter.puzzles.values()):
            # Upside down, so that it is not read with the answers beside it.
            words = stack(message_boxes(chapter.job.pen, finale, frame.width, frame.height / 2))
            heading = pen.para("book_finale_answer", "subheading", frame.width, chapter=chapter.name)
            yield Band([chapter.own(turned(words, 180))], pen.mm(8), heading.but(space=pen.mm(4)))


def _gallery(chapter: Chapter, width: float) -> Iterator[Box]:
    """Rows of small grids."""
    job, pen, gap, tiles = chapter.job, chapter.job.pen, chapter.job.pen.mm(_GAP), []
    for number, each in chapter.puzzles.items():
        grid = job.art.answer_row(pen.at_scale(pen.scale * 0.8), each.card.puzzle, each.answer, width)
        tiles.append(stack([ordinal(pen, each.card, number, "mini"), grid], pen.mm(1.4)).but(label="answer"))
    across = int((width + gap) / (tiles[0].width + gap)) or 1
    gap = (width - across * tiles[0].width) / max(across - 1, 1)
    return (chapter.own(beside(row, gap, 0).but(space=pen.mm(4))) for row in batches(tiles, across))


def _told(chapter: Chapter, number: int, each: Explained, width: float) -> list[Box]:
    """The answer, the story's ending, and the step that cracks it if the hints do not give that."""
    job, pen = chapter.job, _small(chapter)
    name = ordinal(chapter.job.pen, each.card, number, "tab")
    row = job.art.answer_row(pen, each.card.puzzle, each.answer, width - name.width - pen.mm(2.4))
    head = stack([pen.rule(width), beside([name, row], pen.mm(2.4))], pen.mm(2.2))
    boxes = pen.passages(as_markup(each.ending), "story", width, 60 * MM) if each.ending else []
    boxes += [] if job.art.solved_on_card else key_step_boxes(replace(job, pen=pen), each, width, 60 * MM)
    boxes = [box.but(space=min(box.space, pen.mm(3)), keep=box is not boxes[-1]) for box in boxes]
    return [chapter.own(head.but(label="answer", space=pen.mm(4), keep=bool(boxes))), *boxes]
