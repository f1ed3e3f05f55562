"""Takes out of an SVG all that could run, or lead to another file, before anything draws it."""

import base64
import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator.inputs.art.content import open_pixels
from generator.problems import Problem, Refusal, listed, warning

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_DRAWN = {
    *("svg", "g", "a", "defs", "symbol", "use", "switch", "style", "clipPath", "image"),
    *("path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "tspan", "textPath"),
    *("linearGradient", "radialGradient", "stop"),
}
_SIDE = 400
_UNSEEN = {"title", "desc", "metadata"}
_OUTSIDE = "links to other files"
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,(.*)", re.DOTALL)
_LEADS_OUT = re.compile(r"""@import[^;]*;?|url\((?!\s*['"]?#)[^)]*\)?|image-set\(|\\""", re.IGNORECASE)
# Properties that svglib passes over in silence, by the pattern of their declaration.
_NOT_DRAWN = {
    "blend modes": r"mix-blend-mode\s*:\s*(?!normal)\w",
    "see-through gradients": r"stop-opacity\s*:\s*[0.]",
    "gradient strokes": r"stroke\s*:\s*url",
    "filter effects": r"filter\s*:\s*(?!none|url)\w",
}


def cleaned(data: bytes) -> tuple[bytes, list[Problem]]:
    """The drawing alone, and warnings of what will not look as it did."""
    try:
        # This parser reads no DTD and no external entity, and stops internal ones from multiplying.
        root = ElementTree.fromstring(data)
    except ElementTree.ParseError as error:
        remedy = "Export it again as plain SVG. Entities that name other files are never read."
        raise Refusal(Problem("syntax", f"is not sound SVG: {error}", remedy)) from None
    if _name(root) != "svg":
        raise Refusal(Problem("io", "is not a PNG, JPEG, SVG or PDF file", "Export it as one of those."))
    lost: set[str] = set()
    _clean(root, lost)
    root.attrib |= {"xmlns": _SVG, "xmlns:xlink": _XLINK}
    if "viewBox" in root.attrib:  # it is scaled to its room, so its own size would only add margins
        _, _, width, height = map(float, root.attrib["viewBox"].replace(",", " ").split())
        scale = _SIDE / max(width, height)
        root.attrib |= {"width": f"{width * scale:f}", "height": f"{height * scale:f}"}
    root.attrib.setdefault("font-family", "sans-serif")
    warnings = []
    if lost:
        summary = f"has {listed(sorted(lost))}, which cannot be drawn"
        warnings.append(warning("unsupported", summary, "Do without, or export it as PDF or PNG."))
    if root.find(".//text") is not None:
        summary = "has text, which is printed in a stand-in font"
        warnings.append(warning("unsupported", summary, "Turn the text into outlines (paths)."))
    return ElementTree.tostring(root, "utf-8"), warnings


def _name(element: Element) -> str:
    return element.tag.removeprefix(f"{{{_SVG}}}")


def _clean(element: Element, lost: set[str]) -> None:
    element.tag, given, element.attrib = _name(element), element.attrib, {}
    for key, value in given.items():
        if key in ("href", f"{{{_XLINK}}}href"):
            if _stays_inside(element.tag, value.strip()):
                element.set("xlink:href", value.strip())
            elif element.tag != "a":
                lost.add(_OUTSIDE)
        elif key.lower().startswith("on"):
            lost.add("<script>")
        elif not key.startswith("{"):  # those are an editor's own notes
            element.set(key, _clean_style(value, f"{key}:{value}", lost))
    own_style = f"opacity:{element.get('opacity')};{element.get('style')}"
    if element.tag == "g" and len(element) > 1 and re.search(r"(?<!-)opacity\s*:\s*0?\.\d", own_style):
        lost.add("see-through groups")  # each shape would show through the next
    if element.tag == "style":
        element.text = _clean_style(element.text or "", element.text or "", lost)
    for child in list(element):
        name = _name(child)
        if name in _DRAWN:
            _clean(child, lost)
        elif name not in _UNSEEN and not name.startswith("{"):
            lost.add(f"<{name}>")
        if name not in _DRAWN or (name in ("image", "use") and "xlink:href" not in child.attrib):
            element.remove(child)


def _stays_inside(tag: str, address: str) -> bool:
    if tag == "image" and (embedded := _EMBEDDED.fullmatch(address)):
        open_pixels(base64.b64decode(embedded[1]))  # refused if it is too large
        return True
    return address.startswith("#") and tag != "image"


def _clean_style(text: str, declared: str, lost: set[str]) -> str:
    lost.update(name for name, pattern in _NOT_DRAWN.items() if re.search(pattern, declared))
    kept, links = _LEADS_OUT.subn(" ", text)
    if links:
        lost.add(_OUTSIDE)
    return kept
