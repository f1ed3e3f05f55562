"""Problems and progress on standard error: in colour on a terminal, plain in a pipe."""

import json
import sys
import time
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NoReturn

import click

from generator.api.options import USAGE
from generator.api.results import Result
from generator.problems import Place, Problem, Progress, passes

_WIDTH = 100  # of a source line, before it is cropped around the column


def safe(text: object) -> str:
    """Users' text stays text: control characters, which a terminal would obey, are spelled out."""
    return "".join(ascii(c)[1:-1] if unicodedata.category(c) in ("Cc", "Cf", "Cs") else c for c in str(text))


say = click.echo
tell = partial(click.echo, err=True)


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
    for number, fix in enumerate(problem.fixes, 1):
        text = safe(f"{number}. {fix.text} (answer {fix.answer})")
        yield f"      {click.style('fix:', fg='green', bold=True)} {text}"
    yield ""


def _excerpt(place: Place) -> tuple[str, int]:
    """The part of the line around its column, and how many cells wide the text before the column is."""
    from rich.cells import cell_len

    column, line = (place.column or 1) - 1, place.source.replace("\t", " ")
    start = max(column - _WIDTH // 2, 0) if len(line) > _WIDTH else 0
    before = ("..." if start else "") + safe(line[start:column])
    after = safe(line[column : start + _WIDTH]) + ("..." if len(line) > start + _WIDTH else "")
    return before + after, cell_len(before)


@contextmanager
def progress(quiet_for: float = 1.5) -> Iterator[Progress]:
    """On a terminal, a bar. In a pipe, a line a second once the job proves long."""
    if not sys.stderr.isatty():
        yield _log_lines(time.monotonic() + quiet_for)
        return
    from rich import console, progress

    columns = (
        progress.SpinnerColumn(),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn("{task.description}", markup=False),
    )
    # With no thread of its own to redraw it, workers can be forked.
    screen, due = console.Console(stderr=True), 0.0
    with progress.Progress(*columns, console=screen, transient=True, auto_refresh=False) as bar:
        task = bar.add_task("", total=None)

        def report(doing: str, done: int, total: int) -> None:
            nonlocal due
            if not total or time.monotonic() >= due:
                bar.update(task, description=safe(doing), completed=done, total=total, refresh=True)
                due = time.monotonic() + 0.05

        yield report


def _log_lines(due: float) -> Progress:
    def report(doing: str, done: int, total: int) -> None:
        nonlocal due
        if not total:
            tell(safe(doing))
        elif time.monotonic() >= due:
            tell(f"[{done}/{total}] {safe(doing)}")
            due = time.monotonic() + 1

    return report


def verdict(good: bool, text: str) -> None:
    say(f"{click.style('ok:' if good else 'failed:', fg='green' if good else 'red', bold=True)} {text}")


def status(problems: Sequence[Problem]) -> int:
    if any(problem.kind == USAGE for problem in problems):
        return 2
    return 0 if passes(problems) else 1


def finish(result: Result, as_json: bool = False) -> NoReturn:
    if as_json:
        say(json.dumps(result.as_json(), indent=1))
    raise click.exceptions.Exit(status(result.found))
