"""Reads an SVG, less all that could run or lead to another file, and says what will not be drawn."""

import base64
import re
from functools import partial
from operator import eq
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator.inputs.art import resvg, svg_gaps
from generator.inputs.art.content import NO_PICTURE, Content, Pixels
from generator.inputs.art.pixels import read_pixels
from generator.problems import Problem, Refusal, listed, warning

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_DRAWN = re.compile(
    "svg|g|a|defs|symbol|use|switch|style|image|path|rect|circle|ellipse|line|polyline|polygon|text|tspan"
    "|textPath|linearGradient|radialGradient|stop|pattern|marker|clipPath|mask|filter|fe[A-Z][A-Za-z]+"
)
_UNSEEN = re.compile("title|desc|metadata|view|{.*")  # in another namespace are an editor's own notes
_SIDE = 400
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "em": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_OUTSIDE = "links to other files"
_EMBEDDED = re.compile(r"data:im(?:age|g)/(png|jpe?g|webp|gif|bmp|svg)[^,]*?(;base64)?,(.*)", re.DOTALL)
_LEADS_OUT = re.compile(r"""@import[^;]*;?|url\((?!\s*['"]?#)[^)]*\)?|image-set\(|\\""", re.IGNORECASE)
_GROUND = re.compile(r"(?<![\w-])background(?=\s*:\s*(#?\w+|(rgb|hsl)a?\([^)]*\))\s*([;}]|$))")


def read_svg(data: bytes, most: Pixels) -> Content:
    try:
        # This parser reads no DTD and no external entity, and stops internal ones from multiplying.
        root = ElementTree.fromstring(data)
    except ElementTree.ParseError as error:
        remedy = "Export it again as plain SVG. Entities that name other files are never read."
        raise Refusal(Problem("syntax", f"is not sound SVG: {error}", remedy)) from None
    if _name(root) != "svg":
        raise Refusal(NO_PICTURE)
    size, cleaner = _framed(root), _Cleaner(most)
    cleaner.clean(root)
    root.attrib = {"xmlns": _SVG, "xmlns:xlink": _XLINK, "font-family": "sans-serif"} | root.attrib
    cleaner.lost.update(svg_gaps.in_tree(root))
    warnings = cleaner.warnings
    if lost := sorted(cleaner.lost):
        summary = f"has {listed([*lost[:6], 'more'] if lost[6:] else lost)}, which cannot be drawn"
        warnings.append(warning("unsupported", summary, "Do without, or export it as PDF or PNG."))
    if root.find(".//text") is not None:
        summary = "has text, which is printed in a stand-in font"
        warnings.append(warning("unsupported", summary, "Turn the text into outlines (paths)."))
    safe = ElementTree.tostring(root, "utf-8")
    resvg.drawn(safe, (16, 16))  # what resvg refuses is refused now
    return Content(
        size, partial(resvg.drawn, safe), drawing=True, svg=safe, warnings=tuple(dict.fromkeys(warnings))
    )


def _framed(root: Element) -> tuple[float, float]:
    """Gives it a viewBox, and the size that is returned."""
    given = (
        re.fullmatch(r"([\d.e+]+?)([a-z]{2})?", root.get(side, "").strip()) for side in ("width", "height")
    )
    own = [float(each[1]) * _UNITS.get(each[2] or "", 0) if each else 0 for each in given]
    view = root.get("viewBox", "").replace(",", " ").split() or ["0", "0", *map(str, own)]
    _, _, width, height = map(float, view)
    if not min(width, height) > 0:
        raise Refusal(Problem("io", "has no size", "Give its <svg> a viewBox, or a width and a height."))
    # It is scaled to its room, so its own size would only add margins, unless it stretches or crops.
    if all(own) and re.search("none|slice", root.get("preserveAspectRatio", "")):
        width, height = own
    else:
        root.set("preserveAspectRatio", "xMidYMid slice")
    width, height = (side * _SIDE / max(width, height) for side in (width, height))
    style = re.sub(r"(?<![\w-])(width|height)\s*:[^;]*", "", root.get("style", ""))
    root.attrib |= {"viewBox": " ".join(view), "width": f"{width:f}", "height": f"{height:f}", "style": style}
    return width, height


def _name(element: Element) -> str:
    return element.tag.removeprefix(f"{{{_SVG}}}")


class _Cleaner:
    def __init__(self, most: Pixels) -> None:
        self._most = most
        self.lost: set[str] = set()
        self.warnings: list[Problem] = []  # of the pictures inside it

    def clean(self, element: Element) -> None:
        element.tag, given, element.attrib = _name(element), element.attrib, {}
        for key, value in given.items():
            if key in ("href", f"{{{_XLINK}}}href"):
                if address := self._address(element, value.strip(), "width" in given or "height" in given):
                    element.set("xlink:href", address)
            elif key.lower().startswith("on"):
                self.lost.add("<script>")
            elif not key.startswith("{") or key.endswith("/XML/1998/namespace}space"):
                element.set(key, self._inward(value))
                self.lost.update(svg_gaps.in_attribute(key, element.attrib[key]))
        if element.tag == "style":
            element.text = self._inward(element.text or "")
            self.lost.update(svg_gaps.in_sheet(element.text))
        for child in list(element):
            if _DRAWN.fullmatch(name := _name(child)):
                self.clean(child)
                continue
            if not _UNSEEN.fullmatch(name) and "adobe.com" not in child.get("requiredExtensions", ""):
                self.lost.add(f"<{name}>")
            if (words := child.tail or "").strip():  # removing it would take the words after it too
                child.clear()
                child.tag, child.tail = "tspan", words
            else:
                element.remove(child)

    def _address(self, element: Element, address: str, sized: bool) -> str:
        """A picture inside is read as one outside is, since resvg heeds no EXIF and no profile."""
        if element.tag in ("image", "feImage") and (embedded := _EMBEDDED.fullmatch(address)):
            data = unquote_to_bytes(embedded[3])
            data = base64.b64decode(data + b"==") if embedded[2] else data
            content = (read_svg if embedded[1] == "svg" else read_pixels)(data, self._most)
            self.warnings += content.warnings
            if not sized and (content.svg or any(map(eq, content.size, self._most))):
                self.lost.add("the size of an <image> with no width")
            return content.address(self._most)
        if re.fullmatch(r"#[^/\\]*", address) and element.tag != "image":
            return address
        if element.tag != "a":
            self.lost.add(_OUTSIDE)
        return ""

    def _inward(self, text: str) -> str:
        kept, links = _LEADS_OUT.subn(" ", text)
        if links:
            self.lost.add(_OUTSIDE)
        # resvg knows these spellings only.
        return _GROUND.sub("background-color", kept).replace("currentcolor", "currentColor")
