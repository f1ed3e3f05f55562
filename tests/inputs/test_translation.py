"""What a translator needs of the wording."""

import shutil
from pathlib import Path

import pytest
import yaml

from generator.inputs.project import read_project
from generator.inputs.shipped_files import TEMPLATES
from generator.inputs.style.wording import Wording
from tests.helpers import kinds, report, revel, write

pytestmark = pytest.mark.usefixtures("project")
VIETNAMESE = "không, một, hai, ba, bốn, năm, sáu, bảy, tám, chín, mười, mười một, mười hai"


def said(words, phrase):
    write(f'{words}\nseal: "{phrase}"', "templates/words.yaml")
    return Wording(read_project(Path.cwd()), "ribbon-remnants", {}).plain("seal")


@pytest.mark.parametrize("numbers", [VIETNAMESE, f"[{VIETNAMESE}]"])
def test_a_number_may_be_two_words(numbers):
    assert said(f"numbers: {numbers}", "{{ 12 | word }}/{{ 1 | word }}") == "mười hai/một"


def test_numbers_pasted_with_no_break_spaces():
    assert said("numbers: null\xa0eins\xa0zwei", "{{ 2 | word }}") == "zwei"


@pytest.mark.slow
def test_two_word_numbers_with_no_commas_are_warned_of():
    write(f"numbers: {VIETNAMESE.replace(',', '')}", "templates/words.yaml")
    [problem] = report("validate")["problems"]
    assert (problem["severity"], problem["line"]) == ("warning", 1) and "commas" in problem["remedy"]


@pytest.mark.parametrize(
    ("language", "wanted"), [("tr", "İki İKİ ılık"), ("az-Latn", "İki İKİ ılık"), ("en", "Iki IKI ilik")]
)
def test_letter_case_follows_the_language(language, wanted):
    assert (
        said(f"language: {language}", "{{ 'iki' | capitalize }} {{ 'iki' | upper }} {{ 'ILIK' | lower }}")
        == wanted
    )


@pytest.mark.parametrize("call", ["'karte_plural'", "'karte_' ~ 'plural'", "('kar' + 'te') ~ '_plural'"])
def test_a_helper_phrase_is_accepted_if_it_is_said(call):
    assert said("karte_plural: Karten", f"{{{{ say({call}) }}}}") == "Karten"


@pytest.mark.slow
def test_a_slip_is_caught_even_after_a_beginning_that_the_defaults_say():
    write("duplex_note: \"{{ say('edge_' ~ flip) }}\"\nedge_lnog: lang", "templates/words.yaml")
    [problem] = report("validate")["problems"]
    assert problem["line"] == 2 and 'Did you mean "edge_long"' in problem["remedy"]


@pytest.mark.slow
def test_a_retired_phrase_is_warned_of_unless_the_project_says_it(monkeypatch, tmp_path_factory):
    installed = shutil.copytree(TEMPLATES, tmp_path_factory.mktemp("installed") / "templates")
    write("old_seal: {successor: seal, text: wax}", installed / "retired.yaml")
    monkeypatch.setattr("generator.inputs.project.TEMPLATES", installed)
    write("old_seal: Wachs", "templates/words.yaml")
    assert kinds(report("validate")) == ["retired"]
    assert (
        'warning[retired]: the phrase "old_seal"' in revel("build", "--only", "cards", "--paper", "a4").stderr
    )
    write("old_seal: Wachs\nseal: \"{{ say('old_seal') }}\"", "templates/words.yaml")
    assert kinds(report("validate")) == []


@pytest.mark.slow
def test_it_lists_what_is_still_in_english():
    defaults = yaml.safe_load((TEMPLATES / "words.yaml").read_text("utf-8"))
    write(yaml.safe_dump({"seal": "Siegel", "players": defaults["players"]}), "templates/words.yaml")
    listing = revel("untranslated").stdout
    left = yaml.safe_load(listing)
    assert "seal" not in left and left["players"] == defaults["players"] and "title" in left
    assert "# templates/ribbon-remnants/rules.html" in listing
