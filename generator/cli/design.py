"""The commands that explain, make and change cards."""

import textwrap
from pathlib import Path
from typing import Any

import click

import generator
from generator.cli import options, terminal
from generator.cli.terminal import safe, say, tell
from generator.games.reasoning import GRADES
from generator.games.registry import GAMES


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


COMMANDS = (explain, generate)
