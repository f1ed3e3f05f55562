"""The repair sheet: a receiver into which the card goes. Its boxes are wired to the card's checks."""

from collections.abc import Sequence

from generator.drawing.layout.arrange import beside, centred, stack, turned
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import circle, line, rect, stamp
from generator.games.art import CardArea
from generator.games.signal.art import card, motif
from generator.games.signal.model import Puzzle, Setup
from generator.inputs.style.theme import MM
from generator.inputs.style.wording import signed

Solved = tuple[Puzzle, str] | None
_PAD = 2 * MM


def station(pen: Pen, setup: Setup, area: CardArea, tally: Box, face: Box | None, solved: Solved) -> Box:
    """`pen` is the card's. The boxes keep their size whatever the card's is."""
    plan, plain = card.layout(pen, setup, area.width, area.height), pen.at_scale(pen.theme.sizes["scale"])
    wide, high = area.size
    # Boxes stand level with the checks if those are tall enough to write beside; else they have letters.
    level = plan.pitch >= 9 * MM
    foot = area.top + area.height if level else high - _PAD
    sums = _sums(plain, setup, plan.pitch if level else 9 * MM, level, solved)
    panel = sums.width + _PAD
    drop = max(tally.height + sums.height + 2.6 * _PAD - foot, 0)  # a small card sits below the panel's top
    rows = _rows(plain, setup, plan.columns, (wide - plan.columns.width) / 2, wide, wide + panel, solved)
    box = Box(wide + panel, drop + high + rows.height + 2.6 * _PAD)
    box.draw(rect(0, 0, box.width, box.height, 3 * MM, fill="tint"))
    box.draw(rect(0, drop, wide, high, 3 * MM, fill="paper", stroke="accent", weight=0.6))
    box.draw(rect(0, 0, box.width, box.height, 3 * MM, stroke="accent", weight=1.3))
    box.put(face or _blank_card(pen, setup, area, plan), 0, drop)
    box.put(tally, wide + panel / 2, 1.6 * _PAD, 0.5)
    if (room := drop + foot - sums.height - tally.height - 5 * _PAD) > 8 * MM:
        box.put(stamp(motif.GRILLE, panel * 0.6, room), wide + panel * 0.2, tally.height + 3.2 * _PAD)
    box.put(pen.figure(sums, "sheet_sums_spoken"), wide, drop + foot, down=1)
    return box.put(pen.figure(rows, "sheet_rows_spoken"), 0, drop + high + 1.3 * _PAD)


def _blank_card(pen: Pen, setup: Setup, area: CardArea, plan: card.Layout) -> Box:
    """For a table that leaves its cards uncut, and copies one."""
    columns, box = plan.columns, Box(*area.size)
    cells = pen.numbered(pen.cells(setup.length, columns.pitch, plan.digits), setup.length)
    top = Box(columns.width, cells.height).put(cells, columns.left)
    empty = card.holes(pen, columns, (), plan.pitch)
    lines = [card.trace(pen, columns, label, empty, None, plan.pitch, "count") for label in setup.labels]
    size = area.top - 2 * area.left
    words = area.width - size - pen.mm(4)
    title = pen.label("what_sheets", "heading", words).but(tag="heading")
    head = stack([title, pen.para("sheet_card_here", "note", words)], pen.mm(2.6))
    box.put(beside([stamp(motif.PORTHOLE, size, size), head], pen.mm(4)), area.left, area.top / 2, down=0.5)
    body = card.body(pen, plan, top, lines, area.height).but(tag="decoration")
    return box.put(body, area.size[0] / 2, area.top, 0.5)


def _written(pen: Pen, values: Sequence[object], pitch: float, height: float) -> Box:
    """Boxes to write in; filled in pencil, if there are `values` in them."""
    box = pen.cells(len(values), pitch, height)
    return box.put(pen.signs(values, "pencil", pitch, height)) if any(values) else box


def _sums(pen: Pen, setup: Setup, pitch: float, wired: bool, solved: Solved) -> Box:
    """Three boxes for each check."""
    cell, gutter = pen.theme.sizes["write_in"] * MM * 1.09, 4.6 * MM
    heads, lines = [Box(gutter, 0)], []
    for key in ("sheet_received", "sheet_gap", "sheet_ours"):
        fits = all(pen.style("tiny").width(word) <= cell for word in pen.words.plain(key).split())
        heads.append(
            pen.para(key, "tiny", cell, 0.5)
            if fits
            else centred(turned(pen.label(key, "tiny", pen.mm(27)), 90), cell)
        )
    wire = Box(gutter, 0).draw(
        line((0, 0), (gutter, 0), stroke="accent", weight=1.2), circle(0, 0, 0.8 * MM, fill="accent")
    )
    for at, label in enumerate(setup.labels):
        values = ["", "", ""]
        if solved:
            check, received = solved[0].checks[at], solved[0].received
            values = [str(check.total(received)), signed(check.gap(received)), str(check.sum)]
        lead = wire if wired else centred(pen.text(label, "mini", ink="accent"), gutter)
        lines.append(beside([lead, _written(pen, values, cell, pitch)], 0))
    return stack([beside(heads, 0, 1), stack(lines, 0)], 1.4 * MM)


def _rows(
    pen: Pen, setup: Setup, columns: card.Columns, inset: float, wide: float, width: float, solved: Solved
) -> Box:
    """Suspects and an experiment under the card's own columns; then the answer, and its marks."""
    count, tall = setup.length, pen.theme.sizes["write_in"] * MM
    damaged = solved[0].damaged(solved[1]) if solved else []
    row: Sequence[str] = solved[1] if solved else [""] * count
    broad = min(max((wide - 2 * _PAD) / count, 9 * MM), tall * 1.3)
    left, pitch = (inset + columns.left, columns.pitch) if columns.pitch > tall * 0.78 else (_PAD, broad)

    size = max(min(pen.mm(6), pitch * 0.92), pen.least_disc(count))
    discs = (pen.disc(at + 1, size, "mini", stroke="accent", fill="paper") for at in range(count))
    suspects = beside([centred(disc, pitch) for disc in discs], 0).but(label="numbers")
    for at in (at for at in range(count) if solved and at + 1 not in damaged):
        x, reach = pitch * (at + 0.5), suspects.height * 0.5
        y = suspects.height / 2
        suspects.draw(line((x - reach, y + reach), (x + reach, y - reach), stroke="soft", weight=1.1))
    answer = _written(pen, row, broad, tall * 1.05)
    answer.draw(rect(0, 0, answer.width, answer.height, stroke="accent", weight=1.8))
    marks = Box(answer.width, min(tall * 0.62, broad * 0.9))
    for at in range(count):
        x, radius = broad * (at + 0.5), marks.height / 2
        marks.draw(circle(x, radius, radius, fill="paper", stroke="text"))
        marks.draw(*([circle(x, radius, radius * 0.6, fill="soft")] if at + 1 in damaged else []))

    lanes = [
        ("sheet_suspects", left, suspects, 0),
        ("sheet_experiment", left, _written(pen, row, pitch, tall), 1.4),
        ("", _PAD, pen.positions(range(1, count + 1), broad), 3.4),
        ("sheet_answer", _PAD, answer, 1),
        ("sheet_marks", _PAD, marks, 1.5),
    ]
    side = max(x + each.width for _, x, each, _ in lanes) + 1.5 * _PAD
    box = Box(width, 0)
    for key, x, each, gap in lanes:
        box.put(each, x, box.height + gap * MM)
        if key:
            caption = pen.para(key, "caption" if width - side > pen.mm(30) else "tiny", width - side - MM)
            box.put(caption, side, box.height + gap * MM + each.height / 2, down=0.5)
        box.height += gap * MM + each.height
    return box
