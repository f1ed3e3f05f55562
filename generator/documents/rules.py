"""Sets the rules' markup as bands of one or two columns."""

from collections.abc import Iterable, Iterator, Mapping
from xml.etree.ElementTree import Element

from generator.documents.card import face
from generator.documents.frame import Frame
from generator.documents.job import Job
from generator.documents.rulebook import rules_tree
from generator.documents.steps import step_boxes
from generator.drawing.layout.arrange import centred, column_width, framed
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box
from generator.inputs.style.fitting import CARD
from generator.inputs.style.markup import inner, locate, plain
from generator.inputs.style.theme import MM
from generator.problems import Problem, Refusal


def rule_bands(job: Job, frame: Frame, medium: str, pages: Mapping[str, range]) -> list[Band]:
    tree, place = rules_tree(job.deck, job.pen.words, medium, pages)
    bands = []
    for section in tree:
        try:
            bands.append(
                _aside(job, frame, section) if section.tag == "aside" else _band(job, section, frame.width)
            )
        except Refusal as refusal:
            raise refusal.at(locate(refusal.problems[0].summary, [place])) from None
    return bands


def _band(job: Job, section: Element, width: float) -> Band:
    pen, gutter = job.pen, job.pen.mm(8)
    columns = pen.columns(width) if section.get("columns") == "2" or section.tag == "aside" else 1
    elements, heading = list(section), None
    if elements and elements[0].tag == "h2":
        heading = _heading(job, elements.pop(0), width, ruled=section.tag != "aside")
    boxes = list(_boxes(job, elements, column_width(width, columns, gutter)))
    whole = section.get("whole") == "yes" and columns == 2  # in one column it would waste half a page
    return Band(boxes, pen.mm(8 if heading else 5.5), heading, columns, gutter, whole)


def _heading(job: Job, element: Element, width: float, ruled: bool) -> Box:
    pen, words = job.pen, plain(inner(element))
    fits = pen.style("heading").width(words) <= width
    text = pen.text(words, "heading") if fits else pen.prose(inner(element), "heading", width)
    return pen.ruled(text, width if ruled else text.width).but(bookmark=words)


def _aside(job: Job, frame: Frame, section: Element) -> Band:
    padding = job.pen.mm(5)
    inside = flow([_band(job, section, frame.width - 2 * padding)], frame.height - 2 * padding)
    boxes = (body.but(width=frame.width - 2 * padding) for body in inside)
    return Band(
        [framed(box, padding, fill="tint", stroke="accent", weight=0.7) for box in boxes], job.pen.mm(7)
    )


def _boxes(job: Job, elements: Iterable[Element], width: float) -> Iterator[Box]:
    pen = job.pen
    space = pen.style("body").size * 1.2
    for element in elements:
        markup = inner(element)
        if element.tag == "h2":
            yield _heading(job, element, width, True)
        elif element.tag == "h3":
            yield pen.prose(markup, "subheading", width).but(tag="subheading", space=space * 1.3, keep=True)
        elif element.tag == "p" and markup:
            yield pen.prose(markup, "body", width).but(space=space, keep=markup.endswith(":"))
        elif element.tag in ("ul", "ol"):
            for number, item in enumerate(element, 1):
                box = pen.item(inner(item), width, number if element.tag == "ol" else None)
                yield box.but(keep=element.tag == "ul" and number < len(element))
        elif element.tag == "steps" and job.deck.example:
            yield from step_boxes(job, job.deck.example, "body", width, 90 * MM)
        elif element.tag == "figure":
            yield centred(rules_figure(job, element.get("name", ""), width), width).but(space=space)


def rules_figure(job: Job, name: str, width: float) -> Box:
    if name == "example" and (example := job.deck.example):
        return job.art.answer_picture(job.pen, example.card.puzzle, example.answer, width)
    if name == "card" and (example := job.deck.example):
        if job.pen.large:
            return Box(0, 0)
        card = face(job, example.card, (CARD[0] * 0.84, CARD[1] * 0.84)).but(tag="decoration", bookmark="")
        return framed(card, 0, 3 * MM, stroke="rule")
    if figure := job.art.figure(job.pen, name, job.spec.setup, width):
        return figure
    raise Refusal(
        Problem("schema", f'there is no <figure name="{name}"/>', "Use a name from the default rules.")
    )
