"""The command that compares two editions."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import click

from generator.api import errata as api
from generator.cli import options, terminal
from generator.cli.terminal import safe, say, tell
from generator.problems import counted, listed


@click.command()
@click.argument("old", type=options.PATH)
@click.argument("new", type=options.PATH)
@click.option("--errata", type=options.PATH, metavar="PDF", help="Write what an owner of OLD needs to print.")
@click.option("--paper", metavar="NAME", help="Of the erratum. Default: a4, if NEW has it.")
@click.option("--edition", metavar="NAME", help="Of the erratum. Default: standard, if NEW has it.")
@options.json
def diff(old: Path, new: Path, errata: Path | None, json: bool, **choices: Any) -> None:
    """Compare two output folders: changed cards, and pages to reprint."""
    with terminal.progress(quiet_for=5) as progress:
        result = api.diff(old, new, errata=errata, progress=progress, **choices)
    if not json:
        for card in result.cards:
            pieces = f" ({listed(card['pieces'])})" if card["change"] == "changed" else ""
            say(safe(f"{card['change']:<8} {card['game']} {card['code']}{pieces}"))
        for file in result.reprint:
            say(safe(f"reprint  {file['path']}: {_spans(file['pages'])}"))
        terminal.show(result.found)
        if result.ok:
            pages = sum(len(file["pages"]) for file in result.reprint)
            terminal.verdict(
                True,
                f"{counted(len(result.cards), 'card')} with changes, {counted(pages, 'page')} to reprint",
            )
            if errata:
                tell(f"Wrote {safe(errata)}. Its first page is safe to read, and says what to replace.")
    terminal.finish(result, json)


def _spans(pages: Sequence[int]) -> str:
    """As a print dialog takes them."""
    runs = ([page for _, page in run] for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0]))
    spans = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"{'pages' if pages[1:] else 'page'} {spans}"


COMMANDS = (diff,)
