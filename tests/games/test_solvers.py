import random
from itertools import combinations

import pytest

from generator.games.ribbon import model as ribbon
from generator.games.signal import model as signal
from tests import oracles

SETUPS = oracles.RIBBON_SETUPS + oracles.SIGNAL_SETUPS


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_counts_agree_with_brute_force(setup):
    dice, seen = random.Random(1), set()
    for _ in range(150):
        puzzle, _ = oracles.random_card(setup, dice, spoil=0.08)
        found, rows = puzzle.solve(), oracles.solutions(puzzle)
        assert found.number == len(rows)
        assert set(found.rows) <= set(rows) and len(set(found.rows)) == min(len(rows), 2)
        seen.add(min(len(rows), 2))
    assert seen == {0, 1, 2}


def test_the_ribbon_census():
    setup = ribbon.Setup()
    counts = {fragments: ribbon.Puzzle(setup, fragments).solve() for fragments in oracles.ribbon_census()}
    unique = {fragments: found.rows[0] for fragments, found in counts.items() if found.number == 1}
    assert ribbon.Puzzle(setup, ()).solve().number == 1260
    assert {key: found.number for key, found in counts.items()} == {
        key: len(rows) for key, rows in oracles.ribbon_census().items()
    }
    assert (len(counts), len(unique), len(set(unique.values()))) == (6353, 1571, 640)
    assert len({ribbon.Puzzle(setup, fragments).canonical() for fragments in unique}) == 788
    assert (
        sum(
            all(ribbon.Puzzle(setup, four).solve().number > 1 for four in combinations(five, 4))
            for five in unique
        )
        == 1213
    )
    assert sum(any(len(ribbon.starts(each, row)) > 1 for each in five) for five, row in unique.items()) == 8


def test_the_largest_setups_are_counted_exactly():
    wide = oracles.ribbon_setup({"A": 3, "B": 3, "C": 2, "D": 2, "E": 2}, 4, 8)
    assert ribbon.Puzzle(wide, ()).solve().number == 1_663_200  # 12! / (3! 3! 2! 2! 2!)
    assert (
        ribbon.Puzzle(wide, ("CCDD",)).solve().number == 5040
    )  # 9! / (3! 3! 2!), with the block as one token
    assert signal.Puzzle(signal.Setup(12, 9, 3, 2), "0" * 12, ()).solve().number == 220 * 9**3


def test_symbols_are_swapped_only_where_their_counts_are_equal():
    def key(copies, *fragments):
        return ribbon.Puzzle(oracles.ribbon_setup(copies, 3, 2), fragments).canonical()

    assert key({"A": 3, "B": 3}, "AAB", "AAA") == key({"A": 3, "B": 3}, "BBB", "ABB")
    assert key({"A": 4, "B": 3}, "AAB", "AAA") != key({"A": 4, "B": 3}, "BBB", "ABB")
