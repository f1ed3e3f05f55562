"""The series' identity: the masthead of a first page, and the cover of a booklet."""

import math
from collections.abc import Sequence
from itertools import takewhile

from generator.documents.job import Job
from generator.drawing.layout.arrange import centred, column_width, grid, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box
from generator.drawing.layout.shapes import line
from generator.drawing.layout.text import overflow
from generator.inputs.style.markup import as_markup
from generator.inputs.style.theme import MM
from generator.proof.cards import Card
from generator.proof.explain import SITTING


def _names(job: Job, width: float, align: float, what: str = "") -> list[Box]:
    """Logo, series, game and pack; then what this file is, or else what the game is."""
    pen, series = job.pen, job.spec.project.series
    boxes = [pen.title(series.name, "series", width, align)]
    if (logo := job.logo(min(45 * MM, width), 11 * MM)).marks:
        boxes = [Box(width, logo.height).put(logo, width * align, across=align), boxes[0].but(space=3 * MM)]
    title = pen.para("title", "title", width, align)
    boxes.append(title.but(tag="title", space=pen.mm(4.4)))
    if series.volume:
        boxes.append(pen.para("series_volume", "kind", width, align).but(space=pen.mm(4.4)))
    if job.pack_title:
        boxes.append(pen.title(job.pack_title, "pack_title", width, align).but(space=pen.mm(5)))
    if what:
        return [*boxes, pen.prose(as_markup(what), "cover", width, align).but(space=pen.mm(6))]
    kind, hook = (pen.para(key, key, width, align) for key in ("kind", "hook"))
    return [*boxes, kind.but(space=pen.mm(5.4)), hook.but(space=pen.mm(3))]


def masthead(job: Job, width: float, what: str = "", picture: float = 58 * MM) -> Box:
    """The names, with a picture beside them."""
    if not job.has_hero:
        return stack(_names(job, width, 0, what)).but(width=width)
    picture /= job.pen.scale
    names = stack(_names(job, width - picture - 8 * MM, 0, what))
    height = max(names.height, picture * 0.68)
    box = Box(width, height).put(names, 0, height / 2, down=0.5)
    return box.put(job.hero(picture, picture * 0.68), width, height / 2, 1, 0.5)


def opening(job: Job, width: float, room: float) -> list[Band]:
    """The names over the game's scene, as on the lid of a box. The scene takes what `room` there is."""
    pen, names = job.pen, stack(_names(job, width, 0.5))
    glance = at_a_glance(job, width, ruled=False)
    height = min(room - names.height - glance.height - pen.mm(8), width * 0.286)
    if height < 22 * MM:  # it would be a sliver, so a small picture stands beside the names
        return [Band([masthead(job, width, picture=42 * MM)]), Band([at_a_glance(job, width)], pen.mm(3.6))]
    height = height if job.has_hero else pen.mm(12)
    return [Band([stack([names, job.hero(width, height), glance], pen.mm(4))])]


def room_left(bands: Sequence[Band], height: float) -> float:
    """On the first page, above the bands that come before the first to ask for a new one."""
    first = list(takewhile(lambda band: not band.fresh, bands))
    return height - flow([Band([Box(0, 0)]), *first], math.inf)[0].height - 1


def at_a_glance(job: Job, width: float, ruled: bool = True) -> Box:
    """Players, time and cards."""
    pen, count = job.pen, sum(not card.practice for card in job.deck.cards)
    keys = ("players", "time", "challenges")[: 3 if count else 2]
    columns = len(keys) if width > pen.mm(70) else 1
    each = column_width(width, columns, pen.mm(4))
    facts = {"count": count, "cards": min(count, SITTING) or 1}
    entries = [
        stack(
            [pen.para(key, "kind", each, 0.5, **facts), pen.para(f"{key}_note", "note", each, 0.5, **facts)],
            pen.mm(1.9),
        )
        for key in keys
    ]
    body = grid(entries, columns, pen.mm(4), pen.mm(3))
    if not ruled:
        return body
    box = Box(width, body.height + pen.mm(7)).put(body, 0, pen.mm(3.4))
    return box.draw(*(line((0, y), (width, y), stroke="accent", weight=0.7) for y in (0, box.height)))


def imprint(job: Job, width: float, align: float = 0) -> list[Box]:
    series = job.spec.project.series
    given = [each for each in (series.publisher, series.copyright, series.url) if each]
    words = as_markup(" · ".join(given), *given)
    return [job.pen.prose(words, "note", width, align).but(space=job.pen.mm(4))] if given else []


def codes_line(job: Job, cards: Sequence[Card], width: float) -> Box:
    return job.pen.para("codes", "kind", width, 0.5, first=cards[0].code, last=cards[-1].code)


def cover(job: Job, what: str, width: float, height: float, top: Sequence[Box], foot: Sequence[Box]) -> Box:
    """A centred title page. The picture takes whatever room the words leave."""
    head, tail = stack([*_names(job, width, 0.5, what), *top]), stack([*foot, *imprint(job, width, 0.5)])
    room = height - head.height - tail.height
    if room < 4 * MM:
        remedy = "Shorten the series' name, publisher, copyright or url, or the pack's title."
        raise overflow("the cover's text does not fit its page", remedy, [head, tail])
    drop = min(room * 0.12, 12 * MM)
    box = Box(width, height).put(head, 0, drop)
    if room > 36 * MM:
        picture = job.hero(min(width * 0.92, 130 * MM), (room - drop) * 0.78)
        box.put(centred(picture, width, room - drop), 0, drop + head.height)
    return box.put(tail, 0, height, down=1)
