"""The commands that explain, make and change cards."""

import json as json_text
import sys
import textwrap
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

import generator
from generator.cli import options, terminal
from generator.cli.terminal import safe, say, tell
from generator.games.reasoning import GRADES
from generator.games.registry import GAMES
from generator.problems import counted, io_refusal, listed


@click.command()
@options.paths
@options.several("--code", "CODE,...", "Only these cards.")
@options.json
def explain(paths: tuple[Path, ...] | None, code: tuple[str, ...], json: bool) -> None:
    """Show each card's reasoning, grade and hints.

    This prints the answers. Grades are the solver's estimates, not playtest results.
    """
    result = generator.explain(paths, code=code)
    if not json:
        for card in result.challenges:
            if card["difficulty"] is not None:
                _say_explained(card)
        for finale in result.finales:
            say(f"{click.style('Finale', bold=True)}  {safe(finale['game'])}  {safe(finale['message'])}")
            for letter, read in zip(finale["message"].replace(" ", ""), finale["reads"], strict=True):
                say(f"  {safe(letter)}: {read['code']}, positions {listed(map(str, read['positions']))}")
            say()
        terminal.show(result.found)
    terminal.finish(result, json)


def _say_explained(card: dict[str, Any]) -> None:
    grade, solvers = card["difficulty"], card["solver_difficulty"]
    if solvers and solvers != grade:
        grade += f" (your grade; the solver's is {solvers})"
    say(f"{click.style(card['code'], bold=True)}  {grade}  answer {safe(card['answer'])}")
    if card["effort"] is not None:
        say(f"  Effort: {card['effort']}")
    luck = ", ".join(f"{name.replace('_', ' ')} {chance:.0%}" for name, chance in card["luck"].items())
    parts = [(f"  Why {solvers}: ", card["why"]), ("  Trap: ", card["trap"]), ("  First-try luck: ", luck)]
    parts += [
        (f"{n:>3}. ", f"[{step['technique']}] {step['text']}") for n, step in enumerate(card["steps"], 1)
    ]
    parts += [(f"  Hint {n}: ", hint) for n, hint in enumerate(card["hints"], 1)]
    for lead, text in parts:
        for at, line in enumerate(text.split("\n") if text else ()):
            hang = " " * (len(lead) + (2 if line.startswith("- ") else 0))
            say(
                textwrap.fill(
                    safe(line), 100, initial_indent=" " * len(lead) if at else lead, subsequent_indent=hang
                )
            )
    say()


def _say_changes(changes: list[dict[str, Any]]) -> None:
    """Of a list that kept its length, only the items that differ."""
    for code, key, old, new in map(dict.values, changes):
        parts = [(key, old, new)]
        if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
            parts = [(f"{key} {n}", *pair) for n, pair in enumerate(zip(old, new, strict=True), 1)]
        for name, *values in parts:
            was, now = (
                "nothing" if each is None else json_text.dumps(each, ensure_ascii=False) for each in values
            )
            if was != now:
                say(safe(f"  {code} {name}: {was} -> {now}"))


def _put(text: str) -> None:
    """A file's worth of text, in UTF-8 whatever the terminal's encoding."""
    try:
        say(text.encode(), nl=False)
    except BrokenPipeError:  # click ends quietly, as after `| head`
        raise
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python would try the same bytes again on its way out
        raise io_refusal(
            "standard output", "write", error, "Check the free space, and run it again."
        ) from error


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
@click.option("--count", type=int, metavar="N", help="How many: 8, or 1 with --answer.")
@click.option(
    "--seed", metavar="S", help="The same seed gives the same cards. Without one, a new seed is shown."
)
@click.option("--difficulty", metavar="|".join(GRADES), help="Without it, any grade.")
@click.option("--ramp", is_flag=True, help="Cards that rise from easy to expert.")
@click.option("--answer", metavar="ROW", help="Cards with this answer.")
@click.option("--technique", metavar="NAME", help="Cards whose steps use this, as `revel explain` names it.")
@click.option(
    "--avoid",
    type=options.PATH,
    multiple=True,
    metavar="PATH",
    help="Repeat no puzzle or answer of these packs.",
)
@click.option("--into", type=options.PATH, metavar="PACK", help="Append to this pack, and follow its setup.")
@click.option("--replace", metavar="CODE", help="Give this card of PACK new clues.")
@click.option(
    "--setup", multiple=True, metavar="KEY=VALUE", help="A key of the game's setup, such as size=6."
)
@click.option("--prefix", metavar="TEXT", help="The letters that codes start with.")
@click.option("--practice", is_flag=True, help="Also an easy card, marked as the worked example.")
@_setup_options
def generate(**given: Any) -> None:
    """Make new proven cards: a whole pack on standard output, or cards for PACK."""
    with terminal.progress() as progress:
        result = generator.generate(**given, progress=progress)
    first, last = result.codes[0], result.codes[-1]
    if result.text:
        _put(result.text)
    elif given["replace"]:
        say(f"Gave {first} new clues in {safe(given['into'])}.")
        _say_changes(result.changes)
    else:
        say(f"Added {first if first == last else f'{first} to {last}'} to {safe(given['into'])}.")
    terminal.show(result.found)
    if given["seed"] is None:
        tell(f"Using --seed {result.seed}")


@click.command()
@click.argument("pack", type=options.PATH)
@click.option("--code", required=True, metavar="CODE", help="The card to mend.")
@click.option("--choice", default=1, show_default=True, metavar="N", help="Which of the offered fixes.")
def fix(pack: Path, code: str, choice: int) -> None:
    """Apply one of the fixes that validate offers, in place."""
    result = generator.fix(pack, code=code, choice=choice)
    say(safe(f"Fixed {result.code} in {pack}: {result.change} (answer {result.answer})."))
    _say_changes(result.changes)
    terminal.show(result.found)


@click.command()
@options.paths
@click.option("--game", metavar="GAME", help="Which game, if the packs hold several.")
@click.option("--out", type=options.PATH, metavar="CSV", help="Write this file, in place of standard output.")
@click.option("--delimiter", default=",", metavar="C", help="Between cells: comma, semicolon, tab or bar.")
def export(paths: tuple[Path, ...] | None, **given: Any) -> None:
    """Write one game's cards as CSV, for a spreadsheet."""
    with terminal.progress() as progress:
        result = generator.export(paths, **given, progress=progress)
    if result.out:
        say(f"Wrote {safe(result.out)}.")
    else:
        _put(result.text)
    terminal.show(result.found)


@click.command("import")
@click.argument("csv", type=options.PATH)
@click.option(
    "--into", type=options.PATH, required=True, metavar="PACK", help="The pack to update or create."
)
@click.option("--game", metavar="GAME", help="Which game, if the sheet has no such column.")
def import_(csv: Path, into: Path, game: str | None) -> None:
    """Add or update cards by code, from a CSV file."""
    result = generator.import_(csv, into=into, game=game)
    terminal.show(result.found)
    for done, codes in (("Added", result.added), ("Updated", result.updated)):
        if codes:
            say(textwrap.fill(f"{done} {listed(codes)}.", 100, break_on_hyphens=False))
    _say_changes(result.changes)
    changed = len(result.added) + len(result.updated)
    say(f"{safe(into)}: {counted(changed, 'card')} written, {len(result.unchanged):,} already the same.")


COMMANDS = (explain, generate, fix, export, import_)
