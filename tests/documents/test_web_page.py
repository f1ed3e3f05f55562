"""How the browser edition fits a screen, reads without scripts, and takes a project's own words and files."""

import re

import pytest

from tests.documents.phone import LANDSCAPE, PORTRAIT, go, lock, open_card, tap
from tests.helpers import (
    RIBBON,
    SIGNAL,
    answer_of,
    axe_violations,
    build,
    cards_of,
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

# Takes every hint of these cards, and lists what is ever off the screen, overlapping or too small to read.
MISFITS = """(cards) => {
    const misfits = new Set();
    for (const card of cards) {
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

# The words on screen that are split between two lines, or run out of their button or slot.
BROKEN_WORDS = """() => {
    const broken = [], word = new Range();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        if (!text.parentElement.offsetParent) continue;
        const place = text.parentElement.closest("button, .button, li, body").getBoundingClientRect();
        for (const {0: letters, index} of text.data.matchAll(/\\p{L}{2,}/gu)) {
            word.setStart(text, index), word.setEnd(text, index + letters.length);
            const [{left, right, bottom}, ...more] = word.getClientRects();
            const out = !text.parentElement.closest("#bar") && (left < place.left || right > place.right);
            if (out || more.some((part) => part.bottom > bottom + 4)) broken.push(letters);
        }
    }
    return broken;
}"""


def broken_words(page):
    found = []
    for size in ({"width": 553, "height": 375}, NARROW):
        page.set_viewport_size(size)
        found += page.evaluate(BROKEN_WORDS)
    return found


def misfits(page):
    found = []
    for size in (PORTRAIT, LANDSCAPE):
        page.set_viewport_size(size)
        found += page.evaluate(f"({MISFITS})(data.cards)")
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
def test_no_screen_breaks_a_word_or_scrolls_sideways_and_axe_finds_nothing(visit, pack):
    code = cards_of(pack)[1]["code"]
    [built] = build(write("- code:".join(pack.read_text("utf-8").split("- code:")[:3])), "--only", "web")
    page = visit(built["file"], size=NARROW)
    steps = [
        lambda: (open_card(page, code), tap(page, "#hint", "#board button", "#lock")),
        lambda: tap(page, "#yes"),
        lambda: go(page, f"#paper/{code}/AAAA"),
    ]
    if pack is RIBBON:  # the other screens are the same in every game
        plain = write(re.sub("(?s)<script.*?</script>", "", built["file"].read_text("utf-8")), "plain.html")
        assert axe_violations(visit(plain)) == []
        steps += [lambda: go(page, "#play"), lambda: (go(page, "#paper"), tap(page, "#clear-progress"))]
    for step in steps:
        step()
        assert broken_words(page) == [] and is_narrow(page) and axe_violations(page) == []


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
    lock(page)
    assert page.inner_text(".ending:visible") == text and page.locator("img").count() == 0
