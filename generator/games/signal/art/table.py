"""What lies on the table: only the repair sheet."""

from generator.drawing.layout.arrange import beside, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import circle, rect
from generator.games.signal.model import Setup
from generator.inputs.style.theme import MM


def worksheet(pen: Pen, setup: Setup, width: float) -> list[Box]:
    tall = pen.theme.sizes["write_in"] * MM
    side = min(pen.mm(34), width - max(setup.length, setup.checks) * tall * 0.9)

    def lane(key: str, box: Box) -> Box:
        caption = pen.para(key, "caption", side - 2 * MM)
        return beside([caption, box], 2 * MM)

    pitch = (width - side) / setup.checks
    letters = pen.signs(setup.labels, "subheading", pitch, pen.mm(5))
    keys = ("sheet_trusted", "sheet_received", "sheet_gap", "sheet_ours")
    deep = max(tall * 0.92, *(lane(key, letters).height + 2 * MM for key in keys))
    sums = stack(
        [lane("sheet_check", letters), *(lane(key, pen.cells(setup.checks, pitch, deep)) for key in keys)], 0
    )

    pitch = (width - side) / setup.length
    answer = pen.cells(setup.length, pitch, tall * 1.15)
    answer.draw(rect(0, 0, answer.width, answer.height, stroke="accent", weight=2))
    marks = Box(width - side, tall * 0.92)
    radius = min(marks.height, pitch) / 2
    marks.draw(
        *(circle(pitch * (at + 0.5), marks.height / 2, radius, stroke="text") for at in range(setup.length))
    )
    rows = [
        lane("sheet_position", pen.positions(range(1, setup.length + 1), pitch)),
        lane("sheet_experiment", pen.cells(setup.length, pitch, tall)),
        lane("sheet_answer", answer),
        lane("sheet_marks", marks),
    ]
    return [
        pen.figure(sums, "sheet_sums_spoken").but(space=pen.mm(3)),
        pen.figure(stack(rows, pen.mm(2)), "sheet_rows_spoken").but(space=pen.mm(5)),
    ]
