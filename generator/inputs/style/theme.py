"""Type styles, inks and sizes, by name. Marks use the names, so an edition is only another theme."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from generator.inputs import fields
from generator.inputs.art import ART_KEYS, ArtFile, art_entries, read_art
from generator.inputs.project import Project
from generator.inputs.style.colours import (
    Cmyk,
    Colour,
    colour_meant,
    completed,
    press_profile,
    read_cmyk,
    read_colour,
)
from generator.inputs.style.fonts import Font, font_at
from generator.inputs.tree import Node, Scalar, read_tree
from generator.problems import Log, Origin, Place, Refusal, listed, quoted

MM = 72 / 25.4
CAP_HEIGHT = 0.66  # of the type size; text boxes are trimmed to it, so that centring is optical

_Values = dict[tuple[str, ...], Node]
_SECTIONS = ("fonts", "inks", "styles", "sizes", "art", "cmyk")
_NUMBER = r"[0-9]{1,3}(\.[0-9]+)?"
_STYLE_KEYS = ("font", "size", "leading", "ink", "tracking")


class Style(NamedTuple):
    font: Font
    size: float
    leading: float  # times the size
    ink: str
    tracking: float  # times the size

    def width(self, text: str) -> float:
        width = self.font.width(text, self.size)
        return width + self.tracking * self.size * len(self.font.shown(text)[1:]) if self.tracking else width

    def sized(self, size: float) -> "Style":
        return self._replace(size=round(size, 2))


@dataclass(frozen=True, eq=False)
class Theme:
    fonts: dict[str, Font]
    inks: dict[str, Colour]
    styles: dict[str, Style]
    sizes: dict[str, float]
    places: dict[tuple[str, ...], Place] = field(default_factory=dict)  # of each value, by its keys
    art: dict[str, ArtFile] = field(default_factory=dict)  # by their keys, and symbols by letter
    grey: bool = False  # its pictures are
    cmyk: dict[Colour, Cmyk] = field(default_factory=dict)
    profile: Path | None = None  # for a press
    origins: tuple[Origin, ...] = ()  # the project's own entries that can keep a page from fitting
    game_drawings: bool = True  # the game's own small ones are used, unless the theme has an `ornament` key

    @property
    def files(self) -> list[Path]:
        """All that it draws with."""
        fonts = (file for font in self.fonts.values() for file in (font.path, *font.licences()))
        return [*fonts, *(picture.path for picture in self.art.values()), *filter(None, [self.profile])]


def read_theme(project: Project, game: str, edition: str = "standard") -> Theme:
    log = Log()
    values, usual, cmyk = _merged(project, game, edition, log)
    given: dict[str, dict[str, Node]] = {section: {} for section in _SECTIONS}
    styles: dict[str, dict[str, Node]] = {}
    for (section, name, *part), node in values.items():
        if part:
            styles.setdefault(name, {})[part[0]] = node
        else:
            given[section][name] = node
    fonts = {
        name: font for name, node in given["fonts"].items() if (font := log.attempt(_font, node, project))
    }
    inks = {name: log.attempt(read_colour, node) or (0, 0, 0) for name, node in given["inks"].items()}
    defaults = str(project.templates[0] / "theme.yaml")
    inks = completed(inks, [name for name, node in given["inks"].items() if node.place.file != defaults])
    sizes = {name: log.attempt(_measure, node, 0.5, 300) or 0 for name, node in given["sizes"].items()}
    ornament = given["art"].get("ornament")
    if isinstance(ornament, Scalar) and ornament.text.lower() == "none":
        del given["art"]["ornament"]
    art = {
        key: each for key, node in given["art"].items() if (each := log.attempt(read_art, key, node, project))
    }
    profile = log.attempt(press_profile, project)
    if log:
        raise Refusal(*dict.fromkeys(log))
    places = {keys: node.place for keys, node in values.items()}
    made = {name: _style(parts, fonts, inks) for name, parts in styles.items()}
    own = (_origin(node, usual.get(keys)) for keys, node in values.items() if node is not usual.get(keys))
    grey = edition == "low-ink"
    origins = tuple(filter(None, own))
    return Theme(fonts, inks, made, sizes, places, art, grey, cmyk, profile, origins, ornament is None)


def _origin(own: Node, usual: Node | None) -> Origin | None:
    """Of a size or a font."""
    texts = [node.text if isinstance(node, Scalar) else "" for node in (own, usual)]
    if all(re.fullmatch(_NUMBER, text) and float(text) for text in texts):
        return Origin("", own.place, max(map(float, texts)) / min(map(float, texts)))
    return Origin("", own.place, 1.1) if texts[1].endswith(".ttf") else None


def _merged(
    project: Project, game: str, edition: str, log: Log
) -> tuple[_Values, _Values, dict[Colour, Cmyk]]:
    """The entries; what they would be without the project's; and the CMYK values.

    Those are kept by colour, so that one never outlives the colour that it was chosen for.
    """
    first, *files = project.layers("theme.yaml", f"{game}/theme.yaml")
    defaults = dict(_values(_sections(first, {}, log), {}, log))
    merged, usual, cmyk, installed = dict(defaults), dict(defaults), {}, {"": defaults}
    for file in files + project.layers(f"editions/{edition}.yaml"):
        folder, sections = (
            "" if file.parent in project.templates else file.parent.name,
            _sections(file, defaults, log),
        )
        press = fields.entries(sections.pop("cmyk"), "`cmyk`", log) if "cmyk" in sections else {}
        values, original = dict(_values(sections, defaults, log)), installed.get(folder, {})
        installed.setdefault(folder, values)
        for keys, node in values.items():
            # A mere copy of an installed entry must not undo what another file makes of it.
            if not _same(node, original.get(keys)):
                merged[keys] = node
                if not project.owns(file):
                    usual[keys] = node
        inks = {keys[1]: node for keys, node in merged.items() if keys[0] == "inks"}
        for key, node in press.values():
            if (colour := log.attempt(colour_meant, key, inks)) and (value := log.attempt(read_cmyk, node)):
                cmyk[colour] = value
    return merged, usual, cmyk


def _sections(file: Path, defaults: _Values, log: Log) -> dict[str, Node]:
    homes = {keys[1]: keys[0] for keys in defaults if keys[0] != "styles"} | dict.fromkeys(ART_KEYS, "art")
    return fields.mapping(read_tree(file), "a theme", log, optional=_SECTIONS, homes=homes)


def _values(sections: dict[str, Node], defaults: _Values, log: Log) -> Iterator[tuple[tuple[str, ...], Node]]:
    """The first file has every name but the pictures'; later ones may only change them."""
    for section, node in sections.items():
        if section == "art":
            yield from (((section, name), value) for name, value in art_entries(node, log).items())
            continue
        names = dict.fromkeys(keys[1] for keys in defaults if keys[0] == section)
        known = names or fields.entries(node, section, log)
        for name, value in fields.mapping(node, f"`{section}`", log, optional=known).items():
            if section == "styles":
                parts = fields.mapping(value, "a style", log, optional=_STYLE_KEYS)
                yield from (((section, name, key), part) for key, part in parts.items())
            else:
                yield (section, name), value


def _same(one: Node, other: Node | None) -> bool:
    return isinstance(one, Scalar) and isinstance(other, Scalar) and one.text == other.text


def _font(node: Node, project: Project) -> Font:
    name = fields.text(node, "a font")
    found = project.layers(f"fonts/{name}") if Path(name).name == name and len(name) < 100 else []
    if not found:
        raise node.refuse(f"there is no font {quoted(name)}", "Put the .ttf file in templates/fonts/.", "io")
    font = font_at(found[-1], node.place)
    if project.owns(font.path):
        font.check()
    return font


def _measure(node: Node, least: float, most: float) -> float:
    typed = fields.text(node, "a size")
    if not re.fullmatch(_NUMBER, typed) or not least <= float(typed) <= most:
        raise node.refuse(f"{quoted(typed)} will not do here", f"Write a number from {least:g} to {most:g}.")
    return float(typed)


def _style(parts: dict[str, Node], fonts: dict[str, Font], inks: dict[str, Colour]) -> Style:
    def choice(key: str, names: list[str], default: str) -> str:
        name = fields.plain_name(fields.text(parts[key], key)) if key in parts else default
        if name not in names:
            raise parts[key].refuse(f"the theme has no {key} {quoted(name)}", f"Use {listed(names, 'or')}.")
        return name

    return Style(
        fonts[choice("font", list(fonts), "regular")],
        _measure(parts["size"], 7, 99),
        _measure(parts["leading"], 1, 3) if "leading" in parts else 1.28,
        choice("ink", list(inks), "text"),
        _measure(parts["tracking"], 0, 1) if "tracking" in parts else 0,
    )
