"""What a word processor or a web page does to YAML, undone: tabs, odd spaces and curly quotes.

Each is changed only where it stands in for YAML's own punctuation. Inside a value it is the user's text.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import yaml

from generator.inputs.files import read_text
from generator.problems import Log, Place, Problem, Refusal

_ODD = "\xa0\u2000-\u200a\u202f\u3000"
_ODD_SPACE = re.compile(f"[{_ODD}]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_INDENT = re.compile(rf"^(?:[ \t{_ODD}]|-(?=\s))*", re.MULTILINE)
_CURLY = re.compile(r"""[“„”][^“”„"\\\n]*[”“]|[‘’][^‘"\\\n]*?’(?!\w)""")
# An odd space parts things as a space does, unless that would make a key or a comment of part of a value.
_GAP = re.compile(
    rf"""((?:^[ -]*+|[{{,]\s*+)[\w "'<-]++:)[{_ODD}]|(:[{_ODD}]|[{_ODD}]#\S)|[{_ODD}]""", re.MULTILINE
)


@dataclass(frozen=True, eq=False)
class Source:
    """The text handed to YAML, and the lines as they were typed."""

    file: str
    typed: list[str]
    text: str
    tab_stop: int = 0
    within: Place | None = None  # the cell of a spreadsheet that holds all of this text

    def place(self, line: int, column: int) -> Place:
        """The typed spot for YAML's line and column, which count from 0 and see tabs as spaces."""
        if self.within:
            return self.within
        line = min(line, len(self.typed) - 1)
        typed = self.typed[line]
        if self.tab_stop and (indent := _INDENT.match(typed)):
            column -= len(indent[0].expandtabs(self.tab_stop)) - len(indent[0])
        return Place(self.file, line + 1, max(column, 0) + 1, typed)


def read_source(path: Path, log: Log | None = None) -> Source:
    text = read_text(path, log)
    typed, stop = text.split("\n"), _tab_stop(text) if "\t" in text else 0
    if bad := _UNPRINTABLE.search(text):
        line = text.count("\n", 0, bad.start())
        place = Place(str(path), line + 1, typed[line].index(bad[0]) + 1, typed[line])
        summary = f"the control character U+{ord(bad[0]):04X} cannot stand in YAML"
        raise Refusal(Problem("syntax", summary, "Delete it, and save the file as plain UTF-8 text.", place))
    if stop or _ODD_SPACE.search(text):
        text = _INDENT.sub(lambda indent: _ODD_SPACE.sub(" ", indent[0]).expandtabs(stop), text)
    if _ODD_SPACE.search(text) or _CURLY.search(text):
        text = _with_plain_punctuation(text)
    return Source(str(path), typed, text, stop)


def _tab_stop(text: str) -> int:
    """YAML forbids tabs as indentation, so take the width at which most lines line up with the next."""
    indents = _INDENT.findall(text)

    def lined_up(stop: int) -> int:
        return sum(
            len(one.expandtabs(stop)) == len(other.expandtabs(stop)) for one, other in pairwise(indents)
        )

    return max((2, 4, 8), key=lined_up)


def _with_plain_punctuation(text: str) -> str:
    """YAML's scanner reads a copy with the doubtful characters blanked out, to tell where the values are."""
    copy = _CURLY.sub(lambda quoted: "x" * len(quoted[0]), text)
    copy = _GAP.sub(lambda gap: gap[2] or f"{gap[1] or ''} ", copy)
    parts, done = [], 0
    for start, end in _scalars(copy):
        value = text[start:end]
        if _CURLY.fullmatch(value):
            value = f'"{value[1:-1]}"'
        parts += [_ODD_SPACE.sub(" ", text[done:start]), value]
        done = end
    return "".join(parts) + _ODD_SPACE.sub(" ", text[done:])


def _scalars(text: str) -> Iterator[tuple[int, int]]:
    with suppress(yaml.YAMLError):  # the parser will meet the same mistake, and report it
        for token in yaml.scan(text, Loader=yaml.CBaseLoader):
            if isinstance(token, yaml.ScalarToken):
                yield token.start_mark.index, token.end_mark.index
