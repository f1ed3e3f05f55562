"""The publisher's commands."""

from pathlib import Path

import click

from generator.cli import as_json, options, terminal
from generator.cli.terminal import safe, say, tell
from generator.formats import DEFAULT_ROLES, EDITIONS, PAPERS, ROLES, Flip, Size, outputs_for
from generator.problems import counted, passes


def _say_removed(out: Path, paths: list[str]) -> None:
    for path in paths:
        tell(f"Removed {safe(out / path)}, which is out of date or of a kit that was not given.")


@click.command()
@options.paths
@options.out
@options.several("--paper", "a4|letter", "Default: both.", PAPERS)
@options.several("--edition", "NAME", f"{', '.join(EDITIONS)}. Default: standard.", EDITIONS)
@options.several("--only", "ROLE,...", f"{', '.join(ROLES)}. Default: the first five.", ROLES)
@options.several("--code", "CODE,...", "Reprint just these cards, in files of their own.")
@click.option(
    "--card-size",
    callback=options.card_size,
    metavar="SIZE",
    help="poker, tarot, jumbo, default, or WxH in mm.",
)
@click.option(
    "--flip", type=click.Choice(["long", "short"]), help="Default: long for cards, short for booklets."
)
@click.option(
    "--offset", callback=options.offset, metavar="X,Y", help="Move card backs right and down, in mm."
)
def build(
    paths: tuple[Path, ...],
    out: Path,
    paper: tuple[str, ...],
    edition: tuple[str, ...],
    only: tuple[str, ...],
    code: tuple[str, ...],
    card_size: Size | None,
    flip: Flip | None,
    offset: Size,
) -> None:
    """Prove every card, then write the files to print."""
    from generator.publish.build import build as run

    outputs = outputs_for(
        only or DEFAULT_ROLES, paper or tuple(PAPERS), edition or EDITIONS[:1], card_size, flip, offset
    )
    with terminal.progress(quiet_for=5) as progress:
        built = run(paths, out, outputs, code, bool(paper or edition or only or code), progress)
    terminal.show(built.warnings)
    _say_removed(out, built.removed)
    for entry in built.files:
        pages = f"  {counted(entry['pages'], 'page')}" if entry["path"].endswith(".pdf") else ""
        say(f"{safe(out / entry['path'])}{pages}{'  (spoilers)' * entry['spoilers']}")
    say(f"\nWrote {counted(len(built.files), 'file')}.")
    if any(entry["role"] == "answers" for entry in built.files):
        say("To play, print a kit and then its answers file, of which you read only the first page.")
    for kit in dict.fromkeys(entry["kit"] for entry in built.files):
        own = [entry for entry in built.files if entry["kit"] == kit]
        first = next((entry for entry in own if entry["role"] == "kit"), own[0])
        verb = "Print first, at 100%" if first["path"].endswith(".pdf") else "Open first"
        other = " (or the -letter file)" * (
            first["paper"] == "a4" and any(each["paper"] == "letter" for each in own)
        )
        say(f"{verb}: {click.style(safe(out / first['path']), bold=True)}{other}")


@click.command()
@click.argument("folder", type=options.PATH, metavar="DIR")
@click.option("--strict", is_flag=True, help="Fail if a card could not be checked, as a release does.")
@options.json
def preflight(folder: Path, strict: bool, json: bool) -> None:
    """Check built files by reading them back."""
    from generator.publish.preflight import preflight as run

    with terminal.progress(quiet_for=5) as progress:
        report = run(folder, strict, progress)
    if json:
        as_json.emit(report.problems, files=report.files, cards=report.cards)
    else:
        terminal.show(report.problems)
        if report.files:
            files, cards = counted(report.files, "file"), counted(report.cards, "card")
            terminal.verdict(
                passes(report.problems), f"read {files}; solved {cards} from the ink and matched the guide"
            )
    terminal.finish(report.problems)


@click.command()
@options.paths
@options.out
def release(paths: tuple[Path, ...], out: Path) -> None:
    """Build everything, preflight it, and pack the archives."""
    from generator.publish.release import release as run

    with terminal.progress(quiet_for=0) as progress:
        built = run(paths, out, progress)
    terminal.show(built.warnings)
    _say_removed(out, built.removed)
    for entry in built.files:
        say(safe(out / entry["path"]))
    tell(
        "Preflight passed. Send the players' archives to players, and the print-shop archives to the printer."
    )


COMMANDS = (build, preflight, release)
