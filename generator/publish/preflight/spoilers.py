"""Looks for answers where players could see them."""

import re
from collections.abc import Iterator
from itertools import groupby

from generator.documents.roles import ROLES
from generator.problems import Problem
from generator.publish.preflight.files import BuiltFile
from generator.publish.preflight.printed import Part

_LONG = 13  # an answer of so many signs never turns up by chance, even inside other text
_WORD = re.compile(r"\w+|[^\w\s]")


def leaks(read: BuiltFile, answers: set[str]) -> Iterator[Problem]:
    role = read.entry.role
    always = ROLES[role].safe_ends or "answer" in ROLES[role].shows  # other roles mark theirs file by file
    if read.entry.spoilers not in (ROLES[role].spoilers, always):
        yield read.problem(
            "spoiler", f"the manifest is wrong about whether a file of role {role} has spoilers"
        )
    if ROLES[role].safe_ends:
        exposed = {1, len(read.pages)}
    else:
        exposed = (
            set() if ROLES[role].spoilers and read.entry.spoilers else set(range(1, len(read.pages) + 1))
        )
    for number in sorted(exposed):
        page = read.pages[number - 1]
        if page.find("answer") or page.find("hint") or _holds(_rows(page), answers):
            remedy = "Do not print it. If the worked example spells that row by chance, change a card."
            yield read.problem(
                "spoiler", f"page {number} should be safe, but shows an answer or a hint", None, remedy
            )
            return
    # Glyph codes stand between angle brackets, and may look like a row of digits.
    hidden = re.sub("<[0-9a-fA-F]*>", " ", read.hidden)
    if re.search(r"/Label\s*/(answer|hint)\b", hidden) or _holds(set(re.findall(r"\w+", hidden)), answers):
        yield read.problem("spoiler", "an answer is hidden in the file's objects or metadata")


def _holds(rows: set[str], answers: set[str]) -> bool:
    long = [answer for answer in answers if len(answer) >= _LONG]
    return bool(rows & answers) or any(answer in row for answer in long for row in rows)


def _rows(part: Part) -> set[str]:
    """Whatever could be read as a row or a grid: in each run, each line of runs, and all the lines."""
    runs = [text for _, text in part.runs]
    lines = [
        "".join(text for _, text in line) for _, line in groupby(part.runs, key=lambda run: round(run[0]))
    ]
    rows = {row for text in (*runs, *lines, " ".join(lines)) for row in _joined(text)}
    # Side by side, clues and position numbers can spell a row by chance.
    inner = (each for each in part.parts if part.label != "card" and each.label != "numbers")
    return rows.union(*map(_rows, inner))


def _joined(text: str) -> Iterator[str]:
    """Each word, and each series of equally long words run together, such as `2 1 2 1` or `1234 3412`."""
    yield from _series(text)
    # Commas make a list, such as the sums in the worked example, which can spell a short row by chance.
    if "," in text:
        yield from (row for row in _series(text.replace(",", " ")) if len(row) >= _LONG)


def _series(text: str) -> Iterator[str]:
    for _, series in groupby(_WORD.findall(text), key=lambda word: word.isalnum() and len(word)):
        words = list(series)
        yield from (*words, "".join(words))
