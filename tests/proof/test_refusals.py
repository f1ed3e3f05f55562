"""What proof refuses in cards that read well: unprintable text, and spoilers in a designer's words."""

import json

import pytest

from generator.problems import Refusal
from generator.proof.prove import prove
from generator.proof.selection import known_codes
from tests.helpers import GOOD, write

OWN, OTHER = "KRKLRLLLK", "RLKKLLRKL"
SPELLS = "spoiler: the story spells the answer of B, " + OTHER


def proof(first=(), second=(), series=(), **pack):
    cards = [
        {"code": "A", "fragments": GOOD.strip("[]"), **dict(first)},
        {"code": "B", "fragments": "RKL KKL LLR RLK LRK", **dict(second)},
    ]
    write(
        json.dumps({"name": "Evenings", "version": "1", **dict(series)}, ensure_ascii=False),
        "content/series.yaml",
    )
    text = json.dumps({"game": "ribbon-remnants", "challenges": cards, **pack}, ensure_ascii=False)
    return prove([write(text, "content/pack.yaml")])


def said(**given):
    return [f"{each.kind}: {each.summary}" for each in proof(**given).problems]


@pytest.mark.parametrize(
    "given",
    [
        {"series": {"publisher": "夜"}},
        {"title": "夜"},
        {"setup": {"names": {"L": "夜"}}},
        {"first": {"story": "夜"}},
        {"first": {"ending": "夜"}},
        {"first": {"hints": ["a", "夜", "c"]}},
    ],
    ids=str,
)
def test_each_text_needs_its_glyphs(given):
    [problem] = said(**given)
    assert problem.startswith("glyph: ") and 'cannot print "夜"' in problem


def test_a_title_with_a_word_that_is_cut():
    [problem] = proof(first={"title": "W" * 34}).problems
    assert (problem.kind, problem.severity, problem.code) == ("overflow", "warning", "A")


def test_one_bad_card_leaves_none_to_draw():
    with pytest.raises(Refusal, match="the code a is already used"):
        proof(second={"code": "a"}).require_all()


def test_a_code_that_no_card_has():
    with pytest.raises(Refusal, match='no card has the code "RR9"'):
        known_codes(["rr01", "RR9"], ["RR01"])


def test_a_stated_answer_with_too_few_repairs():
    card = "{code: A, received: 00000, checks: 1 2 3 = 1 | 3 4 5 = 0, answer: 00000}"
    pack = write(f"game: signal-salvage\nsetup: {{length: 5, errors: 1, checks: 2}}\nchallenges: [{card}]")
    [problem] = prove([pack]).problems
    assert problem.evidence[-1].endswith("it differs from the received row in 0 positions, not 1")


@pytest.mark.parametrize(
    ("given", "problems"),
    [
        ({"first": {"story": OWN}}, [f"spoiler: the story holds the answer, {OWN}"]),
        ({"first": {"story": OTHER}}, [SPELLS]),
        ({"first": {"story": OTHER}, "second": {"practice": True}}, []),
        ({"first": {"story": "LLLLKKKRR"}}, []),
        ({"first": {"ending": "key ring key leaf ring leaf leaf leaf key"}}, []),
        (
            {
                "first": {"story": "ring L key key L L ring key L"},
                "setup": {"names": {"R": "ring", "K": "key", "L": ""}},
            },
            [SPELLS],
        ),
    ],
    ids=["own", "another's", "the practice card's", "no card's", "own ending", "a nameless symbol"],
)
def test_what_counts_as_a_spoiler(given, problems):
    assert said(**given) == problems


@pytest.mark.parametrize(
    ("theme", "words"),
    [
        ("", "name_leaf: cat"),
        ("art: {symbols: {L: cat.svg}}", ""),
        ("art: {symbols: {L: cat.svg}}", 'symbol_name: "sign {{ symbol.letter }}"'),
        ("art: {symbols: {L: cat.svg}}", """symbol_name: "{{ '' }}" """),
    ],
    ids=["a phrase", "a picture", "a picture that is called otherwise", "names that are not said"],
)
def test_an_answer_in_the_names_that_the_project_gives(theme, words):
    write('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>', "templates/art/cat.svg")
    write(theme, "templates/theme.yaml"), write(words, "templates/ribbon-remnants/words.yaml")
    assert said(first={"story": "ring cat key key cat cat ring key cat"}) == [SPELLS]


def test_an_answer_in_a_game_whose_signs_have_no_names():
    write("name: Evenings\nversion: '1'", "content/series.yaml"), write("seal: Mark", "templates/words.yaml")
    card = "{code: A, received: 00000, checks: 1 2 3 = 1 | 2 3 4 5 = 0, title: Try 1-0-0-0-0}"
    pack = f"game: signal-salvage\nsetup: {{length: 5, errors: 1, checks: 2}}\nchallenges: [{card}]"
    [problem] = prove([write(pack, "content/pack.yaml")]).problems
    assert problem.summary == "the title holds the answer, 10000"
