"""Finds a designer's text that could not be printed as typed, before anything is drawn."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from generator.inputs import fields, limits
from generator.inputs.project import Project, grid_games
from generator.inputs.style.fitting import CARD, TITLE_WIDTH, fit_title, prose_height, surely_fits
from generator.inputs.style.fonts import Font
from generator.inputs.style.theme import MM, Theme, read_theme
from generator.inputs.tree import read_tree
from generator.problems import Log, Place, Problem, passes, quoted
from generator.proof.cards import LEAST_PICTURE, PICTURE_GAP
from generator.proof.packs import Draft, Pack

_SHORT = 96  # characters of a story that fit however they break, so that no font need be opened
EVERYDAY = frozenset(map(chr, range(32, 127))) | set("‘’“”–…")  # the installed fonts have each, within an em


def check_text(packs: Sequence[Pack], project: Project) -> list[Problem]:
    theme = read_theme(project, packs[0].game.name)

    def font(style: str) -> Font:
        return theme.styles.get(style, theme.styles["body"]).font

    def everyday(text: str, style: str) -> bool:
        """Opening a font is slow, and for such text there is no need."""
        return EVERYDAY.issuperset(text) and not project.owns(font(style).path)

    def title(text: str, style: str, place: Place, code: str | None = None) -> Iterator[Problem]:
        if everyday(text, style) and surely_fits(text, theme.styles[style], theme.sizes["smallest"]):
            return
        yield from (faults := list(_faults(text, font(style), place, code)))
        if not passes(faults):
            return
        if fit := fit_title(text, theme.styles[style], TITLE_WIDTH, theme.sizes["smallest"]):
            yield from (replace(each, place=place, code=code) for each in fit.warnings)
        else:
            summary = f"{quoted(text)} does not fit on two lines at a legible size"
            remedy = f"Shorten it from {len(text)} characters; about 80 usually fit."
            yield Problem("overflow", summary, remedy, place, code)

    def prose(text: str, style: str, place: Place, code: str | None = None) -> Iterator[Problem]:
        if not everyday(text, style):
            yield from _faults(text, font(style), place, code)

    problems: list[Problem] = []
    for key, place in project.series.places.items():
        problems += prose(
            getattr(project.series, key).replace("\n", " "), "series" if key == "name" else "note", place
        )
    for pack in packs:
        if pack.title:
            problems += title(pack.title, "pack_title", pack.places["title"])
        if "setup" in pack.places:
            problems += _faults(_words(pack.setup.as_pack()), theme.fonts["bold"], pack.places["setup"])
        if pack.game.definition:
            places = _places_in(grid_games(project.templates)[pack.game.name])
            for key, style in (("title", "title"), ("symbols", "clue")):
                problems += prose(pack.game.definition[key], style, places[key]) if key in places else ()
        for key, place in pack.finale.places.items() if pack.finale else ():
            problems += prose(getattr(pack.finale, key), "row" if key == "message" else "story", place)
        for draft in pack.drafts:
            problems += _too_long(draft, theme)
            if draft.title:
                problems += title(draft.title, "card_title", draft.places["title"], draft.code)
            for key, text in (("story", draft.texts.story), ("ending", draft.texts.ending)):
                problems += prose(text, key, draft.places.get(key, draft.place), draft.code)
            for number, hint in enumerate(draft.texts.hints, 1):
                problems += prose(hint, "hint", draft.places[f"hint {number}"], draft.code)
    return problems


def _places_in(file: Path) -> dict[str, Place]:
    return {key: value.place for key, (_, value) in fields.entries(read_tree(file), "it", Log()).items()}


def _too_long(draft: Draft, theme: Theme) -> Iterator[Problem]:
    hints = {f"hint {number}": hint for number, hint in enumerate(draft.texts.hints, 1)}
    for key, text in {"ending": draft.texts.ending, **hints}.items():
        if len(text) > limits.PROSE:
            summary = f"{key if key in hints else 'the ending'} has {len(text):,} characters"
            remedy = f"Shorten it to at most {limits.PROSE}."
            yield Problem("limit", summary, remedy, draft.places[key], draft.code)
    if len(story := draft.texts.story) > _SHORT and not _fits_a_card(story, theme):
        remedy = f"Shorten it from {len(story):,} characters to six lines; about 280 usually fit."
        yield Problem(
            "overflow", "the story does not fit on the card", remedy, draft.places["story"], draft.code
        )
    elif draft.texts.picture:
        taken, smallest = (LEAST_PICTURE + PICTURE_GAP) * MM, theme.sizes["smallest"]
        title = (
            fit_title(draft.title, theme.styles["card_title"], TITLE_WIDTH - taken, smallest)
            if draft.title
            else True
        )
        if not title or not _fits_a_card(story, theme, taken):
            summary = f"the {'story' if title else 'title'} leaves no room for the picture"
            remedy = f"Shorten it to about {200 if title else 60} characters, or leave the picture out."
            yield Problem("overflow", summary, remedy, draft.places["picture"], draft.code)


def _fits_a_card(story: str, theme: Theme, taken: float = 0) -> bool:
    """Type and margins grow with the card, so only its shape matters."""
    width = max(CARD[0], CARD[1] * theme.sizes["card_width"] / theme.sizes["card_height"]) - 10 * MM
    return prose_height(story[:3000], theme.styles["story"], width - taken) <= limits.STORY_HEIGHT * MM


def _words(value: object) -> str:
    """All the text in a setup, such as its symbols and their names."""
    if isinstance(value, dict):
        return " ".join(f"{key} {_words(item)}" for key, item in value.items())
    return str(value)


def _faults(text: str, font: Font, place: Place, code: str | None = None) -> Iterator[Problem]:
    for fault in font.faults(text):
        column = place.source.find(fault.culprit, (place.column or 1) - 1) + 1
        yield replace(fault, place=replace(place, column=column or place.column), code=code)
