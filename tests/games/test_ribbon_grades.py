"""Ribbon grades, against models of hasty play that are written again here and never see the answer."""

import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import pairwise, permutations
from statistics import mean

import pytest

from generator.games.reasoning import GRADES
from tests import oracles
from tests.games.reasoning import random_cards, reason
from tests.helpers import ROOT


@cache
def joins(pieces, tokens):
    """Each is the size of the overlap, the two pieces, and what they make."""
    return [
        (size, first, second, first + second[size:])
        for first, second in permutations(pieces, 2)
        for size in range(len(second))
        if first.endswith(second[:size]) and enough(first + second[size:], tokens)
    ]


@cache
def enough(text, tokens):
    return Counter(text) <= Counter(tokens)


def after(pieces, block):
    return frozenset({block, *(each for each in pieces if each not in block)})


@cache
def chance(pieces, tokens, liking):
    """A table draws among the joins that it likes best. It wins if one piece is left, and fills the board."""
    if len(pieces) == 1:
        return Fraction(len(*pieces) == len(tokens))
    liked = {join: liking(join, pieces, tokens) for join in joins(pieces, tokens)}
    best = [join[3] for join in liked if liked[join] == max(liked.values())]
    return sum(chance(after(pieces, each), tokens, liking) for each in best) / Fraction(len(best) or 1)


def snuggest(join, pieces, tokens):
    return join[0]


def any_overlap(join, pieces, tokens):
    return join[0] > 0


# The grader knows none of these three.
def fewest_rivals(join, pieces, tokens):
    rivals = (each for each in joins(pieces, tokens) if each[1] == join[1] or each[2] == join[2])
    return join[0], -sum(each[0] == join[0] for each in rivals)


def best_next_join(join, pieces, tokens):
    return join[0], max((each[0] for each in joins(after(pieces, join[3]), tokens)), default=-1)


def longest_block(join, pieces, tokens):
    return join[0], len(join[3])


def luck(puzzle, liking=snuggest):
    return chance(frozenset(puzzle.fragments), puzzle.setup.tokens, liking)


def means(measure, grade_of=lambda puzzle: reason(puzzle).grade):
    cards = oracles.unique_ribbons()
    return [float(mean(measure(each) for each in cards if grade_of(each) == grade)) for grade in GRADES]


def falls(values):
    return all(easier - harder > 0.03 for easier, harder in pairwise(values))


@pytest.mark.slow
def test_the_hardest_technique_alone_says_little_about_luck():
    def hardest(puzzle):
        return max((step.grade for step in reason(puzzle).steps), key=GRADES.index)

    assert [round(each, 2) for each in means(luck, hardest)] == [0.59, 0.64, 0.58, 0.54]
    assert sum(luck(puzzle) <= Fraction(1, 4) for puzzle in oracles.unique_ribbons()) == 201


@pytest.mark.slow
@pytest.mark.parametrize("setup", oracles.RIBBON_SETUPS, ids=str)
def test_luck_is_exact_and_bounds_each_grade(setup):
    classic = setup == oracles.RIBBON_SETUPS[0]
    cards = (
        oracles.unique_ribbons()
        if classic
        else [p for p in random_cards(setup, 250) if p.solve().number == 1]
    )
    assert cards
    for puzzle in cards:
        found = reason(puzzle)
        assert found.luck["snuggest_join"] == pytest.approx(float(luck(puzzle))), puzzle
        assert max(found.luck.values()) <= {"hard": 1 / 3, "expert": 1 / 4}.get(found.grade, 1)
        assert (found.trap is None) == (luck(puzzle) == 1) and not (found.trap and found.grade == "easy")
    for puzzle in cards[::20]:
        assert reason(puzzle).luck["any_overlap"] == pytest.approx(float(luck(puzzle, any_overlap))), puzzle


@pytest.mark.slow
def test_luck_falls_from_grade_to_grade_as_the_docs_say():
    docs = (ROOT / "docs/ribbon.md").read_text("utf-8")
    for name in reason(oracles.unique_ribbons()[0]).luck:
        found = means(lambda puzzle, name=name: reason(puzzle).luck[name])
        assert falls(found) and f"| `{name}` | {' | '.join(f'{each:.2f}' for each in found)} |" in docs
    counts = Counter(reason(puzzle).grade for puzzle in oracles.unique_ribbons())
    assert f"| cards | {' | '.join(f'{counts[grade]:,}' for grade in GRADES)} |" in docs


@pytest.mark.slow
@pytest.mark.parametrize("liking", [fewest_rivals, best_next_join, longest_block])
def test_luck_falls_under_shortcuts_that_the_grader_does_not_know(liking):
    assert falls(means(lambda puzzle: luck(puzzle, liking)))


@pytest.mark.slow
def test_every_grade_has_a_quarter_of_a_hundred_card_ramp():
    different = {puzzle.canonical(): reason(puzzle).grade for puzzle in oracles.unique_ribbons()}
    assert all(list(different.values()).count(grade) >= 25 for grade in GRADES)


@pytest.mark.slow
@pytest.mark.parametrize(("setup", "swap"), [(0, "LL"), (2, "AC"), (3, "CD"), (4, "AB")])
def test_twins_get_the_same_grade_and_luck(setup, swap):
    dice, swapped = random.Random(5), str.maketrans(swap, swap[::-1])
    cards = random_cards(oracles.RIBBON_SETUPS[setup], 250) if setup else oracles.unique_ribbons()[::3]
    for puzzle in cards:
        shuffled = dice.sample(puzzle.fragments, len(puzzle.fragments))
        twin = replace(puzzle, fragments=tuple(each[::-1].translate(swapped) for each in shuffled))
        assert (reason(twin).grade, reason(twin).luck) == (reason(puzzle).grade, reason(puzzle).luck)
