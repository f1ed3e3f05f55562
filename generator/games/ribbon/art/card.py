"""The body of a fragment card: the counts, and one strip a fragment, at the board's pitch if it fits."""

from dataclasses import replace

from generator.caches import cached
from generator.drawing.layout.arrange import beside, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import line, stamp
from generator.drawing.layout.text import overflow
from generator.games.ribbon.art.charms import charms_of
from generator.games.ribbon.art.motif import ribbon, stitched
from generator.games.ribbon.model import Puzzle, Setup, Symbol
from generator.games.ribbon.names import pictured
from generator.inputs.style.theme import MM
from generator.inputs.traced import origins_of
from generator.problems import Problem, warning

_ROW = 244 * MM  # the longest row that fits both papers, so that pieces are one size on each


def board_pitch(pen: Pen, setup: Setup) -> tuple[float, int]:
    """The width of a box, and how many boxes share a sheet: all, unless they would be too small."""
    sizes = pen.theme.sizes
    count = (
        setup.length if setup.length * sizes["least_box"] * MM <= _ROW + 8.1 * MM else -(-setup.length // 2)
    )
    return max(min(sizes["box"] * MM, _ROW / count), min(sizes["least_box"], sizes["box"]) * MM), count


def clues(pen: Pen, puzzle: Puzzle, code: str, width: float, height: float) -> Box:
    setup = puzzle.setup
    top = counts(pen, setup, width)
    pitch = (height - top.height - pen.mm(0.8)) / setup.fragments
    if pitch < pen.smallest * 1.9:
        raise overflow(f"{setup.fragments} fragments do not fit on the card", "Use a larger card.")
    # The card's code is on every strip, so that one that is cut off finds its card.
    text = pen.text(code, "footer")
    box, selvedge = Box(width, height).put(top), Box(text.width, text.height, tag="decoration").put(text)
    for index, (label, fragment) in enumerate(zip(setup.labels, puzzle.fragments, strict=True)):
        y = height - pitch * (setup.fragments - index)
        strip, foot = _strip(pen, setup, label, fragment, width, pitch)
        box.put(strip, 0, y).put(selvedge, foot[0], y + foot[1], 0.5, 1)
    return box


@cached(1024)
def _strip(
    pen: Pen, setup: Setup, label: str, fragment: str, width: float, pitch: float
) -> tuple[Box, tuple[float, float]]:
    """The strip, and the point on which its card's code stands."""
    height, hem = min(pitch * 0.9, pen.mm(14)), pen.text("0", "footer").height * 0.75
    cell = min(board_pitch(pen, setup)[0], (width - pen.mm(0.8)) / len(fragment))
    over = min(height * 0.12, (width - cell * len(fragment)) / 2)
    disc = label_disc(pen, label, min(height, pen.mm(6.4)))
    if cell * len(fragment) + disc.width * 0.8 > width and cell < board_pitch(pen, setup)[0]:
        cell = (width - disc.width * 0.8 - over) / len(fragment)  # it cannot match the board anyway
    wide = cell * len(fragment)
    x, y = min(width - wide - over, (width - wide + disc.width) / 2), pitch - height
    cloth = ribbon(wide + 2 * over, height, (True, True), "accent", fill="tint", stroke="accent")
    box = Box(width, pitch).put(
        Box(0, 0, [*stitched(pen, cloth)[:2]]), x - over, y
    )  # the code has the lower hem
    box.put(disc, max(x - disc.width * 0.85, 0), y + height / 2, down=0.5)
    signs = symbols(pen, setup, fragment, "clue", cell, height * 0.94 - hem)
    box.put(signs.but(reads=fragment, label="fragment"), x, y + height * 0.07)
    foot = (x + wide - cell, pitch - height * 0.05)
    return pen.figure(box, "fragment_spoken", label=label, fragment=fragment), foot


def charm(pen: Pen, setup: Setup, letter: str, size: float) -> Box | None:
    artwork = charms_of(pen, setup)[setup.letters.index(letter)]
    return stamp(artwork, size, size) if artwork else None


def symbols(pen: Pen, setup: Setup, row: str, style: str, pitch: float, height: float) -> Box:
    """Each letter with its picture: beside it in a wide cell, and above it in a tall one."""
    box = Box(pitch * len(row), height, tag="paragraph")
    for index, letter in enumerate(row):
        box.centre(_symbol(pen, setup, letter, style, pitch, height), pitch * (index + 0.5), height / 2)
    return box


@cached(256)
def _symbol(pen: Pen, setup: Setup, letter: str, style: str, width: float, height: float) -> Box:
    sign = pen.sign(letter, style, width * 0.92, min(height * 1.15, width * 1.05))
    widest = sign.height * 1.1
    level, upright = min(height * 0.8, width * 0.8 - widest), min(width * 0.76, height * 0.76 - sign.height)
    size = max(level, upright)
    if size < pen.mm(2.8) or not (picture := charm(pen, setup, letter, size)):
        return sign
    return (
        beside([picture, sign], size * 0.14) if level > upright else stack([picture, sign], size * 0.16, 0.5)
    )


def name_of(pen: Pen, symbol: Symbol) -> str:
    """The wording translates the classic names."""
    return pen.words.plain("symbol_name", symbol=symbol)


@cached(16)
def counts(pen: Pen, setup: Setup, width: float, ruled: bool = True) -> Box:
    setup, share = pictured(setup, pen.theme.art), width / len(setup.symbols)
    pairs, names = [], [pen.text(name_of(pen, symbol), "footer") for symbol in setup.symbols]
    for letter, copies, _ in setup.symbols:
        signs = [pen.text(copies, "count").but(label="copies"), pen.text(letter, "count").but(label="symbol")]
        picture = charm(pen, setup, letter, pen.mm(5.4)) if share > pen.mm(18) else None
        pairs.append(beside([*([picture] if picture else []), beside(signs, pen.mm(1.2))], pen.mm(1.2)))
    named = list(zip(pairs, names, strict=True))
    left_out: tuple[Problem, ...] = ()
    if all(pair.width + name.width < share - pen.mm(2.4) for pair, name in named):
        pairs = [beside([pair, name], pen.mm(1.2)) for pair, name in named]
    elif all(name.width < share - pen.mm(1) for name in names):
        pairs = [stack([pair, name], pen.mm(0.9), 0.5) for pair, name in named]
    elif any(symbol.name for symbol in setup.symbols):
        summary = "the symbols' names are too long for the cards, which show the letters alone"
        longest = max((name_of(pen, symbol) for symbol in setup.symbols), key=len)
        remedy = "Shorten the names, or use a larger card."
        left_out = (
            replace(warning("overflow", summary, remedy, culprit=longest), origins=origins_of(longest)),
        )
    box = Box(width, max(pair.height for pair in pairs) + pen.mm(2.4), warnings=left_out)
    box.draw(*(line((0, y), (width, y), stroke="faint") for y in (0, box.height) if ruled))
    for index, entry in enumerate(pairs):
        box.centre(entry, share * (index + 0.5), box.height / 2)
    own = any(letter in pen.theme.art for letter in setup.letters)
    return pen.figure(box, "pictured_counts_spoken" if own else "counts_spoken")


def label_disc(pen: Pen, label: str, size: float) -> Box:
    """A small italic letter in an open circle: neither a symbol nor a position."""
    return pen.disc(label, max(size, pen.smallest * 1.3), "label", stroke="accent", fill="paper", weight=0.6)


def scrap(
    pen: Pen, fragment: str, pitch: float, height: float, style: str, setup: Setup | None = None
) -> Box:
    """A fragment on torn ribbon, with pictures if it has a `setup`. Its cells start at x = 0."""
    over = height * 0.2
    cloth = ribbon(
        pitch * len(fragment) + 2 * over, height, (True, True), "accent", fill="tint", stroke="accent"
    )
    box = Box(pitch * len(fragment), height).put(
        Box(0, 0, [*(stitched(pen, cloth) if height > pen.mm(8) else cloth[:1])]), -over
    )
    inner = height * 0.86
    signs = (
        symbols(pen, setup, fragment, style, pitch, inner)
        if setup
        else pen.signs(fragment, style, pitch, inner)
    )
    return box.put(signs.but(reads=fragment), 0, height * 0.07)
