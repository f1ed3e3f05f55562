"""Grades against hasty play, which is modelled again here on whole rows, sharing no code with the grader."""

import random
from itertools import combinations, combinations_with_replacement, pairwise, product
from statistics import mean

import pytest

from generator.games.dice import Dice
from generator.games.game import Wish
from generator.games.reasoning import GRADES
from generator.games.signal import diagnostics, maker
from generator.games.signal.model import Check, Puzzle, Setup
from tests import oracles
from tests.games.reasoning import reason
from tests.games.signal_cards import changes, classic, hides_damage, made, unique
from tests.helpers import CASES, ROOT, SIGNAL, pack_of, report
from tests.test_content import cards, check_the_ramp, fewest_clues


def gaps(puzzle, row):
    return [total - sum(int(row[at - 1]) for at in places) for places, total in puzzle.checks]


def trust_matches(puzzle):
    matching = [check.positions for check in puzzle.checks if oracles.meets(puzzle.received, check)]
    failing = [check.positions for check in puzzle.checks if check.positions not in matching]
    rest = set(range(1, puzzle.setup.length + 1)).difference(*matching)
    pairs = [set(each) for each in combinations(rest, puzzle.setup.errors)]
    pairs = [pair for pair in pairs if all(pair & set(places) for places in failing)]
    return mean(pair == set(changes(puzzle)) for pair in pairs) if pairs else 0


def nudge(puzzle, cost=abs):
    rows = oracles.repairs(puzzle.received, puzzle.setup.max_digit, 1)
    costs = {row: sum(map(cost, gaps(puzzle, row))) for row in rows}
    [answer] = oracles.solutions(puzzle)
    best = [row for row in rows if costs[row] == min(costs.values())]
    return mean(all(row[at - 1] == answer[at - 1] for at in oracles.damaged(puzzle, row)) for row in best)


def blame(puzzle, weight):
    """Picks the position whose checks' gaps have the most `weight`."""
    seen = list(zip(puzzle.checks, gaps(puzzle, puzzle.received), strict=True))
    scores = {at: weight([gap for check, gap in seen if at in check.positions]) for at in range(1, 9)}
    return mean(at in changes(puzzle) for at in scores if scores[at] == max(scores.values()))


# The grader knows the first two. It has never seen the rest.
MODELS = (
    trust_matches,
    nudge,
    lambda puzzle: nudge(puzzle, lambda gap: gap * gap),
    lambda puzzle: blame(puzzle, lambda its: sum(map(abs, its))),
    lambda puzzle: blame(puzzle, lambda its: abs(sum(its))),
    lambda puzzle: blame(puzzle, lambda its: sum(map(bool, its)) / (len(its) or 1)),
)


@pytest.mark.slow
def test_luck_is_exact_and_capped_by_the_grade():
    variants = (
        unique(Setup(8, 2, 3, 7), 250) + unique(Setup(6, 9, 2, 4), 250) + unique(Setup(6, 3, 1, 3), 100)
    )
    for puzzle in classic()[::4] + variants:
        reasoning, luck = reason(puzzle), [trust_matches(puzzle), nudge(puzzle)]
        assert [reasoning.luck["trust_matches"], reasoning.luck["biggest_nudge"]] == pytest.approx(luck)
        assert max(luck) <= {"hard": 1 / 3, "expert": 1 / 4}.get(reasoning.grade, 1)
        if reasoning.grade == "easy":
            assert not reasoning.trap and not hides_damage(puzzle) and min(luck) > 0
        assert reasoning.trap or reasoning.grade in ("easy", "medium")


@pytest.mark.slow
def test_the_common_shortcuts_crack_the_cards_that_they_are_known_to():
    released = [puzzle for puzzle, _ in cards(CASES / "format-1/content/signal-salvage.yaml")]
    for name, numbers in ("trust_matches", [2, 3, 7]), ("biggest_nudge", [2, 3, 4, 5, 8]):
        assert [at for at, puzzle in enumerate(released) if reason(puzzle).luck[name] == 1] == numbers


@pytest.mark.slow
def test_one_random_card_in_eight_resists_both_common_shortcuts():
    """Measured apart from this program, on cards with four positions a check."""
    dice, resisting = random.Random(3), []
    while len(resisting) < 800:
        puzzle, row = oracles.random_card(Setup(), dice)
        sets = [tuple(sorted(dice.sample(range(1, 9), 4))) for _ in range(6)]
        checks = tuple(Check(each, sum(int(row[at - 1]) for at in each)) for each in sets)
        puzzle = Puzzle(Setup(), puzzle.received, checks)
        if puzzle.solve().number == 1:
            resisting.append(max(trust_matches(puzzle), nudge(puzzle)) <= 1 / 4)
    assert mean(resisting) == pytest.approx(1 / 8, abs=0.03)


@pytest.mark.slow
def test_luck_falls_from_grade_to_grade_under_shortcuts_that_the_grader_never_saw():
    by_grade = [[puzzle for puzzle in unique() if reason(puzzle).grade == grade][:250] for grade in GRADES]
    luck = [[[model(puzzle) for model in MODELS] for puzzle in some] for some in by_grade]
    assert all(easier > harder + 0.05 for easier, harder in pairwise(mean(map(max, each)) for each in luck))
    for model in range(len(MODELS)):
        means = [mean(card[model] for card in each) for each in luck]
        assert means == sorted(means, reverse=True)


@pytest.mark.slow
def test_the_docs_give_the_measured_luck():
    page = (ROOT / "docs/signal.md").read_text("utf-8")
    by_grade = [[reason(each).luck for each in unique() if reason(each).grade == grade] for grade in GRADES]
    assert " | ".join(f"{len(some):,}" for some in by_grade) in page
    assert " | ".join(f"{mean(max(luck.values()) for luck in some):.2f}" for some in by_grade) in page
    for name in by_grade[0][0]:
        [row] = [line for line in page.split("\n") if line.startswith(f"| `{name}`")]
        assert " | ".join(f"{mean(luck[name] for luck in some):.2f}" for some in by_grade) in row


@pytest.mark.slow
def test_twins_get_the_same_grade():
    dice = random.Random(5)
    for puzzle in classic()[::3]:
        checks = (
            Check(tuple(sorted(9 - at for at in places)), 3 * len(places) - total)
            for places, total in dice.sample(puzzle.checks, 6)
        )
        twin = Puzzle(Setup(), "".join(str(3 - int(digit)) for digit in puzzle.received[::-1]), tuple(checks))
        assert (reason(twin).grade, reason(twin).luck) == (reason(puzzle).grade, reason(puzzle).luck)


@pytest.mark.slow
def test_explain_says_why_a_card_has_its_grade():
    found = report("explain", pack_of([made(8, grade=grade)[0] for grade in GRADES]))["challenges"]
    assert [card["difficulty"] for card in found] == list(GRADES)
    assert len({card["why"] for card in found}) == 4 and not found[0]["trap"] and found[3]["trap"]


@pytest.mark.slow
@pytest.mark.parametrize("grade", GRADES)
def test_new_cards_have_the_grade_and_answer_asked_for_and_differ_in_their_start(grade):
    new = made(8, grade=grade, answer="01233210")
    assert all(oracles.solutions(each) == ["01233210"] and reason(each).grade == grade for each in new)
    assert len({reason(each).steps[0].technique for each in new}) >= 3


def test_the_maker_stops_at_once_where_no_card_exists():
    for setup, wish in (Setup(errors=1), Wish("medium")), (Setup(), Wish("easy", None, "must_hide")):
        assert list(maker.candidates(setup, wish, Dice("1"))) == []
    assert {
        reason(each).grade for each in unique(Setup(6, 3, 1, 3), 100) + unique(Setup(5, 1, 1, 3), 250)
    } == {"easy"}


@pytest.mark.slow
@pytest.mark.parametrize(("answer", "reachable"), [("2222", False), ("2244", True)])
def test_an_answer_is_unreachable_only_if_no_card_has_it(answer, reachable):
    setup = Setup(4, 4, 3, 2)
    sets = [places for size in range(1, 5) for places in combinations(range(1, 5), size)]
    checks = [Check(places, sum(int(answer[at - 1]) for at in places)) for places in sets]
    every = product(oracles.repairs(answer, 4, 3), combinations_with_replacement(checks, 2))
    assert any(Puzzle(setup, *card).solve().number == 1 for card in every) == reachable
    assert (diagnostics.unreachable(setup, answer) is None) == reachable


def test_the_shipped_cards_ramp_and_each_has_its_own_idea():
    check_the_ramp(SIGNAL, "SS")
    shipped = [puzzle for puzzle, _ in cards(SIGNAL)[1:]]
    paths = [tuple(step.technique for step in reason(each).steps[:2]) for each in shipped]
    assert len(set(paths)) == 8 and sum(map(hides_damage, shipped)) >= 2 and fewest_clues(shipped[-1]) >= 5
    for puzzle in shipped[-3:]:
        assert max(*reason(puzzle).luck.values(), *(model(puzzle) for model in MODELS)) <= 1 / 3


def test_the_practice_card_is_the_worked_example():
    puzzle, answer = cards(SIGNAL)[0]
    assert (puzzle.received, answer, reason(puzzle).grade) == ("23213102", "21213112", "easy")
    assert [check.sum for check in puzzle.checks] == [5, 7, 7, 6, 8, 8]
