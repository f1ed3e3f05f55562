"""Draws pages of marks with reportlab. The one place where an ink's name becomes a colour."""

import io
import math

from reportlab.pdfgen.canvas import Canvas

from generator.caches import cached
from generator.drawing.layout.marks import (
    Artwork,
    Box,
    Copy,
    Document,
    Picture,
    Placed,
    PrivacyPattern,
    Segment,
    Shape,
    Stamp,
    Text,
)
from generator.drawing.pdf import privacy_pattern
from generator.drawing.pdf.objects import string
from generator.drawing.pdf.palette import palette_of
from generator.drawing.pdf.pictures import picture_form
from generator.drawing.pdf.tags import CONTENT_TAGS, TaggedContent
from generator.formats import LEAST_LINE
from generator.inputs.art import ArtFile
from generator.inputs.style.theme import Style, Theme
from generator.private_names import Jpeg, add_form, glyph_runs, use_form
from generator.problems import ticking


def draw(canvas: Canvas, document: Document, theme: Theme) -> list[list[TaggedContent]]:
    """For a tagged document, returns what each page says, in reading order."""
    ink, tags = _Ink(canvas, theme, document), []
    for index, page in enumerate(ticking(document.pages, "page")):
        canvas.setPageSize((page.width, page.height))
        if (bleed := document.bleed) or document.paperback:
            canvas.setBleedBox((0, 0, page.width, page.height))
            canvas.setTrimBox((bleed, bleed, page.width - bleed, page.height - bleed))
        tags.append(ink.page(page, document.tagged))
        for number, title in enumerate(() if document.sheet or document.paperback else page.bookmarks()):
            canvas.bookmarkPage(key := f"{index}-{number}")
            canvas.addOutlineEntry(title, key)
        canvas.showPage()
    for name, picture in ink.pictures.items():
        add_form(canvas, name, picture_form(picture, palette_of(theme, document.cmyk), document))
    written: dict[object, str] = {}
    for number, copy in enumerate(ink.copies):
        from generator.drawing.pdf.copies import copy_form  # on demand: it loads pypdf

        add_form(canvas, f"copy{number}", copy_form(canvas, copy, written))
    return tags


class _Ink:
    """Writes PDF operators. Cards repeat their shapes and words, so each is encoded once."""

    def __init__(self, canvas: Canvas, theme: Theme, document: Document) -> None:
        self._tags: list[TaggedContent] = []
        self.pictures: dict[str, ArtFile] = {}  # by the name of its form
        self.copies: list[Copy] = []
        self._canvas = canvas
        self._lines: list[str] = []
        self._write = self._lines.append
        self._fills = palette_of(theme, document.cmyk).fills
        self._thinnest = LEAST_LINE if document.paperback else 0
        self._weight = theme.sizes["pattern"] / privacy_pattern.PITCH
        self._pitch = privacy_pattern.PITCH * theme.sizes["scale"]  # the pattern grows with the type
        self._texts: dict[tuple[str, Style], str] = {}
        self._shapes: dict[tuple[Shape, float], str] = {}
        self._forms: dict[tuple[Artwork, float], str] = {}

    def page(self, page: Box, tagged: bool) -> list[TaggedContent]:
        self._tags, self._lines[:] = [], []
        self._canvas.addLiteral("1 j")  # on an empty page, a new form would make reportlab forget the others
        self.box(page, 0, page.height, tagged)
        self._canvas.addLiteral("\n".join(self._lines))
        return self._tags

    def box(self, box: Box, x: float, y: float, tagging: bool) -> None:
        """Draw `box` with its top left corner at x, y, in PDF's upward coordinates."""
        opened = []
        if box.label:
            opened.append(f"/Revel <</Label /{box.label}>> BDC")
        if tagging and box.tag:  # all that is inside belongs to this one tag
            opened.append(self._tag(box))
            tagging = False
        if box.reads:
            opened.append(f"/Span <</ActualText {string(box.reads)}>> BDC")
        write = self._write
        for operator in opened:
            write(operator)
        if box.label in ("card", "answer"):  # an erratum copies these
            write(f"/Bounds <</Box [{x:.2f} {y - box.height:.2f} {x + box.width:.2f} {y:.2f}]>> DP")
        for mark in box.marks:
            if isinstance(mark, Placed):
                if mark.turn:
                    write(f"q {_turn(mark.turn)} {x + mark.x:.2f} {y - mark.y:.2f} cm")
                    self.box(mark.box, 0, 0, tagging)
                    write("Q")
                else:
                    self.box(mark.box, x + mark.x, y - mark.y, tagging)
            elif isinstance(mark, Text):
                write(f"BT {x + mark.x:.2f} {y - mark.y:.2f} Td {self._text(mark.text, mark.style)} ET")
            elif tagging:
                self.box(Box(0, 0, [mark], tag="decoration"), x, y, tagging)
            elif isinstance(mark, Shape):
                write(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {self._shape(mark, self._thinnest)} Q")
            elif isinstance(mark, Stamp):
                self._stamp(mark, x, y)
            elif isinstance(mark, Copy):
                name = use_form(self._canvas, f"copy{len(self.copies)}")
                self.copies.append(mark)
                write(f"q 1 0 0 1 {x - mark.bounds[0]:.2f} {y - mark.bounds[3]:.2f} cm\n/{name} Do\nQ")
            elif isinstance(mark, Picture):
                self._canvas.addLiteral("\n".join(self._lines))
                self._lines.clear()
                self._canvas.drawImage(
                    Jpeg(io.BytesIO(mark.jpeg)), x, y - mark.height, mark.width, mark.height
                )
            else:
                self._pattern(mark, x, y)
        for _ in opened:
            write("EMC")

    def _tag(self, box: Box) -> str:
        if box.tag == "decoration":
            return "/Artifact BMC"
        self._tags.append(TaggedContent(box.tag, box.spoken))
        return f"/{CONTENT_TAGS[box.tag]} <</MCID {len(self._tags) - 1}>> BDC"

    def _text(self, text: str, style: Style) -> str:
        if (text, style) not in self._texts:
            runs = (
                f"{subset} {style.size:g} Tf <{codes.hex()}> Tj"
                for subset, codes in glyph_runs(self._canvas, style.font.loaded, text)
            )
            spacing = f"{style.tracking * style.size:.2f} Tc"
            self._texts[text, style] = f"{self._fills[style.ink]} {spacing} {' '.join(runs)}"
        return self._texts[text, style]

    def _picture(self, corners: tuple[Segment, ...], picture: ArtFile) -> str:
        name = f"picture{picture.content.digest}"
        self.pictures[name] = picture
        return f"{_path(corners)} W n {_fitting(corners, picture)} cm /{use_form(self._canvas, name)} Do"

    def _shape(self, shape: Shape, thinnest: float) -> str:
        if shape.picture:
            return self._picture(shape.path, shape.picture)
        # A long path is slow to hash, so it is looked up once.
        if not (written := self._shapes.get(key := (shape, thinnest))):
            state = [self._fills[shape.fill]] if shape.fill else []
            if shape.stroke:
                state.append(f"{self._fills[shape.stroke].upper()} {max(shape.weight, thinnest):.2f} w")
            if shape.dash:
                state.append(f"[{' '.join(f'{length:.2f}' for length in shape.dash)}] 0 d")
            paint = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
            written = " ".join([*state, _path(shape.path), ("h" if shape.closed else ""), paint])
            self._shapes[key] = written
        return written

    def _stamp(self, mark: Stamp, x: float, y: float) -> None:
        canvas, artwork = self._canvas, mark.artwork
        thinnest = math.ceil(self._thinnest / mark.scale * 100) / 100 if self._thinnest else 0
        if (key := (artwork, thinnest)) not in self._forms:
            self._forms[key] = f"art{len(self._forms)}"
            canvas.beginForm(self._forms[key], -2, -round(artwork.height) - 2, round(artwork.width) + 2, 2)
            shapes = (f"q {self._shape(shape, thinnest)} Q" for shape in artwork.shapes)
            canvas.addLiteral(f"1 j 1 J {' '.join(shapes)}")
            canvas.endForm()
        name = use_form(canvas, self._forms[key])
        self._write(f"q {mark.scale:.4f} 0 0 {mark.scale:.4f} {x:.2f} {y:.2f} cm\n/{name} Do\nQ")

    def _pattern(self, mark: PrivacyPattern, x: float, y: float) -> None:
        """Whole tiles, cut off at the area's edges."""
        canvas, size = self._canvas, privacy_pattern.TILE
        if not canvas.hasForm("screen"):
            canvas.beginForm("screen", 0, 0, size, size)
            canvas.addLiteral(f"{self._fills['screen'].upper()} {privacy_pattern.tile_operators()}")
            canvas.endForm()
        side, pitch = size * self._pitch, f"{self._pitch:.3f}"
        across, down = (math.ceil(length / side) for length in mark[:2])
        self._write(f"q {x:.2f} {y - mark.height:.2f} {mark.width:.2f} {mark.height:.2f} re W n")
        self._write(f"{self._weight * mark.weight:.3f} w")
        for row in range(1, down + 1):
            for column in range(across):
                self._write(f"q {pitch} 0 0 {pitch} {x + column * side:.2f} {y - row * side:.2f} cm")
                self._write(f"/{use_form(canvas, 'screen')} Do\nQ")
        self._write("Q")


def _turn(degrees: float) -> str:
    cos, sin = (round(part(math.radians(degrees)), 4) for part in (math.cos, math.sin))
    return " ".join(f"{part + 0.0:g}" for part in (cos, sin, -sin, cos))


def _fitting(corners: tuple[Segment, ...], picture: ArtFile) -> str:
    """The matrix that lays the unit square over a rectangle, in the picture's proportions."""
    start, right, _, below = (complex(x, -y) for x, y in corners)
    across, up = right - start, start - below
    (width, height), middle = picture.content.size, (right + below) / 2
    scale = max(abs(across) / width, abs(up) / height)
    across, up = across / abs(across) * width * scale, up / abs(up) * height * scale
    points = across, up, middle - (across + up) / 2
    return " ".join(f"{point.real:.3f} {point.imag:.3f}" for point in points)


@cached(4096)
def _path(steps: tuple[Segment, ...]) -> str:
    parts = []
    for index, step in enumerate(steps):
        if len(step) == 6:
            a, b, c, d, x, y = step
            parts.append(f"{a:.2f} {-b:.2f} {c:.2f} {-d:.2f} {x:.2f} {-y:.2f} c")
        else:
            x, y = step
            parts.append(f"{x:.2f} {-y:.2f} {'l' if index else 'm'}")
    return " ".join(parts)
