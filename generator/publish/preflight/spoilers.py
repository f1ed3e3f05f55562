"""Looks for answers where players could see them."""

import re
from collections.abc import Iterator
from itertools import groupby

from generator.formats import ROLES
from generator.problems import Problem
from generator.publish.preflight.files import BuiltFile
from generator.publish.preflight.printed import Part

_SPACED = re.compile(r"(?<!\w)\w(?:[ ,\xa0]{1,2}\w(?!\w)){4,}")


def leaks(read: BuiltFile, answers: set[str]) -> Iterator[Problem]:
    role = read.entry["role"]
    if read.entry["spoilers"] != ROLES[role].spoilers:
        yield read.problem(
            "spoiler", f"the manifest is wrong about whether a file of role {role} has spoilers"
        )
    if role in ("answers", "hints"):  # a printer may leave either end on top
        exposed = {1, len(read.pages)}
    else:
        exposed = set() if ROLES[role].spoilers else set(range(1, len(read.pages) + 1))
    for number in sorted(exposed):
        page = read.pages[number - 1]
        if page.find("answer") or page.find("hint") or _rows("\n".join(_lines(page))) & answers:
            remedy = "Do not print it. If the worked example spells that row by chance, change a card."
            yield read.problem(
                "spoiler", f"page {number} should be safe, but shows an answer or a hint", None, remedy
            )
            return
    # Glyph codes stand between angle brackets, and may look like a row of digits.
    hidden = re.sub("<[0-9a-fA-F]*>", " ", read.hidden)
    if re.search(r"/Label\s*/(answer|hint)\b", hidden) or _rows(hidden, spaced=False) & answers:
        yield read.problem("spoiler", "an answer is hidden in the file's objects or metadata")


def _lines(part: Part) -> Iterator[str]:
    """Each run, and each line of runs. Side by side, clues and position numbers can spell a row by chance."""
    yield from (text for _, text in part.runs)
    for _, runs in groupby(part.runs, key=lambda run: round(run[0])):
        yield "".join(text for _, text in runs)
    for inner in part.parts if part.label != "card" else ():
        if inner.label != "numbers":
            yield from _lines(inner)


def _rows(text: str, spaced: bool = True) -> set[str]:
    """Whole words, and runs of single signs such as `2 1 2 1`."""
    words = set(re.findall(r"\w{5,12}\b(?<!\w{13})", text))
    return words | {re.sub(r"\W", "", run) for run in _SPACED.findall(text * spaced)}
