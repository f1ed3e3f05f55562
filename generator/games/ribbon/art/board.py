"""A sewing mat with the ribbon's boxes and a lane for each fragment; and the tokens."""

from generator.drawing.layout.arrange import beside, stack
from generator.drawing.layout.cutting import cut_grid
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import CUT, SOLID, arrowhead, line, moved, rect
from generator.drawing.layout.text import overflow
from generator.games.ornaments import ornament
from generator.games.ribbon.art import motif
from generator.games.ribbon.art.card import board_pitch, charm, counts, label_disc
from generator.games.ribbon.model import Setup
from generator.inputs.style.theme import MM

_HEM = 3.4 * MM  # of ribbon, above and below the boxes


def boards(pen: Pen, setup: Setup, width: float, height: float) -> list[Box]:
    """One sheet; or, if its boxes would be too small, two that join."""
    pitch, each = board_pitch(pen, setup)
    sheets = (range(first, min(first + each, setup.length + 1)) for first in range(1, setup.length + 1, each))
    return [_board(pen, setup, numbers, pitch, width, height) for numbers in sheets]


def _board(pen: Pen, setup: Setup, numbers: range, pitch: float, width: float, height: float) -> Box:
    starts, ends = numbers[0] == 1, numbers[-1] == setup.length
    spare = width - pitch * len(numbers)
    left = spare / 2 if starts and ends else spare if starts else 0
    row = stack([_arrow(pen, pitch * len(numbers)), _tape(pen, numbers, pitch)], 2.2 * MM)
    cloth = _cloth(pen, len(numbers), pitch, min(left, 17 * MM), min(spare - left, 17 * MM))
    row = stack([row, cloth], 1.6 * MM)
    lanes = min(pen.mm(15) * setup.fragments, height - row.height - 39 * MM)
    if lanes < setup.fragments * pen.smallest * 1.3:
        raise overflow("the board does not fit its page", "Make `box` or `scale` smaller in the theme.")
    top = height - lanes - row.height - 3 * MM
    head = (
        _head(pen, setup, width, top - 5 * MM)
        if starts
        else pen.para("board_join", "caption", width - 5 * MM, 1)
    )
    lower = Box(width, height - top).put(row, left)
    lower.put(
        _lanes(pen, setup, len(numbers), pitch, lanes, starts and left > pen.mm(8.4)),
        left,
        lower.height,
        down=1,
    )
    if starts and ends and left > 14 * MM:
        lower.put(ornament(pen, motif.NOTIONS, left - 3 * MM, lanes), width, lower.height, 1, 1)
    board = Box(width, height).put(head).put(pen.figure(lower, "board_spoken"), 0, top)
    if not starts:  # this piece is cut here, and laid over the other's margin
        board.draw(line((-1, -MM), (-1, height + MM), **CUT))
    return board


def _head(pen: Pen, setup: Setup, width: float, height: float) -> Box:
    """The game's name, the dish in which tokens wait, and the cat."""
    plain, gap = pen.at_scale(1), 6 * MM
    cat = ornament(pen, motif.CAT, min(height, 44 * MM) * 0.95, min(height, 44 * MM))
    title = plain.at_scale(0.72).para("title", "title", 54 * MM)
    names = stack([title, plain.label("board_code", "caption").but(tag="heading")], 3.5 * MM)
    cats = [cat] if cat.marks else []
    wide = width - names.width - gap - (cat.width + gap) * len(cats)
    dish = Box(wide, height).draw(rect(0, 0, wide, height, 5 * MM, stroke="accent", weight=1.1))
    caption = pen.label("board_inventory", "caption", wide * 0.3)
    stock = counts(
        pen, setup, min(wide - caption.width - 14 * MM, pen.mm(32) * len(setup.symbols)), ruled=False
    )
    top = beside([caption, stock], 4 * MM)
    dish.put(top, wide / 2, 0.8 * MM, 0.5)
    well = height - top.height - 3 * MM
    bowl = rect(0, 0, wide - 3.2 * MM, well, 3.6 * MM, stroke="accent", weight=0.4)
    dish.put(Box(wide - 3.2 * MM, well, [bowl], label="well"), 1.6 * MM, height - well - 1.6 * MM)
    words = pen.label("board_waiting", "hook", wide - 10 * MM).but(label="waiting")
    dish.centre(words, wide / 2, height - well / 2 - 1.6 * MM)
    return beside([names, dish, *cats], gap, 1)


def _arrow(pen: Pen, width: float) -> Box:
    """It shows the way to read."""
    words = pen.label("board_arrow", "subheading", width * 0.6)
    box, y = Box(width, max(words.height, 4 * MM)), max(words.height, 4 * MM) / 2
    box.draw(line((words.width + 4 * MM, y), (width - 4 * MM, y), stroke="accent", weight=2))
    return box.draw(arrowhead((width, y), 0, 6.5 * MM)).put(words, 0, y, down=0.5)


def _tape(pen: Pen, numbers: range, pitch: float) -> Box:
    """A tape measure, with the position numbers on it."""
    discs = pen.at_scale(max(pen.scale, 1.4)).positions(numbers, pitch)
    box = Box(discs.width, discs.height + 2 * MM)
    box.draw(rect(0, 0, box.width, box.height, fill="tint", stroke="accent", weight=0.5))
    ticks = range(0, 8 * len(numbers), 1 if pen.theme.game_drawings else 8)[1:]
    for tick in (tick for tick in ticks if tick % 8 not in (3, 4, 5)):
        x, reach = tick * pitch / 8, 0.3 if tick % 8 else 1
        box.draw(line((x, box.height), (x, box.height * (1 - reach)), stroke="accent", weight=0.5))
    return box.put(discs, 0, MM)


def _cloth(pen: Pen, count: int, pitch: float, before: float, after: float) -> Box:
    """The ribbon, with a window for each token. Its tails hang out at the sides."""
    box = Box(pitch * count, pitch + 2 * _HEM)
    band = motif.ribbon(
        box.width + before + after, box.height, (False, False), "on_solid", 0.05, (before, after), **SOLID
    )
    box.draw(*moved(motif.stitched(pen, band), -before, 0))
    window = Box(
        pitch, pitch, [rect(0, 0, pitch, pitch, fill="paper", stroke="accent", weight=1.6)], label="window"
    )
    return box.put(beside([window] * count, 0), 0, _HEM)


def _lanes(pen: Pen, setup: Setup, count: int, pitch: float, height: float, labelled: bool) -> Box:
    box, note = Box(pitch * count, height), pen.label("board_lanes", "note", pitch * count)
    height -= note.height + 1.8 * MM
    lane = height / setup.fragments
    for at, label in enumerate(setup.labels):
        strip = rect(0, 0, box.width, lane, fill=None if at % 2 else "tint", stroke="faint")
        box.put(Box(box.width, lane, [strip], label="lane"), 0, lane * at)
        disc = label_disc(pen, label, min(lane * 0.8, pen.mm(7.4)))
        box.centre(disc, -disc.width * 0.68 if labelled else disc.width * 0.6, lane * (at + 0.5))
    edges = (pitch * at for at in range(count + 1))
    box.draw(*(line((x, -3 * MM), (x, height), stroke="accent", weight=0.35) for x in edges))
    return box.put(note, box.width, box.height, 1, 1)


def tokens(pen: Pen, setup: Setup, rows: int) -> Box:
    size = max(board_pitch(pen, setup)[0] - 4 * MM, 18 * MM)
    faces = {letter: token(pen, setup, letter, size) for letter in setup.letters}
    grid = cut_grid([faces[letter] for letter in setup.tokens], -(-setup.length // rows))
    return pen.figure(grid, "tokens_spoken", letters=list(setup.tokens))


def token(pen: Pen, setup: Setup, letter: str, size: float) -> Box:
    """All are alike but for the symbol."""
    face, edge = Box(size, size, label="token"), size * 0.06
    face.draw(
        rect(
            edge, edge, size - 2 * edge, size - 2 * edge, size * 0.1, fill="tint", stroke="accent", weight=0.7
        )
    )
    if not (picture := charm(pen, setup, letter, size * 0.52)):
        return face.centre(pen.sign(letter, "token", size * 0.7, size * 0.6), size / 2, size / 2)
    face.centre(picture, size * 0.38, size * 0.39)
    return face.put(pen.sign(letter, "token", size * 0.42, size * 0.45), size * 0.72, size * 0.86, 0.5, 1)
