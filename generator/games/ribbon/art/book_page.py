"""A puzzle to solve in pencil: its fragments, the row to fill, and a lane under that for each fragment."""

from generator.caches import cached
from generator.drawing.layout.arrange import batches, beside, centred, even_columns, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import line, moved, rect
from generator.drawing.layout.text import overflow
from generator.games.ribbon.art.card import counts, label_disc, scrap
from generator.games.ribbon.art.motif import ribbon, stitched
from generator.games.ribbon.model import Puzzle, Setup
from generator.inputs.style.theme import MM

_SIDE = 8  # millimetres at each end of the row, for the ribbon's tails and the lanes' labels
_LEAST_LANE = 5.5 * MM


def book_page(pen: Pen, puzzle: Puzzle, width: float, height: float, room: float) -> Box:
    setup, gap = puzzle.setup, min(pen.mm(4.5), height * 0.025)
    pitch, scrap_pitch, columns = _grid(pen, setup, width)
    tall = min(pen.mm(13), max(height * 0.2 / -(-setup.fragments // columns), pen.smallest * 2.4))
    pairs = zip(setup.labels, puzzle.fragments, strict=True)
    scraps = [_scrap(pen, setup, *each, scrap_pitch, tall) for each in pairs]
    rows = stack([beside(row, pen.mm(1.6)) for row in batches(scraps, columns)], gap * 0.6, 0.5)
    top = stack([counts(pen, setup, width), rows, _row(pen, setup, pitch)], gap, 0.5)
    rest = height - top.height - pen.mm(1.6)
    lane, least = min(_write_in(pen) * 0.95, rest / setup.fragments), pen.theme.sizes["write_in"] * MM * 0.9
    if pitch < least * room or lane < max(_LEAST_LANE * max(room, 1), pen.smallest * 1.3):
        raise overflow(f"{setup.fragments} fragments and their lanes do not fit on the page")
    # Spare lanes are for second tries, as far as the page allows.
    lanes = _lanes(pen, setup, pitch, lane, min(int(rest / lane + 0.01), 2 * setup.fragments))
    return stack([top, lanes], pen.mm(1.6), 0.5)


def _write_in(pen: Pen) -> float:
    return max(pen.theme.sizes["write_in"] * MM, pen.mm(9))


def _grid(pen: Pen, setup: Setup, width: float) -> tuple[float, float, int]:
    """The row's pitch, the fragments', and how many to a line. Theirs gives way, if that saves a line."""
    pitch = min((width - 2 * pen.mm(_SIDE)) / setup.length, pen.mm(15))
    most = max(int(width / (pitch * 0.75 * setup.fragment_length + pen.mm(10.4))), 1)
    columns = even_columns(setup.fragments, most)
    return pitch, min(pitch, (width / columns - pen.mm(10.4)) / setup.fragment_length), columns


@cached(256)
def _scrap(pen: Pen, setup: Setup, label: str, fragment: str, pitch: float, height: float) -> Box:
    cloth, disc = (
        scrap(pen, fragment, pitch, height, "row", setup),
        label_disc(pen, label, min(height, pen.mm(5.6))),
    )
    box = Box(cloth.width + pen.mm(8.8), height).put(cloth.but(label="fragment"), pen.mm(5.8))
    box.put(disc, 0, height / 2, down=0.5)
    return pen.figure(box, "fragment_spoken", label=label, fragment=fragment)


@cached(16)
def _row(pen: Pen, setup: Setup, pitch: float) -> Box:
    tall, tail, hem = _write_in(pen), pen.mm(_SIDE - 1), pen.mm(1.8)
    cells = pen.cells(setup.length, pitch, tall)
    size = (cells.width + 2 * tail, tall + 2 * hem)
    band = ribbon(*size, (False, False), "accent", 0.06, (tail, tail), fill="wash", stroke="accent")
    row = Box(cells.width, size[1], [*moved(stitched(pen, band), -tail, 0)]).put(cells, 0, hem)
    row.draw(rect(0, hem, cells.width, tall, stroke="text", weight=1.6))
    return pen.figure(centred(pen.numbered(row, setup.length), size[0]), "sheet_row_spoken")


@cached(32)
def _lanes(pen: Pen, setup: Setup, pitch: float, lane: float, count: int) -> Box:
    box = Box(pitch * setup.length, lane * count, tag="decoration")
    edges = (pitch * at for at in range(1, setup.length))
    box.draw(*(line((x, 0), (x, box.height), stroke="faint", weight=0.6) for x in edges))
    box.draw(*(rect(0, lane * at, box.width, lane, stroke="rule", weight=0.5) for at in range(count)))
    for at, label in enumerate(setup.labels):
        disc = label_disc(pen, label, min(lane * 0.8, pen.mm(5.6)))
        box.put(disc, -pen.mm(1.4), lane * (at + 0.5), 1, 0.5)
    return box.draw(rect(0, 0, box.width, lane * setup.fragments, stroke="text", weight=0.8))
