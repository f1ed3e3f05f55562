"""A finale decodes, needs every challenge, and gives nothing away. It is decoded here as a player would."""

from collections import Counter
from itertools import product

import pytest
import yaml

from tests.helpers import GOOD, RIBBON, SIGNAL, cards_of, kinds, report, revel, write

TWO = ("fragments: [RKK, LKR, LRK, KLK, LLL]", "fragments: [KLL, RRL, LKR, RLL, KKL]")


def pack(finale, *cards):
    lines = [f"  - {{code: C{at}, {card}}}" for at, card in enumerate(cards or TWO)]
    return write("\n".join(["game: ribbon-remnants", f"finale: {finale}", "challenges:", *lines]))


def generated(game, message, *options):
    text = revel("generate", game, "--seed", 1, "--difficulty", "easy", *options).stdout
    return write(f"finale: {{message: {message}}}\n{text}")


def checked(path):
    """The finale, once it is seen to spell its message from every challenge."""
    found = report("explain", path)
    [finale], cards = found["finales"], {card["code"]: card for card in cards_of(path)}
    answers = {card["code"]: card["answer"] for card in found["challenges"]}
    runs = ["".join(answers[read["code"]][at - 1] for at in read["positions"]) for read in finale["reads"]]
    assert "".join(finale["table"][run] for run in runs) == finale["message"].replace(" ", "")
    assert {read["code"] for read in finale["reads"]} == {
        code for code in cards if "practice" not in cards[code]
    }
    return finale, [cards[read["code"]] for read in finale["reads"]]


@pytest.mark.parametrize(("path", "symbols"), [(RIBBON, "LKR"), (SIGNAL, "0123")])
def test_a_shipped_table_rules_out_no_run_and_favours_no_letter(path, symbols):
    finale, _ = checked(path)
    counts = Counter(finale["table"].values())
    assert set(finale["table"]) == set(map("".join, product(symbols, repeat=3)))
    assert len(counts) >= 25 and max(counts.values()) - min(counts.values()) <= 1


@pytest.mark.parametrize("message", [None, "AAAAAAAAAAAA", "THE QUICK BROWN FOX"])
def test_a_received_row_gives_only_wrong_letters(message):
    path = generated("signal-salvage", message, "--count", 3) if message else SIGNAL
    finale, cards = checked(path)
    for letter, read, card in zip(finale["message"].replace(" ", ""), finale["reads"], cards, strict=True):
        received = card["received"].replace(" ", "")
        assert finale["table"]["".join(received[at - 1] for at in read["positions"])] != letter


@pytest.mark.parametrize(("game", "size"), [("sudoku", 4), ("sudoku", 9), ("binary", 6), ("futoshiki", 5)])
def test_a_grid_is_read_only_in_cells_that_are_not_given(game, size):
    finale, cards = checked(generated(game, "well done all", "--count", 2, "--setup", f"size={size}"))
    for read, card in zip(finale["reads"], cards, strict=True):
        givens = "".join(card.get("given", "." * size**2))
        assert {givens[at - 1] for at in read["positions"]} == {"."}


def test_decoys_are_in_the_messages_own_alphabet():
    finale, _ = checked(pack("{message: кот и ёж}"))
    letters = set(finale["table"].values())
    assert finale["message"] == "КОТ И ЁЖ" and len(letters) > 20 and not any(map(str.isascii, letters))


def test_new_words_on_a_card_leave_the_sheet_as_it_is():
    before, _ = checked(pack("{message: HELLO}"))
    assert checked(pack("{message: HELLO, story: Well}", f"title: New, {TWO[0]}", TWO[1]))[0] == before


@pytest.mark.parametrize(
    ("finale", "cards", "kind", "said"),
    [
        ("{message: A}", TWO, "finale", "use 2 or more"),
        ("{message: AB}", [f"practice: true, fragments: {GOOD}"], "finale", "Add challenges"),
        (
            "{message: ABCDEFGHIJKLMNOPQRSTUVWXYZ ÄÖÜÉÈÀÇÑÅØÆ ЖЗИЙЛЦЧШЩЭЮЯБГД}",
            TWO[:1],
            "finale",
            "fewer different",
        ),
        ("{message: ROOM 101}", TWO, "schema", "write numbers as words"),
        (f"{{message: {'A' * 121}}}", TWO, "schema", "at most 120"),
        (f"{{message: AB, ending: {'a' * 601}}}", TWO, "schema", "at most 600"),
        ("{story: Who?}", TWO, "schema", 'has no "message"'),
        ("{message: AB, endng: So}", TWO, "schema", "ending"),
        ("HELLO", TWO, "schema", "the finale"),
        ("{message: THE CAT, story: 'Was it the  cat?'}", TWO, "spoiler", "story holds its message"),
        ("{message: AB, story: L L L R K K L K R}", TWO, "spoiler", "spells the answer of C0"),
        ("{message: AB, hint: KKLLKRRLL}", TWO, "spoiler", "spells the answer of C1"),
        ("{message: AB, ending: 猫}", TWO, "glyph", "猫"),
    ],
)
def test_a_finale_that_cannot_be_is_refused_at_its_line(finale, cards, kind, said):
    problem = report("validate", pack(finale, *cards))["problems"][0]
    assert (problem["severity"], problem["kind"], problem["line"]) == ("error", kind, 2) and said in problem[
        "message"
    ]


def test_a_card_that_says_the_message_gets_a_warning():
    found = report(
        "validate",
        pack("{message: THE CAT}", f"ending: It was the cat!, {TWO[0]}", f"story: The cats., {TWO[1]}"),
    )
    assert found["ok"] and [(each["kind"], each["line"]) for each in found["problems"]] == [("spoiler", 4)]


def test_a_broken_card_is_the_only_problem():
    found = report("explain", pack("{message: AB}", TWO[0], "fragments: [RRR, LKR, LRK, KLK, LLL]"))
    assert kinds(found) == ["unsolvable"] and found["finales"] == []


def test_each_pack_of_a_kit_has_its_own():
    for name, message, card in (("a", "ONE", TWO[0]), ("b", "TWO", TWO[1])):
        cards = [{"code": name} | yaml.safe_load(card)]
        write(
            yaml.safe_dump({"game": "ribbon-remnants", "finale": {"message": message}, "challenges": cards}),
            f"p/{name}.yaml",
        )
    finales = report("explain", "p")["finales"]
    assert {each["message"]: {read["code"] for read in each["reads"]} for each in finales} == {
        "ONE": {"a"},
        "TWO": {"b"},
    }


@pytest.mark.parametrize(
    ("message", "cards"), [("IN THE DRUM", "000001111"), ("KITTEN", "000111"), ("A B", "01")]
)
def test_the_last_card_gives_the_last_word(message, cards):
    finale, _ = checked(pack(f"{{message: {message}}}"))
    assert "".join(read["code"][1] for read in finale["reads"]) == cards


def test_a_hint_that_says_the_message_gets_a_warning():
    assert kinds(report("validate", pack("{message: THE CAT, hint: Ask the cat.}"))) == ["spoiler"]
