import hashlib
from pathlib import Path

import pytest

from generator.games.reasoning import GRADES
from generator.games.registry import GAMES
from generator.proof.prove import prove
from tests import oracles
from tests.helpers import GOOD, RIBBON, SIGNAL, kinds, report, revel, revel_process, write

CARD = f"code: X07, fragments: {GOOD}"


def generated(*arguments):
    result = revel("generate", "--seed", 1, *arguments)
    assert result.exit_code == 0, result.stderr
    return write(result.stdout)


def puzzles(pack):
    return [each.card.puzzle for _, proven in prove([pack]).require_all() for each in proven]


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("game", GAMES)
def test_new_cards_are_unique_distinct_and_of_the_grade(game, grade):
    pack = generated(game, "--count", 6, "--difficulty", grade)
    found = report("explain", pack)
    assert found["problems"] == [] and [card["difficulty"] for card in found["challenges"]] == [grade] * 6
    assert all(len(oracles.solutions(puzzle)) == 1 for puzzle in puzzles(pack))


def test_hard_signal_cards_include_cancelling_pairs():
    def cancels(puzzle):
        damaged = oracles.damaged(puzzle, oracles.solutions(puzzle)[0])
        return any(
            damaged <= {*check.positions} and oracles.meets(puzzle.received, check) for check in puzzle.checks
        )

    assert any(map(cancels, puzzles(generated("signal-salvage", "--difficulty", "hard"))))


@pytest.mark.parametrize(
    ("game", "digest"), [("ribbon-remnants", "9e041b663d5c"), ("signal-salvage", "8ed8d1fcb4d1")]
)
def test_a_seed_gives_the_same_cards_everywhere(game, digest):
    """The digests were recorded on another run, so they also notice a change between Pythons or machines."""
    runs = [
        revel_process("generate", game, "--seed", seed, env={"PYTHONHASHSEED": salt}).stdout
        for seed, salt in ("71", "72", "81")
    ]
    assert runs[0] == runs[1] != runs[2] and hashlib.sha256(runs[0]).hexdigest()[:12] == digest


@pytest.mark.parametrize(
    ("game", "options", "setup"),
    [
        (
            "ribbon-remnants",
            "--symbols A=2,B=2,N=2 --names A=ANT --fragment-length 3 --fragments 3",
            {"symbols": {"A": 2, "B": 2, "N": 2}, "names": {"A": "ANT"}},
        ),
        ("ribbon-remnants", "--symbols A=4,B=4,C=4 --fragment-length 4 --fragments 5", {"fragments": 5}),
        (
            "signal-salvage",
            "--length 10 --errors 3 --checks 8 --max-digit 2",
            {"length": 10, "errors": 3, "checks": 8, "max_digit": 2},
        ),
        ("signal-salvage", "--errors 1 --checks 4", {"errors": 1}),
    ],
)
def test_variants_from_options_are_fully_explained(game, options, setup):
    pack = generated(game, "--count", 2, *options.split())
    assert (
        report("explain", pack)["problems"] == []
        and setup.items() <= puzzles(pack)[0].setup.as_pack().items()
    )


@pytest.mark.parametrize("pack", [RIBBON, SIGNAL])
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n")])
def test_appending_keeps_every_byte_and_repeats_no_card(pack, encoding, newline):
    before = pack.read_text("utf-8").replace("\n", newline).encode(encoding)
    assert revel("generate", pack.stem, "--into", write(before), "--count", 3, "--seed", 1).exit_code == 0
    after, found = Path("pack.yaml").read_bytes(), report("validate", "pack.yaml")
    assert after.startswith(before) and after.decode(encoding).count("\n") == after.decode(encoding).count(
        newline
    )
    assert found["problems"] == [] and [card["code"][2:] for card in found["challenges"][9:]] == [
        "09",
        "10",
        "11",
    ]


@pytest.mark.parametrize(
    ("head", "tail", "codes"),
    [
        (
            f"challenges:\n- {{{CARD}}}  # mine\n  # more\n",
            "\n# The game\ngame: ribbon-remnants\n",
            ["X07", "X08"],
        ),
        (
            f"game: ribbon-remnants\nchallenges:\n    -   code: X07\n        fragments: {GOOD}",
            "",
            ["X07", "X08"],
        ),
        (f"game: ribbon-remnants\nchallenges:\n\t- {{{CARD}}}\n", "...\n", ["X07", "X08"]),
        (f"{{game: ribbon-remnants, challenges: [{{{CARD}}}", "]}  # end", ["X07", "X08"]),
        ("game: ribbon-remnants\nchallenges: [", "]\n", ["RR01"]),
        ("challenges:  # none yet\n", "game: ribbon-remnants\n", ["RR01"]),
    ],
)
def test_appending_fits_any_layout(head, tail, codes):
    result = revel("generate", "ribbon-remnants", "--into", write(head + tail), "--count", 1, "--seed", 1)
    text = Path("pack.yaml").read_text()
    assert result.exit_code == 0 and text.startswith(head) and text.endswith(tail)
    assert [card["code"] for card in report("validate", "pack.yaml")["challenges"]] == codes


def test_a_new_pack_in_a_project_avoids_its_neighbours(project):
    assert (
        revel(
            "generate",
            "ribbon-remnants",
            "--into",
            "content/more.yaml",
            "--seed",
            "starter",
            "--difficulty",
            "easy",
        ).exit_code
        == 0
    )
    found = report("validate")
    assert found["problems"] == [] and len(found["challenges"]) == 12


def test_when_no_more_exist_it_says_so_and_writes_nothing():
    reason = GAMES["ribbon-remnants"].reasoner.reason
    there = len(
        {puzzle.canonical() for puzzle in oracles.unique_ribbons() if reason(puzzle).grade == "expert"}
    )
    pack = generated("ribbon-remnants", "--difficulty", "expert", "--count", there)
    assert "same-puzzle" not in kinds(report("validate", pack))
    before = pack.read_bytes()
    result = revel("generate", "ribbon-remnants", "--difficulty", "expert", "--count", 1, "--into", pack)
    assert result.exit_code == 1 and "no more exist" in result.stderr and pack.read_bytes() == before


def test_when_a_search_fails_it_claims_no_proof():
    result = revel(
        "generate", "signal-salvage", "--errors", 1, "--length", 5, "--checks", 3, "--difficulty", "expert"
    )
    assert (
        (result.exit_code, result.stdout) == (1, "")
        and "none found" in result.stderr
        and "no more exist" not in result.stderr
    )


def test_a_pack_of_another_game_is_left_alone():
    result = revel("generate", "signal-salvage", "--into", write(RIBBON.read_bytes()))
    assert result.exit_code == 1 and Path("pack.yaml").read_bytes() == RIBBON.read_bytes()
