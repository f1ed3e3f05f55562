"""What lies on the table, measured on the finished files: things that are used together line up."""

import re
from itertools import pairwise

import pytest
from pypdf import PdfReader

from tests.helpers import (
    MM,
    RIBBON,
    SIGNAL,
    answer_of,
    build,
    cards_of,
    found_at,
    page_texts,
    pages,
    pick,
    report,
)


def cuts(page):
    return [line for line in page.lines if line["dash"] and line["dash"][0] == [3, 2.5]]


def boxes_of(board):
    return [rect["width"] for rect in board.rects if abs(rect["width"] - rect["height"]) < 0.1]


def test_tokens_are_alike_and_fit_their_boxes_and_strips_have_the_boards_pitch(shipped_pdfs):
    sizes = {}
    for entry in pick(shipped_pdfs, game="ribbon-remnants", role="kit"):
        sheets = pages(entry["file"])
        boxes = boxes_of(next(page for page in sheets if found_at(page, "RR-BOARD")))
        tokens = next(page for page in sheets if found_at(page, "LLLLKKKRR"))
        upright = sorted(line["x0"] for line in cuts(tokens) if line["height"] > 10)
        [token] = {round((right - left) / MM, 1) for left, right in pairwise(upright)}
        assert len(boxes) == 9 and 18 <= token <= boxes[0] / MM - 3
        assert sizes.setdefault(entry["edition"], token) == token
        strip = found_at(next(page for page in sheets[5:] if found_at(page, "LLLRR00")), "LLLRR00")[0]
        assert [right["x0"] - left["x0"] for left, right in pairwise(strip[:3])] == pytest.approx(
            boxes[:2], abs=0.05
        )
        assert strip[0]["size"] >= 16
    assert sizes["large-print"] > sizes["standard"]


def dots_of(page):
    return [
        curve
        for curve in page.curves
        if curve["fill"] and not curve["stroke"] and 4 * MM < curve["width"] < 6.5 * MM
    ]


def middle(shape):
    return (shape["x0"] + shape["x1"]) / 2, (shape["top"] + shape["bottom"]) / 2


def test_a_checks_dots_stand_under_its_digits_and_its_boxes_beside_them(shipped_pdfs):
    page = pages(pick(shipped_pdfs, game="signal-salvage", role="sitting", edition="standard")[0]["file"])[1]
    card = cards_of(SIGNAL)[0]
    digits = [middle(char)[0] for char in found_at(page, card["received"].replace(" ", ""))[0]]
    dots = [middle(dot) for dot in dots_of(page) if dot["x0"] < digits[-1]]
    levels = sorted({round(y, 1) for _, y in dots})
    lines = [rect for rect in page.rects if rect["stroke"] and digits[-1] < rect["x0"] < page.width / 2]
    for level, check, boxes in zip(levels, card["checks"], lines, strict=True):
        wanted = [digits[int(at) - 1] for at in check["positions"]]
        assert [x for x, y in dots if round(y, 1) == level] == pytest.approx(wanted, abs=0.1)
        assert middle(boxes)[1] == pytest.approx(level, abs=0.1) and boxes["height"] >= 9 * MM
        tape = [
            char["text"]
            for char in page.chars
            if abs(middle(char)[1] - level) < 8 and digits[0] - 9 < char["x0"] < digits[-1] + 9
        ]
        assert tape == []  # no numeral to add by mistake


@pytest.mark.parametrize("pack", [RIBBON, SIGNAL], ids=lambda pack: pack.stem)
def test_a_first_evening_is_three_sheets_ten_cuts_and_three_rising_cards(shipped_pdfs, pack):
    grades = {card["code"]: card["difficulty"] for card in report("explain", pack)["challenges"]}
    for entry in pick(shipped_pdfs, game=pack.stem, role="sitting"):
        rules, *rest = page_texts(entry["file"])
        codes = list(dict.fromkeys(re.findall(r"\b[RS]{2}0[1-9]", " ".join(rest))))
        assert [grades[code] for code in codes] == ["easy", "medium", "hard"]
        if entry["edition"] != "large-print":
            assert all(
                each in rules for each in ("Check it yourselves", "answer guide", "Score", "clockwise")
            )
            lines = {
                (round(line["x0"]), 0) if line["height"] > 1 else (0, round(line["top"]))
                for page in pages(entry["file"])
                for line in cuts(page)
            }
            assert entry["pages"] == 3 and len(lines) == (8 if pack is RIBBON else 0)


def test_a_sitting_takes_the_cards_that_are_asked_for():
    [entry] = build(RIBBON, "--only", "sitting", "--paper", "a4", "--code", "RR02,RR05,RR07,RR08")
    text = " ".join(page_texts(entry["file"]))
    assert sorted(set(re.findall("RR0[1-9]", text))) == ["RR02", "RR05", "RR07", "RR08"]
    assert not any(answer_of(card) in text for card in cards_of(RIBBON)[1:])


def test_the_pieces_for_a_press_have_a_bookmark(project):
    assert PdfReader(build("--only", "pieces-press")[0]["file"]).outline
