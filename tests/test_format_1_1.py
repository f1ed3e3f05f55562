"""A project and an output folder that version 1.1.0 made, frozen in `cases/format-1.1`. Never edit them.

The project came from `revel init --templates`, less its unchanged fonts. It was given the shipped cards,
pictures and a web page of its own, and was partly translated.
"""

import shutil
from pathlib import Path

import pytest

from tests.helpers import CASES, images, manifest, page_texts, pick, report, revel

FROZEN = CASES / "format-1.1"
OWN_WORDS = {
    "ribbon-remnants": ["Bandreste", "Muster mögen", "VON LINKS NACH RECHTS", "Getrennt:"],
    "signal-salvage": ["Funkbergung"],
}
OWN_COLOURS = {"ribbon-remnants": (0x5B, 0x3A, 0x8C), "signal-salvage": (0x1D, 0x5C, 0x2E)}


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    """The project, released over its old output."""
    folder = shutil.copytree(FROZEN, tmp_path_factory.mktemp("old") / "project")
    result = revel("release", folder / "content", "--out", folder / "output")
    assert result.exit_code == 0, result.stderr
    return manifest(folder / "output")


def test_its_output_folder_passes_preflight():
    found = report("preflight", FROZEN / "output", "--strict")
    assert (found["problems"], found["files"], found["cards"]) == ([], 6, 18)


def test_a_build_takes_its_output_folder_over():
    shutil.copytree(FROZEN / "output", "out")
    assert revel("build", "--only", "key", "--paper", "a4", "--out", "out").exit_code == 0
    assert {entry["file"] for entry in manifest()} == set(Path("out").rglob("*.pdf"))
    assert {entry["role"] for entry in manifest()} == {"key"}


@pytest.mark.parametrize("game", OWN_WORDS)
def test_it_releases_with_its_own_words_rules_and_colours(rebuilt, game):
    kit = pick(rebuilt, game=game, role="kit", edition="standard")[0]["file"]
    text = " ".join(page_texts(kit))
    wanted = [*OWN_WORDS[game], "Rätselabend", "Beispielverlag", "2–6 Personen", "Aufbau", "Siegel"]
    assert [each for each in wanted if each not in text] == []
    assert OWN_COLOURS[game] in {colour for _, colour in images(kit)[0].convert("RGB").getcolors(1 << 20)}


@pytest.mark.parametrize("game", OWN_WORDS)
@pytest.mark.parametrize(("role", "words"), [("hints", "Verlockend ist"), ("answers", "Der Kniff.")])
def test_its_own_reasoning_is_printed(rebuilt, game, role, words):
    assert words in " ".join(page_texts(pick(rebuilt, game=game, role=role)[0]["file"]))


def test_its_own_web_page_shows(rebuilt, browser):
    page = browser.new_page()
    page.goto(pick(rebuilt, game="ribbon-remnants", role="web")[0]["file"].as_uri())
    assert page.inner_text("#ours") == "Willkommen beim Rätselabend"
    assert page.evaluate("getComputedStyle(ours).letterSpacing") == "3px"
    page.evaluate("location.hash = 'play/RR01'")
    page.get_by_role("button", name="Abgeben").wait_for()
    page.close()
