"""Type styles, inks and sizes, by name. Marks use the names, so an edition is only another theme."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from generator.inputs import fields
from generator.inputs.project import Project
from generator.inputs.style.fonts import Font, font_at
from generator.inputs.tree import Node, read_tree
from generator.problems import Log, Refusal, listed, quoted

MM = 72 / 25.4
CAP_HEIGHT = 0.66  # of the type size; text boxes are trimmed to it, so that centring is optical

Colour = tuple[int, int, int]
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
        return width + self.tracking * self.size * len(text[1:]) if self.tracking else width

    def sized(self, size: float) -> "Style":
        return self._replace(size=round(size, 2))


@dataclass(frozen=True, eq=False)
class Theme:
    fonts: dict[str, Font]
    inks: dict[str, Colour]
    styles: dict[str, Style]
    sizes: dict[str, float]


def read_theme(project: Project, game: str, edition: str = "standard") -> Theme:
    log = Log()
    given: dict[str, dict[str, Node]] = {section: {} for section in _SECTIONS}
    styles: dict[str, dict[str, Node]] = {}
    files = project.layers("theme.yaml", f"{game}/theme.yaml") + project.layers(f"editions/{edition}.yaml")
    for file in files:
        for section, node in fields.mapping(read_tree(file), "a theme", log, optional=_SECTIONS).items():
            # The first file has every name; later ones may only change them.
            names = list(given[section]) or list(fields.entries(node, section, log))
            entries = fields.mapping(node, f"`{section}`", log, optional=names)
            given[section] |= entries
            for name in entries if section == "styles" else ():
                parts = fields.mapping(entries[name], "a style", log, optional=_STYLE_KEYS)
                styles[name] = styles.get(name, {}) | parts
    fonts = {
        name: font for name, node in given["fonts"].items() if (font := log.attempt(_font, node, project))
    }
    inks = {name: log.attempt(_colour, node) or (0, 0, 0) for name, node in given["inks"].items()}
    sizes = {name: log.attempt(_measure, node, 0.5, 300) or 0 for name, node in given["sizes"].items()}
    if log:
        raise Refusal(*log)
    return Theme(fonts, inks, {name: _style(parts, fonts, inks) for name, parts in styles.items()}, sizes)


def _font(node: Node, project: Project) -> Font:
    name = fields.text(node, "a font")
    found = project.layers(f"fonts/{name}") if Path(name).name == name and len(name) < 100 else []
    if not found:
        raise node.refuse(f"there is no font {quoted(name)}", "Put the .ttf file in templates/fonts/.", "io")
    return font_at(found[-1], found[-1].stat().st_mtime_ns, node.place)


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
