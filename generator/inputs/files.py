"""A user's file as text, whichever of the documented encodings and line ends it was saved with."""

import json
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import islice
from pathlib import Path

from charset_normalizer import from_bytes

from generator.inputs import limits
from generator.problems import Log, Place, Problem, Refusal, io_refusal, quoted, warning

LINE_END = re.compile("\r\n?|[\n\x85\u2028\u2029]")
_GUESS = "cp1252"  # nearly any bytes can be read so, rightly or not
_CONSOLES = ("cp437", "cp850", "cp852", "cp866")
_BOX_DRAWING = re.compile("[\u2500-\u259f]")
_UNSAVED: ContextVar[tuple[Path, bytes] | None] = ContextVar("unsaved", default=None)


@contextmanager
def as_if_saved(path: Path, data: bytes) -> Iterator[None]:
    """Reading `path` gives `data`, so that an edit is checked before anything is written."""
    token = _UNSAVED.set((path, data))
    try:
        yield
    finally:
        _UNSAVED.reset(token)


def read_text(path: Path, log: Log | None = None) -> str:
    """`log` is warned if the encoding is a guess, or the text is garbled."""
    text, encoding = decode(read_bytes(path), str(path))
    text = LINE_END.sub("\n", text.removeprefix("\ufeff")).rstrip("\x1a")
    if log is not None and encoding == _GUESS:
        log.extend(islice(_guessed(text, str(path)), 1))
    if log is not None and (problem := garbled(text, str(path))):
        log.append(problem)
    return text


def is_unicode(path: Path) -> bool:
    """Beyond doubt: plain ASCII could have been saved in any code page."""
    data = read_bytes(path)
    return not data.isascii() and decode(data, str(path))[1] != _GUESS


def garbled(text: str, file: str) -> Problem | None:
    """PowerShell before 7.4 reads a program's UTF-8 in the console's code page, and saves that."""
    if not (sign := _BOX_DRAWING.search(text)):
        return None
    for console in _CONSOLES:
        with suppress(UnicodeError):
            text.encode(console).decode()
            at = text.count("\n", 0, sign.start())
            line = text.split("\n")[at]
            summary = "the letters beyond ASCII are garbled, as by `>` in Windows PowerShell"
            remedy = "Let revel write the file itself: use `revel export --out`, or `revel generate --into`."
            return warning("encoding", summary, remedy, Place(file, at + 1, line.index(sign[0]) + 1, line))
    return None


def _guessed(text: str, file: str) -> Iterator[Problem]:
    """A warning for each line that another encoding would read differently; comments come last."""
    lines = sorted(enumerate(text.split("\n"), 1), key=lambda each: each[1].lstrip().startswith("#"))
    for number, line in lines:
        if odd := re.search(r"[^\x00-\x7f]", line):
            start = line.rfind(" ", 0, odd.start()) + 1
            summary = f"the file is not UTF-8; read as Windows-1252, it says {quoted(line[start:])}"
            place = Place(file, number, odd.start() + 1, line)
            yield warning("encoding", summary, "Save it as UTF-8, so that no letter is a guess.", place)


def read_bytes(path: Path) -> bytes:
    unsaved = _UNSAVED.get()
    data = unsaved[1] if unsaved and unsaved[0] == path else _from_disk(path)
    if len(data) > limits.BYTES:
        raise Refusal(
            Problem("limit", "the file is over 5 MB", "Split it into packs.", Place(str(path), 1, 1))
        )
    return data


def _from_disk(path: Path) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # opening a pipe or a device could wait for ever
            raise OSError("it is not an ordinary file")
        with path.open("rb") as file:
            return file.read(limits.BYTES + 1)
    except OSError as error:
        raise io_refusal(path, "read this", error, "Check the path and its permissions.") from error


def decode(data: bytes, file: str) -> tuple[str, str]:
    """The text, and its encoding."""
    # YAML tells the kinds of Unicode apart as JSON does. The sample of one byte keeps the library from
    # judging a reading by how it looks, which goes wrong on a file as short as a pack.
    allowed = [json.detect_encoding(data).removesuffix("-sig"), _GUESS]
    read = from_bytes(
        data, steps=1, chunk_size=1, threshold=99, cp_isolation=allowed, preemptive_behaviour=False
    ).best()
    if read is None:
        summary = "the file is not text in UTF-8, UTF-16 or Windows-1252"
        raise Refusal(Problem("syntax", summary, "Save it as UTF-8.", Place(file, 1, 1)))
    return str(read), read.encoding


def place_in(file: Path, line: int) -> Place:
    lines = read_text(file).split("\n")
    return Place(str(file), line, 1, lines[min(line, len(lines)) - 1])
