"""`validate` judges a phrase by itself only where the pages are known to have room for it."""

import json
import re
import shutil
from pathlib import Path
from random import Random

import pytest
from jinja2 import Environment

from generator.design import trial_layout
from generator.design.own_templates import FOOT
from generator.games.registry import GAMES
from generator.inputs.project import read_project
from generator.inputs.shipped_files import CONTENT, TEMPLATES
from generator.inputs.style import phrases, syntax
from generator.inputs.style.headroom import TIGHT, most_widths, shown
from generator.inputs.style.theme import read_theme
from generator.proof.prove import prove
from tests import oracles
from tests.helpers import ROOT, pack_of, report, write

BEYOND = 1.08  # for bold where the default has none, and for the fonts that were not measured
WORD = re.compile(r"<[^>]*>|&\w+;|\{\w+\}|([^\W\d]+)")


def widened(stretch, count, font):
    """Its longest word, and then the whole, at least as wide as the headroom allows."""

    def width(text):
        return font.width(shown(text), 1)

    whole, word = most_widths(stretch, count, font)
    spans = sorted((each.span() for each in WORD.finditer(stretch) if each[1]), key=lambda at: at[0] - at[1])
    if not spans:
        return stretch + "l" * round((whole - width(stretch)) / width("l"))
    longest = max(map(width, shown(stretch).split(" ")))
    spare, word_spare = whole * BEYOND - width(stretch), word * BEYOND - longest
    shares = [word_spare] + [(spare - word_spare) / max(len(spans) - 1, 1)] * (len(spans) - 1)
    added, owed = {}, 0
    for (_, end), share in zip(spans, shares, strict=True):
        letters, owed = divmod(owed + share, width("l"))
        added[end] = "l" * int(letters)
    return "".join(letter + added.get(at, "") for at, letter in enumerate(stretch, 1))


def pseudo_translation(phrase, font):
    tokens = list(Environment().lex(phrase))
    count = sum(kind == "data" and bool(text) for _, kind, text in tokens)
    said = "".join(
        widened(text, count, font) if kind == "data" and text else text for _, kind, text in tokens
    )
    assert syntax.tree(said)
    return said


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ribbon-remnants", "signal-salvage"])
def test_every_page_has_room_for_every_phrase_at_its_widest(game, tmp_path):
    project = read_project(ROOT)
    font = read_theme(project, game).fonts["bold"]
    defaults = {key: phrases.text(node) for key, node in phrases.read_phrases(project, game).defaults.items()}
    wide = {
        key: pseudo_translation(text, font)
        for key, text in defaults.items()
        if key not in TIGHT and "<ul>" not in text
    }
    write(json.dumps(wide, ensure_ascii=False, indent=0), tmp_path / f"templates/{game}/words.yaml")
    write(
        f"name: Round & Revel\nversion: '{'0' * (FOOT - 2)}'\nvolume: '10'", tmp_path / "content/series.yaml"
    )
    pack = Path(shutil.copy(CONTENT / f"{game}.yaml", tmp_path / "content"))
    found = trial_layout.layout_problems(prove([pack]).require_all(), 1)
    assert [(each.summary, each.place and each.place.source[:30]) for each in found] == []


@pytest.fixture
def laid_out(project, monkeypatch):
    """The outputs that `validate` asks for, as their game and edition."""
    asked = []

    def note(self, kits, output, log):
        asked.append((kits[0].deck.spec.game.name, output.edition))

    monkeypatch.setattr("generator.publish.renderer.Renderer.lay_out", note)
    monkeypatch.setattr("generator.publish.workers.cores", lambda: 1)
    return asked


@pytest.mark.parametrize(
    "phrase",
    [
        "title: The Tailor’s Tangle",
        "title: Bänderreste",
        "hook: Das Band liegt in Fetzen, und zwei Fetzen können dieselbe Stelle zeigen.",
        "tale: The moths have been at <b>Grandmother’s</b> sewing basket again. Can you put it right?",
        "players: 2–6 Personen",
        "seal: Siegel",
        "grade_hard: Schwer",
        'hint_general_1: "Beginnt mit dem seltensten Symbol."',
        'web_hint_number: "Hinweis {{ number }}"',
    ],
)
def test_an_everyday_phrase_needs_no_layout(phrase, laid_out):
    write(phrase, "templates/ribbon-remnants/words.yaml")
    assert report("validate")["problems"] == [] and not laid_out


@pytest.mark.slow
@pytest.mark.parametrize(
    "phrase",
    [
        "players: two or so to six or so of you",
        "hook: Donaudampfschifffahrt",
        "seal: 夜",
        "seal: '&#22812;'",
        "seal: <b>x",
        "seal: <b></b>",
        "seal: '{{ nobody }}'",
        "web_hint_number: 'Hint {{ numbr }}'",
        "web_hint_number: 'Hint{{ number }}'",
        "web_hint_number: 'A hint for all of you {{ number }}'",
        "needs_trial: \"{{ 'From here on' if steps else '夜' }} there is no short argument.\"",
        "score_points: Punkte",
        "numbers: null eins zwei",
    ],
)
def test_any_other_is_laid_out_in_the_editions_that_differ(phrase, laid_out):
    write(phrase, "templates/words.yaml" if "hook" not in phrase else "templates/ribbon-remnants/words.yaml")
    report("validate")
    assert {edition for _, edition in laid_out} == {"standard", "large-print"}


@pytest.mark.parametrize("unusual", ["version", "setup", "font"])
def test_the_headroom_is_not_trusted_beyond_what_was_tried(unusual, laid_out):
    write("seal: Siegel", "templates/words.yaml")
    if unusual == "version":
        write("name: X\nversion: the second printing", "content/series.yaml")
    elif unusual == "setup":
        dice = Random(1)
        cards = (oracles.random_card(oracles.SIGNAL_SETUPS[1], dice)[0] for _ in range(999))
        pack_of([next(card for card in cards if card.solve().number == 1)], "content/variant.yaml")
    else:
        shutil.copytree(TEMPLATES / "fonts", "templates/fonts")
    assert report("validate")["ok"] and laid_out


@pytest.mark.slow
def test_only_the_game_that_a_phrase_bears_on_is_laid_out(laid_out):
    shutil.copy(CONTENT / "signal-salvage.yaml", "content")
    write("title: '{{ 1 }}'", "templates/signal-salvage/words.yaml")
    write("sizes: {scale: 1.1}", "templates/editions/low-ink.yaml")
    assert report("validate")["ok"] and {(game, "low-ink") for game in GAMES} <= set(laid_out)
    Path("templates/editions/low-ink.yaml").unlink(), laid_out.clear()
    assert report("validate")["ok"] and {game for game, _ in laid_out} == {"signal-salvage"}


@pytest.mark.slow
def test_laying_out_writes_no_pdf(project, monkeypatch):
    monkeypatch.setattr("generator.documents.job.to_pdf", None)
    write("store_table: Ọ̀run", "templates/words.yaml")
    [problem] = report("validate")["problems"]
    assert (problem["kind"], problem["line"]) == ("glyph", 1)
