"""The rules, each card with its hints and answer, and the finale, as HTML."""

from collections.abc import Callable, Iterator
from typing import Any
from xml.etree.ElementTree import Element

from markupsafe import Markup

from generator.documents.card import card_picture, face, seal
from generator.documents.finale import hint_text
from generator.documents.job import Job
from generator.documents.rulebook import rules_tree
from generator.documents.rules import first_moves, rules_figure
from generator.drawing.layout.arrange import ends, stack
from generator.games.reasoning import GRADES
from generator.inputs.style.markup import inner
from generator.proof.explain import Explained, hint_texts, step_texts
from generator.proof.finale import Finale, Read

Draw = Callable[..., Markup]  # a box, as SVG

_COLUMN = 82  # millimetres: pictures this wide are still legible on a phone


def card_parts(job: Job, each: Explained, draw: Draw) -> dict[str, Any]:
    pen, card = job.pen, each.card
    head = ends(
        pen.text(card.code, "tab", ink="accent").but(label="code"), seal(pen, card), pen.mm(_COLUMN), 1
    )
    answer = stack(
        [head, job.art.answer_picture(pen, card.puzzle, each.answer, pen.mm(_COLUMN))], pen.mm(3.5)
    )
    return {
        "card": card,
        "face": draw(face(job, card, job.card), zoom=1.5),
        "picture": card.picture and draw(card_picture(pen, card, pen.mm(32), pen.mm(24))),
        "answer": draw(answer.but(label="answer")),
        "steps": _steps(job, each, draw),
        "hints": hint_texts(pen.words, job.spec, each),
        "ending": each.ending,
        "pips": [at <= GRADES.index(card.grade) for at in range(len(GRADES)) if card.grade],
    }


def finale_parts(job: Job, finale: Finale) -> dict[str, Any]:
    sheet = finale.sheet

    def box(read: Read, letter: str) -> dict[str, Any]:
        places = [job.spec.game.position(job.spec.setup, at) for at in read.positions]
        return {"code": read.code, "places": places, "letter": letter}

    words = zip(sheet.words, finale.message.split(), strict=True)
    return {
        "story": sheet.story,
        "words": [list(map(box, reads, word)) for reads, word in words],
        "table": sheet.table,
        "hint": hint_text(job.pen, finale),
        "message": finale.message,
        "ending": finale.ending,
    }


def _steps(job: Job, each: Explained, draw: Draw) -> Markup:
    pen, reasoning = job.pen, each.reasoning
    if not job.spec.game.reasoner:
        return Markup()
    items = []
    for at, text in enumerate(step_texts(pen.words, reasoning)):
        if at < len(reasoning.steps) - reasoning.complete:
            picture = job.art.step_picture(pen, each.card.puzzle, reasoning.steps[at], pen.mm(_COLUMN) * 0.9)
            text += draw(picture) if picture.marks else ""
        items.append(Markup("<li>{}</li>").format(text))
    return Markup('<ol class="steps">{}</ol><p class="note">{}</p>').format(
        Markup().join(items), pen.words.say("steps_key")
    )


def rules_sections(job: Job, draw: Draw) -> Iterator[str]:
    """The rules' own tags are HTML, but for their pictures. Headings go one level down, under the page's."""

    def block(element: Element) -> str:
        if element.tag == "figure":
            figure = rules_figure(job, element, job.pen.mm(_COLUMN))
            return f"<figure>{draw(figure)}</figure>"
        if element.tag == "steps" and (moves := first_moves(job, job.pen.mm(_COLUMN))):
            items = "".join(f"<li>{text}</li>" for text in moves[1])
            return f'<figure>{draw(moves[0])}</figure><ol class="steps">{items}</ol>'
        if element.tag == "steps":
            return _steps(job, job.deck.example, draw) if job.deck.example else ""
        tag = {"h2": "h3", "h3": "h4"}.get(element.tag, element.tag)
        return f"<{tag}>{''.join(map(block, element)) if tag in ('ul', 'ol') else inner(element)}</{tag}>"

    tree = rules_tree(job.deck, job.pen.words, "web", {})
    headed = False
    for section in tree:
        headed |= section.find("h2") is not None
        body = "".join(map(block, section))
        yield f'<div class="{section.tag}">{body if headed else body.replace("h4>", "h3>")}</div>'
