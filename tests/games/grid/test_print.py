"""Grid games on paper, read by pdfminer and pdfium, which share nothing with preflight."""

import contextlib
import re
from pathlib import Path

import pytest
import yaml

from tests.helpers import MM, ROOT, build, images, page_texts, pages, pick, report, revel, write

GAMES = {
    "boxed": "size: 6\nrules: {different: 'rows, columns, boxes'}\nclues: [given]",
    "mixed": "size: 4\nrules: {different: 'rows, columns, diagonals'}\nclues: [sees, sums, less, given]",
    "twos": "size: 12\nsymbols: XO\nrules: {balanced: rows columns, no_three: rows columns}\nclues: [given]",
}
ROLES = "sitting,kit,kit-booklet,answers,answers-booklet,hints,book"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Each game's cards, and the files."""
    with contextlib.chdir(folder := tmp_path_factory.mktemp("grids")):
        write("name: Test\nversion: '1'", "content/series.yaml")
        for name, text in GAMES.items():
            write(text, f"templates/{name}/game.yaml")
            asked = ("--count", 1, "--difficulty", "easy", "--seed", 1, "--into", f"content/{name}.yaml")
            assert revel("generate", name, *asked, *["--practice"][name == "twos" :]).exit_code == 0
        build("--paper", "a4", "--only", ROLES, out=folder / "out")
        editions = ("--edition", "large-print,low-ink", "--only", "kit,answers")
        files = build("--paper", "a4", *editions, out=folder / "out")
        assert report("preflight", "out", "--strict")["ok"]
        cards = {
            name: yaml.safe_load(Path(f"content/{name}.yaml").read_text())["challenges"] for name in GAMES
        }
    return cards, files


def kit(built, game, edition="standard"):
    return pick(built[1], game=game, role="kit", edition=edition)[0]["file"]


def first_grid(page):
    """The box round the first card's grid, which is the page's first large square with an outline."""
    squares = [each for each in page.rects if abs(each["width"] - each["height"]) < 0.1 and each["stroke"]]
    return next(each for each in squares if each["width"] > 40 * MM)


@pytest.mark.parametrize(("game", "size"), [("boxed", 6), ("twos", 12)])
def test_each_given_stands_in_its_own_cell_which_is_large_enough_to_write_in(built, game, size):
    page = pages(kit(built, game))[-1]
    grid, rows = first_grid(page), [["."] * size for _ in range(size)]
    cell = grid["width"] / size
    for char in page.chars:
        x, y = (char["x0"] + char["x1"]) / 2 - grid["x0"], (char["top"] + char["bottom"]) / 2 - grid["top"]
        if 0 < x < grid["width"] and 0 < y < grid["height"]:
            rows[int(y / cell)][int(x / cell)] = char["text"]
    assert list(map("".join, rows)) == built[0][game][0]["given"] and cell >= 7 * MM - 0.1


def test_boxes_are_wider_than_tall_and_have_thick_lines(built):
    page = pages(kit(built, "boxed"))[-1]
    grid = first_grid(page)
    inside = [
        line for line in page.lines if line["x1"] <= grid["x1"] + 1 and line["bottom"] <= grid["bottom"] + 1
    ]
    thick = [line for line in inside if line["linewidth"] > 2 * min(each["linewidth"] for each in inside)]
    across = {round((line["top"] - grid["top"]) / grid["width"] * 6) for line in thick if line["width"]}
    down = {round((line["x0"] - grid["x0"]) / grid["width"] * 6) for line in thick if line["height"]}
    assert (across, down) == ({2, 4}, {3})


def test_no_page_speaks_of_tokens_or_cutting(built):
    texts = {entry["path"]: " ".join(page_texts(entry["file"])) for entry in built[1]}
    found = {
        path: re.findall(r"(?i)\b(?:token|cut|scissors|ribbon)\w*", text) for path, text in texts.items()
    }
    assert len(texts) > 20 and not any(found.values()), found


@pytest.mark.parametrize(
    ("game", "wanted"),
    [
        ("boxed", {"box"}),
        ("mixed", {"diagonal", "tower", "cage", "sign"}),
        ("twos", {"three alike", "six of each"}),
    ],
)
def test_the_rules_tell_of_the_games_own_rules_and_clues_and_no_others(built, game, wanted):
    rules = " ".join(page_texts(kit(built, game))[:-1]).lower()
    every = ("box", "diagonal", "tower", "cage", "sign", "three alike", "six of each", "identical")
    assert {word for word in every if re.search(rf"\b{word}", rules)} == wanted


@pytest.mark.parametrize(("game", "size"), [("boxed", 6), ("mixed", 4)])
def test_the_worked_example_writes_in_what_the_practice_card_has(built, game, size):
    rules, answer = " ".join(page_texts(kit(built, game))), str(built[0][game][0]["answer"])
    moves = re.findall(r"\b([A-F])(\d)\sis\s(\d)\b", rules)
    assert moves and all(
        answer[(int(row) - 1) * size + "ABCDEF".index(column)] == sign for column, row, sign in moves
    )


def test_a_kit_with_no_practice_card_still_has_a_worked_example(built):
    assert re.search(r"Worked example.*\b[A-L]\d+\sholds\s[XO]\b", " ".join(page_texts(kit(built, "twos"))))


@pytest.mark.parametrize("game", GAMES)
def test_large_print_is_large_and_low_ink_is_grey(built, game):
    for entry in pick(built[1], game=game, edition="large-print"):
        upright = [char for page in pages(entry["file"]) for char in page.chars if char["upright"]]
        assert min(char["size"] for char in upright) > 15.9, entry["path"]
    for image in images(kit(built, game, "low-ink"), 30):
        assert image.convert("HSV").getextrema()[1] == (0, 0)


def test_a_grid_too_large_for_its_card_is_refused_at_the_card():
    rows = [("01" * 7)[at % 2 :][:12] for at in range(12)]
    write("name: Test\nversion: '1'", "content/series.yaml")
    write(
        "size: 12\nsymbols: '01'\nrules: {no_three: rows}\nclues: [given, sees]", "templates/wide/game.yaml"
    )
    pack = write(f"game: wide\nchallenges: [{{code: A, given: '{''.join(rows)}'}}]", "content/wide.yaml")
    size = ("--edition", "large-print", "--card-size", "63x88")
    result = revel("build", pack, "--only", "cards", "--paper", "a4", *size)
    assert (
        result.exit_code == 1
        and "grid of 12 × 12 does not fit" in result.stderr
        and not list(Path().rglob("*.pdf"))
    )


@pytest.mark.slow
def test_the_manuals_own_game_is_made_as_it_says():
    manual = (ROOT / "docs/grids.md").read_text("utf-8")
    assert revel("init", "towers", "--game", "corner-towers").exit_code == 0
    write(re.search(r"(?s)```yaml\n(.*?)```", manual)[1], "towers/templates/corner-towers/game.yaml")
    with contextlib.chdir("towers"):
        Path("content/corner-towers.yaml").unlink()
        assert (
            revel(*re.search("revel (generate corner-towers .*)", manual)[1].split(), "--seed", 1).exit_code
            == 0
        )
        assert [card["solutions"] for card in report("validate")["challenges"]] == [1] * 9
