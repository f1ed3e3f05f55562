"""Gathers what `web/page.html` shows."""

import base64
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from markupsafe import Markup

from generator.documents.card import face, seal
from generator.documents.job import Job
from generator.documents.roles import Asset
from generator.documents.rulebook import SITTING, rules_tree
from generator.documents.rules import rules_figure
from generator.drawing.layout.arrange import ends, stack
from generator.drawing.svg import svg
from generator.inputs.files import read_text
from generator.inputs.style.markup import inner
from generator.inputs.style.theme import MM
from generator.problems import Log, Place, Refusal, warning
from generator.proof.cards import digest
from generator.proof.explain import Explained, hint_texts, step_texts

_COLUMN = 82  # millimetres: pictures this wide are still legible on a phone
_HEAVIEST_FONT = 2_000_000  # bytes; for anything larger, the browser's own fonts stand in


def web_page(job: Job, cards: Sequence[Explained]) -> Iterator[Asset]:
    words, theme, game = job.pen.words, job.pen.theme, job.spec.game.name
    data = [
        {"code": each.card.code, "answer": each.answer, **each.card.puzzle.as_pack()}
        for each in cards
        if not each.card.practice
    ]
    # Progress is stored under this key, so a saved sitting never meets other cards.
    key, has_board = f"revel-{game}-{digest(data)[:12]}", job.spec.project.layers(f"{game}/board.js")
    play = {"key": key, "sitting": min(SITTING, len(data)) if has_board else 0, "cards": data}
    scripts = (f"{game}/board.js", "web/sitting.js") if has_board else ()
    page = words.render(
        "web/page.html",
        game=game,
        pack_title=job.spec.title,
        inks={name: f"#{bytes(colour).hex()}" for name, colour in theme.inks.items()},
        **_fonts(job),
        hero=svg(job.hero(58 * MM, 40 * MM), theme),
        rules=Markup("\n".join(_rules(job))),
        cards=[_card(job, each) for each in cards],
        play=play,
        style=Markup(read_text(words.file("web/style.css"))),
        scripts=[Markup(read_text(words.file(name))) for name in scripts],
    )
    yield Asset(".html", page.encode())


def _fonts(job: Job) -> dict[str, Any]:
    """Each font file whole and unchanged, once, and the licences that lie beside them."""
    fonts = job.pen.theme.fonts
    files = list(
        dict.fromkeys(font.path for font in fonts.values() if font.path.stat().st_size <= _HEAVIEST_FONT)
    )
    notices = {notice for font in fonts.values() if font.path in files for notice in font.licences()}
    licences = [_licence(notice, job.pen.log) for notice in sorted(notices)]
    return {
        "font_files": [base64.b64encode(file.read_bytes()).decode() for file in files],
        "fonts": {
            name: files.index(font.path) if font.path in files else None for name, font in fonts.items()
        },
        "licences": sorted(set(filter(None, licences))),
    }


def _licence(file: Path, log: Log) -> str | None:
    if file.suffix.lower() in ("", ".txt", ".md", ".rst", ".htm", ".html"):
        with suppress(Refusal):
            return read_text(file, log)
    summary = f"the licence {file.name} is not plain text, so the browser edition goes without it"
    remedy = "If the font's terms ask for it, save its text beside the font as LICENSE.txt."
    log.append(warning("io", summary, remedy, Place(str(file))))
    return None


def _card(job: Job, each: Explained) -> dict[str, Any]:
    pen, card = job.pen, each.card
    head = ends(
        pen.text(card.code, "tab", ink="accent").but(label="code"), seal(pen, card), pen.mm(_COLUMN), 1
    )
    answer = stack(
        [head, job.art.answer_picture(pen, card.puzzle, each.answer, pen.mm(_COLUMN))], pen.mm(3.5)
    )
    return {
        "card": card,
        "face": svg(face(job, card, job.card), pen.theme, 1.5),
        "answer": svg(answer.but(label="answer"), pen.theme),
        "steps": _steps(job, each),
        "hints": hint_texts(pen.words, job.spec, each),
    }


def _steps(job: Job, each: Explained) -> Markup:
    pen, reasoning = job.pen, each.reasoning
    if not job.spec.game.reasoner:
        return Markup()
    items = []
    for at, text in enumerate(step_texts(pen.words, reasoning)):
        if at < len(reasoning.steps) - reasoning.complete:
            text += svg(
                job.art.step_picture(pen, each.card.puzzle, reasoning.steps[at], pen.mm(_COLUMN) * 0.9),
                pen.theme,
            )
        items.append(Markup("<li>{}</li>").format(text))
    return Markup('<ol class="steps">{}</ol><p class="note">{}</p>').format(
        Markup().join(items), pen.words.say("steps_key")
    )


def _rules(job: Job) -> Iterator[str]:
    """The rules' own tags are HTML, but for their pictures. Headings go one level down, under the page's."""

    def block(element: Element) -> str:
        if element.tag == "figure":
            figure = rules_figure(job, element.get("name", ""), job.pen.mm(_COLUMN))
            return f"<figure>{svg(figure, job.pen.theme)}</figure>"
        if element.tag == "steps":
            return _steps(job, job.deck.example) if job.deck.example else ""
        tag = {"h2": "h3", "h3": "h4"}.get(element.tag, element.tag)
        return f"<{tag}>{''.join(map(block, element)) if tag in ('ul', 'ol') else inner(element)}</{tag}>"

    tree, _ = rules_tree(job.deck, job.pen.words, "web", {})
    headed = False
    for section in tree:
        headed |= section.find("h2") is not None
        body = "".join(map(block, section))
        yield f'<div class="{section.tag}">{body if headed else body.replace("h4>", "h3>")}</div>'
