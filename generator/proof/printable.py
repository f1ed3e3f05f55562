"""Finds a designer's text that could not be printed as typed, before anything is drawn."""

from collections.abc import Iterator, Sequence

from generator.inputs.fields import describe
from generator.inputs.project import Project
from generator.inputs.style.fitting import TITLE_WIDTH, fit_title
from generator.inputs.style.fonts import GLYPH_REMEDY, Font
from generator.inputs.style.theme import read_theme
from generator.problems import Place, Problem, listed, quoted
from generator.proof.packs import Pack


def check_text(packs: Sequence[Pack], project: Project) -> list[Problem]:
    theme = read_theme(project, packs[0].game.name)

    def title(text: str, style: str, place: Place, code: str | None = None) -> Iterator[Problem]:
        chosen = theme.styles[style]
        if lacking := list(_missing(text, chosen.font, place, code)):
            yield from lacking
        elif not fit_title(text, chosen, TITLE_WIDTH, theme.sizes["smallest"]):
            summary = f"{quoted(text)} does not fit on two lines at a legible size"
            remedy = f"Shorten it from {len(text)} characters; about 80 usually fit."
            yield Problem("overflow", summary, remedy, place, code)

    problems: list[Problem] = []
    series = project.series
    for key, place in series.places.items():
        style = theme.styles["series" if key == "name" else "note"]
        if not (text := getattr(series, key)).isascii():
            problems += _missing(text, style.font, place)
    for pack in packs:
        if pack.title:
            problems += title(pack.title, "pack_title", pack.places["title"])
        if "setup" in pack.places:
            problems += _missing(_words(pack.setup.as_pack()), theme.fonts["bold"], pack.places["setup"])
        for draft in pack.drafts:
            if draft.title:
                problems += title(draft.title, "card_title", draft.places["title"], draft.code)
    return problems


def _words(value: object) -> str:
    """All the text in a setup, such as its symbols and their names."""
    if isinstance(value, dict):
        return "".join(f"{key}{_words(item)}" for key, item in value.items())
    return str(value)


def _missing(text: str, font: Font, place: Place, code: str | None = None) -> Iterator[Problem]:
    if lacking := font.lacks(text):
        if (column := place.source.find(lacking[0], (place.column or 1) - 1)) >= 0:
            place = Place(place.file, place.line, column + 1, place.source)
        summary = f"the font {font.path.name} cannot print {listed(map(describe, lacking[:5]))}"
        yield Problem("glyph", summary, GLYPH_REMEDY, place, code)
