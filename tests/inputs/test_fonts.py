"""A designer's own fonts: printed as they are, or refused with the reason."""

import re
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from generator.inputs.project import read_project
from generator.inputs.style.fitting import TITLE_WIDTH, fit_title, surely_fits
from generator.inputs.style.theme import read_theme
from generator.proof.printable import EVERYDAY
from tests.helpers import build, kinds, page_texts, pages, report, revel, write

CARDS = ("--only", "cards", "--paper", "a4")


def square_font(characters, name="squares.ttf", advance=1000, rights=0, variable=False):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in ((100, 700), (500, 700), (500, 0)):
        pen.lineTo(corner)
    pen.closePath()
    glyphs = {ord(each): f"u{ord(each):X}" for each in characters}
    names, builder = [".notdef", *glyphs.values()], FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(glyphs)
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (advance, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupOS2(fsType=rights)
    builder.setupPost()
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    if variable:
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    Path("templates/fonts").mkdir(exist_ok=True)
    builder.save(f"templates/fonts/{name}")


def titled(project, title):
    write(re.sub("title: .*", f"title: {title}", project.read_text()), project)


@pytest.mark.slow
@pytest.mark.parametrize("title", ["夜のリボン", "𠮷野 𝄞"])
def test_a_title_prints_in_the_designers_font_and_extracts_as_itself(project, title):
    titled(project, title)
    assert set(kinds(report("validate"))) == {"glyph"}
    square_font(f" {title}")
    write("fonts: {titles: squares.ttf}", "templates/theme.yaml")
    assert report("validate")["ok"] and title in page_texts(build(*CARDS)[0]["file"])[0]
    assert report("preflight", "out")["ok"]


@pytest.mark.slow
def test_two_files_with_one_postscript_name_each_print_their_own_letters(project):
    titled(project, "夜")
    ascii_signs = "".join(map(chr, range(32, 127)))
    square_font(" 夜", "one.ttf", advance=900), square_font(ascii_signs, "two.ttf", advance=550)
    write(
        "fonts: {titles: one.ttf, display: two.ttf}\nstyles: {code: {font: display}}", "templates/theme.yaml"
    )
    chars = [char for char in pages(build(*CARDS)[0]["file"])[0].chars if "Squares" in char["fontname"]]
    assert {(char["text"] == "夜", round(char["width"] / char["size"], 2)) for char in chars} == {
        (True, 0.9),
        (False, 0.55),
    }


@pytest.mark.parametrize(
    ("flaw", "said"),
    [({"variable": True}, "variable font"), *(({"rights": bits}, "forbids") for bits in (0x2, 0x100, 0x200))],
)
def test_a_font_that_must_not_be_used_is_refused_at_its_line(project, flaw, said):
    square_font("ab", **flaw)
    write("fonts:\n  italic: squares.ttf", "templates/theme.yaml")
    [problem] = report("validate")["problems"]
    assert (problem["file"], problem["line"]) == ("templates/theme.yaml", 2) and said in problem["message"]


@pytest.mark.slow
def test_the_web_page_carries_text_licences_and_names_any_other(project):
    titled(project, "夜"), square_font(" 夜", rights=0x8)
    write("fonts: {titles: squares.ttf}", "templates/theme.yaml")
    write("Copyright the Squares authors", "templates/fonts/OFL.txt")
    write(b"%PDF-1.4\n\x81\x8d\x00", "templates/fonts/Licence.pdf")
    result = revel("build", "--only", "web")
    assert result.exit_code == 0 and "templates/fonts/Licence.pdf: warning" in result.stderr
    [page] = Path("output").rglob("*.html")
    assert "Copyright the Squares authors" in page.read_text("utf-8")


def test_a_books_contents_and_running_heads_have_a_titles_letters(project):
    titled(project, "夜")
    square_font("夜" + "".join(map(chr, range(32, 127))), advance=550)
    write("fonts: {titles: squares.ttf}", "templates/theme.yaml")
    write(project.read_text("utf-8").replace("My first ribbons", "夜"), project)
    texts = page_texts(build("--only", "book")[0]["file"])
    assert "Ribbon Remnants: 夜" in texts[2] and "Ribbon Remnants: 夜" in texts[5]


def test_text_that_passes_unmeasured_would_pass_if_measured():
    theme = read_theme(read_project(Path.cwd()), "ribbon-remnants")
    for font in theme.fonts.values():
        assert font.faults("".join(EVERYDAY)) == [] and max(font.width(sign, 1) for sign in EVERYDAY) <= 1
    for style in (theme.styles["card_title"], theme.styles["pack_title"]):
        widest = [text for count in range(1, 60) if surely_fits(text := "W" * count, style, 7)][-1]
        assert fit_title(widest, style, TITLE_WIDTH, 7).warnings == ()
