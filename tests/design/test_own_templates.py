"""Every fault in a project's own files is found, and put at the designer's line."""

import shutil
from pathlib import Path

import pytest

from generator.documents.drawers import DRAWERS
from generator.games.registry import GAMES
from tests.helpers import build, kinds, report, revel, write

pytestmark = pytest.mark.usefixtures("project")
CARDS = ("--only", "cards-duplex", "--paper", "a4")


@pytest.mark.slow
def test_deleting_the_unchanged_game_folders_changes_nothing():
    before = build(*CARDS)[0]["sha256"]
    revel("init", ".", "--templates")
    assert not list(Path("templates").rglob("retired*")) and report("validate")["problems"] == []
    for game in GAMES:
        shutil.rmtree(f"templates/{game}")
    assert build(*CARDS)[0]["sha256"] == before


@pytest.mark.slow
def test_empty_files_override_nothing():
    before = build(*CARDS)[0]["sha256"]
    write("", "templates/theme.yaml"), write("# seal: Siegel\n", "templates/words.yaml")
    (
        write("---\n", "templates/ribbon-remnants/words.yaml"),
        write("inks:\n", "templates/editions/low-ink.yaml"),
    )
    assert report("validate")["problems"] == [] and build(*CARDS)[0]["sha256"] == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("editions/large-print.yaml", "inks:\n  soft: grey"),
        ("editions/large-print.yaml", "sizes:\n  card_width: 20"),
        ("signal-salvage/theme.yaml", "inks:\n  acent: '#000000'"),
        ("web/page.html", "<p>\n{% if %}"),
        ("web/page.html", "<p>\n{{ nobody }}"),
        ("words.yaml", "seal: x\ncalibration_x: '{{'"),
        ("words.yaml", "seal: x\nplayers: \"{{ say('nothing') }}\""),
    ],
)
def test_validate_finds_what_only_a_release_would(file, text):
    write(text, f"templates/{file}")
    found = report("validate")
    assert not found["ok"]
    assert {(each["file"], each["line"]) for each in found["problems"]} == {(f"templates/{file}", 2)}


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        ("content/series.yaml", f"version: '1'\nname: {'Puzzles ' * 15}\nurl: a.test", "error[overflow]"),
        ("templates/theme.yaml", "sizes:\n  card_width: 20\n  write_in: 11", "error[overflow]"),
        ("templates/theme.yaml", "sizes:\n  card_width: 290\n  write_in: 11", "error[overflow]"),
        ("templates/ribbon-remnants/words.yaml", "kind: Spiel\ntitle: 夜\nhook: Los", "error[glyph]"),
        ("templates/ribbon-remnants/words.yaml", "kind: Spiel\ntitle: Ọ̀run", "warning[glyph]"),
        (
            "templates/ribbon-remnants/words.yaml",
            f"kind: Spiel\ntitle: {'Schleifenband' * 2}",
            "warning[overflow]",
        ),
    ],
)
def test_what_only_drawing_finds_is_said_once_at_its_line(file, text, said):
    write("seal: Siegel", "templates/words.yaml"), write(text, file)
    heads = [line for line in revel("build", "content", *CARDS).stderr.splitlines() if said in line]
    assert len(heads) == 1 and heads[0].startswith(f"{file}:2:")


@pytest.mark.parametrize(
    ("file", "inks"),
    [
        ("ribbon-remnants/theme.yaml", "solid: '#ffd400'"),
        ("theme.yaml", "accent: '#ffd400'"),
        ("theme.yaml", "tint: '#202020'"),
        ("theme.yaml", "soft: '#bbbbbb'"),
        ("editions/low-ink.yaml", "on_solid: '#eeeeee'"),
    ],
)
def test_inks_too_alike_to_read(file, inks):
    write(f"inks:\n  {inks}", f"templates/{file}")
    [problem] = report("validate")["problems"]
    assert (problem["kind"], problem["file"], problem["line"]) == ("contrast", f"templates/{file}", 2)


def test_black_on_yellow_is_legible():
    write("inks: {solid: '#ffd400', on_solid: '#000000'}", "templates/theme.yaml")
    assert kinds(report("validate")) == []


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("templates/words.yaml", f"seal: Siegel\nreminder_turn: {'Take turns. ' * 60}"),
        ("templates/words.yaml", f"players: {'Many ' * 9}\nguide_lead: {'Look away. ' * 900}"),
        ("templates/ribbon-remnants/words.yaml", "kind: Spiel\ntale: Es war 夜"),
        ("templates/theme.yaml", "styles:\n  grade: {size: 60}\n  body: {size: 11}"),
        ("templates/ribbon-remnants/rules.html", "<section>\n<p>Es war 夜</p>\n</section>"),
        ("templates/ribbon-remnants/rules.html", '<section>\n<figure name="none"/>\n</section>'),
    ],
)
def test_a_fault_on_a_page_is_put_at_its_line_without_drawing_twice(file, text, monkeypatch):
    drawn = []
    for role in ("kit", "answers"):
        monkeypatch.setitem(DRAWERS, role, lambda kits, draw=DRAWERS[role]: drawn.append(1) or draw(kits))
    write(text, file)
    result = revel("build", "content", "--only", "kit,answers", "--paper", "a4", "--code", "RR01")
    heads = [line for line in result.stderr.splitlines() if "error[" in line]
    assert heads and all(head.startswith(f"{file}:2:") for head in heads) and len(drawn) == 2
