"""A file's bytes as text that YAML can parse, however an editor or word processor saved them."""

import re
import stat
from dataclasses import dataclass
from pathlib import Path

from generator.inputs import limits
from generator.problems import Place, Problem, Refusal, io_refusal

_MARKS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")  # longest first
LINE_END = re.compile("\r\n?|[\n\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_INDENT = re.compile(r"^[ \t-]+", re.MULTILINE)

# Curly quotes count as YAML's quotes only where they enclose a whole value; elsewhere they are text.
_CURLY = r"""(?:[“„”]([^“”„"\\\n]*)[”“]|[‘’]([^‘"\\\n]*?)’)"""
_LEAD = r"^[ \t-]*+(?:\w++:[ \t]++)?"
_CURLY_VALUE = re.compile(rf"({_LEAD}){_CURLY}(?=[ \t]*+(?:#.*)?$|:[ \t\n])", re.MULTILINE)
_FLOW_LINE = re.compile(rf"{_LEAD}[\[{{].*", re.MULTILINE)
_CURLY_ITEM = re.compile(r"""([\[{,:][ \t]*+)(?:[“„”]([^“”„"\\]*+)[”“]|‘([^‘’"\\]*+)’)(?=[ \t]*+[\]},:])""")


@dataclass(frozen=True, eq=False)
class Source:
    """The text handed to YAML, and the lines as they were typed."""

    file: str
    typed: list[str]
    text: str
    tab_width: int = 0

    def place(self, line: int, column: int) -> Place:
        """The typed spot for YAML's line and column, which count from 0 and see tabs as spaces."""
        line = min(line, len(self.typed) - 1)
        typed = self.typed[line]
        if self.tab_width and (indent := _INDENT.match(typed)):
            column -= len(indent[0].expandtabs(self.tab_width)) - len(indent[0])
        return Place(self.file, line + 1, max(column, 0) + 1, typed)

    def without_tabs(self, width: int) -> "Source":
        text = _INDENT.sub(lambda indent: indent[0].expandtabs(width), self.text)
        return Source(self.file, self.typed, text.replace("\t", " "), width)


def read_text(path: Path) -> str:
    text, _ = decode(read_bytes(path), str(path))
    return LINE_END.sub("\n", text.removeprefix("\ufeff")).rstrip("\x1a")


def read_source(path: Path) -> Source:
    text = read_text(path)
    source = Source(str(path), text.split("\n"), _straighten_quotes(_ODD_SPACE.sub(" ", text)))
    if bad := _UNPRINTABLE.search(text):
        line_start = text.rfind("\n", 0, bad.start()) + 1
        place = source.place(text.count("\n", 0, line_start), bad.start() - line_start)
        summary = f"the control character U+{ord(bad[0]):04X} cannot stand in a pack"
        raise Refusal(Problem("syntax", summary, "Delete it, and save the file as plain UTF-8 text.", place))
    return source


def read_bytes(path: Path) -> bytes:
    try:
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):  # opening a pipe or a device could wait for ever
            raise OSError("it is not an ordinary file")
        with path.open("rb") as file:
            data = file.read(limits.BYTES + 1)
    except OSError as error:
        raise io_refusal(path, "read this", error, "Check the path and its permissions.") from error
    if len(data) > limits.BYTES:
        raise Refusal(
            Problem("limit", "the file is over 5 MB", "Split it into packs.", Place(str(path), 1, 1))
        )
    return data


def decode(data: bytes, file: str) -> tuple[str, str]:
    """The text, with any byte-order mark, and its encoding."""
    encodings = [name for name in _MARKS if data.startswith("\ufeff".encode(name))][:1]
    if not encodings and data[:2].count(0) == 1:  # UTF-16 without its mark: a pack starts with ASCII
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    if not encodings:
        # Windows-1252 would turn real UTF-8 letters into rubbish, so a file that mixes the two is refused.
        encodings = ["utf-8", "cp1252"] if data.decode("utf-8", "ignore").isascii() else ["utf-8"]
    line = 1
    for encoding in encodings:
        try:
            return data.decode(encoding), encoding
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
    summary = "this line is not text in the encoding of the rest of the file"
    raise Refusal(Problem("syntax", summary, "Retype it, and save the file as UTF-8.", Place(file, line, 1)))


def _straighten_quotes(text: str) -> str:
    def straight(match: re.Match[str]) -> str:
        return f'{match[1]}"{match[2] or match[3] or ""}"'

    if not re.search("[“”„‘’]", text):
        return text
    text = _CURLY_VALUE.sub(straight, text)
    return _FLOW_LINE.sub(lambda line: _CURLY_ITEM.sub(straight, line[0]), text)
