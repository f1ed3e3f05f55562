"""Values as people type them: mappings with known keys, text, numbers and rows.

A value is a node of a YAML file, or plain data from anywhere else. Only a node gives a problem a place.
"""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from generator.caches import cached
from generator.inputs.tree import Items, Node, Pairs, Scalar
from generator.problems import Log, Problem, Refusal, listed, quoted, warning

Value = TypeVar("Value")

DASHES = "\\-\u2010-\u2015\u2212"
CELL_PARTINGS = ",;|/+=│─┼-–—"  # what people put between the cells of a grid, or rule its lines with
_SEPARATORS = re.compile(rf"[\s,;{DASHES}]+")
_SPACES = re.compile(r"[^\S\xa0\u2007\u202f]+")  # all but the no-break ones
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def problem(value: object, summary: str, remedy: str, kind: str = "schema") -> Problem:
    return Problem(kind, summary, remedy, value.place if isinstance(value, Node) else None)


def refusal(value: object, summary: str, remedy: str, kind: str = "schema") -> Refusal:
    return Refusal(problem(value, summary, remedy, kind))


def _typed(value: object) -> str | None:
    """A single value's characters; None for a list or a mapping."""
    if isinstance(value, Scalar):
        return value.text
    return str(value) if isinstance(value, str | int | float) else None


def plain_name(name: str) -> str:
    """Keys and game names match in any letter case, with spaces, hyphens or underscores."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


def nearest(name: str, valid: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The valid name that this is a slip for, if any is close."""
    return _nearest(name[:40], tuple(valid), cutoff)


def did_you_mean(name: str, valid: Iterable[str]) -> str:
    """The start of a remedy; empty unless it is a near miss."""
    meant = nearest(name, valid)
    return f'Did you mean "{meant}"? ' if meant else ""


@cached(1024)  # a long pack tends to make the same slip on every card
def _nearest(name: str, valid: tuple[str, ...], cutoff: float) -> str | None:
    return next(iter(difflib.get_close_matches(name, valid, 1, cutoff)), None)


def entries(node: Value, what: str, log: Log) -> dict[str, tuple[Value, Value]]:
    """A mapping's keys and values by plain name, with merges (`<<`) done and repeats reported."""
    if not isinstance(node, Pairs | dict):
        raise refusal(node, f"{what} must be `key: value` pairs", "Put a colon and a space after each key.")
    own: dict[str, tuple[Any, Any]] = {}
    for key, value in node.pairs() if isinstance(node, Pairs) else node.items():
        if (typed := _typed(key)) is None:
            log.append(problem(key, "a key must be a plain word", "If this is text, put it in quotes."))
        elif (name := plain_name(typed)) in own:
            first = own[name][0]
            where = f"; the first is on line {first.line + 1}" if isinstance(first, Node) else ""
            remedy = "Keep one. If this starts a new entry, put `- ` before it."
            log.append(problem(key, f"{quoted(typed)} is given twice{where}", remedy))
        else:
            own[name] = (key, value)
    if "<<" in own:
        _, merged = own.pop("<<")
        for base in merged.items if isinstance(merged, Items) else [merged]:
            own = entries(base, "what `<<` merges", log) | own
    return own


def mapping(
    node: Value,
    what: str,
    log: Log,
    required: Collection[str] = (),
    optional: Collection[str] = (),
    homes: Mapping[str, str] = {},
) -> dict[str, Value]:
    """The values under known keys. A key with nothing after it counts as left out.

    `homes` has the keys that belong a level further in, and the key that each belongs under.
    """
    valid = [*required, *optional]
    given = entries(node, what, log)
    fields = {name: value for name, (_, value) in given.items() if name in valid and not is_blank(value)}
    for name, (key, value) in given.items():
        if name in valid:
            continue
        remedy = f"{did_you_mean(name, valid)}The keys of {what} are {listed(valid)}."
        if name in homes:
            remedy = f"It belongs under `{homes[name]}`: indent it below a line `{homes[name]}:`."
        log.append(problem(key, f"unknown key {quoted(text(key, 'a key'))}", remedy))
        # Read a near miss as what was meant, so that one typo is one problem.
        if name not in homes and (meant := nearest(name, valid)):
            fields.setdefault(meant, value)
    log.extend(
        problem(node, f'{what} has no "{name}"', f"Add `{name}:` and its value.")
        for name in required
        if name not in fields
    )
    return fields


def is_blank(node: object) -> bool:
    blanks = ("",) if isinstance(node, Scalar) and node.quoted else ("", "~", "null")
    return (typed := _typed(node)) is not None and typed.strip() in blanks


def cut_short(node: Node, exact: Collection[str] = ()) -> Iterator[Problem]:
    """Warns of each value in `node` that loses text to YAML, as `Card #3` and `&Co` do.

    The keys in `exact` hold no free text, so a comment beside them matters only if it empties them.
    """
    if isinstance(node, Scalar) and node.lost:
        what = "an anchor" if node.lost.startswith("&") else "a comment"
        summary = f"YAML reads {quoted(node.lost)} as {what}, and leaves it out"
        yield warning("comment", summary, "If it is part of the value, put the value in quotes.", node.place)
    elif isinstance(node, Items):
        for item in node.items:
            yield from cut_short(item, exact)
    elif isinstance(node, Pairs):
        for key, value in node.pairs():
            if plain_name(_typed(key) or "") not in exact or is_blank(value):
                yield from cut_short(value, exact)


def text(node: object, what: str) -> str:
    """One line of text, in NFC."""
    if (typed := _typed(node)) is None:
        raise refusal(node, f"{what} must be text", "If it starts with a bracket or has a colon, quote it.")
    return unicodedata.normalize("NFC", _SPACES.sub(" ", typed).strip())


def flag(node: object, what: str) -> bool:
    value = _FLAGS.get(text(node, what).lower())
    if value is None:
        raise refusal(node, f"{what} must be true or false", f"Write `{what}: true`, or leave it out.")
    return value


def number(node: object, what: str, allowed: range, kind: str = "schema") -> int:
    """A whole number; `kind` is the kind of problem when it is one, but out of range."""
    typed = (_typed(node) or "").strip()
    remedy = f"Write a whole number from {allowed[0]} to {allowed[-1]}."
    match = re.fullmatch(r"([+-]?[0-9]+)(?:\.0+)?", typed)
    if not match:
        raise refusal(node, f"{what} must be a whole number", remedy)
    if len(typed) > 20 or int(match[1]) not in allowed:
        raise refusal(node, f"{what} cannot be {quoted(typed)}", remedy, kind)
    return int(match[1])


def sequence(node: Node, what: str) -> list[Node]:
    if not isinstance(node, Items):
        raise refusal(node, f"{what} must be a list", "Start each entry on its own line with `- `.")
    return node.items


def pieces(node: Node | str, what: str) -> list[str]:
    """The parts of a list, or of a line parted by spaces, commas or hyphens."""
    parts = node.items if isinstance(node, Items) else [node]
    for part in parts:
        if re.search(rf"(?:^|[,;]\s?|(?<![{DASHES}])\s)[{DASHES}][0-9]", text(part, what)):
            raise refusal(part, f"{what} cannot hold a negative number", "Remove the minus sign.")
    return [piece for part in parts for piece in _SEPARATORS.split(text(part, what)) if piece]


def letters(typed: str) -> str:
    """In capitals, with full-width and other look-alike forms made plain."""
    return unicodedata.normalize("NFKC", typed).upper()


def row(node: Node | str, what: str, alphabet: str, length: int) -> str:
    """A row of `length` characters from `alphabet`, in any letter case, run together or parted."""
    value = letters("".join(pieces(node, what)))
    for index, character in enumerate(value):
        if character not in alphabet:
            summary = f"{what} {quoted(value)} has {describe(character)} in place {index + 1}"
            raise refusal(node, summary, f"Use only {listed(alphabet)}.")
    if len(value) != length:
        summary = f"{what} {quoted(value)} is {len(value)} long, but must be {length} long"
        remedy = "Add what is missing" if len(value) < length else "Remove what is too much"
        raise refusal(node, summary, f"{remedy}, or change the pack's `setup`.")
    return value


def describe(character: str) -> str:
    """Name a character outside ASCII, since it may look just like one inside."""
    if character.isascii() and character.isprintable():
        return f'"{character}"'
    return f'"{character}" (U+{ord(character):04X} {unicodedata.name(character, "unnamed")})'
