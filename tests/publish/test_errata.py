"""Two editions of one small project, compared by `revel diff` and by poppler."""

import json
import re
import shutil
from pathlib import Path

import pytest
import yaml

from tests.helpers import (
    CASES,
    RIBBON,
    SIGNAL,
    answer_of,
    build,
    cards_of,
    images,
    kinds,
    manifest,
    page_texts,
    pick,
    report,
    revel,
    snapshot,
    spelled_out,
    write,
)

CARDS = cards_of(RIBBON)
CLUES = {key: CARDS[8][key] for key in ("fragments", "answer")}
FORMAT_1 = CASES / "format-1" / "output"


def edition(out, cards, version="1", roles="kit,answers,hints", **templates):
    """The project is thrown away, so that only the folder can be used."""
    root = Path(f"{out}-project")
    write(f"name: Mine\nversion: '{version}'", root / "content/series.yaml")
    write(yaml.safe_dump({"game": "ribbon-remnants", "challenges": cards}), root / "content/pack.yaml")
    for name, text in templates.items():
        write(text, root / f"templates/ribbon-remnants/{name}.yaml")
    build(root / "content", "--only", roles, "--paper", "a4", out=out)
    shutil.rmtree(root)
    return out


def edited(**changes):
    return [card | changes.get(card["code"], {}) for card in CARDS[:5]]


def changes(document):
    return {card["code"]: (card["change"], *card["pieces"]) for card in document["cards"]}


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    return edition(tmp_path_factory.mktemp("old") / "out", edited())


@pytest.fixture(scope="module")
def new(tmp_path_factory):
    return edition(tmp_path_factory.mktemp("new") / "out", edited(RR02=CLUES), "2")


@pytest.mark.parametrize("version", ["2", "10.0-second-printing"])
def test_a_new_version_alone_changes_nothing(old, version):
    found = report("diff", old, edition("new", edited(), version), "--errata", "e.pdf")
    assert found == {"ok": True, "cards": [], "reprint": [], "problems": []}
    [page] = page_texts("e.pdf")
    assert "No card needs replacing" in page


def test_it_names_the_card_and_the_pages_that_poppler_finds_changed(old, new):
    found = report("diff", old, new)
    assert changes(found) == {"RR02": ("changed", "card", "answer", "hints")}
    differing = {}
    for entry in manifest(new):
        before, after = (
            [re.sub(r"(version|Remnants ·) [12]\b", "", page) for page in page_texts(folder / entry["path"])]
            for folder in (old, new)
        )
        differing[entry["path"]] = [
            n for n, (a, b) in enumerate(zip(before, after, strict=True), 1) if a != b
        ]
    assert {each["path"]: each["pages"] for each in found["reprint"]} == differing
    assert 1 not in differing[pick(manifest(new), role="hints")[0]["path"]]  # the index stands
    said = revel("diff", old, new).output + json.dumps(found)
    assert "RR02" in said and not any(answer_of(card) in said for card in CARDS)


def test_each_kind_of_edit_counts_and_needs_only_its_own_piece(old):
    cards = edited(
        RR00={"title": "Other"},
        RR01={"difficulty": "expert"},
        RR02={"ending": "The end."},
        RR03={"hints": ["One.", "Two.", "Three."]},
    )
    assert changes(report("diff", old, edition("new", [*cards[:4], CARDS[6], CARDS[7]]))) == {
        "RR00": ("changed", "card"),
        "RR01": ("changed", "card"),
        "RR02": ("changed", "answer"),
        "RR03": ("changed", "hints"),
        "RR04": ("removed",),
        "RR06": ("added", "card", "answer", "hints"),
        "RR07": ("added", "card", "answer", "hints"),
    }


def test_a_number_that_is_spelled_like_the_version_still_counts():
    folders = [
        edition(
            f"v{n}", [CARDS[1] | {"story": f"Room {n}", "hints": [f"Box {n}", "b", "c"]}], n, "cards,hints"
        )
        for n in (1, 2)
    ]
    found = report("diff", *folders)
    assert changes(found) == {"RR01": ("changed", "card", "hints")}
    assert [each["pages"] for each in found["reprint"]] == [[1], [2]]


def test_a_new_colour_changes_pages_but_no_card(old):
    found = report("diff", old, edition("new", edited(), theme="inks: {accent: '#004400'}"))
    assert not found["cards"] and [each["pages"][0] for each in found["reprint"]] == [1, 1, 1]


def test_the_erratum_holds_the_new_pieces_and_nothing_of_the_others(old, new):
    assert revel("diff", old, new, "--errata", "e.pdf").exit_code == 0
    first, card, slip, *hints, last = page_texts("e.pdf")
    told = report("explain", RIBBON, "--code", "RR08")["challenges"][0]
    listed = re.findall(r"(\d+) \(page (\d)\)", first)
    assert len(hints) == len({page for _, page in listed}) == 3
    for (number, page), hint in zip(listed, told["hints"], strict=True):
        assert f" {number} {hint}" in hints[int(page) - 4]
    assert "RR02" in card and "RR02" in slip and told["answer"] in slip
    assert told["answer"] not in first + card + last and "page 7 of 7" in last
    assert not re.search(r"RR0[^2]", " ".join(page_texts("e.pdf")))
    everything = spelled_out("e.pdf").decode("latin-1")
    assert [everything.count(f"/Label /{label}>>") for label in ("card", "answer", "hint")] == [1, 1, 3]
    assert [card["code"] for card in CARDS if answer_of(card) in everything] == ["RR08"]


def test_the_erratum_has_the_words_and_colours_of_a_project_that_is_gone(old):
    words = "title: Rubans\nerratum_card: Remplacez la carte.\nfooter: 'feuille {{ page }}/{{ pages }}'"
    new = edition("new", edited(RR01={"title": "Autre"}), words=words, theme="inks: {accent: '#004400'}")
    assert revel("diff", old, new, "--errata", "e.pdf").exit_code == 0
    first, card, _ = page_texts("e.pdf")
    assert "Rubans" in first and "RR01 Remplacez la carte." in first and card.count("feuille") == 1
    assert "feuille 2/3" in card and (0, 68, 0) in {each for _, each in images("e.pdf")[0].getcolors(1 << 20)}


def test_a_format_1_folder_can_be_either_edition(new):
    assert report("diff", FORMAT_1, FORMAT_1)["reprint"] == []
    assert changes(report("diff", FORMAT_1, new, "--errata", "e.pdf"))["RR08"] == ("removed",)
    few = edition("few", [CARDS[1] | {"code": "X"}], roles="cards")
    assert report("diff", few, FORMAT_1, "--errata", "e.pdf")["ok"]
    assert "RR02" in page_texts("e.pdf")[0] and any("RR02" in page for page in page_texts("e.pdf")[2:])


def test_a_missing_or_damaged_folder_is_a_located_problem_and_nothing_is_written(old, new):
    shutil.copytree(new, "damaged")
    (file := manifest("damaged")[0]["file"]).write_bytes(b"%PDF")
    before = snapshot(".")
    found = report("diff", "nowhere", "damaged", "--errata", "e.pdf")
    assert [(each["kind"], each["file"]) for each in found["problems"]] == [
        ("io", "nowhere/manifest.json"),
        ("checksum", str(file)),
    ]
    assert kinds(report("diff", old, new, "--errata", "e.pdf", "--paper", "letter")) == ["missing-file"]
    assert snapshot(".") == before


def test_it_replaces_only_an_earlier_erratum(old, new):
    shutil.copy(manifest(old)[0]["file"], "kit.pdf")
    write("mine", "notes.pdf")
    assert report("diff", old, new, "--errata", "e.pdf")["ok"]
    before = snapshot(".")
    for name in ("kit.pdf", "notes.pdf", ".", "notes.pdf/e.pdf"):
        assert kinds(report("diff", old, new, "--errata", name)) == ["io"]
    assert report("diff", old, new, "--errata", "e.pdf")["ok"] and snapshot(".") == before


def test_in_a_large_kit_longer_hints_move_no_other_card():
    cards = yaml.safe_load(revel("generate", "ribbon-remnants", "--count", 30, "--seed", 1).stdout)[
        "challenges"
    ]
    old = edition("old", cards, roles="hints,answers")
    cards[3] |= CLUES | {"hints": ["A very long hint that runs on and on. " * 7] * 3}
    found = report("diff", old, edition("new", cards, roles="hints,answers"))
    assert kinds(found) == ["unchecked", "unchecked"]  # neither has the cards themselves
    assert list(changes(found)) == ["RR04"]
    assert sorted(len(each["pages"]) for each in found["reprint"]) == [
        2,
        3,
    ]  # a slip and the seals; the hints


@pytest.mark.parametrize("order", [1, -1])
def test_a_game_that_one_folder_lacks_is_not_compared(order):
    options = ["--only", "cards", "--paper", "a4"]
    build(RIBBON, SIGNAL, *options, out="both"), build(RIBBON, *options, out="one")
    found = report("diff", *["both", "one"][::order], "--errata", "e.pdf")
    assert (found["cards"], found["reprint"]) == ([], []) and "No card needs" in page_texts("e.pdf")[0]
    [problem] = found["problems"]
    assert (
        problem["file"] == "one" and "no signal-salvage, so that game is not compared" in problem["message"]
    )
