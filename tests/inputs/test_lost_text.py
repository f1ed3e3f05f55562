"""What is typed is what prints, or a warning gives the line."""

import shutil
from pathlib import Path

import pytest

from generator.drawing.layout import text
from generator.inputs.project import read_project
from generator.inputs.style.theme import read_theme
from generator.proof.prove import prove
from tests.helpers import CASES, GOOD, ROOT, build, page_texts, report, revel, write

PACK = f"game: ribbon-remnants\nchallenges:\n  - code: T1\n    fragments: {GOOD}\n"
SERIES = "version: '2.0'\nname: Club\n"
CARDS = ("--only", "cards", "--paper", "a4")


@pytest.fixture(autouse=True)
def small_project():
    write(PACK, "content/pack.yaml"), write(SERIES, "content/series.yaml")


def found():
    return [(each["kind"], each["file"], each["line"]) for each in report("validate")["problems"]]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "typed", "line"),
    [
        ("content/pack.yaml", PACK + "    title: лента", 5),
        ("content/series.yaml", "# серия\nversion: '1'\nname: лента", 3),
        ("templates/words.yaml", "seal: x\nplayers: лента", 2),
        ("templates/theme.yaml", "inks:\n  rule: '#888888'  # лента", 2),
        ("templates/browser/style.css", "p {}\n/* лента */", 2),
    ],
)
def test_a_guessed_encoding_is_said_with_the_text_as_read(file, typed, line):
    write(typed.encode("cp1251"), file)
    assert found() == [("encoding", file, line)]
    assert "ëåíòà" in (said := report("validate")["problems"][0]["message"]) and "as UTF-8" in said


@pytest.mark.parametrize(
    ("file", "typed", "line"),
    [
        ("content/pack.yaml", PACK + "    title: #1 fan", 5),
        ("content/pack.yaml", PACK + "    title: Fan # 1", 5),
        ("content/pack.yaml", PACK + "    title: &Co", 5),
        ("content/pack.yaml", PACK + "    title: &c and more", 5),
        ("content/pack.yaml", PACK + "    answer: #KRKLRLLLK", 5),
        ("content/pack.yaml", PACK + "    story: It began\n      in room #9.", 5),
        ("content/pack.yaml", PACK + "    ending: We are #1", 5),
        ("content/pack.yaml", PACK + "    hints:\n      - a\n      - See #2\n      - c", 7),
        ("content/pack.yaml", PACK + "title: Set #2", 5),
        ("content/series.yaml", SERIES.replace("Club", "Club #3"), 2),
        ("templates/words.yaml", "seal: x\nplayers: Team #1", 2),
        ("templates/ribbon-remnants/theme.yaml", "inks:\n  accent: #5b3a8c", 2),
        ("templates/editions/low-ink.yaml", "inks:\n  soft: #333333", 2),
    ],
)
def test_text_lost_to_a_comment_or_an_anchor(file, typed, line):
    write(typed, file)
    assert found() == [("comment", file, line)]


def test_real_comments_and_anchors_pass_and_a_quoted_null_is_text():
    more = "    title: 'null' #mine\n    answer: KRKLRLLLK #checked\n"
    more += "    story: &s Once  # 2 words?\n    notes: *s"
    [(_, [proven])] = prove([write(PACK + more, "content/pack.yaml")]).require_all()
    assert found() == [] and (proven.card.title, proven.card.story) == ("null", "Once")


@pytest.mark.parametrize("name", ["Series.yaml", "series.yml", "SERIES.YML"])
def test_the_series_file_is_read_under_a_near_name(name):
    Path("content/series.yaml").rename(f"content/{name}")
    assert found() == [] and build(*CARDS)[0]["version"] == "2.0"


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("templates/theme.yml", "templates/theme.yaml"),
        ("templates/words.yaml.txt", "templates/words.yaml"),
        ("templates/ribbon_remnants/words.yaml", "templates/ribbon-remnants/words.yaml"),
        ("templates/rules.htm", "templates/rules.html"),
        ("templates/colours.yaml", "init --templates"),
        ("theme.yaml", "into templates/"),
        ("series.yaml", "content/series.yaml"),
        ("content/series.yml", "content/series.yaml"),
        ("content/more.yaml.txt", "ends in .yaml"),
    ],
)
def test_a_file_that_is_not_read_is_named(name, said):
    write("", name), write("", "templates/README.md")
    [problem] = report("validate")["problems"]
    assert (problem["severity"], problem["file"]) == ("warning", name) and said in problem["remedy"]


def test_templates_with_no_series_file_are_named():
    Path("content/series.yaml").unlink(), write("seal: x", "templates/words.yaml")
    assert found() == [("io", "templates", None)]


@pytest.fixture(scope="module")
def style():
    return read_theme(read_project(ROOT), "ribbon-remnants").styles["body"].sized(10)


def as_title(typed, style, width):
    return text.title(typed, style, width, 9, 0)


def as_paragraph(typed, style, width):
    return text.paragraph(typed, style, width, 0, style.font, style.font)


@pytest.mark.parametrize("setter", [as_title, as_paragraph])
@pytest.mark.parametrize(
    "typed",
    [
        "Nord-Ostsee-Kanal-|Schleusenwärter",
        "mm |mmm\xa0mmm",
        "mm |mmm\u202f?\u202f»",
        "mm |mmm\u2011mmm",
        "Schleifenband\xad|schnip\xadselsalat",
        "mm |«\xa0mmm\xa0»",
    ],
)
def test_lines_break_only_where_the_text_allows(style, setter, typed):
    first, second = typed.split("|")
    wanted = [first.replace("\xad", "-").strip(), second.replace("\xad", "")]
    box = setter(first + second, style, max(map(style.width, wanted)) + 0.5)
    assert [mark.text.strip() for mark in box.marks] == list(map(style.font.shown, wanted))
    assert box.warnings == ()


@pytest.mark.parametrize("setter", [as_title, as_paragraph])
def test_a_word_that_has_to_be_cut_is_warned_of_and_loses_no_letter(style, setter):
    box = setter("a Schleifenbandschnipsel", style, 60)
    assert "".join(mark.text for mark in box.marks) == "a Schleifenbandschnipsel"
    assert [warning.culprit for warning in box.warnings] == ["Schleifenbandschnipsel"]


@pytest.mark.parametrize("setter", [as_title, as_paragraph])
def test_a_no_break_space_gives_way_before_a_word_is_cut(style, setter):
    box = setter("mmmmmm\xa0mm", style, style.width("mmmmmm m"))
    assert [mark.text.strip() for mark in box.marks] == ["mmmmmm", "mm"] and box.warnings


def test_titles_on_the_page():
    result = revel("build", CASES / "line-breaks.yaml", *CARDS)
    printed = " ".join(page_texts(next(Path("output").rglob("*.pdf"))))
    assert "Bandsalat" in printed and "Schleusenwärter" in printed and "ruban ?" in printed
    assert result.stderr.count("warning") == 1 and "line-breaks.yaml:13:12: warning[glyph]" in result.stderr


@pytest.mark.parametrize("key", ["story: 夜", "ending: 夜", "hints:\n      - a\n      - b\n      - 夜"])
def test_a_cards_own_texts_must_be_printable(key):
    write(f"{PACK}    {key}", "content/pack.yaml")
    assert found() == [("glyph", "content/pack.yaml", 5 + key.count("\n"))]


@pytest.mark.parametrize(("key", "offer"), [("logo", False), ("copyrite", True)])
def test_only_a_near_miss_gets_an_offer(key, offer):
    write(f"{SERIES}{key}: x", "content/series.yaml")
    [problem] = report("validate")["problems"]
    assert ("Did you mean" in problem["remedy"]) == offer


def test_a_linked_folder_of_packs_is_named():
    write(PACK.replace("T1", "T2"), "elsewhere/more.yaml")
    Path("content/more").symlink_to(Path("elsewhere").resolve())
    assert found() == [("io", "content/more", None)]


@pytest.mark.slow
def test_a_checkout_is_a_project_with_no_stray_file():
    shutil.copytree(ROOT / "templates", "templates")
    assert found() == []
    write("# mine", "templates/ribbon-remnants/starter.yaml")
    assert found() == [("io", "templates/ribbon-remnants/starter.yaml", 1)]


@pytest.mark.slow
def test_a_title_shrinks_before_it_breaks_and_what_is_not_printed_is_not_warned_of():
    result = revel("build", CASES / "long-words/content", "--only", "sitting,kit", "--paper", "a4")
    [board] = (page for page in page_texts(next(Path("output").rglob("*kit*"))) if "T-BOARD" in page)
    assert board.startswith("Bänderschnipsel") and result.stderr == ""


@pytest.mark.slow
def test_a_word_that_is_cut_is_warned_of_with_a_file_that_shows_it():
    write(f"hints_lead: {(word := 'Gesamtpunktzahl' * 4)}", "templates/words.yaml")
    result = revel("build", "content", "--only", "cards,hints,key", "--paper", "a4")
    assert result.stderr.count("warning") == 1 and "as in ribbon-remnants-hints-a4" in result.stderr
    text = page_texts(next(Path("output").rglob("*hints*")))[0]
    assert word not in text and word in text.replace(" ", "")
    write(f"{PACK}    story: {word}", "content/pack.yaml")
    assert "as in ribbon-remnants-web" in revel("build", "content", "--only", "web").stderr


def test_content_may_be_a_link_to_a_folder_of_another_name():
    Path("content").rename("cards"), Path("content").symlink_to("cards")
    assert found() == [] and build(*CARDS)[0]["version"] == "2.0"
