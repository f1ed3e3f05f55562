"""Arguments and options that several commands share. The API checks their values."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

# Whether a path exists is the content's problem (status 1), so click must not check it.
PATH = click.Path(path_type=Path, readable=False)
paths = click.argument("paths", nargs=-1, type=PATH)
out = click.option(
    "--out", type=PATH, default="output", show_default=True, metavar="DIR", help="Where to write."
)
json = click.option("--json", "json", is_flag=True, help="Print one JSON document.")


def several(flag: str, metavar: str, help: str) -> Callable[[Any], Any]:
    """An option that takes a list with commas, and may be repeated."""
    return click.option(flag, multiple=True, metavar=metavar, help=help)
