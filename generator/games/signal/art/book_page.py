"""A puzzle in a paperback: boxes for sums beside its checks, and rows to write in under its digits."""

from collections.abc import Sequence

from generator.caches import cached
from generator.drawing.layout.arrange import beside, centred, ends, stack, turned
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import circle, line, rect
from generator.drawing.layout.text import overflow
from generator.games.signal.art import card
from generator.games.signal.model import Puzzle, Setup
from generator.inputs.style.theme import MM
from generator.inputs.style.wording import signed

_SUMS = ("sheet_received", "sheet_gap", "sheet_ours")


def book_page(pen: Pen, puzzle: Puzzle, code: str, width: float, height: float, answer: str = "") -> Box:
    setup, cell, gap = puzzle.setup, _cell(pen), pen.mm(2)
    # On a narrow page the last column of sums gives way, so that the digits keep their size.
    keys = _SUMS if width - 3 * cell > pen.mm(15) + setup.length * 8.4 * MM else _SUMS[:2]
    columns = card.columns_for(pen, setup.length, width - len(keys) * cell - gap, "count")
    wide = columns.width
    caption = ends(
        pen.label("card_received", "caption", wide), pen.label("card_digits", "note", wide), wide, 1
    )
    top = card.received_row(pen, columns, puzzle.received, pen.mm(10), "clue", "received")
    damaged = tuple(puzzle.damaged(answer)) if answer else ()
    room = height - caption.height - top.height - pen.mm(8.4)
    # Spare experiment rows are the first thing to go, if the checks would be too close to write beside.
    for trials in (4, 3, 2, 1):
        rows = _rows(pen, setup, columns, width, trials, answer, damaged)
        if (pitch := min((room - rows.height) / setup.checks, cell * 1.05)) >= cell * 0.9:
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
    sums = stack([_written(pen, tuple(each[: len(keys)]), cell, pitch) for each in filled], 0)
    box = beside([clues, pen.figure(sums, "sheet_sums_spoken")], gap, 1)
    heads = [_head(pen, "card_sum", columns.right), Box(gap, 0), *(_head(pen, key, cell) for key in keys)]
    box.put(beside(heads, 0, 1), box.width, box.height - sums.height - pen.mm(1.4), 1, 1)
    return stack([box, pen.figure(rows, "sheet_rows_spoken")], pen.mm(5))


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


@cached(64)
def _written(pen: Pen, values: Sequence[str], pitch: float, height: float) -> Box:
    box = pen.cells(len(values), pitch, height)
    return box.put(pen.signs(values, "pencil", pitch, height)) if any(values) else box


@cached(16)
def _rows(
    pen: Pen,
    setup: Setup,
    columns: card.Columns,
    width: float,
    trials: int,
    answer: str,
    damaged: tuple[int, ...],
) -> Box:
    """Suspects, experiments and the answer, each in the received digits' columns and named at its side."""
    count, pitch, tall = setup.length, columns.pitch, _cell(pen) * 0.92
    size = max(min(pen.mm(6.4), pitch * 0.9), pen.least_disc(count))
    discs = (pen.disc(at + 1, size, "mini", stroke="accent", fill="paper") for at in range(count))
    suspects = beside([centred(disc, pitch) for disc in discs], 0)
    for at in (at for at in range(count) if answer and at + 1 not in damaged):
        x = pitch * (at + 0.5)
        suspects.draw(line((x - size / 2, size), (x + size / 2, 0), stroke="soft", weight=1.1))
    blank = _written(pen, ("",) * count, pitch, tall)
    written = _written(pen, answer, pitch, tall) if answer else blank
    final = Box(blank.width, tall).put(written).draw(rect(0, 0, blank.width, tall, stroke="accent", weight=2))
    marks = Box(blank.width, size * 0.8)
    for at in range(count):
        x, radius = pitch * (at + 0.5), marks.height / 2
        marks.draw(circle(x, radius, radius, stroke="text"))
        marks.draw(*([circle(x, radius, radius * 0.6, fill="soft")] if at + 1 in damaged else []))
    lanes = [
        ("sheet_suspects", suspects, 0),
        ("sheet_experiment", stack([written, *[blank] * (trials - 1)], 0), 2),
        ("sheet_answer", final, 3.4),
        ("sheet_marks", marks, 1.6),
    ]
    side = width - columns.left - blank.width - pen.mm(3)
    return stack(
        [
            beside([Box(columns.left, 0), each, Box(pen.mm(3), 0), pen.para(key, "caption", side)], 0).but(
                space=pen.mm(space)
            )
            for key, each, space in lanes
        ]
    )
