"""The board part way through a card: tokens in boxes, fragments in lanes, and the other tokens waiting."""

import math

from generator.drawing.layout.arrange import framed
from generator.drawing.layout.marks import Box, Placed
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.walking import redrawn, within
from generator.games.ribbon.art.board import token
from generator.games.ribbon.art.card import board_pitch, scrap
from generator.games.ribbon.model import Puzzle
from generator.inputs.style.theme import MM


def in_play(pen: Pen, puzzle: Puzzle, row: str, surface: Box) -> Box:
    setup, pitch = puzzle.setup, board_pitch(pen, puzzle.setup)[0]
    windows, lanes, [well] = (
        [each for each in within(surface) if each.box.label == label] for label in ("window", "lane", "well")
    )
    starts = [row.index(fragment) for fragment in puzzle.fragments]
    done = min(max(len(row) * 2 // 3, min(starts) + setup.fragment_length), len(row) - 1)
    box = redrawn(surface, lambda each: each.but(marks=[]) if each.label == "waiting" else each)
    for lane, fragment, start in zip(lanes, puzzle.fragments, starts, strict=False):
        if start < done - 1:
            strip = scrap(pen, fragment, pitch, lane.box.height * 0.94, "clue", setup)
            box.draw(Placed(windows[start].x, lane.y, strip, math.sin(start * 2.3)))
    size = pitch - 3.4 * MM
    step = min(size * 1.1, (well.box.width - size) / (len(row) - done))
    for at, letter in enumerate([*row[:done], *sorted(row[done:])]):
        piece = framed(token(pen, setup, letter, size), 0, 0, fill="paper", stroke="rule", weight=0.5)
        if at < done:
            box.draw(
                Placed(windows[at].x + 1.7 * MM, windows[at].y + 1.7 * MM, piece, 3 * math.sin(at * 2.3))
            )
        else:
            x, y = (
                well.x + well.box.width / 2 + step * (at - (done + len(row)) / 2),
                well.y + (well.box.height - size) / 2,
            )
            box.draw(Placed(x, y, piece, 9 * math.sin(at * 2.3)))
    return box
