"""Sets the rules' markup as bands: one or two columns of text, or a row of panels."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from xml.etree.ElementTree import Element

from generator.documents.card import card_area, face
from generator.documents.frame import Frame, Page
from generator.documents.job import Job
from generator.documents.rulebook import rules_tree
from generator.documents.steps import step_boxes
from generator.documents.table import with_notes
from generator.drawing.layout.arrange import beside, centred, column_width, framed, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.games.puzzle import Puzzle
from generator.inputs.style.fitting import CARD
from generator.inputs.style.markup import plain
from generator.inputs.style.theme import MM
from generator.inputs.traced import origins_of
from generator.problems import Problem, Refusal

PageRanges = Mapping[str, range]  # of the rules, pieces, sheets and cards


def rules_before(
    after: PageRanges, draw: Callable[[PageRanges], list[Page]], usual: int
) -> tuple[list[Page], PageRanges]:
    """The rules name the pages after them, counted here from 0, so their own length has to settle first."""
    length, shrunk = usual, False
    while True:
        pages = {name: range(own.start + length + 1, own.stop + length + 1) for name, own in after.items()}
        pages["rules"] = range(1, length + 1)
        rules = draw(pages)
        if len(rules) == length or (len(rules) < length and shrunk):
            return [*rules, *[Page(rules[0].frame)] * (length - len(rules))], pages
        length, shrunk = len(rules), shrunk or len(rules) < length


def rule_pages(frame: Frame, bands: list[Band], stretch: float) -> list[Box]:
    """If the rules end high on a page, the rest of it is ruled for notes."""
    *full, last = flow(bands, frame.height, stretch)
    if last.height < frame.height * 0.6:
        last = with_notes(frame.job.pen, last, frame.width, frame.height)
    return [*full, last]


def rule_bands(job: Job, frame: Frame, medium: str, pages: PageRanges, spacing: float = 1) -> list[Band]:
    bands: list[Band] = []
    for section in rules_tree(job.deck, job.pen.words, medium, pages):
        bands += (
            [_aside(job, frame, section)] if section.tag == "aside" else _bands(job, section, frame.width)
        )
    return [replace(band, space=band.space * spacing) for band in bands]


def _bands(job: Job, section: Element, width: float) -> Iterator[Band]:
    """Text in columns, parted by any rows of panels."""
    pen, gutter = job.pen, job.pen.mm(8)
    columns = pen.columns(width) if section.get("columns") == "2" or section.tag == "aside" else 1
    elements, heading, space = list(section), None, pen.mm(5)
    if elements and elements[0].tag == "h2":
        heading, space = _heading(job, elements.pop(0), width, ruled=section.tag != "aside"), pen.mm(7)
    # In one column, starting a new page would waste half of the last.
    whole = section.get("whole") == "yes" and columns == 2
    fresh = section.get("page") == "new" and pen.columns(width) == 2
    for across, run in _runs(elements, section.get("panels") == "yes"):
        if across:
            yield Band(_panels(job, run, width, across), space, heading, fresh=fresh)
        else:
            boxes = list(_boxes(job, run, column_width(width, columns, gutter)))
            yield Band(boxes, space, heading, columns, gutter, whole, fresh)
        heading, space, fresh = None, pen.mm(4.6), False


def _runs(elements: list[Element], always: bool) -> Iterator[tuple[int, list[Element]]]:
    """Three figures in turn, each with one paragraph, are a row of panels; so are fewer, if `always`.

    Each run comes with the number of panels that its row has room for, which is 0 for text.
    """
    kinds, done = "".join({"figure": "f", "p": "p"}.get(element.tag, "-") for element in elements), 0
    across = 2 if always and kinds.count("fp") in (1, 2, 4) else 3
    for row in re.finditer(f"(?:fp){{{1 if always else across},{across}}}", kinds):
        if row.start() > done:
            yield 0, elements[done : row.start()]
        yield across, elements[row.start() : row.end()]
        done = row.end()
    if done < len(elements):
        yield 0, elements[done:]


def _panels(job: Job, elements: list[Element], width: float, count: int) -> list[Box]:
    """Side by side on a wide page; on a narrow one, each picture stands beside its words."""
    pen, gap = job.pen, job.pen.mm(6)
    across = pen.columns(width) == 2
    each = column_width(width, count, gap) if across else width * 0.42
    try:
        figures = [rules_figure(job, element, each) for element in elements[::2]]
    except Refusal:  # one needs the page's whole width
        return list(_boxes(job, elements, width))
    texts = [
        pen.prose(element.attrib["markup"], "body", each if across else width - each - gap)
        for element in elements[1::2]
    ]
    panels, tall = zip(figures, texts, strict=True), max(figure.height for figure in figures)
    if across:
        return [
            beside(
                [stack([centred(figure, each, tall), text], pen.mm(3.2)) for figure, text in panels], gap, 0
            )
        ]
    return [beside([centred(figure, each), text], gap).but(space=pen.mm(6)) for figure, text in panels]


def _heading(job: Job, element: Element, width: float, ruled: bool) -> Box:
    pen, words = job.pen, plain(element.attrib["markup"])
    fits = pen.style("heading").width(words) <= width
    text = pen.text(words, "heading") if fits else pen.prose(element.attrib["markup"], "heading", width)
    return pen.ruled(text, width if ruled else text.width).but(bookmark=words)


def _aside(job: Job, frame: Frame, section: Element) -> Band:
    padding = job.pen.mm(4.2)
    inside = flow(list(_bands(job, section, frame.width - 2 * padding)), frame.height - 2 * padding)
    boxes = (body.but(width=frame.width - 2 * padding) for body in inside)
    return Band(
        [framed(box, padding, fill="tint", stroke="accent", weight=0.7) for box in boxes], job.pen.mm(6)
    )


def _boxes(job: Job, elements: Iterable[Element], width: float) -> Iterator[Box]:
    pen = job.pen
    space = pen.style("body").size * 1.12
    for element in elements:
        markup = element.get("markup", "")
        if element.tag == "h2":
            yield _heading(job, element, width, True)
        elif element.tag == "h3":
            yield pen.prose(markup, "subheading", width).but(tag="subheading", space=space * 1.3, keep=True)
        elif element.tag == "p" and markup:
            yield pen.prose(markup, "body", width).but(space=space, keep=markup.endswith(":"))
        elif element.tag in ("ul", "ol"):
            for number, item in enumerate(element, 1):
                box = pen.item(item.attrib["markup"], width, number if element.tag == "ol" else None)
                yield box.but(keep=element.tag == "ul" and number < len(element))
        elif element.tag == "steps" and (moves := first_moves(job, width)):
            yield from _moves_boxes(pen, *moves, width)
        elif element.tag == "steps" and job.deck.example:
            yield from step_boxes(job, job.deck.example, "body", width, 90 * MM)
        elif element.tag == "figure":
            yield centred(rules_figure(job, element, width), width).but(space=space)


def first_moves(job: Job, width: float) -> tuple[Box, list[str]] | None:
    practice = job.deck.example.card.puzzle if job.deck.example else None
    return job.art.first_moves(job.pen, job.spec.setup, practice, width)


def _moves_boxes(pen: Pen, picture: Box, sentences: list[str], width: float) -> list[Box]:
    """The sentences stand beside the picture if there is room, and else run on below it."""
    gap, rest = pen.mm(8), width - picture.width - pen.mm(8)
    measure = rest if rest > pen.mm(62) else width
    items = [pen.item(text, measure, at).but(space=pen.mm(3.6)) for at, text in enumerate(sentences, 1)]
    first = beside([picture, stack(items)], gap) if measure == rest else centred(picture, width)
    return [first.but(space=pen.mm(4)), *(items if measure == width else [])]


def small_clues(job: Job, puzzle: Puzzle, width: float) -> Box:
    """The body of a card, to be read and not written on."""
    scale = max(width / (CARD[0] - 10 * MM), job.pen.smallest / 11.5)
    pen, area = card_area(job.pen, (CARD[0] * scale, CARD[1] * scale))
    return job.art.clues(pen, puzzle, "", area.width, area.height * 0.92)


def rules_figure(job: Job, element: Element, width: float) -> Box:
    name = element.get("name", "")
    if name == "example" and (example := job.deck.example):
        return job.art.answer_picture(job.pen, example.card.puzzle, example.answer, width)
    if name == "card" and (example := job.deck.example):
        if job.output.trim:  # a book has no cards
            return small_clues(job, example.card.puzzle, min(width, job.pen.mm(63)))
        if job.pen.large:
            return Box(0, 0)
        card = face(job, replace(example.card, story=""), (CARD[0] * 0.8, CARD[1] * 0.8)).but(
            tag="decoration", bookmark=""
        )
        return framed(card, 0, 3 * MM, stroke="rule")
    if figure := job.art.figure(job.pen, name, job.spec.setup, width):
        return figure
    place = next((each.place for each in origins_of(element.get("markup"))), None)
    summary = f'there is no <figure name="{name}"/>'
    raise Refusal(Problem("schema", summary, "Use a name from the default rules.", place))
