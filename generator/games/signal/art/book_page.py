"""A puzzle in a paperback: boxes for sums beside its checks, and rows to write in under its digits."""

from generator.caches import cached
from generator.drawing.layout.arrange import beside, centred, ends, stack, turned
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.text import overflow
from generator.games.signal.art import card
from generator.games.signal.art.rows import rows, written
from generator.games.signal.model import Puzzle
from generator.inputs.style.theme import MM
from generator.inputs.style.wording import signed

_SUMS = ("sheet_received", "sheet_gap", "sheet_ours")


def book_page(pen: Pen, puzzle: Puzzle, code: str, width: float, height: float, answer: str = "") -> Box:
    setup, cell, gap = puzzle.setup, _cell(pen), pen.mm(2)
    # On a narrow page the last column of sums gives way, so that the digits keep their size.
    keys = _SUMS if width - 3 * cell > pen.mm(15) + setup.length * card.WRITABLE else _SUMS[:2]
    columns = card.writable_columns(pen, setup.length, width - len(keys) * cell - gap)
    wide = columns.width
    caption = ends(
        pen.label("card_received", "caption", wide), pen.label("card_digits", "note", wide), wide, 1
    )
    top = card.received_row(pen, columns, puzzle.received, pen.mm(10), "clue", "received")
    room = height - caption.height - top.height - pen.mm(8.4)
    # Spare experiment rows are the first thing to go, if the checks would be too close to write beside.
    for trials in (4, 3, 2, 1):
        under = rows(pen, columns, 0, width, cell * 0.92, trials, (puzzle, answer) if answer else None)
        if (pitch := min((room - under.height) / setup.checks, cell * 1.05)) >= cell * 0.9:
            break
    if pitch < max(5.5 * MM, pen.smallest * 1.2):
        raise overflow(f"{setup.checks} checks and the rows to write in do not fit on the page")
    checks = zip(setup.labels, puzzle.checks, strict=True)
    lines = [card.check_line(pen, columns, *each, pitch, "count") for each in checks]
    clues = stack([caption, card.under(columns, top, lines, pen.mm(1.4))], pen.mm(2))
    filled = [[""] * len(keys)] * setup.checks
    if answer:
        row = puzzle.received
        filled = [[str(each.total(row)), signed(each.gap(row)), str(each.sum)] for each in puzzle.checks]
    sums = stack([written(pen, tuple(each[: len(keys)]), cell, pitch) for each in filled], 0)
    box = beside([clues, pen.figure(sums, "sheet_sums_spoken")], gap, 1)
    heads = [_head(pen, "card_sum", columns.right), Box(gap, 0), *(_head(pen, key, cell) for key in keys)]
    box.put(beside(heads, 0, 1), box.width, box.height - sums.height - pen.mm(1.4), 1, 1)
    return stack([box, under], pen.mm(5))


def _cell(pen: Pen) -> float:
    """A box to write in grows with a large page, and does not shrink with a small one."""
    return max(pen.theme.sizes["write_in"], 10 * min(pen.scale, 1.3)) * MM


@cached(32)
def _head(pen: Pen, key: str, width: float) -> Box:
    """Over a column; on its side, if a word is too long for that."""
    longest = max(map(pen.style("tiny").width, pen.words.plain(key).split()))
    if longest <= width * 1.08:
        return centred(pen.para(key, "tiny", max(longest + 0.1, pen.mm(8)), 0.5), width)
    return centred(turned(pen.label(key, "tiny", pen.mm(19)), 90), width)
