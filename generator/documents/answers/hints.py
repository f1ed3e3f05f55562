"""The hints: an index from code to three numbers, then the hints in a shuffled list that names no card."""

from collections.abc import Iterator, Mapping, Sequence

from generator.documents.booklets import shared_out
from generator.documents.card import band
from generator.documents.covers import imprint, masthead
from generator.documents.frame import Frame, Page, numbered, pages_in
from generator.documents.job import Job
from generator.drawing.layout.arrange import beside, centred, column_width, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box, Document
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import polygon
from generator.inputs.style.theme import MM
from generator.proof.cards import digest
from generator.proof.explain import Explained, hint_texts

LEVELS = 3
_AIRS = 7.5, 6, 4, 2.2  # millimetres above and below a hint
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
    notice = pen.para("hints_end_text", "hint", min(frame.width, pen.mm(150)))
    end = Band([_banner(job, "hints_end", frame.width), notice.but(space=pen.mm(8))])
    pages += pages_in(
        frame, flow([end, Band([job.hero(frame.width, frame.width * 0.286)], 50 * MM)], frame.height)
    )
    yield job.document(frame.what, numbered(pages), tagged=True)


def _most_a_page(job: Job, frame: Frame, count: int) -> int:
    """It does not depend on what the hints say, so a longer one pushes no other off its page."""
    entry = _entry(job, count, _LONG_HINT, frame.width, count, _AIRS[-1])
    return max(1, int((frame.height - job.pen.mm(18)) // (entry.height + entry.space)))


def _hint_page(job: Job, frame: Frame, hints: Mapping[int, str], count: int) -> list[Page]:
    """One page, with less air if need be; more only if the hints are very long."""
    pen, span = job.pen, {"first": min(hints), "last": max(hints)}
    key = "hints_range" if len(hints) > 1 else "hints_range_one"
    picture = [job.hero(34 * MM, pen.mm(18))] if job.has_hero else []
    heading = beside([_banner(job, key, frame.width - 39 * MM * len(picture), **span), *picture], 5 * MM, 1)
    for air in _AIRS:
        entries = [_entry(job, number, text, frame.width, count, air) for number, text in hints.items()]
        bands = [Band(entries, 0, heading.but(space=pen.mm(air + 2)))]
        if len(bodies := flow(bands, frame.height)) == 1:
            break
    if frame.height - bodies[-1].height > pen.mm(15):
        bodies[-1].put(job.art.frieze(frame.width, pen.mm(11)), 0, frame.height, down=1)
    return pages_in(frame, bodies, pen.words.plain(key, **span))


def _banner(job: Job, key: str, width: float, **values: object) -> Box:
    words = job.pen.at_scale(job.pen.scale * 0.85).text(
        job.pen.words.plain(key, **values), "code", width - job.pen.mm(18)
    )
    return band(job.pen, job.art, words.but(tag="heading"), width)


def _pointer(pen: Pen, number: int, most: int) -> Box:
    """A hint's number, on a pale signpost: a solid disc would be a position."""
    figure, tall, tip = pen.text(number, "heading"), pen.mm(8), pen.mm(3)
    wide = pen.text("8" * max(len(str(most)), 2), "heading").width + pen.mm(5)
    corners = [(0, 0), (wide, 0), (wide + tip, tall / 2), (wide, tall), (0, tall), (tip / 2, tall / 2)]
    box = Box(wide + tip, tall).draw(polygon(corners, fill="tint", stroke="accent", weight=0.8))
    return box.centre(figure.but(tag="number", label="number"), (wide + tip) / 2, tall / 2)


def _entry(job: Job, number: int, text: str, width: float, most: int, air: float) -> Box:
    pen = job.pen
    pointer, gap = _pointer(pen, number, most), pen.mm(5)
    words = pen.prose(text, "hint", min(width - pointer.width - gap, pen.mm(148)))
    row = beside([pointer, words.but(tag="item")], gap)
    return stack([row, pen.rule(width)], pen.mm(air)).but(label="hint", space=pen.mm(air))


def _index(
    job: Job, frame: Frame, cards: Sequence[Explained], numbers: dict[tuple[int, int], int]
) -> list[Box]:
    pen, width = job.pen, frame.width
    size, air = (1, pen.mm(3.6)) if len(cards) < 11 and not pen.large else (0.8, pen.mm(0.8))
    small = pen.at_scale(pen.scale * size * 0.68)  # each code is on a banner, as on its card
    codes = [small.text(each.card.code, "code").but(label="code") for each in cards]
    first = max(width / (LEVELS + 1), max(code.width for code in codes) + small.mm(19))
    each = (width - first) / LEVELS

    def row(name: Box, cells: list[Box]) -> Box:
        return beside([name.but(width=first), *(centred(cell, each) for cell in cells)], 0)

    titles = [pen.label("hints_column", "caption", each, number=level + 1) for level in range(LEVELS)]
    rows = [row(pen.label("hints_card", "caption", first), titles).but(tag="decoration", keep=True)]
    for at, explained in enumerate(cards):
        found = [numbers[at, level] for level in range(LEVELS)]
        pointers = [_pointer(pen.at_scale(pen.scale * size), number, len(numbers)) for number in found]
        cells = row(band(small, job.art, codes[at], first), pointers).but(label="index")
        ruled = stack([pen.rule(width), cells], air).but(space=air if at else pen.mm(2.6))
        rows.append(pen.figure(ruled, "hints_index_spoken", code=explained.card.code, numbers=found))
    columns = pen.columns(width)
    measure = column_width(width, columns, pen.mm(8))
    lead = [pen.para(key, "body", measure).but(space=pen.mm(4)) for key in ("hints_lead", "hints_order")]
    bands = [
        Band([masthead(job, width, frame.what)]),
        Band(lead, pen.mm(9), None, columns, pen.mm(8)),
        Band(rows, pen.mm(10), pen.heading("hints_index", width).but(space=pen.mm(6))),
        Band(imprint(job, width), pen.mm(6)),
    ]
    return flow(bands, frame.height, stretch=1.5)
