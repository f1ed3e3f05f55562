"""Every step is checked by enumeration: its claim must follow from its clues and the steps before it."""

import random
import re
from collections import Counter
from dataclasses import replace
from statistics import median

import pytest

from generator.games import ribbon
from generator.games.reasoning import GRADES
from generator.games.ribbon.techniques import TECHNIQUES as RIBBON_TECHNIQUES
from generator.inputs.style.markup import plain
from generator.proof.explain import step_texts
from tests import oracles
from tests.games.reasoning import (
    documented_techniques,
    game_of,
    hints,
    random_cards,
    reason,
    unsound_step,
    words,
)
from tests.helpers import ROOT, report, revel


def holds(puzzle, claim, row):
    return claim["holds"] in row


def test_every_classic_card_is_explained_soundly_and_briefly():
    lengths, grades = [], Counter()
    for puzzle in oracles.unique_ribbons():
        reasoning = reason(puzzle)
        assert reasoning.complete and unsound_step(puzzle, reasoning.steps, holds) is None, puzzle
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


@pytest.mark.parametrize("setup", oracles.RIBBON_SETUPS, ids=str)
def test_steps_are_sound_on_variants_and_on_ambiguous_cards(setup):
    """An argument from uniqueness would claim too much on a card with several solutions."""
    steps_on_ambiguous = 0
    for puzzle in random_cards(setup, 250):
        reasoning = reason(puzzle)
        assert unsound_step(puzzle, reasoning.steps, holds) is None, puzzle
        if len(oracles.solutions(puzzle)) > 1:
            assert not reasoning.complete
            steps_on_ambiguous += len(reasoning.steps)
        else:
            texts = step_texts(words(game_of(puzzle).name, setup), reasoning)
            assert ("needs trial" in texts[-1]) != reasoning.complete and len(set(hints(puzzle))) == 3
    # With one error, or two fragments, the first sound step settles the card, so it was not ambiguous.
    assert steps_on_ambiguous or 1 in (getattr(setup, "errors", 0), getattr(setup, "fragments", 0) - 1)


def test_the_words_name_what_each_step_cites_and_rejects():
    for puzzle in oracles.unique_ribbons()[::4]:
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


def test_ribbon_hints_spell_no_symbols_and_give_no_block_over_six():
    for puzzle in oracles.unique_ribbons():
        texts = hints(puzzle)
        assert len(set(texts)) == 3 and not re.search("[LKR]{2}", " ".join(texts))
        joins = [hint.facts.get("join") for hint in ribbon.reasoner.hints(puzzle, reason(puzzle))]
        assert all(len(join.text) <= 6 for join in joins if join)


def test_explain_gives_steps_grade_and_hints():
    [card] = report("explain", ROOT / "content", "--code", "rr00")["challenges"]
    assert [step["claim"]["holds"] for step in card["steps"]] == ["LLLK", "LRLLLK", "RKLRLLLK", "KRKLRLLLK"]
    assert (card["difficulty"], len(card["hints"]), card["steps"][0]["technique"]) == ("easy", 3, "join")
    assert "Hint 3" in revel("explain", "--code", "RR01").stdout
    assert "Did you mean RR0" in report("explain", "--code", "RR0")["problems"][0]["message"]


def test_the_docs_list_every_technique():
    assert documented_techniques("ribbon.md") == RIBBON_TECHNIQUES
