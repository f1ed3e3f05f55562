"""Packs as people type and save them, and as nobody would."""

import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from generator.games.ribbon import model as ribbon
from generator.games.signal import model as signal
from generator.proof.prove import prove
from tests import oracles
from tests.helpers import (
    CASES,
    GOOD,
    RIBBON,
    SIGNAL,
    kinds,
    pack_of,
    report,
    revel_process,
    ribbon_pack,
    write,
)

CLEAN = f"game: ribbon-remnants\nchallenges:\n  - code: A\n    title: Café\n    fragments: {GOOD}\n"
CHECKS = [("1 3 4 6", 5), ("6 7 8", 6), ("1 2 4 5", 6), ("1 2 3 5", 6), ("1 4 8", 4), ("1 2 4 5 6", 9)]
in_one_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def answers(*paths):
    found = report("validate", *paths)
    assert found["problems"] == []
    return [each["answer"] for each in found["challenges"]]


def signal_pack(received="02123323", first="[1, 3, 4, 6]"):
    checks = [(first, 5), *CHECKS[1:]]
    lines = "".join(f"      - {{positions: {positions}, sum: {total}}}\n" for positions, total in checks)
    return write(
        f"game: signal-salvage\nchallenges:\n  - code: A\n    received: {received}\n    checks:\n{lines}"
    )


def test_the_windows_case():
    assert answers(CASES / "signal-as-typed.yaml") == ["02113303"]


@pytest.mark.parametrize(
    "typed",
    [
        "[rkl, lrl, lll, llk, krk]",
        "RKL, LRL, LLL, LLK, KRK",
        "RKL LRL LLL LLK KRK",
        "[ＲＫＬ, LRL, LLL, LLK, KRK]",
        "[R K L, L-R-L, 'L,L,L', [L, L, K], KRK]",
        "R-K-L, L-R-L, L-L-L, L-L-K, K-R-K",
        "[“RKL”, ‘LRL’, LLL, LLK, KRK]",
        "\n      - RKL\n      - L R L\n      - L, L, L\n      - LLK\n      - KRK",
    ],
)
def test_fragments_as_typed(typed):
    assert answers(write(CLEAN.replace(GOOD, typed))) == ["KRKLRLLLK"]


@pytest.mark.parametrize(
    "typed",
    ["02123323", '"02123323"', "0212 3323", "0,2,1,2,3,3,2,3", "0-2-1-2-3-3-2-3", "[0, 2, 1, 2, 3, 3, 2, 3]"],
)
def test_rows_as_typed(typed):
    assert answers(signal_pack(received=typed)) == ["02113303"]


@pytest.mark.parametrize(
    "typed", ["[6, 4, 3, 1]", "1 3 4 6", "1, 3, 4, 6", '"1,3,4,6"', "1-3-4-6", "1346", "['01', '3', 4, 6]"]
)
def test_positions_as_typed(typed):
    assert answers(signal_pack(first=typed)) == ["02113303"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("1-4", "may mean"), ("[1, 1, 3]", "twice"), ("[0, 3]", "count from 1"), ("[-1, 3]", "negative")],
)
def test_doubtful_positions_name_the_cause(typed, cause):
    [problem] = report("validate", signal_pack(first=typed))["problems"]
    assert problem["line"] == 6 and cause in problem["message"]


def title_of(data):
    [(_, [proven])] = prove([write(data)]).require_all()
    assert proven.answer == "KRKLRLLLK"
    return proven.card.title


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("title", ["Café", "naïve", "5 € — “Œuvre” ½", "ÄÖÜß¿¡"])
def test_every_documented_encoding_gives_the_title_as_typed(encoding, title):
    assert title_of(CLEAN.replace("Café", title).encode(encoding)) == title


@pytest.mark.parametrize(
    "swap",
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        (" ", "\xa0"),
        ("\n", "\u3000# note\n"),
        ("  ", "\t"),
        ("    ", "\t"),
        ("    title", "\ttitle"),
        (": ", ":\t"),
        ("ribbon-", "Ribbon "),
        ("fragments", "FRAGMENTS"),
    ],
    ids=repr,
)
def test_files_as_saved(swap):
    assert title_of(CLEAN.replace(*swap)) == "Café"


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("“Café: noir”", "Café: noir"),
        ("‘It’s #1, [sic]’  # note", "It’s #1, [sic]"),
        ("“Reef” and “bow”", "“Reef” and “bow”"),
        ('"Knots: “reef”, then bow"', "Knots: “reef”, then bow"),
        ("'“Reef”'", "“Reef”"),
        (">-\n      “Reef”", "“Reef”"),
        ("|\n      Knots: “reef”", "Knots: “reef”"),
        ("Note\xa0:\xa0card\xa0#3", "Note : card #3"),
    ],
)
def test_curly_quotes_are_yamls_only_around_a_whole_plain_value(typed, title):
    assert title_of(CLEAN.replace("Café", typed)).replace("\xa0", " ") == title


def test_curly_quotes_in_a_flow_mapping_beside_a_quoted_value():
    pack = ribbon_pack(f'code: “A”, title: "Knots: “reef”, then bow", fragments: {GOOD}')
    assert title_of(pack.read_text("utf-8")) == "Knots: “reef”, then bow"


def test_anchors_and_merges():
    pack = ribbon_pack(
        "code: A, title: &t Same, fragments: [RLR, KKK, KLR, LRL, RLL]",
        f"<<: {{title: *t, code: X}}, code: B, fragments: {GOOD}",
    )
    assert [each["code"] for each in report("validate", pack)["challenges"]] == ["A", "B"]


def test_a_folder_is_read_recursively_past_backups_and_hidden_files():
    write(CLEAN, "my packs/Ωμέγα/one.YAML"), write(SIGNAL.read_bytes(), "my packs/two.yml")
    for name in (".hidden.yaml", "one.yaml~", "#one.yaml#", ".#one.yaml", "one.yaml.bak", ".git/x.yaml"):
        write("{{{", f"my packs/{name}")
    assert len(answers("my packs")) == 10


@pytest.mark.slow
def test_an_ascii_locale():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    pack = write(CLEAN.replace("Café", "Łódź"), "Ωμέγα/Łódź.yaml")
    assert revel_process("build", pack, "--only", "cards", "--out", "Ω", env=ascii_only).returncode == 0
    result = revel_process("validate", write(CLEAN.replace("Café", "夜"), "夜.yaml"), env=ascii_only)
    assert result.returncode == 1 and b"error[glyph]" in result.stderr and b"Traceback" not in result.stderr


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
        f"a: &a {'x' * 10**6}\nb: [{'*a, ' * 5000}]",
        "[" * 100_000,
        "#" * (5 * 2**20 + 1),
        "game: ribbon-remnants\nchallenges:\n" + "- {code: A}\n" * 10_001,
        CLEAN + "setup: {fragments: 9}",
        CLEAN.replace("code: A", "code: ABCDEFGHIJKLM"),
    ],
    ids=["aliases", "aliased text", "nesting", "size", "challenges", "setup", "code"],
)
def test_input_past_the_limits_is_refused(text):
    assert kinds(report("validate", write(text))) == ["limit"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads peak memory from /proc")
def test_the_widest_fix_search_stays_under_200_mb():
    pack_of([signal.Puzzle(signal.Setup(12, 9, 3, 10), "0" * 12, (signal.Check((1,), 0),) * 10)], "a.yaml")
    wide = oracles.ribbon_setup({"A": 3, "B": 3, "C": 2, "D": 2, "E": 2}, 4, 8)
    pack_of([ribbon.Puzzle(wide, ("ABCD",) * 8)], "b.yaml")
    script = (
        "from generator.proof.prove import *; print(len(prove([Path('.')]).counts));"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    cards, kilobytes = map(int, subprocess.check_output([sys.executable, "-c", script]).split())
    assert cards == 2 and kilobytes < 200 * 1024


def assert_located(document):
    assert all(problem["file"] and problem["line"] and problem["remedy"] for problem in document["problems"])


@in_one_folder
@given(st.binary(max_size=200) | st.text(" \n\t-:,[]{}&*!|>'\"#?%@`agme0\\“”", max_size=60))
@pytest.mark.slow
def test_arbitrary_bytes_are_refused_in_words(data):
    found = report("validate", write(data))
    assert not found["ok"]
    assert_located(found)


SPLINTERS = [
    *"\n\t -:,[]{}&*!|>'\"#0189LKRßİ²\x00\xa0\u2028",
    "<<: ",
    "*a",
    "&a ",
    "setup: ",
    "? ",
    "---\n",
    "null",
    '"\\ud800"',
    "9" * 5000,
]


@pytest.mark.slow
@in_one_folder
@given(st.sampled_from([RIBBON, SIGNAL, CASES / "signal-verdicts.yaml"]), st.data())
def test_mutated_packs_never_give_a_traceback(pack, data):
    text = pack.read_text("utf-8")[:900]
    for _ in range(data.draw(st.integers(1, 4))):
        at, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 6))
        text = text[:at] + data.draw(st.sampled_from(SPLINTERS)) + text[at + cut :]
    assert_located(report("explain", write(text)))
