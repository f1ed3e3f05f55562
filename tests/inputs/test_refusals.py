"""Each refusal and warning about a pack, a series or a stray file, by its own words."""

import os
from pathlib import Path

import pytest

from generator.proof.prove import prove
from tests.helpers import GOOD, write

RIBBON = "game: ribbon-remnants\n"
CARDS = f"challenges:\n- code: A\n  fragments: {GOOD}\n"
PACK = RIBBON + CARDS
SIGNAL = "game: signal-salvage\nsetup: {length: %d, errors: 1, checks: 2}\nchallenges:\n"
SERIES = "name: Evenings\nversion: '1'\n"


def signal(checks, length=5):
    return f"{SIGNAL % length}- code: A\n  received: {'0' * length}\n  checks: {checks}\n"


def said(*paths):
    return [
        f"{each.place.line} {each.severity}[{each.kind}] {each.summary}"
        for each in prove([Path(path) for path in paths]).problems
    ]


def cases(*rows):
    return pytest.mark.parametrize(("text", "problem"), rows, ids=[problem for _, problem in rows])


@cases(
    (b"\x81\x8d\xff\x00\x90", "1 error[syntax] the file is not text in UTF-8, UTF-16 or Windows-1252"),
    (PACK + "  title: a\x07", "5 error[syntax] the control character U+0007 cannot stand in YAML"),
    (PACK + "  title: [a", "5 error[syntax] this is not valid YAML: did not find expected ',' or ']'"),
    (PACK + "---\na: b", "6 error[syntax] a second YAML document starts here"),
    (PACK + "  title: *star", "5 error[syntax] *star refers to no finished anchor"),
    (PACK + "  title: !bang a", "5 error[syntax] YAML takes a leading ! for a tag"),
    ("[" * 21 + "]" * 21, "1 error[limit] values are nested over 20 deep"),
    ("# a note", "1 error[schema] the file is empty"),
    ("- a", "1 error[schema] a pack must be `key: value` pairs"),
    (CARDS, '1 error[schema] a pack has no "game"'),
    ("game: chess\n" + CARDS, '1 error[schema] unknown game "chess"'),
    (RIBBON + "challenges: []", "2 error[schema] the pack has no challenges"),
    (RIBBON + "challenges: many", "2 error[schema] challenges must be a list"),
    (PACK + "title: Set #2", '5 warning[comment] YAML reads "#2" as a comment, and leaves it out'),
    (PACK + "  [a]: b", "5 error[schema] a key must be a plain word"),
    (PACK + "  Code: B", '5 error[schema] "Code" is given twice; the first is on line 3'),
    (PACK + "  colour: red", '5 error[schema] unknown key "colour"'),
    (PACK + "  title: [a]", "5 error[schema] the title must be text"),
    (PACK + "  practice: maybe", "5 error[schema] practice must be true or false"),
    (PACK + "  difficulty: nasty", '5 error[schema] the difficulty cannot be "nasty"'),
    (PACK + "  hints: [a, b]", "5 error[schema] the card has 2 hints, but needs 3"),
    (PACK.replace(": A", ": A!"), '3 error[schema] "A!" cannot be a code'),
    (PACK + "  answer: KRKLRLLLX", '5 error[schema] the answer "KRKLRLLLX" has "X" in place 9'),
    (PACK + "  answer: KRK", '5 error[schema] the answer "KRK" is 3 long, but must be 9 long'),
    (PACK.replace(", KRK", ""), "4 error[schema] the card has 4 fragments, but needs 5"),
    (PACK + "setup: {fragments: five}", "5 error[schema] fragments must be a whole number"),
    (PACK + "setup: {fragments: 9}", '5 error[limit] fragments cannot be "9"'),
    (PACK + "setup: {symbols: {LL: 4, K: 3}}", '5 error[schema] the symbol "LL" is not one letter'),
    (PACK + "setup: {symbols: {L: 6}}", "5 error[limit] the setup has 1 symbol"),
    (PACK + "setup: {symbols: {L: 2, K: 2}}", "5 error[limit] the counts make a row of 4"),
    (PACK + "setup: {names: {X: Fox}}", '5 error[schema] "X" is no symbol here'),
    (
        PACK + "setup: {names: {L: Lily of valley}}",
        '5 error[overflow] the name "Lily of valley" is too long for a token',
    ),
    (signal("12 = 1", 13), '2 error[limit] length cannot be "13"'),
    (signal("1 2 = 1"), "6 error[schema] the card has 1 check, but needs 2"),
    (signal("1 2 = 1 | 3 4"), '6 error[schema] a check has no "sum"'),
    (signal("1 2 = 1 | 1-4 = 1"), '6 error[schema] "1-4" may mean two positions, or all from 1 to 4'),
    (signal("1 2 = 1 | 6 = 1"), '6 error[schema] there is no position "6"'),
    (signal("1 2 = 1 | 3 3 = 1"), "6 error[schema] position 3 is listed twice"),
    (signal("1 2 = 1 | -3 = 1"), "6 error[schema] positions cannot hold a negative number"),
    (
        signal("[{positions: 1, sum: 1}, {positions: [], sum: 1}]"),
        "6 error[schema] the check lists no position",
    ),
    (
        signal("[{positions: 1, sum: 1}, {positions: 12, sum: 1}]", 12),
        '6 error[schema] in a row of 12, "12" can be read in several ways',
    ),
    (signal("1 2 = 1 | 2 3 4 = 0"), "6 warning[unchecked-position] position 5 is in no check"),
)
def test_a_mistake_in_a_pack(text, problem):
    assert said(write(text)) == [problem]


def test_reading_stops_after_too_many_problems(monkeypatch):
    monkeypatch.setattr("generator.inputs.limits.PROBLEMS", 2)
    found = said(write(RIBBON + "challenges:\n" + "- a\n" * 9))
    assert found[3:] == ["6 error[limit] reading stopped here, after 2 problems"]


@cases(
    ("name: Evenings\nversion: 1/2", "2 error[schema] the version cannot be part of a file name"),
    (SERIES + "licence: a\nlicense: b", "4 error[schema] the licence is given twice, in both spellings"),
    (SERIES + "playtested: yes", "3 error[schema] `playtested` is your own statement, not a yes or no"),
    (SERIES + "play_url: here", "3 error[schema] this is no web address that a QR code can lead to"),
    (SERIES + "volume: No #2", '3 warning[comment] YAML reads "#2" as a comment, and leaves it out'),
)
def test_a_mistake_in_the_series(text, problem):
    write(text, "content/series.yaml")
    assert said(write(PACK, "content/pack.yaml")) == [problem]


@pytest.mark.parametrize(
    ("stray", "remedy"),
    [
        ("series.yaml", "A project has one, as content/series.yaml"),
        ("content/old/series.yaml", "A project has one, as content/series.yaml"),
        ("content/more.yaml.txt", "Save it as plain text"),
        ("theme.yaml", "Move it into templates/."),
        ("template/theme.yaml", "Name it templates"),
        ("templates/theme.yml", "Did you mean templates/theme.yaml?"),
    ],
)
def test_a_file_that_is_not_read(stray, remedy):
    write(SERIES, "content/series.yaml"), write(PACK, "content/pack.yaml"), write("", stray)
    [problem] = prove([Path("content")]).problems
    assert problem.summary.endswith("is not read") and remedy in problem.remedy
    assert Path(stray).is_relative_to(problem.place.file)


def test_a_folder_with_no_pack():
    Path("packs").mkdir()
    assert said("packs") == ["None error[io] there is no pack here"]


def test_a_folder_that_may_not_be_read(monkeypatch):
    def refuse(folder):  # permissions would not stop a test that runs as root
        raise PermissionError(13, "Permission denied", str(folder))

    monkeypatch.setattr(Path, "iterdir", refuse)
    assert said(".") == ["None error[io] cannot read this folder: permission denied"]


@pytest.mark.skipif(os.name != "posix", reason="needs a device with a path")
def test_what_is_no_ordinary_file():
    assert said(os.devnull) == ["None error[io] cannot read this: it is not an ordinary file"]
