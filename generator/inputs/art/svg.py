"""An SVG file as a page of PDF, by svglib."""

import io
import logging
from logging.handlers import BufferingHandler
from typing import Any

from reportlab import rl_config
from reportlab.graphics import renderPDF
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import SvgRenderer, load_svg_file

from generator.inputs.art.content import Content
from generator.inputs.art.svg_cleaning import cleaned
from generator.inputs.shipped_files import TEMPLATES
from generator.inputs.style import truetype
from generator.problems import Problem, Refusal, quoted, warning

_LOG = logging.getLogger("svglib")
_LOG.propagate = False  # what it cannot draw is reported as a warning instead


class _Canvas(Canvas):
    def drawInlineImage(self, image: Any, *place: Any, **options: Any) -> Any:
        """An inline image would lose its transparency."""
        return self.drawImage(ImageReader(image), *place, mask="auto", **options)  # type: ignore[misc]


def read_svg(data: bytes, digest: str) -> Content:
    safe, warnings = cleaned(data)
    renderer: Any = SvgRenderer(io.BytesIO())
    renderer.attrConverter.convertFontFamily = _stand_in_font
    _LOG.addHandler(complaints := BufferingHandler(10**6))
    try:
        drawing = renderer.render(load_svg_file(io.BytesIO(safe)))
    finally:
        _LOG.removeHandler(complaints)
    said = [record.getMessage() for record in complaints.buffer if record.levelno >= logging.WARNING]
    for complaint in list(dict.fromkeys(said))[:3]:
        summary = f"has something that cannot be drawn: {quoted(complaint)}"
        warnings.append(warning("unsupported", summary, "Look at the page, or export it as PDF or PNG."))
    size = drawing.width, drawing.height
    if not min(size) > 0:
        raise Refusal(Problem("io", "has no size", "Give its <svg> a viewBox, or a width and a height."))
    rl_config.useA85 = 0
    canvas: Any = _Canvas(io.BytesIO(), size, invariant=1)
    renderPDF.draw(drawing, canvas, 0, 0)
    canvas.showPage()
    return Content(size, digest, pdf=canvas.getpdfdata(), svg=safe, warnings=tuple(warnings))


def _stand_in_font(family: str | None, weightAttr: str = "normal", styleAttr: str = "normal") -> str:
    """svglib would search this computer's fonts, and the pages would differ on another."""
    bold = weightAttr in ("bold", "bolder", "600", "700", "800", "900")
    file = TEMPLATES / "fonts" / f"SourceSans3-{'Bold' if bold else 'Regular'}.ttf"
    return str(truetype.load(file.read_bytes()).fontName)
