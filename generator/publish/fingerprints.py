"""Digests of all that a file is drawn from: the program, the templates and the cards."""

import sys
import zlib
from contextlib import suppress
from dataclasses import fields
from functools import cache
from pathlib import Path

from generator.formats import EDITIONS
from generator.inputs.project import Project, files_in
from generator.inputs.style.theme import read_theme
from generator.problems import Refusal
from generator.proof.cards import Card, KitSpec, digest
from generator.proof.explain import Explained, Kit
from generator.publish.manifest import sha256_of

LIBRARIES = (
    "charset_normalizer",
    "icu4py",
    "idna",
    "jinja2",
    "markupsafe",
    "pillow",
    "pypdf",
    "pypdfium2",
    "pyyaml",
    "reportlab",
    "zlib_ng",
    "resvg_py",
    "fonttools",
)


@cache  # for the whole process, since that goes on running the code that it loaded
def program() -> str:
    """By its source, since a checkout changes without a new version."""
    source = sorted(map(sha256_of, Path(__file__).parent.parent.rglob("*.py")))
    return digest(source, library_versions(), sys.version_info[:2], zlib.ZLIB_RUNTIME_VERSION)


def library_versions() -> dict[str, str]:
    """From the names of the installers' records, since importlib.metadata is slow to load."""
    records = (record.stem for folder in reversed(sys.path) for record in Path(folder).glob("*-info"))
    versions = dict(record.lower().partition("-")[::2] for record in records)
    return {name: versions.get(name, "") for name in LIBRARIES}


def of_look(spec: KitSpec) -> str:
    """All that bears on a kit's files but its cards."""
    series = spec.project.series
    said = {each.name: getattr(series, each.name) for each in fields(series) if each.compare}
    names = spec.name, spec.title, spec.prefix
    return digest(program(), _templates(spec.project, spec.game.name), said, *names, spec.has_finale)


def of_kit(kit: Kit, look: str) -> str:
    """Changes with anything that could change what the kit's files say, and not with another kit."""
    return digest(look, [of_explained(each) for each in kit.explained])


def of_card(card: Card) -> list[object]:
    shown = {each.name: getattr(card, each.name) for each in fields(card) if each.compare}
    picture = card.picture and [card.picture.digest, card.picture.spoken, card.picture.name]
    return [*(shown | {"puzzle": card.puzzle.as_pack(), "picture": picture}).values()]


def of_explained(each: Explained) -> list[object]:
    """Its answer and reasoning follow from its clues."""
    finale = each.finale and [
        each.finale.sheet.seal,
        each.finale.sheet.story,
        each.finale.ending,
        each.finale.hint,
    ]
    return [of_card(each.card), each.ending, each.own_hints, finale]


def _templates(project: Project, game: str) -> list[tuple[bool, str, str]]:
    """Of each file that can bear on this game: whether it is the project's, its name, and its contents."""
    files = {*project.texts(game), *files_in(project.templates[0] / "fonts")}
    if project.own_texts(game):
        from generator.inputs.style.syntax import included  # on demand: it loads Jinja

        files.update(included(project, game))
    for edition in EDITIONS if project.templates[1:] or project.series.press_profile else ():
        with suppress(Refusal):  # then nothing is drawn in that edition
            files.update(read_theme(project, game, edition).files)
    return sorted((project.owns(file), f"{file.parent.name}/{file.name}", sha256_of(file)) for file in files)
