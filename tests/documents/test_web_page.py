"""How the browser edition fits a screen, reads without scripts, and takes a project's own words and files."""

import re
import shutil
from pathlib import Path

import pytest

from tests.documents.phone import LANDSCAPE, PORTRAIT, go, lock, open_card, tap
from tests.helpers import (
    CASES,
    RIBBON,
    SIGNAL,
    answer_of,
    axe_violations,
    build,
    cards_of,
    kinds,
    report,
    revel,
    ribbon_pack,
    write,
)

EACH_GAME = pytest.mark.parametrize("pack", [RIBBON, SIGNAL], ids=lambda pack: pack.stem)
NARROW = {"width": 320, "height": 553}
ONE_CARD = "code: RR01, fragments: [RKL, LRL, LLL, LLK, KRK]"
LARGEST = [
    "game: ribbon-remnants\nsetup: {symbols: {A: 3, B: 3, C: 3, D: 3}, fragment_length: 4, fragments: 8}\n"
    "challenges:\n  - {code: BIG, fragments: [ABCD, BCDA, DACB, ACBD, CBDD, BDDB, DDBA, DBAC]}",
    "game: signal-salvage\nsetup: {length: 12, errors: 1, checks: 10}\nchallenges:\n"
    "  - code: BIG\n    received: 1 1 1 1 1 1 1 1 1 1 1 1\n    answer: 1 1 1 1 2 1 1 1 1 1 1 1\n    checks:\n"
    + "".join(f"      - {{positions: [{at}, {at + 1}, {at + 2}]}}\n" for at in range(1, 11)),
]

# Takes every hint of every card, and lists what is ever off the screen, overlapping or too small to read.
MISFITS = """() => {
    const misfits = new Set();
    for (const card of data.cards) {
        history.replaceState(null, "", `#play/${card.code}`);
        route();
        for (let hint = 1; hint <= 3; hint++) {
            byId("hint").click();
            const notes = byId("notes").getBoundingClientRect();
            for (const part of all("#bar, #board button, .scrap, .check, #pages .hint, #actions")) {
                const {left, top, right, bottom} = part.getBoundingClientRect();
                const off = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
                const covered = part.closest("#board") && right > notes.left && bottom > notes.top;
                if (off || covered) misfits.add(`${card.code} ${part.id || part.className}`);
            }
            for (const text of all(".scrap b, #received b, .sum, #pages .hint")) {
                const least = text.matches(".hint") ? 15 : 16;
                if (parseFloat(getComputedStyle(text).fontSize) < least) misfits.add(text.outerHTML);
            }
        }
    }
    localStorage.clear();
    return [...misfits];
}"""


def misfits(page):
    found = []
    for size in (PORTRAIT, LANDSCAPE):
        page.set_viewport_size(size)
        found += page.evaluate(MISFITS)
    return found


def is_narrow(page):
    return page.evaluate("document.documentElement.scrollWidth") == NARROW["width"]


@EACH_GAME
def test_clues_work_and_hint_are_in_view_together(visit, editions, pack):
    page = visit(editions[pack])
    assert page.locator("#start").bounding_box()["y"] < PORTRAIT["height"] - 50
    assert misfits(page) == []


@pytest.mark.parametrize("pack", LARGEST, ids=["ribbon", "signal"])
def test_so_they_are_in_the_largest_variants(visit, pack):
    page = visit(build(write(pack), "--only", "web")[0]["file"], "#play/BIG", NARROW)
    assert is_narrow(page) and misfits(page) == []


@EACH_GAME
def test_no_screen_scrolls_sideways_and_axe_finds_nothing(visit, pack):
    code = cards_of(pack)[1]["code"]
    [built] = build(write("- code:".join(pack.read_text("utf-8").split("- code:")[:3])), "--only", "web")
    unscripted = write(re.sub("(?s)<script.*?</script>", "", built["file"].read_text("utf-8")), "plain.html")
    assert axe_violations(visit(unscripted)) == []
    page = visit(built["file"], size=NARROW)
    for step in (
        lambda: (open_card(page, code), tap(page, "#hint", "#board button", "#lock")),
        lambda: tap(page, "#yes"),
        lambda: go(page, "#play"),
        lambda: go(page, f"#paper/{code}/AAAA"),
        lambda: go(page, "#paper"),
    ):
        step()
        assert is_narrow(page) and axe_violations(page) == []


@EACH_GAME
def test_without_scripts_it_reads_in_full_with_everything_covered(visit, editions, pack):
    card = cards_of(pack)[2]
    page = visit(editions[pack], f"#{card['code']}", NARROW, java_script_enabled=False)
    assert page.is_visible("#no-script") and "Take turns" in page.inner_text("#rules") and is_narrow(page)
    assert 0 < page.locator(f"#card-{card['code']}").bounding_box()["y"] < 100
    assert page.locator("#paper [data-label=card]:visible").count() == 9
    assert not page.locator(":is([data-label=answer], .hint, .ending, button):visible").count()
    page.get_by_text(f"Show the answer to {card['code']}").click()
    assert page.locator("#paper [data-label=row]:visible").all_text_contents() == [answer_of(card)]
    assert page.inner_text(".ending:visible") == card["ending"]


def test_a_designers_and_a_publishers_text_is_shown_as_text(visit, project):
    text = "</script><img src=x onerror=alert(1)> & {{ 7*7 }} {points}"
    ribbon_pack(f"{ONE_CARD}, title: '{text}', story: '{text}', ending: '{text}'", name=project)
    write(
        f"name: N\nversion: 1\nvolume: 2\ncredits: ['{text}', Two]\nlicence: Share it", "content/series.yaml"
    )
    page = visit(build("--only", "web")[0]["file"])
    assert page.inner_text("[data-code=RR01]").count(text) == 2 and "Volume 2" in page.inner_text("header")
    assert page.locator("footer p").all_inner_texts()[:3] == [text, "Two", "Share it"]
    open_card(page, "RR01")
    assert text in lock(page)[1] and page.locator("img").count() == 0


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


@pytest.mark.parametrize("names", [*([name] for name in MARKS), list(MARKS)[1::2], list(MARKS)], ids=" ".join)
def test_any_changed_files_of_version_1_give_its_page(visit, project, names):
    ribbon_pack(ONE_CARD, name=project), override(names)
    result = revel("build", "--only", "web")
    assert f"templates/{names[0]}:1:1: warning[retired]" in result.stderr
    page = visit(next(Path("output").rglob("*.html")))
    assert [name for name in MARKS if page.evaluate(f"Boolean({MARKS[name][2]})")] == names
    for selector in ("[data-code]", "#token-1", "#box-1", "#lock", "#yes"):
        page.dispatch_event(selector, "click")
    assert (page.inner_text("#box-1"), page.inner_text("#result h4")) == ("L", "This card scores 0 of 2.")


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
