"""A puzzle in a paperback: its fragments, the row to fill, and lanes under it. All three share one pitch."""

from generator.caches import cached
from generator.drawing.layout.arrange import batches, beside, centred, even_columns, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import line, moved, rect
from generator.drawing.layout.text import overflow
from generator.games.ribbon.art.card import counts, label_disc, scrap
from generator.games.ribbon.art.motif import ribbon
from generator.games.ribbon.model import Puzzle, Setup, starts
from generator.inputs.style.theme import MM

_SIDE = 8  # millimetres at each end of the row, for the ribbon's tails and the lanes' labels
_LEAST_LANE = 6 * MM


def book_page(pen: Pen, puzzle: Puzzle, code: str, width: float, height: float, answer: str = "") -> Box:
    setup, gap = puzzle.setup, pen.mm(4.5)
    pitch, columns = _grid(pen, setup, width)
    tall = min(pen.mm(13), max(height * 0.2 / -(-setup.fragments // columns), pen.smallest * 2))
    scraps = [
        _scrap(pen, setup, *each, pitch, tall) for each in zip(setup.labels, puzzle.fragments, strict=True)
    ]
    rows = [beside(row, pen.mm(1.6)) for row in batches(scraps, columns)]
    row = _row(pen, setup, pitch, answer)
    top = stack([counts(pen, setup, width), stack(rows, pen.mm(2.6), 0.5), row], gap, 0.5)
    note = pen.para("book_lanes", "note", width, 0.5)
    room = height - top.height - note.height - pen.mm(4.4)
    lane = min(_write_in(pen) * 0.95, room / setup.fragments)
    if lane < max(_LEAST_LANE, pen.smallest * 1.3):
        raise overflow(f"{setup.fragments} fragments and their lanes do not fit on the page")
    # Spare lanes are for second tries, as far as the page allows.
    lanes = _lanes(pen, setup, pitch, lane, min(int(room / lane + 0.01), 2 * setup.fragments))
    if answer:
        lanes = Box(lanes.width, lanes.height).put(lanes)
        for at, text in enumerate(puzzle.fragments):
            lanes.put(
                pen.signs(text, "pencil", pitch, lane), pitch * (starts(text, answer)[0] - 1), lane * at
            )
    return stack([top, lanes.but(space=pen.mm(2)), note.but(space=pen.mm(2.4))], align=0.5)


def _write_in(pen: Pen) -> float:
    return max(pen.theme.sizes["write_in"] * MM, pen.mm(9))


def _grid(pen: Pen, setup: Setup, width: float) -> tuple[float, int]:
    """The pitch, and the fragments to a line. The pitch gives way a little, if that saves a line."""
    widest, extra = min((width - 2 * pen.mm(_SIDE)) / setup.length, pen.mm(15)), pen.mm(10.4)
    most = max(int(width / (widest * 0.85 * setup.fragment_length + extra)), 1)
    columns = even_columns(setup.fragments, most)
    return min(widest, (width / columns - extra) / setup.fragment_length), columns


@cached(256)
def _scrap(pen: Pen, setup: Setup, label: str, fragment: str, pitch: float, height: float) -> Box:
    cloth, disc = scrap(pen, fragment, pitch, height, "row", setup), label_disc(pen, label, pen.mm(5.6))
    box = Box(cloth.width + pen.mm(8.8), height).put(cloth.but(label="fragment"), pen.mm(5.8))
    box.put(disc, 0, height / 2, down=0.5)
    return pen.figure(box, "fragment_spoken", label=label, fragment=fragment)


@cached(16)
def _row(pen: Pen, setup: Setup, pitch: float, answer: str) -> Box:
    tall, tail, hem = _write_in(pen) * 1.1, pen.mm(_SIDE - 1), pen.mm(2)
    cells = pen.cells(setup.length, pitch, tall)
    if answer:
        cells.put(pen.signs(answer, "pencil", pitch, tall))
    size = (cells.width + 2 * tail, tall + 2 * hem)
    band = ribbon(*size, (False, False), "accent", 0.06, (tail, tail), fill="wash", stroke="accent")
    row = Box(cells.width, size[1], [*moved(band, -tail, 0)]).put(cells, 0, hem)
    return pen.figure(centred(pen.numbered(row, setup.length), size[0]), "sheet_row_spoken")


@cached(32)
def _lanes(pen: Pen, setup: Setup, pitch: float, lane: float, count: int) -> Box:
    box = Box(pitch * setup.length, lane * count, tag="decoration")
    box.draw(*(rect(0, lane * at, box.width, lane, stroke="rule", weight=0.5) for at in range(count)))
    box.draw(rect(0, 0, box.width, lane * setup.fragments, stroke="text", weight=0.8))
    for at, label in enumerate(setup.labels):
        disc = label_disc(pen, label, min(lane * 0.8, pen.mm(5.6)))
        box.put(disc, -pen.mm(1.4), lane * (at + 0.5), 1, 0.5)
    edges = (pitch * at for at in range(1, setup.length))
    return box.draw(*(line((x, 0), (x, box.height), stroke="faint", weight=0.6) for x in edges))
