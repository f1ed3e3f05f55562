"""Models of hasty play, and the exact chance that each builds the ribbon at the first try.

A hasty table joins two pieces at a time, drops any piece that the new block holds, and never takes a join
back. A shortcut says which joins it likes best, and it draws one of those by lot.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import permutations
from operator import attrgetter
from typing import NamedTuple

from generator.caches import cached
from generator.games.ribbon.model import Puzzle
from generator.games.ribbon.overlaps import clash, shortage

_FIRST, _SECOND = attrgetter("first"), attrgetter("second")
Pieces = tuple[str, ...]


class Join(NamedTuple):
    shared: int  # boxes; with none, the pieces lie side by side
    first: str
    second: str
    text: str


# From the joins that the tokens allow, the pieces, and the block being grown, if any: the joins to draw from.
Shortcut = Callable[[list[Join], Pieces, str], list[Join]]


class Guesswork:
    """How a table fares that guesses."""

    def __init__(self, puzzle: Puzzle, answer: str) -> None:
        self._answer, self._tokens = answer, puzzle.setup.tokens
        self._fragments = tuple(sorted(set(puzzle.fragments)))
        fewest = min(symbol.copies for symbol in puzzle.setup.symbols)
        self._scarce = {symbol.letter for symbol in puzzle.setup.symbols if symbol.copies == fewest}
        # Each false join that can be the snuggest join's first mistake, and its chance to be.
        self._snuggest_luck, self.mistakes = self._outcomes(_snuggest, [""])

    def luck(self) -> dict[str, float]:
        chances = {
            "snuggest_join": self._snuggest_luck,
            "scarce_first": self._chance(self._scarce_first),
            "grow_a_block": self._chance(_growing, self._fragments),
            "from_an_end": (self._from_an_end(_FIRST, _SECOND) + self._from_an_end(_SECOND, _FIRST)) / 2,
            "any_overlap": self._chance(_any_overlap),
        }
        return {name: round(chance, 9) for name, chance in chances.items()}  # so that twins add up alike

    def luck_looking_ahead(self) -> float:
        """The snuggest join, but never one that leaves no place for another piece. This is not haste."""

        def careful(joins: list[Join], pieces: Pieces, block: str) -> list[Join]:
            safe = [each for each in joins if not any(clash(each.text, p, self._tokens) for p in pieces)]
            return _snuggest(safe, pieces, block)

        return round(self._chance(careful), 9)

    def _chance(self, shortcut: Shortcut, starts: Sequence[str] = ("",)) -> float:
        return self._outcomes(shortcut, starts)[0]

    def _outcomes(self, shortcut: Shortcut, starts: Sequence[str]) -> tuple[float, dict[Join, float]]:
        """Follows every table until it has the ribbon or makes a false join, which it never mends."""
        tables = {(self._fragments, start): 1 / len(starts) for start in starts}
        won = 0.0
        lost: dict[Join, float] = defaultdict(float)
        while tables:
            following: dict[tuple[Pieces, str], float] = defaultdict(float)
            for (pieces, block), chance in tables.items():
                liked = shortcut(_joins(pieces, self._tokens), pieces, block)
                for join in liked:
                    share = chance / len(liked)
                    if join.text == self._answer:
                        won += share
                    elif join.text in self._answer:
                        following[_after(pieces, join.text), join.text if block else ""] += share
                    else:
                        lost[join] += share
            tables = following
        return won, lost

    def _scarce_first(self, joins: list[Join], pieces: Pieces, block: str) -> list[Join]:
        sharing = [each for each in joins if not self._scarce.isdisjoint(each.second[: each.shared])]
        return _snuggest(sharing or joins, pieces, block)

    def _from_an_end(self, block_is: Callable[[Join], str], added_is: Callable[[Join], str]) -> float:
        """Start with the fragment that least invites a join on one side, and add to its other side."""

        def onward(joins: list[Join], pieces: Pieces, block: str) -> list[Join]:
            return _snuggest([each for each in joins if block_is(each) == block], pieces, block)

        invites = dict.fromkeys(self._fragments, 0)
        for join in _joins(self._fragments, self._tokens):
            invites[added_is(join)] = max(invites[added_is(join)], join.shared)
        return self._chance(onward, [each for each in invites if invites[each] == min(invites.values())])


def _snuggest(joins: list[Join], pieces: Pieces, block: str) -> list[Join]:
    most = max(joins).shared if joins else 0
    return [each for each in joins if each.shared == most]


def _growing(joins: list[Join], pieces: Pieces, block: str) -> list[Join]:
    return _snuggest([each for each in joins if block in (each.first, each.second)], pieces, block)


def _any_overlap(joins: list[Join], pieces: Pieces, block: str) -> list[Join]:
    return [each for each in joins if each.shared] or joins


@cached(1 << 14)
def _after(pieces: Pieces, block: str) -> Pieces:
    return tuple(sorted([block, *(each for each in pieces if each not in block)]))


@cached(1 << 14)
def _joins(pieces: Pieces, tokens: str) -> list[Join]:
    return [join for first, second in permutations(pieces, 2) for join in _allowed(first, second, tokens)]


@cached(1 << 14)
def _allowed(first: str, second: str, tokens: str) -> list[Join]:
    sizes = (size for size in range(min(len(first), len(second))) if first.endswith(second[:size]))
    joins = (Join(size, first, second, first + second[size:]) for size in sizes)
    return [each for each in joins if not shortage(each.text, tokens)]
