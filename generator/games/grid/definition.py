"""Reads a `game.yaml`, and a pack's changes to its setup."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from generator.games.grid import typed
from generator.games.grid.clues import CLUES
from generator.games.grid.rules import RULES
from generator.games.grid.shape import GROUPS, Setup
from generator.inputs import fields
from generator.inputs.schema_parts import ROW, number
from generator.inputs.traced import written_at
from generator.inputs.tree import Items, Node
from generator.problems import Log, Refusal, listed, quoted

_SIZES, _SIZES_OF_TWO = range(4, 10), range(4, 13)
_DIGITS = "123456789"
_WORD = re.compile(r"[^\s,;]+")


def read_definition(name: str, tree: object) -> Setup:
    """From the file's tree, or from what `as_written` gave."""
    log = Log()
    given: dict[str, Any] = fields.mapping(
        tree, "a game", log, ("size", "rules", "clues"), ("title", "symbols")
    )
    rules = log.attempt(_rules, given["rules"], log) if "rules" in given else {}
    groups = {rule: log.attempt(_names, node, f"`{rule}`", GROUPS) for rule, node in (rules or {}).items()}
    clues = log.attempt(_names, given["clues"], "`clues`", CLUES) if "clues" in given else None
    title = log.attempt(fields.text, given["title"], "the title") if "title" in given else None
    if not log and not groups:
        log.append(
            fields.problem(given["rules"], "the game has no rule", "Write, say, `different: rows, columns`.")
        )
    if log or not clues or not rules:
        raise Refusal(*log)
    if caged := [rule for rule, kinds in groups.items() if "cages" in (kinds or ()) and "sums" not in clues]:
        raise fields.refusal(
            rules[caged[0]], "only `sums` make cages", "Add sums to `clues`, or leave out cages."
        )
    place = given["title"].place if isinstance(given.get("title"), Node) else None
    title = written_at(title or re.sub("[-_]+", " ", name).title(), place, 16)
    pairs = tuple((rule, kind) for rule, kinds in groups.items() for kind in kinds or ())
    return _sized(Setup(0, "", pairs, tuple(clues), title), given, {"clues": given["clues"], **rules})


def as_written(setup: Setup) -> dict[str, Any]:
    """For the manifest, from which preflight must know the game without its project."""
    rules = {rule: setup.where(rule) for rule, _ in setup.rules}
    return {
        "title": str(setup.title),
        "size": setup.size,
        "symbols": setup.symbols,
        "rules": rules,
        "clues": list(setup.clues),
    }


class Variants:
    def __init__(self, classic: Setup) -> None:
        self._classic = classic
        self.SETUP_SCHEMA = {
            "size": number(_SIZES_OF_TWO, "The side of the grid: 4 to 9, or to 12 with two symbols."),
            "symbols": ROW | {"description": "One character each, from least to greatest."},
        }

    def read_setup(self, given: object) -> Setup:
        keys = fields.mapping(given, "the setup", log := Log(), optional=self.SETUP_SCHEMA)
        if log:
            raise Refusal(*log)
        setup = _sized(self._classic, keys, {})
        return replace(setup, own_symbols=setup.symbols != _symbols_at(self._classic, setup.size))


def _rules(node: Any, log: Log) -> dict[str, Any]:
    """A rule with nothing after it is kept, to be refused: left out, it would make another game."""
    every = fields.entries(node, "`rules`", Log())
    if stray := [key for name, (key, value) in every.items() if name in GROUPS and fields.is_blank(value)]:
        remedy = "Put each rule's groups after it. Within { }, they need brackets: [rows, columns]."
        raise fields.refusal(stray[0], "these groups belong to no rule", remedy)
    blank = {name: key for name, (key, value) in every.items() if name in RULES and fields.is_blank(value)}
    for name, key in blank.items():
        log.append(fields.problem(key, f"`{name}` is empty", f"Give one or more of {listed(GROUPS)}."))
    return fields.mapping(node, "`rules`", log, optional=RULES)


def _parts(node: object) -> Sequence[object]:
    return node.items if isinstance(node, Items) else node if isinstance(node, list) else [node]


def _names(node: object, what: str, valid: Collection[str]) -> list[str]:
    """From a list, or from words parted by commas or spaces."""
    names = [(part, name) for part in _parts(node) for name in _WORD.findall(fields.text(part, what).lower())]
    for part, name in names:
        if name not in (*valid, "and"):
            remedy = f"{fields.did_you_mean(name, valid)}Use {listed(valid, 'or')}."
            raise fields.refusal(part, f"{what} cannot have {quoted(name)}", remedy)
    if not (found := list(dict.fromkeys(name for _, name in names if name in valid))):
        raise fields.refusal(node, f"{what} is empty", f"Give one or more of {listed(valid)}.")
    return found


def _symbols_at(game: Setup, size: int) -> str:
    """A game with a symbol for each place in a row keeps to that at another size, as far as it can."""
    if game.symbols == _DIGITS[: game.size]:
        return _DIGITS[:size]
    return game.symbols[:size] if len(game.symbols) == game.size else game.symbols


def _sized(game: Setup, given: Mapping[str, object], sources: Mapping[str, object]) -> Setup:
    """What cannot be is refused at the rule's line, if `sources` has it, and else at the size's."""
    size = fields.number(given["size"], "the size", _SIZES_OF_TWO) if "size" in given else game.size
    symbols = _symbols(given["symbols"]) if "symbols" in given else _symbols_at(game, size)
    setup, changed = replace(game, size=size, symbols=symbols), given.get("size", given.get("symbols"))
    if size not in _SIZES and len(symbols) != 2:
        raise fields.refusal(changed, f"a size of {size} needs just two symbols", "Use a size from 4 to 9.")
    for rule, kind in setup.rules:
        why = RULES[rule].impossible(setup, kind)
        if kind == "boxes" and setup.box[0] == 1:
            why = (
                f"a grid of size {size} cannot be parted into boxes",
                "Use size 4, 6, 8 or 9, or leave out boxes.",
            )
        if why:
            raise fields.refusal(sources.get(rule, changed), *why)
    for kind in setup.clues:
        if why := CLUES[kind].impossible(setup):
            raise fields.refusal(given.get("symbols", changed), *why)
    return setup


def _symbols(node: object) -> str:
    words = " ".join(fields.text(part, "the symbols") for part in _parts(node)).replace(",", " ").split()
    symbols = "".join(words)
    if len(words) > 1 and (long := [word for word in words if len(word) > 1]):
        raise fields.refusal(
            node, f"the symbol {quoted(long[0])} is not one character", "Use one letter or digit for each."
        )
    if re.fullmatch(r"\w([-–/|;]\w)+", symbols) and len(words) == 1:
        summary = f"it is not clear whether {quoted(symbols[1])} is one of the symbols {quoted(symbols)}"
        raise fields.refusal(node, summary, "Write out every one, parted by spaces.")
    if joining := [sign for sign in symbols if unicodedata.category(sign)[0] in "MC"]:
        remedy = "Use symbols that are one character each."
        raise fields.refusal(node, f"{fields.describe(joining[0])} cannot be a symbol", remedy)
    plain = set(map(typed.folded, symbols))
    if "." in plain or not 2 <= len(plain) == len(symbols) <= len(_DIGITS):
        remedy = "Give two to nine different characters. A full stop is none: it stands for an empty cell."
        raise fields.refusal(node, f"the symbols cannot be {quoted(symbols)}", remedy)
    return symbols
