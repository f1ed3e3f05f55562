"""A paperback's cover as one sheet: back, spine and front, with bleed all round."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import ImageStat

from generator.documents.book.cover_front import MARGIN, SQUARE, front, panel
from generator.documents.book.front_pages import book_facts, distinct_games
from generator.documents.book.pages import Chapter, chapters_of
from generator.documents.book.plan import plan
from generator.documents.book.sharpness import blurred
from generator.documents.job import Asset, Job, Kits
from generator.drawing.layout.arrange import beside, column_width, stack, turned
from generator.drawing.layout.marks import Box, Document
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.pictures import cropped
from generator.drawing.layout.shapes import rect, squared
from generator.drawing.layout.showcase import cover_pen
from generator.drawing.layout.text import overflow
from generator.formats import BARCODE, BLEED, LEAST_DPI, LEAST_TYPE, SAFE_EDGE, SPINE_CLEAR, spine_for
from generator.inputs.art import ArtFile
from generator.inputs.style.colours import Colour, contrast
from generator.inputs.style.markup import as_markup
from generator.inputs.style.theme import MM
from generator.problems import warning

_USUAL = (152.4 * MM, 228.6 * MM)  # the trim on which type has its own size
_FLASH = (255, 210, 63)  # the ground of the number of puzzles


def cover(kits: Kits) -> list[Asset]:
    """The answers count towards the spine's width, and are not drawn."""
    (frame, leaves), chapters = plan(kits), chapters_of(kits)
    job, (width, height), bleed = chapters[0].job, frame.size, BLEED * MM
    spine, scale = spine_for(len(leaves), job.output.stock) * MM, min(width / _USUAL[0], height / _USUAL[1])
    pen, sheet = cover_pen(job.pen, scale, "on_solid"), Box(2 * (width + bleed) + spine, height + 2 * bleed)
    sheet.draw(rect(0, 0, sheet.width, sheet.height, fill="solid"))
    sheet.put(squared(width + bleed - MARGIN / 2, sheet.height, SQUARE, "squares")).put(
        _back(pen, chapters, width, height), bleed, bleed
    )
    if picture := job.pen.theme.art.get("book_cover"):
        sheet.put(_own_front(job, picture, width + bleed, sheet.height), sheet.width, 0, 1)
    else:
        sheet.put(front(pen, chapters, width, height), bleed + width + spine, bleed)
    sheet.centre(_spine(pen, job, frame.what, spine, height), sheet.width / 2, sheet.height / 2)
    job.log.extend(blurred([sheet]))
    printer = replace(job, pen=Pen(replace(job.pen.theme, inks=_inks(chapters)), pen.words, scale))
    return [Asset(".pdf", printer.pdf(Document(frame.what, [sheet], bleed=bleed, paperback=True))[0])]


def _inks(chapters: Sequence[Chapter]) -> dict[str, Colour]:
    """The first game's, on the colour of the publisher's front; and each game's own, under its name."""
    inks = dict((theme := chapters[0].job.pen.theme).inks)
    if picture := theme.art.get("book_cover"):
        small = picture.content.pixels((64, 64)).convert("RGB")
        edge = ImageStat.Stat(small.crop((0, 0, 2, small.height))).median  # the one at the spine
        inks["solid"] = ground = edge[0], edge[1], edge[2]
        inks["on_solid"] = max((0, 0, 0), (255, 255, 255), key=lambda ink: contrast(ink, ground))
    red, green, blue = (
        round(0.88 * a + 0.12 * b) for a, b in zip(inks["solid"], inks["on_solid"], strict=True)
    )
    inks |= {"flash": _FLASH, "squares": (red, green, blue)}
    for each in (chapter.job for chapter in distinct_games(chapters)):
        inks |= {f"{each.spec.game.name}-{name}": ink for name, ink in each.pen.theme.inks.items()}
    return inks


def _own_front(job: Job, picture: ArtFile, width: float, height: float) -> Box:
    across, down = picture.content.size
    if (kept := min(ratio := across / down * height / width, 1 / ratio)) < 0.96:
        wide, high = (round(side / 72 * LEAST_DPI) for side in (width, height))
        summary = (
            f"{picture.path.name} is not the shape of this book's front, so {1 - kept:.0%} of it is cut off"
        )
        remedy = f"Make it {width / 72:.3f} × {height / 72:.3f} in, which is {wide} × {high} pixels."
        job.log.append(warning("resolution", summary, remedy, picture.place))
    return (
        Box(width, height).draw(rect(1, 0, width, height, fill="paper")).put(cropped(picture, width, height))
    )


def _back(pen: Pen, chapters: Sequence[Chapter], width: float, height: float) -> Box:
    inner, gap, edge, facts = width - 2 * MARGIN, pen.mm(7), SAFE_EDGE * MM, book_facts(chapters)
    (wide, high), body = (side * MM for side in BARCODE), pen.at_scale(pen.scale * 1.3)
    words = [
        pen.para("book_pitch", "cover", inner, 0.5),
        body.balanced(pen.words.say("book_blurb", **facts), "body", inner),
    ]
    head, top = stack(words, gap), MARGIN + pen.mm(7)
    if (room := height - top - head.height - high - edge - 2 * gap) < 45 * MM:
        remedy = "Shorten the phrase `book_blurb`, or use a larger `--trim`."
        raise overflow("the words on the back of the book leave no room for its pictures", remedy, words)
    games = distinct_games(chapters)
    games = games[:2] if "book_cover" in pen.theme.art else games[2:4] or games  # others than the front has
    each = min(column_width(inner, len(games), gap), room * 0.9)
    samples = beside([panel(chapter, pen.scale, each, min(room, each * 1.2), True) for chapter in games], gap)
    box = (
        Box(width, height)
        .put(head, MARGIN, top)
        .centre(samples, width / 2, top + head.height + gap + room / 2)
    )
    series = chapters[0].job.spec.project.series
    given = [as_markup(series.publisher), as_markup(series.url), series.isbn and pen.words.say("book_isbn")]
    imprint = stack([pen.prose(text, "slip", inner - wide - gap / 2) for text in given if text], pen.mm(2.6))
    box.put(imprint, MARGIN, height - MARGIN, down=1)
    return box.draw(rect(width - edge - wide, height - edge - high, wide, high, fill="paper"))


def _spine(pen: Pen, job: Job, title: str, thick: float, height: float) -> Box:
    """It reads downwards, and is bare if its type would be too small. A long title leaves out the name."""
    series, style, length = job.spec.project.series, pen.style("cover"), height - 2 * MARGIN
    name = series.author or series.publisher
    # How far letters reach from their baseline, by their size. An accent stands over a capital.
    above, below = 0.76 if f"{title}{name}".isascii() else 0.98, 0.34
    room = thick - 2 * SPINE_CLEAR * MM
    size = min(room / (above + below), style.size, length / style.sized(1).width(title)) - 0.01
    if size < LEAST_TYPE:
        return Box(0, 0)
    small = cover_pen(pen, pen.scale * size / style.size)
    words, second = small.text(title, "cover"), small.at_scale(small.scale * 1.6).text(name, "kind")
    if name and (spare := length - words.width - second.width) > 10 * MM and second.height <= words.height:
        words = beside([words, second], spare, 1)
    return turned(Box(words.width, size * (above + below)).put(words, 0, size * above, down=1), 270)
