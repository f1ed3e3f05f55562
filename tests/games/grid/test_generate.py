"""New grid puzzles, and new projects that start with them."""

import hashlib
import os
import subprocess
import sys
from itertools import islice, product
from pathlib import Path

import pytest
import yaml

import generator
from generator.design import starter
from generator.design.generate.request import Request, make
from generator.games.dice import Dice
from generator.games.game import Wish
from generator.games.grid import grid_game, maker, ways
from generator.games.grid.model import Puzzle, broken_rules
from generator.games.reasoning import GRADES
from generator.games.registry import game_near
from generator.problems import Refusal, silent

LATIN, BOXED = {"different": "rows, columns"}, {"different": "rows, columns, boxes"}
KILLER = {"size": 6, "rules": {"different": "rows, columns, boxes, cages"}, "clues": "sums"}
BUILT_IN = ("sudoku", "futoshiki", "skyscrapers", "binary")
OWN = {
    "killer": KILLER,
    "diagonal": {"size": 6, "rules": {"different": "rows, columns, boxes, diagonals"}, "clues": "given"},
    "signs": {"size": 4, "rules": BOXED, "clues": "less"},
    "caged-towers": {"size": 4, "rules": LATIN, "clues": "sees, sums"},
    "letters": {"size": 4, "symbols": "WORD", "rules": LATIN, "clues": "less, given"},
    "thirds": {"size": 6, "symbols": "ABC", "rules": {"balanced": "rows, columns"}, "clues": "given"},
    "even-cages": {"size": 4, "symbols": "01", "rules": {"balanced": "rows, cages"}, "clues": "sums, given"},
    "odd-cages": {"size": 4, "rules": LATIN | {"no_twins": "cages"}, "clues": "sums, given"},
    "no-runs": {"size": 5, "symbols": "XO", "rules": {"no_three": "rows, columns"}, "clues": "given"},
    "everything": {"size": 4, "rules": LATIN, "clues": "given, less, sees, sums"},
}
DIGESTS = {
    "sudoku": "81fd5489e8c0",
    "futoshiki": "1fa562837b97",
    "skyscrapers": "609bce3db4b0",
    "binary": "fc00305e93bd",
}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def game(name):
    return grid_game(name, OWN[name]) if name in OWN else game_near(Path(), name)


def cards(name, count=1, size=None, ramp=False, **wish):
    setup = game(name).read_setup({"size": size}) if size else game(name).classic
    return make(Request(game(name), setup, count, Wish(**wish), ramp, "1", (), silent), [])[0]


def moves(name, puzzle):
    return [find for step in game(name).reasoner.reason(puzzle).steps for find in step.facts["finds"]]


def answers(puzzle):
    """By plain backtracking, for a game with givens and `different` alone."""
    setup, grid = puzzle.setup, {clue.cells[0]: clue.number for clue in puzzle.clues}
    groups = [group.cells for kind in setup.where("different") for group in setup.groups(kind)]

    def count(grid):
        if (cell := next((cell for cell in range(setup.length) if cell not in grid), None)) is None:
            return 1
        taken = {grid.get(other) for group in groups if cell in group for other in group}
        return sum(count(grid | {cell: value}) for value in range(setup.size) if value not in taken)

    return count(grid)


@pytest.mark.parametrize("name", OWN)
def test_any_rules_and_clues_give_proven_cards_that_need_no_trial(name):
    made = [*cards(name, 2), *cards(name, grade="easy")]
    for card in made:
        setup, clues = card.puzzle.setup, card.puzzle.clues
        assert Puzzle(setup, clues).solve().rows == (card.answer,)
        assert not any(broken_rules(setup, clues, setup.values(card.answer)))
        assert game(name).reasoner.reason(card.puzzle).complete
        assert {*setup.clues} - {"given"} <= {clue.kind for clue in clues}


@pytest.mark.parametrize(
    ("name", "size"), [("sudoku", 4), ("sudoku", 8), ("futoshiki", 9), ("skyscrapers", 7), ("binary", 12)]
)
def test_other_sizes(name, size):
    assert len(cards(name, size=size, grade="easy")[0].answer) == size**2


@pytest.mark.parametrize("grade", GRADES)
def test_a_sudoku_is_sparse_symmetric_and_of_its_grade(grade):
    [card] = cards("sudoku", grade=grade)
    cells = {clue.cells[0] for clue in card.puzzle.clues}
    assert card.grade == grade and len(cells) <= 35 and cells == {80 - cell for cell in cells}


def test_small_cards_have_one_answer_by_backtracking():
    assert [answers(card.puzzle) for card in cards("diagonal", 4)] == [1] * 4


def test_no_sign_or_given_of_a_hard_card_could_go_but_the_two_that_always_stay():
    [card] = cards("futoshiki", grade="expert")
    setup, clues = card.puzzle.setup, card.puzzle.clues
    fewer = (Puzzle(setup, clues[:at] + clues[at + 1 :]) for at in range(len(clues)))
    sure = [each for each in fewer if game("futoshiki").reasoner.reason(each).complete]
    assert len(sure) <= 2


def test_a_killer_is_covered_in_cages_and_few_are_lone_cells():
    for card in cards("killer", 3, grade="medium"):
        sizes = [len(clue.cells) for clue in card.puzzle.clues]
        assert sum(sizes) == 36 and sizes.count(1) <= 3


@pytest.mark.parametrize("name", ["futoshiki", "skyscrapers"])
def test_an_easy_card_has_givens_to_start_from(name):
    assert all(len(card.puzzle.of_kind("given")) >= 3 for card in cards(name, 5, grade="easy"))


@pytest.mark.parametrize("name", [*BUILT_IN, "caged-towers"])
def test_a_practice_card_opens_by_writing_symbols_in(name):
    for seed in "123":
        puzzle = maker.practice_puzzle(game(name).classic, Dice(seed))
        assert all(move["placed"] for move in moves(name, puzzle)[:3])


@pytest.mark.parametrize(("name", "technique"), [("sudoku", "x_wing"), ("binary", "twin")])
def test_a_technique_is_used(name, technique):
    assert technique in cards(name, technique=technique)[0].path


def test_an_answer_is_kept_and_one_that_breaks_a_rule_is_refused():
    answer = "1234341221434321"
    assert {card.answer for card in cards("sudoku", 3, 4, answer=answer)} == {answer}
    with pytest.raises(Refusal, match="breaks `different`"):
        cards("sudoku", size=4, answer="1234" * 4)


@pytest.mark.slow
def test_a_ramp_rises_even_where_there_is_one_grade():
    made = cards("sudoku", 6, 4, ramp=True)
    efforts = [game("sudoku").effort(card.puzzle) for card in made]
    assert len({card.puzzle.canonical() for card in made}) == 6
    assert efforts == sorted(efforts) and efforts[0] < efforts[-1]


def test_a_grade_out_of_reach_is_refused_and_a_search_claims_no_proof():
    with pytest.raises(Refusal, match="gave up, though some may exist"):
        cards("sudoku", size=4, grade="expert")
    with pytest.raises(Refusal, match="no more exist that the solver would explain and grade so"):
        cards("no-runs", grade="hard")


def test_a_table_of_ways_agrees_with_listing_them():
    fives = ways.Ways(3, 4, 0, lambda total, value: total + value, lambda total: total == 5)
    for masks in islice(product(range(1, 16), repeat=3), 0, None, 7):
        listed = [
            way
            for way in product(range(4), repeat=3)
            if sum(way) == 5 and all(mask >> value & 1 for mask, value in zip(masks, way, strict=True))
        ]
        used = tuple(sum({1 << way[at] for way in listed}) for at in range(3))
        assert ways.narrowed(fives, masks) == (len(listed), used)


def digest(name):
    text = generator.generate(name, count=2, difficulty="medium", practice=True, seed=1).text
    return hashlib.sha256(repr(yaml.safe_load(text)["challenges"]).encode()).hexdigest()[:12]


@pytest.mark.slow
def test_a_seed_gives_the_same_cards_with_another_solver_and_other_hashes():
    assert {name: digest(name) for name in BUILT_IN} == DIGESTS
    script = (
        "import pysat.solvers as sat; sat.Minisat22 = sat.Glucose4\n"
        f"from {__name__} import BUILT_IN, digest; print(*map(digest, BUILT_IN))"
    )
    env = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": str(Path(generator.__file__).parents[1])}
    assert subprocess.check_output([sys.executable, "-c", script], env=env, text=True).split() == [
        *DIGESTS.values()
    ]


def test_cards_are_added_avoided_and_replaced():
    def read(path):
        return yaml.safe_load(Path(path).read_text("utf-8"))["challenges"]

    Path("a").mkdir()
    options = {"setup": {"size": 4}, "seed": 1, "difficulty": "easy"}
    made = generator.generate("futoshiki", count=2, into="a/a.yaml", prefix="Q", practice=True, **options)
    assert made.codes == ["Q00", "Q01", "Q02"] and (before := read("a/a.yaml"))[0]["practice"]
    other = yaml.safe_load(generator.generate("futoshiki", count=2, avoid=["a"], **options).text)
    assert not {card["answer"] for card in before} & {card["answer"] for card in other["challenges"]}
    generator.generate("futoshiki", into="a/a.yaml", replace="Q00", seed=2)
    after = read("a/a.yaml")
    assert after[0] != before[0] and after[0]["practice"] and after[1:] == before[1:]


def write_game(folder, name, definition):
    (path := Path(folder, "templates", name, "game.yaml")).parent.mkdir(parents=True)
    path.write_text(yaml.safe_dump(definition), "utf-8")


@pytest.mark.slow
def test_init_adds_games_to_a_project_and_keeps_what_is_there():
    first = starter.start_project(Path("mine"), False, ["sudoku", "super-signs"])
    kept = {path: path.read_bytes() for path, _ in first}
    starter.start_project(Path("mine"), False, ["Sudoku", "sums", "signal-salvage"])
    assert kept == {path: path.read_bytes() for path in kept}
    assert len([*Path("mine/content").iterdir()]) == 5 and generator.validate("mine/content").ok


def test_a_hopeless_game_is_refused_and_init_leaves_nothing_behind():
    rules = {"balanced": "rows, columns, diagonals, boxes", "no_three": "rows", "no_twins": "boxes, rows"}
    write_game("mine", "none", {"size": 4, "symbols": "01", "rules": rules, "clues": "given"})
    before = set(Path().rglob("*"))
    with pytest.raises(Refusal, match="no grid of 4 × 4 keeps all"):
        starter.start_project(Path("mine"), False, ["fresh", "none"])
    assert set(Path().rglob("*")) == before
