"""Type styles, inks and sizes, by name. Marks use the names, so an edition is only another theme."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from generator.inputs import fields
from generator.inputs.project import Project
from generator.inputs.style.fonts import Font, font_at
from generator.inputs.tree import Node, Scalar, read_tree
from generator.problems import Log, Place, Refusal, listed, quoted

MM = 72 / 25.4
CAP_HEIGHT = 0.66  # of the type size; text boxes are trimmed to it, so that centring is optical

Colour = tuple[int, int, int]
_Values = dict[tuple[str, ...], Node]
_SECTIONS = ("fonts", "inks", "styles", "sizes")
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


def read_theme(project: Project, game: str, edition: str = "standard") -> Theme:
    log = Log()
    values = _merged(project, game, edition, log)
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
    inks = {name: log.attempt(_colour, node) or (0, 0, 0) for name, node in given["inks"].items()}
    # The illustrations' middle tone follows the solid ink, so that no theme has to name it.
    red, green, blue = (round(0.3 * a + 0.7 * b) for a, b in zip(inks["solid"], inks["paper"], strict=True))
    inks["wash"] = red, green, blue
    sizes = {name: log.attempt(_measure, node, 0.5, 300) or 0 for name, node in given["sizes"].items()}
    if log:
        raise Refusal(*log)
    places = {keys: node.place for keys, node in values.items()}
    made = {name: _style(parts, fonts, inks) for name, parts in styles.items()}
    return Theme(fonts, inks, made, sizes, places)


def _merged(project: Project, game: str, edition: str, log: Log) -> _Values:
    first, *files = project.layers("theme.yaml", f"{game}/theme.yaml")
    defaults = dict(_values(first, {}, log))
    merged = dict(defaults)
    for file in files + project.layers(f"editions/{edition}.yaml"):
        shared = file.parent in project.templates
        for keys, node in _values(file, defaults, log):
            # A mere copy of a shared default must not undo what the game's own file makes of it.
            if node.place not in project.skipped and not (shared and _same(node, defaults.get(keys))):
                merged[keys] = node
    return merged


def _values(file: Path, defaults: _Values, log: Log) -> Iterator[tuple[tuple[str, ...], Node]]:
    """The first file has every name; later ones may only change them."""
    for section, node in fields.mapping(read_tree(file), "a theme", log, optional=_SECTIONS).items():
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
    font = font_at(found[-1], found[-1].stat().st_mtime_ns, node.place)
    if project.owns(font.path):
        font.check()
    return font


def _colour(node: Node) -> Colour:
    match = re.fullmatch("#?([0-9a-f]{6})", fields.text(node, "an ink").lower())
    if not match:
        raise node.refuse("an ink must be six hexadecimal digits", 'Write it in quotes, such as "#a3244d".')
    red, green, blue = bytes.fromhex(match[1])
    return red, green, blue


def _measure(node: Node, least: float, most: float) -> float:
    typed = fields.text(node, "a size")
    if not re.fullmatch(r"[0-9]{1,3}(\.[0-9]+)?", typed) or not least <= float(typed) <= most:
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
