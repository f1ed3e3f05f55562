"""The commands that start a project and keep it sound."""

import json as json_text
from collections.abc import Sequence
from pathlib import Path

import click

import generator
from generator.api.options import misused
from generator.cli import options, terminal
from generator.cli.terminal import safe, say, tell
from generator.problems import Problem, counted, passes


@click.command()
@options.paths
@options.json
def validate(paths: tuple[Path, ...] | None, json: bool) -> None:
    """Prove every card, and report every problem."""
    result = generator.validate(paths)
    if not json:
        terminal.show(result.found)
        errors = sum(problem.severity == "error" for problem in result.found)
        cards, warnings = (
            counted(len(result.challenges), "card"),
            counted(len(result.found) - errors, "warning"),
        )
        if result.ok:
            terminal.verdict(True, f"{cards}, each with exactly one solution; {warnings}")
        elif result.challenges or len(result.found) > 1:
            terminal.verdict(False, f"{counted(errors, 'error')}, {warnings}")
    terminal.finish(result, json)


@click.command()
@click.argument("folder", type=options.PATH, metavar="DIR")
@click.option("--templates", is_flag=True, help="Also copy the default wording, theme and fonts, to edit.")
@click.option(
    "--game", multiple=True, metavar="NAME", help="Start with this game alone; a new name starts your own."
)
def init(folder: Path, templates: bool, game: tuple[str, ...]) -> None:
    """Start a designer's project. No file is ever overwritten."""
    from generator.design.starter import start_project

    for path, written in start_project(folder, templates, game):
        say(f"{'wrote' if written else 'kept '} {safe(path)}")
    tell(f"In {safe(folder)}, run `revel watch` and edit content/. `revel build` writes the files to print.")


@click.command()
@options.paths
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8765,
    show_default=True,
    help="If it is busy, a free one is used.",
)
def watch(paths: tuple[Path, ...] | None, port: int) -> None:
    """Serve the desk for your browser: every card and page, following each save."""
    from generator.design.watch import watch as run

    def started(address: str, moved: bool) -> None:
        if moved:
            tell(f"Port {port} is busy, so the desk is on another.")
        say(f"Preview at {address} (Ctrl-C stops it)")

    def rebuilt(problems: Sequence[Problem]) -> None:
        terminal.show(problems)
        tell("The desk is up to date." if passes(problems) else "Mend the errors above, and save again.")

    run(paths or (), port, started, rebuilt)


def _hand_over(text: str, out: Path | None) -> None:
    if out:
        from generator.design.editing.saving import save_text

        if out.suffix.lower() in (".yaml", ".yml") and out.exists():  # a pack, or the translation itself
            raise misused("--out", out, "That file would be lost. Name a new one.")
        save_text(out, text)
    say(f"Wrote {safe(out)}.\n" if out else text, nl=False)


_out = click.option(
    "--out", type=options.PATH, metavar="FILE", help="Write this file, in place of standard output."
)


@click.command()
@_out
def schema(out: Path | None) -> None:
    """Print the JSON Schema for packs, for an editor to complete and check them."""
    from generator.proof.schema import pack_schema

    _hand_over(json_text.dumps(pack_schema(Path()), indent=2) + "\n", out)


@click.command()
@options.paths
@_out
def untranslated(paths: tuple[Path, ...] | None, out: Path | None) -> None:
    """List the phrases that are still in English, as YAML to paste and translate."""
    from generator.design.untranslated import untranslated as listing

    _hand_over(listing(paths or ()), out)


COMMANDS = (validate, init, watch, schema, untranslated)
