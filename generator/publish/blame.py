"""Finds the designer's line behind a fault that shows only when the pages are drawn.

If the fault is in a word, that word is looked for. Otherwise the pages are drawn again with fewer and
fewer of the project's own entries, until the one that brings the fault is known.
"""

import html
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.inputs.files import read_text
from generator.inputs.project import Project
from generator.inputs.shipped_files import CONTENT
from generator.inputs.style.fonts import SOFT_HYPHEN
from generator.inputs.style.phrases import read_phrases
from generator.inputs.style.theme import read_theme
from generator.problems import Place, Problem, Refusal
from generator.proof.explain import Kit

Trial = Callable[[Project], list[Problem]]  # what is wrong when the same pages are drawn for this project


def blamed(problem: Problem, kit: Kit, edition: str, trial: Trial) -> Problem:
    if problem.kind not in ("glyph", "overflow"):
        return problem
    place = _by_text(problem, kit) or _by_trial(problem, kit, edition, trial) or problem.place
    return replace(problem, place=place)


def _by_text(problem: Problem, kit: Kit) -> Place | None:
    wanted, words = _plain(problem.culprit), set(re.findall(r"\w+", problem.summary))
    if wanted.isascii() and len(wanted) < 2:  # it is on every line, and the font is at fault
        return None
    holders = [place for place in _lines(kit) if wanted in _plain(place.source)]
    place = max(holders, key=lambda each: len(words & set(re.findall(r"\w+", each.source))), default=None)
    return place and replace(place, column=max(place.source.find(problem.culprit), 0) + 1)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", html.unescape(text)).replace(SOFT_HYPHEN, "").casefold()


def _lines(kit: Kit) -> Iterator[Place]:
    """Every line that the designer wrote for this kit: no comment, and no copy of a default."""
    project, game = kit.deck.spec.project, kit.deck.spec.game.name
    installed = (file for file in project.texts(game) if not project.owns(file))
    defaults = {line for file in installed for line in read_text(file).split("\n")}
    places = (*project.series.places.values(), *(card.place for card in kit.deck.cards))
    for file in dict.fromkeys([*map(str, project.own_texts(game)), *(place.file for place in places)]):
        with suppress(Refusal):
            for number, line in enumerate(read_text(Path(file)).split("\n"), 1):
                if line not in defaults and not re.match(r"[\s-]*(#|notes:)", line):
                    yield Place(file, number, 1, line)


def _by_trial(problem: Problem, kit: Kit, edition: str, trial: Trial) -> Place | None:
    project, game = kit.deck.spec.project, kit.deck.spec.game.name
    series = project.series
    entries = [
        place for place in read_theme(project, game, edition).places.values() if project.owns(place.file)
    ]
    entries += [node.place for node in read_phrases(project, game).own.values()]
    entries += [place for place in series.places.values() if Path(place.file).resolve().parent != CONTENT]

    def fails_with(first: int) -> bool:
        skipped = frozenset(entries[first:])
        short: dict[str, Any] = {key: "1" for key, place in series.places.items() if place in skipped}
        found = trial(replace(project, series=replace(series, **short), skipped=skipped))
        # An error's figures may change with the entries; a warning is about one word.
        if problem.severity == "error":
            return any((each.severity, each.kind) == ("error", problem.kind) for each in found)
        return any(each.summary == problem.summary for each in found)

    if not entries or fails_with(0):
        return None
    return entries[bisect_left(range(1, len(entries)), True, key=fails_with)]
