"""Playing the browser edition in real Chromium, opened from disk."""

import random
from functools import cache

import pytest

from generator.proof.prove import prove
from tests import oracles
from tests.documents.phone import (
    aim,
    click,
    drag,
    go,
    leave,
    lock,
    notes,
    open_card,
    place,
    row_on,
    statuses,
    tap,
)
from tests.helpers import RIBBON, SIGNAL, answer_of, cards_of, report

EACH_GAME = pytest.mark.parametrize("pack", [RIBBON, SIGNAL], ids=lambda pack: pack.stem)
EXPERIMENT, ANSWER = "#experiment [data-says]", "#answer-row [data-says]"


@cache
def proven(pack):
    return prove([pack]).require_all()[0][1]


def test_a_ribbon_sitting_by_touch(visit, editions):
    page, cards, puzzle = visit(editions[RIBBON]), cards_of(RIBBON), proven(RIBBON)[2].card.puzzle
    almost = next(row for row in oracles.candidates(puzzle) if oracles.score(puzzle, row) == 1)
    [lacking] = [fragment for fragment in puzzle.fragments if fragment not in almost]
    assert (page.inner_text("#start"), page.get_attribute("#start", "href")[-4:]) == (
        "Try the practice card",
        "RR00",
    )
    for card, row, warning, points, why in (
        (cards[0], "", "The row is empty", "This would score 0 of 2", "Only a full row scores"),
        (cards[1], answer_of(cards[1]), "Is everyone agreed", "scores 2 of 2", "holds all five fragments"),
        (cards[2], almost, "Is everyone agreed", "scores 1 of 2", f") {lacking}."),
        (cards[3], answer_of(cards[3])[:2], "Seven boxes are empty", "scores 0 of 2", "Only a full row"),
    ):
        open_card(page, card["code"])
        assert card["story"] in notes(page)
        place(page, row, by=click)
        before, after = lock(page)
        assert warning in before and points in after and why in after
        # Without a point, the happy ending waits below the answer.
        assert (card["ending"] in after) == ("0 of 2" not in points)
        assert page.locator(".ending:visible").all_inner_texts() == [card["ending"]]
        leave(page, "#next")
    assert page.inner_text("#sitting h2") == "Your table scored 3 of 6."
    assert statuses(page) == {"RR01": "2 points", "RR02": "1 point", "RR03": "0 points"}


def test_tokens_and_fragments_move_under_a_finger(visit, editions):
    page, fragment = visit(editions[RIBBON], "#play/RR01"), cards_of(RIBBON)[1]["fragments"][0]
    place(page, "LK")
    tap(page, "#dish [data-letter=R]", "#box-2")
    assert notes(page).startswith("Box 2 already holds K.")
    tap(page, "#box-5")
    assert row_on(page) == "LK..R...." and "already" not in notes(page)
    tap(page, "#undo", "#box-9")
    assert notes(page).startswith("Choose a token first")
    page.keyboard.press("x")
    assert notes(page) == "No X is waiting in the dish."
    tap(page, "#box-2", "#box-1", "#box-3")  # no swap: the K stays in hand
    assert row_on(page) == "L.K......"
    drag(page, aim(page, "#dish [data-letter=R]"), aim(page, "#box-2"))
    drag(page, aim(page, "#box-1"), aim(page, "#dish"))
    drag(page, aim(page, "#box-2"), aim(page, "#box-3"))
    assert row_on(page) == ".RK......" and notes(page).startswith("Box 3 already holds K.")

    x, y = aim(page, ".scrap")
    drag(page, (x, y), (aim(page, "#box-8")[0], y))
    under = [aim(page, f".scrap > span >> nth={at}")[0] - aim(page, f"#box-{7 + at}")[0] for at in range(3)]
    assert max(map(abs, under)) < 2
    tap(page, "#box-7", "#box-8", "#box-9")
    assert row_on(page) == f".RK...{fragment}" and page.locator(".lane.fits").count() == 1

    tap(page, "#reset")
    assert row_on(page) == "........." and page.locator(".lane.loose").count() == 5
    tap(page, *["#undo"] * 5)
    assert row_on(page) == ".RK......" and page.locator(".lane.loose").count() == 5


def test_a_signal_by_touch(visit, editions):
    page, each = visit(editions[SIGNAL], "#play/SS01"), proven(SIGNAL)[1]
    puzzle, damaged = each.card.puzzle, sorted(oracles.damaged(each.card.puzzle, each.answer))

    def gaps():
        return [int(gap.replace("−", "-")) for gap in page.locator(".gap").all_text_contents()]

    assert gaps() == [c.sum - sum(int(puzzle.received[at - 1]) for at in c.positions) for c in puzzle.checks]
    for at in damaged:
        turns = (int(each.answer[at - 1]) - int(puzzle.received[at - 1])) % 4
        tap(page, *[f"{EXPERIMENT} >> nth={at - 1}"] * turns)
    assert gaps() == [0] * 6 and page.locator("#experiment .changed").count() == 2
    first, seen = int(each.answer[0]), ""
    for _ in range(5):
        tap(page, ANSWER)
        seen += row_on(page, ANSWER)[0]
    assert seen == "".join(str((first + step) % 4) for step in range(4)) + "."
    page.keyboard.press("7")
    assert notes(page) == "The digits run from 0 to 3."
    tap(page, "#suspects button", "#marks button", ANSWER, "#reset")
    assert row_on(page, "[data-says]") == puzzle.received + "........"
    assert page.locator("#board :is(.changed, [aria-pressed=true])").count() == 0
    tap(page, "#undo", *[ANSWER] * 4, *(f"#marks button >> nth={at}" for at in range(1, 5)), "#lock")
    assert "The answer row is empty" in notes(page) and "Five positions are marked" in notes(page)
    tap(page, "#no", "#copy")
    before, after = lock(page)
    assert "answer row" not in before and row_on(page, ANSWER) == each.answer
    assert "scores 1 of 2" in after and f"the damage is at {damaged[0]}, {damaged[1]}." in after


def tab_to(page, selector):
    for _ in range(80):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return page.keyboard
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard cannot reach {selector}")


@EACH_GAME
def test_a_card_by_keyboard_alone(visit, editions, pack):
    page, card = visit(editions[pack]), cards_of(pack)[1]
    tab_to(page, f"[data-code={card['code']}]").press("Enter"), page.wait_for_selector("#table")
    tab_to(page, f"#box-1, {ANSWER}")
    for sign in answer_of(card):
        page.keyboard.press(sign), page.keyboard.press("ArrowRight")
    if pack is RIBBON:
        tab_to(page, ".scrap").press("End"), page.keyboard.press("ArrowLeft")
        assert page.get_attribute(".scrap", "aria-valuenow") == "6"
    for at, digit in enumerate(card.get("received", "").split()):
        if digit != answer_of(card)[at]:
            tab_to(page, f"#marks button:nth-child({at + 1})").press("Space")
    tab_to(page, "#lock").press("Enter"), page.keyboard.press("Enter")  # a second press says "Not yet"
    page.keyboard.press("Enter"), page.keyboard.press("Shift+Tab"), page.keyboard.press("Enter")
    tab_to(page, "#next").press("Enter"), page.wait_for_selector("#tiles")
    assert statuses(page) == {card["code"]: "2 points"} and page.inner_text("#start").startswith("Play ")


@EACH_GAME
def test_the_browser_scores_and_checks_as_the_rules_do(visit, editions, pack):
    page, dice, seen = visit(editions[pack]), random.Random(1), set()
    for each in proven(pack):
        puzzle, tries = each.card.puzzle, []
        for row in [each.answer, *dice.sample(list(oracles.candidates(puzzle)), 40)]:
            marked = dice.choice([row, each.answer, getattr(puzzle, "received", "")])
            marks = [] if pack is RIBBON else list(oracles.damaged(puzzle, marked))
            tries += [(row, marks), (row[:-1], marks)]
        found = page.evaluate(
            """([code, tries, length]) => tries.map(([signs, marks]) => {
                const row = Array.from({length}, (_, at) => signs[at] ?? "");
                const work = {
                    boxes: row.map((sign) => (sign ? "LLLLKKKRR".indexOf(sign) : null)),
                    experiment: row.map((sign) => sign || "9"),
                    answer: row,
                    marks: row.map((_, at) => marks.includes(at + 1)),
                };
                return [board.judge(cardOf(code), work).points, !board.faults(cardOf(code), work).length];
            })""",
            [each.card.code, tries, len(each.answer)],
        )
        assert found == [[oracles.score(puzzle, row, marks), row == each.answer] for row, marks in tries]
        seen.update(points for points, _ in found)
    assert seen == {0, 1, 2}


def test_back_returns_to_the_list(visit, editions):
    page = visit(editions[RIBBON], "#rules")
    tap(page, "nav a"), page.wait_for_selector("#tiles")
    open_card(page, "RR02"), page.go_back(), page.wait_for_selector("#tiles")
    open_card(page, "RR03"), leave(page), page.go_back()
    page.wait_for_selector("#rules")


def test_beside_the_paper(visit, editions):
    page, card = visit(editions[RIBBON], "#paper"), cards_of(RIBBON)[3]
    hints = report("explain", RIBBON, "--code", "RR03")["challenges"][0]["hints"]
    open_card(page, "RR03")
    for hint in hints:
        assert " ".join(hint.split()) not in notes(page)
        tap(page, "#hint")
        assert notes(page) == " ".join(hint.split())
    tap(page, "#tabs button >> nth=1")
    assert notes(page) == " ".join(hints[0].split())
    place(page, "LLLLKKKRR", by=click), tap(page, "#check")
    assert "Your row lacks" in notes(page) and page.locator("[data-label=answer]:visible").count() == 0
    tap(page, "#reset"), place(page, answer_of(card), by=click), tap(page, "#check")
    assert notes(page) == f"That is the solution. {card['ending']}"
    go(page, "#RR04"), place(page, "KK"), tap(page, "#uncover", "#yes")
    assert page.locator("#table [data-label=row]:visible").all_text_contents() == [
        answer_of(cards_of(RIBBON)[4])
    ]
    assert page.is_hidden("#boxes") and notes(page).startswith("This is the answer.")
    go(page, "#RR03")  # the next table
    assert row_on(page) == "........." and page.is_visible("#boxes") and card["story"] in notes(page)
    assert page.locator(":is([data-label=answer], .ending, #tabs button):visible").count() == 0
    go(page, "#play")
    assert statuses(page) == {} and page.inner_text("#sitting h2") == "Choose card 1 of 3"


def test_a_link_opens_a_card_and_compares_its_seal(visit, editions):
    seal = proven(SIGNAL)[3].card.seal
    page = visit(editions[SIGNAL], f"#paper/SS03/{seal}")
    assert seal in page.inner_text("#bar") and page.is_visible("#check") and page.is_hidden("#notice")
    go(page, "#paper/ss03/AAAA")
    assert f"the seal AAAA, but this one has {seal}" in page.inner_text("#notice")
    leave(page)
    assert page.url.endswith("#paper") and page.is_hidden("#notice")
    go(page, "#card-SS03")  # as version 1.0 had it, and the next too
    assert seal in page.inner_text("#bar") and page.is_visible("#check")
    go(page, "#cards")
    assert page.is_hidden("#notice") and page.is_visible("#tiles")
    go(page, "#SS99")
    assert page.inner_text("#notice") == "This edition has no card SS99." and page.is_visible("#tiles")
