"""The shipped cards, judged by brute force."""

from collections import Counter
from itertools import combinations

import pytest

from generator.proof.prove import prove
from tests import oracles
from tests.games.reasoning import reason
from tests.helpers import RIBBON, ROOT, report


def cards(pack):
    [(_, proven)] = prove([pack]).require_all()
    return [(each.card.puzzle, each.answer) for each in proven]


def fewest_clues(puzzle):
    clues = oracles.clues(puzzle)
    return next(
        n for n in range(9) for some in combinations(clues, n) if len(oracles.solutions(puzzle, some)) == 1
    )


def check_the_ramp(pack, prefix):
    found = report("explain", pack)
    assert found["problems"] == []
    assert [card["code"] for card in found["challenges"]] == [f"{prefix}0{number}" for number in range(9)]
    assert [card["difficulty"] for card in found["challenges"][1:]] == ["easy"] * 2 + ["medium"] * 3 + [
        "hard"
    ] * 2 + ["expert"]
    assert len({card["answer"] for card in found["challenges"]}) == 9
    assert all(oracles.solutions(puzzle) == [answer] for puzzle, answer in cards(pack))


def test_the_ribbons_ramp_through_eight_different_cards():
    check_the_ramp(RIBBON, "RR")


def test_the_starters_ribbons_share_no_answer_with_the_shipped_ones():
    shipped = {row for _, answer in cards(RIBBON) for row in (answer, answer[::-1])}
    starter = cards(ROOT / "templates/ribbon-remnants/starter.yaml")
    assert starter and not shipped & {answer for _, answer in starter}


def test_the_practice_ribbon_is_the_worked_example():
    puzzle, answer = cards(RIBBON)[0]
    assert answer == "KRKLRLLLK" and [answer.index(each) + 1 for each in puzzle.fragments] == [2, 4, 6, 7, 1]


def test_every_ribbon_card_needs_all_five_fragments_and_hides_their_order():
    for puzzle, answer in cards(RIBBON):
        starts = [answer.index(fragment) for fragment in puzzle.fragments]
        assert fewest_clues(puzzle) == 5 and sorted(starts) not in (starts, starts[::-1])


def test_the_ribbons_differ_in_their_fragments_and_turning_points():
    puzzles = [puzzle for puzzle, _ in cards(RIBBON)]
    assert max(Counter(each for puzzle in puzzles for each in puzzle.fragments).values()) <= 4
    turns = [reason(puzzle).turn.claim["holds"] for puzzle in puzzles]
    assert len({min(turn, turn[::-1]) for turn in turns}) == 9


@pytest.mark.slow
def test_the_example_variants_are_fully_explained():
    found = report("explain", ROOT / "docs/examples")
    assert found["problems"] == [] and len(found["challenges"]) == 20
