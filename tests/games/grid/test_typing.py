"""Clues as people type them: each reads as the plain form does, or is refused at its line."""

import pytest

from generator.problems import Log
from generator.proof.packs import read_pack
from tests.games.grid.cards import GAMES, LATIN, project
from tests.games.grid.oracle import Game

ALL = GAMES["everything"]
GIVEN = {"given": [".1.2", "..3.", "....", "4..."]}
LESS, SEES = {"less": ["A1 < A2", "B3 < C3"]}, {"sees": {"top": ". 3 1 .", "left": "2 . . ."}}
SUMS = {"sums": ["A1 B1 A2 = 8", "D4 = 1"]}


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("given: [0102, 0030, 0000, 4000]", GIVEN),
        ("given: [.1.2, ..3., ...., 4...]", GIVEN),
        ("given: 0102003000004000", GIVEN),
        ("given: _1_2 __3_ ____ 4___", GIVEN),
        ("given: .1.2/..3./..../4...", GIVEN),
        ("given: .1.2\n  ..3.\n  ....\n  4...", GIVEN),
        ("given: .1.2..3.….4…", GIVEN),
        ("given: ０１０２ ００３０ ００００ ４０００", GIVEN),
        ("given: |\n  . 1 | . 2\n  . . | 3 .\n  ----+----\n  . . | . .\n  4 . | . .", GIVEN),
        ("given: >-\n  0 1 0 2\n  0 0 3 0\n\n  0 0 0 0\n  4 0 0 0", GIVEN),
        ("given: |\n  .1.2..3.\n  ....4...", GIVEN),
        ("given:\n- [0, 1, 0, 2]\n- [0, 0, 3, 0]\n- [0, 0, 0, 0]\n- [4, 0, 0, 0]", GIVEN),
        ("given:\n- 0,1,0,2\n- 0,0,3,0\n- 0,0,0,0\n- 4,0,0,0", GIVEN),
        ("given: [0,1,0,2, 0,0,3,0, 0,0,0,0, 4,0,0,0]", GIVEN),
        ("less: [a2 > a1, B3<C3]", LESS),
        ("less: A1 < A2; C3 > B3", LESS),
        ("less: |\n  A1 < A2\n  C3 > B3", LESS),
        ("less: [A1 < A2, A2 > A1, B3 < C3]", LESS),
        ("less: [A1 < A2 > B2]", {"less": ["A1 < A2", "B2 < A2"]}),
        ("sees: {top: 0310, Left: [2, ., ., .], right: ....}", SEES),
        ("sees:\n  left: 2, 0, 0, 0\n  top: _ 3 1 _\n  bottom:", SEES),
        ("sums: [a1 a2 b1=8, D4 = 01]", SUMS),
        ("sums: A1+A2+B1 = 8, D4 = 1", SUMS),
        ("sums:\n- A1, A2, B1 = 8\n- D4 = 1", SUMS),
    ],
)
def test_it_reads_as_the_plain_form(typed, plain):
    [card] = read_pack(project(ALL, typed), log := Log()).drafts
    assert (card.puzzle.as_pack(), log) == (plain, [])


@pytest.mark.parametrize(
    ("symbols", "typed", "plain"),
    [
        ("01", "[0.1., 1.0_, .001, 0110]", ["0.1.", "1.0.", ".001", "0110"]),
        ("ABCD", "a000 0b00 00C0 000d", ["A...", ".B..", "..C.", "...D"]),
        ("+-", "[+-.., --.., ...., ...+]", ["+-..", "--..", "....", "...+"]),
    ],
)
def test_a_symbol_is_never_taken_for_an_empty_cell_or_a_line(symbols, typed, plain):
    [card] = read_pack(project(Game(4, "given", symbols, balanced=LATIN), f"given: {typed}"), Log()).drafts
    assert card.puzzle.as_pack() == {"given": plain}


def only_problem(game, typed):
    read_pack(project(game, typed), log := Log())
    [problem] = log
    assert (problem.kind, problem.severity, problem.place.file) == ("schema", "error", "content/pack.yaml")
    return problem.place.line, f"{problem.summary}. {problem.remedy}"


@pytest.mark.parametrize(
    ("typed", "line", "said"),
    [
        ("title: Bare", 3, "has no clues"),
        ("given: [102, 30, 0, 4000]", 4, "row 1 of the grid has 3 cells"),
        ("given: 102003000004000", 4, "15 cells, but needs 4 × 4"),
        ("given: |\n  .1.2\n  ..3..\n  ...\n  4...", 6, "row 2 of the grid has 5 cells"),
        ("given: [.1.2, ..3.., ..., 4., ..]", 4, "row 2 of the grid has 5 cells"),
        ("given: [.1.2, ..3., 4...]", 4, "12 cells"),
        ("given: [.1.2, ..5., ...., 4...]", 4, 'has "5"'),
        ("given: [-1-2, --3-, 1---, 4---]", 4, "with . for an empty one"),
        ("given: [[1, '', 2, ''], ...., ...., ....]", 4, "row 1 of the grid has 2 cells"),
        ("given: {A1: 3}", 4, "must be text"),
        ("given: .1.2 ..3. .... 4...\nanswer: 3142 2431 1324 421.", 5, 'the answer has "."'),
        ("less: [A1 < B2]", 4, "A1 and B2 are not neighbours"),
        ("less: [A1 <= A2]", 4, 'no cell "=A2"'),
        ("less: [A1 < A2 B1 < B2]", 4, "no cell"),
        ("less: |\n  A1 < A2\n  D1 < E1", 6, 'no cell "E1"'),
        ("less: [A1 A2]", 4, "has no < or >"),
        ("sees: {top: 2, 1, 3, 4}", 4, "a comma ends a side"),
        ("sees: {top: 310}", 4, "has 3 places"),
        ("sees: {top: 5 . . .}", 4, 'has "5"'),
        ("sees: {north: 1 . . .}", 4, 'unknown key "north"'),
        ("sums: [A1, A2 = 3]", 4, "parted by spaces"),
        ("sums:\n- A1 A2: 3", 5, "A1 A2 B1 = 10"),
        ("sums: [A1 B2 = 3]", 4, "B2 is not joined to A1"),
        ("sums:\n- A1 A2 = 3\n- A2 A3 = 7", 6, "A2 is in a cage already"),
        ("sums: [A1 A2 = -3]", 4, "is no cage"),
    ],
)
def test_what_is_unclear_is_refused_at_its_line(typed, line, said):
    at, message = only_problem(ALL, typed)
    assert at == line and said in message


def test_a_zero_is_no_empty_cell_beside_the_letter_o():
    assert 'has "0"' in only_problem(Game(4, "given", "XO", balanced=LATIN), "given: X0.. .... .... ....")[1]
