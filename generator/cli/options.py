"""Arguments and options that several commands share. The API checks their values."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from generator.cli.terminal import safe, tell
from generator.inputs.finding import default_content, default_output
from generator.inputs.shipped_files import CONTENT

# Whether a path exists is the content's problem (status 1), so click must not check it.
PATH = click.Path(path_type=Path, readable=False)


def _say_what_is_read(
    context: click.Context, _: click.Parameter, paths: tuple[Path, ...]
) -> tuple[Path, ...] | None:
    if not paths and not context.resilient_parsing:
        content = default_content()
        shipped = "the shipped packs, since there is no project here or above"
        tell(f"Reading {shipped if content == CONTENT else safe(content)}")
    return paths or None


paths = click.argument("paths", nargs=-1, type=PATH, callback=_say_what_is_read)
out = click.option(
    "--out", type=PATH, default=default_output, metavar="DIR", help="Default: the project's output folder."
)
jobs = click.option("--jobs", type=int, metavar="N", help="How many processes. Default: one a core.")
json = click.option("--json", "json", is_flag=True, help="Print one JSON document.")


def several(flag: str, metavar: str, help: str) -> Callable[[Any], Any]:
    """An option that takes a list with commas, and may be repeated."""
    return click.option(flag, multiple=True, metavar=metavar, help=help)
