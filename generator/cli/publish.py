"""The publisher's commands."""

from pathlib import Path
from typing import Any

import click

import generator
from generator.api.results import Written
from generator.cli import options, terminal
from generator.cli.terminal import safe, say, tell
from generator.documents.roles import DEFAULT_ROLES, ROLES, CoveredSheets, Paperback
from generator.formats import EDITIONS
from generator.problems import counted, listed


@click.command()
@options.paths
@options.out
@options.several("--paper", "a4|letter", "Default: both.")
@options.several("--edition", "NAME", f"{', '.join(EDITIONS)}. Default: standard.")
@options.several("--only", "ROLE,...", f"{', '.join(ROLES)}. Default: the first {len(DEFAULT_ROLES)}.")
@options.several("--code", "CODE,...", "Reprint just these cards, in files of their own.")
@click.option("--card-size", metavar="SIZE", help="poker, tarot, jumbo, default, or WxH in mm.")
@click.option("--flip", metavar="long|short", help="Default: long for cards, short for booklets.")
@click.option("--offset", metavar="X,Y", help="Move card backs right and down, in mm.")
@click.option("--trim", metavar="SIZE", help="The book's pages: a5, a4, or WxH. Default: 6x9in.")
@click.option("--per-page", metavar="1|2|4|6", help="Puzzles, in a book or on a worksheet. Default: to suit.")
@click.option("--stock", metavar="white|cream", help="The book's paper, for its spine. Default: white.")
@click.option(
    "--roster", type=options.PATH, metavar="CSV", help="A worksheet for each row of its `name` column."
)
@options.jobs
def build(**given: Any) -> None:
    """Prove every card, then write the files to print."""
    with terminal.progress(quiet_for=5) as progress:
        result = generator.build(**given, progress=progress)
    _say_files(result)
    say(f"\nWrote {counted(len(result.files) - result.skipped, 'file')}.{_skipped(result)}")
    roles = dict.fromkeys(entry["role"] for entry in result.files)
    if covered := [name for name in roles if isinstance(ROLES[name], CoveredSheets)]:
        say(f"Of the {listed(covered)}, read only the first page: it says how to handle the rest unseen.")
    for kit in dict.fromkeys(entry["kit"] for entry in result.files):
        say(_where_to_start(result.out, [entry for entry in result.files if entry["kit"] == kit]))


def _where_to_start(out: Path, entries: list[dict[str, Any]]) -> str:
    def shown(*parts: str) -> str:
        return click.style(safe(out.joinpath(*parts)), bold=True)

    first = min(entries, key=lambda entry: list(ROLES).index(entry["role"]))
    if isinstance(ROLES[first["role"]], Paperback):
        return f"For a print-on-demand service: {listed(shown(entry['path']) for entry in entries)}"
    if len(parts := first["path"].split("/")) > 2:
        return f"The pictures are in {shown(*parts[:2])}"
    verb = "Print first, at 100%" if first["path"].endswith(".pdf") else "Open first"
    both = first["paper"] == "a4" and any(each["paper"] == "letter" for each in entries)
    return f"{verb}: {shown(first['path'])}{' (or the -letter file)' if both else ''}"


def _skipped(result: Written) -> str:
    return f" Skipped {counted(result.skipped, 'file')} that had not changed." if result.skipped else ""


def _say_files(result: Written) -> None:
    terminal.show(result.found)
    for path in result.removed:
        tell(f"Removed {safe(result.out / path)}, which is out of date or of a kit that was not given.")
    for entry in result.files:
        notes = [counted(entry["pages"], "page")] if entry.get("paper") or entry.get("trim") else []
        notes += [f"for {entry['stock']} paper"] if entry.get("stock") else []
        say(
            "  ".join(
                [safe(result.out / entry["path"]), *notes, *(["(spoilers)"] if entry.get("spoilers") else [])]
            )
        )


@click.command()
@click.argument("folder", type=options.PATH, metavar="DIR")
@click.option("--strict", is_flag=True, help="Fail if a card could not be checked, as a release does.")
@options.jobs
@options.json
def preflight(folder: Path, strict: bool, jobs: int | None, json: bool) -> None:
    """Check built files by reading them back."""
    with terminal.progress(quiet_for=5) as progress:
        result = generator.preflight(folder, strict=strict, jobs=jobs, progress=progress)
    if not json:
        terminal.show(result.found)
        if result.files:
            files, cards = counted(result.files, "file"), counted(result.cards, "card")
            terminal.verdict(result.ok, f"read {files}; solved {cards} from the ink and matched the guide")
    terminal.finish(result, json)


@click.command()
@options.paths
@options.out
@click.option("--card-size", metavar="SIZE", help="For the print shop: poker, tarot, jumbo, or WxH in mm.")
@options.jobs
def release(**given: Any) -> None:
    """Build all that is shipped, preflight it, and pack the archives."""
    with terminal.progress(quiet_for=0) as progress:
        result = generator.release(**given, progress=progress)
    _say_files(result)
    tell(f"Preflight passed.{_skipped(result)}")
    tell("Send the players' archives to players, and the print-shop archives to the printer.")


COMMANDS = (build, preflight, release)
