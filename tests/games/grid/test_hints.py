"""What a grid's hints and steps say."""

import json
import re
from collections import Counter

import pytest

from generator.games.grid.notes import Notes
from generator.games.grid.reasoner import easy_moves
from tests.games.grid.cards import project
from tests.games.grid.test_generate import BUILT_IN, OWN, cards, game
from tests.helpers import report

NUMBERS = r"\b([A-L]?\d+|[A-L]|one|two|three|four|five|six)\b"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def explained(definition, written, **where):
    return report("explain", project(definition, *written, **where))["challenges"]


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.slow
def test_the_hints_of_a_ramp_differ_and_give_one_cell_only_at_the_last(name):
    made = cards(name, 12, ramp=True)
    hints = [card["hints"] for card in explained(None, [card.puzzle.as_pack() for card in made], game=name)]
    assert max(Counter(re.sub(NUMBERS, "", first) for first, _, _ in hints).values()) <= 4
    for card, (first, second, third) in zip(made, hints, strict=True):
        assert not re.search(r"[A-L]\d\sis\s\d|\d{4}", first + second)
        column, row, symbol = re.fullmatch(r"([A-L])(\d) is (\d)\.", third).groups()
        assert card.answer[(int(row) - 1) * card.puzzle.setup.size + ord(column) - ord("A")] == symbol


def test_an_easy_card_turns_where_the_fewest_moves_are_to_be_had():
    for card in cards("sudoku", 3, grade="easy"):
        setup, reasoning = card.puzzle.setup, game("sudoku").reasoner.reason(card.puzzle)
        notes, moves = Notes(setup, card.puzzle.clues), []
        for name, symbol in (pair for step in reasoning.steps for pair in step.claim["placed"]):
            moves.append(len({cell for cell, _ in easy_moves(notes)}))
            notes.keep(setup.names(range(81)).index(name), 1 << setup.symbols.index(symbol))
        done = reasoning.steps[reasoning.key].facts["done"]
        assert done > 0 and moves[done] <= min(moves[1 : len(moves) // 2])


@pytest.mark.slow
def test_a_step_that_strikes_out_most_symbols_says_what_is_left():
    made = cards("killer", 2, grade="medium")
    said = explained(json.dumps(OWN["killer"]), [card.puzzle.as_pack() for card in made])
    seen = 0
    for card, told in zip(made, said, strict=True):
        answer = dict(zip(card.puzzle.setup.names(range(36)), card.answer, strict=True))
        text = " ".join(step["text"] for step in told["steps"])
        assert not re.search(r"cannot be (\d, ){2}\d or", text)
        for cell, left in re.findall(r"(?:So|;) ([A-F]\d)[A-F\d, and]* can only be ([\d, or]+)", text):
            assert answer[cell] in left
            seen += 1
    assert seen
