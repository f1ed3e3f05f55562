"""A card's own story, grade, hints and notes, and sums that are worked out from its answer."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from generator.proof.schema import pack_schema
from tests.helpers import GOOD, build, kinds, page_texts, pick, report, revel, ribbon_pack, write

CARD = f"game: ribbon-remnants\nchallenges:\n  - code: A\n    fragments: {GOOD}\n"
HINTS = ["Try <b>this</b> & that", "{{ 7 * 7 }} ways", "Look left"]
OWN = f"    difficulty: Expert\n    hints: {json.dumps(HINTS)}\n"
SIGNAL = """\
game: signal-salvage
setup: {length: 5, errors: 1, checks: 3}
challenges:
  - code: A
    received: 2 0 3 1 1
    checks:
      - {positions: [1, 2, 3]}
      - {positions: [2, 4], sum: 1}
      - {positions: [3, 4, 5]}
"""


@pytest.mark.parametrize(
    "spelled", ["KRKLRLLLK", "it is k r k l r l l l k!", "KRK-lrl, LLK", "ＫＲＫ·ＬＲＬ·ＬＬＫ"]
)
@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('    title: "%s"', 5),
        ('    story: "%s"', 5),
        ('    hints:\n      - One\n      - "%s"\n      - Three', 7),
    ],
)
def test_text_that_holds_the_answer_is_a_located_error(text, line, spelled):
    found = report("validate", write(CARD + text % spelled))
    assert not found["ok"] and ("spoiler", line, "A") in [
        (p["kind"], p["line"], p["code"]) for p in found["problems"]
    ]


def test_part_of_the_answer_is_a_hint_and_an_ending_may_say_it_all():
    texts = "hints: [One, Two, It starts KRKLRLLL], ending: KRKLRLLLK, notes: KRKLRLLLK"
    assert kinds(report("validate", ribbon_pack(f"code: A, fragments: {GOOD}, {texts}"))) == []


def test_an_own_grade_and_hints_are_explained_as_text():
    [plain], [card] = (report("explain", write(text))["challenges"] for text in (CARD, CARD + OWN))
    assert (card["difficulty"], card["hints"]) == ("expert", HINTS)
    assert card["solver_difficulty"] == plain["difficulty"] != "expert" and card["why"] == plain["why"]
    said = revel("explain", "pack.yaml").stdout
    assert f"the solver's is {plain['difficulty']}" in said and all(hint in said for hint in HINTS)


@pytest.mark.slow
def test_they_reach_paper_and_the_web_and_notes_reach_nothing():
    options = ["--only", "cards,hints,answers,web", "--paper", "a4"]
    files = build(write(CARD + OWN), *options)
    assert "expert" in " ".join(page_texts(pick(files, role="cards")[0]["file"])).lower()
    assert all(hint in " ".join(page_texts(pick(files, role="hints")[0]["file"])) for hint in HINTS)
    page = pick(files, role="web")[0]["file"].read_text("utf-8")
    assert "Try &lt;b&gt;this&lt;/b&gt; &amp; that" in page and HINTS[1] in page and "<b>this" not in page
    build(write(CARD + OWN + "    notes: Ask Zebedee 猫\n"), *options, out="noted")
    for name in ("manifest.json", *(entry["path"] for entry in files)):
        assert Path("noted", name).read_bytes() == Path("out", name).read_bytes()


def test_sums_are_worked_out_from_the_answer():
    text = SIGNAL + "    answer: 2 0 2 1 1\n"
    jsonschema.validate(yaml.safe_load(text), pack_schema())
    assert report("validate", write(text))["challenges"][0]["answer"] == "20211"
    assert "1 2 3 = 4 | 2 4 = 1 | 3 4 5 = 4" in revel("export", "pack.yaml").stdout


@pytest.mark.parametrize(
    ("answer", "lines", "said"), [("", [7, 9], "`answer`"), ("    answer: 2 0 2\n", [10], "3 long")]
)
def test_a_sum_cannot_be_left_out_without_a_good_answer(answer, lines, said):
    problems = report("validate", write(SIGNAL + answer))["problems"]
    assert [each["line"] for each in problems] == lines and all(said in each["message"] for each in problems)


@pytest.mark.parametrize(
    ("title", "text", "line", "code", "whose"),
    [
        ("LRLLLKKRK", "title: One", 2, None, "A1"),
        ("Ribbons", "story: Next is RLKKLLRKL", 5, "A1", "A2"),
        ("Ribbons", "hints: [a, b, leaf ring leaf leaf leaf key key ring key]", 5, "A1", "A1"),
        ("Ribbons", "title: 'Look: r-l-k k-l-l r-k-l'", 5, "A1", "A2"),
    ],
)
def test_any_answer_of_the_kit_is_found_in_letters_or_names(title, text, line, code, whose):
    pack = (
        f"game: ribbon-remnants\ntitle: {title}\nchallenges:\n  - code: A1\n    {text}\n"
        "    fragments: [LRL, KKR, LLL, KRK, LLK]\n  - code: A2\n    fragments: [RKL, KKL, LLR, RLK, LRK]\n"
    )
    [problem] = (each for each in report("validate", write(pack))["problems"] if each["severity"] == "error")
    assert (problem["kind"], problem["line"], problem["code"]) == ("spoiler", line, code)
    assert f"the answer of {whose}" in problem["message"]


@pytest.mark.slow
def test_the_longest_texts_that_validate_allows_can_be_built():
    def pack(story, ending=600, hint=600):
        wide = ("W" * 15 + " ") * 40
        texts = f"story: {story}\n    ending: {wide[: ending - 1]}.\n    hints: [a, b, {wide[: hint - 1]}.]"
        return write(f"{CARD}    title: {'Two lines of title ' * 3}\n    {texts}\n")

    stories = (" ".join((["Once", "upon", "a", "midnight"] * 30)[:count]) for count in range(80, 40, -1))
    story = next(each for each in stories if report("validate", pack(each))["ok"])
    assert len(story) > 280
    build(pack(story), "--only", "kit,answers,answers-booklet,hints,key", "--paper", "letter")
    problems = report("validate", pack(f"{story} midnights", 601, 601))["problems"]
    assert [(each["kind"], each["line"]) for each in problems] == [
        ("overflow", 6),
        ("limit", 7),
        ("limit", 8),
    ]


TWO = f"{CARD}    %s\n  - code: B\n    fragments: [RKL, KKL, LLR, RLK, LRK]\n"


def test_an_ending_may_not_hold_another_cards_answer():
    [problem] = report("validate", write(TWO % "ending: KRKLRLLLK, and next comes RLKKLLRKL"))["problems"]
    assert (problem["kind"], problem["line"]) == ("spoiler", 5) and "answer of B" in problem["message"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "words",
    [
        "{name_leaf: Blatt, name_key: Schlüssel, name_ring: Reif}",
        """symbol_name: "{{ {'L': 'Blatt', 'K': 'Schlüssel', 'R': 'Reif'}[symbol.letter] }}" """,
    ],
)
def test_an_answer_is_found_in_translated_names(project, words):
    write(TWO % "story: Reif, Blatt, Schlüssel, Schlüssel, Blatt, Blatt, Reif, Schlüssel, Blatt", project)
    write(words, "templates/ribbon-remnants/words.yaml")
    [problem] = report("validate")["problems"]
    assert (problem["kind"], problem["line"]) == ("spoiler", 5) and "answer of B" in problem["message"]
