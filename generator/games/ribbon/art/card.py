"""The body of a fragment card: the counts, and one strip a fragment."""

from functools import lru_cache

from generator.drawing.layout.arrange import beside
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import line, rect
from generator.drawing.layout.text import overflow
from generator.games.ribbon.art.motif import ribbon
from generator.games.ribbon.model import Puzzle, Setup


def clues(pen: Pen, puzzle: Puzzle, code: str, width: float, height: float) -> Box:
    setup = puzzle.setup
    top = counts(pen, setup, width)
    pitch = (height - top.height - pen.mm(1)) / setup.fragments
    if pitch < pen.smallest * 1.9:
        raise overflow(f"{setup.fragments} fragments do not fit on the card", "Use a larger card.")
    tag = pen.text(code, "footer")
    box = Box(width, height).put(top)
    for index, (label, fragment) in enumerate(zip(setup.labels, puzzle.fragments, strict=True)):
        y = top.height + pen.mm(1) + pitch * index
        box.put(_strip(pen, label, fragment, width, pitch, max(tag.width, pen.mm(9))), 0, y)
        box.put(tag.but(tag="decoration"), width, y + pitch / 2, 1, 0.5)
        if index:
            box.draw(line((0, y), (width, y), stroke="faint", dash=(1, 2)))
    return box


@lru_cache(maxsize=16)
def counts(pen: Pen, setup: Setup, width: float) -> Box:
    share = width / len(setup.symbols)
    pairs = [
        beside(
            [pen.text(copies, "count").but(label="copies"), pen.text(letter, "count").but(label="symbol")],
            pen.mm(1.2),
        )
        for letter, copies, _ in setup.symbols
    ]
    named = [
        beside([pair, pen.text(symbol.name, "note")], pen.mm(1.5), 1) if symbol.name else pair
        for pair, symbol in zip(pairs, setup.symbols, strict=True)
    ]
    box = Box(width, pairs[0].height + pen.mm(4.6))
    box.draw(rect(0, 0, width, box.height, pen.mm(1.2), stroke="rule", weight=0.5))
    # The letter alone is enough, so names give way when they would crowd it.
    for index, entry in enumerate(named if all(each.width < share - pen.mm(2) for each in named) else pairs):
        box.centre(entry, share * (index + 0.5), box.height / 2)
    return pen.figure(box, "counts_spoken")


def label_disc(pen: Pen, label: str, size: float) -> Box:
    """A small italic letter in an open circle: neither a symbol nor a position."""
    return pen.disc(label, max(size, pen.smallest * 1.3), "label", stroke="accent", fill="paper", weight=0.6)


def scrap(pen: Pen, fragment: str, pitch: float, height: float, style: str, label: str = "") -> Box:
    """A fragment on torn ribbon. Its cells start at x = 0, and the torn ends overhang."""
    over = height * 0.2
    cloth = ribbon(
        pitch * len(fragment) + 2 * over, height, (True, True), "accent", fill="tint", stroke="accent"
    )
    box = Box(pitch * len(fragment), height).put(Box(0, 0, [*cloth[: 3 if height > pen.mm(8) else 1]]), -over)
    return box.put(
        pen.signs(fragment, style, pitch, height * 0.86).but(reads=fragment, label=label), 0, height * 0.07
    )


@lru_cache(maxsize=1024)
def _strip(pen: Pen, label: str, fragment: str, width: float, pitch: float, tag_width: float) -> Box:
    height = min(pitch * 0.8, pen.mm(16))
    disc = label_disc(pen, label, min(height, pen.mm(7)))
    room = width - disc.width - tag_width - pen.mm(5) - height * 0.4
    cloth = scrap(pen, fragment, min(room / len(fragment), pen.mm(15)), height, "clue", "fragment")
    box = Box(width, pitch).put(disc, 0, pitch / 2, down=0.5)
    box.centre(cloth, (disc.width + width - tag_width) / 2, pitch / 2)
    return pen.figure(box, "fragment_spoken", label=label, fragment=fragment)
