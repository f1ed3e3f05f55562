"""The pictures that teach the rules. They show a made-up check on four digits, too few to be any answer."""

from generator.drawing.layout.arrange import stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import circle, fitted, moved, rect
from generator.drawing.layout.signs import PENCIL
from generator.games.signal.art import radio_room as room
from generator.games.signal.art.card import check_line, columns_for, under
from generator.games.signal.art.radio_room import DARK, FINE, MID, PALE, WHITE
from generator.games.signal.model import Setup
from generator.games.signal.solver import Check
from generator.inputs.style.wording import signed

_DOTS = (1, 3, 4)


def figure(pen: Pen, name: str, setup: Setup, width: float) -> Box | None:
    if name == "scoring":
        return pen.points([("+1", "score_marks"), ("+1", "score_row")], width)
    if name == "table":
        return _table(pen, setup, width)
    top = setup.max_digit
    row = "".join(str(min(digit, top)) for digit in (2, 3, 1, 0))
    total = Check(_DOTS, 0).total(row)
    if name == "adding":
        return _lesson(pen, setup, width, row, total, {}, "lesson_adding")
    if name == "check":
        return _lesson(pen, setup, width, row, total + 1, {4: 1}, "lesson_gap")
    if name == "match":
        hidden = {1: -1, 4: 1} if setup.errors > 1 else {}
        return _lesson(pen, setup, width, row, total, hidden, "lesson_match")
    return None


def _lesson(
    pen: Pen, setup: Setup, width: float, row: str, total: int, steps: dict[int, int], key: str
) -> Box:
    """The digits, with a repair over any that need one; the check; and its arithmetic."""
    check, columns = Check(_DOTS, total), columns_for(pen, len(row), min(width, pen.mm(50)), "row")
    tall = pen.mm(4.4)
    top = Box(columns.width, tall + pen.mm(7)).put(
        pen.cells(row, columns.pitch, pen.mm(7), "row"), columns.left, tall
    )
    for at, step in steps.items():
        top.put(pen.text(signed(step), "pencil", ink="accent"), columns.x(at), tall - pen.mm(1.1), 0.5, 1)
    picture = under(
        columns, top, [check_line(pen, columns, setup.labels[0], check, pen.mm(7.6), "row")], pen.mm(1.2)
    )
    caption = pen.para(key, "caption", width, 0.5, terms=check.terms(row), total=total)
    return stack([picture.but(tag="decoration"), caption], pen.mm(1.8), 0.5)


def _table(pen: Pen, setup: Setup, width: float) -> Box:
    """From above: the cards to play, one of them in its repair sheet, and a shut answer."""
    card = [rect(-14, -20, 28, 40, 1.6, **WHITE), rect(-12, -18, 24, 4.4, 1, **DARK)]
    places, across, down = range(setup.length), 20 / setup.length, 24 / max(setup.checks, 5)
    card += [rect(-11 + across * at, -10.6, across, 3.6, **FINE) for at in places]
    for check in range(setup.checks):
        y, dots = -5.8 + down * (check + 0.5), (0x51A, 0x2C5, 0x8E3, 0x685, 0x935, 0x479)[check % 6]
        card += [
            rect(-11, y - down * 0.375, 23, down * 0.75, 0.5, **{**PALE, **FINE}),
            rect(9.4, y - down * 0.375, 2.6, down * 0.75, 0.5, **{**WHITE, **FINE}),
        ]
        radius = min(0.85, across * 0.34, down * 0.28)
        card += [
            circle(-11 + across * (at + 0.5), y, radius, fill="accent") for at in places if dots >> at & 1
        ]
    sheet = [rect(-14, -20, 43, 52, 1.6, **PALE), *card]
    sheet += moved(room.meter(), 21.5, -13, 0.7) if pen.theme.game_drawings else []
    sheet += [
        rect(15.6 + 4 * column, -5.8 + down * check, 4, down, **{**WHITE, **FINE})
        for check in range(setup.checks)
        for column in range(3)
    ]
    cell = across * 1.28
    sheet += [rect(-12 + cell * at, y, cell, 3.8, **{**WHITE, **FINE}) for at in places for y in (21.8, 26.6)]
    slip = [rect(-14, -5, 28, 10, **WHITE), rect(-14, -5, 7, 10, **MID), circle(-10.5, 0, 1.8, **DARK)]
    shapes = [
        *moved(card, 21, 27, 0.95, -14),
        *moved(card, 36, 28, 0.95, 5),
        *moved(sheet, 82, 20.4, 0.98),
        *moved(PENCIL, 105, 29, 1.05, -32),
        *(moved(room.mug(), 161, 24, 1.15) if pen.theme.game_drawings else []),
        *moved(slip, 160, 42, 1, -4),
    ]
    picture = fitted(shapes, (184, 52), width, width * 52 / 184)
    if width < pen.mm(150):
        return picture
    unit = width / 184
    box = Box(width, picture.height + pen.mm(4)).put(picture)
    for key, x, room_for in (("card", 28, 52), ("sheet", 90, 70), ("guide", 160, 46)):
        box.put(pen.label(f"table_{key}", "note", room_for * unit), x * unit, 53.6 * unit, 0.5)
    return pen.figure(box, "table_spoken")
