"""The pictures that teach the rules. They show made-up scraps, too short to be any card's answer."""

from collections.abc import Callable

from generator.drawing.layout.arrange import beside, centred, even_columns, grid, stack
from generator.drawing.layout.marks import Box, Shape
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import arrowhead, circle, fitted, line, moved, rect, stamp
from generator.drawing.layout.signs import CROSS, PENCIL, TICK
from generator.games.ribbon.art import motif
from generator.games.ribbon.art.board import token
from generator.games.ribbon.art.card import scrap, symbols
from generator.games.ribbon.art.charms import charms_of
from generator.games.ribbon.art.sewing import DARK, LINE, MID, PALE, WHITE
from generator.games.ribbon.model import Setup


def figure(pen: Pen, name: str, setup: Setup, width: float) -> Box | None:
    if name == "scoring":
        return pen.points([("2", "score_2"), ("1", "score_1"), ("0", "score_0")], width)
    if name in ("put", "move", "take"):
        return _turn(pen, setup, name, width).but(tag="decoration")
    draw = _LESSONS.get(name)
    return draw(pen, setup, width) if draw else None


def _sample(setup: Setup, length: int) -> str:
    """The symbols dealt out in turn."""
    dealt = (
        symbol.letter for turn in range(setup.length) for symbol in setup.symbols if turn < symbol.copies
    )
    return "".join(dealt)[:length]


def _stock(pen: Pen, setup: Setup, width: float) -> Box:
    columns = even_columns(len(setup.symbols), int(width // pen.mm(10)))
    size = min(width / columns - pen.mm(2), pen.mm(16))
    piles = [
        stack([token(pen, setup, letter, size), pen.text(f"×\xa0{copies}", "row")], pen.mm(2), 0.5)
        for letter, copies, _ in setup.symbols
    ]
    return pen.figure(grid(piles, columns, pen.mm(2), pen.mm(3)), "counts_spoken")


def _row(pen: Pen, setup: Setup, row: str, pitch: float) -> Box:
    box = pen.cells(len(row), pitch, pen.mm(8))
    return box.put(symbols(pen, setup, row, "row", pitch, box.height))


def _order(pen: Pen, setup: Setup, width: float) -> Box:
    """A scrap over a row that holds it, and over one that has its symbols out of order."""
    text, sign = _sample(setup, setup.fragment_length), pen.mm(6)
    pitch = min((width - sign - pen.mm(5)) / len(text), pen.mm(13))
    wrong = text[::-1] if text != text[::-1] else text[1:] + text[0]
    rows = [
        beside([_row(pen, setup, row, pitch), stamp(mark, sign, sign)], pen.mm(3))
        for row, mark in ((text, TICK), (wrong, CROSS))
    ]
    picture = stack([scrap(pen, text, pitch, pen.mm(8), "row", setup), *rows], pen.mm(1.4))
    return pen.figure(picture, "order_spoken", fragment=text, wrong=wrong)


def _overlap(pen: Pen, setup: Setup, width: float) -> Box:
    """Two scraps, one box apart."""
    size = min(setup.fragment_length, setup.length - 2)
    whole = _sample(setup, size + 1)
    pitch, lane = min((width - pen.mm(4)) / len(whole), pen.mm(13)), pen.mm(9.4)
    box = Box(pitch * len(whole), 2 * lane + pen.mm(8))
    edges = (pitch * index for index in range(len(whole) + 1))
    box.draw(*(line((x, 0), (x, box.height), stroke="faint") for x in edges))
    box.put(_row(pen, setup, whole, pitch))
    for at in (0, 1):
        box.put(
            scrap(pen, whole[at : at + size], pitch, pen.mm(8), "row", setup), pitch * at, lane * (at + 1)
        )
    return pen.figure(
        box, "overlap_caption", first=whole[:size], second=whole[1:], shared=size - 1, whole=whole
    )


def _scarce(pen: Pen, setup: Setup, width: float) -> Box:
    """One scrap more than there are tokens, so the last two share. Only the scarce symbol is shown."""
    letter, copies, _ = min(reversed(setup.symbols), key=lambda symbol: symbol.copies)
    count, size = min(copies, 2), setup.fragment_length
    pitch = min(width / (count * (size + 1) + size - 1), pen.mm(9))
    lane, blank = max(pen.mm(5), pen.smallest * 1.3), " " * (size - 1)
    top, x = pitch + pen.mm(1.2), 0.0
    box = Box(pitch * (count * (size + 1) + size - 1), top + 2 * lane + pen.mm(1))
    for at in range(count):
        x = pitch * (at * (size + 1) + size - 0.5)
        box.put(token(pen, setup, letter, pitch), x)
        box.put(scrap(pen, blank + letter, pitch, lane, "mini"), x - pitch * (size - 1), top)
    box.put(scrap(pen, letter + blank, pitch, lane, "mini"), x, box.height - lane)
    box.draw(rect(x, top, pitch, box.height - top, pen.mm(0.6), stroke="text", weight=0.9))
    return pen.figure(box, "scarce_spoken", letter=letter, tokens=count)


def _turn(pen: Pen, setup: Setup, move: str, width: float) -> Box:
    """Three boxes and the dish beside them, with a token on its way."""
    size = min(width / 4.6, pen.mm(11))
    rise, dish = size * 0.5, size * 3.5
    box = Box(size * 4.6, size + rise).put(pen.cells(3, size, size), 0, rise)
    box.draw(
        rect(dish - size * 0.05, rise - size * 0.05, size * 1.1, size * 1.1, size * 0.25, stroke="accent")
    )
    start, end = {"put": (dish, size), "move": (0, 2 * size), "take": (size, dish)}[move]
    box.put(token(pen, setup, setup.letters[0], size), start, rise)
    start, end, top = start + size / 2, end + size / 2, -rise * 0.3
    box.draw(Shape(((start, rise - 2), (start, top, end, top, end, rise)), stroke="accent", weight=1.3))
    return box.draw(arrowhead((end, rise + size * 0.24), 90, size * 0.3))


def _table(pen: Pen, setup: Setup, width: float) -> Box:
    """From above: a card, the board part way through, the lock sheet and a shut answer."""
    pitch, sewn = 84 / max(setup.length, 9), pen.theme.game_drawings
    left, charms = 86 - pitch * setup.length / 2, charms_of(pen, setup)
    kinds = [setup.letters.index(letter) for letter in _sample(setup, setup.length)]
    size, placed, step = setup.fragment_length, setup.length * 4 // 9, 30.5 / setup.fragments
    first = int(setup.length > size + 1)  # the box in which the first token lies

    def piece(kind: int, x: float, y: float, degrees: float = 0) -> list[Shape]:
        face = [rect(-4.6, -4.6, 9.2, 9.2, 1, **PALE), *motif.emblem(charms, kind, sewn)]
        return moved(face, x, y, pitch / 11, degrees)

    card = [rect(-14, -20, 28, 40, 2, **WHITE), rect(-11.5, -17.5, 23, 4.4, **DARK)]
    for at in range(setup.fragments):
        y, strip = (
            -11.4 + step * (at + 0.5),
            motif.scrap(charms, (kinds * 3)[at : at + size], (True, True), PALE, sewn),
        )
        card += [*moved(strip, 1.4, y, min(0.46, step / 13, 1.38 / size)), circle(-9, y, 1.5, **WHITE)]
    board = [
        rect(36, 1, 100, 50, 2, **WHITE),
        rect(left - 3, 15, pitch * setup.length + 6, pitch + 2.4, **DARK),
    ]
    board += [rect(left + pitch * at, 16.2, pitch, pitch, **WHITE) for at in range(setup.length)]
    board += [rect(left, 29, pitch * setup.length, 20, fill="tint")]
    board += [
        rect(70, 3.4, 56, 9.8, 2.4, **LINE),
        line((42, 9), (60, 9), stroke="accent", weight=0.7),
        arrowhead((63, 9), 0, 3.4),
    ]
    for at, kind in enumerate(kinds[:placed]):
        board += piece(kind, left + pitch * (first + at + 0.5), 16.2 + pitch / 2)
    for at, kind in enumerate(waiting := sorted(kinds[placed:])):
        board += piece(kind, 98 + pitch * 1.1 * (at - (len(waiting) - 1) / 2), 8.3, (8, -6, 3, -10)[at % 4])
    for at in range(1 + first):  # never enough to spell a whole row
        strip = motif.scrap(charms, kinds[at : at + size], (True, True), MID, sewn)
        board += moved(strip, left + pitch * (first + at + size / 2), 33.5 + 11 * at, pitch / 10)
    sheet = [
        rect(-15, -11, 30, 22, 1, **WHITE),
        *(
            rect(-12 + 24 * at / setup.length, y, 24 / setup.length, 3.4, **{**LINE, "weight": 0.25})
            for at in range(setup.length)
            for y in (-7.5, -1.7, 4.1)
        ),
    ]
    slip = [rect(-14, -5, 28, 10, **WHITE), rect(-14, -5, 7, 10, **MID), circle(-10.5, 0, 1.8, **DARK)]
    shapes = [
        *moved(card, 17, 26, 1.05, -5),
        *board,
        *moved(sheet, 161, 14, 1, 4),
        *moved(PENCIL, 163, 18, 0.8, -35),
        *moved(slip, 161, 43, 1, -4),
    ]
    picture = fitted(shapes, (184, 52), width, width * 52 / 184)
    if width < pen.mm(150):
        return picture
    unit = width / 184
    box = Box(width, picture.height + pen.mm(4)).put(picture)
    for key, x, y in (("card", 17, 53.4), ("board", 86, 53.4), ("sheet", 161, 28.4), ("guide", 161, 53.4)):
        box.put(
            pen.label(f"table_{key}", "note", 90 * unit if key == "board" else 42 * unit),
            x * unit,
            y * unit,
            0.5,
        )
    return pen.figure(centred(box, width), "table_spoken")


_LESSONS: dict[str, Callable[[Pen, Setup, float], Box]] = {
    "stock": _stock,
    "order": _order,
    "overlap": _overlap,
    "scarce": _scarce,
    "table": _table,
}
