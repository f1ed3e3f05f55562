"""A picture for each step of reasoning: the overlaps that fail, crossed out, and the one that holds."""

from generator.drawing.layout.arrange import beside, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import line, rect
from generator.games.reasoning import Step
from generator.games.ribbon.art.card import label_disc, scrap
from generator.games.ribbon.model import Puzzle
from generator.games.ribbon.techniques import Option, Piece


def step_picture(pen: Pen, puzzle: Puzzle, step: Step, width: float) -> Box:
    """Only the step's own block is drawn as one row. A false join could spell another card's answer."""
    found = step.facts["step"]
    block, options, failed = found.block, found.kept, [each for each in found.options if each.fails]
    tall = max(pen.mm(3.9), pen.smallest * 1.3)
    longest = max(len(each.text) for each in (*failed, *options))
    pitch = min(tall * 1.05, (width - 3 * tall) / longest)
    sketches = [_crossed(_lanes(pen, puzzle, each, pitch, tall), tall) for each in failed]
    sketches += [_lanes(pen, puzzle, each, pitch, tall) for each in options]
    start = options[0].text.index(block)  # under the shortest overlap, which is often the block itself
    sketches[len(failed)] = _over(pen, sketches[len(failed)], start, block, found.number, pitch, tall)
    return pen.figure(_wrapped(sketches, width, pen.mm(4), pen.mm(2)), "block_spoken", block=block)


def _margin(tall: float) -> float:
    """Room for a piece's name, left of its first box."""
    return tall * 1.45


def _lanes(pen: Pen, puzzle: Puzzle, option: Option, pitch: float, tall: float) -> Box:
    """Two pieces, one under the other, with a frame round the boxes that they share."""
    left, gap = _margin(tall), tall * 0.12
    offset = pitch * (len(option.first.text) - option.shared)
    box = Box(left + pitch * len(option.text) + tall * 0.2, 2 * tall + gap)
    for piece, x, y in ((option.first, 0, 0), (option.second, offset, tall + gap)):
        box.put(label_disc(pen, _name(puzzle, piece), tall), x, y)
        box.put(scrap(pen, piece.text, pitch, tall, "mini"), left + x, y)
    return box.draw(rect(left + offset, 0, pitch * option.shared, box.height, gap, stroke="text", weight=0.9))


def _name(puzzle: Puzzle, piece: Piece) -> str:
    return str(piece.made_by.number) if piece.made_by else puzzle.setup.labels[piece.clues[0]]


def _crossed(lanes: Box, tall: float) -> Box:
    """Thin lines, so that the letters can still be read."""
    left, right, foot = _margin(tall), lanes.width, lanes.height
    cross = (line((left, y), (right, foot - y), stroke="accent", weight=0.8) for y in (0, foot))
    return Box(right, foot).put(lanes).draw(*cross)


def _over(pen: Pen, lanes: Box, start: int, block: str, number: int, pitch: float, tall: float) -> Box:
    """The new block, lined up under the pieces that it comes from."""
    y = lanes.height + tall * 0.25
    box = Box(lanes.width, y + tall).put(lanes)
    box.put(label_disc(pen, str(number), tall), pitch * start, y)
    return box.put(pen.cells(block, pitch, tall, "mini"), _margin(tall) + pitch * start, y)


def _wrapped(boxes: list[Box], width: float, across: float, down: float) -> Box:
    rows: list[list[Box]] = []
    for box in boxes:
        if rows and beside([*rows[-1], box], across).width <= width:
            rows[-1].append(box)
        else:
            rows.append([box])
    return stack([beside(row, across, 0) for row in rows], down)
