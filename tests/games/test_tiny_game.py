"""A third game, with no variants, diagnostics, reasoning, generation or browser play."""

import shutil
from pathlib import Path

import pytest

from generator.documents.roles import ROLES
from generator.drawing.layout.arrange import stack
from generator.games.registry import GAMES
from generator.inputs.shipped_files import TEMPLATES
from tests import tiny_game
from tests.helpers import build, kinds, page_texts, pick, report, revel, write
from tests.tiny_game import art

FOLDER = Path(tiny_game.__file__).parent
PACK = FOLDER / "pack.yaml"
ANSWERS = ["1234214334124321", "3142123443212413"]


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    templates = shutil.copytree(TEMPLATES, tmp_path / "installed")
    shutil.copytree(FOLDER / "templates", templates / "lantern-square")
    monkeypatch.setattr("generator.inputs.project.TEMPLATES", templates)
    monkeypatch.setitem(GAMES, "lantern-square", tiny_game.GAME)
    shutil.copy(PACK, "pack.yaml")
    write("name: Tiny\nversion: '1'", "content/series.yaml")
    return templates / "lantern-square"


@pytest.mark.slow
def test_it_builds_every_role_but_hints_and_passes_preflight():
    built = build("pack.yaml", "--only", ",".join(ROLES), "--paper", "a4")
    assert {"kit", "answers", "web"} <= {entry["role"] for entry in built} <= set(ROLES) - {"hints"}
    guide = "".join(page_texts(pick(built, role="answers")[0]["file"])).replace(" ", "")
    assert all(answer in guide for answer in ANSWERS)
    found = report("preflight", "out", "--strict")
    assert (found["problems"], found["cards"]) == ([], 2)


@pytest.mark.slow
def test_it_releases():
    assert revel("release", "pack.yaml").exit_code == 0


@pytest.mark.parametrize("as_text", [False, True])
def test_preflight_catches_its_answer_leaked_with_no_label(monkeypatch, as_text):
    def leak(self, pen, setup, width):
        if as_text:
            return [stack([pen.text(ANSWERS[1][at : at + 4], "body") for at in range(0, 16, 4)], 5)]
        return [art.square(pen, ANSWERS[1], pen.mm(8))]

    monkeypatch.setattr(art.LanternArt, "worksheet", leak)
    build("pack.yaml", "--only", "kit,answers", "--paper", "a4")
    assert kinds(report("preflight", "out")) == ["spoiler"]


def test_what_it_lacks_is_said_in_words(installed):
    loose = write("game: lantern-square\nchallenges: [{code: A, given: 1234 XXXX XXXX XXXX}]", "loose.yaml")
    [problem] = report("validate", loose)["problems"]
    assert "24 solutions" in problem["message"] and problem["fixes"] == []
    assert "cannot make its own cards" in revel("generate", "lantern-square").stderr
    assert [card["steps"] for card in report("explain", "pack.yaml")["challenges"]] == [[], []]
    words = installed / "words.yaml"
    words.write_text(words.read_text().replace("hook:", "# hook:"))
    result = revel("build", "pack.yaml")
    assert result.exit_code == 1 and 'words.yaml: error[schema]: there is no phrase "hook"' in result.stderr
