"""`fix`, `export` and `import` change only what they must, in a pack of any style."""

import csv
from pathlib import Path

import pytest

from generator.problems import Log
from generator.proof.packs import read_pack
from generator.proof.verdicts import Judge
from tests.games.grid.cards import GAMES, LATIN, project, sparse
from tests.games.grid.oracle import Game
from tests.helpers import cards_of, report, revel, write

ALL = GAMES["everything"]
ANSWER = "answer: 1234 3412 2143 4321  # mine"
WHOLE = "given: 1.34 3412 2.43 4321"


def fixed(typed, fix, game=ALL):
    """The card after that fix, which must be on offer. All else in the file must stay."""
    pack = project(game, f"{typed}\nnotes: last")
    Judge(log := Log()).kit([read_pack(pack, log)])
    choice = [each.text for problem in log for each in problem.fixes].index(fix) + 1
    done = revel("fix", pack, "--code", "C0", "--choice", choice)
    assert done.exit_code == 0, done.output
    lines = pack.read_text("utf-8").split("\n")
    assert lines[:3] == ["game: own", "challenges:", "- code: C0"] and lines.pop() == ""
    lines.remove("  notes: last")
    return "\n".join(line[2:] for line in lines[3:])


@pytest.mark.parametrize(
    ("style", "empty"),
    [
        ("[@.34, 3412, '..43', 4321]  # rows", "."),
        ("@034341200434321", "0"),
        ('"@_34 3412 __43 4321"', "_"),
        ("|  # drawn\n  @ . | 3 4\n  3 4 | 1 2\n  ----+----\n  . . | 4 3\n  4 3 | 2 1", "."),
        ("\n- [@, 0, 3, 4]  # top\n- [3, 4, 1, 2]\n# lower half\n- [0, 0, 4, 3]\n- [4, 3, 2, 1]", "0"),
    ],
)
def test_a_given_is_added_or_changed_in_its_own_place(style, empty):
    def card(sign):
        return f"given: {style.replace('@', sign)}\n{ANSWER}"

    assert fixed(card(empty), "add 1 in A1") == card("1")
    assert fixed(card("3"), "change 3 in A1 to 1 in A1") == card("1")


def test_a_grid_of_other_signs_keeps_its_shape():
    typed = "given: |\n  . . ● ○\n  . . ○ ●\n  ● ○ ● ○\n  ○ ● ○ ●"
    assert fixed(typed, "add ● in A1", Game(4, "given", "●○", balanced=LATIN)) == typed.replace(".", "●", 1)


def test_a_removed_given_is_as_empty_as_the_others():
    assert fixed("given: 3204 3412 2143 4321", "remove 3 in A1") == "given: 0204 3412 2143 4321"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("[C1 < D1, B1 < A1, B2 > A2]", "[C1 < D1, B2 > A2]"),
        ("[B2 > A2, B1 < A1]  # signs", "[B2 > A2]  # signs"),
        (
            "[\n  B2 > A2,  # one\n  B1 < A1,\n  C1 < D1,  # two\n  ]",
            "[\n  B2 > A2,  # one\n  C1 < D1,  # two\n  ]",
        ),
        ("\n- B2 > A2  # one\n- B1 < A1\n- c1 < d1  # two", "\n- B2 > A2  # one\n- c1 < d1  # two"),
        ("C1 < D1; B1 < A1; A2 < B2", "C1 < D1; A2 < B2"),
        ("|  # signs\n  b1<a1\n  C1 < D1\n  B2 > A2", "|  # signs\n  C1 < D1\n  A2 < B2"),
        ("[B1 < A1, A1 < A2 < B2]", "[A1 < A2, A2 < B2]"),
    ],
)
def test_a_sign_is_removed_from_among_the_others(before, after):
    assert fixed(f"{WHOLE}\nless: {before}", "remove B1 < A1") == f"{WHOLE}\nless: {after}"


@pytest.mark.parametrize(
    ("before", "fix", "after"),
    [
        ("less: [B1 < A1]", "remove B1 < A1", ""),
        (
            "less:\n- B2 > A2 # a\n- B1 < A1 # b",
            "change B1 < A1 to A1 < B1",
            "less:\n- B2 > A2 # a\n- A1 < B1 # b",
        ),
        ("sees: {top: 2000, left: 4000}", "remove 2 at the top, by A1", "sees: {left: 4000}"),
        ("sees:\n  top: 2, 2, 0, 0  # a", "remove 2 at the top, by A1", "sees:\n  top: 0, 2, 0, 0  # a"),
        ("sees: {top: 2 . . .}", "change 2 at the top, by A1 to 3 at the top, by A1", "sees: {top: 3 . . .}"),
        ("sees:\n  top: 2 . . .", "remove 2 at the top, by A1", ""),
        ("sums: [A2 A1 = 4, C1 D1 = 6]", "change C1 D1 = 6 to C1 D1 = 7", "sums: [A2 A1 = 4, C1 D1 = 7]"),
    ],
)
def test_other_clues_are_changed_or_go_with_their_key(before, fix, after):
    assert fixed(f"{WHOLE}\n{before}", fix) == f"{WHOLE}\n{after}".strip()


@pytest.mark.parametrize(
    "given", ["", "given: .... .... .... ....\n", "given: ['....', '....', '....', '....']\n"]
)
def test_the_first_given_finds_a_place(given):
    game = GAMES["killer"]
    sums = "sums: [A1 B1 = 3, A3 B3 = 3, C1 = 3, A2 = 3, C2 = 1, C3 = 4, A4 = 4, C4 = 2]"
    fixed(f"{given}{sums}\n{ANSWER}", "add 1 in A1", game)
    assert "".join(cards_of("content/pack.yaml")[0]["given"]).replace(" ", "") == "1" + "." * 15


@pytest.mark.parametrize(("name", "style"), [("only-less", "[{}]"), ("loose-cages", "\n- {}")])
@pytest.mark.slow
def test_a_clue_is_added_after_the_others(name, style):
    game = GAMES[name]
    [(key, items)] = game.written(sparse(name, 0)[0][1:]).items()
    parting = ", " if "[" in style else "  # why\n- "
    typed = f"{key}: {style.format(parting.join(items).lower())}"
    fix = report("validate", project(game, typed))["problems"][0]["fixes"][0]["text"]
    added = fix.removeprefix("add ")
    assert fixed(typed, fix, game) == (f"{typed[:-1]}, {added}]" if "[" in style else f"{typed}\n- {added}")


def imported(pack, *options, status=0):
    done = revel("import", "cards.csv", "--into", pack, *options)
    assert done.exit_code == status, done.output
    return done.output


def sheet():
    return list(csv.DictReader(Path("cards.csv").read_text("utf-8-sig").splitlines()))


@pytest.mark.parametrize("name", ["everything", "binary", "letters"])
@pytest.mark.slow
def test_export_and_import_give_the_same_cards(name):
    game, made = GAMES[name], [sparse(name, 0)]
    pack = project(game, *(game.written(clues) | {"answer": answer} for clues, answer in made))
    before = pack.read_bytes()
    assert revel("export", pack, "--out", "cards.csv").exit_code == 0
    for cell in (cell for row in sheet() for cell in row.values()):
        assert not cell.replace(".", "").isdigit()  # which a spreadsheet would take for a number
    assert "warning" not in imported(pack) and pack.read_bytes() == before
    pack.unlink()
    imported(pack)
    for card, (clues, answer) in zip(cards_of(pack), made, strict=True):
        assert {*game.read(card)} == {*clues} and card["answer"] == answer


def test_a_sheet_of_ones_own_is_imported_with_its_game_and_setup():
    write("code;setup;given;less\nA;size: 4;0034 3412 0043 4321;a1 < b1, a2 < b2\n", "cards.csv")
    assert "--game" in imported("new.yaml", status=1)
    assert 'unknown key "less"' in imported("new.yaml", "--game", "sudoku", status=1)
    imported("new.yaml", "--game", "futoshiki")
    assert report("validate", "new.yaml")["challenges"][0]["answer"] == "1234341221434321"


@pytest.mark.parametrize("cell", ["234341221434321", "2.34341E+14", '"2,34341E+14"'])
def test_a_grid_that_a_spreadsheet_took_for_a_number_is_refused_with_the_cause(cell):
    write(f"code,game,setup,given\nA,sudoku,size: 4,{cell}\n", "cards.csv")
    assert "leading zeros" in imported("new.yaml", status=1) and not Path("new.yaml").exists()


def test_an_edit_in_the_sheet_changes_only_its_own_signs():
    pack = project(ALL, "given: 1034 3412 2043 4321  # a\nless:\n- b1 > a1  # b\n- A2 < B2\n- C1 < D1")
    before = pack.read_text()
    assert revel("export", pack, "--out", "cards.csv").exit_code == 0
    write(
        Path("cards.csv").read_text().replace("1.34", "12.4").replace(" | A2 < B2 | C1 < D1", ""), "cards.csv"
    )
    imported(pack)
    assert pack.read_text() == before.replace("1034", "1204").partition("  - A2")[0]
