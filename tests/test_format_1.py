"""A project and an output folder that version 1.0.0 made, frozen in `cases/format-1`. Never edit them.

The project came from `revel init --templates`, less its unchanged fonts, and was then partly translated.
"""

import shutil
from pathlib import Path

import pytest

from tests.helpers import CASES, images, manifest, page_texts, pick, report, revel, write

FROZEN = CASES / "format-1"
OWN_WORDS = {
    "ribbon-remnants": ["Bandreste", "in Fetzen", "Muster mögen", "VON LINKS NACH RECHTS", "Unsere Reihe"],
    "signal-salvage": ["Funkbergung", "Antwortzeile"],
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
    assert (found["problems"], found["files"], found["cards"]) == ([], 4, 18)


@pytest.mark.slow
def test_a_build_takes_its_output_folder_over():
    shutil.copytree(FROZEN / "output", "out")
    assert revel("build", "--only", "hints", "--paper", "a4", "--out", "out").exit_code == 0
    assert {entry["file"] for entry in manifest()} == set(Path("out").rglob("*.pdf"))
    assert {entry["role"] for entry in manifest()} == {"hints"}


@pytest.mark.parametrize("game", OWN_WORDS)
def test_it_releases_with_its_own_words_rules_and_colours(rebuilt, game):
    kit = pick(rebuilt, game=game, role="kit", edition="standard")[0]["file"]
    text = " ".join(page_texts(kit))
    wanted = [*OWN_WORDS[game], "Rätselabend", "Beispielverlag", "2–6 Personen", "Schnellstart", "Siegel"]
    assert [each for each in wanted if each not in text] == []
    assert OWN_COLOURS[game] in {colour for _, colour in images(kit)[0].convert("RGB").getcolors(1 << 20)}


def test_its_own_hints_are_printed(rebuilt):
    hints = pick(rebuilt, game="signal-salvage", role="hints")[0]["file"]
    assert "Berechnet jede Lücke" in " ".join(page_texts(hints))


@pytest.mark.slow
def test_its_slips_give_the_key_step_in_its_own_words():
    shutil.copytree(FROZEN, "old", ignore=shutil.ignore_patterns("output"))
    words = Path("old/templates/ribbon-remnants/words.yaml")
    write(
        words.read_text("utf-8").replace("step_join: &step >-\n", "step_join: &step >-\n  Schritt:\n"), words
    )
    revel("build", "old/content", "--only", "answers", "--paper", "a4", "--out", "out")
    text = " ".join(page_texts(pick(manifest(), game="ribbon-remnants")[0]["file"]))
    assert "Schritt:" in text and "forcing the answer" not in text


@pytest.mark.slow
def test_a_statement_that_its_rules_would_not_print_is_warned_of():
    shutil.copytree(FROZEN, "old", ignore=shutil.ignore_patterns("output"))
    series = Path("old/content/series.yaml")
    write("playtested: Im Verein erprobt.\n" + series.read_text("utf-8"), series)
    [problem] = (each for each in report("validate", "old/content")["problems"] if each["kind"] == "schema")
    assert problem["line"] == 1 and "{{ series.playtested }}" in problem["remedy"]


@pytest.mark.parametrize(("game", "code"), [("ribbon-remnants", "RR01"), ("signal-salvage", "SS01")])
def test_its_own_web_page_plays(rebuilt, browser, game, code):
    page = browser.new_page()
    page.goto(pick(rebuilt, game=game, role="web")[0]["file"].as_uri())
    assert page.inner_text("#ours") == "Willkommen beim Rätselabend"
    page.click(f"[data-code={code}]")
    page.get_by_text("Antwort abgeben").click()
    page.click("#yes")
    assert page.inner_text("#result h4") == "This card scores 0 of 2."
    page.close()
