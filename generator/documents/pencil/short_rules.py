"""A game's rules in one paragraph, beside one picture."""

from generator.caches import cached
from generator.documents.job import Job
from generator.drawing.layout.arrange import beside, centred, framed
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.proof.cards import KitSpec


def short_rules(job: Job, width: float) -> Box:
    return _short_rules(job.pen, job.spec, width)


@cached(16)
def _short_rules(pen: Pen, spec: KitSpec, width: float) -> Box:
    art, pad, gap = spec.game.art(), pen.mm(3.2), pen.mm(5)
    side, small = min(width * 0.34, pen.mm(50)), pen.at_scale(pen.scale * 0.8)
    figure = None if pen.large else art.figure(small, art.key_figure(spec.setup), spec.setup, side)
    pictures = [centred(figure, side)] if figure and figure.marks else []
    words = pen.para("short_rules", "body", width - 2 * pad - (side + gap) * len(pictures))
    return framed(beside([words, *pictures], gap), pad, stroke="accent", weight=0.75)
