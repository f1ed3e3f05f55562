"""Chooses the designer's line for a fault on a page, from the origins of the text or the boxes at fault."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from generator.documents.job import Job
from generator.inputs.style.fonts import SOFT_HYPHEN
from generator.problems import Origin, Place, Problem

_FAR = 1.25  # times the usual: a smaller excess does not outweigh the card that was being drawn


def blamed(problem: Problem, jobs: Sequence[Job]) -> Problem:
    """A book has a job for each kit."""
    if problem.kind not in ("glyph", "overflow"):
        return problem
    return replace(problem, place=_holder(problem) or _largest(problem, jobs))


def _holder(problem: Problem) -> Place | None:
    """The innermost text with the word or letter at fault. For a plain letter, the font is at fault."""
    wanted = _plain(problem.culprit)
    if wanted.isascii() and len(wanted) < 2:
        return None
    holders = [each for each in problem.origins if wanted in _plain(each.text)]
    place = min(holders, key=lambda each: len(each.text)).place if holders else None
    return place and replace(place, column=place.source.find(problem.culprit) + 1 or place.column)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", text).replace(SOFT_HYPHEN, "").casefold()


def _largest(problem: Problem, jobs: Sequence[Job]) -> Place | None:
    """Of the texts and the theme's entries, the one that goes furthest beyond what is usual."""
    suspects: list[Origin] = [] if problem.culprit else [*problem.origins]
    job = jobs[0]
    suspects += () if job.output.card_size else (origin for each in jobs for origin in each.pen.theme.origins)
    worst = max(suspects, key=lambda each: each.excess, default=None)
    if worst and worst.excess > (_FAR if problem.place else 1):
        return worst.place
    own = () if job.output.card_size else job.spec.project.templates[1:]
    return problem.place or job.spec.place or (Place(str(own[0])) if own else None)
