"""The repair sheet: a receiver into which the card goes. Its boxes are wired to the card's checks."""

from generator.drawing.layout.arrange import beside, centred, stack, turned
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import circle, line, rect
from generator.games.art import CardArea
from generator.games.ornaments import ornament
from generator.games.signal.art import card, motif
from generator.games.signal.art.rows import Solved, rows, written
from generator.games.signal.model import Setup
from generator.inputs.style.theme import MM
from generator.inputs.style.wording import signed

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
    inset, tall = (wide - plan.columns.width) / 2, pen.theme.sizes["write_in"] * MM
    under = rows(plain, plan.columns, inset, wide + panel, tall, 1, solved)
    box = Box(wide + panel, drop + high + under.height + 2.6 * _PAD)
    box.draw(rect(0, 0, box.width, box.height, 3 * MM, fill="tint"))
    box.draw(rect(0, drop, wide, high, 3 * MM, fill="paper", stroke="accent", weight=0.6))
    box.draw(rect(0, 0, box.width, box.height, 3 * MM, stroke="accent", weight=1.3))
    box.put(face or _blank_card(pen, setup, area, plan), 0, drop)
    box.put(tally, wide + panel / 2, 1.6 * _PAD, 0.5)
    if (room := drop + foot - sums.height - tally.height - 5 * _PAD) > 8 * MM:
        box.put(ornament(pen, motif.GRILLE, panel * 0.6, room), wide + panel * 0.2, tally.height + 3.2 * _PAD)
    box.put(pen.figure(sums, "sheet_sums_spoken"), wide, drop + foot, down=1)
    return box.put(under, 0, drop + high + 1.3 * _PAD)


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
    picture = ornament(pen, motif.PORTHOLE, size, size)
    box.put(beside([picture, head], pen.mm(4)) if picture.marks else head, area.left, area.top / 2, down=0.5)
    body = card.body(pen, plan, top, lines, area.height).but(tag="decoration")
    return box.put(body, area.size[0] / 2, area.top, 0.5)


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
        lines.append(beside([lead, written(pen, tuple(values), cell, pitch)], 0))
    return stack([beside(heads, 0, 1), stack(lines, 0)], 1.4 * MM)
