"""The hints: an index from code to three numbers, then the hints in a shuffled list that names no card."""

from collections.abc import Iterator, Sequence

from generator.documents.covers import imprint, masthead
from generator.documents.frame import Frame, numbered, pages_in
from generator.documents.job import Job
from generator.drawing.layout.arrange import beside, centred, column_width, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box, Document
from generator.drawing.layout.shapes import rect
from generator.inputs.style.theme import MM
from generator.proof.cards import digest
from generator.proof.explain import Explained, hint_texts

LEVELS = 3


def shuffled(cards: Sequence[Explained]) -> list[list[tuple[int, int]]]:
    """Three lists of (card, level). Each has one hint of every card, so a card's hints never share a page."""
    turns = [int(digest(each.card.seal, each.card.code), 16) for each in cards]
    if len(cards) == 1:  # there is nothing to shuffle among, and "Hint 1" must be the gentlest
        turns = [0]
    return [
        sorted(
            ((at, (part + turn) % LEVELS) for at, turn in enumerate(turns)),
            key=lambda hint: digest(turns[hint[0]], part),
        )
        for part in range(LEVELS)
    ]


def hint_sheets(job: Job, cards: Sequence[Explained]) -> Iterator[Document]:
    pen, frame = job.pen, Frame(job, job.what("hints"), job.portrait)
    texts = [hint_texts(pen.words, job.spec, each) for each in cards]
    if not all(texts):
        return
    parts = shuffled(cards)
    numbers = {hint: number for number, hint in enumerate((hint for part in parts for hint in part), 1)}
    pages = pages_in(frame, _index(job, frame, cards, numbers), frame.what)
    for part in parts:
        first, last = numbers[part[0]], numbers[part[-1]]
        key = "hints_range" if last > first else "hints_range_one"
        heading = pen.heading(key, frame.width, first=first, last=last)
        entries = [
            _entry(job, numbers[at, level], texts[at][level], frame.width, len(numbers)) for at, level in part
        ]
        bands = [
            Band(entries[:1], 0, heading.but(space=pen.mm(7))),
            *(Band([each], pen.mm(4)) for each in entries[1:]),
        ]
        pages += pages_in(
            frame, flow(bands, frame.height, stretch=2.2), pen.words.plain(key, first=first, last=last)
        )
    end = Band(
        [pen.para("hints_end_text", "hint", min(frame.width, pen.mm(150)))],
        0,
        pen.heading("hints_end", frame.width),
    )
    pages += pages_in(
        frame, flow([end, Band([job.hero(frame.width, frame.width * 0.286)], 50 * MM)], frame.height)
    )
    yield job.document(frame.what, numbered(pages), tagged=True)


def _entry(job: Job, number: int, text: str, width: float, most: int) -> Box:
    pen = job.pen
    side = pen.text("8" * max(len(str(most)), 2), "cover").width + pen.mm(7)
    figure = pen.text(number, "cover", ink="accent")
    words = pen.prose(text, "hint", min(width - side, pen.mm(148)))
    row = beside([figure.but(width=side, tag="number"), words.but(tag="item")], 0, 0)
    return stack([row, pen.rule(width)], pen.mm(7)).but(label="hint")


def _index(
    job: Job, frame: Frame, cards: Sequence[Explained], numbers: dict[tuple[int, int], int]
) -> list[Box]:
    pen, width = job.pen, frame.width
    first = max(width / (LEVELS + 1), *(pen.text(each.card.code, "tab").width + pen.mm(3) for each in cards))
    each, tall = (width - first) / LEVELS, pen.mm(13 if len(cards) < 11 and not pen.large else 9)

    def row(cells: list[Box], height: float) -> Box:
        return beside([centred(cell, each if at else first, height) for at, cell in enumerate(cells)], 0)

    titles = [pen.label("hints_column", "caption", each, number=level + 1) for level in range(LEVELS)]
    head = row([pen.label("hints_card", "caption", each), *titles], tall * 0.8)
    rows = [head.but(tag="decoration", keep=True)]
    for at, explained in enumerate(cards):
        found, code = [numbers[at, level] for level in range(LEVELS)], explained.card.code
        cells = row(
            [pen.text(code, "tab", ink="accent"), *(pen.text(number, "tab") for number in found)], tall
        )
        ground = Box(width, tall).draw(
            rect(0, 0, width, tall, fill=None if at % 2 else "tint", stroke="faint")
        )
        rows.append(pen.figure(ground.put(cells), "hints_index_spoken", code=code, numbers=found))
    columns = pen.columns(width)
    measure = column_width(width, columns, pen.mm(8))
    lead = [pen.para(key, "body", measure).but(space=pen.mm(4)) for key in ("hints_lead", "hints_order")]
    bands = [
        Band([masthead(job, width, frame.what)]),
        Band(lead, pen.mm(9), None, columns, pen.mm(8)),
        Band(rows, pen.mm(10), pen.heading("hints_index", width).but(space=pen.mm(2))),
        Band(imprint(job, width), pen.mm(6)),
    ]
    return flow(bands, frame.height, stretch=1.5)
