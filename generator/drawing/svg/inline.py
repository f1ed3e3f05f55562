"""Boxes as SVG, so that the screen shows what the paper does."""

import cmath
import math
from collections.abc import Iterator

from markupsafe import Markup, escape

from generator.drawing.layout.marks import Box, Placed, Shape, Stamp, Text
from generator.drawing.svg.pictures import picture_id, picture_symbol
from generator.inputs.style.theme import Theme


def svg(box: Box, theme: Theme, zoom: float = 1.75, shared: dict[str, str] | None = None) -> Markup:
    """At most `zoom` pixels a point. Inks and fonts are CSS variables, which the page sets from the theme.

    With `shared`, illustrations are only named, and it gains their markup and ids for the page to define.
    """
    fonts = {font.path: name for name, font in reversed(theme.fonts.items())}

    def marks(box: Box, x: float, y: float) -> Iterator[str]:
        attributes = f' data-label="{box.label}"' if box.label else ""
        if box.tag == "figure":
            attributes += f' role="img" aria-label="{escape(box.spoken)}"'
        elif box.tag == "decoration":
            attributes += ' aria-hidden="true"'
        yield f"<g{attributes}>" if attributes else ""
        for mark in box.marks:
            if isinstance(mark, Placed) and mark.turn:
                yield f'<g transform="translate({x + mark.x:.1f} {y + mark.y:.1f}) rotate({-mark.turn})">'
                yield from marks(mark.box, 0, 0)
                yield "</g>"
            elif isinstance(mark, Placed):
                yield from marks(mark.box, x + mark.x, y + mark.y)
            elif isinstance(mark, Shape):
                yield _path(mark, x, y)
            elif isinstance(mark, Stamp):
                place = f"translate({x:.1f} {y:.1f}) scale({mark.scale:.3f})"
                yield f'<g transform="{place}" stroke-linecap="round">'
                drawn = "".join(_path(shape, 0, 0) for shape in mark.artwork.shapes)
                if shared is None:
                    yield drawn
                else:
                    name = shared.setdefault(drawn, f"art-{len(shared)}")
                    yield f'<use href="#{name}"/>'
                yield "</g>"
            elif isinstance(mark, Text):
                style = mark.style
                spacing = f' letter-spacing="{style.tracking * style.size:.2f}"' if style.tracking else ""
                yield (
                    f'<text x="{x + mark.x:.1f}" y="{y + mark.y:.1f}" font-size="{style.size:g}" '
                    f'class="font-{fonts[style.font.path]} fill-{style.ink}"{spacing}>'
                    f"{escape(mark.text)}</text>"
                )
        yield "</g>" if attributes else ""

    width, height = box.width + 4, box.height + 4  # room for strokes and descenders
    size = f'width="{width * zoom:.0f}" height="{height * zoom:.0f}"'
    head = f'<svg viewBox="-2 -2 {width:.1f} {height:.1f}" {size}>'
    return Markup(f"{head}{''.join(marks(box, 0, 0))}</svg>")


def definitions(markup: str, theme: Theme) -> Markup:
    """The publisher's pictures that this markup names, each once."""
    named = {picture_id(each): each for each in theme.art.values() if f"#{picture_id(each)}" in markup}
    symbols = "".join(picture_symbol(picture, theme.grey) for picture in named.values())
    return Markup(f"<defs>{symbols}</defs>" if symbols else "")


def with_pictures(page: str, theme: Theme) -> str:
    """A web page with the pictures that it names, whatever its template."""
    if not (defined := definitions(page, theme)):
        return page
    page = str(page)
    end = page.rfind("</body>") if "</body>" in page else len(page)
    hidden = f'<svg aria-hidden="true" style="position: absolute; width: 0; height: 0">{defined}</svg>'
    return page[:end] + hidden + page[end:]


def _path(shape: Shape, x: float, y: float) -> str:
    if shape.picture:
        start, right, _, below = (complex(left + x, top + y) for left, top in shape.path)
        turn = math.degrees(cmath.phase(right - start))
        return (
            f'<use href="#{picture_id(shape.picture)}" width="{abs(right - start):.2f}" '
            f'height="{abs(below - start):.2f}" '
            f'transform="translate({start.real:.2f} {start.imag:.2f}) rotate({turn:.1f})"/>'
        )
    steps = (
        ("C" if len(step) == 6 else "L" if index else "M")
        + " ".join(f"{round(value + (y if at % 2 else x), 1):g}" for at, value in enumerate(step))
        for index, step in enumerate(shape.path)
    )
    classes = " ".join(
        f"{kind}-{ink}" for kind, ink in (("fill", shape.fill), ("stroke", shape.stroke)) if ink
    )
    weight = f' stroke-width="{shape.weight:.2f}"' if shape.stroke else ""
    dash = f' stroke-dasharray="{" ".join(f"{length:.1f}" for length in shape.dash)}"' if shape.dash else ""
    return f'<path d="{"".join(steps)}{("Z" if shape.closed else "")}" class="{classes}"{weight}{dash}/>'
