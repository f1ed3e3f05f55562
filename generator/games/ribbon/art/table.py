"""What lies on the table: the board, its tokens and the lock sheet."""

from generator.drawing.layout.arrange import beside, centred, ends, even_columns, grid, stack
from generator.drawing.layout.cutting import cut_grid
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import CUT, arrowhead, line, rect
from generator.drawing.layout.text import overflow
from generator.games.ribbon.art.card import counts, label_disc
from generator.games.ribbon.art.motif import banner
from generator.games.ribbon.model import Setup, Symbol
from generator.inputs.style.theme import MM

_ROW = 252.01 * MM  # the longest row that fits both papers, so that tokens are one size on each


def pieces(pen: Pen, setup: Setup, width: float, height: float) -> list[Box]:
    """One sheet with the board and a strip of tokens; or, if its boxes would be too small, two that join."""
    sizes = pen.theme.sizes
    sheets = 1 if setup.length * sizes["least_box"] * MM <= _ROW else 2
    each = -(-setup.length // sheets)
    box = min(sizes["box"] * MM, _ROW / each)
    token = max(box - 4 * MM, 18 * MM)
    symbols = [symbol for symbol in setup.symbols for _ in range(symbol.copies)]
    pages = []
    for first in range(0, setup.length, each):
        numbers = range(first + 1, min(first + each, setup.length) + 1)
        tokens = _tokens(pen, symbols[first : first + each], token, width, sheets > 1)
        wide = width if sheets > 1 else max(box * each, 220 * MM)
        board = _board(pen, setup, numbers, box, wide, height - tokens.height - 8 * MM)
        pages.append(stack([board, tokens], 8 * MM, 0.5))
    return pages


def _board(pen: Pen, setup: Setup, numbers: range, size: float, width: float, height: float) -> Box:
    starts, ends_row = numbers[0] == 1, numbers[-1] == setup.length
    small, tall = pen.at_scale(1), 15 * MM
    code = small.label("board_code", "code").but(tag="heading")
    band = Box(code.width + 8 * MM + tall, tall)
    band.put(banner(band.width, tall)).put(code, 5 * MM, tall / 2, down=0.5)
    head = ends(band, small.label("title", "cover", width - band.width - 10 * MM), width)

    row = stack(
        [pen.at_scale(pen.scale * 1.5).positions(numbers, size), _boxes(len(numbers), size)], 2.5 * MM
    )
    row = stack([_arrow(pen, row.width), row], 4.5 * MM)
    big = pen.at_scale(max(pen.scale, 1.35))
    stock = counts(big, setup, min(big.mm(30) * len(setup.symbols), width * 0.72))
    stock = centred(
        beside([big.para("board_inventory", "caption", width * 0.2, 1), stock], 4 * MM), width * 0.9
    )
    if not starts:
        stock = pen.para("board_join", "caption", width)
    spare = height - head.height - row.height - stock.height - size
    if spare < 9 * MM:
        raise overflow("the board does not fit its page", "Make `box` or `scale` smaller in the theme.")
    gap = min(spare / 4, 9 * MM)
    waiting = Box(width, size + spare - 3 * gap)
    waiting.draw(rect(0, 0, width, waiting.height, 3 * MM, stroke="accent", weight=0.9, dash=(1, 2.4)))
    waiting.centre(big.label("board_waiting", "hook", width - 10 * MM), width / 2, waiting.height / 2)

    lane = Box(width, row.height).put(row, (width - row.width) * (0.5 if starts and ends_row else starts))
    board = stack([head, pen.figure(lane, "board_spoken"), stock, waiting], gap)
    if not starts:  # this piece is cut here, and laid over the other's margin
        board.draw(line((-1, -2 * MM), (-1, board.height + 2 * MM), **CUT))
    return board


def _boxes(count: int, size: float) -> Box:
    box = Box(size * count, size).draw(rect(0, 0, size * count, size, fill="tint"))
    return box.draw(
        *(rect(size * index, 0, size, size, stroke="accent", weight=1.5) for index in range(count))
    )


def _arrow(pen: Pen, width: float) -> Box:
    words = pen.label("board_arrow", "subheading", width * 0.6)
    box, y = Box(width, max(words.height, 5 * MM)), max(words.height, 5 * MM) / 2
    box.draw(line((words.width + 4 * MM, y), (width - 4 * MM, y), stroke="accent", weight=2.2))
    return box.draw(arrowhead((width, y), 0, 7 * MM)).put(words, 0, y, down=0.5)


def _tokens(pen: Pen, symbols: list[Symbol], size: float, width: float, part: bool) -> Box:
    """Nothing but the letter, and its name where every name fits, tells tokens apart."""
    named = all(pen.style("footer").width(symbol.name) < size - 5 * MM for symbol in symbols)
    named &= any(symbol.name for symbol in symbols) and not pen.large
    faces = []
    for letter, _, name in symbols:
        face = Box(size, size, label="token")
        face.draw(
            rect(1.4 * MM, 1.4 * MM, size - 2.8 * MM, size - 2.8 * MM, 2 * MM, stroke="accent", weight=0.8)
        )
        face.centre(
            pen.sign(letter, "token", size * 0.7, size * 0.6), size / 2, size * (0.43 if named else 0.5)
        )
        faces.append(
            face.put(pen.text(name, "footer"), size / 2, size * 0.83, 0.5, 1) if named and name else face
        )
    strip = pen.figure(
        cut_grid(faces, len(faces)), "tokens_spoken", letters=[symbol.letter for symbol in symbols]
    )
    note = pen.label("tokens_cut_part" if part else "tokens_cut", "note", width)
    box = stack([centred(strip, width), centred(note, width)], 2.5 * MM)
    return box.draw(
        *(line((x, 0), (x + (width - strip.width) / 2, 0), **CUT) for x in (0, (width + strip.width) / 2))
    )


def worksheet(pen: Pen, setup: Setup, width: float) -> list[Box]:
    tall = pen.theme.sizes["write_in"] * MM
    side = pen.mm(30) if width > pen.mm(150) else 0  # captions stand beside their rows if the page is wide
    pitch = min((width - side) / setup.length, pen.mm(20))
    row = pen.numbered(pen.cells(setup.length, pitch, tall * 1.2), setup.length)
    fields = [
        beside([label_disc(pen, label, pen.mm(6)), pen.cells(1, tall * 1.2, tall)], pen.mm(1.4))
        for label in setup.labels
    ]
    columns = even_columns(len(fields), int((width - side + pen.mm(3)) // (fields[0].width + pen.mm(3))) or 1)
    gap = min((max(row.width, width * 0.6) - fields[0].width * columns) / max(columns - 1, 1), pen.mm(18))
    starts = grid(fields, columns, max(gap, pen.mm(3)), pen.mm(2.5))
    boxes = []
    for key, box in (("sheet_row", row), ("sheet_starts", starts)):
        box = pen.figure(box, f"{key}_spoken")
        if side:
            caption = pen.para(key, "caption", side - pen.mm(4))
            whole = Box(width, box.height).put(caption, 0, box.height - tall * 0.55, down=0.5).put(box, side)
        else:
            whole = pen.captioned(key, box.but(width=width))
        boxes.append(whole.but(space=pen.mm(4)))
    return boxes
