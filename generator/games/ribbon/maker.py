"""Cuts fragments from rows, in search of cards with one solution."""

from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise

from generator.games.dice import Dice
from generator.games.game import Wish
from generator.games.ribbon.diagnostics import in_ribbon_order
from generator.games.ribbon.model import Puzzle, Setup, fragments_of
from generator.games.ribbon.solver import rows_of

CODE_PREFIX = "RR"
_FEW = 150_000  # so many ways to cut a card can all be tried, which proves it when none is left


def candidates(setup: Setup, wish: Wish, dice: Dice) -> Iterator[Puzzle | None]:
    """No card repeats a fragment. Any cut may be of any grade, so only a wished answer steers the search."""
    rows, size = rows_of(setup.tokens), setup.fragment_length
    cuts = list(combinations(range(setup.length - size + 1), setup.fragments))
    tries: Iterable[tuple[str, tuple[str, ...]]]
    if exhaustive := bool(wish.answer) or rows.every.bit_count() * len(cuts) <= _FEW:
        every = [wish.answer] if wish.answer else rows.first(rows.every, _FEW) if cuts else []
        tries = dice.shuffled(
            (row, cut)
            for row in every
            if sorted(row) == sorted(setup.tokens)
            for cut in combinations(fragments_of(row, size), setup.fragments)
        )
    else:
        tries = _random_cuts(setup, cuts, dice)
    for row, fragments in tries:
        if len(set(fragments)) == len(fragments) and rows.holding_all(fragments).bit_count() == 1:
            yield Puzzle(setup, _scrambled(fragments, row, dice))
        elif not exhaustive:
            yield None


def _random_cuts(
    setup: Setup, cuts: list[tuple[int, ...]], dice: Dice
) -> Iterator[tuple[str, tuple[str, ...]]]:
    size = setup.fragment_length
    # Fragments that do not chain from end to end seldom fix a row.
    chains = [
        cut for cut in cuts if all(b - a < size for a, b in pairwise((1 - size, *cut, setup.length - 1)))
    ]
    while True:
        row = "".join(dice.shuffled(setup.tokens))
        yield row, tuple(row[start : start + size] for start in dice.pick(chains or cuts))


def _scrambled(fragments: tuple[str, ...], row: str, dice: Dice) -> tuple[str, ...]:
    """Of a few shuffles, the one with the fewest neighbours that are neighbours in the ribbon too."""

    def giveaway(order: tuple[str, ...]) -> tuple[bool, int]:
        ranks = map(fragments.index, order)
        return in_ribbon_order(order, row), sum(abs(a - b) == 1 for a, b in pairwise(ranks)) // 2

    return min([*(tuple(dice.shuffled(fragments)) for _ in range(6)), fragments[::-1]], key=giveaway)
