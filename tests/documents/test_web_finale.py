"""The finale fills in, in real Chromium."""

import shutil

import pytest
import yaml

from tests.documents.phone import click, go, tap
from tests.documents.test_web_overrides import copy_1_1
from tests.documents.test_web_progress import RELEASED, RELEASED_1_1, give_up_on, holding
from tests.helpers import RIBBON, axe_violations, build, cards_of, write

PHONE = {"width": 360, "height": 640}
TEXTS = yaml.safe_load(RIBBON.read_text("utf-8"))["finale"]
CODES = [card["code"] for card in cards_of(RIBBON) if not card.get("practice")]


def givers(page, which="li"):
    """The cards whose letters show."""
    return set(page.locator(f"#finale-screen {which}:has(b:not(:empty)) small").all_inner_texts())


def spelt(page):
    words = page.locator("#finale-screen ol").all()
    return " ".join("".join(word.locator("b").all_inner_texts()) for word in words)


def heard(page):
    return page.locator("body").aria_snapshot()


def test_letters_come_card_by_card_and_stay_until_progress_is_cleared(visit, editions):
    page = visit(editions[RIBBON], "#play/RR01", PHONE)
    tap(page, "#lock", "#yes")
    assert "new letter" in page.inner_text("#finale-offer")
    page.press("#finale-offer", "Enter"), page.wait_for_selector("#finale-screen")
    assert givers(page) == givers(page, ".new") == {"RR01"} and "7 cards to go" in heard(page)
    assert not any(TEXTS[key][:15] in heard(page) for key in ("message", "hint", "ending"))
    assert page.evaluate("document.getAnimations().length") == 0  # this phone asks for less motion
    assert page.evaluate("document.documentElement.scrollWidth") == 360 and axe_violations(page) == []
    give_up_on(page, *CODES[1:])
    go(page, "#play/RR01"), click(page, "#replay", "#ask-yes"), go(page, "#play")
    tap(page, "#finale-link"), page.wait_for_selector("#finale-screen")
    assert spelt(page) == TEXTS["message"] and givers(page, ".new") == set(CODES[1:])
    assert TEXTS["message"] in heard(page) and page.inner_text(".ending:visible") == TEXTS["ending"]
    assert axe_violations(page) == []
    go(page, "#play"), click(page, "#clear-progress", "#ask-yes"), go(page, "#finale")
    assert givers(page) == set() and TEXTS["message"] not in heard(page) and page.is_hidden(".told")


@pytest.mark.parametrize("saved", [RELEASED, RELEASED_1_1], ids=["1.0", "1.1"])
def test_cards_scored_in_earlier_versions_count(visit, editions, saved):
    page = visit(editions[RIBBON], "#finale", before=holding(next(iter(saved)), saved))
    found = givers(page)
    go(page, "#play")
    assert found and found == set(page.locator("#tiles a:has-text(' point') .code").all_inner_texts())


def test_a_later_sitting_suggests_the_next_evening(visit, editions):
    page = visit(editions[RIBBON])
    first, second, _ = page.evaluate("data.evenings")
    give_up_on(page, first[0]), go(page, "#finale")
    assert page.inner_text("#finale-screen .button") == f"Play {first[1]}"
    go(page, "#play"), click(page, "#end", "#end-yes")
    assert page.inner_text("#start") == f"Play {second[0]}"


def test_with_paper_it_asks_first_and_is_covered_again(visit, editions):
    page = visit(editions[RIBBON], "#paper")
    tap(page, "#finale-link"), page.wait_for_selector("#finale-screen")
    tap(page, "#finale-screen summary")
    assert TEXTS["hint"] in heard(page)
    tap(page, "#finale-screen button")
    assert givers(page) == set()
    tap(page, "#ask-yes")
    assert spelt(page) == TEXTS["message"] and page.is_visible(".told")
    for link in ("#finale", "#finale/paper"):
        go(page, link)
        assert givers(page) == set() and TEXTS["hint"] not in heard(page)


def test_without_scripts_its_sheet_spells_the_message(visit, editions):
    page = visit(editions[RIBBON], java_script_enabled=False)
    assert not any(TEXTS[key] in page.inner_text("body") for key in ("message", "hint", "ending"))
    table = dict(entry.split() for entry in page.locator(".finale-sheet ul li").all_inner_texts())
    answers = {card["code"]: card["answer"].replace(" ", "") for card in cards_of(RIBBON)}
    reads = [box.replace(",", "").split() for box in page.locator(".finale-sheet ol li").all_inner_texts()]
    letters = [table["".join(answers[code][int(at) - 1] for at in places)] for *places, code in reads]
    assert "".join(letters) == TEXTS["message"].replace(" ", "")


def test_a_grid_has_one_too_as_plain_text_unless_its_screens_are_from_version_1_1(visit, project):
    text = "</script><img src=x> & {found}"
    write(
        f"game: sudoku\nsetup: {{size: 4}}\nfinale: {{message: é a, story: '{text}', ending: '{text}'}}\n"
        "challenges: [{code: G1, given: ['..34', '.4.2', '214.', '4.2.']}]",
        project,
    )
    page = visit(build("--only", "web")[0]["file"])
    give_up_on(page, "G1"), go(page, "#finale")
    assert spelt(page) == "É A" and page.inner_text("#finale-screen").count(text) == 2
    for old in ("browser/screens.js", "*.html"):
        shutil.rmtree("templates"), copy_1_1([old], changed=True)
        page = visit(build("--only", "web")[0]["file"])
        give_up_on(page, "G1")
        assert "0 points" in page.inner_text("#tiles") and "Finale" not in page.inner_text("body")
