"""The shipped cards, judged by brute force."""

from itertools import combinations

import pytest

from generator.proof.prove import prove
from tests import oracles
from tests.helpers import RIBBON, ROOT, SIGNAL, report


def cards(pack):
    [(_, proven)] = prove([pack]).require_all()
    return [(each.card.puzzle, each.answer) for each in proven]


def fewest_clues(puzzle):
    clues = oracles.clues(puzzle)
    return next(
        n for n in range(9) for some in combinations(clues, n) if len(oracles.solutions(puzzle, some)) == 1
    )


@pytest.mark.parametrize(("pack", "prefix"), [(RIBBON, "RR"), (SIGNAL, "SS")])
def test_each_game_ramps_through_eight_different_cards(pack, prefix):
    found = report("explain", pack)
    assert found["problems"] == []
    assert [card["code"] for card in found["challenges"]] == [f"{prefix}0{number}" for number in range(9)]
    assert [card["difficulty"] for card in found["challenges"][1:]] == ["easy"] * 2 + ["medium"] * 3 + [
        "hard"
    ] * 2 + ["expert"]
    assert len({card["answer"] for card in found["challenges"]}) == 9
    assert all(oracles.solutions(puzzle) == [answer] for puzzle, answer in cards(pack))


def test_the_practice_cards_are_the_worked_examples():
    puzzle, answer = cards(RIBBON)[0]
    assert answer == "KRKLRLLLK" and [answer.index(each) + 1 for each in puzzle.fragments] == [2, 4, 6, 7, 1]
    puzzle, answer = cards(SIGNAL)[0]
    assert (puzzle.received, answer) == ("23213102", "21213112")
    assert [check.sum for check in puzzle.checks] == [5, 7, 7, 6, 8, 8]


def test_every_ribbon_card_needs_all_five_fragments_and_hides_their_order():
    for puzzle, answer in cards(RIBBON):
        starts = [answer.index(fragment) for fragment in puzzle.fragments]
        assert fewest_clues(puzzle) == 5 and sorted(starts) not in (starts, starts[::-1])


def test_the_signal_cards_set_the_games_traps():
    cancelling = unequal = 0
    for puzzle, answer in cards(SIGNAL)[1:]:
        damaged = oracles.damaged(puzzle, answer)
        cancelling += any(
            damaged <= set(check.positions) and oracles.meets(puzzle.received, check)
            for check in puzzle.checks
        )
        unequal += len({abs(int(answer[at - 1]) - int(puzzle.received[at - 1])) for at in damaged}) == 2
    assert cancelling >= 2 and unequal >= 2 and fewest_clues(cards(SIGNAL)[8][0]) >= 5


def test_the_example_variants_are_fully_explained():
    found = report("explain", ROOT / "docs/examples")
    assert found["problems"] == [] and len(found["challenges"]) == 14
