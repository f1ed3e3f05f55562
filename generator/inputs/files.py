"""A user's file as text, whichever of the documented encodings and line ends it was saved with."""

import json
import re
import stat
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from charset_normalizer import from_bytes

from generator.inputs import limits
from generator.problems import Log, Place, Problem, Refusal, io_refusal, quoted, warning

LINE_END = re.compile("\r\n?|[\n\x85\u2028\u2029]")
_GUESS = "cp1252"  # nearly any bytes can be read so, rightly or not


def read_text(path: Path, log: Log | None = None) -> str:
    """`log` is warned if the encoding is a guess."""
    text, encoding = decode(read_bytes(path), str(path))
    text = LINE_END.sub("\n", text.removeprefix("\ufeff")).rstrip("\x1a")
    if log is not None and encoding == _GUESS:
        log.extend(islice(_guessed(text, str(path)), 1))
    return text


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
