"""The designer's commands."""

import json as json_text
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

import generator
from generator.cli import options, terminal
from generator.cli.terminal import safe, say, tell
from generator.games.reasoning import GRADES
from generator.games.registry import GAMES
from generator.problems import Problem, counted, passes


@click.command()
@options.paths
@options.json
def validate(paths: tuple[Path, ...], json: bool) -> None:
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
@options.paths
@options.several("--code", "CODE,...", "Only these cards.")
@options.json
def explain(paths: tuple[Path, ...], code: tuple[str, ...], json: bool) -> None:
    """Show each card's reasoning, grade and hints.

    This prints the answers. Grades are the solver's estimates, not playtest results.
    """
    result = generator.explain(paths, code=code)
    if not json:
        for card in result.challenges:
            if card["difficulty"] is not None:
                _say_explained(card)
        terminal.show(result.found)
    terminal.finish(result, json)


def _say_explained(card: dict[str, Any]) -> None:
    say(f"{click.style(card['code'], bold=True)}  {card['difficulty']}  answer {safe(card['answer'])}")
    steps = [
        (f"{n:>3}. ", f"[{step['technique']}] {step['text']}") for n, step in enumerate(card["steps"], 1)
    ]
    hints = [(f"  Hint {n}: ", hint) for n, hint in enumerate(card["hints"], 1)]
    for lead, text in steps + hints:
        say(textwrap.fill(safe(text), 100, initial_indent=lead, subsequent_indent=" " * len(lead)))
    say()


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
@click.argument("game")
@click.option("--count", default=8, show_default=True, metavar="N")
@click.option(
    "--seed", metavar="S", help="The same seed gives the same cards. Without one, a new seed is shown."
)
@click.option("--difficulty", metavar="|".join(GRADES), help="Without it, any grade.")
@click.option("--into", type=options.PATH, metavar="PACK", help="Append to this pack, and follow its setup.")
@_setup_options
def generate(**given: Any) -> None:
    """Make new proven cards: a whole pack on standard output, or more cards for PACK."""
    with terminal.progress() as progress:
        result = generator.generate(**given, progress=progress)
    if given["seed"] is None:
        tell(f"Using --seed {result.seed}")
    if result.text:
        say(result.text, nl=False)
    else:
        first, last = result.codes[0], result.codes[-1]
        say(f"Added {first if first == last else f'{first} to {last}'} to {safe(given['into'])}.")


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
