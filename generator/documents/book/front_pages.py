"""The front of a book: its title page, the copyright page, the contents, and how to use it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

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
    cards = [each.card for chapter in chapters for each in chapter.challenges]
    return {
        "games": list(dict.fromkeys(chapter.job.pen.words.plain("title") for chapter in chapters)),
        "count": len(cards),
        "grades": [grade for grade in GRADES if any(card.grade == grade for card in cards)],
        "hints": all(chapter.job.spec.game.reasoner for chapter in chapters),
    }


def distinct_games(chapters: Sequence[Chapter]) -> list[Chapter]:
    """The first chapter of each game."""
    return list({chapter.job.spec.game.name: chapter for chapter in reversed(chapters)}.values())[::-1]


def names(pen: Pen, chapters: Sequence[Chapter], width: float) -> list[Box]:
    """The series, unless it is the book's title; then the title, and the volume."""
    series, facts = chapters[0].job.spec.project.series, book_facts(chapters)
    title, measure = pen.words.plain("book_title", **facts), pen.style("title").width
    # A long title shrinks to about two lines, and so that no word is cut.
    need = max([measure(title) / 1.8, *map(measure, title.split()), width * 0.98]) / 0.98
    fitted = pen.at_scale(pen.scale * width / need)
    boxes = [fitted.para("book_title", "title", width, 0.5, **facts).but(space=pen.mm(5.4))]
    if title != series.name:
        boxes.insert(0, pen.title(series.name, "series", width, 0.5))
    if series.volume:
        boxes.append(pen.para("series_volume", "pack_title", width, 0.5).but(space=pen.mm(6)))
    return boxes


def front_leaves(
    chapters: Sequence[Chapter], frame: BookFrame, body: Sequence[Leaf], first: int
) -> list[Leaf]:
    """An even number of pages. `first` is the number of the `body`'s first."""
    words = frame.job.pen.words
    leaves = [Leaf(_title_page(chapters, frame), lines=(Line(frame.what, main=True),))]
    leaves += map(Leaf, _copyright(frame))
    leaves += [Leaf()] * (len(leaves) % 2)
    for key, bands in (("contents", _contents(frame, body, first)), ("using", _using(chapters, frame))):
        name, pages = (
            words.plain(f"book_{key}"),
            flow([Band([frame.heading(f"book_{key}")]), *bands], frame.height),
        )
        leaves += frame.leaves(pages, name, Line(name, main=True))
    return leaves + [Leaf()] * (len(leaves) % 2)


def _title_page(chapters: Sequence[Chapter], frame: BookFrame) -> Box:
    job, pen, width = frame.job, frame.job.pen, frame.width
    subtitle = pen.para("book_subtitle", "hook", width, 0.5, **book_facts(chapters))
    head = stack([*names(pen, chapters, width), subtitle.but(space=pen.mm(7))])
    publisher = job.spec.project.series.publisher
    foot = stack(
        [job.logo(width * 0.4, 14 * MM), pen.prose(as_markup(publisher), "kind", width, 0.5)], pen.mm(4), 0.5
    )
    drop, games = frame.height * 0.08, distinct_games(chapters)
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
    given = filter(None, (series.copyright, series.publisher, series.url))
    lines = [pen.para("book_edition", "note", width, title=frame.what)]
    lines += [pen.prose(as_markup(text), "note", width).but(space=pen.mm(2.2)) for text in given]
    bands = [
        Band(lines),
        credits(job, width, frame.height),
        Band([pen.para("book_proof", "note", width)], pen.mm(5)),
    ]
    return [Box(width, frame.height).put(page, 0, frame.height, down=1) for page in flow(bands, frame.height)]


def _contents(frame: BookFrame, body: Sequence[Leaf], first: int) -> list[Band]:
    pen, rows = frame.job.pen, list(_rows(frame.job.pen, body, first))
    side = max(pen.text(line.code, "mini").width for line, _ in rows) + pen.mm(3)
    boxes = [_row(pen, line, page, side, frame.width) for line, page in rows]
    # The last few rows stay together, so that none is left alone on a page.
    return [Band([*boxes[:-6], *(box.but(keep=True) for box in boxes[-6:])], pen.mm(7))]


def _rows(pen: Pen, body: Sequence[Leaf], first: int) -> Iterator[tuple[Line, int]]:
    """Neighbours with the same words share a row, as untitled puzzles of one grade do."""
    lines = ((line, page) for page, leaf in enumerate(body, first) for line in leaf.lines)
    for _, group in groupby(lines, key=lambda each: (each[0].text, each[0].main, not each[0].code)):
        (line, page), (last, _) = (run := list(group))[0], run[-1]
        yield (
            line._replace(code=line.code and pen.words.plain("codes", first=line.code, last=last.code)),
            page,
        )


def _row(pen: Pen, entry: Line, page: int, side: float, width: float) -> Box:
    style, indent = ("pack_title", 0) if entry.main else ("body", pen.mm(4))
    number, code = pen.text(page, "kind" if entry.main else "body"), pen.text(entry.code, "mini")
    left = indent + side if entry.code else indent
    own, own_style = able_to_set(entry.text, pen, style)
    words = own.title(entry.text, own_style, width - left - pen.mm(12))
    row = Box(width, words.height, space=pen.mm(6 if entry.main else 2.5), keep=entry.main)
    row.put(code, indent, pen.text("1", style).height, down=1).put(words, left).put(
        number, width, row.height, 1, 1
    )
    start, end = left + own.style(own_style).width(entry.text) + pen.mm(2), width - number.width - pen.mm(2)
    return (
        row.draw(line((end, row.height), (start, row.height), weight=0.8, dash=(0.8, 3)))
        if start < end
        else row
    )


def _using(chapters: Sequence[Chapter], frame: BookFrame) -> list[Band]:
    pen, facts = frame.job.pen, book_facts(chapters)
    width = min(frame.width, pen.mm(124))
    parts = [
        "start",
        "work",
        *(["hints"] if facts["hints"] else []),
        "answers",
        *(["grades"] if facts["grades"] else []),
    ]
    return [
        Band([pen.para(f"book_using_{part}", "body", width, **facts)], pen.mm(7 if part == "start" else 4.6))
        for part in parts
    ]
