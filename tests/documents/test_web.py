"""The browser edition in real Chromium, opened from disk."""

import random
from urllib.parse import urlparse

import pytest

from generator.proof.prove import prove
from tests import oracles
from tests.helpers import RIBBON, ROOT, SIGNAL, answer_of, axe_violations, build, cards_of, pick, report

EACH_GAME = pytest.mark.parametrize("pack", [RIBBON, SIGNAL], ids=lambda pack: pack.stem)


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    built = build(
        ROOT / "content", ROOT / "docs/examples", "--only", "web", out=tmp_path_factory.mktemp("web")
    )
    long = next(entry for entry in built if entry["setup"].get("length") == 12)
    return {pack: pick(built, kit=pack.stem)[0]["file"] for pack in (RIBBON, SIGNAL)} | {"long": long["file"]}


@pytest.fixture
def visit(browser):
    """Opens a file on a phone, and afterwards makes sure that it neither failed nor asked for anything."""
    contexts, faults = [], []

    def open_page(file, width=320, **options):
        contexts.append(
            browser.new_context(
                viewport={"width": width, "height": 640}, has_touch=True, offline=True, **options
            )
        )
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on(
            "request",
            lambda request: urlparse(request.url).scheme in ("file", "data") or faults.append(request.url),
        )
        page.goto(file.resolve().as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def row_on(page):
    return [box.text_content() for box in page.locator("#boxes button").all()]


def place(page, row):
    for at, letter in enumerate(row, 1):
        page.locator("#tokens button:visible", has_text=letter).first.tap()
        page.tap(f"#box-{at}")


def lock(page):
    assert page.locator("[data-label=answer]:visible").count() == 0
    page.tap("#lock"), page.tap("#yes")
    assert page.locator("[data-label=answer]:visible").count() == 1
    points = page.inner_text("#result h4")
    page.tap("#next")
    return points


def test_a_ribbon_sitting_by_touch(visit, editions):
    page, cards = visit(editions[RIBBON]), cards_of(RIBBON)
    puzzle = prove([RIBBON]).require_all()[0][1][2].card.puzzle
    almost = next(row for row in oracles.candidates(puzzle) if oracles.score(puzzle, row) == 1)
    for card, row, points in (
        (cards[1], answer_of(cards[1]), 2),
        (cards[2], almost, 1),
        (cards[3], answer_of(cards[3])[:8], 0),
    ):
        page.tap(f"[data-code={card['code']}]")
        place(page, row)
        assert lock(page) == f"This card scores {points} of 2."
        assert page.is_disabled(f"[data-code={card['code']}]")
    assert page.inner_text("#finished h3") == "Your table scored 3 of 6."
    page.tap("#again")
    assert page.is_enabled("[data-code=RR01]")


def test_tokens_move_only_to_empty_boxes_and_can_be_taken_back(visit, editions):
    page = visit(editions[RIBBON])
    page.tap("[data-code=RR01]")
    place(page, "LK")
    page.tap("#box-1"), page.tap("#box-2")
    assert row_on(page)[:3] == ["L", "K", ""]  # no swap: the K is picked up instead
    page.tap("#box-3")
    assert row_on(page)[:3] == ["L", "", "K"]
    page.tap("#box-1"), page.tap("#take-back")
    assert row_on(page)[:3] == ["", "", "K"] and page.locator("#tokens button:visible").count() == 8


def tab_to(page, selector):
    for _ in range(60):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return page.keyboard
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard cannot reach {selector}")


@EACH_GAME
def test_a_sitting_by_keyboard_alone(visit, editions, pack):
    page = visit(editions[pack])
    for number, card in enumerate(cards_of(pack)[1:4]):
        tab_to(page, f"[data-code={card['code']}]").press("Enter")
        tab_to(page, "#box-1, #answer-row select")
        for sign in answer_of(card):
            page.keyboard.press(sign), page.keyboard.press("Tab")
        for at, digit in enumerate(
            card.get("received", "").split() if number else ()
        ):  # the first goes unmarked
            if digit != answer_of(card)[at]:
                tab_to(page, f"#marks label:nth-child({at + 1}) input").press("Space")
        tab_to(page, "#lock").press("Enter"), page.keyboard.press("Shift+Tab"), page.keyboard.press("Enter")
        tab_to(page, "#next").press("Enter")
    assert page.inner_text("#finished h3") == f"Your table scored {6 if pack is RIBBON else 5} of 6."


def test_hints_come_one_at_a_time_and_a_reload_loses_nothing(visit, editions):
    page, hints = (
        visit(editions[RIBBON]),
        report("explain", RIBBON, "--code", "RR05")["challenges"][0]["hints"],
    )
    page.tap("[data-code=RR04]"), lock(page), page.tap("[data-code=RR05]")
    place(page, "RK")
    page.select_option("#starts select >> nth=1", "3")
    for taken in (1, 2):
        page.tap("#hint")
        assert page.locator("#hints li").all_inner_texts() == hints[:taken]
    before = page.inner_text("#play")
    page.reload()
    assert (
        page.inner_text("#play") == before
        and row_on(page)[:2] == ["R", "K"]
        and page.input_value("#starts select >> nth=1") == "3"
    )
    page.tap("#lock"), page.tap("#yes"), page.reload()
    assert page.is_disabled("#box-3") and page.is_visible("#result")


@EACH_GAME
def test_the_browser_scores_as_the_rules_do(visit, editions, pack):
    page, dice, seen = visit(editions[pack]), random.Random(1), set()
    for each in prove([pack]).require_all()[0][1][1:]:
        puzzle, tries = each.card.puzzle, []
        for row in oracles.candidates(puzzle):
            marks = (
                []
                if pack is RIBBON
                else oracles.damaged(puzzle, dice.choice([row, each.answer, puzzle.received]))
            )
            tries += [(list(row), list(marks)), ([*row[:-1], ""], list(marks))]
        scores = page.evaluate(
            """([code, tries, tokens]) => tries.map(([row, marks]) => board.score(cardOf(code), {
                boxes: row.map((sign, at) => (sign ? tokens.indexOf(sign) : null)),
                answer: row,
                marks: row.map((_, at) => marks.includes(at + 1)),
            }))""",
            [each.card.code, tries, "LLLLKKKRR"],
        )
        assert scores == [oracles.score(puzzle, "".join(row), marks) for row, marks in tries]
        seen.update(scores)
    assert seen >= {0, 1} and (2 in seen or pack is SIGNAL)


@pytest.mark.parametrize("edition", [RIBBON, SIGNAL, "long"], ids=str)
def test_the_page_never_scrolls_sideways_and_axe_finds_nothing(visit, editions, edition):
    page = visit(editions[edition])
    for action in (None, "[data-code] >> nth=0", "#hint", "#lock", "#yes"):
        if action:
            page.tap(action)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert action in ("#hint", "#lock") or axe_violations(page) == []
    assert page.evaluate("document.querySelector('.scrolls').scrollWidth > 320") == (edition == "long")


@EACH_GAME
def test_without_scripts_it_reads_in_full_with_answers_covered(visit, editions, pack):
    page = visit(editions[pack], 1100, java_script_enabled=False)
    assert page.is_visible("#no-script") and "Take turns" in page.inner_text("#rules")
    assert (
        page.locator("#cards [data-label=card]:visible").count() == 9
        and not page.locator("#cards [data-label=answer]:visible").count()
    )
    card = cards_of(pack)[2]
    page.get_by_text(f"Show the answer to {card['code']}").click()
    assert page.locator("#cards [data-label=row]:visible").all_text_contents() == [answer_of(card)]


def test_a_title_is_only_text(visit, project):
    title = "</script><img src=x onerror=alert(1)> & {{ 7*7 }}"
    project.write_text(project.read_text().replace("code: RR01", f"code: RR01\n    title: '{title}'"))
    page = visit(build("--only", "web")[0]["file"])
    assert title in page.inner_text("[data-code=RR01]") and page.locator("img").count() == 0
