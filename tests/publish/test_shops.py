"""The print shop's archive and the shop's, read as someone who has nothing else."""

import io
import re
import shutil
from pathlib import Path

import pytest
import yaml
from pypdf import PdfReader

import generator
from generator.documents.roles import outputs_for
from generator.formats import OutputSpec
from generator.publish.build import proven_kits
from generator.publish.release.listing import _shortened, listing
from generator.publish.renderer import Renderer
from tests.helpers import ROOT, build, cards_of, manifest, page_texts, pick, revel, write
from tests.publish.test_release import GAMES, contents, unzipped


def pages_of(data):
    return PdfReader(io.BytesIO(data)).pages


def parts_of(files):
    """By each part's name: its words, and its pages in each of its files."""
    parts = {}
    for block in files["00-READ-ME-FIRST.txt"].decode().split("\n\n"):
        if name := re.match(r"\d+\. ([^(\n]*)", block):
            words = " ".join(block.split())
            spans = re.findall(r"File: (\S+), pages? (\d+)(?:–(\d+))?", words)
            pages = {file: range(int(first) - 1, int(last or first)) for file, first, last in spans}
            parts[name[1].strip()] = words, pages
    return parts


@pytest.mark.parametrize(
    "game, own",
    [
        (GAMES[0], {"Board": "Waiting tokens", "Tokens": "Cut out these", "Lock sheet": "Score record"}),
        (GAMES[1], {"Repair sheet": "Lay a card", "Repair sheet to use again": "Lay a card"}),
    ],
)
def test_the_parts_list_makes_a_whole_game_of_every_page(released, game, own):
    files = unzipped(released / f"{game}-1.2-print-shop.zip")
    marks = own | {"Cards": "Practice", "Rules": "In the box", "Finale": "table of letters"}
    marks |= {"Answer booklet": "Using this booklet", "Hints": "Which hint to read"}
    parts, listed = parts_of(files), []
    assert set(parts) == set(marks)
    for name, (words, sources) in parts.items():
        assert all(f"{each}:" in words for each in ("Copies", "size", "Printing", "stock", "Finishing"))
        assert ("Copies: 3" in words) == name.endswith("sheet")
        for file, span in sources.items():
            pages = [pages_of(files[file])[at] for at in span]
            text = " ".join(" ".join(page.extract_text().split()) for page in pages)
            assert marks[name] in text and file.startswith("SPOILERS") == (
                name in ("Answer booklet", "Hints")
            )
            assert not re.search(r"game kit|88888|What to print|\(pages? \d", text)
            short, long = sorted(
                float(side) / 72 * 25.4 for side in (pages[0].trimbox.width, pages[0].trimbox.height)
            )
            size = {"Answer booklet": (long / 2, short), "Tokens": (20, 20)}.get(name, (short, long))
            assert "{:g} × {:g} mm".format(*(round(side, 1) for side in size)) in words
            listed += [(file, at) for at in span]
    every = [
        (name, at) for name in files if name.endswith(".pdf") for at in range(len(pages_of(files[name])))
    ]
    assert sorted(listed) == sorted(every)


@pytest.mark.slow
@pytest.mark.parametrize("version", ["format-1", "format-1.1"])
def test_a_projects_own_rules_name_no_page_in_a_box(version):
    shutil.copytree(ROOT / "tests/cases" / version, "old", ignore=shutil.ignore_patterns("output"))
    for entry in build("old/content", "--only", "rules-and-sheets", "--paper", "a4"):
        text = " ".join(page_texts(entry["file"]))
        assert "88888" not in text and "In the box" in text and "Worked example" in text


@pytest.mark.parametrize("game", GAMES)
def test_the_listing_counts_what_players_get(released, game):
    text = unzipped(released / f"{game}-1.2-store.zip")["00-LISTING.txt"].decode()
    players = unzipped(released / f"{game}-1.2-players.zip")
    for what, role in (("Game kit", "kit"), ("Hints", "hints"), ("Answer guide", "answers")):
        [data] = (data for name, data in players.items() if name.endswith(f"-{role}-a4.pdf"))
        assert f"- {what}: {len(pages_of(data))} pages" in text
    count = sum(not card.get("practice") for card in cards_of(ROOT / f"content/{game}.yaml"))
    assert f"with {count} challenges" in text.split("\n")[1]
    assert sum(map(int, re.findall(r"(\d+) (?:easy|medium|hard|expert)", text))) == count
    said = (
        "2–6 players",
        "20–35 minutes",
        "finale",
        "browser",
        "large print",
        "US Letter",
        "not been playtested",
    )
    assert [each for each in said if each not in text] == []


@pytest.mark.parametrize("title", ["A very long name, " * 20, "長" * 200])
def test_a_long_title_is_cut_to_what_a_shop_takes(title):
    assert 110 < len(short := _shortened(title)) <= 140 and title.startswith(short[:-1])


@pytest.mark.slow
def test_a_grids_listing_claims_only_what_it_has_and_follows_its_pages(monkeypatch):
    roles = ["kit", "answers", "store"]
    monkeypatch.setattr("generator.publish.release._outputs", lambda _: (outputs_for(roles, ["a4"]), []))
    write("name: A & <B>\nversion: '1'\nplaytested: Two classes tried it.", "content/series.yaml")
    pack = yaml.safe_load(revel("generate", "futoshiki", "--count", 2, "--seed", 1).stdout)
    write(yaml.safe_dump(pack), "content/pack.yaml")

    def released():
        generator.release()
        return unzipped(next(Path("output").glob("*store.zip")))["00-LISTING.txt"].decode()

    first = released()
    assert "A & <B>" in first and "Two classes tried it." in first and "2 printable" in first
    assert not re.search(
        r"(?i)cut|token|scissors|finale|browser|hint|practice|letter|large|playtested", first
    )
    pictures = [entry["sha256"] for entry in pick(manifest("output"), role="store")]
    roles.append("hints")  # the pictures stay as they are, and the listing does not
    assert "- Hints: " in released()
    assert pictures == [entry["sha256"] for entry in pick(manifest("output"), role="store")]
    generator.release(out="clean")
    assert contents("clean") == contents("output")


def test_a_listing_promises_no_guessing_only_if_no_card_needs_trial():
    [kit], _ = proven_kits([write(revel("generate", "sudoku", "--count", 1, "--seed", 1).stdout)])
    job = Renderer().job(kit.deck, OutputSpec())
    assert [b"never need to guess" in listing(job, [], trial) for trial in (False, True)] == [True, False]
