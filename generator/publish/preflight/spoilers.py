"""Looks for answers where players could see them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from generator.documents.roles import ROLES
from generator.problems import Problem
from generator.publish.preflight.files import BuiltFile
from generator.publish.preflight.printed import Part

_LONG = 13  # an answer of so many signs never turns up by chance, even inside other text
_WORD = re.compile(r"\w+|[^\w\s]")


class Exposed(NamedTuple):
    """What a player could see on one page; or, with no page, dig out of the file."""

    page: int | None
    labelled: bool  # as an answer or a hint
    rows: set[str]


def exposed(read: BuiltFile, length: int) -> list[Exposed]:
    """Only rows that could hold an answer of this length are kept."""

    def likely(rows: Iterable[str]) -> set[str]:
        return {row for row in rows if len(row) == length or len(row) > length >= _LONG}

    role, last = ROLES[read.entry.role], len(read.pages)
    found = [
        Exposed(number, bool(page.first("answer") or page.first("hint")), likely(_rows(page)))
        for number, page in enumerate(read.pages, 1)
        if not (role.spoilers and read.entry.spoilers) or (role.safe_ends and number in (1, last))
    ]
    # Glyph codes stand between angle brackets, and may look like a row of digits.
    hidden = re.sub("<[0-9a-fA-F]*>", " ", read.hidden)
    labelled = bool(re.search(r"/Label\s*/(answer|hint)\b", hidden))
    words = re.findall(r"\w+", " ".join(set(hidden.split())))  # a page repeats its few words many times
    return [*found, Exposed(None, labelled, likely(words))]


def leaks(read: BuiltFile, seen: Sequence[Exposed], answers: set[str]) -> Iterator[Problem]:
    role = ROLES[read.entry.role]
    # Pictures, and a cover that is drawn from the answers but shows none, are marked file by file.
    always = role.safe_ends or ("answer" in role.shows and read.path.suffix in (".pdf", ".html"))
    if read.entry.spoilers not in (role.spoilers, always):
        summary = f"the manifest is wrong about whether a file of role {read.entry.role} has spoilers"
        yield read.problem("spoiler", summary)
    leak = next((each for each in seen if each.labelled or _holds(each.rows, answers)), None)
    if leak and leak.page:
        remedy = "Do not print it. If the worked example spells that row by chance, change a card."
        yield read.problem(
            "spoiler", f"page {leak.page} should be safe, but shows an answer or a hint", None, remedy
        )
    elif leak:
        yield read.problem("spoiler", "an answer is hidden in the file's objects or metadata")


def _holds(rows: set[str], answers: set[str]) -> bool:
    lengths = (
        {len(answer) for answer in answers if len(answer) >= _LONG}
        if any(len(row) > _LONG for row in rows)
        else ()
    )
    inside = (
        row[at : at + length] for length in lengths for row in rows for at in range(len(row) - length + 1)
    )
    return not (answers.isdisjoint(rows) and answers.isdisjoint(inside))


def _rows(part: Part) -> set[str]:
    """Whatever could be read as a row or a grid: in each run, each line of runs, and all the lines."""
    runs = [text for _, text in part.runs]
    lines = [
        "".join(text for _, text in line) for _, line in groupby(part.runs, key=lambda run: round(run[0]))
    ]
    rows = set[str]().union(*map(_joined, {*runs, *lines, " ".join(lines)}))
    # Side by side, clues and position numbers can spell a row by chance.
    inner = (each for each in part.parts if part.label != "card" and each.label != "numbers")
    return rows.union(*map(_rows, inner))


@lru_cache(maxsize=4096)
def _joined(text: str) -> set[str]:
    """Each word, and each series of equally long words run together, such as `2 1 2 1` or `1234 3412`."""
    # Commas make a list, such as the sums in the worked example, which can spell a short row by chance.
    listed = _series(text.replace(",", " ")) if "," in text else ()
    return {*_series(text), *(row for row in listed if len(row) >= _LONG)}


def _series(text: str) -> Iterator[str]:
    for _, series in groupby(_WORD.findall(text), key=lambda word: word.isalnum() and len(word)):
        words = list(series)
        yield from (*words, "".join(words))
