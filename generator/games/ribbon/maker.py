"""Cuts fragments from rows, in search of cards with one solution."""

from collections.abc import Iterable, Iterator
from itertools import combinations, count, pairwise

from generator.games.dice import Dice
from generator.games.game import Wish
from generator.games.ribbon.diagnostics import in_ribbon_order
from generator.games.ribbon.model import Puzzle, Setup
from generator.games.ribbon.solver import rows_of

CODE_PREFIX = "RR"
_FEW = 150_000  # so many ways to cut a card can all be tried, which proves it when none is left


def candidates(setup: Setup, wish: Wish, dice: Dice) -> Iterator[Puzzle | None]:
    """No card repeats a fragment. Any cut may be of any grade, so `wish` steers nothing here."""
    rows, size = rows_of(setup.tokens), setup.fragment_length
    places = range(setup.length - size + 1)
    cuts = list(combinations(places, setup.fragments))
    tries: Iterable[tuple[str, tuple[int, ...]]]
    if few := rows.every.bit_count() * len(cuts) <= _FEW:
        every = rows.first(rows.every, _FEW) if cuts else ()
        tries = dice.shuffled((row, cut) for row in every for cut in cuts)
    else:
        # Fragments that do not chain from end to end seldom fix a row.
        chains = [
            cut for cut in cuts if all(b - a < size for a, b in pairwise((1 - size, *cut, setup.length - 1)))
        ]
        tries = (("".join(dice.shuffled(setup.tokens)), dice.pick(chains or cuts)) for _ in count())
    for row, cut in tries:
        fragments = tuple(row[start : start + size] for start in cut)
        if len(set(fragments)) == len(fragments) and rows.holding_all(fragments).bit_count() == 1:
            yield Puzzle(setup, _scrambled(fragments, row, dice))
        elif not few:
            yield None


def _scrambled(fragments: tuple[str, ...], row: str, dice: Dice) -> tuple[str, ...]:
    """Of a few shuffles, the one with the fewest neighbours that are neighbours in the ribbon too."""

    def giveaway(order: tuple[str, ...]) -> tuple[bool, int]:
        ranks = map(fragments.index, order)
        return in_ribbon_order(order, row), sum(abs(a - b) == 1 for a, b in pairwise(ranks)) // 2

    return min([*(tuple(dice.shuffled(fragments)) for _ in range(6)), fragments[::-1]], key=giveaway)
