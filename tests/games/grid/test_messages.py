"""What `validate`, `explain` and the desk tell a designer about a grid."""

import json

import pytest

from generator.design.watch.desk import Desk
from generator.games.grid import diagnostics, prover
from tests.games.grid.cards import BOXED, GAMES, project
from tests.games.grid.oracle import Game
from tests.helpers import kinds, report, revel, write

ALL, KILLER = GAMES["everything"], Game(9, "sums given", different=f"{BOXED} cages")
OVERFULL = "sums: [A1 B1 C1 D1 E1 = 25, F1 G1 H1 I1 = 21]"  # a row makes 45


def problem_of(card, game=ALL):
    [problem] = report("validate", project(game, card))["problems"]
    return problem


def test_two_answers_stand_side_by_side():
    assert problem_of("given: ..34 3412 ..43 4321")["evidence"] == [
        "one:       another:   differ:",
        "1 2 3 4    2 1 3 4    ^ ^ . .",
        "3 4 1 2    3 4 1 2    . . . .",
        "2 1 4 3    1 2 4 3    ^ ^ . .",
        "4 3 2 1    4 3 2 1    . . . .",
        "they differ in A1, B1, A3 and B3",
    ]


def test_a_wrong_answer_is_shown_with_what_it_breaks():
    problem = problem_of("given: ..34 3412 ..43 4321\nless: A1 < B1\nanswer: 2134 3412 1243 4321")
    assert (problem["kind"], problem["line"]) == ("wrong-answer", 6)
    assert problem["evidence"][-1] == "the stated answer fails: it breaks the clue A1 < B1"
    assert "`answer: 1234341221434321`" in problem["remedy"]


def test_an_answer_that_breaks_a_rule_gets_no_fixes():
    problem = problem_of("given: ..34 3412 ..43 4321\nanswer: 1134 3412 2243 4321")
    assert "it breaks `different` from A1 to D1" in problem["remedy"] and not problem["fixes"]


@pytest.mark.slow
def test_a_grid_with_nothing_given_is_ambiguous_and_a_full_one_is_doubted():
    assert problem_of("given: .... .... .... ....")["kind"] == "ambiguous"
    assert "nothing to solve" in problem_of("given: 1234 3412 2143 4321")["message"]


@pytest.mark.slow
def test_a_search_that_is_too_long_stops_and_other_cards_go_on(monkeypatch):
    monkeypatch.setattr(prover, "PATIENCE", 200)
    said = report("validate", pack := project(KILLER, OVERFULL, "sums: [A1 = 10]"))
    assert kinds(said) == ["limit", "unsolvable"] and said["problems"][0]["line"] == 3
    assert revel("export", pack).exit_code == 0


def test_the_verdict_stands_when_the_search_for_evidence_stops(monkeypatch):
    card = "given: 1134 3412 2143 432."
    assert problem_of(card)["fixes"]
    monkeypatch.setattr(diagnostics, "_WORK", -1)
    problem = problem_of(card)
    assert problem["kind"] == "unsolvable" and "perhaps fewer do" in problem["evidence"][0]
    assert "No change of one clue was found" in problem["remedy"]


def test_explain_gives_effort_and_claims_and_never_passes_trial_off_as_logic():
    hard = ".7.9....4.3....671.1....3.....6........4...6...3..972.8..217..........1.5.....9.."
    [answer] = Game(9, "given", different=BOXED).solutions(KILLER.read({"given": hard}), 1)
    said = report("explain", project(None, f"given: {hard}", f"given: ..{answer[2:]}", game="sudoku"))
    stuck, easy = said["challenges"]
    assert (stuck["steps"][-1]["technique"], stuck["steps"][-1]["claim"]) == ("trial", None)
    assert "needs-trial" in kinds(said) and stuck["effort"] > easy["effort"] > 0
    placed = [pair for step in easy["steps"] for pair in step["claim"]["placed"]]
    assert sorted(placed) == [["A1", answer[0]], ["B1", answer[1]]]
    assert not any(step["claim"]["removed"] for step in easy["steps"])


def test_the_desk_follows_a_games_file():
    desk = Desk([project(Game(4, "given", different=BOXED), "given: 1.34 3412 2.43 4321")], lambda _: None)
    for game, proven in ((None, True), (Game(4, "given", different="diagonals"), False)):
        if game:
            write(json.dumps(game.definition()), "templates/own/game.yaml")
        desk._read(desk.saves.changed())
        assert desk.now.proven == proven
