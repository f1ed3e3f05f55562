"""A job's inks as greys."""

from dataclasses import replace

from generator.documents.job import Job
from generator.drawing.layout.pen import Pen
from generator.formats import LEAST_GREY

# Lines and type in the accent turn black, since a printer would break grey ones into dots.
_BOOK = {"accent": 0, "solid": 60, "on_solid": 255, "paper": 255}
# A photocopier loses pale lines, and mottles tints.
_COPIES = _BOOK | {"soft": 0, "rule": 60, "faint": 130, "tint": 255, "wash": 215}


def in_grey(job: Job, for_copies: bool = False) -> Job:
    pen, palest = job.pen, int(255 * (1 - LEAST_GREY))
    levels = {name: round(0.3 * r + 0.59 * g + 0.11 * b) for name, (r, g, b) in pen.theme.inks.items()}
    levels = {name: level if level == 255 else min(level, palest) for name, level in levels.items()}
    fixed = _COPIES if for_copies else _BOOK
    if levels["solid"] > 127:  # a pale ground, with dark type on it, stays so
        fixed = fixed | {"solid": 255, "on_solid": 0}
    inks = {name: (level, level, level) for name, level in (levels | fixed).items()}
    return replace(job, pen=Pen(replace(pen.theme, inks=inks, grey=True), pen.words, pen.scale))
