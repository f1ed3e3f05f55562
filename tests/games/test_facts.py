"""Steps and hints are handed plain facts, under the names that a game offers."""

import json
from pathlib import Path

import pytest

from generator.inputs.style.facts import plain_facts
from tests import oracles
from tests.games.reasoning import game_of, random_cards, reason
from tests.helpers import report, write


@pytest.mark.parametrize("setup", [oracles.RIBBON_SETUPS[0], oracles.SIGNAL_SETUPS[0]], ids=str)
def test_every_fact_is_plain(setup):
    puzzles = [each for each in random_cards(setup, 250) if each.solve().number == 1][:15]
    assert puzzles
    for puzzle in puzzles:
        game, found = game_of(puzzle), reason(puzzle)
        told = (*found.steps, found.turn, found.why, found.trap, *game.reasoner.hints(puzzle, found))
        assert all(json.dumps(plain_facts(each.facts, game.offered)) for each in told if each)


def test_an_object_with_no_offered_names_is_refused():
    with pytest.raises(TypeError, match="offers no names"):
        plain_facts({"where": [Path()]}, {})


def test_a_phrase_cannot_reach_into_the_reasoner(project):
    write(
        "step_join: '{{ step.block }} {{ step.pieces is defined }}'", "templates/ribbon-remnants/words.yaml"
    )
    joins = [
        step
        for card in report("explain")["challenges"]
        for step in card["steps"]
        if step["technique"] == "join"
    ]
    assert joins and all(step["text"] == f"{step['claim']['holds']} False" for step in joins)
