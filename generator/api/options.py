"""Options as a person types them, or as a program passes them. A wrong one is a problem of kind `usage`."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from generator.formats import (
    CARD_SIZES,
    DEFAULT_TRIM,
    LARGEST_TRIM,
    MOST_OFFSET,
    PER_PAGE,
    SMALLEST_TRIM,
    TRIMS,
    Size,
)
from generator.games.game import AnyGame, Wish
from generator.games.puzzle import Setup
from generator.games.reasoning import GRADES
from generator.games.registry import game_near, names_near
from generator.inputs import limits
from generator.inputs.fields import nearest, plain_name
from generator.inputs.sheets import DELIMITERS, WORKBOOKS
from generator.problems import Problem, Refusal, listed, quoted

Name = TypeVar("Name", bound=str)
PathName = str | os.PathLike[str]
Paths = PathName | Iterable[PathName] | None
Names = str | Iterable[str] | None  # one, a list, or several with commas
Pair = str | tuple[float, float] | None  # millimetres

USAGE = "usage"
_NUMBER = r"[0-9]{1,3}(?:\.[0-9]{1,3})?|\.[0-9]{1,3}"
_UNITS = {"mm": 1, "cm": 10, "in": 25.4}


def misused(option: str, typed: object, remedy: str) -> Refusal:
    return Refusal(Problem(USAGE, f"{option} cannot be {quoted(str(typed))}", remedy))


def _refuse_if(wrong: object, summary: str, remedy: str) -> None:
    if wrong:
        raise Refusal(Problem(USAGE, summary, remedy))


def pack(given: PathName) -> Path:
    """Catches `import PACK --into CSV`, the wrong way round."""
    if path("--into", given).suffix.lower() == ".csv":
        raise misused("--into", given, "Name a pack: a .yaml file.")
    return Path(given)


def sheet(given: PathName) -> Path:
    """Keeps `export --out` from writing over a pack or a workbook."""
    if path("--out", given).suffix.lower() in (".yaml", ".yml", *WORKBOOKS):
        raise misused("--out", given, "Name a .csv file.")
    return Path(given)


def delimiter(given: str) -> str:
    typed = str(given).lower().replace("\\t", "\t")
    if (sign := DELIMITERS.get(typed, typed)) not in DELIMITERS.values():
        raise misused("--delimiter", given, f"Use {listed(DELIMITERS, 'or')}, by name or as the sign.")
    return sign


def path(name: str, given: object) -> Path:
    if not isinstance(given, str | os.PathLike):
        raise misused(name, given, "Give one path, as a str or a Path.")
    return Path(given)


def paths(given: Paths, may_be_empty: bool = False) -> list[Path]:
    """None asks for the default. An empty list more likely comes of a search that found nothing."""
    if given is None:
        return []
    several = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    found = [path("a path", each) for each in several]
    _refuse_if(
        not (found or may_be_empty),
        "the list of paths is empty",
        "Name a pack, or leave it out for the default.",
    )
    return found


def choice(option: str, typed: str, valid: Collection[Name]) -> Name:
    for name in valid:
        if plain_name(name) == plain_name(str(typed)):
            return name
    guess = nearest(str(typed), valid, cutoff=0.6)
    raise misused(option, typed, f"{f'Did you mean {guess}? ' if guess else ''}Use {listed(valid, 'or')}.")


def game(option: str, typed: str, near: Path) -> AnyGame:
    return game_near(near, choice(option, typed, names_near(near)))


def names(option: str, given: Names, valid: Collection[str] | None = None) -> tuple[str, ...]:
    values = [given] if isinstance(given, str) else list(given or ())
    typed = [name.strip() for value in values for name in value.split(",") if name.strip()]
    if values and not typed:
        raise misused(option, "", "Name at least one.")
    return tuple(dict.fromkeys(choice(option, name, valid) if valid else name for name in typed))


def within(option: str, number: int, allowed: range) -> int:
    if not isinstance(number, int) or number not in allowed:
        raise misused(option, number, f"Give a whole number from {allowed[0]} to {allowed[-1]:,}.")
    return number


def _as_typed(pair: str | tuple[float, float]) -> str:
    typed = pair if isinstance(pair, str) else ",".join(f"{number:.3f}" for number in pair)
    return typed.lower().replace("−", "-").replace(" ", "")


def card_size(given: Pair) -> Size | None:
    typed = _as_typed(given or "default")
    if typed in (*CARD_SIZES, "default"):
        return CARD_SIZES.get(typed)
    if not (size := _size(typed)):
        remedy = f"Use {', '.join(CARD_SIZES)}, default, or width x height, such as 70x110 or 3x5in."
        raise misused("--card-size", given, remedy)
    return size


def trim(given: Pair) -> Size:
    typed = _as_typed(given or "default")
    size = DEFAULT_TRIM if typed == "default" else TRIMS.get(typed) or _size(typed)
    if not size or not all(SMALLEST_TRIM[side] <= size[side] <= LARGEST_TRIM[side] for side in (0, 1)):
        span = "{:g}x{:g}mm to {:g}x{:g}mm".format(*SMALLEST_TRIM, *LARGEST_TRIM)
        guess = f"Did you mean {typed}in? " if f"{typed}in" in TRIMS else ""
        raise misused("--trim", given, f"{guess}Use {', '.join(TRIMS)}, or any width x height from {span}.")
    return size


def per_page(given: int | None) -> int | None:
    return None if given is None else int(choice("--per-page", str(given), [*map(str, PER_PAGE)]))


def _size(typed: str) -> Size | None:
    if not (match := re.fullmatch(rf"({_NUMBER})(mm|cm|in)?[x×,]({_NUMBER})(mm|cm|in)?", typed)):
        return None
    # A unit that is given once holds for both sides.
    across, down = (_UNITS[own or other or "mm"] for own, other in (match.group(2, 4), match.group(4, 2)))
    return round(float(match[1]) * across, 3), round(float(match[3]) * down, 3)


def offset(given: Pair) -> Size:
    signed = rf"([+-]?(?:{_NUMBER}))(?:mm)?"
    match = re.fullmatch(f"{signed},{signed}", _as_typed(given or "0,0"))
    if not match or max(abs(float(side)) for side in match.groups()) > MOST_OFFSET:
        remedy = f"Give X,Y in millimetres, each from -{MOST_OFFSET} to {MOST_OFFSET}, such as 1.5,-2."
        raise misused("--offset", given, remedy)
    return float(match[1]), float(match[2])


def setup_keys(given: Mapping[str, object] | Names) -> dict[str, object]:
    """From `--setup KEY=VALUE`, or from a mapping."""
    if isinstance(given, Mapping):
        return dict(given)
    keys: dict[str, object] = {}
    for typed in [given] if isinstance(given, str) else given or ():
        key, _, value = typed.partition("=")
        if not value.strip() or plain_name(key) in keys:
            raise misused("--setup", typed, "Write KEY=VALUE, such as size=6, and give each key once.")
        keys[plain_name(key)] = value
    return keys


def prefix(given: str | None) -> str | None:
    if given is not None and not re.fullmatch("[A-Za-z0-9-]{1,7}", given):
        raise misused("--prefix", given, "Use 1 to 7 letters (A to Z), digits or hyphens.")
    return given


def setup(game: AnyGame, given: Mapping[str, object]) -> Setup | None:
    """The game's own reader checks it, so the limits and messages are those of a pack."""
    values, classic = (
        {key: value for key, value in given.items() if value is not None},
        game.classic.as_pack(),
    )
    for key, value in values.items():
        if isinstance(value, str) and isinstance(classic.get(key), dict):  # A=3,B=2
            pairs = re.findall(r"\s*(\w?)[\s=:]*([^,]*),", f"{value.strip('{} ')},")
            if len(dict(pairs)) < len(pairs):
                raise misused(f"--{key}", value, "Give each letter once.")
            values[key] = dict(pairs)
    with _as_usage():
        chosen: Setup | None = game.read_setup(values) if values else None
    return chosen


def count(
    given: int | None, answer: str | None, ramp: bool, grade: str | None, into: object, code: str | None
) -> int:
    """How many cards to generate, if these options go together. `code` is that of `--replace`."""
    if code is not None:
        _refuse_if(
            not (code and into), "--replace needs a code and a pack", "Write --into PACK --replace CODE."
        )
        _refuse_if(
            ramp or given not in (None, 1), "--replace makes one card", "Leave out --count and --ramp."
        )
    _refuse_if(ramp and grade, "--ramp makes cards of every grade", "Leave out --difficulty.")
    if given is None:
        return 1 if code or (answer and not ramp) else 8
    return within("--count", given, range(1, limits.CHALLENGES + 1))


def wish(game: AnyGame, setup: Setup, grade: str | None, answer: str | None, technique: str | None) -> Wish:
    techniques = game.reasoner.TECHNIQUE_GRADES if game.reasoner else {}
    _refuse_if(technique and not techniques, f"{game.name} has no techniques", "Leave out --technique.")
    with _as_usage():
        row = None if answer is None else game.reader.read_answer(str(answer), setup)
    return Wish(
        choice("--difficulty", grade, GRADES) if grade else None,
        row,
        choice("--technique", technique, techniques) if technique else None,
    )


@contextmanager
def _as_usage() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(*(replace(problem, kind=USAGE, place=None) for problem in refusal.problems)) from None
