"""Pictures for screens, held against Chromium's view of them and against each other."""

import io
import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest
import yaml
from PIL import Image, ImageChops, ImageStat

from generator.documents.pictures import store
from generator.drawing.layout.walking import text_of, within
from generator.games.dice import Dice
from generator.games.game import Wish
from generator.games.registry import GAMES
from generator.proof.cards import seal_of
from tests.helpers import RIBBON, SIGNAL, answer_of, build, cards_of, manifest, pick, report, revel, write

TITLE = '<script>&"Łoś"</script>'
CARDS = [cards_of(RIBBON)[1] | {"title": TITLE}, cards_of(RIBBON)[2]]


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pictures")
    pack = write(yaml.safe_dump({"game": "ribbon-remnants", "challenges": CARDS}), folder / "pack.yaml")
    build(pack, "--only", "images", "--card-size", "poker", out=folder / "out")
    return folder / "out"


@pytest.fixture(scope="module")
def files(out):
    return {entry["path"].split("-images")[1].partition("/")[2]: entry for entry in manifest(out)}


def opened(entry):
    return Image.open(io.BytesIO(entry["file"].read_bytes()))


def unlikeness(one, other, width=150):
    """The mean difference of two pictures at one small size, from 0 to 255."""
    size = width, round(width * one.height / one.width)
    one, other = (each.convert("RGB").resize(size, Image.Resampling.BOX) for each in (one, other))
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def test_each_piece_comes_both_ways_and_only_solutions_are_spoilers(out, files):
    solutions = [f"SPOILERS-solutions/{card['code']}-solution" for card in CARDS]
    pieces = [f"pieces/{name}" for name in ("board", "card-back", "sheet", "token-L", "token-K", "token-R")]
    names = ["cards/RR01", "cards/RR02", *pieces, *solutions]
    assert {name for name in files if "tabletop" not in name} == {
        f"{n}.{e}" for n in names for e in ("svg", "png")
    }
    assert {name[:-4] for name, entry in files.items() if entry["spoilers"]} == set(solutions)
    for name in names:
        text = "".join(ElementTree.parse(files[f"{name}.svg"]["file"]).getroot().itertext())
        assert any(answer_of(card) in text for card in CARDS) == (name in solutions)
    found = report("preflight", out, "--strict")
    assert (found["problems"], found["cards"]) == ([], 2)


def test_an_svg_stands_alone_and_keeps_a_title_as_text(files):
    file = files["cards/RR01.svg"]["file"]
    root = ElementTree.parse(file).getroot()
    assert (root.get("width"), root.get("height")) == ("63.50mm", "88.90mm")
    assert TITLE in root.find("{*}title").text and root.find(".//{*}script") is None
    assert set(re.findall(r'href="(.)', file.read_text("utf-8"))) == {"#"}


@pytest.mark.parametrize(
    "name", ["cards/RR01", "pieces/board", "pieces/token-K", "SPOILERS-solutions/RR02-solution"]
)
def test_a_browser_draws_an_svg_like_its_png(browser, files, name):
    png = opened(files[f"{name}.png"])
    with browser.new_page(viewport={"width": png.width, "height": png.height}) as page:
        page.goto(files[f"{name}.svg"]["file"].as_uri())
        page.evaluate("document.documentElement.style.cssText = 'width: 100vw; height: 100vh'")
        assert unlikeness(png, Image.open(io.BytesIO(page.screenshot())), 60) < 3


def test_a_deck_sheets_cells_are_its_cards_and_then_a_plain_back(files):
    sheet = opened(files["tabletop/deck1-fronts-2x2-2cards.png"])
    wide, high = sheet.width // 2, sheet.height // 2
    assert sheet.mode == "RGB" and sheet.size == (2 * wide, 2 * high)
    cells = [
        sheet.crop((x * wide, y * high, (x + 1) * wide, (y + 1) * high)) for x, y in ((0, 0), (1, 0), (1, 1))
    ]
    singles = [opened(files[f"{name}.png"]) for name in ("cards/RR01", "cards/RR02", "pieces/card-back")]
    alike = [[unlikeness(cell, single) < 4 for single in singles] for cell in cells]
    assert alike == [[True, False, False], [False, True, False], [False, False, True]]


@pytest.mark.slow
def test_a_long_deck_is_shared_between_sheets_that_a_tabletop_can_take(monkeypatch):
    monkeypatch.setattr("generator.documents.pictures.images._both_ways", lambda *given, spoilers: ())
    write(revel("generate", "ribbon-remnants", "--count", 70, "--seed", 1).stdout)
    built = {
        entry["file"].name: opened(entry).size
        for entry in build("pack.yaml", "--only", "images", "--jobs", 1)
    }
    assert sorted(built) == [
        f"deck{number}-{side}-{grid}cards.png"
        for number, grid in ((1, "10x7-69"), (2, "2x2-1"))
        for side in ("backs", "fronts")
    ]
    width, height = built["deck1-fronts-10x7-69cards.png"]
    assert width % 10 == height % 7 == 0 and 4000 < max(width, height) <= 4096


@pytest.mark.slow
def test_the_shop_gets_four_different_pictures_in_the_games_colour():
    built = pick(build(SIGNAL, "--only", "store"), spoilers=False)
    names = [entry["file"].stem for entry in built]
    assert sorted(names) == ["cover", "preview-cards", "preview-pages", "preview-table"]
    pictures = [opened(entry) for entry in built]
    assert all(each.size == (2520, 2000) and each.getpixel((9, 9)) == (10, 101, 115) for each in pictures)
    assert all(unlikeness(one, other) > 8 for one, other in pairwise(pictures))
    # White is the paper of the cards and pages, which lie on a tinted ground.
    assert all(each.convert("L").histogram()[255] > 0.04 * 2520 * 2000 for each in pictures)


def generated(game, seed, *options):
    return yaml.safe_load(revel("generate", game, "--count", 3, "--seed", seed, *options).stdout)


@pytest.mark.slow
@pytest.mark.parametrize("practice", [True, False])
@pytest.mark.parametrize("game", ["ribbon-remnants", "signal-salvage", "futoshiki"])
def test_the_shops_pictures_are_the_same_whatever_the_challenges_are(game, practice):
    """So no pixel of them follows from a challenge's clues."""
    example = [card for card in generated(game, 3, "--practice")["challenges"] if card.get("practice")]
    sums = []
    for seed in (1, 2):
        cards = [card | {"difficulty": "easy"} for card in generated(game, seed)["challenges"]]
        pack = write(yaml.safe_dump({"game": game, "challenges": example * practice + cards}))
        sums.append([entry["sha256"] for entry in build(pack, "--only", "store", out=f"out{seed}")])
    assert sums[0] == sums[1] and len(set(sums[0])) == 4


@pytest.fixture
def on_the_table(monkeypatch):
    """Builds a pack's pictures, and returns every box in the largest thing of `preview-table`."""
    scenes = []
    monkeypatch.setattr(store, "photograph", lambda job, ground, things: scenes.append(things) or b"")

    def drawn(*given):
        build(*given, "--only", "store")
        return list(within(max(scenes[-2], key=lambda each: each.box.width * each.box.height).box))

    return drawn


@pytest.mark.parametrize("box", [24, 30])  # the larger needs a board in two pieces
def test_the_pictured_board_has_the_start_of_the_practice_row_on_it(on_the_table, project, box):
    write(f"sizes: {{box: {box}, least_box: {box - 1}}}", "templates/theme.yaml")
    write(RIBBON.read_text("utf-8"), project)
    boxes, card = on_the_table(project), cards_of(RIBBON)[0]
    tokens = [each for each in boxes if each.box.label == "token"]
    placed = sorted(
        (each for each in tokens if each.y == max(each.y for each in tokens)), key=lambda each: each.x
    )
    assert "Waiting" not in text_of(boxes[0].box)
    assert {
        each.box.marks[0].fill
        for each in boxes
        if any(getattr(mark, "box", 0) is tokens[0].box for mark in each.box.marks)
    } == {"paper"}
    assert len(tokens) == 9 and "".join(text_of(each.box) for each in placed) == answer_of(card)[:6]
    strips = [each for each in boxes if each.box.reads in card["fragments"]]
    assert len(strips) > 1 and all(
        abs(each.x - placed[answer_of(card).index(each.box.reads)].x) < 6 for each in strips
    )


def test_the_pictured_repair_sheet_has_an_experiment_and_no_answer_yet(on_the_table):
    rows = [text_of(each.box) for each in on_the_table(SIGNAL) if each.box.tag == "paragraph"]
    assert rows.count(answer_of(cards_of(SIGNAL)[0])) == 1


@pytest.mark.slow
def test_a_made_up_card_is_never_one_of_the_kits(on_the_table):
    def pictured(*cards):
        pack = write(yaml.safe_dump({"game": "signal-salvage", "challenges": cards}))
        return "".join(text_of(each.box) for each in on_the_table(pack) if each.box.label == "card")

    game = GAMES["signal-salvage"]
    usual = next(
        filter(None, game.maker.candidates(game.classic, Wish("easy", practice=True), Dice("sample")))
    )
    assert seal_of(usual) in pictured(cards_of(SIGNAL)[1])
    assert seal_of(usual) not in pictured({"code": "A", **usual.as_pack()})
