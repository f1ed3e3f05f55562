"""Where a table locks its row and the fragments' starts."""

from generator.drawing.layout.arrange import beside, centred, even_columns, grid, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import moved
from generator.games.ribbon.art.card import label_disc
from generator.games.ribbon.art.motif import ribbon, stitched
from generator.games.ribbon.model import Setup
from generator.inputs.style.theme import MM


def worksheet(pen: Pen, setup: Setup, width: float) -> list[Box]:
    tall = pen.theme.sizes["write_in"] * MM
    side = pen.mm(28) if width > pen.mm(150) else 0  # captions stand beside their rows if the page is wide
    tail, hem = 6.5 * MM, 1.8 * MM
    pitch = min((width - side - 2 * tail) / setup.length, pen.mm(20))
    cells = pen.cells(setup.length, pitch, tall * 1.1)
    band = ribbon(
        cells.width + 2 * tail,
        cells.height + 2 * hem,
        (False, False),
        "accent",
        0.06,
        fill="wash",
        stroke="accent",
    )
    row = Box(cells.width, cells.height + 2 * hem, [*moved(stitched(pen, band), -tail, 0)]).put(cells, 0, hem)
    row = centred(pen.numbered(row, setup.length), width - side)
    fields = [
        beside([label_disc(pen, label, pen.mm(6)), pen.cells(1, tall * 1.2, tall)], pen.mm(1.4))
        for label in setup.labels
    ]
    columns = even_columns(len(fields), int((cells.width + pen.mm(3)) // (fields[0].width + pen.mm(3))) or 1)
    gap = min((cells.width - fields[0].width * columns) / max(columns - 1, 1), pen.mm(18))
    starts = centred(grid(fields, columns, max(gap, pen.mm(3)), pen.mm(2.5)), width - side)
    boxes = []
    for key, box in (("sheet_row", row), ("sheet_starts", starts)):
        box = pen.figure(box, f"{key}_spoken")
        if side:
            caption = pen.para(key, "caption", side - pen.mm(4))
            whole = Box(width, box.height).put(caption, 0, box.height - tall * 0.6, down=0.5).put(box, side)
        else:
            whole = pen.captioned(key, box)
        boxes.append(whole.but(space=pen.mm(3.4)))
    return boxes


def answer_line(pen: Pen, setup: Setup) -> tuple[Box, Box]:
    size, gap = pen.theme.sizes["write_in"] * MM * 0.96, pen.mm(3)
    discs = beside([centred(label_disc(pen, label, pen.mm(4.6)), size) for label in setup.labels], 0)
    heads = (("sheet_row", pen.positions(range(1, setup.length + 1), size)), ("sheet_starts", discs))
    head = beside(
        [stack([pen.label(key, "caption", box.width), box], pen.mm(1.6)) for key, box in heads], gap, 1
    )
    row, starts = (pen.cells(count, size, size) for count in (setup.length, setup.fragments))
    return beside([pen.figure(row, "sheet_row_spoken"), pen.figure(starts, "sheet_starts_spoken")], gap), head
