"""A theme's `ornament` and `book_cover`, and a card's `picture`."""

import csv
import io
import json
from pathlib import Path

import jsonschema
import pikepdf
import pytest
import yaml
from PIL import Image

import generator
from generator import caches
from generator.design.watch.state import State, after_save
from generator.inputs.project import read_project
from generator.inputs.style.theme import read_theme
from generator.proof.prove import prove
from tests.helpers import GOOD, ROOT, SIGNAL, build, images, kinds, pages, pick, report, revel, write

PINK, GREEN = (255, 0, 255), (0, 255, 0)
# The grids on which the cat, notions, spool, frieze, small scene, knob, grille and porthole are drawn.
OWN_DRAWINGS = {(42, 45), (19, 72), (17, 20), (79, 12), (100, 68), (8, 8), (15, 10), (47, 47)}
ON_PAPER = "kit,answers,hints,cards-duplex,pieces-press"


def paint(name, colour, size=(600, 600)):
    Path("templates/art").mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(f"templates/art/{name}")


def start(game="ribbon-remnants", theme="", **keys):
    """A project with the first two cards of a game. The second has the `keys`."""
    write("name: Tests\nversion: '1'\n", "content/series.yaml")
    paint("pink.png", PINK)
    if theme:
        write(f"art: {{{theme}}}\n", "templates/theme.yaml")
    shipped = ROOT / f"content/{game}.yaml"
    if shipped.exists():
        text = shipped.read_text("utf-8")
    else:
        text = revel("generate", game, "--setup", "size=6", "--count", 1, "--practice", "--seed", 1).stdout
    pack = yaml.load(text, yaml.BaseLoader)
    cards = [
        {key: value for key, value in card.items() if key not in ("title", "story")}
        for card in pack["challenges"][:2]
    ]
    cards[1] |= {"code": "P1", **keys}
    kept = {key: pack[key] for key in ("game", "setup") if key in pack}
    return write(
        yaml.safe_dump(kept | {"challenges": cards}, sort_keys=False, width=999), "content/pack.yaml"
    )


def share(image, colour):
    return dict(each[::-1] for each in image.convert("RGB").getcolors(1 << 24)).get(colour, 0)


def drawings(entries):
    found = set()
    for entry in entries:
        with pikepdf.open(entry["file"]) as pdf:
            boxes = (
                each.BBox for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/BBox" in each
            )
            found |= {(int(box[2]) - 2, -int(box[1]) - 2) for box in boxes}
    return found & OWN_DRAWINGS


def zigzags(file):
    return sum(len(curve["pts"]) > 20 for page in pages(file) for curve in page.curves)


def picture_line(pack):
    return next(at for at, line in enumerate(Path(pack).read_text().split("\n"), 1) if "picture:" in line)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ribbon-remnants", "signal-salvage"])
def test_an_ornament_leaves_none_of_the_games_own_drawings(game):
    start(game)
    usual = build("--only", ON_PAPER, "--paper", "a4")
    assert drawings(usual)
    assert zigzags(pick(usual, role="kit")[0]["file"]) or game != "ribbon-remnants"
    for ornament in ("pink.png", "none"):
        start(game, f"ornament: {ornament}")
        built = build("--only", ON_PAPER, "--paper", "a4")
        assert not drawings(built)
        kit = pick(built, role="kit")[0]["file"]
        assert not zigzags(kit)
        pink = [bool(share(page, PINK)) for page in images(kit)]
        assert (pink[0], pink[-1]) == (ornament != "none",) * 2
        assert report("preflight", "out")["problems"] == []


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ribbon-remnants", "signal-salvage", "sudoku"])
def test_with_no_ornament_the_end_of_a_band_is_one_colour(game):
    def colours(theme):
        start(game, theme)
        [face, *_] = images(pick(build("--only", "cards-press"), role="cards-press")[0]["file"], 254)
        return len(face.crop((face.width - 180, 110, face.width - 110, 190)).getcolors(1 << 24))

    assert colours("") > 1 and colours("ornament: pink.png") > 1 and colours("ornament: None") == 1


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ribbon-remnants", "signal-salvage", "sudoku"])
def test_a_picture_is_on_its_own_card_and_covers_nothing(game):
    start(game, title="A drum", story="Who is playing it?", picture="pink.png")
    built = build("--only", "kit,cards,cards-press,web", "--paper", "a4")
    assert report("preflight", "out")["problems"] == []
    [page] = pages(pick(built, role="cards")[0]["file"])
    [image] = page.images
    assert image["height"] > 42
    assert not page.crop((image["x0"], image["top"], image["x1"], image["bottom"])).chars
    assert b"A picture: pink." in spoken_forms(pick(built, role="kit")[0]["file"])
    web = pick(built, role="web")[0]["file"].read_text("utf-8")
    assert 'aria-label="A picture: pink."' in web and web.count('<symbol id="picture-') == 1


def test_the_browser_shows_a_picture_on_its_tile_and_in_play(browser):
    start(theme="ornament: none", picture="pink.png")
    page = browser.new_page(viewport={"width": 390, "height": 900})
    page.goto(pick(build("--only", "web"), role="web")[0]["file"].resolve().as_uri())
    tile = page.locator('#tiles [data-code="P1"]')
    assert share(Image.open(io.BytesIO(tile.screenshot())), PINK) > 1000
    tile.click()
    page.locator("#pages .scene").wait_for()
    assert share(Image.open(io.BytesIO(page.screenshot(animations="disabled"))), PINK) > 1000
    assert (
        page.evaluate("getComputedStyle(document.querySelector('#measure > span')).backgroundImage") == "none"
    )
    page.close()


def spoken_forms(file):
    with pikepdf.open(file) as pdf:
        found = (each.get("/Alt") for each in pdf.objects if isinstance(each, pikepdf.Dictionary))
        return " ".join(map(str, found)).encode()


@pytest.mark.parametrize(
    ("keys", "kind", "words"),
    [
        ({"picture": "pinc.png"}, "io", 'Did you mean "pink.png"?'),
        ({"picture": "../theme.yaml"}, "io", "there is no picture"),
        ({"picture": "broken.png"}, "io", "damaged"),
        ({"picture": "tiny.png"}, "resolution", "blurred"),
        ({"picture": ["pink.png"]}, "schema", "picture"),
        ({"picture": "pink.png", "story": "Many small words go here. " * 11}, "overflow", "story leaves no"),
        ({"picture": "pink.png", "title": "Many wide words " * 6}, "overflow", "title leaves no"),
    ],
)
def test_a_fault_in_a_picture_is_told_at_its_line(keys, kind, words):
    pack = start(**keys)
    paint("tiny.png", PINK, (40, 40))
    write(b"\x89PNG\r\n\x1a\nnothing", "templates/art/broken.png")
    [problem] = report("validate")["problems"]
    assert (problem["kind"], problem["code"]) == (kind, "P1") and words in json.dumps(problem).replace(
        "\\", ""
    )
    assert problem["line"] - picture_line(pack) in (0, isinstance(keys["picture"], list))


def test_a_spoken_form_may_not_give_the_answer():
    answer = yaml.safe_load(Path(start()).read_text())["challenges"][1]["answer"]
    start(picture={"file": "pink.png", "spoken": f"It is {answer}"})
    assert "spoiler" in kinds(report("validate"))


@pytest.mark.slow
def test_a_card_whose_clues_need_the_room_is_refused_at_its_picture():
    size = {"only": "cards", "paper": "a4", "card_size": "54x77", "out": "out"}
    write("name: Tests\nversion: '1'\n", "content/series.yaml")
    paint("pink.png", PINK)
    text = revel("generate", "skyscrapers", "--setup", "size=6", "--count", 1, "--seed", 1).stdout
    write("sizes: {smallest: 12}\n", "templates/theme.yaml")
    write(text, "content/pack.yaml")
    assert generator.build(**size).ok
    pack = write(f"{text}    picture: pink.png\n", "content/pack.yaml")
    with pytest.raises(generator.RevelError) as refused:
        generator.build(**size)
    [problem] = refused.value.problems
    assert "no room for its picture" in problem["message"] and problem["line"] == picture_line(pack)


@pytest.mark.slow
def test_new_bytes_redraw_what_shows_them_and_are_a_change_of_the_face():
    roles = ("--only", "kit,answers,cards-png", "--paper", "a4")
    start(picture="pink.png")
    write(SIGNAL.read_text("utf-8"), "content/signal.yaml")
    build(*roles, out="old")
    before = {entry["path"]: entry["file"].stat().st_ino for entry in build(*roles)}
    paint("pink.png", GREEN)
    drawn = [entry for entry in build(*roles) if entry["file"].stat().st_ino != before[entry["path"]]]
    assert {entry["game"] for entry in drawn} == {"ribbon-remnants"}
    assert {entry["code"] for entry in pick(drawn, role="cards-png")} == {"P1"}
    assert share(images(pick(drawn, role="kit")[0]["file"])[-1], GREEN)
    [change] = report("diff", "old", "out", "--errata", "errata.pdf")["cards"]
    assert (change["code"], change["pieces"]) == ("P1", ["card"])
    assert any(share(page, GREEN) for page in images("errata.pdf"))


@pytest.mark.parametrize("picture", ["pink.png", {"file": "pink.png", "spoken": "Pink, and {square}: “so”."}])
@pytest.mark.slow
def test_a_picture_outlives_a_spreadsheet_and_new_clues(picture):
    def kept(file):
        pack = yaml.safe_load(Path(file).read_text("utf-8"))
        jsonschema.validate(pack, json.loads((ROOT / "docs/pack.schema.json").read_text("utf-8")))
        return pack["challenges"][1].get("picture")

    pack = start(picture=picture)
    write(Path(pack).read_text().replace("'true'", "true"), pack)
    write(sheet := revel("export").stdout, "cards.csv")
    assert "pink.png" in list(csv.DictReader(io.StringIO(sheet)))[1]["picture"]
    assert generator.import_("cards.csv", into=pack).updated == []
    Path(pack).unlink()
    assert generator.import_("cards.csv", into=pack).ok and kept(pack) == picture
    assert generator.generate("ribbon-remnants", into=pack, replace="P1").ok
    assert kept(pack) == picture
    for cell, value in (
        ("pink.png", "pink.png"),
        ('"{file: pink.png, spoken: Hi}"', {"file": "pink.png", "spoken": "Hi"}),
        ("", None),
    ):
        write(f"code,picture\nP1,{cell}\n", "cards.csv")
        assert generator.import_("cards.csv", into=pack).ok and kept(pack) == value


def test_a_fix_keeps_the_picture():
    start()
    card = f"{{code: A, fragments: {GOOD.replace('KRK', 'KKK')}, picture: pink.png}}"
    pack = write(f"game: ribbon-remnants\nchallenges:\n  - {card}\n", "content/pack.yaml")
    assert generator.fix(pack, code="A").ok and "picture: pink.png" in Path(pack).read_text()


def test_the_desk_marks_the_card_whose_picture_was_saved():
    start(picture="pink.png")
    caches.forget()
    before = after_save(State(), prove(), ())
    paint("pink.png", GREEN)
    caches.forget()
    after = after_save(before, prove(), ())
    assert [after.cards[key].each.card.code for key in after.changed] == ["P1"]


def test_no_pixels_are_kept_for_a_cards_picture():
    start(picture="pink.png")
    before = Image.core.get_stats()
    proof = prove()
    after = Image.core.get_stats()
    assert proof.sound[0][1][1].card.picture.content.size == (600, 600)
    held = [each["allocated_blocks"] - each["freed_blocks"] for each in (before, after)]
    assert held[1] <= held[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "size", "least"),
    [("book_cover", (4000, 6000), 2588), ("cover", (3000, 4500), 2304), ("logo", (1000, 1500), 709)],
)
def test_an_upright_picture_keeps_300_dpi_at_its_widest(key, size, least):
    start(theme=f"{key}: large.jpg")
    paint("large.jpg", PINK, size)
    assert read_theme(read_project(Path.cwd()), "sudoku").art[key].content.size[0] >= least


@pytest.mark.slow
def test_a_books_cover_is_not_judged_before_its_size_is_known():
    start(theme="book_cover: pink.png")
    assert report("validate")["problems"] == []
