"""Problems and progress on standard error: in colour on a terminal, plain in a pipe."""

import os
import shutil
import sys
import time
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NoReturn

import click

from generator.problems import Place, Problem, Progress, passes

_WIDTH = 100  # of a source line, before it is cropped around the column


def safe(text: object) -> str:
    """Users' text stays text: control characters, which a terminal would obey, are spelled out."""
    return "".join(ascii(c)[1:-1] if unicodedata.category(c) in ("Cc", "Cf", "Cs") else c for c in str(text))


def say(text: str = "") -> None:
    click.echo(text, color=False if os.environ.get("NO_COLOR") else None)


def tell(text: str) -> None:
    click.echo(text, err=True, color=False if os.environ.get("NO_COLOR") else None)


def show(problems: Iterable[Problem]) -> None:
    for problem in problems:
        tell("\n".join(lines(problem)))


def lines(problem: Problem) -> Iterator[str]:
    place, colour = problem.place, "red" if problem.severity == "error" else "yellow"
    head = click.style(f"{problem.severity}[{problem.kind}]:", fg=colour, bold=True)
    if place:
        head = f"{click.style(safe(place.where) + ':', bold=True)} {head}"
    head += f" {problem.code + ': ' if problem.code else ''}{safe(problem.summary)}"
    quotable = place if place and place.source and not place.source.isspace() else None
    if not quotable and not problem.evidence:
        yield f"{head}. {safe(problem.remedy)}"
        return
    yield head
    if quotable:
        source, caret = _excerpt(quotable)
        yield click.style(f"{quotable.line:>5} | ", fg="blue") + source
        yield click.style("      | ", fg="blue") + " " * caret + click.style("^", fg=colour, bold=True)
    yield from (f"      {safe(line)}" for line in problem.evidence)
    yield f"      {click.style('help:', fg='cyan', bold=True)} {safe(problem.remedy)}"
    for fix in problem.fixes:
        text = safe(f"{fix.text} (answer {fix.answer})")
        yield f"      {click.style('fix:', fg='green', bold=True)} {text}"
    yield ""


def _excerpt(place: Place) -> tuple[str, int]:
    """The part of the line around its column, and how many cells wide the text before the column is."""
    column = (place.column or 1) - 1
    start = max(column - _WIDTH // 2, 0) if len(place.source) > _WIDTH else 0
    before = "..." * bool(start) + safe(place.source[start:column].replace("\t", " "))
    after = safe(place.source[column : start + _WIDTH].replace("\t", " ")) + "..." * (
        len(place.source) > start + _WIDTH
    )
    cells = sum(
        0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in before
    )
    return before + after, cells


@contextmanager
def progress(quiet_for: float = 1.5) -> Iterator[Progress]:
    """On a terminal, one line that is rewritten. In a pipe, a line a second once the job proves long."""
    live, due = sys.stderr.isatty(), time.monotonic() + quiet_for

    def report(message: str) -> None:
        nonlocal due
        if live:
            click.echo(
                f"\r{safe(message)[: shutil.get_terminal_size().columns - 1]}\x1b[K", err=True, nl=False
            )
        elif time.monotonic() >= due:
            tell(safe(message))
            due = time.monotonic() + 1

    try:
        yield report
    finally:
        if live:
            click.echo("\r\x1b[K", err=True, nl=False)


def verdict(good: bool, text: str) -> None:
    say(f"{click.style('ok:' if good else 'failed:', fg='green' if good else 'red', bold=True)} {text}")


def finish(problems: Iterable[Problem]) -> NoReturn:
    raise click.exceptions.Exit(0 if passes(problems) else 1)
