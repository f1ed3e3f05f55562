"""A box as an SVG file that looks the same in any viewer: it needs no style sheet and no font."""

import io
from typing import Any
from xml.etree.ElementTree import Element, SubElement, fromstring, register_namespace, tostring

from generator.caches import cached
from generator.drawing.layout.marks import Box
from generator.drawing.svg.inline import definitions, svg
from generator.inputs.style.fonts import Font
from generator.inputs.style.theme import MM, Theme

register_namespace("xlink", "http://www.w3.org/1999/xlink")
_XLINK = "{http://www.w3.org/1999/xlink}href"  # older editors know no plain `href`


def svg_file(box: Box, theme: Theme, title: str) -> bytes:
    """At its printed size."""
    markup = svg(box, theme)
    root = fromstring(markup)
    glyphs: dict[str, Element] = {}
    for parent in list(root.iter()):
        for at, element in reversed(list(enumerate(parent))):
            named = dict(each.split("-", 1) for each in element.get("class", "").split())
            for paint in ("fill", "stroke") if named else ():
                ink = theme.inks.get(named.get(paint, ""))
                element.set(paint, f"#{bytes(ink).hex()}" if ink else "none")
            if "font" in named:
                parent.insert(at, _outlined(element, named["font"], theme.fonts[named["font"]], glyphs))
    name, defined = Element("title"), fromstring(definitions(markup, theme) or "<defs/>")
    name.text = title
    defined.extend(glyphs.values())
    root[:0] = name, defined
    for element in root.iter():
        if "href" in element.attrib:
            element.set(_XLINK, element.attrib.pop("href"))
    root.attrib = {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": f"0 0 {box.width:.2f} {box.height:.2f}",
        "width": f"{box.width / MM:.2f}mm",
        "height": f"{box.height / MM:.2f}mm",
        "stroke-linejoin": "round",
    }
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True))


def _outlined(text: Element, name: str, font: Font, glyphs: dict[str, Element]) -> Element:
    """The letters as shapes. The `text` itself turns invisible, and stays for searching and reading aloud."""
    words, size, em = text.text or "", float(text.attrib["font-size"]), _opened(font)["head"].unitsPerEm
    place = f"translate({text.get('x')} {text.get('y')}) scale({size / em:g} {-size / em:g})"
    group, x = Element("g", transform=place, fill=text.attrib["fill"]), 0.0
    for character in words:
        if outline := _outline(font, character):
            key = f"{name}-{ord(character):x}"
            glyphs.setdefault(key, Element("path", id=key, d=outline))
            SubElement(group, "use", href=f"#{key}", x=f"{x:.0f}")
        x += font.width(character, em) + float(text.get("letter-spacing", 0)) * em / size
    text.attrib |= {"fill-opacity": "0", "textLength": f"{x * size / em:.1f}"}
    return group


@cached(8)
def _opened(font: Font) -> Any:
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    return TTFont(io.BytesIO(font.path.read_bytes()))


@cached(2048)
def _outline(font: Font, character: str) -> str:
    from fontTools.pens.svgPathPen import SVGPathPen  # type: ignore[import-untyped]

    shapes = _opened(font).getGlyphSet()
    pen = SVGPathPen(shapes, lambda number: f"{number:g}")
    shapes[_opened(font).getGlyphName(font.loaded.face.charToGlyph[ord(character)])].draw(pen)
    return str(pen.getCommands())
