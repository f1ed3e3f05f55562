"""The rows that a player writes in, on a repair sheet or a book's page."""

from collections.abc import Sequence

from generator.caches import cached
from generator.drawing.layout.arrange import beside, centred, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import circle, line, rect
from generator.games.signal.art.card import WRITABLE, Columns
from generator.games.signal.model import Puzzle
from generator.inputs.style.theme import MM

Solved = tuple[Puzzle, str, bool] | None  # the row found, and whether it is written in as the answer yet


@cached(64)
def written(pen: Pen, values: Sequence[str], pitch: float, height: float) -> Box:
    """Boxes to write in; filled in pencil, if there are `values` in them."""
    box = pen.cells(len(values), pitch, height)
    return box.put(pen.signs(values, "pencil", pitch, height)) if any(values) else box


def suspect(pen: Pen, position: int, size: float, cleared: bool) -> Box:
    """A position's number, crossed out if it is `cleared`. The steps' pictures use it too."""
    box = Box(size, size).put(pen.disc(position, size, "mini", stroke="accent", fill="paper"))
    return box.draw(line((0, size), (size, 0), stroke="soft", weight=1.1)) if cleared else box


@cached(16)
def rows(
    pen: Pen, columns: Columns, inset: float, width: float, tall: float, trials: int, solved: Solved
) -> Box:
    """Suspects, experiments, the answer and its marks, under a card's `columns`, which start at `inset`.

    Columns too narrow to write in give way to wider ones, with a row of their own for the received digits.
    """
    count, left, pitch = len(columns.positions), inset + columns.left, columns.pitch
    if narrow := pitch < WRITABLE:
        tall = max(WRITABLE, tall * 0.8)
        left, pitch = min(inset, 2 * MM), min(tall, width / count)
    size = max(min(pen.mm(6), pitch * 0.9), pen.least_disc(count))
    blank = ("",) * count
    received, row = (solved[0].received, solved[1]) if solved else (blank, blank)
    damaged = solved[0].damaged(solved[1]) if solved else []
    final = bool(solved and solved[2])
    discs = (suspect(pen, at, size, bool(solved) and at not in damaged) for at in columns.positions)
    tried = [written(pen, each, pitch, tall) for each in (row, *[blank] * (trials - 1))]
    answer = stack([written(pen, row if final else blank, pitch, tall)])
    answer.draw(rect(0, 0, pitch * count, tall, stroke="accent", weight=2))
    marks = Box(answer.width, size * 0.9)
    for at in columns.positions:
        x, radius = pitch * (at - 0.5), marks.height / 2
        marks.draw(circle(x, radius, radius, fill="paper", stroke="text"))
        marks.draw(*([circle(x, radius, radius * 0.6, fill="soft")] if final and at in damaged else []))
    lanes = [
        ("sheet_suspects", beside([centred(disc, pitch) for disc in discs], 0).but(label="numbers"), 0),
        *([("sheet_copy", written(pen, received, pitch, tall), 1.4)] if narrow else []),
        ("sheet_experiment", stack(tried, 0), 1.4),
        ("sheet_answer", answer, 3),
        ("sheet_marks", marks, 1.5),
    ]
    side, box = width - left - answer.width - 3 * MM, Box(width, 0)
    words = (word for key, _, _ in lanes for word in pen.words.plain(key).split())
    longest = max(map(pen.style("tiny").width, words))
    for key, each, gap in lanes:
        if side - MM >= longest:
            caption = pen.para(key, "caption" if side > longest * 1.6 else "tiny", side - MM)
            lane = beside([each, caption], 3 * MM)
        else:
            lane = stack([pen.label(key, "tiny", answer.width), each], 0.8 * MM)
        box.put(lane, left, box.height + gap * MM)
        box.height += gap * MM + lane.height
    return pen.figure(box, "sheet_rows_spoken")
