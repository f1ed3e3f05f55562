"""Ribbon Remnants: rebuild a row of symbols from fragments that overlap."""

import re
import zlib
from dataclasses import dataclass
from itertools import permutations
from typing import Any, NamedTuple

from generator.caches import cached
from generator.games.puzzle import Solutions
from generator.games.ribbon.solver import rows_of

# No i, l or o: they pass for digits.
_LABELS = "abcdefghjkmnpq"


class Symbol(NamedTuple):
    letter: str
    copies: int
    name: str


@dataclass(frozen=True)
class Setup:
    symbols: tuple[Symbol, ...] = (Symbol("L", 4, "LEAF"), Symbol("K", 3, "KEY"), Symbol("R", 2, "RING"))
    fragment_length: int = 3
    fragments: int = 5

    @property
    def letters(self) -> str:
        return "".join(symbol.letter for symbol in self.symbols)

    @property
    def tokens(self) -> str:
        return "".join(symbol.letter * symbol.copies for symbol in self.symbols)

    @property
    def length(self) -> int:
        return len(self.tokens)

    @property
    def labels(self) -> list[str]:
        """A small letter for each fragment, passing over those that are symbols."""
        return [label for label in _LABELS if label.upper() not in self.letters][: self.fragments]

    def as_pack(self) -> dict[str, Any]:
        return {
            "symbols": {symbol.letter: symbol.copies for symbol in self.symbols},
            "names": {symbol.letter: symbol.name for symbol in self.symbols if symbol.name},
            "fragment_length": self.fragment_length,
            "fragments": self.fragments,
        }


def variant_name(setup: Setup) -> str:
    """What differs from the classic setup, as in row-of-7-3-sun-2-moon-2-bird-4-fragments."""
    classic = Setup()
    parts = [f"row-of-{setup.length}"] if setup.length != classic.length else []
    more = (setup.length - classic.length) // len(classic.symbols)
    if setup.symbols != tuple(each._replace(copies=each.copies + more) for each in classic.symbols):
        parts.append(_symbols_name(setup))
    size = f"-of-{setup.fragment_length}" if setup.fragment_length != classic.fragment_length else ""
    parts += [f"{setup.fragments}-fragments{size}"] if size or setup.fragments != classic.fragments else []
    return "-".join(parts)


def _symbols_name(setup: Setup) -> str:
    """A number tells apart those that cannot be spelled out briefly, in the letters that any address has."""
    usual = {each.letter: each.name for each in Setup().symbols}
    bare, named, exact = [], [], setup.letters.isascii()
    for letter, copies, name in setup.symbols:
        bare.append(f"{copies}{letter}")
        if name == usual.get(letter, ""):
            named.append(bare[-1])
        else:
            named.append(f"{copies}{'' if name.startswith(letter) else letter}-{name}")
            exact &= bool(re.fullmatch("[A-Z]+", name))
    if exact and len("-".join(named)) <= 26:
        return "-".join(named).lower()
    number = f"set-{zlib.crc32(ascii([*map(tuple, setup.symbols)]).encode()) % 10**6}"
    return "-".join([*filter(str.isascii, bare), number]).lower()


@dataclass(frozen=True)
class Puzzle:
    setup: Setup
    fragments: tuple[str, ...]

    def as_pack(self) -> dict[str, Any]:
        return {"fragments": list(self.fragments)}

    def solve(self) -> Solutions:
        rows = rows_of(self.setup.tokens)
        found = rows.holding_all(self.fragments)
        return Solutions(found.bit_count(), rows.first(found, 2))

    def canonical(self) -> tuple[str, ...]:
        return self._seen_through(self.symmetry())

    def symmetry(self) -> "Symmetry":
        """The mirroring and swap of symbols that turn this card into its canonical twin."""
        return min(_symmetries(self.setup), key=self._seen_through)

    def _seen_through(self, symmetry: "Symmetry") -> tuple[str, ...]:
        return tuple(sorted(map(symmetry.of, self.fragments)))


class Symmetry(NamedTuple):
    swaps: dict[int, int]
    direction: int

    def of(self, text: str) -> str:
        return text[:: self.direction].translate(self.swaps)


@cached(8)
def _symmetries(setup: Setup) -> list[Symmetry]:
    copies = [symbol.copies for symbol in setup.symbols]
    orders = (order for order in permutations(setup.symbols) if [symbol.copies for symbol in order] == copies)
    swaps = [str.maketrans(setup.letters, "".join(symbol.letter for symbol in order)) for order in orders]
    return [Symmetry(swap, direction) for swap in swaps for direction in (1, -1)]


def starts(fragment: str, row: str) -> list[int]:
    """Every position, counted from 1, at which `fragment` starts in `row`."""
    return [index + 1 for index in range(len(row)) if row.startswith(fragment, index)]


def fragments_of(row: str, size: int) -> list[str]:
    """The different fragments that `row` holds, from the left."""
    return list(dict.fromkeys(row[at : at + size] for at in range(len(row) - size + 1)))
