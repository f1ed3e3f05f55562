"""Finds a designer's text that could not be printed as typed, before anything is drawn."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from generator.packs.fields import describe
from generator.problems import Place, Problem, listed, quoted
from generator.project import Project
from generator.proof.drafts import Pack
from generator.style.fitting import TITLE_WIDTH, fit_title
from generator.style.theme import Style, read_theme


def check_text(packs: Sequence[Pack], project: Project) -> list[Problem]:
    theme = read_theme(project, packs[0].game.name)
    title, smallest = theme.styles["card_title"], theme.sizes["smallest"]

    def check(text: str, place: Place, code: str | None = None, room: float = 1) -> Iterator[Problem]:
        if problem := _missing(text, title, place, code):
            yield problem
        elif not fit_title(text, title, TITLE_WIDTH * room, smallest):
            summary = f"{quoted(text)} does not fit on two lines at a legible size"
            yield Problem("overflow", summary, f"Shorten it to about {room * 90:.0f} characters.", place, code)

    problems: list[Problem] = []
    series = project.series
    for key, place in series.places.items():
        problems += check(asdict(series)[key], place, room=0.5 if key == "name" else 2)
    for pack in packs:
        if pack.title:
            problems += check(pack.title, pack.places["title"])
        if "setup" in pack.places and (problem := _missing(_words(pack.setup.as_pack()), title, pack.places["setup"])):
            problems.append(problem)
        for draft in pack.drafts:
            if draft.title:
                problems += check(draft.title, draft.places["title"], draft.code)
    return problems


def _words(value: object) -> str:
    """All the text in a setup, such as its symbols and their names."""
    if isinstance(value, dict):
        return "".join(f"{key}{_words(item)}" for key, item in value.items())
    return str(value)


def _missing(text: str, style: Style, place: Place, code: str | None = None) -> Problem | None:
    if not (lacking := style.font.lacks(text)):
        return None
    if (column := place.source.find(lacking[0], (place.column or 1) - 1)) >= 0:
        place = Place(place.file, place.line, column + 1, place.source)
    summary = f"the font cannot print {listed(map(describe, lacking[:5]))}"
    remedy = "Use other characters, or name a font that has them in your project's templates/theme.yaml."
    return Problem("glyph", summary, remedy, place, code)
