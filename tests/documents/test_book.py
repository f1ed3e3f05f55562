"""The paperback, read by pdfium, pdfminer and qpdf, and measured against the printers' figures."""

import json
import re
from pathlib import Path

import pikepdf
import pytest
import yaml
from PIL import Image, ImageChops, ImageOps

from generator import formats
from generator.games.grid import grid_game
from generator.games.registry import GAMES, game_near
from generator.inputs.series import read_series
from generator.problems import Log
from tests.helpers import (
    GOOD,
    MM,
    RIBBON,
    ROOT,
    SIGNAL,
    answer_of,
    build,
    cards_of,
    images,
    manifest,
    page_texts,
    pages,
    pick,
    report,
    revel,
    ribbon_pack,
    spelled_out,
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


def project_of(*cards, **series):
    ribbon_pack(*cards or [f"code: A, fragments: {GOOD}"], name="content/pack.yaml")
    write(json.dumps({"name": "Evenings", "version": "1"} | series), "content/series.yaml")


def sudoku(name, size, count, *options):
    asked = ("--setup", f"size={size}", "--count", count, "--seed", name, "--prefix", name, *options)
    assert revel("generate", "sudoku", *asked, "--into", f"{name}.yaml").exit_code == 0
    return f"{name}.yaml"


def test_the_manifest_has_one_book_for_all_kits_and_preflight_solves_it(out):
    listed = [(each["role"], each["game"], each["spoilers"], each["stock"]) for each in manifest(out)]
    assert sorted(listed) == [("book", None, True, "white"), ("book-cover", None, False, "white")]
    found = report("preflight", out, "--strict")
    assert (found["problems"], found["cards"]) == ([], 16)


def test_it_speaks_to_one_reader_with_a_pencil(texts):
    whole = " ".join(texts.values())
    for card in (*cards_of(RIBBON), *cards_of(SIGNAL)):
        whole = whole.replace(card["story"], "").replace(card["ending"], "")
    party = r"\b(tables?|turns|tokens?|points|scor\w+|seals?|cards?|players?|sitting|Notes|RR\d\d|SS\d\d)\b"
    assert re.findall(party, whole) == []


def test_puzzles_are_numbered_from_one_and_the_contents_lead_to_each_grade(texts):
    for number, card in enumerate(CHALLENGES, 1):
        assert f"{number} {card['title']}" in texts[page_of(card, texts)]
    runs = re.findall(r"(Easy|Medium|Hard|Expert): puzzles? (\d+)(?: to \d+)? (\d+)", texts[3])
    assert [grade for grade, _, _ in runs] == ["Easy", "Medium", "Hard", "Expert"] * 2
    assert all(page_of(CHALLENGES[int(first) - 1], texts) == int(page) for _, first, page in runs)


def test_a_puzzle_names_its_own_hints_and_the_page_of_its_answer_and_faces_neither(texts):
    explained = {each["code"]: each for each in report("explain", RIBBON, SIGNAL)["challenges"]}
    first = next(number for number, text in texts.items() if re.search(r"Hints: 1 to", text))
    assert first // 2 > page_of(CHALLENGES[-1], texts) // 2
    back = "".join("".join(texts[number].split()) for number in texts if number >= first)
    for card in CHALLENGES:
        own = texts[page_of(card, texts)]
        *hints, answer = re.search(r"Hints (\d+), (\d+), (\d+) · Answer on page\s(\d+)", own).groups()
        for number, hint in zip(hints, explained[card["code"]]["hints"], strict=True):
            assert number + "".join(hint.split()) in back
        showing = [number for number, text in texts.items() if answer_of(card) in text.replace(" ", "")]
        assert (
            showing == [number for number, text in texts.items() if card["ending"] in text] == [int(answer)]
        )
        assert not any("Hints" in texts.get(int(answer) // 2 * 2 + side, "") for side in (0, 1))


def test_each_new_technique_has_a_lesson_before_the_first_puzzle_that_needs_it(texts):
    words = {}
    for game in ("ribbon-remnants", "signal-salvage"):
        words[game] = yaml.safe_load((ROOT / "templates" / game / "words.yaml").read_text("utf-8"))
    known, numbers = set(), {card["code"]: number for number, card in enumerate(CHALLENGES, 1)}
    for each in report("explain", RIBBON, SIGNAL)["challenges"]:
        for technique in {(each["game"], step["technique"]) for step in each["steps"]} - known:
            known.add(technique)
            if number := numbers.get(each["code"]):
                name = words[each["game"]][f"technique_{technique[1]}"]
                [page] = (at for at, text in texts.items() if f"{name} A lesson for puzzle {number} " in text)
                assert page < page_of(CHALLENGES[number - 1], texts)


def test_every_technique_has_words_for_its_lesson():
    grid = grid_game(
        "all", {"size": 6, "rules": {"different": "rows, boxes, columns"}, "clues": ["less", "sees", "sums"]}
    )
    for folder, games in {
        "grid": [grid, game_near(Path(), "binary")],
        **{name: [GAMES[name]] for name in GAMES},
    }.items():
        words = yaml.safe_load((ROOT / "templates" / folder / "words.yaml").read_text("utf-8"))
        for name in (name for game in games for name in game.reasoner.TECHNIQUE_GRADES):
            assert {f"technique_{name}", f"teach_{name}"} <= words.keys()


def test_a_finale_closes_its_chapter_and_its_message_comes_last(texts):
    for last, message in ((CHALLENGES[7], "INSIDE THE BIG DRUM"), (CHALLENGES[15], "STEER TOWARDS OUR SONG")):
        assert "Finale" in (text := texts[page_of(last, texts) + 1]) and "The key" in text
        [page] = (number for number, text in texts.items() if message in text)
        assert page >= len(texts) - 2


@pytest.mark.slow
def test_two_games_may_share_a_code():
    twin = cards_of(SIGNAL)[1] | {"code": "A"}
    signal = write(json.dumps({"game": "signal-salvage", "challenges": [twin]}), "signal.yaml")
    [book] = build(ribbon_pack(f"code: A, fragments: {GOOD}"), signal, "--only", "book")
    texts = page_texts(book["file"])
    assert len(set(re.findall(r"Hints (\d+, \d+, \d+) · Answer", " ".join(texts)))) == 2
    assert sum("A worked example" in text for text in texts) == 2  # though neither has a practice card
    assert report("preflight", "out", "--strict")["cards"] == 2


@pytest.mark.slow
def test_chapters_follow_the_packs_and_then_the_grades():
    first, other, second = sudoku("A", 6, 2, "--difficulty", "medium"), sudoku("B", 4, 2), sudoku("C", 6, 1)
    revel("generate", "sudoku", "--count", 2, "--difficulty", "easy", "--seed", 5, "--into", first)
    write(f"title: Second helpings\n{Path(second).read_text()}", second)
    [book] = build(first, other, second, "--only", "book")
    texts = page_texts(book["file"])
    assert re.findall(r"Sudoku: \D*(?:\d × \d)?|\w+: puzzles? \d", texts[2]) == [
        *("Sudoku: 6 × 6", "Easy: puzzles 1", "Medium: puzzles 3"),
        *("Sudoku: 4 × 4", "Easy: puzzles 5", "Sudoku: Second helpings ", "Easy: puzzle 7"),
    ]
    assert sum("Worked example" in text for text in texts) == 1
    assert "Sudoku: 4 × 4 5 " in page_texts(build(other, first, second, "--only", "book")[0]["file"])[2]


@pytest.mark.slow
@pytest.mark.parametrize(("count", "trim"), [(2, "6x9in"), (4, "6x9in"), (6, "8.5x11in")])
def test_so_many_sudoku_share_a_page_with_cells_to_write_in(count, trim):
    [book] = build(
        sudoku("A", 9, 6, "--difficulty", "easy"), "--only", "book", "--per-page", count, "--trim", trim
    )
    page = next(page for page in pages(book["file"]) if "Answer on page" in page.extract_text())
    frames = {(round(each["x0"]), round(each["top"])) for each in page.rects if each["width"] > 62.99 * MM}
    assert len(frames) == count and report("preflight", "out", "--strict")["cards"] == 6


@pytest.mark.slow
def test_too_many_on_a_page_are_refused_with_what_would_fit():
    project_of()
    result = revel("build", "--only", "book", "--per-page", 4)
    assert result.exit_code == 1 and "Use `--per-page 2` or `--trim 8.5x11in`" in result.stderr
    assert all(
        revel("build", "--only", "book", "--per-page", *more).exit_code == 0
        for more in ([2], [4, "--trim", "8.5x11in"])
    )
    assert "Use 1, 2, 4 or 6" in revel("build", "--per-page", 3).stderr


@pytest.mark.parametrize(
    ("game", "size", "count", "trim", "remedy"),
    [
        ("sudoku", 9, 4, "5.5x8.5in", "`--per-page 2` or `--trim 6x9in`"),
        ("sudoku", 9, 6, "6x9in", "`--per-page 4` or `--trim 8.5x11in`"),
        ("signal-salvage", None, 4, "7x10in", "`--per-page 2` or `--trim 8.5x11in`"),
    ],
)
def test_each_game_keeps_room_to_write(game, size, count, trim, remedy):
    pack = sudoku("A", size, 1, "--difficulty", "easy") if size else SIGNAL
    assert remedy in revel("build", pack, "--only", "book", "--per-page", count, "--trim", trim).stderr


def test_a_refusal_says_what_fits_every_chapter():
    result = revel(
        "build", sudoku("A", 9, 1, "--difficulty", "easy"), SIGNAL, "--only", "book", "--per-page", 6
    )
    assert "Use `--per-page 2` or `--trim 8.5x11in`" in result.stderr


@pytest.mark.slow
def test_a_kit_with_only_its_practice_card_has_no_chapter():
    [book] = build(ribbon_pack(f"code: P, practice: true, fragments: {GOOD}"), SIGNAL, "--only", "book")
    assert "Ribbon" not in " ".join(page_texts(book["file"])) and report("preflight", "out", "--strict")["ok"]


@pytest.mark.slow
def test_a_slug_is_not_taken_for_a_technique():
    pack = write(f"slug: wide_gap\n{SIGNAL.read_text('utf-8')}")
    assert "A wide gap" in page_texts(build(pack, "--only", "book")[0]["file"])[2]


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("templates/words.yaml", f"book_blurb: {'So good. ' * 160}", "on the back of the book leave no room"),
        (
            "content/series.yaml",
            f"{{name: A, version: '1', subtitle: {'So good. ' * 50}}}",
            "cover leave no room",
        ),
        (
            "content/pack.yaml",
            f"game: ribbon-remnants\nchallenges: [{{code: P, practice: true, fragments: {GOOD}}}]",
            "only practice",
        ),
    ],
    ids=["back", "front", "practice"],
)
def test_what_makes_no_book_is_refused(name, text, said):
    project_of()
    write(text, name)
    result = revel("build", "--only", "book-cover")
    assert result.exit_code == 1 and said in result.stderr


@pytest.mark.parametrize(
    "typed",
    ["|\n  One.\n  Still\n  one.\n\n  Two", ">\n  One.\n  Still one.\n\n  Two", "[One. Still one., Two]"],
)
def test_an_introduction_keeps_its_paragraphs(typed):
    series = write(f"name: A\nversion: '1'\nintroduction: {typed}\n", "series.yaml")
    assert read_series(series, Log()).introduction == "One. Still one.\nTwo"


def test_nothing_is_finer_than_the_printer_allows(out):
    for entry in manifest(out):
        with pikepdf.open(entry["file"]) as pdf:
            assert "/Outlines" not in pdf.Root or not pdf.Root.Outlines.get("/First")
        assert not re.search(rb"/SMask|/Annots|/Transparency", spelled_out(entry["file"]))
    for page in pages(pick(manifest(out), role="book")[0]["file"])[4:12]:
        assert min(char["size"] for char in page.chars) >= 6.99
        drawn = [*page.lines, *page.rects, *page.curves]
        assert min(each["linewidth"] for each in drawn if each["stroke"]) >= 0.745
        fills = [each["non_stroking_color"] for each in drawn if each["fill"]]
        assert (
            max(grey for fill in fills if (grey := fill[0] if isinstance(fill, tuple) else fill) < 1) <= 0.9
        )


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
@pytest.mark.parametrize(("stock", "thickness"), [("white", 0.002252), ("cream", 0.0025)])
def test_a_thick_book_gets_its_gutter_and_a_title_on_its_spine(monkeypatch, stock, thickness):
    monkeypatch.setattr("generator.documents.book.plan.FEWEST_PAGES", 152)
    project_of(author="Émile Çà")
    built = build(*BOTH, "--trim", "5.5x8.5in", "--stock", stock)
    [book], [cover] = pick(built, role="book"), pick(built, role="book-cover")
    left, right = images(book["file"])[5:7]
    assert book["pages"] == 152 and min(inches_free(left)[2], inches_free(right)[0]) >= 0.72
    [page], spine = pages(cover["file"]), 152 * thickness
    assert (page.width / 72, page.height / 72) == pytest.approx((11.25 + spine, 8.75), abs=0.001)
    chars = [char for char in page.chars if 5.625 < char["x0"] / 72 < 5.625 + spine]
    assert "".join(char["text"] for char in chars) == "Ribbon RemnantsÉmile Çà"
    assert min(char["x1"] - char["x0"] for char in chars) >= 7
    assert all(5.6875 <= char["x0"] / 72 < char["x1"] / 72 <= 5.5625 + spine for char in chars)
    assert report("preflight", "out", "--strict")["problems"] == []


def test_a_thin_cover_has_a_bare_spine_a_place_for_the_barcode_and_no_answer(out):
    cover = pick(manifest(out), role="book-cover")[0]["file"]
    [image], [text] = images(cover, 100), page_texts(cover)
    assert len(image.crop((612, 0, 622, image.height)).getcolors()) == 1
    assert image.convert("L").crop((389, 769, 586, 886)).getextrema() == (255, 255)
    assert "16 puzzles" in text and not any(answer_of(card) in text.replace(" ", "") for card in CHALLENGES)


@pytest.mark.parametrize(("count", "titles"), [(80, 0), (102, 0), (104, 1)])
def test_the_spine_is_bare_until_it_holds_type_of_7_points(monkeypatch, count, titles):
    monkeypatch.setattr("generator.documents.book.plan.FEWEST_PAGES", count)
    project_of()
    assert page_texts(build("--only", "book-cover")[0]["file"])[0].count("Ribbon Remnants") == 2 + titles


def test_one_card_fills_24_pages_under_the_publishers_name():
    given = {"publisher": "Fern <i> Press", "subtitle": "Slow & sure", "author": "A. <b>Fern"}
    small = {
        "copyright": "© Fern",
        "credits": "Art by Fern",
        "licence": "Keep it",
        "isbn": "978-0-306-40615-7",
    }
    project_of(volume="2", introduction="Dear <reader>, this\nruns on.\nA new one.", **given, **small)
    result = revel("build", "--only", "book", "--trim", "a5", "--out", "out")
    title, copyright, _, introduction, *rest = page_texts(manifest()[0]["file"])
    assert len(rest) == 20 and "warning[thin-book]" in result.stderr
    assert all(text in title for text in ("Evenings", "Ribbon Remnants", "Volume 2", *given.values()))
    assert all(text in copyright for text in (given | small).values())
    assert "Dear <reader>, this runs on. A new one." in introduction


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("9780306406157", None),
        ("ISBN-13: 978 0 306 40615 7", None),
        ("0-8044-2957-x", None),
        ("978-0-306-40615-8", "last digit does not agree"),
        ("0-8044-2957-1", "last digit does not agree"),
        ("978-0-306-4061", "no ISBN"),
    ],
)
def test_an_isbn_is_checked(typed, fault):
    project_of(isbn=typed)
    assert [fault in each["message"] for each in report("validate")["problems"]] == ([True] if fault else [])


@pytest.mark.parametrize(
    ("pixels", "said"), [((1838, 2775), ""), ((735, 1110), "120 dpi"), ((2775, 2775), "34% of it is cut off")]
)
@pytest.mark.slow
def test_the_publishers_front_fills_the_cover_to_its_bleed(pixels, said):
    project_of()
    write("art: {book_cover: front.png}", "templates/theme.yaml")
    Path("templates/art").mkdir()
    Image.new("RGBA", pixels, (0, 128, 0, 128)).save("templates/art/front.png")
    result = revel("build", "--only", "book-cover", "--out", "out")
    assert result.exit_code == 0 and said in result.stderr and ("theme.yaml:1" in result.stderr) == bool(said)
    [image] = images(file := manifest()[0]["file"], 100)
    [(_, colour)] = image.crop((619, 0, image.width - 1, image.height)).getcolors()
    assert image.getpixel((5, 5)) == pytest.approx((0, 128, 0), abs=2)  # the back takes its colour
    assert colour == pytest.approx((127, 191, 127), abs=2) and b"/SMask" not in spelled_out(file)
    assert [each["kind"] for each in report("preflight", "out")["problems"]] == ["resolution"] * (
        "dpi" in said
    )


@pytest.mark.slow
def test_a_see_through_picture_keeps_its_shape_and_a_coarse_one_is_warned_of():
    project_of()
    write("art: {cover: hero.png}", "templates/theme.yaml")
    Path("templates/art").mkdir()
    picture = Image.new("RGBA", (900, 600), (0, 0, 0, 0))
    picture.paste((0, 0, 0, 255), (0, 0, 450, 600))
    picture.save("templates/art/hero.png")
    result = revel("build", "--only", "book", "--out", "out")
    assert re.search(r"hero.png prints at 2\d\d dpi in the book", result.stderr)
    row = images(manifest()[0]["file"])[0].convert("L").crop((100, 300, 220, 301))
    assert (row.getpixel((0, 0)), row.getpixel((119, 0))) == (0, 255)


def test_a_long_title_shrinks_on_the_cover_and_keeps_its_words_whole():
    ribbon_pack(f"code: A, fragments: {GOOD}", name="content/pack.yaml")
    write("name: Evenings\nversion: '1'", "content/series.yaml")
    write("book_title: Extraordinarily Long Evenings", "templates/words.yaml")
    assert "Extraordinarily Long Evenings" in page_texts(build("--only", "book-cover")[0]["file"])[0]


@pytest.mark.parametrize("most", [24, 30])
@pytest.mark.slow
def test_too_many_pages_are_refused(monkeypatch, most):
    monkeypatch.setattr("generator.formats.MOST_PAGES", most)
    result = revel("build", RIBBON, SIGNAL, *BOTH, "--jobs", 1)
    assert result.exit_code == 1 and f"a paperback can have {most}" in result.stderr


def test_the_most_pages_depend_on_the_size_and_the_paper():
    sizes = [
        (formats.TRIMS[name], stock) for name in ("6x9in", "a4", "8.5x11in") for stock in ("white", "cream")
    ]
    assert [formats.most_pages(*each) for each in sizes] == [828, 776, 780, 730, 590, 550]


def test_a_puzzle_too_large_for_its_page_is_a_located_error():
    result = revel(
        "build",
        ribbon_pack(f"code: A, story: {'Long ago. ' * 25}, fragments: {GOOD}"),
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
