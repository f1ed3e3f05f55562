"""Every step is checked by enumeration: its claim must follow from its clues and the steps before it."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from generator.games.signal import reasoner
from generator.games.signal.facts import OFFERED
from generator.games.signal.model import Check, Puzzle, Setup
from generator.games.signal.reasoner import TECHNIQUE_GRADES
from generator.inputs.project import read_project
from generator.inputs.style.markup import plain
from generator.inputs.style.wording import Wording
from generator.proof.explain import key_text, step_texts
from tests import oracles
from tests.games.reasoning import (
    documented_techniques,
    hints,
    longest_sentence,
    random_cards,
    reason,
    texts,
    unsound_step,
    words,
)
from tests.games.signal_cards import changes, classic, made, unique
from tests.helpers import CASES, ROOT, SIGNAL, build, kinds, pack_of, page_texts, pick, report, revel, write
from tests.test_content import cards


def holds(puzzle, claim, row):
    steps = [None] + [int(new) - int(old) for new, old in zip(row, puzzle.received, strict=True)]
    return (
        not any(steps[at] for at in claim["clean"])
        and all(int(row[at - 1]) == digit and steps[at] for at, digit in claim["digits"])
        and all(any(steps[at] == step for at in among) for step, among in claim["errors"])
    )


@pytest.mark.slow
def test_every_classic_card_is_explained_soundly_and_mostly_by_hunting():
    hunted = 0
    for puzzle in classic():
        steps = reason(puzzle).steps
        assert reason(puzzle).complete and unsound_step(puzzle, steps, holds) is None, puzzle
        assert len(steps) <= 12 and all(len(step.facts.get("branches", ())) <= 4 for step in steps)
        hunted += sum(not (step.claim["digits"] or step.claim["errors"]) for step in steps) <= 1
    assert hunted > 0.9 * len(classic()) > 2000


@pytest.mark.slow
@pytest.mark.parametrize("setup", oracles.SIGNAL_SETUPS, ids=str)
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
            assert ("needs trial" in texts(puzzle)[-1]) != reasoning.complete and len(set(hints(puzzle))) == 3
    assert steps_on_ambiguous or setup.errors == 1  # where the first sound step settles the card


@pytest.mark.slow
@pytest.mark.parametrize("technique", TECHNIQUE_GRADES)
def test_a_card_can_be_made_for_each_technique(technique):
    [puzzle] = made(1, technique=technique)
    assert technique in [step.technique for step in reason(puzzle).steps]
    assert unsound_step(puzzle, reason(puzzle).steps, holds) is None
    assert max(map(longest_sentence, texts(puzzle) + hints(puzzle))) <= 25
    # A project that overrides every phrase of format 1 is still given all that they use.
    old = Wording(read_project(CASES / "format-1"), "signal-salvage", {"setup": puzzle.setup}, OFFERED)
    assert all(step_texts(old, reason(puzzle))) and key_text(old, reason(puzzle))
    assert all(old.tell(key, facts) for key, facts in reasoner.hints(puzzle, reason(puzzle)))


def test_the_checker_catches_two_tempting_false_rules():
    sums = {(1, 2): 2, (1, 3): 3, (3, 4): 3, (5,): 1, (6,): 1, (7,): 1}
    puzzle = Puzzle(Setup(), "11111111", tuple(Check(*each) for each in sums.items()))

    def caught(clues, clean):
        claim = {"clean": clean, "digits": [], "errors": []}
        return unsound_step(puzzle, [replace(reason(puzzle).steps[0], clues=clues, claim=claim)], holds)

    assert caught((0,), [1, 2])  # "a matching check clears its positions"
    assert caught((1, 2), [1, 4])  # "the position common to the failing checks is the damaged one"
    assert not caught((3,), [5])


@pytest.mark.slow
def test_the_words_are_short_name_their_checks_and_add_up():
    sums = 0
    for puzzle in classic():
        slip = plain(key_text(words("signal-salvage", puzzle.setup), reason(puzzle)))
        assert max(map(longest_sentence, [slip, *hints(puzzle)])) <= 25, puzzle
        for step, text in zip(reason(puzzle).steps, texts(puzzle), strict=True):
            assert longest_sentence(text) <= 25, text
            assert all(re.search(rf"\b{puzzle.setup.labels[at]}\b", text) for at in step.clues), text
            bare = re.sub(r"\s", "", text).replace("\N{MINUS SIGN}", "-")
            for one, other, total in re.findall(r"([+-]?\d)([+-]\d)=([+-]?\d)", bare):
                assert int(one) + int(other) == int(total), text
                sums += 1
    assert sums > 2000


@pytest.mark.slow
def test_hints_lead_to_the_key_steps_repair_and_never_away_from_damage():
    lured_to_damage = 0
    for puzzle in classic():
        look, idea, repair = hints(puzzle)
        assert re.search(r"\b[A-F]\b", look)
        position, old, new = map(int, re.findall(r"\d", repair))
        assert changes(puzzle)[position] == new - old and puzzle.received[position - 1] == str(old)
        assert [position, new] in reason(puzzle).steps[reason(puzzle).key].claim["digits"]
        # Before the repair, a position is named only to say truly that it is undamaged.
        for at, rest in re.findall(r"(?i)positions? (\d)(.{13})", f"{look} {idea}"):
            assert rest == " is undamaged" and int(at) not in changes(puzzle)
        assert changes(puzzle).keys().isdisjoint(crossed_out_by(puzzle, look, idea)), puzzle
        if (trap := reason(puzzle).trap) and trap.key == "trap_lure":
            told = plain(words("signal-salvage", puzzle.setup).tell(*trap))
            assert ("is damaged" in told) == (trap.facts["position"] in changes(puzzle))
            lured_to_damage += "is damaged" in told
    assert lured_to_damage > 50


def crossed_out_by(puzzle, look, idea):
    """What a player who obeys the second hint crosses out."""
    checks = dict(zip("ABCDEF", puzzle.checks, strict=True))
    matching = {at for each in puzzle.checks if oracles.meets(puzzle.received, each) for at in each.positions}
    named = {at for label in re.findall(r"\b[A-F]\b", idea) for at in checks[label].positions}
    failing = [set(each.positions) for each in puzzle.checks if not oracles.meets(puzzle.received, each)]
    if "cross" not in idea.lower():
        return set()
    if "that you found" in idea:
        return set.intersection(*failing, set(checks[look.split()[1]].positions))
    orders = {"outside that check": set(range(1, 9)) - named, "its positions": named, "a matching": matching}
    orders["that position"] = set(map(int, re.findall(r"Position (\d)", look)))
    [crossed] = (places for order, places in orders.items() if order in idea)
    return crossed


@pytest.mark.parametrize("seed", [None, pytest.param("1", marks=pytest.mark.slow)])
def test_at_most_a_third_of_first_hints_share_a_wording(seed):
    pack = SIGNAL
    if seed:
        ramp = revel("generate", "signal-salvage", "--ramp", "--count", "24", "--seed", seed)
        pack = write(ramp.stdout, "ramp.yaml")
    firsts = [card["hints"][0] for card in report("explain", pack)["challenges"] if card["code"] != "SS00"]
    wordings = Counter(re.sub(r"\b([A-F]|and)\b|s\b|[^A-Za-z]", "", hint) for hint in firsts)
    assert len(firsts) == (24 if seed else 8) and max(wordings.values()) <= len(firsts) / 3


@pytest.mark.slow
def test_a_slip_argues_from_the_card_alone_to_both_repairs():
    for puzzle in unique(drawn=150):
        reasoning = reason(puzzle)
        slip = plain(key_text(words("signal-salvage", puzzle.setup), reasoning))
        assert all(
            " ".join(text.split()) in " ".join(slip.split()) for text in texts(puzzle)[: reasoning.key]
        )
        assert all(f"position {at} goes from" in slip for at in changes(puzzle))
        # The third hint's checks, against plain sums.
        said = hints(puzzle)[2]
        at, _, new = re.findall(r"\d", said)
        row = puzzle.received[: int(at) - 1] + new + puzzle.received[int(at) :]
        checks = zip("ABCDEF", puzzle.checks, strict=True)
        failing = [label for label, check in checks if not oracles.meets(row, check)]
        assert re.findall(r"\b[A-F]\b", said.partition("That leaves")[2]) == failing


def test_the_starter_has_a_practice_card_of_its_own():
    starter = cards(ROOT / "templates/signal-salvage/starter.yaml")[0][0]
    assert reason(starter).grade == "easy"
    assert starter.canonical() not in [puzzle.canonical() for puzzle, _ in cards(SIGNAL)]


def test_with_one_error_no_hint_names_a_position():
    cards = unique(Setup(6, 3, 1, 3), 100)
    assert cards and not any(re.search(r"(?i)positions? \d", " ".join(hints(puzzle))) for puzzle in cards)


@pytest.mark.slow
def test_what_a_step_rules_out_is_no_suspect_in_its_picture():
    tried = 0
    for puzzle in classic():
        for step in reason(puzzle).steps:
            ruled_out = {*step.claim["clean"], *step.facts.get("among", ())}
            assert ruled_out.isdisjoint(step.facts["after"].suspects)
            tried += "among" in step.facts
    assert tried > 500


@pytest.mark.slow
def test_a_card_with_no_short_explanation_builds_with_a_warning():
    pack = pack_of([next(each for each in unique(Setup(8, 2, 3, 7), 250) if not reason(each).complete)])
    found = report("explain", pack)
    assert found["ok"] and "needs-trial" in kinds(found)
    assert "the rest needs trial" in found["challenges"][0]["steps"][-1]["text"]
    answers = pick(build(pack, "--only", "answers", "--paper", "a4"), role="answers")[0]["file"]
    assert "needs trial" in " ".join(page_texts(answers))


def test_the_docs_list_every_technique():
    assert documented_techniques("signal.md") == TECHNIQUE_GRADES
