"""Draws pages of marks with reportlab. The one place where an ink's name becomes a colour."""

import io
from functools import lru_cache

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from generator.layout.marks import Box, Placed, Screen, Shape, Step, Text
from generator.pdf import screen
from generator.style.theme import Colour, Style, Theme

_TURNS = {0: "1 0 0 1", 90: "0 1 -1 0", 180: "-1 0 0 -1", 270: "0 -1 1 0"}


def draw(pages: list[Box], theme: Theme) -> bytes:
    # RL_* environment variables would otherwise change the bytes.
    rl_config.useA85 = 0
    rl_config.pdfMultiLine = rl_config.pdfComments = 0
    file = io.BytesIO()
    canvas = Canvas(file, invariant=1, pageCompression=1, initialFontName=theme.fonts["regular"].name)
    ink = _Ink(canvas, theme)
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        canvas.addLiteral("1 j")
        ink.box(page, 0, page.height)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


class _Ink:
    """Writes PDF operators. Cards repeat their shapes and words, so each is encoded once."""

    def __init__(self, canvas: Canvas, theme: Theme) -> None:
        self._canvas = canvas
        self._write = canvas.addLiteral
        self._fills = {name: _colour(colour) for name, colour in theme.inks.items()}
        self._texts: dict[tuple[str, Style], str] = {}
        self._shapes: dict[Shape, str] = {}

    def box(self, box: Box, x: float, y: float) -> None:
        """Draw `box` with its top left corner at x, y, in PDF's upward coordinates."""
        if box.label:
            self._write(f"/Revel <</Label /{box.label}>> BDC")
        if box.reads:
            self._write(f"/Span <</ActualText <FEFF{box.reads.encode('utf-16-be').hex()}>>> BDC")
        for mark in box.marks:
            if isinstance(mark, Placed):
                self._placed(mark, x + mark.x, y - mark.y)
            elif isinstance(mark, Text):
                self._write(f"BT {x + mark.x:.2f} {y - mark.y:.2f} Td {self._text(mark.text, mark.style)} ET")
            elif isinstance(mark, Shape):
                self._write(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {self._shape(mark)} Q")
            else:
                self._screen(mark, x, y)
        for _ in filter(None, (box.label, box.reads)):
            self._write("EMC")

    def _placed(self, placed: Placed, x: float, y: float) -> None:
        if not placed.turn:
            return self.box(placed.box, x, y)
        self._write(f"q {_TURNS[placed.turn]} {x:.2f} {y:.2f} cm")
        self.box(placed.box, 0, 0)
        self._write("Q")

    def _text(self, text: str, style: Style) -> str:
        if (text, style) not in self._texts:
            font, document = style.font.loaded, self._canvas._doc  # type: ignore[attr-defined]
            runs = (
                f"{font.getSubsetInternalName(subset, document)} {style.size:g} Tf <{codes.hex()}> Tj"
                for subset, codes in font.splitString(text, document)
            )
            spacing = f"{style.tracking * style.size:.2f} Tc"
            self._texts[text, style] = f"{self._fills[style.ink]} {spacing} {' '.join(runs)}"
        return self._texts[text, style]

    def _shape(self, shape: Shape) -> str:
        if shape not in self._shapes:
            state = [self._fills[shape.fill]] if shape.fill else []
            if shape.stroke:
                state.append(f"{self._fills[shape.stroke].upper()} {shape.weight:.2f} w")
            if shape.dash:
                state.append(f"[{' '.join(f'{length:.2f}' for length in shape.dash)}] 0 d")
            paint = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
            self._shapes[shape] = " ".join([*state, _path(shape.path), "h" * shape.closed, paint])
        return self._shapes[shape]

    def _screen(self, mark: Screen, x: float, y: float) -> None:
        """Whole tiles, stretched a little to fill the area exactly."""
        canvas, size = self._canvas, screen.TILE
        if not canvas.hasForm("screen"):
            canvas.beginForm("screen", 0, 0, size, size)
            self._write(f"{self._fills['screen'].upper()} {screen.tile_operators()}")
            canvas.endForm()
        across, down = (max(1, round(length / size / screen.CELL)) for length in mark)
        wide, high = mark.width / across, mark.height / down
        for row in range(1, down + 1):
            for column in range(across):
                self._write(f"q {wide / size:.4f} 0 0 {high / size:.4f} {x + column * wide:.2f} {y - row * high:.2f} cm")
                canvas.doForm("screen")
                self._write("Q")


def _colour(colour: Colour) -> str:
    """The fill operator; in capitals it is the stroke operator. Greys use black ink alone."""
    if len(set(colour)) == 1:
        return f"{colour[0] / 255:.3f} g"
    return " ".join(f"{part / 255:.3f}" for part in colour) + " rg"


@lru_cache(maxsize=1024)
def _path(steps: tuple[Step, ...]) -> str:
    parts = []
    for index, step in enumerate(steps):
        parts += [f"{x:.2f} {-y:.2f}" for x, y in zip(step[::2], step[1::2], strict=True)]
        parts.append("c" if len(step) == 6 else "l" if index else "m")
    return " ".join(parts)
