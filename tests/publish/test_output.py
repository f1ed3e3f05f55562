"""Nothing is lost, and the manifest tells the truth."""

import errno
import hashlib
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import CASES, RIBBON, SIGNAL, build, manifest, page_texts, pick, revel, snapshot, write

QUICK = ("--only", "cards")


def assert_truthful():
    for entry in manifest():
        assert hashlib.sha256(entry["file"].read_bytes()).hexdigest() == entry["sha256"]


def edit(pack):
    pack.write_text(pack.read_text().replace("A gentle start", "Another start"))


def test_a_default_build_lists_its_files_and_says_what_to_print_first():
    result = revel("build")
    built = manifest("output")
    assert {(each["role"], each["spoilers"]) for each in built} == {
        ("kit", False),
        ("kit-booklet", False),
        ("answers", True),
        ("answers-booklet", True),
        ("hints", True),
    }
    assert {each["file"] for each in built} == set(Path("output").rglob("*.pdf")) and len(built) == 20
    assert (
        "Print first, at 100%: output/signal-salvage/signal-salvage-kit-a4.pdf"
        in result.stdout.splitlines()[-1]
    )


def test_nothing_is_drawn_if_any_card_fails():
    assert (
        revel("build", RIBBON, CASES / "signal-verdicts.yaml").exit_code == 1 and not Path("output").exists()
    )


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("function", ["fsync", "replace"])
def test_a_failure_at_any_moment_leaves_the_output_as_it_was(project, monkeypatch, function, failure):
    build("--only", "cards,calibration")
    edit(project)
    before, real = snapshot("out"), getattr(os, function)
    for failing in range(1, 99):
        calls = iter(range(1, 999))

        def sometimes(*arguments, calls=calls, failing=failing):
            if Path("out/manifest.json").exists():
                assert_truthful()  # as a power cut would find it
            if next(calls) == failing:
                raise failure
            return real(*arguments)

        monkeypatch.setattr(os, function, sometimes)
        if revel("build", *QUICK, "--out", "out").exit_code == 0:
            break
        assert snapshot("out") == before
    assert failing > 4 and len(manifest()) == 2


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_build_leaves_no_trace_by_the_next(stop):
    build(*QUICK)
    before = snapshot("out")
    command = [sys.executable, "-m", "generator", "release", "--out", "out"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        process.stderr.readline(), process.stderr.readline()
        process.send_signal(stop)
        assert b"Traceback" not in process.stderr.read()
    assert_truthful()
    if stop == signal.SIGKILL:
        build(*QUICK)
    assert snapshot("out") == before


def test_a_narrowed_build_keeps_what_is_current_and_drops_what_is_stale(project):
    build(*QUICK)
    assert len(build("--only", "calibration", "--paper", "a4")) == 3
    edit(project)
    assert [entry["file"] for entry in build(*QUICK, "--paper", "a4")] == list(Path("out").rglob("*.pdf"))


def test_a_whole_build_removes_a_kit_that_is_gone_but_no_file_of_the_users():
    edited = pick(build(RIBBON, SIGNAL, *QUICK), game="signal-salvage")[0]["file"]
    mine = [write("mine", edited), write("mine", "out/signal-salvage/notes.txt")]
    assert {entry["game"] for entry in build(RIBBON)} == {"ribbon-remnants"}
    assert sorted(Path("out/signal-salvage").iterdir()) == sorted(mine)


def test_a_manifest_cannot_make_a_build_remove_other_files():
    name = "signal-salvage/signal-salvage-kit-a4.pdf"
    victims = [write("mine", path) for path in ("thesis.pdf", "out/notes.pdf", f"elsewhere/{name}")]
    Path("out/signal-salvage").symlink_to(Path("elsewhere/signal-salvage").resolve())
    paths = [
        "../thesis.pdf",
        str(victims[0].resolve()),
        "notes.pdf",
        name,
        "ribbon-remnants/../../thesis.pdf",
        "",
        7,
        "a\0",
    ]
    digest = hashlib.sha256(b"mine").hexdigest()
    write(
        json.dumps({"files": [None, *({"path": path, "sha256": digest} for path in paths)]}),
        "out/manifest.json",
    )
    assert len(build(RIBBON, "--paper", "a4")) == 5 and len(build(RIBBON)) == 10
    assert [victim.read_text() for victim in victims] == ["mine"] * 3
    assert revel("build", SIGNAL, *QUICK, "--out", "out").exit_code == 1 and victims[2].read_text() == "mine"


def test_a_damaged_manifest_is_replaced_but_another_programs_is_not():
    write('{"files": [', "out/manifest.json")
    assert build(*QUICK)
    theirs = write('{"name": "my web app"}', "out/manifest.json")
    assert revel("build", *QUICK, "--out", "out").exit_code == 1 and "web app" in theirs.read_text()


def test_an_unwritable_output_gets_one_line():
    result = revel("build", *QUICK, "--out", write("a file", "out") / "below")
    assert result.exit_code == 1 and len(result.stderr.splitlines()) == 1


def test_a_reprint_has_only_its_cards_and_leaves_the_full_files():
    build(RIBBON, *QUICK, "--paper", "a4")
    reprint, whole = (
        " ".join(page_texts(entry["file"]))
        for entry in build(RIBBON, *QUICK, "--paper", "a4", "--code", "rr03,RR05")
    )
    assert [f"RR0{n}" in reprint for n in (3, 4, 5)] == [True, False, True] and "RR04" in whole
    assert (
        len(build(RIBBON, *QUICK, "--paper", "a4", "--code", "RR04")) == 3
    )  # another reprint is another file
