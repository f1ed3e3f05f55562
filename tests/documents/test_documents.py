"""What the kit, the guide and the hints say, and where."""

import random
import re

import pytest

from generator.games.ribbon.model import Puzzle as Ribbon
from generator.games.signal.model import Setup
from tests import oracles
from tests.helpers import (
    CASES,
    RIBBON,
    ROOT,
    SIGNAL,
    answer_of,
    build,
    cards_of,
    pack_of,
    page_texts,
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
    "is not scored",
    "20–35 minutes",
    "no live group has playtested",
    "clockwise, carrying on between cards",
    "no tiebreak",
    "nothing to memorise",
    "exactly one solution",
    "only that card’s answer",
    "copying mistake",
    "Hints are optional and free",
    "solver’s estimates",
]
FACTS = {
    "ribbon-remnants": [
        "L is LEAF",
        "boxes 1 to 7",
        "does not wrap",
        "Never reverse or reorder",
        "descriptions, not tiles",
        "need not cover every box",
        "restorer",
        "blank if missing",
        "starts 2, 4, 6, 7 and 1",
        "KRKLRLLLK",
        "RR-BOARD",
        "LEFT TO RIGHT",
    ],
    "signal-salvage": [
        "0, 1, 2 or 3",
        "Exactly two positions are damaged",
        "Never write over its digits",
        "analyst",
        "damage can hide",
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
            int(re.search(rf"{thing} \(pages? (\d+)", " ".join(texts))[1]) for thing in ("tokens", "Cards")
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


@pytest.mark.slow
def test_a_ribbon_answer_gives_every_start_and_no_challenge_becomes_the_example():
    built = build(ribbon_pack("code: RR34, fragments: [LRL, KKK, RLL, KLR, RLR]"), "--paper", "a4")
    assert "LRL starts at 4 and 6" in text_of(built, role="answers")
    assert "orked example" not in text_of(built, role="kit") and "KKKLRLRLL" not in text_of(built, role="kit")


@pytest.mark.slow
def test_the_seal_matches_card_and_answer_and_follows_the_clues(project):
    def seals():
        built = build("--only", "cards,answers", "--paper", "a4")
        cards, guide = (
            re.findall(r"seal (\w{4})\b", " ".join(page_texts(pick(built, role=role)[0]["file"])[cut]))
            for role, cut in (("cards", slice(None)), ("answers", slice(1, -1)))
        )
        assert sorted(cards) == sorted(guide)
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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setup", "said", "unsaid"),
    [
        (
            oracles.RIBBON_SETUPS[1],
            ["five tokens", "boxes 1 to 3", "both fragments", "and one fragment"],
            ["nine", "LEAF"],
        ),
        (
            oracles.ribbon_setup({"A": 3, "B": 3, "C": 2, "D": 2, "E": 2}, 4, 8),
            ["twelve tokens", "seven fragments", "one, two or three boxes"],
            ["nine"],
        ),
        (
            Setup(5, 1, 1, 3),
            [
                "Exactly one position is damaged",
                "all its positions are undamaged",
                "0 or 1",
                "All three trusted sums",
            ],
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


@pytest.mark.slow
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


def test_all_five_folding_steps_are_on_the_guides_first_page(shipped_pdfs, project):
    write("name: Mine\nversion: '1'\npublisher: A publisher with a long name", "content/series.yaml")
    with_titles = build("--only", "answers", "--edition", "standard,large-print")
    for entry in pick(shipped_pdfs, role="answers") + with_titles:
        first, second, *_ = page_texts(entry["file"])
        assert (
            "This page and the last are safe" in first
            and "cannot fall open" in first
            and second.split()[1] == "seal"
        )


@pytest.mark.slow
def test_the_rules_made_up_picture_is_no_answer_even_in_the_shortest_row():
    setup = oracles.ribbon_setup({"S": 3, "M": 2}, 4, 2)
    build(pack_of([Ribbon(setup, ("MSMS", "SMSM"))]), "--only", "kit,answers", "--paper", "a4")
    assert report("preflight", "out", "--strict")["ok"]


@pytest.mark.parametrize(("game", "released_words"), [("ribbon-remnants", 1169), ("signal-salvage", 1221)])
def test_the_rules_open_like_a_game_and_stay_short(shipped_pdfs, game, released_words):
    """Version 1.0's words were counted in the same way: those with two small letters together."""
    for entry in pick(shipped_pdfs, game=game, role="kit", edition="standard"):
        rules = [text for text in page_texts(entry["file"]) if " · Rules · " in text]
        assert all(
            each in rules[0] for each in ("Your goal", "Set up", "Start with", "What to print and cut")
        )
        assert (
            sum(bool(re.search("[a-z]{2}", word)) for word in " ".join(rules).split())
            <= released_words * 3 / 4
        )


def test_two_checks_are_both_and_not_all_two():
    dice = random.Random(4)
    cards = iter(lambda: oracles.random_card(Setup(5, 2, 2, 2), dice)[0], None)
    pack = pack_of([next(card for card in cards if card.solve().number == 1)])
    text = text_of(build(pack, "--only", "kit", "--paper", "a4"))
    assert "Both trusted sums are right" in text and "all two" not in text.lower()


@EACH_PACK
def test_a_story_is_on_its_card_and_its_ending_only_with_the_answer(shipped_pdfs, pack):
    for role in ("kit", "kit-booklet", "cards-press", "answers", "answers-booklet", "key"):
        entry = pick(shipped_pdfs, game=pack.stem, role=role)[0]
        text = " ".join(page_texts(entry["file"]))
        for card in cards_of(pack):
            assert (card["ending"] in text) == entry["spoilers"] != (card["story"] in text), (
                role,
                card["code"],
            )


def test_the_key_has_every_answer_on_one_page(shipped_pdfs):
    for pack in (RIBBON, SIGNAL):
        [text] = page_texts(pick(shipped_pdfs, game=pack.stem, role="key")[0]["file"])
        assert re.findall(r"(\w{4}) seal \w{4} (\w+)", text) == [
            (card["code"], answer_of(card)) for card in cards_of(pack)
        ]


@pytest.mark.slow
def test_in_a_reprint_of_one_card_hint_1_is_the_gentlest():
    for code in ("RR01", "RR02", "RR03", "RR04"):
        [card] = report("explain", RIBBON, "--code", code)["challenges"]
        inner = page_texts(build(RIBBON, "--only", "hints", "--paper", "a4", "--code", code)[0]["file"])[1:-1]
        assert all(
            page.startswith(f"Hint {n} {n} {hint}")
            for n, (page, hint) in enumerate(zip(inner, card["hints"], strict=True), 1)
        )


@pytest.mark.slow
def test_long_names_stay_on_the_cards_and_wording_translates_the_classic_ones(project):
    [named] = build(CASES / "long-names.yaml", "--only", "cards", "--paper", "a4", out="named")
    assert "3 K SCHLÜSSEL" in text_of([named])
    write("name_key: SCHLÜSSEL", "templates/ribbon-remnants/words.yaml")
    [entry] = build("--only", "kit", "--paper", "a4")
    assert (
        entry["kit"] == "ribbon-remnants"
        and "K is SCHLÜSSEL" in text_of([entry])
        and "KEY" not in text_of([entry])
    )


def test_names_that_no_card_can_hold_get_a_warning():
    names = ", ".join(f"{letter}: {'W' * 12}" for letter in "LKR")
    pack = write(
        (CASES / "long-names.yaml").read_text("utf-8").replace("L: BLATT, K: SCHLÜSSEL, R: RING", names)
    )
    result = revel("build", pack, "--only", "cards", "--card-size", "poker")
    assert result.exit_code == 0 and re.search(r"pack.yaml:\d.*names are too long", result.stderr)


@pytest.mark.parametrize("edition", ["standard", "large-print"])
@pytest.mark.parametrize(("pack", "prefix"), [(RIBBON, "RR"), (SIGNAL, "SS")])
@pytest.mark.parametrize(("numbers", "word", "totals"), [("3", "one", []), ("34", "two", ["4"])])
def test_a_short_sitting_speaks_of_its_own_cards(pack, prefix, edition, numbers, word, totals):
    codes = ",".join(f"{prefix}0{number}" for number in numbers)
    [entry] = build(pack, "--only", "sitting", "--paper", "a4", "--edition", edition, "--code", codes)
    text = " ".join(page_texts(entry["file"]))
    assert re.search(rf"Can you \w+ {word}\?", text) and f"for {word} card" in text
    assert re.findall(r"Total \(0–(\d)", text) == totals and "three cards" not in text
