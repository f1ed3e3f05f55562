"""A puzzle to solve in pencil: boxes for sums beside its checks, and rows to write in under its digits."""

from generator.caches import cached
from generator.drawing.layout.arrange import beside, centred, ends, stack, turned
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import rect
from generator.drawing.layout.text import overflow
from generator.games.signal.art import card
from generator.games.signal.art.rows import rows
from generator.games.signal.model import Puzzle
from generator.inputs.style.theme import MM

_SUMS = ("sheet_received", "sheet_gap", "sheet_ours")


def book_page(pen: Pen, puzzle: Puzzle, width: float, height: float, room: float) -> Box:
    setup, cell, gap = puzzle.setup, _cell(pen), pen.mm(2)
    # On a narrow page the columns of sums give way, so that the digits keep their size.
    spare = width - pen.mm(13) - setup.length * card.WRITABLE
    keys = _SUMS if spare > 3 * cell else _SUMS[:2] if spare > 2 * cell or not room else _SUMS[1:2]
    columns = card.writable_columns(pen, setup.length, width - len(keys) * cell - gap)
    wide = columns.width
    caption = ends(
        pen.label("card_received", "caption", wide), pen.label("card_digits", "note", wide), wide, 1
    )
    top = card.received_row(pen, columns, puzzle.received, min(pen.mm(10), height * 0.11), "clue", "received")
    rest = height - caption.height - top.height - pen.mm(3.4)
    # Rows for experiments are the first thing to go, if the checks would be too close to write beside.
    for trials in (4, 3, 2, 1, 0):
        under = rows(pen, columns, 0, width, cell * 0.92, trials, None) if trials else _answer(pen, columns)
        under = under.but(space=pen.mm(5 if trials else 1.6))
        if (pitch := min((rest - under.height - under.space) / setup.checks, cell * 1.05)) >= cell * 0.8:
            break
    if (
        pitch < max(5.5 * MM * max(room, 1), pen.smallest * 1.2)
        or columns.pitch < card.WRITABLE * room - 0.01
    ):
        raise overflow(f"{setup.checks} checks and the rows to write in do not fit on the page")
    checks = zip(setup.labels, puzzle.checks, strict=True)
    lines = [card.check_line(pen, columns, *each, pitch, "count") for each in checks]
    clues = stack([caption, card.under(columns, top, lines, pen.mm(1.4))], pen.mm(2))
    sums = stack([pen.cells(len(keys), cell, pitch)] * setup.checks, 0)
    box = beside([clues, pen.figure(sums, "sheet_sums_spoken")], gap, 1)
    heads = [
        _head(pen, "card_sum", columns.right, 0.9),
        Box(gap, 0),
        *(_head(pen, key, cell) for key in keys),
    ]
    box.put(beside(heads, 0, 1), box.width, box.height - sums.height - pen.mm(1.4), 1, 1)
    return stack([box, under])


@cached(16)
def _answer(pen: Pen, columns: card.Columns) -> Box:
    row = pen.cells(len(columns.positions), columns.pitch, card.WRITABLE)
    row.draw(rect(0, 0, row.width, row.height, stroke="accent", weight=2))
    caption = pen.para("sheet_answer", "tiny", columns.right + _cell(pen))
    return beside([Box(columns.left - pen.mm(2), 0), row, caption], pen.mm(2))


def _cell(pen: Pen) -> float:
    """A box to write in grows with a large page, and does not shrink with a small one."""
    return max(pen.theme.sizes["write_in"], 10 * min(pen.scale, 1.3)) * MM


@cached(32)
def _head(pen: Pen, key: str, width: float, slack: float = 1.08) -> Box:
    """Over a column; on its side, if a word is too long for that."""
    longest = max(map(pen.style("tiny").width, pen.words.plain(key).split()))
    if longest <= width * slack:
        return centred(pen.para(key, "tiny", max(longest + 0.1, pen.mm(8)), 0.5), width)
    return centred(turned(pen.label(key, "tiny", pen.mm(19)), 90), width)
