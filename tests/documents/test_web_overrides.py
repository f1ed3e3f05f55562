"""A project's own files of the browser edition, from versions 1.0 and 1.1."""

import re
import shutil
from pathlib import Path

import pytest

from tests.documents.phone import click, go, notes, row_on, statuses
from tests.documents.test_web_page import ONE_CARD
from tests.helpers import CASES, SIGNAL, build, kinds, report, revel, ribbon_pack, write

MARKS = {
    "web/page.html": ("</main>", '<p class="ours"></p></main>', "document.querySelector('.ours')"),
    "web/style.css": (
        "\nfigure {",
        "\nbody { order: 7; } figure {",
        "getComputedStyle(document.body).order == 7",
    ),
    "web/sitting.js": ("\nlet state", "\nwindow.sits = 1; let state", "window.sits"),
    "ribbon-remnants/board.html": (
        'id="waiting"',
        'id="waiting" lang="de"',
        "document.querySelector('[lang=de]')",
    ),
    "ribbon-remnants/board.js": ("\nconst board", "\nwindow.boards = 1; const board", "window.boards"),
}


def override(names, changed=True):
    for name in names:
        text = (
            (CASES / "format-1/templates" / name)
            .read_text("utf-8")
            .replace('<p id="ours">Willkommen beim Rätselabend</p>\n', "")
        )
        write(text.replace(*MARKS[name][:2]) if changed else text, f"templates/{name}")


@pytest.mark.parametrize("name", MARKS)
def test_any_changed_file_of_version_1_gives_its_page(project, name):
    ribbon_pack(ONE_CARD, name=project), override([name])
    assert f"templates/{name}:1:1: warning[retired]" in revel("build", "--only", "web").stderr
    page = next(Path("output").rglob("*.html")).read_text("utf-8")
    assert [each for each in MARKS if MARKS[each][1] in page] == [name]


def test_that_page_plays(visit, project):
    names = list(MARKS)
    ribbon_pack(ONE_CARD, name=project), override(names), revel("build", "--only", "web")
    page = visit(next(Path("output").rglob("*.html")))
    assert [name for name in MARKS if page.evaluate(f"Boolean({MARKS[name][2]})")] == names
    for selector in ("[data-code]", "#token-1", "#box-1", "#lock", "#yes"):
        page.dispatch_event(selector, "click")
    assert (page.inner_text("#box-1"), page.inner_text("#result h4")) == ("L", "This card scores 0 of 2.")


@pytest.mark.slow
def test_mere_copies_of_them_give_todays_page(project):
    ribbon_pack(ONE_CARD, name=project)
    before = build("--only", "web")[0]["sha256"]
    override(MARKS, changed=False)
    assert build("--only", "web")[0]["sha256"] == before
    shutil.rmtree("templates"), revel("init", ".", "--templates")
    assert Path("templates/browser/page.html").is_file() and not any(
        Path("templates", name).exists() for name in MARKS
    )
    assert kinds(report("validate")) == []


FILES_1_1 = CASES / "format-1.1/templates"
KINDS = ["*/play.js", "browser/progress.js", "browser/table.js", "browser/screens.js", "*.html", "*.css"]


def copy_1_1(patterns, changed):
    for file in (*FILES_1_1.glob("browser/*"), *FILES_1_1.glob("*/play.*")):
        if any(map(file.match, patterns)):
            mark = "{# ours #}" if file.suffix == ".html" else f"/* our {file.name} */"
            text = re.sub(r'(?m)^(  <p id="ours">|#ours ).*\n', "", file.read_text("utf-8"))  # as released
            write(
                text + mark if changed else text.replace("\n", "\r\n"),
                "templates" / file.relative_to(FILES_1_1),
            )


@pytest.mark.slow
def test_mere_copies_from_version_1_1_give_todays_page(project):
    ribbon_pack(ONE_CARD, name=project)
    before = build("--only", "web")[0]["sha256"]
    copy_1_1(["*"], changed=False)
    assert len(list(Path("templates").glob("*/*"))) == 15 and build("--only", "web")[0]["sha256"] == before


def test_changed_files_from_version_1_1_play_with_todays(visit, project):
    ribbon_pack(ONE_CARD, name=project)
    write("- code:".join(SIGNAL.read_text("utf-8").split("- code:")[:3:2]), "content/signal.yaml")
    page = visit(write("", "blank.html"))
    # Of any two kinds, each is old in one of these mixes while the other is today's.
    for mix in ((0, 1, 2), (0, 3, 4), (1, 3, 5), (2, 4, 5)):
        shutil.rmtree("templates"), copy_1_1([KINDS[at] for at in mix], changed=True)
        ribbon, signal = sorted(entry["file"].resolve() for entry in build("--only", "web"))
        used = [at for at in range(4) if f"/* our {Path(KINDS[at]).name} */" in ribbon.read_text("utf-8")]
        assert used == [at for at in mix if at < 4]
        page.goto(f"{ribbon.as_uri()}#RR01")
        click(page, "#box-1", "#dish button", "#box-1")  # the first is refused
        assert row_on(page) == "L........"
        click(page, "#uncover", "#yes", "#replay"), go(page, "#play/RR01")
        click(page, "#lock", "#yes"), go(page, "#play")
        assert statuses(page) == {"RR01": "0 points"}
        click(page, "#clear-progress", "#ask-yes")
        assert statuses(page) == {}
        page.goto(f"{signal.as_uri()}#play/SS01")
        page.press("#experiment button", "9"), click(page, "#copy", "#lock", "#yes")
        assert "scores 0 of 2" in notes(page)
        page.evaluate("localStorage.clear()")
