"""Looks for answers where players could see them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from generator.caches import cached
from generator.documents.roles import ROLES, CoveredSheets, Pictures
from generator.publish.manifest import Entry
from generator.publish.preflight.findings import Exposed, Fault

if TYPE_CHECKING:
    from generator.publish.preflight.printed import Part

_LONG = 13  # an answer of so many signs never turns up by chance, even inside other text
_SECRET = re.compile(r"(answer|hint|secret|message)\b")  # labels
_WORD = re.compile(r"\w+|[^\w\s]")


def exposed(entry: Entry, pages: "Sequence[Part]", hidden: str, length: int) -> list[Exposed]:
    """Only rows of an answer's length are kept."""

    def likely(rows: Iterable[str]) -> set[str]:
        searched = (row for row in rows if len(row) == length or length >= _LONG)
        return {row[at : at + length] for row in searched for at in range(len(row) - length + 1)}

    role, last = ROLES[entry.role], len(pages)
    found = [
        Exposed(number, any(_SECRET.match(part.label) for part in page.walk()), likely(_rows(page)))
        for number, page in enumerate(pages, 1)
        if not (role.spoilers and entry.spoilers) or (isinstance(role, CoveredSheets) and number in (1, last))
    ]
    # Glyph codes stand between angle brackets, and may look like a row of digits.
    hidden = re.sub("<[0-9a-fA-F]*>", " ", hidden)
    labelled = bool(re.search(rf"/Label\s*/{_SECRET.pattern}", hidden))
    words = re.findall(r"\w+", " ".join(set(hidden.split())))  # a page repeats its few words many times
    return [*found, Exposed(None, labelled, likely(words))]


def leaks(entry: Entry, seen: Sequence[Exposed], answers: set[str]) -> Iterator[Fault]:
    role = ROLES[entry.role]
    if entry.spoilers != role.spoilers and (entry.spoilers or not isinstance(role, Pictures)):
        yield Fault(
            "spoiler", f"the manifest is wrong about whether a file of role {entry.role} has spoilers"
        )
    leak = next((each for each in seen if each.labelled or each.rows & answers), None)
    if leak and leak.page:
        remedy = "Do not print it. If the worked example spells that row by chance, change a card."
        yield Fault(
            "spoiler", f"page {leak.page} should be safe, but shows an answer or a hint", None, remedy
        )
    elif leak:
        yield Fault("spoiler", "an answer is hidden in the file's objects or metadata")


def _rows(part: "Part") -> set[str]:
    """Whatever could be read as a row or a grid: in each run, each line of runs, and all the lines."""
    runs = [text for _, text in part.runs]
    lines = [
        "".join(text for _, text in line) for _, line in groupby(part.runs, key=lambda run: round(run[0]))
    ]
    rows = set[str]().union(*map(_joined, {*runs, *lines, " ".join(lines)}))
    return rows.union(*map(_rows, part.parts))


@cached(4096)
def _joined(text: str) -> set[str]:
    """Each word, and each series of equally long words run together, such as `2 1 2 1` or `1234 3412`."""
    # Commas make a list, such as the sums in the worked example, which can spell a short row by chance.
    listed = _series(text.replace(",", " ")) if "," in text else ()
    return {*_series(text), *(row for row in listed if len(row) >= _LONG)}


def _series(text: str) -> Iterator[str]:
    for _, series in groupby(_WORD.findall(text), key=lambda word: word.isalnum() and len(word)):
        words = list(series)
        yield from (*words, "".join(words))
