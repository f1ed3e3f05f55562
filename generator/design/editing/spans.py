"""A pack's text exactly as it was saved, and where each of its values starts and ends."""

import re
from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from generator.inputs.fields import plain_name
from generator.inputs.files import LINE_END, decode, read_bytes
from generator.inputs.source import read_source


@dataclass(slots=True)
class Span:
    """One value. An alias is a value of its own here, with no text and no parts."""

    start: int
    end: int
    text: str | None = None  # of a scalar
    is_list: bool = False
    is_mapping: bool = False
    bracketed: bool = False
    parts: list["Span"] = field(default_factory=list)  # of a mapping: keys and values in turn

    def entries(self) -> dict[str, tuple["Span", "Span"]]:
        pairs = zip(self.parts[::2], self.parts[1::2], strict=True)
        return {plain_name(key.text or ""): (key, value) for key, value in pairs}

    def scalars(self) -> list["Span"]:
        return [self] if self.text is not None else [each for part in self.parts for each in part.scalars()]

    def has_in_a_value(self, at: int) -> bool:
        return any(each.start <= at < each.end for each in self.scalars())


class Edit(NamedTuple):
    start: int
    end: int
    text: str = ""


class Saved:
    def __init__(self, path: Path) -> None:
        self.data = data = read_bytes(path)
        self.text, name = decode(data, str(path))
        # To be written back as it was: in the same byte order, and after the same mark if it had one.
        orders = (name, f"{name}_le", f"{name}_be")
        self.encoding = next(order for order in orders if data.endswith(self.text.encode(order)))
        self.mark = data.removesuffix(self.text.encode(self.encoding))
        self.newline = match[0] if (match := re.search("\r\n?|\n", self.text)) else "\n"
        self._ended = self.text.endswith(("\r", "\n"))
        self.text += "" if self._ended else self.newline  # so that the last line is like any other
        self.comment_signs = self.text.count("#")  # those in values are taken off as they are met
        self._source = read_source(path)
        self._line_starts = [0, *(match.end() for match in LINE_END.finditer(self.text))]
        self.root = self._read()

    def edited(self, edits: Iterable[Edit]) -> bytes:
        """The whole file."""
        parts, done = [], 0
        for edit in sorted(edits, key=lambda edit: edit.start):
            parts += [self.text[done : edit.start], edit.text]
            done = edit.end
        text = "".join([*parts, self.text[done:]])
        if not self._ended:
            text = text.removesuffix("\n").removesuffix("\r")
        return self.mark + text.encode(self.encoding)

    def _read(self) -> Span:
        opened = [Span(0, 0)]
        for event in yaml.parse(self._source.text, Loader=yaml.CBaseLoader):
            if isinstance(event, yaml.CollectionEndEvent):
                closed = opened.pop()
                closed.end = self._offset(event.end_mark) if closed.bracketed else closed.parts[-1].end
            elif isinstance(event, yaml.NodeEvent):
                span = Span(self._offset(event.start_mark), self._offset(event.end_mark))
                opened[-1].parts.append(span)
                if isinstance(event, yaml.ScalarEvent):
                    typed = self.text[span.start : span.end].rstrip()  # a block takes the lines after it
                    span.text, span.end = event.value, span.start + len(typed)
                    self.comment_signs -= typed.count("#")
                elif isinstance(event, yaml.CollectionStartEvent):
                    span.is_list = isinstance(event, yaml.SequenceStartEvent)
                    span.is_mapping, span.bracketed = not span.is_list, bool(event.flow_style)
                    opened.append(span)
        return next(document for document in opened[0].parts if document.is_mapping)

    def _offset(self, mark: Any) -> int:
        if mark.line >= len(self._line_starts):
            return len(self.text)
        column = self._source.place(mark.line, mark.column).column or 1
        return self._line_starts[int(mark.line)] + column - 1

    def line_number(self, at: int) -> int:
        return bisect(self._line_starts, at)

    def line_start(self, at: int) -> int:
        return self._line_starts[self.line_number(at) - 1]

    def next_line(self, at: int) -> int:
        return match.end() if (match := LINE_END.search(self.text, at)) else len(self.text)

    def line_end(self, at: int) -> int:
        return match.start() if (match := LINE_END.search(self.text, at)) else len(self.text)

    def indent(self, at: int) -> str:
        """What starts a line so that it lines up with this spot."""
        return re.sub(r"\S", " ", self.text[self.line_start(at) : at])
