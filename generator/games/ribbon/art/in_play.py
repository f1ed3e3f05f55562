"""The board part way through a card: tokens in boxes, fragments in lanes, and the other tokens waiting."""

import math

from generator.drawing.layout.arrange import framed
from generator.drawing.layout.marks import Box, Placed, Shape
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.walking import within
from generator.games.ribbon.art.board import token
from generator.games.ribbon.art.card import board_pitch, scrap
from generator.games.ribbon.model import Puzzle
from generator.inputs.style.theme import MM


def in_play(pen: Pen, puzzle: Puzzle, row: str, surface: Box) -> Box:
    setup, pitch = puzzle.setup, board_pitch(pen, puzzle.setup)[0]
    windows, lanes, wells = (
        _outlined(surface, *stroke) for stroke in (("accent", 1.6), ("faint", 0.6), ("accent", 0.4))
    )
    starts = [row.index(fragment) for fragment in puzzle.fragments]
    done = min(max(len(row) * 2 // 3, min(starts) + setup.fragment_length), len(row) - 1)
    box = Box(surface.width, surface.height).put(surface)
    for (_, top, _, foot), fragment, start in zip(lanes, puzzle.fragments, starts, strict=False):
        if start < done - 1:
            strip = scrap(pen, fragment, pitch, (foot - top) * 0.94, "clue", setup)
            box.draw(Placed(windows[start][0], top, strip, math.sin(start * 2.3)))
    left, top, right, foot = max(wells, key=lambda each: each[2] - each[0])
    size = pitch - 3.4 * MM
    step = min(size * 1.1, (right - left - size) / (len(row) - done))
    for at, letter in enumerate([*row[:done], *sorted(row[done:])]):
        piece = framed(token(pen, setup, letter, size), 0, MM, fill="solid", stroke="accent")
        if at < done:
            box.draw(
                Placed(windows[at][0] + 1.7 * MM, windows[at][1] + 1.7 * MM, piece, 3 * math.sin(at * 2.3))
            )
        else:
            x, y = (left + right) / 2 + step * (at - (done + len(row)) / 2), (top + foot - size) / 2
            box.draw(Placed(x, y, piece, 9 * math.sin(at * 2.3)))
    return box


def _outlined(board: Box, stroke: str, weight: float) -> list[tuple[float, float, float, float]]:
    """The left, top, right and foot of each closed shape with this outline, in the order drawn."""
    found = []
    for x, y, box, _ in within(board):
        for mark in box.marks:
            if isinstance(mark, Shape) and mark.closed and (mark.stroke, mark.weight) == (stroke, weight):
                xs, ys = zip(*(step[-2:] for step in mark.path), strict=True)
                found.append((x + min(xs), y + min(ys), x + max(xs), y + max(ys)))
    return found
