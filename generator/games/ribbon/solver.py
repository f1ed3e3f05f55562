"""Counts ribbons exactly, without listing them.

Number the distinct rows of some tokens in alphabetical order. A *set* of rows is then one integer,
with bit n standing for row n, and a card's solutions are the AND of its fragments' sets. The largest
setup has 1.7 million rows, so a set is 200 kB at most.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import and_, or_

from generator.caches import cached

# For each position, and each letter, the set of rows that have that letter there.
Columns = list[defaultdict[str, int]]


class Rows:
    """All arrangements of `tokens`."""

    def __init__(self, tokens: str) -> None:
        size, self._columns = _arrangements("".join(sorted(tokens)))
        self.every = (1 << size) - 1
        self.holding = lru_cache(maxsize=128)(self._holding)

    def _holding(self, fragment: str) -> int:
        """The rows in which `fragment` occurs."""
        fits = (
            reduce(and_, (self._columns[start + step][letter] for step, letter in enumerate(fragment)))
            for start in range(len(self._columns) - len(fragment) + 1)
        )
        return reduce(or_, fits, 0)

    def holding_all(self, fragments: Iterable[str]) -> int:
        return reduce(and_, map(self.holding, fragments), self.every)

    def first(self, rows: int, most: int) -> tuple[str, ...]:
        """Spell out the first rows of a set."""
        found: list[str] = []
        while rows and len(found) < most:
            bit = rows & -rows
            rows ^= bit
            found.append("".join(letter for at in self._columns for letter in at if at[letter] & bit))
        return tuple(found)


@cached(2)
def rows_of(tokens: str) -> Rows:
    return Rows(tokens)


def _arrangements(tokens: str) -> tuple[int, Columns]:
    """How many rows the sorted `tokens` make, and their columns, grown from short tails to whole rows."""
    bags = [{tokens}]
    while "" not in bags[-1]:
        bags.append({bag.replace(letter, "", 1) for bag in bags[-1] for letter in bag})
    tails: dict[str, tuple[int, Columns]] = {"": (1, [])}
    for level in reversed(bags[:-1]):
        tails = {bag: _prefixed(bag, tails) for bag in level}
    return tails[tokens]


def _prefixed(bag: str, tails: dict[str, tuple[int, Columns]]) -> tuple[int, Columns]:
    """The rows of `bag`: one block for each first letter, followed by the rows of what is left."""
    size = 0
    columns: Columns = [defaultdict(int) for _ in bag]
    for first in sorted(set(bag)):
        block, tail = tails[bag.replace(first, "", 1)]
        columns[0][first] = ((1 << block) - 1) << size
        for column, tail_column in zip(columns[1:], tail, strict=True):
            for letter, rows in tail_column.items():
                column[letter] |= rows << size
        size += block
    return size, columns
