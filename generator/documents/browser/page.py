"""The browser edition: gathers what `browser/page.html` shows."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from generator.documents.browser.fonts import embedded_fonts
from generator.documents.browser.parts import Draw, card_parts, finale_parts, rules_sections
from generator.documents.browser.progress import play_data, released_page_data
from generator.documents.job import Asset, Job
from generator.drawing.layout.marks import Box
from generator.drawing.svg.inline import svg, with_pictures
from generator.inputs.files import read_text
from generator.inputs.released_page import released_page_changes
from generator.inputs.style.theme import MM
from generator.problems import Place, listed, warning
from generator.proof.explain import Explained, finales_of


def web_page(job: Job, cards: Sequence[Explained]) -> Iterator[Asset]:
    changes = released_page_changes(job.spec.project, job.spec.game.name)
    boxes: list[Box] = []
    page = (_released_page if changes else _page)(job, cards, boxes)
    if changes:
        names = listed([file.name for file in changes])
        summary = f"the web page of version 1.0 is built, as the project has its own {names}"
        remedy = (
            "For today's page, delete what is named, and make your changes in templates/browser/ or the "
            "game's play.* files. `revel init --templates` copies them out."
        )
        job.log.append(warning("retired", summary, remedy, Place(str(changes[0]), 1, 1)))
    yield Asset(".html", with_pictures(page, job.pictured_theme).encode(), pages=None, boxes=boxes)


def _page(job: Job, cards: Sequence[Explained], boxes: list[Box]) -> Markup:
    game, shared = job.spec.game.name, dict[str, str]()
    draw = partial(_drawn, job, boxes, shared=shared)
    styles, scripts = ["browser/style.css", "browser/finale.css"], []
    if job.spec.project.layers(f"{game}/play.js"):
        styles += ["browser/table.css", f"{game}/play.css"]
        scripts += ["browser/tools.js", "browser/prompts.js", f"{game}/play.js", "browser/progress.js"]
        scripts += ["browser/editions.js", "browser/finale.js", "browser/table.js", "browser/screens.js"]
    styles += [] if job.pen.theme.game_drawings else ["browser/plain.css"]
    logo = job.logo(36 * MM, 9 * MM)
    return job.pen.words.render(
        "browser/page.html",
        **_contents(job, cards, draw, styles, scripts),
        hero=draw(job.hero(120 * MM, (35 if job.has_hero else 4) * MM)),
        logo=draw(logo) if logo.marks else "",
        banner=draw(job.art.banner(1500, 100)),
        pieces={name: draw(box) for name, box in job.art.screen_pieces(job.pen, job.spec.setup).items()},
        shared=shared,
        finales=[finale_parts(job, finale) for finale in finales_of(cards)],
        play=play_data(job, cards) | {"prompts": job.pen.words.render("browser/prompts.html", game=game)},
    )


def _released_page(job: Job, cards: Sequence[Explained], boxes: list[Box]) -> Markup:
    draw = partial(_drawn, job, boxes)
    scripts = [f"{job.spec.game.name}/board.js", "web/sitting.js"]
    return job.pen.words.render(
        "web/page.html",
        **_contents(job, cards, draw, ["web/style.css"], scripts),
        hero=draw(job.hero(58 * MM, 40 * MM)),
        play=released_page_data(job, cards),
    )


def _drawn(job: Job, boxes: list[Box], box: Box, **options: Any) -> Markup:
    boxes.append(box)
    job.log.extend(box.warnings)
    return svg(box, job.pen.theme, **options)


def _contents(
    job: Job, cards: Sequence[Explained], draw: Draw, styles: list[str], scripts: list[str]
) -> dict[str, Any]:
    words = job.pen.words
    return {
        "game": job.spec.game.name,
        "pack_title": job.pack_title,
        "inks": {name: f"#{bytes(colour).hex()}" for name, colour in job.pen.theme.inks.items()},
        **embedded_fonts(job),
        "rules": Markup("\n".join(rules_sections(job, draw))),
        "cards": [card_parts(job, each, draw) for each in cards],
        "style": Markup("\n".join(read_text(words.file(name)) for name in styles)),
        "scripts": [Markup(read_text(words.file(name))) for name in scripts],
    }
