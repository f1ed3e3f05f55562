"""The hints: an index from code to three numbers, then the hints in a shuffled list that names no card."""

from collections.abc import Iterator, Mapping, Sequence

from generator.documents.booklets import shared_out
from generator.documents.covers import imprint, masthead
from generator.documents.frame import Frame, Page, numbered, pages_in
from generator.documents.job import Job
from generator.drawing.layout.arrange import beside, centred, column_width, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box, Document
from generator.drawing.layout.shapes import rect
from generator.inputs.style.theme import MM
from generator.proof.cards import digest
from generator.proof.explain import Explained, hint_texts

LEVELS = 3
_AIRY, _TIGHT = 7, 3  # millimetres under a hint
_LONG_HINT = "nnnn in " * 22  # to measure by


def shuffled(cards: Sequence[Explained]) -> list[list[tuple[int, int]]]:
    """Three lists of (card, level). Each has one hint of every card, so a card's hints never share a page.

    Only the codes decide the order, so editing a card renumbers nothing.
    """
    turns = [int(digest(each.card.code), 16) for each in cards]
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
    sheets = -(-len(cards) // _most_a_page(job, frame, len(numbers)))
    for part in parts:
        for some in shared_out(part, sheets):
            hints = {numbers[at, level]: texts[at][level] for at, level in some}
            pages += _hint_page(job, frame, hints, len(numbers))
    end = Band(
        [pen.para("hints_end_text", "hint", min(frame.width, pen.mm(150)))],
        0,
        pen.heading("hints_end", frame.width),
    )
    pages += pages_in(
        frame, flow([end, Band([job.hero(frame.width, frame.width * 0.286)], 50 * MM)], frame.height)
    )
    yield job.document(frame.what, numbered(pages), tagged=True)


def _most_a_page(job: Job, frame: Frame, count: int) -> int:
    """It does not depend on what the hints say, so a longer one pushes no other off its page."""
    entry = _entry(job, count, _LONG_HINT, frame.width, count, _TIGHT)
    return max(1, int((frame.height - job.pen.mm(10)) // (entry.height + entry.space)))


def _hint_page(job: Job, frame: Frame, hints: Mapping[int, str], count: int) -> list[Page]:
    """One page, with less air if need be; more only if the hints are very long."""
    pen, span = job.pen, {"first": min(hints), "last": max(hints)}
    key = "hints_range" if len(hints) > 1 else "hints_range_one"
    heading = pen.heading(key, frame.width, **span).but(space=pen.mm(7))
    for air in (_AIRY, _TIGHT):
        first, *rest = (_entry(job, number, text, frame.width, count, air) for number, text in hints.items())
        bands = [Band([first], 0, heading), *(Band([each], each.space) for each in rest)]
        if len(bodies := flow(bands, frame.height, stretch=2.2)) == 1:
            break
    return pages_in(frame, bodies, pen.words.plain(key, **span))


def _entry(job: Job, number: int, text: str, width: float, most: int, air: float) -> Box:
    pen = job.pen
    side = pen.text("8" * max(len(str(most)), 2), "cover").width + pen.mm(7)
    figure = pen.text(number, "cover", ink="accent")
    words = pen.prose(text, "hint", min(width - side, pen.mm(148)))
    row = beside([figure.but(width=side, tag="number", label="number"), words.but(tag="item")], 0, 0)
    return stack([row, pen.rule(width)], pen.mm(air)).but(label="hint", space=pen.mm(min(air, 4)))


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
        figures = [pen.text(number, "tab").but(label="number") for number in found]
        cells = row([pen.text(code, "tab", ink="accent").but(label="code"), *figures], tall).but(
            label="index"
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
