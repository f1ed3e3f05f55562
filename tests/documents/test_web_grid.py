"""Playing grid games in real Chromium."""

import pytest

from tests.documents.phone import go, lock, notes, tap
from tests.helpers import axe_violations, build, pick, revel, write

PHONE = {"width": 360, "height": 640}
NINE = "".join(str((row * 3 + row // 3 + column) % 9 + 1) for row in range(9) for column in range(9))
TWELVE = (
    "101010011010110110100100001001101101011001011010110110010010001010101101"
    "010101011001100101100110001010110011010101001101101011010010110100100101"
)
# Each game's own file, and a pack's setup and card. The large ones are nearly full, to be proven quickly.
GAMES = {
    "sudoku": ("", "setup: {size: 4}", "given: ['..34', '.412', '2143', '432.']"),
    "binary": ("", "setup: {size: 12}", f"given: '..{TWELVE[2:]}'"),
    "signs": (
        """{size: 4, symbols: 'a<&"', rules: {different: 'rows, columns'}, clues: [less, given]}""",
        "",
        """less: [A1 < B1], given: ['..&"', '.."&', '&"a<', '"&<a']""",
    ),
    "towers": (
        "{size: 9, rules: {different: 'rows, columns, boxes, cages'}, clues: [sees, sums, given]}",
        "",
        f"sees: {{left: '9 . . . . . . . .'}}, sums: [A1 B1 = 3], given: '..{NINE[2:]}'",
    ),
}


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    project = tmp_path_factory.mktemp("grids")
    write("name: Grids\nversion: 1", project / "content/series.yaml")
    for game, (definition, setup, card) in GAMES.items():
        if definition:
            write(definition, project / f"templates/{game}/game.yaml")
        write(f"game: {game}\n{setup}\nchallenges: [{{code: G1, {card}}}]", project / f"content/{game}.yaml")
    built = build(project / "content", "--only", "web", out=project / "output")
    return {game: pick(built, game=game)[0]["file"] for game in GAMES}


def cell(name):
    return f"[data-name={name}]"


def key(symbol):
    return f"#keys [value='{symbol}']"


def spoken(page, *names):
    return [page.get_attribute(cell(name), "aria-label") for name in names]


def press(page, keys):
    for each in keys.split():
        page.keyboard.press(each)


def test_a_card_by_touch_with_marks_undo_hints_and_checks(visit, pages):
    page = visit(pages["sudoku"], "#play/G1", PHONE)
    tap(page, key(1))
    assert notes(page) == "Choose a cell first."
    tap(page, cell("C1"), key(1))
    assert notes(page) == "C1 is printed, and stays."
    tap(page, "#pencil", cell("B1"), key(2), key(3), key(1), key(3), "#pencil", cell("A1"), key(1))
    assert spoken(page, "A1", "B1", "C1") == ["A1: 1", "B1: empty, pencilled 2", "C1: printed 3"]
    tap(page, "#undo")
    assert page.locator("#cells :is([data-name=A1], [data-name=B1])").all_text_contents() == ["", "12"]

    tap(page, key(2), "#check")  # a slip, which leaves the marks beside it alone
    assert spoken(page, "A1", "B1") == ["A1: 2, clashes with A3", "B1: empty, pencilled 1 2"]
    assert notes(page) == "Not there yet. Wrong: A1. Cells still empty: 3."
    assert page.locator(".named").get_attribute("data-name") == "A1"
    tap(page, "#erase", "#check")
    assert "Nothing is wrong so far" in notes(page)

    for hint in page.locator("#paper .hint").all_text_contents():
        tap(page, "#hint")
        assert notes(page) == " ".join(hint.split())
    assert notes(page).startswith(page.locator(".named").get_attribute("data-name"))

    tap(page, key(1), cell("A2"), key(3))
    page.reload()
    assert spoken(page, "A1", "B1", "A2") == ["A1: 1", "B1: empty, pencilled 2", "A2: 3"]
    assert page.locator("#tabs button:visible").count() == 4
    tap(page, cell("B1"), key(2), cell("D4"), key(1))
    assert page.locator("[data-label=answer]:visible").count() == 0
    tap(page, "#check")
    assert notes(page).startswith("This card scores 2 of 2. Every cell is right.")
    tap(page, cell("A1"))
    press(page, "4 Control+z ArrowDown")
    assert spoken(page, "A1", "D4") == ["A1: 1", "D4: 1"]
    assert page.get_attribute(":focus", "data-name") == "A2"


def test_a_card_of_any_symbols_by_keys_alone(visit, pages):
    page = visit(pages["signs"], "#paper/G1", {"width": 1100, "height": 720})
    press(page, "Tab Tab Space & a Space")
    assert spoken(page, "A1") == ["A1: empty, pencilled a &, less than B1"]
    press(page, "Delete A ArrowRight < ArrowDown 1 Home & Control+z")
    assert spoken(page, "A1", "B1", "A2", "B2") == [
        "A1: a, less than B1",
        "B1: <, greater than A1",
        "A2: empty",
        "B2: a",
    ]
    assert page.locator("#keys [value]").all_inner_texts() == list('a<&"')
    press(page, "< " + "Tab " * 11 + "Enter")
    assert notes(page).startswith("That is the solution.")
    assert axe_violations(page) == []


def test_two_symbols_take_turns_and_a_near_miss_scores_one(visit, pages):
    page = visit(pages["binary"], "#play/G1", PHONE)
    tap(page, *[cell("A1")] * 2, *[cell("B1")] * 3, cell("C1"))
    assert spoken(page, "A1", "B1", "C1") == ["A1: 1", "B1: empty", "C1: printed 1"]
    tap(page, cell("B1"), key(1))
    assert lock(page)[1].startswith("This card scores 1 of 2. Wrong: B1.")


@pytest.mark.parametrize("game", ["binary", "towers"])
def test_the_largest_grids_fit_a_phone_with_each_cell_on_its_drawing(visit, pages, game):
    page = visit(pages[game], "#play/G1", PHONE)
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
        *PHONE.values()
    ]
    assert page.locator(cell("A1")).bounding_box()["width"] >= 24
    under = page.eval_on_selector_all(
        "#squares [data-label=given] text",
        """texts => texts.map(text => {
            const {x, y, width, height} = text.getBoundingClientRect();
            return [text.textContent, document.elementFromPoint(x + width / 2, y + height / 2).ariaLabel];
        })""",
    )
    assert len(under) == page.locator("[role=gridcell]").count() - 2
    assert all(label[2:].endswith(f": printed {symbol}") for symbol, label in under)
    if game == "towers":
        assert spoken(page, "A1") == ["A1: empty, 9 seen from the left, cage A1 B1 totals 3"]
        tap(page, cell("A1"), key(3), "#pencil", cell("B1"), key(2), "#hint")
        assert axe_violations(page) == []
        go(page, "#rules")
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_preflight_solves_the_cards_from_the_page(pages):
    result = revel("preflight", pages["towers"].parents[1])
    assert result.exit_code == 0, result.output
