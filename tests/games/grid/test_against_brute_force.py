"""Counts, steps, clashes and fixes of many grid games, each held against the oracle."""

from itertools import combinations
from random import Random

import pytest

from generator import caches
from generator.games.registry import game_of
from generator.problems import Log
from generator.proof.packs import read_pack
from tests.games.grid.cards import BOXED, GAMES, LATIN, project, sparse
from tests.games.grid.oracle import Game
from tests.helpers import report

SEEDS = [0]  # more of them find no more, and take longer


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
@pytest.mark.slow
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


@pytest.mark.parametrize("rows", [["4..4", "....", "12..", "..3."], ["12..", "..3.", "....", "4..4"]])
def test_the_clash_is_the_smallest_and_not_just_one_that_cannot_shrink(rows):
    game = Game(4, "given", different=BOXED)
    [evidence] = report("validate", project(game, {"given": rows}))["problems"][0]["evidence"]
    assert evidence.startswith("2 clues clash, and no fewer do: 4 in A")


def checked_techniques(game, cards):
    """A claim must hold in every solution. Cards with several show a step that is only true by luck."""
    caches.forget()
    pack, seen = read_pack(project(game, *map(game.written, cards)), Log()), set()
    for clues, draft in zip(cards, pack.drafts, strict=True):
        found = game.solutions(clues, 50)
        found += [game.solutions(clues, 1, Random(seed))[0] for seed in range(8 if found[49:] else 0)]
        answers = [dict(zip(game.cells, each, strict=True)) for each in found]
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


SUDOKU, SQUARE = Game(9, "given", different=BOXED), Game(9, "given", different=LATIN)
BINARY = Game(10, "given", "01", balanced=LATIN, no_three=LATIN, no_twins=LATIN)
RARE = [  # for techniques that small grids seldom need
    (SQUARE, ".7.9.1.5493....48245....13....36..9.......5....8..4..78..627...39.....25561...2.."),
    (SQUARE, ".....2.78....81.561.9..7....36.7..42......693.9.2..4...7...83.55.3.291...5.4...1."),
    (SQUARE, "5.4.8........4.89..532.4..6.1.....6....7..645.975.62...26...47.3....2......653..1"),
    (SUDOKU, ".7.9....4.3....671.1....3.....6........4...6...3..972.8..217..........1.5.....9.."),
    (SUDOKU, "...9.3....9..5.....8...6....4.7..15.12...98....6...4.....17.5.2..8......4...8.3.."),
    (SUDOKU, ".....5614....6......93....5..4....9.78........9.7.....4.2..6.....6..23..5...1..7."),
    (SUDOKU, ".........123......45..........1..2.....2..3.....3..4.....4..1.....5.............."),
    (SUDOKU, ".........123......46.....3....1..257...2..3.....37.4.....4..1........7.......6.4."),
    (
        BINARY,
        [
            "00101011011010110100.10100101...101010..0011010101",
            ".101010.10.1001010...01...010.010101..10..0....011",
        ],
    ),
]
SIGHTS = {"sees": {"top": "2 3 1 3 .", "bottom": "2 . . . .", "left": ". . 3 3 .", "right": ". . . 1 2"}}


@pytest.mark.slow
def test_every_claim_of_every_technique_is_true():
    towers = Game(5, "sees given", different=LATIN)
    trials = [
        (towers, [towers.read(SIGHTS | {"given": "1.5.451..2...51....545..3"})]),
        *((game, [game.read({"given": given})]) for game, given in RARE),
    ]
    for name, game in GAMES.items():
        whole = [sparse(name, seed)[0] for seed in SEEDS]
        trials.append((game, [*whole, *(clues[1:] for clues in whole)]))
    seen = {technique for trial in trials for technique in checked_techniques(*trial)}
    games = (game_of("own", game.definition()) for game, _ in trials)
    assert seen == {technique for game in games for technique in game.reasoner.TECHNIQUE_GRADES}
