"""Arguments and options that need more than click's own types."""

import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import click

from generator.formats import CARD_SIZES, MOST_OFFSET, Size
from generator.inputs.fields import nearest, plain_name
from generator.problems import listed

_NUMBER = r"([0-9]{1,3}(?:\.[0-9]{1,3})?|\.[0-9]{1,3})"
_UNITS = {"mm": 1, "cm": 10, "in": 25.4}

# Whether a path exists is the content's problem (status 1), so click must not check it.
PATH = click.Path(path_type=Path, readable=False)
paths = click.argument("paths", nargs=-1, type=PATH)
out = click.option(
    "--out", type=PATH, default="output", show_default=True, metavar="DIR", help="Where to write."
)
json = click.option("--json", "json", is_flag=True, help="Print one JSON document.")


def name_in(valid: Collection[str], typed: str) -> str:
    name = plain_name(typed).replace("_", "-")
    if name not in valid:
        raise click.BadParameter(
            f"{typed!r} is unknown. Did you mean {nearest(name, valid)}? Use {listed(valid, 'or')}."
        )
    return name


def several(flag: str, metavar: str, help: str, valid: Collection[str] | None = None) -> Callable[[Any], Any]:
    """An option that takes a list with commas, and may be repeated."""

    def split(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
        names = [name.strip() for value in given for name in value.split(",") if name.strip()]
        if given and not names:
            raise click.BadParameter("name at least one.")
        return tuple(dict.fromkeys(name_in(valid, name) if valid else name for name in names))

    return click.option(flag, multiple=True, callback=split, metavar=metavar, help=help)


def card_size(context: click.Context, option: click.Parameter, typed: str | None) -> Size | None:
    name = (typed or "default").strip().lower()
    if name in (*CARD_SIZES, "default"):
        return CARD_SIZES.get(name)
    if not (match := re.fullmatch(rf"{_NUMBER} ?(?:mm|cm|in)? ?[x×,] ?{_NUMBER} ?(mm|cm|in)?", name)):
        raise click.BadParameter(
            f"use {', '.join(CARD_SIZES)}, default, or width x height, such as 70x110 or 3x5in."
        )
    unit = _UNITS[match[3] or "mm"]
    return round(float(match[1]) * unit, 3), round(float(match[2]) * unit, 3)


def offset(context: click.Context, option: click.Parameter, typed: str | None) -> Size:
    match = re.fullmatch(
        rf"([+-]?){_NUMBER}(?:mm)?,([+-]?){_NUMBER}(?:mm)?",
        (typed or "0,0").replace("−", "-").replace(" ", ""),
    )
    if not match or max(float(match[2]), float(match[4])) > MOST_OFFSET:
        raise click.BadParameter(
            f"give X,Y in millimetres, each from -{MOST_OFFSET} to {MOST_OFFSET}, such as 1.5,-2."
        )
    return float(match[1] + match[2]), float(match[3] + match[4])
