"""A `game.yaml`: as people write it, mistyped, or impossible."""

import json

import jsonschema
import pytest

from generator.games.registry import game_near
from tests.games.grid.cards import GAMES, project, sparse
from tests.games.grid.oracle import Game
from tests.helpers import kinds, report, revel

PLAIN = "size: 4\nrules:\n  different: rows, columns\nclues: [given]\n"
CARD = "given: 123. 2... 34.. 4..3"


def changed(old, new):
    assert old in PLAIN
    return PLAIN.replace(old, new)


@pytest.mark.parametrize(
    "text",
    [
        changed("rows, columns", "[Rows, Columns]"),
        changed("rows, columns", "rows and columns"),
        changed("rows, columns", "\n  - rows\n  - columns\n  - rows"),
        changed("[given]", "given") + "symbols: 1234",
        changed("size: 4", "Size: '4'\nsymbols: [1, 2, 3, 4]\ntitle:"),
    ],
)
def test_it_reads_as_the_plain_form(text):
    rules = {"different": ["rows", "columns"]}
    plain = {"title": "My Own", "size": 4, "symbols": "1234", "rules": rules, "clues": ["given"]}
    assert game_near(project(text, CARD, game="my-own"), "my-own").definition == plain


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("", 1, 'has no "size"'),
        ("- size: 4", 1, "`key: value` pairs"),
        (changed("size", "sise"), 1, 'Did you mean "size"'),
        (changed("4", "4x4"), 1, "whole number"),
        (changed("4", "3"), 1, "cannot be"),
        (changed("4", "10"), 1, "needs just two symbols"),
        (changed("4", "7").replace("columns", "boxes"), 3, "cannot be parted into boxes"),
        (changed("4", "5\nsymbols: 01").replace("different", "balanced"), 4, "cannot be `balanced`"),
        (changed("given", "sums") + "symbols: ABCD", 5, "cannot add up"),
        (PLAIN + "symbols: ABC", 3, "Give 4 `symbols`"),
        (PLAIN + "symbols: A-D", 5, "Write out every one"),
        (PLAIN + "symbols: A/B/C", 5, "parted by spaces"),
        (PLAIN + "symbols: AaBC", 5, "different characters"),
        (PLAIN + "symbols: AB．C", 5, "full stop"),
        (PLAIN + "symbols: ♥\ufe0f♠♣", 5, "U+FE0F"),
        (PLAIN + "symbols: [8, 9, 10, 11]", 5, '"10" is not one character'),
        (PLAIN + "boxes: 2x2", 5, 'unknown key "boxes"'),
        (changed("different", "diferent"), 3, 'Did you mean "different"'),
        (changed("columns", "colums"), 3, 'Did you mean "columns"'),
        (changed("columns", "cages"), 3, "only `sums` make cages"),
        (changed(" rows, columns", ""), 3, "is empty"),
        (changed("\n  different: rows, columns", " {}"), 2, "has no rule"),
        (changed(" rows, columns", " rows\n  balanced:"), 4, "`balanced` is empty"),
        (changed("\n  different: rows, columns", " {different: rows, columns}"), 2, "[rows, columns]"),
        (changed("\n  different: rows, columns", " [different]"), 2, "`key: value` pairs"),
        (changed("rows, columns", "rows\n  different: columns"), 4, "given twice"),
        (changed("[given]", "[givens]"), 4, 'Did you mean "given"'),
        (changed("[given]", "[]"), 4, "is empty"),
        (changed("[given]", "[given"), 4, "not valid YAML"),
    ],
)
def test_a_mistake_has_its_file_line_and_remedy(text, line, said):
    problem = report("validate", project(text, CARD))["problems"][0]
    assert problem["file"].endswith("templates/own/game.yaml") and problem["line"] == line
    assert said in problem["message"]


@pytest.mark.parametrize("name", ["ribbon-remnants", "grid", "Book", "my game", "größe"])
def test_a_name_that_is_taken_or_unfit_is_refused(name):
    problem = report("validate", project(PLAIN, CARD, game=name))["problems"][0]
    assert problem["file"].endswith(f"{name}/game.yaml") and "Rename its folder" in problem["message"]


def test_a_projects_own_file_replaces_a_built_in_game():
    assert report("validate", project(PLAIN, CARD, game="sudoku"))["challenges"][0]["solutions"] == 1


@pytest.mark.parametrize(
    ("game", "setup", "said"),
    [
        ("sudoku", "{size: 7}", "boxes"),
        ("binary", "{size: 5}", "balanced"),
        ("sudoku", "{rules: x}", "unknown key"),
        ("futoshiki", "{symbols: AB}", "different"),
    ],
)
def test_an_impossible_setup_is_refused_in_its_pack(game, setup, said):
    [problem] = report("validate", project(None, CARD, game=game, head=f"setup: {setup}\n"))["problems"]
    assert (problem["file"], problem["line"]) == ("content/pack.yaml", 2) and said in problem["message"]


def test_rules_that_no_grid_keeps_are_blamed_and_not_the_clues():
    every = "rows columns diagonals boxes"
    game = Game(4, "given", "01", balanced=every, no_twins=every)
    said = report("validate", project(game, "given: 1... .... .... ...."))
    assert not game.solutions([]) and kinds(said) == ["unsolvable"] * 2
    assert "no grid of 4 × 4 keeps" in said["problems"][0]["message"] and not said["problems"][1]["evidence"]


def test_a_broken_game_that_no_pack_uses_stands_in_no_other_games_way():
    project("size: 99", CARD, game="draft")
    pack = project(PLAIN, CARD)
    assert revel("export", pack, "--out", "cards.csv").exit_code == 0
    assert revel("import", "cards.csv", "--into", pack).exit_code == 0


def test_the_schema_knows_a_projects_own_game():
    card = {"code": "A"} | GAMES["everything"].written(sparse("everything", 0)[0])
    project(GAMES["everything"], card)
    schema = jsonschema.Draft7Validator(json.loads(revel("schema").stdout))
    assert schema.is_valid({"game": "own", "setup": {"size": 4}, "challenges": [card]})
    assert not schema.is_valid({"game": "sudoku", "challenges": [card]})
