"""Nothing is lost, and the manifest tells the truth."""

import errno
import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from tests.helpers import CASES, RIBBON, SIGNAL, build, manifest, page_texts, pick, revel, snapshot, write

QUICK = ("--only", "cards")


def assert_truthful():
    for entry in manifest():
        assert hashlib.sha256(entry["file"].read_bytes()).hexdigest() == entry["sha256"]


def edit(pack):
    pack.write_text(pack.read_text().replace("Threading up", "Another start"))


@pytest.mark.slow
def test_a_default_build_lists_its_files_and_says_what_to_print_first():
    result = revel("build")
    built = manifest("output")
    assert {(each["role"], each["spoilers"]) for each in built} == {
        ("sitting", False),
        ("kit", False),
        ("kit-booklet", False),
        ("answers", True),
        ("answers-booklet", True),
        ("hints", True),
    }
    assert {each["file"] for each in built} == set(Path("output").rglob("*.pdf")) and len(built) == 24
    assert (
        "Print first, at 100%: output/signal-salvage/signal-salvage-sitting-a4.pdf"
        in result.stdout.splitlines()[-1]
    )


def test_nothing_is_drawn_if_any_card_fails():
    assert (
        revel("build", RIBBON, CASES / "signal-verdicts.yaml").exit_code == 1 and not Path("output").exists()
    )


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_narrowed_build_keeps_what_is_current_and_drops_what_is_stale(project):
    build(*QUICK)
    assert len(build("--only", "calibration", "--paper", "a4")) == 3
    edit(project)
    assert [entry["file"] for entry in build(*QUICK, "--paper", "a4")] == list(Path("out").rglob("*.pdf"))


@pytest.mark.slow
def test_a_whole_build_removes_a_kit_that_is_gone_but_no_file_of_the_users():
    edited = pick(build(RIBBON, SIGNAL, *QUICK), game="signal-salvage")[0]["file"]
    mine = [write("mine", edited), write("mine", "out/signal-salvage/notes.txt")]
    assert {entry["game"] for entry in build(RIBBON)} == {"ribbon-remnants"}
    assert sorted(Path("out/signal-salvage").iterdir()) == sorted(mine)


@pytest.mark.slow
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
    entry = build(SIGNAL, *QUICK, out="sample")[0] | {"sha256": digest, "file": None}
    files = [None, *(entry | {"path": path} for path in paths)]
    write(json.dumps({"format": 1, "files": files}), "out/manifest.json")
    assert len(build(RIBBON, "--paper", "a4")) == 6 and len(build(RIBBON)) == 12
    assert [victim.read_text() for victim in victims] == ["mine"] * 3
    assert revel("build", SIGNAL, *QUICK, "--out", "out").exit_code == 1 and victims[2].read_text() == "mine"


@pytest.mark.parametrize("length", [15, 40, 400])
@pytest.mark.slow
def test_our_manifest_cut_short_is_replaced(length):
    built, listing = build(RIBBON, *QUICK), Path("out/manifest.json")
    before = snapshot("out")
    listing.write_bytes(listing.read_bytes()[:length])
    assert build(RIBBON, *QUICK) == built and snapshot("out") == before


@pytest.mark.parametrize(
    "theirs",
    [
        '{"name": "my web app", "files": ["a.js", "b.js"]}',
        '{"format": 1, "files": ["a.js"]}',
        '{"format": 1, "files": [{"path": "a.js", "sha256": "00"}]}',
        '{"format": 10, "files": [',
        '{"files": []}',
        '[{"path": "a.js"}]',
        "{}",
        "null",
        "",
        "name = 'not JSON'",
        b"\xff\x00\x81",
    ],
)
def test_another_programs_manifest_is_refused_untouched(theirs):
    write(theirs, "out/manifest.json")
    before, result = snapshot("out"), revel("build", RIBBON, *QUICK, "--out", "out")
    assert result.exit_code == 1 and "another program" in result.stderr and snapshot("out") == before


@pytest.mark.parametrize("listed", [True, False])
@pytest.mark.slow
def test_a_file_that_is_not_as_built_is_kept_and_named(listed):
    [entry] = build(RIBBON, *QUICK, "--paper", "a4")
    for number in (1, 2):
        write(f"my notes {number}", entry["file"])
        if not listed:
            Path("out/manifest.json").unlink()
        copy = entry["file"].with_suffix(f".yours-{number}.pdf")
        assert copy.name in revel("build", RIBBON, *QUICK, "--paper", "a4", "--out", "out").stderr
        assert copy.read_text() == f"my notes {number}"
    assert_truthful()


@pytest.mark.slow
def test_editing_one_game_leaves_the_others_files_current():
    revel("init", ".", "--templates")
    before = pick(build(*QUICK, "--paper", "a4"), game="signal-salvage")
    write("hook: Schnipp", "templates/ribbon-remnants/words.yaml")
    write("fonts: {titles: Own.ttf}", "templates/ribbon-remnants/theme.yaml")
    write(next(Path("templates/fonts").glob("*.ttf")).read_bytes(), "templates/fonts/Own.ttf")
    after = build("--only", "calibration", "--paper", "a4")
    assert [entry for entry in after if entry["role"] == "cards"] == before
    write("seal: Siegel", "templates/words.yaml")
    assert {entry["role"] for entry in build("--only", "calibration", "--paper", "a4")} == {"calibration"}


@pytest.mark.slow
def test_only_a_file_that_a_template_names_bears_on_the_fingerprint(project):
    write("seal: \"{% include 'seal.txt' %}\"", "templates/words.yaml"), write("wax", "templates/seal.txt")
    before = build(*QUICK)[0]["fingerprint"]
    write("to do", "templates/notes.txt")
    assert build(*QUICK)[0]["fingerprint"] == before
    write("Siegel", "templates/seal.txt")
    assert build(*QUICK)[0]["fingerprint"] != before


@pytest.mark.slow
def test_a_build_says_that_it_waits_for_another():
    command = [sys.executable, "-m", "generator", "build", RIBBON, *QUICK, "--out", "out"]
    with FileLock("out/.revel-lock") as lock, subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        said = process.stderr.readline()
        lock.release()
    assert b"waiting for another build" in said and process.returncode == 0


@pytest.mark.slow
def test_a_file_that_is_open_in_a_viewer_is_named(project, monkeypatch):
    held = build(*QUICK)[1]["file"]
    edit(project)
    before, replace = snapshot("out"), os.replace

    def as_on_windows(source, target):
        if Path(source) == held:
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    said = revel("build", project, *QUICK, "--out", "out").stderr
    assert said.startswith(str(held)) and "close it" in said and snapshot("out") == before


def test_no_folder_is_made_private(monkeypatch):
    """On Windows, mode 700 gives a folder an owner-only ACL, which its files take with them."""
    modes, mkdir = [], os.mkdir
    monkeypatch.setattr(os, "mkdir", lambda path, mode=0o777: (modes.append(mode), mkdir(path, mode)))
    build(RIBBON, *QUICK), build(RIBBON, *QUICK)
    assert set(modes) == {0o777}


@pytest.mark.parametrize("role", ["cards-png", "cards-press"])
def test_a_huge_card_meets_a_stated_limit(role):
    result = revel("build", RIBBON, "--only", role, "--card-size", "70x110in")
    assert result.exit_code == 1 and "error[limit]" in result.stderr and "420 mm" in result.stderr


def test_an_unwritable_output_gets_one_line():
    result = revel("build", RIBBON, *QUICK, "--out", write("a file", "out") / "below")
    assert result.exit_code == 1 and len(result.stderr.splitlines()) == 1


@pytest.mark.slow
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
