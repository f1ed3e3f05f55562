"""A kit with its own setup, title and codes shows and says nothing that is true only of the classic one."""

import re
from collections import Counter
from pathlib import Path

import pytest

from generator.documents.pictures import store
from generator.drawing.layout.walking import text_of
from generator.games.ribbon.art import motif
from generator.games.signal.art import lessons
from generator.publish.release.notes import as_text
from tests.helpers import RIBBON, build, page_texts, report, revel, write

FARM = """game: ribbon-remnants
title: Ribbon REMNANTS
slug: farm
setup: {symbols: {F: 3, D: 2, P: 2}, fragments: 4}
challenges: [{code: FP01, fragments: [PFF, DPF, FDF, PDP]}]
"""


def printed(role, pack=None):
    built = build(pack or write(FARM), "--only", role, "--paper", "a4", out=role)
    return " ".join(text for entry in built for text in page_texts(entry["file"]))


def test_the_set_up_picture_has_the_kits_own_tokens_and_fragments(monkeypatch):
    emblems, scraps, emblem, scrap = [], [], motif.emblem, motif.scrap
    write("name: Farm\nversion: 1", "content/series.yaml")
    write("art: {ornament: none}", "templates/theme.yaml")  # so that no scene has scraps
    monkeypatch.setattr(motif, "emblem", lambda *given: emblems.append(given[1]) or emblem(*given))
    monkeypatch.setattr(motif, "scrap", lambda *given: scraps.append(given[1]) or scrap(*given))
    printed("rules-and-sheets", write(FARM, "content/farm.yaml"))
    assert len(scraps) == 4 + 2  # on the card, and on the board
    assert Counter(emblems) - Counter(kind for each in scraps for kind in each) == {0: 3, 1: 2, 2: 2}


@pytest.mark.slow
def test_the_signals_picture_has_its_own_digits_and_checks_and_no_check_i(monkeypatch):
    drawn, rect = Counter(), lessons.rect
    monkeypatch.setattr(lessons, "rect", lambda *at, **look: drawn.update([at[2:4]]) or rect(*at, **look))
    made = revel(
        "generate", "signal-salvage", "--length", 10, "--checks", 9, "--count", 1, "--into", "s.yaml"
    )
    assert made.exit_code == 0, made.stderr
    assert "No check is called I" in printed("rules-and-sheets", "s.yaml")
    assert drawn[2, 3.6] == 10 and sum(count for (wide, _), count in drawn.items() if wide == 23) == 9


@pytest.mark.slow
def test_a_packs_title_that_is_the_games_is_not_repeated(monkeypatch):
    covers = []
    monkeypatch.setattr(store, "photograph", lambda job, ground, _: covers.append(text_of(ground)) or b"")
    [page] = build(write(FARM), "--only", "web")
    build("pack.yaml", "--only", "store", out="store")
    assert "REMNANTS" not in printed("kit") + covers[0] + page["file"].read_text("utf-8")


@pytest.mark.slow
def test_a_skipped_label_is_explained_and_the_board_has_the_cards_prefix():
    own, classic = printed("kit"), printed("sitting", RIBBON)
    assert "labels skip d," in own and "FP-BOARD" in own and "RR-BOARD" not in own
    assert "labels skip" not in classic and "RR-BOARD" in classic


@pytest.mark.slow
def test_a_boxed_game_asks_nobody_to_slide_or_to_make_what_is_made():
    assert not re.search("[Ss]lid[ei]", printed("rules-and-sheets") + printed("pieces-press"))
    booklet = printed("answers-booklet")
    assert "If this booklet is not yet made up" in booklet and "If there are no tabs yet" in booklet


def test_a_note_keeps_the_indent_of_a_line_that_starts_with_a_long_word():
    assert as_text(f"1. Part\n   {'x' * 80}, page 1").decode().split("\n")[1] == f"   {'x' * 80},"


@pytest.mark.parametrize(
    "theme, spot, remedy",
    [
        ("inks: {accent: #2e7d32}", (1, 16), "its value in quotes"),
        ('inks: {\n  text: "a #b",\n  accent: #2e7d32}', (3, 11), "its value in quotes"),
        ('inks: {accent: "a #b", text: [', (1, None), "bracket"),
        ("book_cover: a.png", (1, 1), "belongs under `art`"),
        ("ornament: none", (1, 1), "belongs under `art`"),
        ("accent: red", (1, 1), "belongs under `inks`"),
    ],
)
def test_a_slip_in_a_theme_is_pointed_at(project, theme, spot, remedy):
    write(theme, "templates/theme.yaml")
    [problem] = report("validate")["problems"]
    assert remedy in problem["remedy"]
    assert not spot[1] or (problem["line"], problem["column"]) == spot


def test_another_setup_is_sent_to_a_new_file(project):
    said = revel("generate", "ribbon-remnants", "--symbols", "F=3,D=2,P=2", "--into", project).stderr
    assert "give --into a new file" in said


def test_a_class_list_among_the_packs_is_sent_to_roster():
    result = revel("build", RIBBON, write("name\nAda\n", "class.csv"))
    assert result.exit_code == 1 and "--roster" in result.stderr and not Path("output").exists()
