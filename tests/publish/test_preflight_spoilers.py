"""Preflight finds answers wherever a player could meet them, and takes nothing else for one."""

import json

import pikepdf
import pytest
from pikepdf import Name
from PIL import Image, PngImagePlugin

from generator.publish.manifest import built_manifest
from generator.publish.preflight.printed import Part
from generator.publish.preflight.spoilers import exposed, leaks
from tests.helpers import CASES, report
from tests.publish.damage import ANSWERS, Copy, built, draw, labelled, replace, retype, text

SECRET = ANSWERS["A"]
SHOWN = "spoiler: page %d should be safe, but shows an answer or a hint"
HIDDEN = "spoiler: an answer is hidden in the file's objects or metadata"
WRONG = "spoiler: the manifest is wrong about whether a file of role %s has spoilers"


@pytest.fixture(scope="module")
def pristine(tmp_path_factory):
    return built(tmp_path_factory, "cards,key,answers,hints,images")


@pytest.fixture
def out(pristine):
    return Copy(pristine, "cards")


def pictures(pristine, *names):
    return Copy(pristine, "images", keep=lambda entry: entry["path"].endswith(names))


def test_sound_files_pass(pristine):
    assert report("preflight", pristine, "--strict")["problems"] == []


@pytest.mark.parametrize("label", ["answer", "hint"])
def test_a_labelled_spoiler_among_the_cards(out, label):
    with out.pdf("cards") as pdf:
        draw(pdf.pages[0], labelled(label))
    assert SHOWN % 1 in out.errors()


@pytest.mark.parametrize(
    ("runs", "errors"),
    [
        ([(100, f"It is {SECRET}.")], [SHOWN % 1]),
        ([(100, f"Try {' '.join(SECRET)}.")], [SHOWN % 1]),
        ([(100, "see"), (100, SECRET), (100, "here")], [SHOWN % 1]),
        ([(100, "LLLR"), (100, "KKLKR")], [SHOWN % 1]),
        ([(100, "LLL"), (90, "RKK"), (80, "LKR")], [SHOWN % 1]),
        ([(100, ANSWERS["P"])], []),
        ([(100, ", ".join(SECRET))], []),
        ([(100, f"{SECRET}LLLLLLL")], []),
    ],
    ids=["a word", "spaced", "one run", "two runs", "three lines", "practice", "a list", "in a longer word"],
)
def test_an_answer_with_no_label(out, runs, errors):
    with out.pdf("cards") as pdf:
        page = pdf.pages[0]
        draw(page, labelled("note", " ".join(text(pdf, page, words, f"100 {y}") for y, words in runs)))
    assert out.errors() == errors


def test_an_answer_in_a_labelled_part_of_a_card(out):
    with out.pdf("cards") as pdf:
        retype(pdf, "grade", SECRET)
    assert out.errors() == [SHOWN % 1]


@pytest.mark.parametrize("label", ["foot", "footer"])
def test_an_answer_in_the_foot_of_a_card_or_a_page(out, label):
    with out.pdf("cards") as pdf:
        page, opening = pdf.pages[0], f"/Label /{label}>> BDC"
        replace(page, opening, f"{opening} {text(pdf, page, SECRET)}")
    assert out.errors() == [SHOWN % 1]


def test_an_answer_in_a_form(out):
    with out.pdf("cards") as pdf:
        page = pdf.pages[0]
        form = pdf.make_stream(text(pdf, page, SECRET).encode(), Subtype=Name.Form, BBox=[0, 0, 500, 500])
        draw(page, f"{page.add_resource(form, Name.XObject, '/Stamp')} Do")
    assert out.errors() == [SHOWN % 1]


def test_a_guides_answer_is_secret_only_if_its_card_is_here(pristine):
    with (out := Copy(pristine, "answers")).pdf("answers") as pdf:  # it might be the practice card's
        draw(pdf.pages[0], text(pdf, pdf.pages[0], ANSWERS["P"]))
    assert out.errors() == []


@pytest.mark.parametrize("role", ["answers", "hints"])
@pytest.mark.parametrize("end", [0, -1])
def test_spoilers_that_lost_a_cover(pristine, role, end):
    with (out := Copy(pristine, role)).pdf(role) as pdf:
        while f"/Label /{role[:-1]}>>".encode() not in pdf.pages[end].Contents.read_bytes():
            del pdf.pages[end]
        number = len(pdf.pages) if end else 1
    assert out.errors() == [SHOWN % number]


@pytest.mark.parametrize("packed", ["disable", "generate"])
@pytest.mark.parametrize(
    "hide",
    [
        lambda pdf: pdf.make_indirect(pikepdf.Dictionary(Subject=f"It is {SECRET}")),
        lambda pdf: pdf.make_indirect(pikepdf.Array([f"Ω {SECRET}"])),
        lambda pdf: pdf.make_indirect(pikepdf.Dictionary(Kind=Name(f"/{SECRET}"))),
        lambda pdf: pdf.make_stream(f"<title>{SECRET}</title>".encode()),
        lambda pdf: pdf.make_stream(labelled("answer").encode()),
        lambda pdf: pdf.make_stream(labelled("hint").encode()),
    ],
    ids=["a string", "in UTF-16", "a name", "a stream", "a removed answer", "a removed hint"],
)
def test_an_answer_that_no_page_shows(out, hide, packed):
    with out.pdf("cards", object_stream_mode=getattr(pikepdf.ObjectStreamMode, packed)) as pdf:
        pdf.Root.Forgotten = hide(pdf)
    assert out.errors() == [HIDDEN]


@pytest.mark.parametrize("kind", [{"Length1": 9}, {"Subtype": Name.Image}])
def test_the_bytes_of_a_font_or_a_picture_are_not_text(out, kind):
    with out.pdf("cards") as pdf:
        pdf.Root.Forgotten = pdf.make_stream(SECRET.encode(), **kind)
    assert out.errors() == []


@pytest.mark.parametrize(
    ("added", "error"),
    [
        (f"<text>{SECRET}</text>", SHOWN % 1),
        (f"<desc>{SECRET}</desc>", HIDDEN),
        (f'<g aria-label="It is {SECRET}"></g>', HIDDEN),
    ],
)
def test_an_answer_in_a_cards_svg(pristine, added, error):
    out = pictures(pristine, "/A.svg", "/A-solution.svg")
    out.substitute("images", "</svg>", f"{added}</svg>", spoilers=False)
    assert out.errors() == [error]


def test_an_answer_in_a_pngs_metadata(pristine):
    out = pictures(pristine, "/A.svg", "/A.png", "/A-solution.svg")
    [path] = (entry["path"] for entry in out.listing["files"] if entry["path"].endswith(".png"))
    (notes := PngImagePlugin.PngInfo()).add_text("Comment", SECRET)
    with out.file("images", path=path) as file, Image.open(file) as image:
        image.save(file, pnginfo=notes, compress_level=0)
    assert out.errors() == [HIDDEN]


def test_a_guide_that_is_listed_as_safe(pristine):
    (out := Copy(pristine, "key")).entry("key")["spoilers"] = False
    assert out.errors() == [WRONG % "key", SHOWN % 1]


def test_cards_that_are_listed_as_a_spoiler_are_still_searched(out):
    with out.pdf("cards") as pdf:
        draw(pdf.pages[0], text(pdf, pdf.pages[0], SECRET))
    out.entry("cards")["spoilers"] = True
    assert out.errors() == [WRONG % "cards", SHOWN % 1]


def test_a_store_picture_that_is_listed_as_a_spoiler(pristine):
    (out := pictures(pristine, "/A.png")).entry("images").update(role="store", spoilers=True)
    assert out.errors() == [WRONG % "store"]


@pytest.mark.slow
def test_a_list_of_sums_is_not_taken_for_an_answer(tmp_path_factory):
    pack = (CASES / "sums-spell-answer.yaml").read_text("utf-8")
    folder = built(tmp_path_factory, "kit,kit-booklet,answers", pack=pack)
    assert report("preflight", folder, "--strict")["problems"] == []


def test_a_received_row_position_numbers_or_glyph_codes_are_not_taken_for_one(tmp_path_factory):
    rows = {"123456": "123455", "010203": "010204", "123455": "123454"}  # answer: received
    checks = [{"positions": [1, 2, 3, 4, 5]}, {"positions": [6]}]
    cards = [
        {"code": f"C{number}", "received": received, "checks": checks, "answer": answer}
        for number, (answer, received) in enumerate(rows.items())
    ]
    setup = {"length": 6, "max_digit": 6, "errors": 1, "checks": 2}
    pack = json.dumps({"game": "signal-salvage", "setup": setup, "challenges": cards})
    with (out := Copy(built(tmp_path_factory, "kit,key", pack=pack), "kit", "key")).pdf("kit") as pdf:
        draw(pdf.pages[0], "BT 99 99 Td /F1+0 9 Tf <010203> Tj ET")
    assert out.errors(strict=True) == []


GRID = "1234341221434321"


@pytest.mark.parametrize(("words", "found"), [(f"x{GRID}x", 1), (", ".join(GRID), 1), (f"x{GRID[:-1]}xx", 0)])
def test_a_long_answer_is_found_even_in_a_word_or_a_list(pristine, words, found):
    """No shipped game has so long an answer, so the page is made up."""
    entry = next(each for each in built_manifest(pristine).files if each.role == "cards")
    seen = exposed(entry, [Part(runs=[(0, words)])], "", len(GRID))
    assert len(list(leaks(entry, seen, {GRID}))) == found
