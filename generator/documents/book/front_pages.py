"""The front of a book: its title page, the copyright page, the contents, and the introduction."""

from collections.abc import Sequence

from generator.documents.book.pages import BookFrame, Chapter, Leaf, Line
from generator.documents.colophon import credits
from generator.documents.titles import able_to_set
from generator.drawing.layout.arrange import centred, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import line
from generator.games.reasoning import GRADES
from generator.inputs.style.markup import as_markup
from generator.inputs.style.theme import MM


def book_facts(chapters: Sequence[Chapter]) -> dict[str, object]:
    """What the phrases about the whole book may say."""
    cards = [each.card for chapter in chapters for each in chapter.puzzles.values()]
    return {
        "games": list(dict.fromkeys(chapter.job.pen.words.plain("title") for chapter in chapters)),
        "count": len(cards),
        "grades": [grade for grade in GRADES if any(card.grade == grade for card in cards)],
        "hints": all(chapter.job.spec.game.reasoner for chapter in chapters),
    }


def distinct_games(chapters: Sequence[Chapter]) -> list[Chapter]:
    """For each game, the chapter with most cells or positions to fill."""
    games: dict[str, list[Chapter]] = {}
    for chapter in chapters:
        games.setdefault(chapter.job.spec.game.name, []).append(chapter)
    return [
        max(own, key=lambda each: len(each.puzzles) * each.job.spec.setup.length) for own in games.values()
    ]


def names(pen: Pen, chapters: Sequence[Chapter], width: float, small: Pen, tallest: float) -> list[Box]:
    """The series, unless it is the book's title; then the title, and the volume. `small` sets those two."""
    series, facts = chapters[0].job.spec.project.series, book_facts(chapters)
    title, measure = pen.words.plain("book_title", **facts), pen.style("title").width
    # A long title shrinks so that no word is cut, and then until it is low enough.
    scale = pen.scale * min(width * 0.98 / max(map(measure, title.split() or [" "])), 1)
    while (
        box := pen.at_scale(scale).para("book_title", "title", width, 0.5, **facts)
    ).height > tallest and scale > 0.3:
        scale *= 0.94
    boxes = [box.but(space=small.mm(3) + pen.at_scale(scale).mm(2.6))]
    if title != series.name:
        boxes.insert(0, small.title(series.name, "series", width, 0.5))
    if series.volume:
        boxes.append(small.para("series_volume", "pack_title", width, 0.5).but(space=small.mm(6)))
    return boxes


def front_leaves(
    chapters: Sequence[Chapter], frame: BookFrame, body: Sequence[Leaf], before: int
) -> list[Leaf]:
    """The contents count so many pages `before` the body."""
    pen, opening = frame.job.pen, _opening_words(chapters, frame)
    leaves = [Leaf(_title_page(chapters, frame)), *map(Leaf, _copyright(frame))]
    leaves += [Leaf()] * (len(leaves) % 2)
    words = flow(opening, frame.height)
    lines = [(Line(_first_words(frame), main=True), before - len(words) + 1)]
    lines += [(line, page) for page, leaf in enumerate(body, before + 1) for line in leaf.lines]
    tries = (_contents(frame, pen.at_scale(pen.scale * scale), lines) for scale in (1, 0.9, 0.82))
    contents = min(tries, key=len)  # a little smaller, if that saves a page
    leaves += frame.leaves(contents, pen.words.plain("book_contents"))
    return leaves + frame.leaves(words, _first_words(frame))


def _first_words(frame: BookFrame) -> str:
    return frame.job.pen.words.plain(
        "book_introduction" if frame.job.spec.project.series.introduction else "book_using"
    )


def _title_page(chapters: Sequence[Chapter], frame: BookFrame) -> Box:
    job, pen, width = frame.job, frame.job.pen, frame.width
    series = job.spec.project.series
    subtitle = as_markup(series.subtitle) or pen.words.say("book_subtitle", **book_facts(chapters))
    parts = [
        *names(pen, chapters, width, pen, frame.height * 0.2),
        pen.balanced(subtitle, "hook", width).but(space=pen.mm(7)),
    ]
    parts += (
        [pen.prose(as_markup(series.author), "heading", width, 0.5).but(space=pen.mm(10))]
        if series.author
        else []
    )
    head, publisher = stack(parts), series.publisher
    foot = stack(
        [job.logo(width * 0.4, 14 * MM), pen.prose(as_markup(publisher), "kind", width, 0.5)], pen.mm(4), 0.5
    )
    worlds = {type(chapter.job.art): chapter for chapter in reversed(chapters)}  # the grid games share one
    drop, games = (
        frame.height * 0.08,
        [*worlds.values()][::-1][: 3 if pen.theme.game_drawings and "cover" not in pen.theme.art else 1],
    )
    room = frame.height - drop - head.height - foot.height
    each = min((room - pen.mm(14)) / len(games) - pen.mm(6), width * (0.6 if len(games) == 1 else 0.29))
    page = Box(width, frame.height).put(head, 0, drop).put(foot, 0, frame.height, down=1)
    if each > 15 * MM:
        pictures = stack([chapter.job.hero(width, each) for chapter in games], pen.mm(6), 0.5)
        page.put(centred(pictures, width, room), 0, drop + head.height)
    return page


def _copyright(frame: BookFrame) -> list[Box]:
    job, pen, series = frame.job, frame.job.pen, frame.job.spec.project.series
    width = min(frame.width, pen.mm(104))
    notice = as_markup(series.copyright) or pen.words.say("book_copyright")
    given = [as_markup(series.subtitle), series.author and pen.words.say("book_by"), notice]
    given += [as_markup(series.publisher), as_markup(series.url), series.isbn and pen.words.say("book_isbn")]
    lines = [pen.para("book_edition", "note", width, title=frame.what)]
    lines += [pen.prose(text, "note", width).but(space=pen.mm(2.6)) for text in given if text]
    bands = [
        Band(lines),
        credits(job, width, frame.height),
        Band([pen.para("book_proof", "note", width)], pen.mm(5)),
    ]
    return [Box(width, frame.height).put(page, 0, frame.height, down=1) for page in flow(bands, frame.height)]


def _contents(frame: BookFrame, pen: Pen, lines: Sequence[tuple[Line, int]]) -> list[Box]:
    """A chapter's lines stay on one page."""
    chapters = list[list[Box]]()
    for entry, page in lines:
        chapters += [[]] if entry.main else []
        chapters[-1].append(_row(pen, entry, page, frame.width))
    bands = (Band(rows, pen.mm(6), whole=True) for rows in chapters)
    return flow([Band([frame.heading("book_contents")]), *bands], frame.height)


def _row(pen: Pen, entry: Line, page: int, width: float) -> Box:
    style, left = ("pack_title", 0) if entry.main else ("body", pen.mm(4))
    pen = pen.at_scale(pen.scale * 0.88) if entry.main else pen
    number = pen.text(page, "kind" if entry.main else "body")
    own, own_style = able_to_set(entry.text, pen, style)
    room = width - left - pen.mm(12)
    words = (
        own.title(entry.text, own_style, room)
        if entry.main
        else own.prose(as_markup(entry.text), own_style, room)
    )
    row = Box(width, words.height, space=pen.mm(2.5))
    row.put(words, left).put(number, width, row.height, 1, 1)
    start, end = left + own.style(own_style).width(entry.text) + pen.mm(2), width - number.width - pen.mm(2)
    return (
        row.draw(line((end, row.height), (start, row.height), weight=0.8, dash=(0.8, 3)))
        if start < end
        else row
    )


def _opening_words(chapters: Sequence[Chapter], frame: BookFrame) -> list[Band]:
    """The publisher's introduction, and how to use the book."""
    pen, facts, text = frame.job.pen, book_facts(chapters), frame.job.spec.project.series.introduction
    width, bands = min(frame.width, pen.mm(132)), [Band([frame.heading("book_using")])]
    if text:
        own = (
            pen.passages(as_markup(each, text), "body", width, frame.height / 3) for each in text.splitlines()
        )
        bands = [
            Band([frame.heading("book_introduction")]),
            Band([each for first, *rest in own for each in (first.but(space=pen.mm(5.4)), *rest)], pen.mm(6)),
        ]
    solver = ["using_grades", "using_lessons", "hints_how"] if facts["hints"] else []
    keys = [f"book_{part}" for part in ("using_start", "using_work", *solver, "answers_how")]
    boxes = [pen.para(key, "body", width, **facts).but(space=pen.mm(4.4)) for key in keys]
    return [
        *bands,
        Band(boxes, pen.mm(9 if text else 6), pen.heading("book_using", frame.width) if text else None),
    ]
