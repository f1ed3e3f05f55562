import hashlib
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import generator
from generator.games.reasoning import GRADES
from generator.games.registry import GAMES
from generator.proof.prove import prove
from tests import oracles
from tests.helpers import GOOD, RIBBON, SIGNAL, cards_of, kinds, report, revel, revel_process, write

CARD = f"code: X07, fragments: {GOOD}"


def generated(*arguments):
    result = revel("generate", "--seed", 1, *arguments)
    assert result.exit_code == 0, result.stderr
    return write(result.stdout)


def puzzles(pack):
    return [each.card.puzzle for _, proven in prove([pack]).require_all() for each in proven]


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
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
    ("game", "digest"), [("ribbon-remnants", "11b3d816d0f9"), ("signal-salvage", "aa3472cfb2f5")]
)
@pytest.mark.slow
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
    assert set(kinds(found)) <= {"encoding"} and [card["code"][2:] for card in found["challenges"][9:]] == [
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


@pytest.mark.slow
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


@pytest.mark.slow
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


def test_when_a_search_fails_it_claims_no_proof(monkeypatch):
    monkeypatch.setitem(vars(GAMES["signal-salvage"]), "patience", 3)
    result = revel("generate", "signal-salvage", "--difficulty", "expert", "--seed", 1)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "none found" in result.stderr and "no more exist" not in result.stderr


def test_a_pack_of_another_game_is_left_alone():
    result = revel("generate", "signal-salvage", "--into", write(RIBBON.read_bytes()))
    assert result.exit_code == 1 and Path("pack.yaml").read_bytes() == RIBBON.read_bytes()


def explained(pack):
    found = report("explain", pack)
    assert found["ok"]
    return found["challenges"]


def path_of(card):
    return tuple(step["technique"] for step in card["steps"])


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_card_can_be_asked_for_by_its_answer_and_by_a_technique(game):
    [model] = explained(generated(game, "--count", 1, "--difficulty", "medium"))
    typed = " ".join(model["answer"]).lower()
    [card] = puzzles(generated(game, "--answer", typed))
    assert list(oracles.solutions(card)) == [model["answer"]]
    technique = max(path_of(model), key=list(GAMES[game].reasoner.TECHNIQUE_GRADES).index)
    assert all(
        technique in path_of(card)
        for card in explained(generated(game, "--technique", technique, "--count", 3))
    )


@pytest.mark.slow
def test_every_ribbon_of_an_answer_is_found_before_no_more_exist():
    of_answer = {}
    for puzzle in oracles.unique_ribbons():
        if GAMES["ribbon-remnants"].reasoner.reason(puzzle).complete:
            of_answer.setdefault(puzzle.solve().rows[0], set()).add(puzzle.canonical())
    answer = max(sorted(of_answer), key=lambda row: len(of_answer[row]))
    there = len(of_answer[answer])
    result = revel("generate", "ribbon-remnants", "--answer", answer, "--count", there + 1)
    assert result.exit_code == 1 and f"after {there}, no more exist" in result.stderr
    result = revel(
        "generate",
        "ribbon-remnants",
        "--answer",
        next(row for row in ("LLLLKKRRK", "LKLKLKLRR", "KLLLLRRKK", "LKRLKRLKL") if row not in of_answer),
    )
    assert (result.exit_code, result.stdout) == (1, "") and "error[exhausted]" in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "count"), [("ribbon-remnants", 100), ("ribbon-remnants", 2), ("signal-salvage", 20)]
)
def test_a_ramp_rises_from_easy_to_expert(game, count):
    cards = explained(generated(game, "--ramp", "--count", count))
    grades = [GRADES.index(card["difficulty"]) for card in cards]
    assert grades == sorted(grades) and (grades[0], grades[-1], len(set(grades))) == (0, 3, min(count, 4))
    assert len({card["answer"] for card in cards}) == count


def test_a_ramp_that_lacks_a_grade_is_filled_from_the_others_and_says_so():
    result = generator.generate("ribbon-remnants", ramp=True, count=3, seed=1, symbols="A=3,B=2", fragments=2)
    grades = Counter(card["difficulty"] for card in explained(write(result.text)))
    assert grades.total() == 3 and len(grades) < 3
    [warning] = result.problems
    assert warning["kind"] == "ramp" and all(
        f"{grades[grade]} {grade}" in warning["message"] for grade in GRADES
    )


@pytest.mark.parametrize("game", GAMES)
def test_new_cards_are_solved_in_different_ways(game):
    assert (
        len({path_of(card) for card in explained(generated(game, "--difficulty", "medium", "--count", 5))})
        == 5
    )


@pytest.mark.slow
def test_avoided_packs_share_no_puzzle_answer_or_code():
    """With one seed, each run would otherwise begin with the cards of the last."""
    for name in "abc":
        avoid = [part for earlier in Path().glob("?.yaml") for part in ("--avoid", earlier)]
        generated("ribbon-remnants", "--count", 20, "--avoid", SIGNAL, *avoid).rename(f"{name}.yaml")
    found = report("validate", ".")
    assert found["problems"] == [] and len(found["challenges"]) == 60
    result = revel(
        "generate", "ribbon-remnants", "--avoid", "a.yaml", "--answer", found["challenges"][0]["answer"]
    )
    assert result.exit_code == 1 and "is taken" in result.stderr
    assert revel("generate", "ribbon-remnants", "--avoid", "nowhere.yaml").exit_code == 1


@pytest.mark.slow
@pytest.mark.parametrize("pack", [RIBBON, SIGNAL])
def test_replacing_changes_only_one_cards_clues_and_keeps_its_grade(pack):
    before, old = pack.read_text("utf-8"), explained(pack)
    result = revel(
        "generate", pack.stem, "--into", write(before), "--replace", old[3]["code"].lower(), "--seed", 1
    )
    assert result.exit_code == 0 and report("validate", "pack.yaml")["problems"] == []
    lines = zip(before.split("\n"), Path("pack.yaml").read_text("utf-8").split("\n"), strict=True)
    keys = {new.strip(" -{").partition(":")[0] for line, new in lines if line != new}
    assert "answer" in keys and keys <= {"fragments", "received", "positions", "answer"}
    assert [one == other for one, other in zip(cards_of(pack), cards_of("pack.yaml"), strict=True)] == [
        at != 3 for at in range(9)
    ]
    assert explained("pack.yaml")[3]["solver_difficulty"] == old[3]["solver_difficulty"]


def test_a_card_is_made_harder_in_place_and_its_own_hints_are_called_stale():
    pack = generated("signal-salvage", "--difficulty", "easy", "--count", 1)
    write(pack.read_text() + "    title: Mine\n    hints: [One, Two, Three]\n")
    [old] = explained(pack)
    result = generator.generate(
        "signal-salvage", into=pack, replace="SS01", answer=old["answer"], difficulty="hard", seed=1
    )
    [new] = explained(pack)
    assert (new["answer"], new["difficulty"], new["hints"]) == (
        old["answer"],
        "hard",
        ["One", "Two", "Three"],
    )
    assert [(each["kind"], each["code"]) for each in result.problems] == [("stale", "SS01")]


@pytest.mark.parametrize(
    ("options", "status", "said"),
    [
        ("--replace RR01", 2, "--into"),
        ("--into pack.yaml --replace RR01 --count 2", 2, "one card"),
        ("--ramp --difficulty easy", 2, "every grade"),
        ("--answer LLK", 2, "must be 9 long"),
        ("--technique zzz", 2, "--technique cannot be"),
        ("--into pack.yaml --replace RR77", 1, "no card has the code"),
        ("--into other.yaml --replace RR01", 1, "other.yaml"),
        ("--into pack.yaml --answer KRKLRLLLK", 1, "practice card"),
    ],
)
def test_a_request_that_cannot_be_met_changes_nothing(options, status, said):
    write(RIBBON.read_bytes())
    result = revel("generate", "ribbon-remnants", *options.split())
    assert result.exit_code == status and said in result.stderr
    assert [file.read_bytes() for file in Path().iterdir()] == [RIBBON.read_bytes()]


def test_letters_are_written_as_themselves_whatever_the_terminal():
    options = ["--symbols", "Ж=3,Ä=2", "--names", "Ж=жук", "--fragments", 2, "--count", 1, "--seed", "Ä"]
    done = revel_process("generate", "ribbon-remnants", *options, env={"PYTHONIOENCODING": "ascii"})
    text = done.stdout.decode()
    assert "{Ж: 3, Ä: 2}" in text and "жук" in text and "\\" not in text
    assert report("validate", write(text))["ok"]


@pytest.mark.parametrize("command", [("generate", "ribbon-remnants", "--seed", "1"), ("export", str(RIBBON))])
def test_a_full_disk_is_one_line(command):
    if not Path("/dev/full").exists():
        pytest.skip("needs /dev/full")
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [sys.executable, "-m", "generator", *command], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert (
        done.returncode == 1
        and "no space left" in done.stderr.splitlines()[-1]
        and "Error" not in done.stderr
    )


@pytest.mark.parametrize(("old", "new"), [("hard", "easy"), ("hard to like", "hard to like")])
def test_replacing_updates_a_comment_that_is_just_a_grade(old, new):
    pack = write(f"game: ribbon-remnants\nchallenges:\n  - code: A  # {old}\n    fragments: {GOOD}\n")
    generator.generate("ribbon-remnants", into=pack, replace="A", difficulty="easy", seed=1)
    assert f"  - code: A  # {new}\n" in pack.read_text() and GOOD not in pack.read_text()
