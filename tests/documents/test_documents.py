"""What the kit, the guide and the hints say, and where."""

import random
import re
from itertools import pairwise

import pytest

from generator.games.ribbon.model import Puzzle as Ribbon
from generator.games.signal.model import Setup
from tests import oracles
from tests.helpers import (
    MM,
    RIBBON,
    ROOT,
    SIGNAL,
    answer_of,
    build,
    cards_of,
    found_at,
    images,
    pack_of,
    page_texts,
    pages,
    pick,
    report,
    revel,
    ribbon_pack,
    write,
)

SHARED = [
    "2–6 players",
    "no host",
    "three different cards",
    "20–35 minutes",
    "no live group has playtested",
    "clockwise",
    "no tiebreak",
    "nothing to memorise",
    "exactly one solution",
    "just committed to",
    "copied a clue wrongly",
    "Hints are optional and free",
    "solver’s estimates",
    "Quick start",
    "What to print and cut",
]
FACTS = {
    "ribbon-remnants": [
        "4 L, 3 K and 2 R",
        "L is LEAF",
        "boxes 1 to 7",
        "does not wrap",
        "LKR, RKL and KRL are different",
        "descriptions, not tiles",
        "restorer",
        "leave its start blank",
        "starts 2, 4, 6, 7 and 1",
        "KRKLRLLLK",
        "RR-BOARD",
        "LEFT TO RIGHT",
    ],
    "signal-salvage": [
        "0, 1, 2 or 3",
        "Exactly two positions are damaged",
        "never write over it",
        "analyst",
        "does not prove its positions undamaged",
        "no third change",
        "a right row with wrong marks earns 1",
        "take another card",
        "positions 2 and 7",
        "2 1 2 1 3 1 1 2",
        "5, 7, 7, 6, 8 and 8",
    ],
}
EACH_PACK = pytest.mark.parametrize("pack", [RIBBON, SIGNAL], ids=lambda pack: pack.stem)


def text_of(entries, **wanted):
    return " ".join(page_texts(pick(entries, **wanted)[0]["file"]))


@pytest.mark.parametrize("game", FACTS)
def test_the_rules_carry_the_games_facts(shipped_pdfs, game):
    text = text_of(shipped_pdfs, game=game, role="kit")
    assert [fact for fact in SHARED + FACTS[game] if fact not in text] == []


def test_the_rules_name_the_right_pages_in_every_edition(shipped_pdfs):
    for entry in pick(shipped_pdfs, game="ribbon-remnants", role="kit"):
        texts = page_texts(entry["file"])
        board, first = (
            int(re.search(rf"{thing} \(pages? (\d+)", " ".join(texts))[1]) for thing in ("board", "each card")
        )
        assert "RR-BOARD" in texts[board - 1] and texts[first - 1].startswith("RR00")


def test_cards_extract_in_reading_order_with_the_code_on_every_strip(shipped_pdfs):
    ribbons, signals = (text_of(shipped_pdfs, game=game, role="kit") for game in FACTS)
    for card in cards_of(RIBBON):
        assert (
            " ".join(
                f"{label} {text} {card['code']}"
                for label, text in zip("abcde", card["fragments"], strict=True)
            )
            in ribbons
        )
    assert all(f" {card['received'].replace(' ', '')} " in signals for card in cards_of(SIGNAL))


def test_tokens_are_alike_and_fit_their_boxes_in_every_edition(shipped_pdfs):
    sizes = {}
    for entry in pick(shipped_pdfs, game="ribbon-remnants", role="kit"):
        board = next(page for page in pages(entry["file"]) if found_at(page, "RR-BOARD") and page.rects)
        boxes = [rect["width"] / MM for rect in board.rects if abs(rect["width"] - rect["height"]) < 0.1]
        cuts = [
            line["x0"] / MM
            for line in board.lines
            if line["dash"] and line["dash"][0] and line["height"] > 10
        ]
        widths = {round(right - left, 1) for left, right in pairwise(cuts)}
        assert (len(boxes), len(cuts), len(widths)) == (9, 10, 1) and 18 <= min(widths) <= min(boxes) - 3
        assert sizes.setdefault(entry["edition"], widths) == widths
    assert min(sizes["large-print"]) > min(sizes["standard"])


@EACH_PACK
def test_each_answer_lies_under_its_own_flap(shipped_pdfs, pack):
    """Folded, the flap's pattern must land on all the text, and only the tab may stick out."""
    for entry in pick(shipped_pdfs, game=pack.stem, role="answers", paper="a4"):
        seen, pictures = [], images(entry["file"], 72)
        for page in pages(entry["file"])[1:-1]:
            upright = [line for line in page.lines if line["height"] > 100]
            tab, fold = sorted(line["x0"] for line in upright)
            assert 2 * fold - page.width == pytest.approx(tab, abs=0.1)
            cuts = sorted(line["top"] for line in page.lines if line["width"] > page.width / 2)
            flap = pictures[page.page_number - 1].convert("L")
            for top, bottom in pairwise(cuts):
                chars = [char for char in page.chars if top < char["top"] < bottom and char["text"].strip()]
                showing = "".join(char["text"] for char in chars if char["x0"] < tab)
                assert re.fullmatch(r"\w{4}seal\w{4}", showing)
                seen.append(showing[:4])
                for char in (char for char in chars if char["x0"] >= tab):
                    x, y = 2 * fold - (char["x0"] + char["x1"]) / 2, (char["top"] + char["bottom"]) / 2
                    assert char["x1"] < fold and flap.crop((x - 5, y - 5, x + 5, y + 5)).getextrema()[0] < 100
        assert seen == [card["code"] for card in cards_of(pack)]


@EACH_PACK
def test_the_outer_pages_of_guides_and_hints_are_safe(shipped_pdfs, pack):
    explained = report("explain", pack)["challenges"]
    secrets = [card["answer"] for card in explained] + [hint for card in explained for hint in card["hints"]]
    for entry in pick(shipped_pdfs, game=pack.stem, role="answers") + pick(
        shipped_pdfs, game=pack.stem, role="hints"
    ):
        first, *inner, last = page_texts(entry["file"])
        assert not any(secret in first + last for secret in secrets) and any(
            secret in " ".join(inner) for secret in secrets
        )


def test_a_signal_answer_gives_the_row_the_repairs_and_the_sums(shipped_pdfs):
    text = text_of(shipped_pdfs, game="signal-salvage", role="answers")
    for card in cards_of(SIGNAL):
        row, slip = answer_of(card), text.split(f"{card['code']} seal")[1].split(" seal ")[0]
        repairs = [
            (at + 1, old, row[at]) for at, old in enumerate(card["received"].split()) if old != row[at]
        ]
        sums = [
            f"{' + '.join(row[int(at) - 1] for at in check['positions'])} = {check['sum']}"
            for check in card["checks"]
        ]
        assert all(
            each in slip
            for each in (
                row,
                *("Position {}: {} becomes {}".format(*each) for each in repairs),
                *sums,
                "Score",
                "key step",
            )
        )


def test_a_ribbon_answer_gives_every_start_and_no_challenge_becomes_the_example():
    built = build(ribbon_pack("code: RR34, fragments: [LRL, KKK, RLL, KLR, RLR]"), "--paper", "a4")
    assert "LRL starts at 4 and 6" in text_of(built, role="answers")
    assert "orked example" not in text_of(built, role="kit") and "KKKLRLRLL" not in text_of(built, role="kit")


def test_the_seal_matches_card_and_answer_and_follows_the_clues(project):
    def seals():
        built = build("--only", "cards,answers", "--paper", "a4")
        cards, guide = (
            re.findall(r"seal (\w{4})\b", " ".join(page_texts(pick(built, role=role)[0]["file"])[cut]))
            for role, cut in (("cards", slice(None)), ("answers", slice(1, -1)))
        )
        assert cards == guide
        return cards

    before = seals()
    project.write_text(project.read_text().replace("RLK, KKR", "KKR, RLK"))
    assert [old == new for old, new in zip(before, seals(), strict=True)] == [True, False, True, True]


@EACH_PACK
def test_the_index_leads_to_each_cards_hints_on_three_different_pages(shipped_pdfs, pack):
    index, *rest = page_texts(pick(shipped_pdfs, game=pack.stem, role="hints")[0]["file"])
    for card in report("explain", pack)["challenges"]:
        numbers = re.search(rf"{card['code']} (\d+) (\d+) (\d+)", index).groups()
        homes = [
            [at for at, text in enumerate(rest) if f" {number} {hint}" in text]
            for number, hint in zip(numbers, card["hints"], strict=True)
        ]
        assert sorted(homes) == [[0], [1], [2]] and card["code"] not in " ".join(rest)


@pytest.mark.parametrize(
    ("setup", "said", "unsaid"),
    [
        (
            oracles.RIBBON_SETUPS[1],
            ["3 A and 2 B", "boxes 1 to 3", "both fragments", "and one fragment"],
            ["nine", "LEAF"],
        ),
        (
            oracles.ribbon_setup({"A": 3, "B": 3, "C": 2, "D": 2, "E": 2}, 4, 8),
            ["twelve tokens", "seven fragments", "one, two or three boxes"],
            ["nine"],
        ),
        (
            Setup(5, 1, 1, 3),
            ["Exactly one position is damaged", "all its positions are undamaged", "0 or 1"],
            [" pair", "gone up as far"],
        ),
        (
            Setup(12, 9, 3, 10),
            ["from 0 to 9", "all three damaged positions", "no fourth change"],
            [" pair", "both damaged"],
        ),
    ],
    ids=["small ribbon", "large ribbon", "small signal", "large signal"],
)
def test_the_smallest_and_largest_setups_print_rules_that_are_true_of_them(setup, said, unsaid):
    dice = random.Random(4)
    puzzle = next(
        card for card, _ in iter(lambda: oracles.random_card(setup, dice), None) if card.solve().number == 1
    )
    built = build(pack_of([puzzle], practice=True), "--paper", "letter", "--edition", "standard,large-print")
    text = text_of(built, role="kit", edition="standard")
    assert [each for each in said if each not in text] + [each for each in unsaid if each in text] == []
    assert report("preflight", "out", "--strict")["cards"] == 1


def test_packs_of_one_setup_make_one_kit_and_variants_their_own():
    write(RIBBON.read_text("utf-8") + "title: The first\n", "packs/a.yaml")
    write(
        "game: ribbon-remnants\ntitle: The second\n"
        "challenges: [{code: B1, fragments: [LRL, KKK, RLL, KLR, RLR]}]",
        "packs/b.yaml",
    )
    built = build("packs", ROOT / "docs/examples/junior-ribbon.yaml", "--only", "kit", "--paper", "a4")
    text = text_of(built, kit="ribbon-remnants")
    assert len({entry["file"].parent for entry in built}) == len(built) == 2
    assert "The first" in text and "B1" in text and "The second" not in text
    assert revel("build", "packs", "--code", "B2").exit_code == 1


def test_all_four_folding_steps_are_on_the_guides_first_page(shipped_pdfs, project):
    write("name: Mine\nversion: '1'\npublisher: A publisher with a long name", "content/series.yaml")
    with_titles = build("--only", "answers", "--edition", "standard,large-print")
    for entry in pick(shipped_pdfs, role="answers") + with_titles:
        first, second, *_ = page_texts(entry["file"])
        assert (
            "This page and the last are safe" in first
            and "Cut the slips apart" in first
            and second.split()[1] == "seal"
        )


def test_the_rules_made_up_picture_is_no_answer_even_in_the_shortest_row():
    setup = oracles.ribbon_setup({"S": 3, "M": 2}, 4, 2)
    build(pack_of([Ribbon(setup, ("MSMS", "SMSM"))]), "--only", "kit,answers", "--paper", "a4")
    assert report("preflight", "out", "--strict")["ok"]
