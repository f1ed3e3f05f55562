"""Pours boxes into columns and pages. A box is never split, so keep each to a paragraph or a figure."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.drawing.layout.arrange import beside, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.text import overflow


@dataclass(frozen=True)
class Band:
    """A stretch of the page: a heading across it, over one or two balanced columns."""

    boxes: Sequence[Box]
    space: float = 0
    heading: Box | None = None
    columns: int = 1
    gutter: float = 0
    whole: bool = False  # rather start a new page than split it
    fresh: bool = False  # it starts a page, unless that leaves most of the last one empty


def flow(bands: Sequence[Band], height: float, stretch: float = 1.0) -> list[Box]:
    """Pages no taller than `height`. To fill a page, the gaps between bands grow up to `stretch` times."""
    pages: list[list[Box]] = [[]]
    for band in bands:
        waiting, heading = _glued(band.boxes, height * 0.8), band.heading
        if band.fresh and _height(pages[-1]) > height * 0.6:
            pages.append([])
        while waiting:
            room = height - (_height(pages[-1]) + band.space if pages[-1] else 0)
            taken, part = _most_that_fits(band, heading, waiting, room)
            # A few lines at the foot of a page read worse than a little white.
            splits_badly = taken < len(waiting) and (band.whole or room < height * 0.2)
            if part and not (splits_badly and pages[-1]):
                pages[-1].append(part.but(space=band.space))
                waiting, heading = waiting[taken:], None
            elif not pages[-1]:
                raise overflow(
                    "a paragraph or figure is taller than its page",
                    "Shorten the wording, or make the theme's sizes smaller.",
                    filter(None, (heading, waiting[0])),
                )
            if waiting:
                pages.append([])
    return [_spread(page, height, stretch) for page in pages]


def _glued(boxes: Sequence[Box], most: float) -> list[Box]:
    """Join each box that keeps with the next to it, unless together they would be too tall to place."""
    glued: list[Box] = []
    for box in boxes:
        if glued and glued[-1].keep and (joined := stack([glued[-1], box])).height <= most:
            glued[-1] = joined.but(space=glued[-1].space, keep=box.keep)
        else:
            glued.append(box)
    return glued


def _most_that_fits(band: Band, heading: Box | None, boxes: list[Box], room: float) -> tuple[int, Box | None]:
    room += 0.01 - (heading.height + heading.space if heading else 0)
    best: list[list[Box]] = []
    for count in range(1, len(boxes) + 1):
        columns = _balanced(boxes[:count]) if band.columns == 2 else [boxes[:count]]
        if max(map(_height, columns)) > room:
            break
        best = columns
    if not best:
        return 0, None
    body = beside([stack(column) for column in best], band.gutter, 0)
    return sum(map(len, best)), stack([heading, body], heading.space) if heading else body


def _height(boxes: list[Box]) -> float:
    return sum(box.space + box.height for box in boxes) - (boxes[0].space if boxes else 0)


def _balanced(boxes: list[Box]) -> list[list[Box]]:
    # Of two equal splits, the longer left column looks intended.
    cut = min(range(len(boxes), 0, -1), key=lambda cut: max(_height(boxes[:cut]), _height(boxes[cut:]) + 2))
    return [boxes[:cut], boxes[cut:]]


def _spread(parts: list[Box], height: float, stretch: float) -> Box:
    gaps = sum(part.space for part in parts[1:])
    factor = min(stretch, 1 + (height - _height(parts)) / gaps) if gaps else 1
    return stack([part.but(space=part.space * factor) for part in parts])
