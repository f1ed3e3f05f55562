"""Commands find their project, and say which."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from generator.inputs.finding import find_packs
from generator.problems import Log
from tests.helpers import ROOT, report, revel, tool, write


@pytest.mark.parametrize(("folder", "content"), [("templates", "../content"), ("content/a", "../../content")])
def test_from_a_subfolder_it_reads_and_writes_the_project(project, monkeypatch, folder, content):
    root, own = Path.cwd(), [card["code"] for card in report("validate")["challenges"]]
    Path(folder).mkdir(exist_ok=True), monkeypatch.chdir(folder)
    assert [card["code"] for card in report("validate")["challenges"]] == own
    assert revel("build", "--only", "cards", "--paper", "a4").stderr == f"Reading {content}\n"
    assert list(root.rglob("manifest.json")) == [root / "output/manifest.json"]


def test_outside_a_project_it_says_that_it_reads_the_shipped_packs():
    assert "shipped packs" in revel("validate").stderr


def test_make_sets_up_again_once_the_checkout_has_moved():
    for name in ("pyproject.toml", "constraints.txt"):
        os.utime(write("", f"old/{name}"), (0, 0))
    shutil.copy(ROOT / "Makefile", "old")
    write(f"{Path('old').resolve()}\n", "old/.venv/.run")

    def plan(folder):
        return subprocess.check_output([tool("make"), "-n", "-C", folder, "validate"], text=True)

    assert "pip install" not in plan("old")
    assert "pip install" in plan(Path("old").rename("new"))


def test_numbered_packs_are_read_in_the_order_of_their_numbers():
    for name in ("10-last", "2-next", "1-first"):
        write("", f"packs/{name}.yaml")
    assert [file.stem for file in find_packs([Path("packs")], Log())] == ["1-first", "2-next", "10-last"]
