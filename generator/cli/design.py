"""The designer's commands."""

import json as json_text
import secrets
import textwrap
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from generator.cli import as_json, options, terminal
from generator.cli.terminal import safe, say, tell
from generator.games.reasoning import GRADES
from generator.games.registry import GAMES
from generator.inputs import limits
from generator.problems import Problem, Refusal, counted, passes


@click.command()
@options.paths
@options.json
def validate(paths: tuple[Path, ...], json: bool) -> None:
    """Prove every card, and report every problem."""
    from generator.proof.prove import prove

    proof = prove(paths)
    if json:
        as_json.emit(proof.problems, challenges=[asdict(count) for count in proof.counts])
        terminal.finish(proof.problems)
    terminal.show(proof.problems)
    errors = sum(problem.severity == "error" for problem in proof.problems)
    warnings = counted(len(proof.problems) - errors, "warning")
    if not errors:
        terminal.verdict(
            True, f"{counted(len(proof.counts), 'card')}, each with exactly one solution; {warnings}"
        )
    elif proof.counts or len(proof.problems) > 1:
        terminal.verdict(False, f"{counted(errors, 'error')}, {warnings}")
    terminal.finish(proof.problems)


@click.command()
@options.paths
@options.several("--code", "CODE,...", "Only these cards.")
@options.json
def explain(paths: tuple[Path, ...], code: tuple[str, ...], json: bool) -> None:
    """Show each card's reasoning, grade and hints.

    This prints the answers. Grades are the solver's estimates, not playtest results.
    """
    from generator.design.explain_report import explain_report

    cards, problems = explain_report(paths, code)
    if json:
        as_json.emit(problems, challenges=cards)
        terminal.finish(problems)
    for card in cards:
        if card["difficulty"]:
            say(
                f"{click.style(card['code'], bold=True)}  {card['difficulty']}  answer {safe(card['answer'])}"
            )
            entries = [
                (f"{n:>3}. ", f"[{step['technique']}] {step['text']}")
                for n, step in enumerate(card["steps"], 1)
            ]
            for lead, text in entries + [(f"  Hint {n}: ", hint) for n, hint in enumerate(card["hints"], 1)]:
                say(textwrap.fill(safe(text), 100, initial_indent=lead, subsequent_indent=" " * len(lead)))
            say()
    terminal.show(problems)
    terminal.finish(problems)


def _setup_options(command: Any) -> Any:
    """One option for each key of each game's setup."""
    for game in reversed(GAMES.values()):
        for key, value in reversed(game.classic.as_pack().items()):
            mapping = isinstance(value, dict)
            classic = ",".join(f"{name}={item}" for name, item in value.items()) if mapping else value
            text = f"For a variant of {game.name}; classic is {classic}."
            command = click.option(
                f"--{key.replace('_', '-')}", metavar="A=B,..." if mapping else "N", help=text
            )(command)
    return command


@click.command()
@click.argument("game", callback=lambda context, option, typed: options.name_in(GAMES, typed))
@click.option("--count", type=click.IntRange(1, limits.CHALLENGES), default=8, show_default=True, metavar="N")
@click.option(
    "--seed", metavar="S", help="The same seed gives the same cards. Without one, a new seed is shown."
)
@click.option("--difficulty", type=click.Choice(GRADES, case_sensitive=False), help="Without it, any grade.")
@click.option("--into", type=options.PATH, metavar="PACK", help="Append to this pack, and follow its setup.")
@_setup_options
def generate(
    game: str, count: int, seed: str | None, difficulty: str | None, into: Path | None, **setup: str | None
) -> None:
    """Make new proven cards: a whole pack on standard output, or more cards for PACK."""
    from generator.design.generate import Request, extend_pack, new_pack, setup_from_options

    try:
        chosen = setup_from_options(
            GAMES[game], {key: value for key, value in setup.items() if value is not None}
        )
    except Refusal as refusal:
        raise click.UsageError(
            " ".join(f"{safe(each.summary)}. {safe(each.remedy)}" for each in refusal.problems)
        ) from None
    if seed is None:
        seed = str(secrets.randbelow(10**6))
        tell(f"Using --seed {seed}")
    request = Request(GAMES[game], chosen, count, difficulty, ascii(seed)[1:-1])
    with terminal.progress() as progress:
        result = extend_pack(into, request, progress) if into else new_pack(request, progress)
    if isinstance(result, str):
        click.echo(result, nl=False)
    else:
        say(f"Added {result[0]}{f' to {result[-1]}' * (len(result) > 1)} to {safe(into)}.")


@click.command()
@click.argument("folder", type=options.PATH, metavar="DIR")
@click.option("--templates", is_flag=True, help="Also copy the default wording, theme and fonts, to edit.")
def init(folder: Path, templates: bool) -> None:
    """Start a designer's project. No file is ever overwritten."""
    from generator.design.starter import start_project

    for path, written in start_project(folder, templates):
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
def watch(paths: tuple[Path, ...], port: int) -> None:
    """Rebuild on every save, with a live preview in your browser."""
    from generator.design.watch import watch as run

    def started(address: str, moved: bool) -> None:
        if moved:
            tell(f"Port {port} is busy, so the preview is on another.")
        say(f"Preview at {address} (Ctrl-C stops it)")

    def rebuilt(problems: Sequence[Problem]) -> None:
        terminal.show(problems)
        tell("The preview is up to date." if passes(problems) else "The preview keeps its last good pages.")

    run(paths, port, started, rebuilt)


@click.command()
def schema() -> None:
    """Print the JSON Schema for packs, for an editor to complete and check them."""
    from generator.proof.schema import pack_schema

    click.echo(json_text.dumps(pack_schema(), indent=2))


COMMANDS = (validate, explain, generate, init, watch, schema)
