"""`revel explain` says in text what its JSON says."""

import re

import pytest

from generator.games.registry import GAMES
from generator.proof.prove import prove
from tests.helpers import RIBBON, SIGNAL, build, page_texts, report, revel, write


@pytest.mark.slow
def test_each_card_has_its_reason_trap_and_luck():
    cards, said = report("explain", RIBBON)["challenges"], " ".join(revel("explain", RIBBON).stdout.split())
    [(_, proven)] = prove([RIBBON]).require_all()
    for card, each in zip(cards, proven, strict=True):
        reasoning = GAMES[card["game"]].reasoner.reason(each.card.puzzle)
        assert card["luck"] == {name: round(chance, 4) for name, chance in reasoning.luck.items()} != {}
        assert f"Why {reasoning.grade}: {card['why']}" in said
        assert f"Trap: {card['trap']}" in said if reasoning.trap else card["trap"] is None
    assert said.count("Trap:") == sum(bool(card["trap"]) for card in cards) > 0


def test_alternatives_are_a_list():
    steps = [step for card in report("explain", RIBBON)["challenges"] for step in card["steps"]]
    items = [line for step in steps for line in step["text"].split("\n") if line.startswith("- ")]
    printed = re.findall(r"^ {5}(- .*(?:\n {7}\S.*)*)", revel("explain", RIBBON).stdout, re.MULTILINE)
    assert items and [" ".join(item.split()) for item in printed] == items


@pytest.mark.slow
def test_a_translators_own_proof_is_printed_on_the_signals_slips():
    write("name: Test\nversion: '1'", "content/series.yaml")
    write(SIGNAL.read_bytes(), "content/signal.yaml")
    steps = {step["technique"] for card in report("explain")["challenges"] for step in card["steps"]}
    phrases = [*(f"step_{name}: Schritt." for name in steps), "step_proof: Beweis."]
    write("\n".join(phrases), "templates/signal-salvage/words.yaml")
    text = " ".join(page_texts(build("--only", "answers", "--paper", "a4")[0]["file"]))
    assert text.count("Beweis.") == 9 and "Schritt." not in text
