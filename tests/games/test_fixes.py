"""Evidence and repairs, held against trying every change of one clue."""

import random
from dataclasses import replace
from itertools import combinations, product

import pytest
import yaml

from generator.games.registry import GAMES
from generator.games.signal.model import Check, Setup
from generator.proof.prove import prove
from tests import oracles
from tests.helpers import SIGNAL, kinds, pack_of, report, ribbon_pack, write

SETUPS = [*oracles.RIBBON_SETUPS[:3], Setup(), Setup(5, 1, 1, 3), Setup(6, 2, 3, 3), Setup(5, 9, 2, 2)]


def game_of(puzzle):
    return GAMES["ribbon-remnants" if oracles.is_ribbon(puzzle) else "signal-salvage"]


def broken_cards(setup, count):
    dice = random.Random(3)
    cards = (oracles.random_card(setup, dice, spoil=0.1) for _ in range(2000))
    return [card for card in cards if len(oracles.solutions(card[0])) != 1][:count]


def every_fix(puzzle, answer):
    clues, setup, found = oracles.clues(puzzle), puzzle.setup, set()
    for slot in range(len(clues)):
        rows = oracles.solutions(puzzle, clues[:slot] + clues[slot + 1 :])
        if oracles.is_ribbon(puzzle):
            choices = map("".join, product(setup.letters, repeat=setup.fragment_length))
        else:
            sets = (
                each
                for size in range(setup.length)
                for each in combinations(range(1, setup.length + 1), size + 1)
            )
            choices = {Check(each, sum(int(row[at - 1]) for at in each)) for each in sets for row in rows}
        for clue in choices:
            left = [row for row in rows if oracles.meets(row, clue)]
            if len(left) == 1 and answer in (None, left[0]):
                found.add(tuple(sorted((*clues[:slot], clue, *clues[slot + 1 :]))))
    return found


@pytest.mark.slow
@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_the_fixes_are_exactly_those_that_brute_force_finds(setup):
    total = 0
    for puzzle, row in broken_cards(setup, 8):
        for answer in (None, row):
            fixes = {
                tuple(sorted(oracles.clues(fixed)))
                for _, fixed in game_of(puzzle).diagnostics.fixes(puzzle, answer)
            }
            assert fixes == every_fix(puzzle, answer)
            total += len(fixes)
    assert total


@pytest.mark.slow
@pytest.mark.parametrize("setup", [oracles.RIBBON_SETUPS[0], Setup()], ids=str)
def test_a_conflict_is_a_smallest_one(setup):
    unsolvable = [puzzle for puzzle, _ in broken_cards(setup, 120) if not oracles.solutions(puzzle)]
    assert len(unsolvable) > 10
    for puzzle in unsolvable:
        text, clues = " ".join(game_of(puzzle).diagnostics.conflict(puzzle)), oracles.clues(puzzle)
        names = clues if oracles.is_ribbon(puzzle) else [f"check {label} " for label in setup.labels]
        cited = {clue for clue, name in zip(clues, names, strict=True) if name in text}
        assert not oracles.solutions(puzzle, cited)
        assert all(oracles.solutions(puzzle, fewer) for fewer in combinations(clues, len(cited) - 1))


@pytest.mark.slow
@pytest.mark.parametrize("setup", [oracles.RIBBON_SETUPS[0], Setup()], ids=str)
def test_each_reported_fix_validates_as_it_is_written(setup):
    puzzles, rows = zip(*broken_cards(setup, 12), strict=True)
    pack = pack_of(puzzles, answers=rows[:6])
    problems = [each for each in report("validate", pack)["problems"] if each["severity"] == "error"]
    assert len(problems) == 12 and any(problem["fixes"] for problem in problems)
    for number, problem in enumerate(problems):
        assert len(problem["fixes"]) <= 3
        assert bool(problem["fixes"]) != problem["remedy"].startswith(
            ("No change of one clue", "No clues make")
        )
        for fix in problem["fixes"]:
            mended = write(
                yaml.safe_dump({"game": game_of(puzzles[0]).name, "challenges": [fix["challenge"]]}),
                "fixed.yaml",
            )
            assert report("validate", mended)["ok"]
            assert fix["challenge"].get("answer") == (rows[number] if number < 6 else None)


def test_a_mistyped_sum_is_put_right_before_any_larger_change():
    [(_, proven)] = prove([SIGNAL]).require_all()
    one_position_last = 0
    for puzzle, answer in ((each.card.puzzle, each.answer) for each in proven):
        first, *rest = puzzle.checks
        mistyped = replace(puzzle, checks=(Check(first.positions, first.sum + 20), *rest))
        fixes = [fixed for _, fixed in GAMES["signal-salvage"].diagnostics.fixes(mistyped, answer)]
        assert fixes[0] == puzzle
        gives_a_digit_away = [len(fixed.checks[0].positions) == 1 for fixed in fixes]
        assert not any(gives_a_digit_away[: gives_a_digit_away.count(False)])
        one_position_last += gives_a_digit_away[-1]
    assert one_position_last


def test_the_search_stops_after_a_hundred_cards_and_says_so():
    found = report(
        "validate", ribbon_pack(*(f"code: C{n}, fragments: [RLR, KRK, LLL, LLK, LKK]" for n in range(102)))
    )
    assert kinds(found) == ["unsolvable"] * 102
    assert found["problems"][99]["fixes"] and not found["problems"][100]["fixes"]
    assert "stopped after 100" in found["problems"][100]["message"]
