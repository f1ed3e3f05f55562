"""Counts, steps, clashes and fixes of many grid games, each held against the oracle."""

from itertools import combinations
from random import Random

import pytest

from generator.games.registry import game_of
from generator.problems import Log
from generator.proof.packs import read_pack
from tests.games.grid.cards import BOXED, GAMES, project, sparse
from tests.games.grid.oracle import Game
from tests.helpers import report

SEEDS = range(2)


def altered(game, clue):
    """Every other clue that could stand in its place."""
    kind, *rest = clue
    if kind == "less":
        return [(kind, *rest[::-1])]
    last = {"given": game.symbols, "sees": range(1, min(game.size, len(game.symbols)) + 1), "sums": range(30)}
    return [(*clue[:-1], each) for each in last[kind] if each != clue[-1]]


def broken(name, seed):
    """A card that lacks a clue, and one with a clue changed."""
    (clues, _), game, dice = sparse(name, seed), GAMES[name], Random(seed)
    at = dice.randrange(len(clues))
    rest = clues[:at] + clues[at + 1 :]
    wrong = ([*rest, other] for other in altered(game, clues[at]))
    return rest, next((each for each in wrong if not game.solutions(each, 1)), rest)


@pytest.mark.parametrize("name", GAMES)
def test_counts_evidence_and_fixes(name):
    game = GAMES[name]
    cards = [each for seed in SEEDS for each in (sparse(name, seed)[0], *broken(name, seed))]
    said = report("validate", project(game, *map(game.written, cards)))
    errors = {each["code"]: each for each in said["problems"] if each["severity"] == "error"}
    assert any(each.get("fixes") for each in errors.values())
    for clues, card in zip(cards, said["challenges"], strict=True):
        found = game.solutions(clues, 2)
        assert (card["solutions"], card["answer"]) == (len(found), found[0] if len(found) == 1 else None)
        if len(found) == 1:
            continue
        problem = errors[card["code"]]
        (check_two_answers if found else check_clash)(game, clues, problem["evidence"])
        assert problem["fixes"]  # one clue was spoilt, so one can mend it
        for fix in problem["fixes"]:
            fixed = game.read(fix["challenge"])
            assert game.solutions(fixed, 2) == [fix["answer"]]
            verb, _, text = fix["text"].partition(" ")
            assert {*clues} ^ {*fixed} == {*map(game.named, text.split(" to "))}
            assert len(fixed) - len(clues) == {"add": 1, "change": 0, "remove": -1}[verb]


def check_two_answers(game, clues, evidence):
    lines = [line.split() for line in evidence[1 : game.size + 1]]
    one, other, marks = (
        "".join("".join(line[at * game.size :][: game.size]) for line in lines) for at in range(3)
    )
    for answer in (one, other):
        assert game.solutions([*clues, *(("given", *pair) for pair in zip(game.cells, answer, strict=True))])
    assert "^" in marks and marks == "".join(".^"[a != b] for a, b in zip(one, other, strict=True))


def check_clash(game, clues, evidence):
    how, _, named = evidence[0].replace("the clue ", ": ").partition(": ")
    clash = [*map(game.named, named.split("; "))]
    assert {*clash} <= {*clues} and not game.solutions(clash, 1)
    assert all(game.solutions(fewer, 1) for fewer in combinations(clash, len(clash) - 1))
    if "no fewer" in how and len(clues) <= 8:
        assert all(game.solutions(fewer, 1) for fewer in combinations(clues, len(clash) - 1))


def test_the_clash_is_the_smallest_and_not_just_one_that_cannot_shrink():
    game = Game(4, "given", different=BOXED)
    [problem] = report("validate", project(game, "given: [4..4, 12.., ...., ..3.]", head=""))["problems"]
    assert problem["evidence"] == ["2 clues clash, and no fewer do: 4 in A1; 4 in D1"]
    rows = ["4..4", "....", "12..", "..3."]
    assert not game.solutions(game.read({"given": ["....", *rows[1:]]}) + [("given", "D1", "4")], 1)
    assert (
        report("validate", project(game, {"given": rows}))["problems"][0]["evidence"] == problem["evidence"]
    )


def checked_techniques(game, cards):
    """A claim must hold in every solution. Cards with several show a step that is only true by luck."""
    pack, seen = read_pack(project(game, *map(game.written, cards)), Log()), set()
    for clues, draft in zip(cards, pack.drafts, strict=True):
        answers = [dict(zip(game.cells, each, strict=True)) for each in game.solutions(clues, 200)]
        reasoning, filled = pack.game.reasoner.reason(draft.puzzle), {c[1] for c in clues if c[0] == "given"}
        for step in reasoning.steps:
            placed, removed = step.claim["placed"], step.claim["removed"]
            assert answers and (placed or removed)
            assert all(answer[cell] == symbol for cell, symbol in placed for answer in answers), step
            assert all(answer[cell] != symbol for cell, symbol in removed for answer in answers), step
            assert filled.isdisjoint(cell for cell, _ in placed), step
            filled |= {cell for cell, _ in placed}
            seen.add(step.technique)
        assert reasoning.complete == (len(filled) == len(game.cells))
    return seen


@pytest.mark.parametrize("name", GAMES)
def test_every_claim_is_true(name):
    whole = [sparse(name, seed)[0] for seed in SEEDS]
    assert checked_techniques(
        GAMES[name], [*whole, *(clues[1:] for clues in whole), *(clues[:-1] for clues in whole)]
    )
