"""The browser edition loses nothing."""

import json
import shutil

import pytest

from tests.documents.phone import aim, click, go, leave, lock, notes, open_card, place, row_on, statuses, tap
from tests.helpers import CASES, RIBBON, SIGNAL, build, cards_of, ribbon_pack

# What Chromium held after some play on pages that version 1.0.0 built from the packs in cases/format-1.
RELEASED = json.loads((CASES / "format-1-progress.json").read_text())
# The same for version 1.1.0, from the shipped packs and from the ribbon pack in cases/format-1.
RELEASED_1_1 = json.loads((CASES / "format-1.1-progress.json").read_text())
NO_EVENTS = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def holding(name, saved=RELEASED):
    fill = f"Object.assign(localStorage, {json.dumps(saved[name])})"
    return f"if (location.protocol === 'file:' && !localStorage.length) {fill}"


def give_up_on(page, *codes):
    for code in codes:
        go(page, f"#play/{code}"), click(page, "#lock", "#yes")
    go(page, "#play")


def double_tap(page, selector, slowly=False):
    middle = aim(page, selector)
    page.touchscreen.tap(*middle)
    if slowly:
        page.evaluate("lastTap = null")
    page.touchscreen.tap(*middle)


def test_new_and_abandoned_sittings_keep_points_work_and_answers(visit, editions):
    page = visit(editions[RIBBON], "#play/RR05")
    place(page, "RK"), tap(page, "#hint", ".track")
    hint = notes(page)
    give_up_on(page, "RR01", "RR02", "RR03")
    double_tap(page, "#again", slowly=True)
    give_up_on(page, "RR04")
    page.click("#end"), tap(page, "#end-yes"), page.reload()
    assert page.inner_text("#sitting h2") == "Choose card 1 of 3"
    assert page.locator("#earlier li").all_inner_texts() == ["0 of 6: RR01, RR02, RR03", "0 of 2: RR04"]
    assert statuses(page) == {f"RR0{number}": "0 points" for number in range(1, 5)} | {"RR05": "Set aside"}
    open_card(page, "RR05")
    assert (row_on(page), notes(page), page.locator(".loose").count()) == ("RK.......", hint, 4)
    tap(page, "#undo", "#undo")
    assert row_on(page) == "R........"
    go(page, "#play/RR01")
    assert page.is_visible("#answer [data-label=answer]") and page.is_disabled("#box-1")
    tap(page, "#replay", "#ask-first .main")
    assert page.is_disabled("#box-1")
    tap(page, "#replay", "#ask-yes"), place(page, "L"), leave(page)
    assert statuses(page)["RR01"] == "0 points · Set aside"


@pytest.mark.parametrize(("link", "button"), [("#play/SS01", "#lock"), ("#SS01", "#uncover")])
def test_however_slow_a_double_tap_it_shows_no_answer(visit, editions, link, button):
    page = visit(editions[SIGNAL], link)
    double_tap(page, button, slowly=True)
    assert page.is_visible(button) and page.is_hidden("#solution")


def test_a_quick_double_tap_counts_once(visit, editions):
    page = visit(editions[SIGNAL], "#play/SS01")
    aim(page, "#hint")
    page.dblclick("#hint")
    assert page.locator("#tabs button:visible").all_inner_texts() == ["?", "1"]


def test_an_older_tab_overwrites_nothing(visit, editions):
    older = visit(editions[RIBBON], "#play/RR01", before=NO_EVENTS)
    tap(older, "#lock")
    newer = visit(editions[RIBBON], "#play/RR01", beside=older)
    place(newer, "KR"), give_up_on(newer, "RR02")
    older.wait_for_function("() => recordOf(cardOf('RR02')).done")
    tap(older, "#yes")  # to an empty row, which is no longer the table's
    assert row_on(older) == "KR......." and older.is_hidden("#solution")
    lock(older)
    newer.wait_for_selector("#record :text('RR01')")  # a tab that hears of it follows at once
    assert statuses(newer) == {"RR01": "0 points", "RR02": "0 points"}


@pytest.mark.parametrize(
    "blocked",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException(); }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
    ],
    ids=["forbidden", "full"],
)
def test_without_storage_it_says_so_and_plays_on(visit, editions, blocked):
    page = visit(editions[SIGNAL], before=blocked)
    assert "not saving" in page.inner_text("#unsaved") and page.is_visible("#unsaved")
    give_up_on(page, "SS01")
    assert statuses(page) == {"SS01": "0 points"}


def test_a_damaged_record_starts_afresh(visit, editions):
    page = visit(editions[RIBBON])
    page.evaluate("""['{', '[]', '{"work": {"boxes": 3}}'].forEach((text, at) =>
        localStorage.setItem(keyOf(data.cards[at + 1], "play"), text))""")
    give_up_on(page, "RR01", "RR02", "RR03")
    assert page.inner_text("#sitting h2") == "Your table scored 0 of 6." and page.is_hidden("#unsaved")


def news(page):
    return page.inner_text("#edition-news span") if page.is_visible("#edition-news") else ""


def test_a_new_edition_keeps_what_it_can_and_names_the_rest(visit):
    clues = [card["fragments"] for card in cards_of(RIBBON)]

    def edition(**cards):
        ribbon_pack(*(f"code: {code}, fragments: {clues[at]}" for code, at in cards.items()))
        return build("pack.yaml", "--only", "web")[0]["file"]

    page = visit(edition(A=0, B=1, C=2, D=3, E=4))
    give_up_on(page, "A", "B", "C", "D")
    edition(A=0, B=5, Z=2, E=6), page.reload(), page.reload()
    assert statuses(page) == {"A": "0 points", "Z": "0 points"}
    assert news(page) == (
        "Changed since you last played, and starting afresh: B. C is now Z, with its progress. "
        "No longer in this edition: the D that you played."
    )
    tap(page, "#edition-news button"), page.reload()
    assert news(page) == ""


def test_a_card_that_was_renumbered_since_version_1_1_keeps_its_progress(visit, editions):
    page = visit(editions[RIBBON], before=holding("ribbon, with the cards of version 1.0", RELEASED_1_1))
    assert statuses(page) == {"RR05": "2 points"}
    assert news(page) == (
        "Changed since you last played, and starting afresh: RR01. RR07 is now RR05, with its progress. "
        "No longer in this edition: the RR05 that you played."
    )
    go(page, "#RR05")
    assert hint_shown(page) == "1"
    go(page, "#paper"), tap(page, "#clear-progress", "#ask-yes"), go(page, "#play"), page.reload()
    assert (statuses(page), news(page)) == ({}, "")


def test_progress_from_version_1_opens_whole(visit):
    [built] = build(shutil.copy(CASES / "format-1/content/ribbon-remnants.yaml", "."), "--only", "web")
    page = visit(built["file"], before=holding("ribbon"))
    page.wait_for_selector("#table")
    assert "RR04" in page.inner_text("#bar") and "Card 3 of 3" in page.inner_text("#bar")
    assert row_on(page) == "RL......." and page.inner_text("#tabs [aria-pressed=true]") == "2"
    assert page.get_attribute(".scrap >> nth=1", "aria-valuenow") == "3"
    lock(page), leave(page), page.reload()
    assert page.locator("#record b").all_inner_texts() == ["RR03", "RR01", "RR04"]
    assert statuses(page) == {"RR01": "0 points", "RR03": "2 points", "RR04": "0 points", "RR05": "Set aside"}
    page.evaluate(f"localStorage.clear(); {holding('ribbon, when its pack ended at RR03')}"), page.reload()
    assert statuses(page) == {"RR02": "2 points"}


def test_progress_from_version_1_opens_on_the_shipped_cards_that_are_unchanged(visit, editions):
    [(key, saved)] = RELEASED["ribbon"].items()  # its work on RR05 serves for RR07, which is now RR05
    page = visit(editions[RIBBON], "#paper", before=holding(0, [{key: saved.replace("RR05", "RR07")}]))
    go(page, "#play")
    assert statuses(page) == {"RR03": "2 points", "RR04": "Set aside", "RR05": "Set aside"}
    assert news(page).endswith("starting afresh: RR01. RR07 is now RR05, with its progress.")
    tap(page, "#clear-progress", "#ask-yes"), page.reload()
    assert statuses(page) == {}
    page = visit(editions[SIGNAL], before=holding("signal"))
    page.wait_for_selector("#table")
    assert row_on(page, "#experiment [data-says], #answer-row [data-says]") == "23010122" + "2......."
    assert page.get_attribute("#marks button >> nth=2", "aria-pressed") == "true"
    leave(page)
    assert statuses(page) == {"SS02": "Set aside"}


def sittings(page):
    return page.inner_text("#sitting h2"), *page.locator("#record b, #earlier li").all_inner_texts()


def hint_shown(page):
    return page.inner_text("#tabs [aria-pressed=true]")


def test_ribbon_progress_from_version_1_1_opens_whole(visit, editions):
    page = visit(editions[RIBBON], before=holding("ribbon", RELEASED_1_1))
    assert sittings(page) == ("Choose card 2 of 3", "RR04", "4 of 6: RR03, RR01, RR02")
    scored = {"RR01": "0 points", "RR02": "2 points", "RR03": "2 points", "RR04": "2 points"}
    assert statuses(page) == scored | {"RR05": "Set aside"} and not page.inner_text("#warnings").strip()
    go(page, "#play/RR00")
    assert row_on(page) == "KRKLRLLLK" and "would score 2 of 2" in notes(page)
    go(page, "#play/RR05")
    assert (row_on(page), hint_shown(page), page.locator(".loose").count()) == ("RK.......", "2", 4)
    tap(page, "#undo", "#undo")
    assert row_on(page) == "R........"
    go(page, "#RR06")
    assert (row_on(page), hint_shown(page)) == ("KL.......", "1")

    # The same table plays to the end, and makes way for another.
    give_up_on(page, "RR05", "RR06", "RR07", "RR08")
    assert sittings(page)[:3] == ("Every card has been played.", "RR07", "RR08")
    tap(page, "#new-group", "#ask-first .main")
    assert len(statuses(page)) == 8
    tap(page, "#new-group", "#ask-yes")
    assert (sittings(page), statuses(page)) == (("Choose card 1 of 3",), {}) and page.is_hidden("#new-group")
    go(page, "#RR06")
    assert row_on(page) == "........."


def test_signal_progress_from_version_1_1_opens_whole(visit, editions):
    page = visit(editions[SIGNAL], before=holding("signal", RELEASED_1_1))
    assert sittings(page) == ("Choose card 2 of 3", "SS03", "3 of 4: SS01, SS02")
    assert statuses(page) == {"SS01": "2 points", "SS02": "1 point", "SS03": "0 points", "SS04": "Set aside"}
    go(page, "#play/SS04")
    assert (row_on(page, "[data-says]"), hint_shown(page)) == ("30001312" + "3.......", "1")
    assert page.locator("#suspects > :nth-child(1), #marks > :nth-child(3)").evaluate_all(
        "switches => switches.map(each => each.ariaPressed)"
    ) == ["true", "true"]
    go(page, "#SS05")
    assert (row_on(page, "#experiment [data-says]"), hint_shown(page)) == ("10220103", "2")
