"""What `revel validate` reports, and how."""

from pathlib import Path

import pytest

from tests.helpers import CASES, GOOD, SIGNAL, kinds, report, revel, ribbon_pack, write


def verdicts(document):
    return [(each["code"], each["solutions"], each["answer"]) for each in document["challenges"]]


def test_ribbon_verdicts():
    found = report("validate", CASES / "ribbon-verdicts.yaml")
    assert verdicts(found) == [
        ("RR31", 3, None),
        ("RR32", 0, None),
        ("RR33", 1, "LLLKKLRKR"),
        ("RR34", 1, "KKKLRLRLL"),
    ]
    assert kinds(found) == ["ambiguous", "unsolvable", "wrong-answer"]
    ambiguous, unsolvable, wrong = (problem["evidence"] for problem in found["problems"])
    assert ambiguous[:3] == ["one:     KLKLLRKRL", "another: KLKRLKLLR", "            ^ ^^^^"]
    assert "RLR and KRK together" in unsolvable[0]
    assert wrong[:2] == ["stated: LLLLKKKRR", "true:   LLLKKLRKR"]


def test_signal_verdicts():
    found = report("validate", CASES / "signal-verdicts.yaml")
    assert verdicts(found) == [("SS31", 1, "01100202"), ("SS32", 2, None), ("SS33", 0, None)]
    assert kinds(found) == ["ambiguous", "unsolvable"]
    assert "31033320 meets every check, but differs in 1 position" in found["problems"][1]["message"]


def test_one_run_reports_every_mistake_at_its_line():
    problems = report("validate", CASES / "ribbon-mistakes.yaml")["problems"]
    assert [(each["kind"], each["code"], each["line"]) for each in problems] == [
        ("schema", "RR51", 5),
        ("schema", "RR52", 7),
        ("schema", "RR53", 9),
        ("schema", "RR54", 12),
        ("duplicate-code", "RR51", 13),
    ]
    assert 'Did you mean "fragments"' in problems[0]["message"]
    assert "CYRILLIC" in problems[2]["message"] and problems[2]["column"] == 37


def test_an_unsolvable_card_names_the_clues_that_its_answer_breaks():
    pack = ribbon_pack("code: A, fragments: [RLR, KRK, LLL, LLK, RKL], answer: KRKLRLLLK")
    [problem] = report("validate", pack)["problems"]
    assert [line for line in problem["evidence"] if "fails" in line] == [
        "the stated answer KRKLRLLLK fails: it lacks RLR"
    ]


def test_a_message_shows_the_source_line_and_points_into_it():
    result = revel("validate", write("game: ribon-remnants\nchallenges: []\n"))
    assert result.stderr.splitlines()[:3] == [
        'pack.yaml:1:7: error[schema]: unknown game "ribon-remnants"',
        "    1 | game: ribon-remnants",
        "      |       ^",
    ]
    assert 'Did you mean "ribbon-remnants"?' in result.stderr


@pytest.mark.parametrize(
    ("cards", "kind"),
    [
        ([f"code: A, fragments: {GOOD}", "code: B, fragments: [KRK, KLL, LKR, LLL, LRL]"], ["same-puzzle"]),
        (
            [
                "code: A, fragments: [RLR, KKK, KLR, LRL, RLL]",
                "code: B, fragments: [KKK, RLR, KKL, RLL, KLR]",
            ],
            ["same-answer"],
        ),
        (["code: A, fragments: [KRK, RKL, LRL, LLL, LLK]"], ["clue-order"]),
        (["code: A, fragments: [KKR, RRL, KKK, LLL, KKK]"], ["ambiguous", "repeated-clue"]),
    ],
)
def test_ribbon_warnings(cards, kind):
    found = report("validate", ribbon_pack(*cards))
    assert sorted(kinds(found)) == kind
    assert found["ok"] == ("ambiguous" not in kind)


def test_signal_warnings():
    pack = write(
        "game: signal-salvage\nsetup: {length: 5, errors: 1, checks: 3}\nchallenges:\n"
        "- {code: A, received: 00000, checks: [&a {positions: 12, sum: 1}, *a, {positions: 234, sum: 0}]}\n"
        "- {code: B, received: 33333, checks: [{positions: 2 3 4, sum: 9}, &b {positions: 4 5, sum: 5}, *b]}"
    )
    found = report("validate", pack)
    assert found["ok"] and sorted(set(kinds(found))) == ["repeated-clue", "same-puzzle", "unchecked-position"]
    assert report("validate", SIGNAL)["problems"] == []  # its cards have spare checks


def test_a_challenge_may_not_have_the_practice_cards_answer():
    pack = ribbon_pack(f"code: A, fragments: {GOOD}", f"code: B, practice: true, fragments: {GOOD}")
    [error] = [each for each in report("validate", pack)["problems"] if each["severity"] == "error"]
    assert error["code"] == "A" and "which the rules print" in error["message"]


def test_codes_and_practice_cards_are_counted_across_packs():
    ribbon_pack(f"code: A, practice: true, fragments: {GOOD}", name="packs/one.yaml")
    ribbon_pack("code: a, practice: true, fragments: [RLR, KKK, KLR, LRL, RLL]", name="packs/two.yaml")
    found = report("validate", "packs")
    assert sorted(kinds(found)) == ["duplicate-code", "schema"]
    assert {Path(problem["file"]).name for problem in found["problems"]} == {"two.yaml"}


def test_a_setup_with_no_unique_card_says_what_to_change():
    pack = write(
        "game: ribbon-remnants\nsetup: {fragments: 3}\nchallenges: [{code: A, fragments: [LLL, KKK, KRR]}]"
    )
    problem = report("validate", pack)["problems"][0]
    assert problem["line"] == 2 and "raise `fragments` to 4" in problem["message"]


@pytest.mark.parametrize(
    ("title", "kind"), [("夜", "glyph"), ("שלום", "glyph"), ("Very wide " * 20, "overflow")]
)
def test_a_title_that_cannot_be_printed_is_refused(title, kind):
    [problem] = report("validate", ribbon_pack(f"code: A, title: {title}, fragments: {GOOD}"))["problems"]
    assert (problem["kind"], problem["code"], problem["line"], problem["column"]) == (kind, "A", 3, 22)


def test_a_title_cut_short_by_a_comment_sign_gets_a_warning():
    pack = write(f"game: ribbon-remnants\nchallenges:\n- code: A\n  title: Card #3\n  fragments: {GOOD}")
    assert kinds(report("validate", pack)) == ["comment"]


@pytest.mark.parametrize("path", ["missing.yaml", "empty.yaml", "folder"])
def test_nothing_to_read_gets_one_line(path):
    write("", "empty.yaml"), Path("folder").mkdir()
    result = revel("validate", path)
    assert result.exit_code == 1 and len(result.output.splitlines()) == 1 and result.stderr.startswith(path)
    assert len(report("validate", path)["problems"]) == 1
