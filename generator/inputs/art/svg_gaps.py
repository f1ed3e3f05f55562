"""Finds what in an SVG a browser draws and resvg passes over in silence."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

# Each is looked for in `name:value`, of an attribute or of CSS.
_ANYWHERE = re.compile(
    r"^(vector-effect|pathLength|transform-box|clip)(?=:)|^color-interpolation:linearRGB"
    r"|\b(rgb|hsl)a?\([^)]*(/|deg|turn|rad)[^)]*\)|rebeccapurple|(?<![\w#])[\d.]+(rem|ch|vw|vh|vmin|vmax)\b"
    # Any function but these, such as oklch(), var() or circle().
    r"|(?<![\w#-])(?!(url|rgba?|hsla?|matrix|translate|scale|rotate|skew[XY]|blur|brightness|contrast"
    r"|drop-shadow|grayscale|hue-rotate|invert|opacity|saturate|sepia|icc-color)\()[a-z][\w-]*\("
)
_IN_CSS = re.compile(
    r"^(-webkit-)?(animation|backdrop|background(?!-color)|border|box-shadow|mask-(?!type)|offset|outline)[\w-]*"
    r"|^(rotate|scale|translate|zoom|d|[cr]?[xy]|r|width|height|[\w-]*[A-Z][\w-]*)(?=:)"
    r"|^transform:.*\d(deg|turn|rad|px|em|%).*"
)
_NO_EFFECT = {"none", "0", "auto", "initial", "transparent", "view-box"}
_PLAIN_SELECTOR = re.compile(r"([\w\s.#*,>+-]|\[[\w-]+([~|]?=[^]]*)?]|:first-child|:hover)*")
# Not styles, or too long to search.
_DATA = re.compile(r"id|class|d|points|name|font-family|(data|aria)-.*")


def in_tree(root: Element) -> Iterator[str]:
    if "transform" in root.attrib:
        yield "a transform on <svg>"
    filters = {each.get("id") for each in root.iter("filter")}
    for element in root.iter():
        if element.tag in ("feDisplacementMap", "feDiffuseLighting", "feSpecularLighting"):
            yield f"<{element.tag}>"  # resvg scales these wrongly
        styles = f"filter:{element.get('filter')};{element.get('style')};{element.text}"
        if not filters.issuperset(re.findall(r"""filter\s*:\s*url\(['"]?#([^'")]+)""", styles)):
            yield "a filter that is missing"  # resvg would leave out the shape too


def in_attribute(name: str, value: str) -> Iterator[str]:
    if name == "style":
        yield from _in_declarations(value)
    elif not _DATA.fullmatch(name):
        yield from _found(name, value, _ANYWHERE)


def in_sheet(css: str) -> Iterator[str]:
    css = _without_comments(css)
    yield from (
        f'"{each.strip()}"'
        for each in re.findall(r"(?:^|(?<=[{};]))([^{};]*){", css)
        if not _PLAIN_SELECTOR.fullmatch(each)
    )
    if re.search(r"{[^{}]*{", css):
        yield "nested CSS"
    for block in re.findall(r"{([^{}]*)}", css):
        yield from _in_declarations(block)


def _in_declarations(css: str) -> Iterator[str]:
    for declaration in _without_comments(css).split(";"):
        name, _, value = declaration.partition(":")
        yield from _found(name.strip(), value, _ANYWHERE, _IN_CSS)


def _found(name: str, value: str, *patterns: re.Pattern[str]) -> Iterator[str]:
    for pattern in patterns if value.strip() not in _NO_EFFECT else ():
        if match := pattern.search(f"{name}:{value.strip()}"):
            yield f"{match[0]})" if match[0].endswith("(") else match[0]


def _without_comments(css: str) -> str:
    return re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
