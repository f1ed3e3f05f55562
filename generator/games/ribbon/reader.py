"""Ribbon setups and cards, from a pack's nodes or from a printed card's text."""

import re
from collections.abc import Mapping
from itertools import islice

from generator.games.game import Printed
from generator.games.puzzle import ROW_LENGTHS
from generator.games.ribbon.model import Puzzle, Setup, Symbol
from generator.inputs import fields, limits
from generator.inputs.schema_parts import ROW, Schema, number
from generator.inputs.tree import Items, Node, Scalar
from generator.problems import Log, Refusal, counted, each, listed, quoted

CLASSIC = Setup()
SYMBOL_KINDS = range(2, 6)
NUMBERS = {"fragment_length": range(2, 5), "fragments": range(2, 9)}
COPIES = range(1, ROW_LENGTHS[-1])

_BY_LETTER = {"type": "object", "propertyNames": {"minLength": 1, "maxLength": 1}}
SETUP_SCHEMA: Schema = {
    "symbols": {
        **_BY_LETTER,
        "minProperties": SYMBOL_KINDS[0],
        "maxProperties": SYMBOL_KINDS[-1],
        "additionalProperties": number(COPIES, "How many tokens bear this letter."),
        "description": "Each letter and its count. The counts add up to the row's length, 5 to 12.",
    },
    "names": {
        **_BY_LETTER,
        "additionalProperties": {"type": "string", "maxLength": limits.NAME},
        "description": "A name for each letter that should have one.",
    },
    "fragment_length": number(NUMBERS["fragment_length"], "Symbols in a fragment."),
    "fragments": number(NUMBERS["fragments"], "Fragments on a card."),
}
CLUE_SCHEMA: Schema = {
    "fragments": {
        "type": ["array", "string"],
        "items": ROW,
        "description": "In printed order, such as [RKL, LRL].",
    }
}


def read_setup(node: object) -> Setup:
    log = Log()
    given = fields.mapping(node, "the setup", log, optional=("symbols", "names", *NUMBERS))
    numbers = {
        key: log.attempt(fields.number, given[key], key, allowed, "limit") or 0
        for key, allowed in NUMBERS.items()
        if key in given
    }
    copies = {symbol.letter: symbol.copies for symbol in CLASSIC.symbols}
    names = {symbol.letter: symbol.name for symbol in CLASSIC.symbols}
    if "symbols" in given:
        copies = log.attempt(_read_copies, given["symbols"], log) or {}
    if "names" in given and copies:
        names = log.attempt(_read_names, given["names"], "".join(copies), log) or {}
    if log:
        raise Refusal(*log)
    # One order whatever was typed, so that equal setups compare equal.
    order = sorted(copies, key=lambda letter: (-copies[letter], letter))
    return Setup(tuple(Symbol(letter, copies[letter], names.get(letter, "")) for letter in order), **numbers)


def _read_copies(node: object, log: Log) -> dict[str, int]:
    copies = {}
    for key, value in fields.entries(node, "symbols", log).values():
        letter = fields.letters(fields.text(key, "a symbol"))
        if len(letter) != 1 or not letter.isalpha():
            raise fields.refusal(
                key, f"the symbol {quoted(letter)} is not one letter", "Write, say, {L: 4, K: 3}."
            )
        copies[letter] = fields.number(value, f"the count of {letter}", COPIES, "limit")
    if len(copies) not in SYMBOL_KINDS:
        raise fields.refusal(node, f"the setup has {counted(len(copies), 'symbol')}", "Use 2 to 5.", "limit")
    if (length := sum(copies.values())) not in ROW_LENGTHS:
        raise fields.refusal(
            node, f"the counts make a row of {length}", "Make them add up to 5 to 12.", "limit"
        )
    return copies


def _read_names(node: object, letters: str, log: Log) -> dict[str, str]:
    names = {}
    for key, value in fields.entries(node, "names", log).values():
        letter, name = fields.letters(fields.text(key, "a symbol")), fields.text(value, "a name")
        if letter not in list(letters):
            raise fields.refusal(key, f"{quoted(letter)} is no symbol here", f"Name only {listed(letters)}.")
        if len(name) > limits.NAME:
            remedy = f"Use at most {limits.NAME} characters."
            raise fields.refusal(
                value, f"the name {quoted(name)} is too long for a token", remedy, "overflow"
            )
        names[letter] = name
    return names


def read_puzzle(given: Mapping[str, Node], setup: Setup, log: Log) -> Puzzle | None:
    fragments = log.attempt(_read_fragments, given["fragments"], setup) if "fragments" in given else None
    return Puzzle(setup, fragments) if fragments else None


def read_answer(node: Node | str, setup: Setup) -> str:
    return fields.row(node, "the answer", setup.letters, setup.length)


def read_back(printed: Printed, setup: Setup) -> Puzzle:
    fragments, letters, copies = (
        tuple(map("".join, printed[label])) for label in ("fragment", "symbol", "copies")
    )
    if [len(fragment) for fragment in fragments] != [setup.fragment_length] * setup.fragments:
        raise ValueError(f"it does not show {setup.fragments} fragments of {setup.fragment_length} symbols")
    counts = list(zip(letters, map(int, copies), strict=True))
    if counts != [(symbol.letter, symbol.copies) for symbol in setup.symbols]:
        raise ValueError("its symbol counts are not the setup's")
    return Puzzle(setup, fragments)


def _read_fragments(node: Node, setup: Setup) -> tuple[str, ...]:
    log = Log()
    parts = _parts(node, setup.fragment_length)
    if len(parts) != setup.fragments:
        summary = f"the card has {counted(len(parts), 'fragment')}, but needs {setup.fragments}"
        log.append(node.problem(summary, "Add or remove fragments, or change `fragments` in the setup."))
        del parts[2 * setup.fragments :]  # enough to show any other kind of mistake
    fragments = log.attempt(each, fields.row, parts, "the fragment", setup.letters, setup.fragment_length)
    if log or fragments is None:
        raise Refusal(*log)
    return tuple(fragments)


def _parts(node: Node, length: int) -> list[Node]:
    """One node a fragment, from a list or from one line."""
    if isinstance(node, Items) and len(node.items) == 1:
        node = node.items[0]
    if not isinstance(node, Scalar):
        return list(fields.sequence(node, "fragments"))
    # Any of these may part the fragments while another parts their letters: R-K-L L-R-L, or R K L, L R L.
    splits = [
        list(islice(re.finditer(rf"[^{marks}\s][^{marks}]*", node.text), 1000))
        for marks in (r",;/|\n", r";/|\n", r"\s", fields.DASHES, rf",;\s{fields.DASHES}")
    ]
    whole = (split for split in splits if all(sum(map(str.isalpha, part[0])) == length for part in split))
    split = next(whole, None) or next((split for split in splits if len(split) > 1), splits[0])
    one_line = node.place.source.startswith(node.text, node.column)
    return [
        Scalar(node.source, node.line, node.column + (part.start() if one_line else 0), part[0])
        for part in split
    ]
