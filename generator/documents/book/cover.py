"""A paperback's cover as one sheet: back, spine and front, with bleed all round."""

from collections.abc import Sequence
from dataclasses import replace

from generator.documents.book.front_pages import book_facts, distinct_games, names
from generator.documents.book.pages import Chapter
from generator.documents.book.plan import plan
from generator.documents.card import face
from generator.documents.job import Asset, Job, Kits
from generator.drawing.layout.arrange import beside, centred, framed, stack, turned
from generator.drawing.layout.marks import Box, Document
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import rect
from generator.drawing.layout.showcase import cover_pen, renamed_inks
from generator.drawing.layout.text import overflow
from generator.formats import BARCODE, BLEED, SAFE_EDGE, SPINE_TEXT_FROM, spine_for
from generator.inputs.style.fitting import CARD
from generator.inputs.style.markup import as_markup
from generator.inputs.style.theme import CAP_HEIGHT, MM
from generator.problems import Refusal

_MARGIN = 11 * MM
_SPINE_MARGIN = 1.6 * MM  # on each side of its text, since the fold may wander by so much
_LEAST_SAMPLE = 54 * MM  # the width of a card that can still be read
_USUAL = (152.4 * MM, 228.6 * MM)  # the trim on which type has its own size


def cover(kits: Kits) -> list[Asset]:
    """The answers count towards the spine's width, and are not drawn."""
    frame, leaves = plan(kits)
    (width, height), spine, bleed = frame.size, spine_for(len(leaves)) * MM, BLEED * MM
    scale, chapters = min(width / _USUAL[0], height / _USUAL[1]), [Chapter(*kit) for kit in kits]
    job = chapters[0].job
    pen, sheet = cover_pen(job.pen, scale, "on_solid"), Box(2 * (width + bleed) + spine, height + 2 * bleed)
    sheet.draw(rect(0, 0, sheet.width, sheet.height, fill="solid"))
    sheet.put(_back(pen, chapters, width, height), bleed, bleed)
    sheet.put(_front(pen, chapters, width, height), bleed + width + spine, bleed)
    if len(leaves) >= SPINE_TEXT_FROM:
        sheet.centre(_spine(pen, chapters, frame.what, spine, height), sheet.width / 2, sheet.height / 2)
    # Each game keeps its own colours, under names of their own.
    inks = dict(job.pen.theme.inks)
    for each in (chapter.job for chapter in distinct_games(chapters)):
        inks |= {f"{each.spec.game.name}-{name}": ink for name, ink in each.pen.theme.inks.items()}
    printer = replace(job, pen=Pen(replace(job.pen.theme, inks=inks), pen.words, scale))
    data, _ = printer.pdf(Document(frame.what, [sheet], bleed=bleed))
    return [Asset(".pdf", data)]


def _plain(chapter: Chapter, scale: float) -> Job:
    return replace(chapter.job, pen=cover_pen(chapter.job.pen, scale))


def _coloured(job: Job, box: Box) -> Box:
    return renamed_inks(box, f"{job.spec.game.name}-")


def _fitted(room: float, least: float, *words: Box) -> float:
    if room < least:
        remedy = "Shorten the series' name, volume, publisher or url, or use a larger `--trim`."
        raise overflow("the words on the book's cover leave no room for its pictures", remedy, words)
    return room


def _front(pen: Pen, chapters: Sequence[Chapter], width: float, height: float) -> Box:
    job, inner, gap = chapters[0].job, width - 2 * _MARGIN, pen.mm(6)
    badge = pen.at_scale(pen.scale * 0.86).para("book_badge", "cover", inner, 0.5, **book_facts(chapters))
    title = stack(names(pen.at_scale(pen.scale * 1.36), chapters, inner))
    head = stack([title, centred(pen.rule(pen.mm(30), "on_solid", 1.2), inner), badge], gap * 1.1)
    foot = [pen.prose(as_markup(job.spec.project.series.publisher), "kind", inner, 0.5)]
    if (logo := job.logo(inner * 0.3, pen.mm(10))).width:  # it was drawn for white paper
        foot.insert(0, framed(logo, pen.mm(1.6), fill="paper"))
    tail, top = stack(foot, pen.mm(3), 0.5), _MARGIN + pen.mm(7)
    games = distinct_games(chapters)
    room = height - top - _MARGIN - head.height - tail.height - 1.6 * gap
    each = _fitted(room / len(games) - gap, 30 * MM, head, tail)
    panels = [_panel(_plain(chapter, pen.scale), inner, each, named=len(games) > 1) for chapter in games]
    box = Box(inner, height).put(head, 0, top).put(stack(panels, gap), 0, top + head.height + 1.6 * gap)
    return centred(box.put(tail, 0, height - _MARGIN, down=1), width)


def _panel(job: Job, width: float, height: float, named: bool) -> Box:
    """A game's world in a stitched frame, over what kind of puzzle it is."""
    pen = job.pen
    pad, inset = pen.mm(5.6), pen.mm(1.8)
    words = [pen.para("kind", "kind", width - 2 * pad, 0.5)]
    if named:
        words.insert(0, pen.at_scale(pen.scale * 1.3).para("title", "heading", width - 2 * pad, 0.5))
    caption = stack(words, pen.mm(3.2), 0.5)
    box = Box(width, height).draw(
        rect(0, 0, width, height, pen.mm(4), fill="tint"),
        rect(inset, inset, width - 2 * inset, height - 2 * inset, pen.mm(2.6), stroke="accent"),
    )
    room = height - caption.height - 2.8 * pad
    if "cover" not in pen.theme.art:  # a publisher's picture may be tall, but the games' own scenes are wide
        room = min(room, width * 0.68)
    whole = stack([job.hero(width - 2 * pad, room), caption], pad * 0.7, 0.5)
    return _coloured(job, box.centre(whole, width / 2, height / 2))


def _back(pen: Pen, chapters: Sequence[Chapter], width: float, height: float) -> Box:
    inner, gap, edge = width - 2 * _MARGIN, pen.mm(7), SAFE_EDGE * MM
    wide, high = (side * MM for side in BARCODE)
    blurb = pen.at_scale(pen.scale * 1.16).para("book_blurb", "body", inner, 0.5, **book_facts(chapters))
    head, top = stack([pen.para("book_pitch", "cover", inner, 0.5), blurb], gap), _MARGIN + pen.mm(7)
    room = _fitted(height - top - head.height - high - edge - 2 * gap, 45 * MM, head)
    games = distinct_games(chapters)[: int((inner + gap) // (_LEAST_SAMPLE + gap))]
    each = (inner - gap * (len(games) - 1)) / len(games)
    samples = beside([_sample(pen, chapter, each, room) for chapter in games], gap, 0)
    box = (
        Box(width, height)
        .put(head, _MARGIN, top)
        .centre(samples, width / 2, top + head.height + gap + room / 2)
    )
    series = chapters[0].job.spec.project.series
    given = filter(None, (series.publisher, series.url))
    imprint = stack(
        [pen.prose(as_markup(text), "slip", inner - wide - gap / 2) for text in given], pen.mm(2.6)
    )
    box.put(imprint, _MARGIN, height - _MARGIN, down=1)
    return box.draw(rect(width - edge - wide, height - edge - high, wide, high, fill="paper"))


def _sample(pen: Pen, chapter: Chapter, width: float, height: float) -> Box:
    """A game's first puzzle, so that a buyer sees what is inside."""
    hook = cover_pen(chapter.job.pen, pen.scale * 0.8, "on_solid").para(
        "hook", "hook", min(width, pen.mm(90)), 0.5
    )
    scale = min(width / CARD[0], (height - hook.height - pen.mm(5)) / CARD[1], 1)
    card = (chapter.challenges or chapter.cards)[0].card
    try:
        drawn = face(_plain(chapter, 1), replace(card, story=""), (CARD[0] * scale, CARD[1] * scale))
    except Refusal:  # its clues would be too small to read
        return hook
    shown = _coloured(chapter.job, framed(drawn.but(bookmark=""), 0, pen.mm(3), fill="paper"))
    return stack([chapter.own(shown), hook], pen.mm(5), 0.5)


def _spine(pen: Pen, chapters: Sequence[Chapter], title: str, thick: float, height: float) -> Box:
    """It reads downwards. A long title leaves no room for the publisher."""
    length, room, style = height - 2 * _MARGIN, thick - 2 * _SPINE_MARGIN, pen.style("cover")
    above, below = 0.74, 0.24  # how far letters reach from their baseline, by their size
    if room < pen.smallest:  # on the thinnest spines, capitals alone can be half as large again
        title, above, below = title.upper(), CAP_HEIGHT, 0
    size = min(room / (above + below), style.size, length / style.sized(1).width(title))
    small = cover_pen(pen, pen.scale * size / style.size, smallest=1)
    words = small.text(title, "cover")
    name = chapters[0].job.spec.project.series.publisher
    publisher = small.at_scale(small.scale * 1.6).text(name, "kind")
    spare = length - words.width - publisher.width
    if name and below and spare > 10 * MM:
        words = beside([words, publisher], spare, 1)
    return turned(Box(words.width, size * (above + below)).put(words, 0, size * above, down=1), 270)
