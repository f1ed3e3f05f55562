"""What is really drawn in a built file: its glyphs, grouped by the labels around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from html.parser import HTMLParser
from typing import Any

from pypdf import PageObject

from generator.games.game import Ink, Point
from generator.publish.preflight.operators import operands, operations, points

_TELLING = set(b"cm Td Tm Tf Tj TJ f S BDC BMC EMC Do".split())  # the operators that bear on a Part
_NO_GLYPHS = dict.fromkeys(range(256), "\0")


@dataclass(slots=True)
class Part:
    """A labelled stretch of a page. A page itself has no label."""

    label: str = ""
    runs: list[tuple[float, str]] = field(default_factory=list)  # baseline and text, outside inner parts
    parts: list["Part"] = field(default_factory=list)
    lefts: list[float] = field(default_factory=list)  # where each run starts
    shapes: list[tuple[bool, Point, list[Point]]] = field(default_factory=list)  # filled, origin and path

    @property
    def dots(self) -> list[float]:
        """How far across each filled shape's middle is."""
        return [x + (min(path)[0] + max(path)[0]) / 2 for filled, (x, _), path in self.shapes if filled]

    @property
    def ink(self) -> Ink:
        texts = [((x, y), text) for x, (y, text) in zip(self.lefts, self.runs, strict=False)]
        return Ink(texts, [[(left + x, top + y) for x, y in path] for _, (left, top), path in self.shapes])

    @property
    def text(self) -> str:
        return "".join(text for _, text in self.runs).strip()

    def walk(self) -> Iterator["Part"]:
        waiting = [self]
        while waiting:
            yield (part := waiting.pop())
            waiting += part.parts[::-1]

    def first(self, label: str) -> "Part | None":
        return next((part for part in self.walk() if part.label == label), None)

    def find(self, label: str) -> list["Part"]:
        return [part for part in self.walk() if part.label == label]

    def texts(self, label: str) -> list[str]:
        return [part.text for part in self.find(label)]

    def text_of(self, label: str) -> str:
        """Of the first part with that label, if there is one."""
        return part.text if (part := self.first(label)) else ""

    def without(self, labels: set[str]) -> "Part":
        return replace(self, parts=[part.without(labels) for part in self.parts if part.label not in labels])


class PdfText:
    """Decodes pages through their fonts' own maps, and notes what is wrong with the fonts."""

    def __init__(self) -> None:
        self.faults: set[str] = set()
        self._maps: dict[Any, dict[int, str]] = {}

    def page(self, page: PageObject) -> Part:
        whole = Part()
        if "/Contents" in page:
            self._read(page.get_contents(), page.get("/Resources", {}), [whole], 0)
        return whole

    def _read(self, stream: Any, resources: Any, open_parts: list[Part], depth: int) -> None:
        glyphs = _NO_GLYPHS
        fonts: dict[bytes, dict[int, str]] = {}
        origin = shift = b"0 0"  # the operands that last placed text, and that last moved shapes
        paths: list[bytes] = []  # since they were moved
        forms: dict[bytes, Any] = {}
        for path, written, operator in operations(stream.get_data()):
            if path:
                paths.append(path)
            elif operator not in _TELLING:
                continue
            elif operator == b"cm":
                shift, paths = written, []
            elif operator in (b"Td", b"Tm"):
                origin = written
            elif operator == b"Tf":
                if written not in fonts:
                    fonts[written] = self._glyphs(resources["/Font"][operands(written)[0]])
                glyphs = fonts[written]
            elif operator in (b"Tj", b"TJ"):
                codes = b"".join([each for each in operands(written) if isinstance(each, bytes)])
                if "\0" in (text := codes.decode("latin-1").translate(glyphs)):
                    self.faults.add("some text uses a glyph that its font lacks")
                left, baseline = operands(origin)[-2:]
                open_parts[-1].runs.append((baseline, text))
                open_parts[-1].lefts.append(left)
            elif operator in (b"f", b"S") and paths:
                *_, x, y = operands(shift)
                open_parts[-1].shapes.append((operator == b"f", (x, y), points(b"".join(paths))))
            elif operator in (b"BDC", b"BMC"):
                open_parts.append(_opened(open_parts[-1], operands(written)))
            elif operator == b"EMC":
                open_parts.pop()
            elif operator == b"Do" and depth < 8:
                if written not in forms:
                    form = resources["/XObject"][operands(written)[0]]
                    forms[written] = (
                        form if form["/Subtype"] == "/Form" and b"BT" in form.get_data() else None
                    )
                if (form := forms[written]) is not None:
                    self._read(form, form.get("/Resources", resources), open_parts, depth + 1)

    def _glyphs(self, font: Any) -> dict[int, str]:
        key = font.indirect_reference or id(font)
        if key not in self._maps:
            if not any(name.startswith("/FontFile") for name in font.get("/FontDescriptor", {})):
                self.faults.add(f"the font {font.get('/BaseFont', '/?')[1:]} is not embedded")
            self._maps[key] = {code: chr(code) for code in range(256)}
            if "/ToUnicode" in font:
                table = font["/ToUnicode"].get_data().partition(b"beginbfchar")[2].decode("latin-1")
                pairs = re.findall(r"<([0-9A-Fa-f]{2})>\s*<([0-9A-Fa-f]+)>", table)
                self._maps[key] = _NO_GLYPHS | {int(code, 16): _character(text) for code, text in pairs}
        return self._maps[key]


def _opened(outer: Part, given: list[Any]) -> Part:
    """The part that marked content opens; or the outer one, if it has no label."""
    if given[0] == "/Revel":
        # A label such as `code=RR01` stands for text that is not printed.
        label, _, unprinted = given[given.index("/Label") + 1][1:].partition("=")
        outer.parts.append(Part(label, [(0, unprinted)] if unprinted else []))
        return outer.parts[-1]
    if given[0] == "/Span" and "/ActualText" in given:
        said = given[given.index("/ActualText") + 1]
        outer.parts.append(Part("reads", [(0, said.decode("ascii" if said.isascii() else "utf-16"))]))
    return outer


def _character(digits: str) -> str:
    return chr(int(digits, 16)) if len(digits) < 8 else bytes.fromhex(digits).decode("utf-16-be")


class _Html(HTMLParser):
    """The browser edition draws the same boxes as SVG groups, with the same labels."""

    def __init__(self) -> None:
        super().__init__()
        self.open_parts = [Part()]
        self._start: Point | None = None  # of the text that is open

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        self._start = (float(given.get("x") or 0), float(given.get("y") or 0)) if tag == "text" else None
        if tag == "path" and (numbers := [*map(float, re.findall(r"-?[\d.]+", given.get("d", "")))]):
            path = list(zip(numbers[::2], numbers[1::2], strict=False))
            self.open_parts[-1].shapes.append(("fill-" in given.get("class", ""), (0, 0), path))
        if tag == "g":
            part = self.open_parts[-1]
            if label := given.get("data-label"):
                part.parts.append(Part(label))
                part = part.parts[-1]
            self.open_parts.append(part)

    def handle_endtag(self, tag: str) -> None:
        self._start = None
        if tag == "g":
            self.open_parts.pop()

    def handle_data(self, data: str) -> None:
        if self._start:
            self.open_parts[-1].lefts.append(self._start[0])
            self.open_parts[-1].runs.append((self._start[1], data))


def read_html(text: str) -> Part:
    parser = _Html()
    parser.feed(text)
    return parser.open_parts[0]
