"""A ribbon's steps and hints. Every step is checked by enumeration, and every hint against the answer."""

import re
from collections import Counter
from itertools import permutations
from statistics import median

import pytest

from generator.drawing.layout.marks import Placed
from generator.drawing.layout.pen import Pen
from generator.games.ribbon.art.steps import step_picture
from generator.games.ribbon.model import Setup
from generator.games.ribbon.techniques import TECHNIQUES
from generator.inputs.project import read_project
from generator.inputs.style.markup import plain
from generator.inputs.style.theme import MM, read_theme
from generator.proof.explain import key_text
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
from tests.helpers import CASES, RIBBON, ROOT, build, page_texts, pick, report, revel, write

JOIN = r"(?:fragment )?\((\w)\) before (?:fragment )?\((\w)\), sharing (?:just )?(\w+) box"
DEAD_END = (
    r"Do not join \((\w)\) and \((\w)\) as (\w+): that is a dead end\.(?: Adding (.*) would take (.*?)\.)?"
)


def holds(puzzle, claim, row):
    return claim["holds"] in row


def said(puzzle):
    return words("ribbon-remnants", puzzle.setup)


def joins_in(puzzle, text):
    """What a reader would build from each join of two fragments that `text` describes."""
    fragments = dict(zip(puzzle.setup.labels, puzzle.fragments, strict=True))
    for first, second, number in re.findall(JOIN, text):
        shared = ["one", "two", "three"].index(number) + 1
        assert fragments[first][-shared:] == fragments[second][:shared]
        yield fragments[first] + fragments[second][shared:]


def dead_ends_in(puzzle, text):
    """Each false join that `text` warns of, once its reason is checked against every longer row."""
    fragments = dict(zip(puzzle.setup.labels, puzzle.fragments, strict=True))
    for first, second, join, added, lacking in re.findall(DEAD_END, text):
        assert join.startswith(fragments[first]) and join.endswith(fragments[second]) and len(join) < 6
        runs = [join, *(fragments[label] for label in re.findall(r"\((\w)\)", added))]
        scarce = re.findall(r"\b([LKR])s", lacking)
        assert len(scarce) == (len(runs) > 1)
        for order in permutations(runs) if scarce else ():
            rows = [""]
            for run in order:
                rows = [
                    row + run[cut:] for row in rows for cut in range(len(run) + 1) if row.endswith(run[:cut])
                ]
            assert all(
                any(row.count(each) > puzzle.setup.tokens.count(each) for each in scarce) for row in rows
            )
        yield join


def rows_in(box):
    if box.reads:
        yield box.reads
    for mark in box.marks:
        if isinstance(mark, Placed):
            yield from rows_in(mark.box)


@pytest.mark.slow
def test_every_classic_card_is_explained_soundly_and_briefly():
    lengths = []
    for puzzle in oracles.unique_ribbons():
        reasoning = reason(puzzle)
        assert reasoning.complete and unsound_step(puzzle, reasoning.steps, holds) is None, puzzle
        assert all(len(step.facts["step"].options) <= 4 for step in reasoning.steps)
        lengths.append(len(reasoning.steps))
    assert len(lengths) == 1571 and max(lengths) <= 5 and median(lengths) == 4


@pytest.mark.slow
@pytest.mark.parametrize("setup", oracles.RIBBON_SETUPS, ids=str)
def test_steps_are_sound_on_variants_and_on_ambiguous_cards(setup):
    """An argument from uniqueness would claim too much on a card with several solutions."""
    steps_on_ambiguous = 0
    for puzzle in random_cards(setup, 250):
        reasoning = reason(puzzle)
        assert unsound_step(puzzle, reasoning.steps, holds) is None, puzzle
        if len(rows := oracles.solutions(puzzle)) > 1:
            assert not reasoning.complete
            steps_on_ambiguous += len(reasoning.steps)
        else:
            assert ("needs trial" in texts(puzzle)[-1]) != reasoning.complete and len(set(hints(puzzle))) == 3
            assert all(join in rows[0] and join != rows[0] for join in joins_in(puzzle, hints(puzzle)[2]))
            if reasoning.trap and "twice" in said(puzzle).say("trap", **reasoning.trap.facts):
                assert any(len(re.findall(f"(?={each})", rows[0])) > 1 for each in puzzle.fragments)
    # With two fragments, the first sound step settles the card, so it was not ambiguous.
    assert steps_on_ambiguous or setup.fragments == 2


@pytest.mark.slow
def test_steps_can_be_read_aloud():
    """Sentences are short and name what they cite. Every long run that they spell holds the new block."""
    for puzzle in oracles.unique_ribbons():
        for step, text in zip(reason(puzzle).steps, texts(puzzle), strict=True):
            assert longest_sentence(text) <= 25, text
            assert all(f"({puzzle.setup.labels[at]})" in text for at in step.clues), text
            *spelt, block = re.findall("[LKR]{4,}", text)
            assert block == step.claim["holds"] and all(block in run and len(run) < 9 for run in spelt), text
            assert text.count("sharing") + len(spelt) >= len(step.facts["step"].options), text


@pytest.mark.slow
def test_no_step_is_spare():
    for puzzle in oracles.unique_ribbons():
        steps = reason(puzzle).steps
        for at, step in enumerate(steps[:-1]):
            later = (piece.text for each in steps[at + 1 :] for piece in each.facts["step"].pieces())
            assert step.claim["holds"] in later


@pytest.mark.slow
def test_hints_warn_of_a_false_join_and_give_a_true_one():
    warned = 0
    for puzzle in oracles.unique_ribbons():
        reasoning, [answer], told = reason(puzzle), puzzle.solve().rows, hints(puzzle)
        assert all(longest_sentence(each) <= 25 and re.search(r"\(\w\)", each) for each in told)
        joins, traps = list(joins_in(puzzle, told[2])), list(dead_ends_in(puzzle, told[1]))
        assert len(set(told)) == 3 and re.findall("[LKR]{2,}", " ".join(told)) == traps
        assert all(trap not in answer for trap in traps) and not list(joins_in(puzzle, told[1]))
        fragments = dict(zip(puzzle.setup.labels, puzzle.fragments, strict=True))
        for pair in re.findall(r"end of fragment \((\w)\) overlaps the start of fragment \((\w)\)", told[1]):
            first, second = (fragments[label] for label in pair)
            assert any(first + second[cut:] in answer for cut in (1, 2) if first.endswith(second[:cut]))
        if first := re.search(r"starts with fragment \((\w)\)", told[2]):
            assert answer.startswith(fragments[first[1]]) and not joins
        else:
            [join] = joins
            assert join in answer and join in reasoning.steps[reasoning.key].claim["holds"]
        warned += len(traps)
    # Four cards go wrong only by mistaking one occurrence of a fragment for the other.
    assert warned == sum(bool(reason(puzzle).trap) for puzzle in oracles.unique_ribbons()) - 4


@pytest.mark.slow
def test_a_slip_proves_the_answer_in_letters():
    for puzzle in oracles.unique_ribbons():
        reasoning, [answer] = reason(puzzle), puzzle.solve().rows
        marked = key_text(said(puzzle), reasoning)
        slip, forced = " ".join(plain(marked).split()), re.findall("<b>([LKR]+)</b>", marked)
        assert forced == [step.claim["holds"] for step in reasoning.steps[:-1]], slip
        assert all(run in answer for run in forced) and slip.endswith("the answer."), slip
        assert longest_sentence(slip) <= 25 and not re.search(r"block|[LKR]{9}| [.,]", slip), slip
        assert all(run not in answer for run in re.findall(r"\. ([LKR]+) (?:leaves no|would force)", slip))
        counts = re.findall(r"((?:\w+, )*\w+ and \w+) need (\w+) (\w)s", slip)
        for (runs, number, letter), latest in zip(counts, ["", *forced], strict=True):
            needed = "".join(re.findall("[LKR]{3,}", runs.replace("That", latest))).count(letter)
            assert ["three", "four", "five", "six", "seven", "eight"].index(number) + 3 == needed, slip
            assert needed > answer.count(letter), slip


@pytest.mark.slow
def test_no_picture_draws_a_whole_row_but_the_answer():
    pen = Pen(read_theme(read_project(ROOT), "ribbon-remnants"), words("ribbon-remnants", Setup()), 1)
    for puzzle in oracles.unique_ribbons():
        reasoning, [answer] = reason(puzzle), puzzle.solve().rows
        for step in reasoning.steps:
            picture = step_picture(pen, puzzle, step, 72 * MM)
            drawn = list(rows_in(picture))
            assert len(drawn) >= 2 and picture.width <= 72 * MM
            assert all(row == answer for row in drawn if len(row) >= len(answer))


@pytest.mark.slow
def test_a_worked_example_never_prints_another_cards_answer():
    result = revel("release", CASES / "example-spells-answer.yaml", "--out", "out")
    assert result.exit_code == 0, result.stderr


@pytest.mark.slow
def test_no_more_than_a_third_of_first_hints_share_a_wording():
    ramp = write(revel("generate", "ribbon-remnants", "--ramp", "--count", 24, "--seed", 1).stdout)
    for pack in (RIBBON, ramp):
        firsts = [card["hints"][0] for card in report("explain", pack)["challenges"]]
        particular = r"\(\w\)|\b([LKR]s?|one|two|three|four|five|six|and)\b|[\s,]"
        wordings = Counter(re.sub(particular, "", each) for each in firsts)
        assert 3 * max(wordings.values()) <= len(firsts)


def test_alternatives_are_a_list_on_paper_and_in_plain_text():
    [card] = report("explain", ROOT / "content", "--code", "RR03")["challenges"]
    items = [line[2:] for step in card["steps"] for line in step["text"].split("\n") if line.startswith("- ")]
    files = build(ROOT / "content", "--code", "RR03", "--only", "answers-booklet", "--paper", "a4")
    printed = " ".join(" ".join(page_texts(pick(files, role="answers-booklet")[0]["file"])).split())
    assert len(items) == 2 and all(item in printed for item in items) and "<li>" not in printed


def test_explain_gives_steps_grade_and_hints():
    [card] = report("explain", ROOT / "content", "--code", "rr00")["challenges"]
    assert [step["claim"]["holds"] for step in card["steps"]] == ["LLLK", "LRLLLK", "RKLRLLLK", "KRKLRLLLK"]
    assert (card["difficulty"], len(card["hints"]), card["steps"][0]["technique"]) == ("medium", 3, "join")
    assert "Hint 3" in revel("explain", "--code", "RR01").stdout
    assert "Did you mean RR0" in report("explain", "--code", "RR0")["problems"][0]["message"]


def test_the_docs_list_every_technique():
    assert documented_techniques("ribbon.md") == TECHNIQUES
