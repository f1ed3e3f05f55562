"""Each refusal and warning about a project's theme, phrases and pictures, or about a sheet."""

from pathlib import Path

import pikepdf
import pytest

from generator.inputs.project import read_project
from generator.inputs.sheets import read_sheet
from generator.inputs.style.theme import read_theme
from generator.inputs.style.wording import Wording
from generator.problems import Log, Refusal
from generator.proof.prove import prove
from tests.helpers import GOOD, ROOT, ribbon_pack, write

SVG = '<svg xmlns="http://www.w3.org/2000/svg"%s><rect width="9" height="9"/></svg>'
SERIES = "name: Evenings\nversion: '1'\n"


@pytest.fixture(autouse=True)
def _a_project(_in_an_empty_folder):
    write(SERIES, "content/series.yaml")
    ribbon_pack(f"code: A, fragments: {GOOD}", name="content/pack.yaml")
    write(SVG % ' viewBox="0 0 9 9"', "templates/art/cat.svg")


def said(problems=None):
    found = prove([Path("content")]).problems if problems is None else problems
    return [f"{each.severity}[{each.kind}] {each.summary}" for each in found]


@pytest.mark.parametrize(
    ("theme", "problem"),
    [
        ("styles: {body: {ink: gold}}", 'error[schema] the theme has no ink "gold"'),
        ("art: {symbols: {LL: cat.svg}}", 'error[schema] "LL" is not one letter'),
        ("art: {logo: {spoken: Cat}}", 'error[schema] a picture has no "file"'),
        ("art: {logo: flat.svg}", "error[io] flat.svg has no size"),
        ("art: {logo: blank.pdf}", "error[io] blank.pdf has nothing on its first page"),
        ("art: {logo: two.pdf}", "warning[io] two.pdf has 2 pages, and only the first is used"),
        (
            "art: {symbols: {X: cat.svg}}",
            "warning[ignored] none of these packs has the symbol X, so cat.svg is not printed",
        ),
        ("fonts: {bold: text.ttf}", "error[io] text.ttf is not a font that can be embedded"),
        (
            "inks: {text: 'cccccc'}",
            "warning[contrast] text on paper is hard to read: its contrast is 1.6 to 1",
        ),
    ],
)
def test_a_mistake_in_the_theme(theme, problem):
    write(theme, "templates/theme.yaml")
    write(SVG % "", "templates/art/flat.svg"), write("Not a font", "templates/fonts/text.ttf")
    with pikepdf.new() as pdf:
        page = pdf.add_blank_page()
        pdf.save("templates/art/blank.pdf")
        page.contents_add(b"9 9 99 99 re f"), pdf.add_blank_page()
        pdf.save("templates/art/two.pdf")
    assert everything() == [problem]


def everything():
    """A picture is opened only when it is needed, so `prove` leaves its errors to whatever needs it."""
    log = Log(prove([Path("content")]).problems)
    for picture in () if log else read_theme(read_project(Path()), "ribbon-remnants").art.values():
        log.attempt(picture.warnings)
    return said(log)


@pytest.mark.parametrize("theme", ["art: {logo: cat.svg}", "fonts: {bold: own.ttf}"])
def test_a_picture_or_font_that_may_not_be_read(monkeypatch, theme):
    def refuse(file, read=Path.read_bytes):  # permissions would not stop a test that runs as root
        if file.name in ("cat.svg", "own.ttf"):
            raise PermissionError(13, "Permission denied")
        return read(file)

    write(theme, "templates/theme.yaml")
    write((ROOT / "templates/fonts/SourceSans3-Bold.ttf").read_bytes(), "templates/fonts/own.ttf")
    monkeypatch.setattr(Path, "read_bytes", refuse)
    assert everything() == ["error[io] cannot read this: permission denied"]


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        ("seal: Mark #2", 'warning[comment] YAML reads "#2" as a comment, and leaves it out'),
        ("numbers: " + "one more " * 30, "warning[schema] each word counts as one number"),
    ],
    ids=["comment", "numbers"],
)
def test_a_doubtful_phrase(words, problem):
    write(words, "templates/words.yaml")
    [found] = said()
    assert found.startswith(problem)


def test_a_statement_that_the_projects_rules_do_not_print():
    write(SERIES + "playtested: By nobody yet.", "content/series.yaml")
    write("<section><p>Play.</p></section>", "templates/rules.html")
    assert said() == ["warning[schema] your own templates/rules.html does not print this statement"]


def test_a_template_that_is_broken_or_missing():
    write("<p>\n{% if %}", "templates/rules.html"), write('{% include "gone.html" %}', "templates/a.html")
    wording = Wording(read_project(Path()), "ribbon-remnants", {})
    [mistake] = wording.mistakes()
    assert "TemplateSyntaxError" in mistake.summary and mistake.place.line == 2
    with pytest.raises(Refusal, match="this template is missing"):
        wording.file("gone.html")
    with pytest.raises(Refusal, match=r"TemplateNotFound: gone\.html"):
        wording.render("a.html")


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("cards.xlsx", "code\nA", "error[syntax] this is a workbook, not a CSV file"),
        ("cards.csv", " \n", "error[schema] the file is empty"),
        ("cards.csv", "code,title\n", "error[schema] there is no row below the header"),
        ("cards.csv", "code\nA\nB\nC", "error[limit] a sheet holds at most 2 rows"),
    ],
)
def test_a_sheet_that_cannot_be_read(monkeypatch, name, text, problem):
    monkeypatch.setattr("generator.inputs.limits.CHALLENGES", 2)
    (log := Log()).attempt(read_sheet, write(text, name), "code", ("code", "title"), log)
    assert said(log) == [problem]
