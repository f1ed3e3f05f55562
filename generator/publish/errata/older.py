"""Works out what files of versions 1.0 and 1.1 do not say of themselves. Only here does position count."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.inputs.style.theme import MM
from generator.publish.digests import LABELS, Texts
from generator.publish.manifest import Entry
from generator.publish.preflight.printed import Part

_CUT = re.compile(
    rb"^q 1 0 0 1 (\S+) (\S+) cm .* 0.50 w \[3.00 2.50\] 0 d (\S+) (\S+) m (\S+) (\S+) l +S Q$", re.M
)
_PLACED = re.compile(rb"(\S+) (\S+) (?:cm|Td)\b")
FIRST_TAB = 18  # millimetres: the width of a slip's tab in 1.0


def relabelled(page: Part) -> Part:
    """With the labels of a card's foot and of a hint's number."""
    for part in list(page.walk()):
        runs = part.runs
        if part.label == "card" and not part.first("foot"):
            start = len(runs) - 2  # the foot's last run, before the word "seal"
            while start > 0 and (
                runs[start - 1][1].endswith(" ") or runs[start - 1][0] == runs[start][0] != 0
            ):
                start -= 1
            part.runs, part.parts = runs[:start], [*part.parts, Part("foot", runs[start:])]
        elif part.label == "positions":  # 1.0 spelled out these clues, which are now dots
            part.runs = []
        elif part.label == "hint" and not part.first("number"):
            part.runs, part.parts = runs[1:], [Part("number", runs[:1])]
    return page


def is_first_version(entry: Entry) -> bool:
    """1.0 told every answer in other words, so only the seal says whether one has changed since."""
    return entry.digests is None and not entry.inputs


def labelled(pages: Sequence[Part]) -> Iterator[tuple[str, Texts]]:
    """What a build now takes from the boxes that it draws."""
    for part in (part for page in pages for part in page.walk() if part.label in LABELS):
        texts: Texts = defaultdict(list)
        for inner in part.walk():
            if inner.runs and inner.label != "reads":
                texts[inner.label] += [text for _, text in inner.runs]
        yield part.label, texts


def index_rows(page: Part) -> Iterator[tuple[str, Texts]]:
    """The lines that hold a code and three numbers."""
    for _, line in groupby(page.runs, key=lambda run: run[0]):
        code, *numbers = (text for _, text in line)
        if len(numbers) == 3 and all(map(str.isdecimal, numbers)):
            yield "index", {"code": [code], "number": numbers}


def bounds(drawing: bytes, page: bytes, width: float, height: float) -> list[float]:
    """Left, bottom, right and top of a card or slip: the lines to cut that are nearest to its first mark."""
    xs, ys = [0, width], [0, height - 7 * MM]  # the first slip starts there, with no line
    for line in _CUT.findall(page):
        x, y, x1, y1, x2, _ = map(float, line)
        (xs if x1 == x2 else ys).append(x + x1 if x1 == x2 else y + y1)
    x, y = map(float, _PLACED.findall(drawing)[0])
    left, right = max(at for at in xs if at < x), min(at for at in xs if at > x)
    bottom, top = max(at for at in ys if at < y), min(at for at in ys if at > y)
    return [left, bottom, right, top]


def with_blanks(phrase: str) -> str:
    """1.1 noted a footer as that of one unlikely page."""
    return phrase.replace("98761", "{page}").replace("98762", "{pages}")
