"""The front of a paperback that has no picture of the publisher's: bold enough to be read as a thumbnail."""

from collections.abc import Sequence
from dataclasses import replace

from generator.documents.book.front_pages import book_facts, distinct_games, names
from generator.documents.book.pages import Chapter
from generator.documents.job import Job
from generator.documents.rules import small_clues
from generator.documents.samples import example_for
from generator.drawing.layout.arrange import beside, centred, column_width, framed, stack, tilted
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import rect, squared
from generator.drawing.layout.showcase import cover_pen, renamed_inks
from generator.drawing.layout.text import overflow
from generator.formats import BLEED
from generator.inputs.style.markup import as_markup
from generator.inputs.style.theme import MM
from generator.problems import Log

MARGIN, SQUARE = 11 * MM, 12.7 * MM


def front(pen: Pen, chapters: Sequence[Chapter], width: float, height: float) -> Box:
    job, inner, gap, bleed = chapters[0].job, width - 2 * MARGIN, pen.mm(7), BLEED * MM
    series, facts = job.spec.project.series, book_facts(chapters)
    parts = names(
        pen.at_scale(pen.scale * 2.6), chapters, inner, pen.at_scale(pen.scale * 1.3), height * 0.24
    )
    if series.subtitle:
        parts.append(
            pen.at_scale(pen.scale * 1.25).balanced(as_markup(series.subtitle), "hook", inner).but(space=gap)
        )
    head, flash, foot = (
        stack(parts),
        _flash(pen, facts, job.pen.large, width + bleed, inner),
        _foot(pen, job, inner),
    )
    top = MARGIN + pen.mm(4)
    start = top + head.height + flash.height + 2 * gap + pen.mm(1)
    if (room := height - start - MARGIN - (foot.height and foot.height + gap)) < 45 * MM:
        remedy = "Shorten the series' name, subtitle, author or publisher, or use a larger `--trim`."
        raise overflow("the words on the book's cover leave no room for its pictures", remedy, [head, foot])
    box = Box(width, height).put(
        squared(width + bleed - MARGIN / 2, height + 2 * bleed, SQUARE, "squares"), MARGIN / 2, -bleed
    )
    box.put(head, MARGIN, top).put(flash, 0, top + head.height + gap + pen.mm(1))
    box.centre(_panels(pen, chapters, inner, room), width / 2, start + room / 2)
    return box.put(foot, MARGIN, height - MARGIN, down=1)


def _flash(pen: Pen, facts: dict[str, object], large: bool, width: float, inner: float) -> Box:
    """The number of puzzles, on a band that runs off the edge."""
    dark = cover_pen(pen, pen.scale, "text")
    lines = [dark.at_scale(pen.scale * 1.15).text(pen.words.plain("book_count", **facts), "token", inner)]
    about = [pen.words.plain("book_range", **facts), pen.words.plain("book_large_print") if large else ""]
    if span := " · ".join(filter(None, about)):
        lines.append(dark.at_scale(pen.scale * 1.5).text(span, "kind", inner))
    words = stack(lines, pen.mm(4.6), 0.5)
    box = Box(width, words.height + pen.mm(10.5))
    return box.draw(rect(0, 0, width, box.height, fill="flash")).put(
        words, inner / 2 + MARGIN, pen.mm(5), 0.5
    )


def _foot(pen: Pen, job: Job, width: float) -> Box:
    series, parts = job.spec.project.series, []
    if series.author:
        parts.append(pen.at_scale(pen.scale * 0.92).prose(as_markup(series.author), "cover", width, 0.5))
    mark = (
        [framed(logo, pen.mm(1.4), fill="paper")] if (logo := job.logo(width * 0.3, pen.mm(8))).width else []
    )
    mark += [pen.text(series.publisher, "kind", width * 0.65)] if series.publisher else []
    return stack([*parts, *([centred(beside(mark, pen.mm(3)), width)] if mark else [])], pen.mm(4.4))


def _panels(pen: Pen, chapters: Sequence[Chapter], width: float, height: float) -> Box:
    """One game or two, each a little askew; and the names of all, if there are more."""
    games, gap, below = distinct_games(chapters), pen.mm(5), []
    shown = games[: 1 if "cover" in pen.theme.art else 2]
    if games != shown:
        below = [pen.balanced(pen.words.say("book_games", **book_facts(chapters)), "count", width)]
    wide = column_width(width, len(shown), gap) * 0.98
    high = min(height * 0.95 - sum(each.height + 1.4 * gap for each in below), wide * 1.14)
    if shown[0].job.art.solved_on_card and "cover" not in pen.theme.art and not shown[1:]:
        wide = high = min(wide, high)
    panels = (panel(each, pen.scale, wide, high, named=len(shown) > 1) for each in shown)
    row = beside([tilted(each, degrees) for each, degrees in zip(panels, (2.5, -2.5), strict=False)], gap)
    return stack([row, *below], 1.4 * gap, 0.5)


def panel(
    chapter: Chapter, scale: float, width: float, height: float, sample: bool = False, named: bool = False
) -> Box:
    """On white, in the game's own colours: its world, or a `sample` puzzle that is not one of the book's."""
    job = replace(chapter.job, pen=cover_pen(chapter.job.pen, scale))
    pen, pad, name = job.pen, min(width, height) * 0.06, job.pen.words.plain("title")
    caption = [pen.at_scale(scale * 1.05).text(name, "heading", width - 2 * pad)] if named or sample else []
    wide, high = width - 2 * pad, height - 2 * pad - sum(each.height + pad for each in caption)
    scene = not (sample or (job.art.solved_on_card and "cover" not in pen.theme.art)) and job.has_hero
    picture = (None if scene else Log().attempt(_puzzle, job, wide, high, sample)) or job.hero(wide, high)
    box = Box(width, height).draw(rect(0, 0, width, height, pen.mm(3), fill="paper", stroke="faint"))
    box.centre(stack([picture, *caption], pad, 0.5), width / 2, height / 2)
    return renamed_inks(box, f"{job.spec.game.name}-")


def _puzzle(job: Job, width: float, height: float, sample: bool) -> Box | None:
    if not (example := example_for(job.deck, job.what("example"))):
        return None
    puzzle = example.card.puzzle
    if not job.art.solved_on_card:
        return small_clues(job, puzzle, min(width, height))
    grid = job.art.book_page(job.pen, puzzle, width, height, 0)
    return grid if sample else job.art.in_play(job.pen, puzzle, example.answer, grid)
