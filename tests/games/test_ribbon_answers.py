"""Which rows can be answers, and the cards that have a wished one."""

from itertools import combinations

import pytest

from generator.games.dice import Dice
from generator.games.game import Wish
from generator.games.ribbon import diagnostics, maker
from generator.games.ribbon.model import Puzzle, Setup
from tests import oracles
from tests.helpers import CASES, report


def test_only_640_classic_rows_can_be_answers():
    answers = {rows[0] for rows in oracles.ribbon_census().values() if len(rows) == 1}
    rows = oracles.arrangements(Setup().tokens)
    assert {row for row in rows if not diagnostics.unreachable(Setup(), row)} == answers and len(
        answers
    ) == 640


@pytest.mark.parametrize("setup", [oracles.RIBBON_SETUPS[at] for at in (1, 2, 4)], ids=str)
def test_a_variants_unreachable_rows_are_those_that_no_cut_fixes(setup):
    size = setup.fragment_length
    for row in oracles.arrangements(setup.tokens):
        cuts = combinations([row[at : at + size] for at in range(len(row) - size + 1)], setup.fragments)
        reachable = any(oracles.solutions(Puzzle(setup, cut)) == [row] for cut in cuts)
        assert reachable == (diagnostics.unreachable(setup, row) is None), row


def test_validate_says_that_no_clues_make_such_a_row_unique():
    [problem] = report("validate", CASES / "impossible-answer.yaml")["problems"]
    assert "No clues make LKRLLKRKL unique" in problem["message"]


def test_a_wished_answer_gets_all_its_cards_and_no_others():
    census = oracles.ribbon_census()
    for row in [*oracles.arrangements(Setup().tokens)[::15], "LLLLLKKRR"]:
        made = [
            tuple(sorted(each.fragments)) for each in maker.candidates(Setup(), Wish(answer=row), Dice(""))
        ]
        assert sorted(made) == sorted(fragments for fragments, rows in census.items() if rows == [row])
