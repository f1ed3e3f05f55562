"""The worked example gives the true reason for a single, and uses the game's own clues."""

from itertools import takewhile
from pathlib import Path

import pytest

from generator.games.dice import Dice
from generator.games.grid.art.lessons import _opening
from generator.games.grid.maker import practice_puzzle
from generator.games.registry import game_near


@pytest.mark.parametrize("name", ["futoshiki", "skyscrapers"])
def test_with_nothing_crossed_out_a_single_needs_only_its_row_and_column(name):
    game, singles, with_clues = game_near(Path(), name), 0, 0
    for seed in range(12):
        puzzle = practice_puzzle(game.classic, Dice(f"{seed}"))
        moves = _opening(game.reasoner.reason(puzzle).steps)
        with_clues += any(move["technique"] != "singles" for move in moves)
        known = {game.classic.name(clue.cells[0]): str(clue.number + 1) for clue in puzzle.of_kind("given")}

        def seen(cell, known=known):
            return {sign for other, sign in known.items() if other[0] == cell[0] or other[1] == cell[1]}

        for move in takewhile(lambda move: not move["find"]["struck"], moves):
            (cell, sign), group = move["find"]["placed"][0], move["find"]["group"]
            if move["technique"] == "singles" and group:
                assert [each for each in group["cells"] if each not in known and sign not in seen(each)] == [
                    cell
                ]
            elif move["technique"] == "singles":
                assert set("12345") - seen(cell) == {sign}
            singles += move["technique"] == "singles"
            known |= move["find"]["placed"]
    assert singles > 6 and with_clues >= 11
