"""Every step is checked by enumeration: its claim must follow from its clues and the steps before it."""

import random
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from statistics import median

import pytest

from generator.games import ribbon, signal
from generator.games.reasoning import GRADES
from generator.games.ribbon.techniques import TECHNIQUES as RIBBON_TECHNIQUES
from generator.games.signal.model import Check, Puzzle, Setup
from generator.games.signal.techniques import TECHNIQUES as SIGNAL_TECHNIQUES
from generator.inputs.project import read_project
from generator.inputs.style.markup import plain
from generator.inputs.style.wording import Wording
from generator.proof.explain import step_texts
from tests import oracles
from tests.helpers import ROOT, build, kinds, pack_of, page_texts, pick, report, revel


def game_of(puzzle):
    return ribbon.GAME if oracles.is_ribbon(puzzle) else signal.GAME


@cache
def reason(puzzle):
    return game_of(puzzle).reasoner.reason(puzzle)


@cache
def words(name, setup):
    return Wording(read_project(ROOT), name, {"setup": setup})


def hints(puzzle):
    game = game_of(puzzle)
    said = words(game.name, puzzle.setup).say
    return [plain(said(phrase, **facts)) for phrase, facts in game.reasoner.hints(puzzle, reason(puzzle))]


@cache
def random_cards(setup, count):
    dice = random.Random(7)
    return [oracles.random_card(setup, dice)[0] for _ in range(count)]


def classic_signals():
    return [puzzle for puzzle in random_cards(Setup(), 3000) if puzzle.solve().number == 1]


CLASSIC = pytest.mark.parametrize("cards", [oracles.unique_ribbons, classic_signals])


def holds(puzzle, claim, row):
    if "holds" in claim:
        return claim["holds"] in row
    steps = [None] + [int(new) - int(old) for new, old in zip(row, puzzle.received, strict=True)]
    return (
        not any(steps[at] for at in claim["clean"])
        and all(int(row[at - 1]) == digit and steps[at] for at, digit in claim["digits"])
        and all(any(steps[at] == step for at in among) for step, among in claim["errors"])
    )


def unsound_step(puzzle, steps):
    rows = oracles.candidates(puzzle)
    for step in steps:
        cited = [oracles.clues(puzzle)[at] for at in step.clues]
        kept = [row for row in rows if holds(puzzle, step.claim, row)]
        if any(all(oracles.meets(row, clue) for clue in cited) for row in set(rows).difference(kept)):
            return step
        rows = kept
    assert not (steps is reason(puzzle).steps and reason(puzzle).complete) or rows == oracles.solutions(
        puzzle
    )
    return None


@CLASSIC
def test_every_classic_card_is_explained_soundly_and_briefly(cards):
    lengths, grades = [], Counter()
    for puzzle in cards():
        reasoning = reason(puzzle)
        assert reasoning.complete and unsound_step(puzzle, reasoning.steps) is None, puzzle
        lengths.append(len(reasoning.steps))
        grades[reasoning.grade] += 1
        for step in (step for step in reasoning.steps if step.technique == "cases"):
            branches = step.facts.get("branches") or step.facts["step"].options
            assert len(branches) <= 4
            assert not any(
                o.clash for each in branches for link in getattr(each, "chain", ()) for o in link.options
            )
    assert len(lengths) > 1500 and max(lengths) <= 12 and 3 <= median(lengths) <= 7
    assert set(grades) == set(GRADES)


@pytest.mark.parametrize("setup", oracles.RIBBON_SETUPS + oracles.SIGNAL_SETUPS, ids=str)
def test_steps_are_sound_on_variants_and_on_ambiguous_cards(setup):
    """An argument from uniqueness would claim too much on a card with several solutions."""
    steps_on_ambiguous = 0
    for puzzle in random_cards(setup, 250):
        reasoning = reason(puzzle)
        assert unsound_step(puzzle, reasoning.steps) is None, puzzle
        if len(oracles.solutions(puzzle)) > 1:
            assert not reasoning.complete
            steps_on_ambiguous += len(reasoning.steps)
        else:
            texts = step_texts(words(game_of(puzzle).name, setup), reasoning)
            assert ("needs trial" in texts[-1]) != reasoning.complete and len(set(hints(puzzle))) == 3
    # With one error, or two fragments, the first sound step settles the card, so it was not ambiguous.
    assert steps_on_ambiguous or 1 in (getattr(setup, "errors", 0), getattr(setup, "fragments", 0) - 1)


def test_the_checker_catches_two_tempting_false_rules():
    def claimed(puzzle, clues, clean):
        step = replace(
            reason(puzzle).steps[0], clues=clues, claim={"clean": clean, "digits": [], "errors": []}
        )
        return unsound_step(puzzle, [step])

    puzzle = Puzzle(
        Setup(),
        "11111111",
        (
            Check((1, 2), 2),
            Check((1, 3), 3),
            Check((3, 4), 3),
            Check((5,), 1),
            Check((6,), 1),
            Check((7,), 1),
        ),
    )
    assert claimed(puzzle, (0,), [1, 2])  # "a matching check clears its positions"
    assert claimed(puzzle, (1, 2), [1, 4])  # "the position common to the failing checks is the damaged one"
    assert not claimed(puzzle, (3,), [5])


@CLASSIC
def test_the_words_name_what_each_step_cites_and_rejects(cards):
    for puzzle in cards()[::4]:
        reasoning, labels = reason(puzzle), puzzle.setup.labels
        for step, markup in zip(
            reasoning.steps, step_texts(words(game_of(puzzle).name, puzzle.setup), reasoning), strict=True
        ):
            text = plain(markup)
            assert all(re.search(rf"\b{labels[at]}\b", text) for at in step.clues), text
            assert all(option.text in text for option in getattr(step.facts.get("step"), "options", ())), text
            assert step.technique == "cases" or text.count(".") <= 2, text


def test_no_ribbon_step_is_spare():
    for puzzle in oracles.unique_ribbons():
        steps = reason(puzzle).steps
        for at, step in enumerate(steps[:-1]):
            later = (piece.text for each in steps[at + 1 :] for piece in each.facts["step"].pieces())
            assert step.claim["holds"] in later


def test_the_same_puzzle_gets_the_same_grade():
    dice = random.Random(5)
    for puzzle in oracles.unique_ribbons()[::3]:
        twin = replace(puzzle, fragments=tuple(each[::-1] for each in dice.sample(puzzle.fragments, 5)))
        assert reason(twin).grade == reason(puzzle).grade
    for puzzle in classic_signals()[::3]:
        checks = (
            Check(tuple(sorted(9 - at for at in places)), 3 * len(places) - total)
            for places, total in dice.sample(puzzle.checks, 6)
        )
        twin = Puzzle(Setup(), "".join(str(3 - int(digit)) for digit in puzzle.received[::-1]), tuple(checks))
        assert twin.canonical() == puzzle.canonical() and reason(twin).grade == reason(puzzle).grade


def test_ribbon_hints_spell_no_symbols_and_give_no_block_over_six():
    for puzzle in oracles.unique_ribbons():
        texts = hints(puzzle)
        assert len(set(texts)) == 3 and not re.search("[LKR]{2}", " ".join(texts))
        joins = [hint.facts.get("join") for hint in ribbon.reasoner.hints(puzzle, reason(puzzle))]
        assert all(len(join.text) <= 6 for join in joins if join)


def test_signal_hints_never_settle_both_damaged_positions():
    told = 0
    for puzzle in classic_signals():
        text = " ".join(texts := hints(puzzle))
        pairs = [set(pair) for pair in combinations(range(1, 9), 2)]
        for numbers, verdict in re.findall(
            r"positions? ([\d, and]+?) (is undamaged|are undamaged|is damaged|are damaged|must go)", text
        ):
            named, told = set(map(int, re.findall(r"\d", numbers))), told + 1
            pairs = [pair for pair in pairs if bool(pair & named) != ("undamaged" in verdict)]
        assert (
            len(set(texts)) == 3
            and len(pairs) > 1
            and oracles.damaged(puzzle, puzzle.solve().rows[0]) in pairs
        )
    assert told > 2000


def test_explain_gives_steps_grade_and_hints():
    [card] = report("explain", ROOT / "content", "--code", "rr00")["challenges"]
    assert [step["claim"]["holds"] for step in card["steps"]] == ["LLLK", "LRLLLK", "RKLRLLLK", "KRKLRLLLK"]
    assert (card["difficulty"], len(card["hints"]), card["steps"][0]["technique"]) == ("easy", 3, "join")
    assert "Hint 3" in revel("explain", "--code", "SS01").stdout
    assert "Did you mean RR0" in report("explain", "--code", "RR0")["problems"][0]["message"]


def test_a_card_with_no_short_explanation_builds_as_expert_with_a_warning():
    cards = random_cards(Setup(8, 2, 3, 7), 250)
    pack = pack_of(
        [next(puzzle for puzzle in cards if puzzle.solve().number == 1 and not reason(puzzle).complete)]
    )
    found = report("explain", pack)
    [card] = found["challenges"]
    assert found["ok"] and "needs-trial" in kinds(found) and card["difficulty"] == "expert"
    assert "the rest needs trial" in card["steps"][-1]["text"]
    assert "needs trial" in page_texts(pick(build(pack, "--paper", "a4"), role="answers")[0]["file"])[1]


def test_the_docs_list_every_technique():
    listed = set(
        re.findall(
            r"^\| `(\w+)` \| (\w+) \|",
            "".join((ROOT / f"docs/{game}.md").read_text("utf-8") for game in ("ribbon", "signal")),
            re.MULTILINE,
        )
    )
    assert listed == {
        *RIBBON_TECHNIQUES.items(),
        *((each.find.__name__, each.grade) for each in SIGNAL_TECHNIQUES),
    }
