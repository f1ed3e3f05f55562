"""The paperback, read by poppler, pdfium and pypdf, and measured against the printers' figures."""

import json
import re

import pytest
from PIL import ImageChops, ImageOps
from pypdf import PdfReader

from generator import formats
from tests.helpers import (
    GOOD,
    RIBBON,
    SIGNAL,
    answer_of,
    build,
    cards_of,
    images,
    manifest,
    page_texts,
    pick,
    report,
    revel,
    ribbon_pack,
    write,
)

BOTH = ("--only", "book,book-cover")
CHALLENGES = [card for pack in (RIBBON, SIGNAL) for card in cards_of(pack)[1:]]


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    build(RIBBON, SIGNAL, *BOTH, out=folder)
    return folder


@pytest.fixture(scope="module")
def book(out):
    return pick(manifest(out), role="book")[0]["file"]


@pytest.fixture(scope="module")
def texts(book):
    """By page number."""
    return dict(enumerate(page_texts(book), 1))


def page_of(card, texts):
    [number] = (number for number, text in texts.items() if card["story"] in text)
    return number


def inches_free(image, dpi=50):
    """At the left, top, right and bottom."""
    left, top, right, bottom = ImageOps.invert(image.convert("L")).getbbox() or (*image.size, 0, 0)
    return [gap / dpi for gap in (left, top, image.width - right, image.height - bottom)]


def test_the_manifest_has_one_book_for_all_kits_and_preflight_solves_it(out):
    listed = [(each["role"], each["game"], each["spoilers"]) for each in manifest(out)]
    assert sorted(listed) == [("book", None, True), ("book-cover", None, False)]
    found = report("preflight", out, "--strict")
    assert (found["problems"], found["cards"]) == ([], 18)


def test_contents_and_bookmarks_lead_to_each_puzzle(book, texts):
    reader = PdfReader(book)
    nested = [item for group in reader.outline if isinstance(group, list) for item in group]
    marks = {item.title: reader.get_destination_page_number(item) + 1 for item in nested}
    for card in CHALLENGES:
        name, number = f"{card['code']} {card['title']}", page_of(card, texts)
        assert f"{name} {number} " in texts[3] and marks[name] == number
        assert texts[number].count(str(number))


def test_a_puzzle_names_the_pages_of_its_hints_and_answer_and_no_opening_shows_two(texts):
    last_puzzle = page_of(CHALLENGES[-1], texts)
    for card in CHALLENGES:
        own = texts[page_of(card, texts)]
        numbers = [
            *map(int, re.search(r"Hints: pages (\d+), (\d+), (\d+) · Answer: page\s(\d+)", own).groups())
        ]
        openings = [number // 2 for number in (last_puzzle, *numbers)]
        assert openings == sorted(set(openings))
        assert all(card["code"] in texts[number] for number in numbers)
        showing = [number for number, text in texts.items() if answer_of(card) in text.replace(" ", "")]
        assert showing == [number for number, text in texts.items() if card["ending"] in text] == numbers[3:]


def test_two_games_may_share_a_code():
    twin = cards_of(SIGNAL)[1] | {"code": "A"}
    signal = write(json.dumps({"game": "signal-salvage", "challenges": [twin]}), "signal.yaml")
    [book] = build(ribbon_pack(f"code: A, fragments: {GOOD}"), signal, "--only", "book")
    named = re.findall(r"Hints: pages (.*?) · Answer", " ".join(page_texts(book["file"])))
    assert [len(pages.split(",")) for pages in named] == [3, 3]
    assert report("preflight", "out", "--strict")["cards"] == 2


def test_pages_are_grey_with_mirrored_margins(book):
    for number, image in enumerate(images(book), 1):
        assert image.size == (300, 450)
        assert not ImageChops.difference(image.convert("RGB"), image.convert("L").convert("RGB")).getbbox()
        left, top, right, bottom = inches_free(image)
        assert (left if number % 2 else right) >= 0.6 and min(left, top, right, bottom) >= 0.25


@pytest.mark.parametrize(
    ("pages", "inches"), [(24, 0.375), (150, 0.375), (152, 0.5), (302, 0.625), (700, 0.75), (702, 0.875)]
)
def test_the_gutter_grows_with_the_book(pages, inches):
    assert formats.gutter_for(pages) == pytest.approx(inches * 25.4)


@pytest.mark.slow
def test_a_thick_book_gets_its_gutter_and_a_title_on_its_spine():
    write(revel("generate", "ribbon-remnants", "--count", 100, "--seed", 1).stdout)
    built = build("pack.yaml", *BOTH, "--trim", "5.5x8.5in")
    [book], [cover] = pick(built, role="book"), pick(built, role="book-cover")
    assert 150 < book["pages"] <= 300
    left, right = images(book["file"])[19:21]
    assert min(inches_free(left)[2], inches_free(right)[0]) >= 0.72
    box, spine = PdfReader(cover["file"]).pages[0].mediabox, book["pages"] * 0.002252
    assert (box.width / 72, box.height / 72) == pytest.approx((11.25 + spine, 8.75), abs=0.001)
    [image] = images(cover["file"], 200)
    strip = image.convert("RGB").crop((round(5.625 * 200), 0, round((5.625 + spine) * 200), image.height))
    ground = strip.crop((0, 0, 1, 1)).resize(strip.size)
    start, _, end, _ = ImageChops.difference(strip, ground).getbbox()
    assert min(start, strip.width - end) / 200 >= 0.055


def test_a_thin_cover_has_a_bare_spine_a_place_for_the_barcode_and_no_answer(out):
    cover = pick(manifest(out), role="book-cover")[0]["file"]
    [image], [text] = images(cover, 100), page_texts(cover)
    assert len(image.crop((612, 0, 622, image.height)).getcolors()) == 1
    assert image.convert("L").crop((389, 769, 586, 886)).getextrema() == (255, 255)
    assert "16 puzzles" in text and not any(answer_of(card) in text.replace(" ", "") for card in CHALLENGES)


@pytest.mark.parametrize(("pages", "titles"), [(78, 0), (80, 1)])
def test_the_spine_has_the_title_from_80_pages(monkeypatch, pages, titles):
    monkeypatch.setattr("generator.documents.book.plan.FEWEST_PAGES", pages)
    [cover] = build(ribbon_pack(f"code: A, fragments: {GOOD}"), "--only", "book-cover", "--jobs", 1)
    assert page_texts(cover["file"])[0].count("RIBBON REMNANTS") == titles


def test_one_card_fills_24_pages_under_the_publishers_name():
    ribbon_pack(f"code: A, title: <b>Tom & Jo, fragments: {GOOD}", name="content/pack.yaml")
    given = {
        "publisher": "Fern <i> Press",
        "copyright": "© Fern",
        "credits": "Art by Fern",
        "licence": "Keep it",
    }
    write(json.dumps({"name": "Evenings", "version": "1", "volume": "2"} | given), "content/series.yaml")
    title, copyright, contents, *rest = page_texts(build("--only", "book", "--trim", "a5")[0]["file"])
    assert len(rest) == 21 and "<b>Tom & Jo" in contents
    assert all(text in title for text in ("Evenings", "Ribbon Remnants", "Volume 2", "Fern <i> Press"))
    assert all(text in copyright for text in given.values())


def test_a_long_title_shrinks_on_the_cover_and_keeps_its_words_whole():
    ribbon_pack(f"code: A, fragments: {GOOD}", name="content/pack.yaml")
    write("name: Evenings\nversion: '1'", "content/series.yaml")
    write("book_title: Extraordinarily Long Evenings", "templates/words.yaml")
    assert "Extraordinarily Long Evenings" in page_texts(build("--only", "book-cover")[0]["file"])[0]


@pytest.mark.parametrize("most", [5, 26], ids=["the puzzles alone", "with the other pages"])
def test_too_many_pages_are_refused(monkeypatch, most):
    monkeypatch.setattr("generator.documents.book.plan.MOST_PAGES", most)
    result = revel("build", RIBBON, *BOTH, "--jobs", 1)
    assert result.exit_code == 1 and f"a paperback can have {most}" in result.stderr


def test_a_puzzle_too_large_for_its_page_is_a_located_error():
    result = revel(
        "build",
        ribbon_pack(f"code: A, fragments: {GOOD}"),
        *BOTH,
        "--edition",
        "large-print",
        "--trim",
        "5x8in",
    )
    assert result.exit_code == 1 and "pack.yaml:3" in result.stderr and "--trim" in result.stderr


def test_a_projects_rules_that_know_no_book_are_warned_of(project):
    write(
        "<section><p>Cut out {{ pages.pieces | span }}.</p></section>", "templates/ribbon-remnants/rules.html"
    )
    result = revel("build", "--only", "book")
    assert result.exit_code == 0 and "no wording for a book" in result.stderr


@pytest.mark.slow
def test_a_fault_in_the_second_games_theme_is_blamed_on_that_theme():
    write("name: Two\nversion: '1'", "content/series.yaml")
    for pack in (RIBBON, SIGNAL):
        write(pack.read_bytes(), f"content/{pack.name}")
    write("styles:\n  body: {size: 72}", "templates/signal-salvage/theme.yaml")
    result = revel("build", "--only", "book")
    assert result.exit_code == 1 and "signal-salvage/theme.yaml:2" in result.stderr
