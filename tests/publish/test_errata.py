"""Two editions of one small project, compared by `revel diff` and by poppler."""

import hashlib
import json
import re
import shutil
from itertools import pairwise
from pathlib import Path

import pikepdf
import pytest
import yaml
from pypdf import PdfReader

from generator.publish.errata import older
from generator.publish.preflight.printed import Part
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
    pages,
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
FORMAT_1_1 = CASES / "format-1.1" / "output"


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


@pytest.mark.slow
def test_a_foot_that_wraps_changes_no_card_when_only_the_version_does():
    foot = (
        "Printing {{ series.version }} of a game with <b>a long, long, long name</b>, to be played at a table"
    )
    words = f"card_foot: '{foot}'"
    folders = [edition(f"v{n}", CARDS[:2], n, "cards", words=words) for n in (1, 2)]
    assert (
        len({pages(manifest("v1")[0]["file"])[0].search(word)[0]["top"] for word in ("Printing 1", "table")})
        == 2
    )
    assert report("diff", *folders) == {"ok": True, "cards": [], "reprint": [], "problems": []}


def test_a_wrapped_foot_is_found_without_its_label():
    runs = [
        (90, "Title"),
        (20, "Printing 1 of "),
        (20, "a long"),
        (20, " name, "),
        (10, "shared"),
        (5, "seal"),
    ]
    card = older.relabelled(Part("card", runs))
    assert (card.text, card.text_of("foot")) == ("Title", "Printing 1 of a long name, sharedseal")


@pytest.fixture
def parsed(monkeypatch):
    """The names of the files that pypdf opens."""
    names, read = set(), PdfReader.__init__
    monkeypatch.setattr(PdfReader, "__init__", lambda self, file: names.add(file.name) or read(self, file))
    return names


def test_files_whose_bytes_are_equal_are_not_parsed(old, parsed):
    assert report("diff", FORMAT_1, FORMAT_1)["ok"] and report("diff", FORMAT_1_1, FORMAT_1_1)["ok"]
    assert not parsed
    found = report("diff", old, edition("new", edited(RR02={"ending": "The end."})))
    assert changes(found) == {"RR02": ("changed", "answer")} and parsed == {"ribbon-remnants-answers-a4.pdf"}


def test_cards_are_compared_by_the_manifest_alone(parsed):
    one = edition("one", CARDS[:2], roles="cards")
    other = edition("other", [CARDS[0], CARDS[1] | {"title": "Other"}], roles="web")
    page = manifest(other)[0]["file"]
    page.write_text("")
    listing = json.loads((other := Path(other) / "manifest.json").read_text())
    listing["files"][0]["sha256"] = hashlib.sha256().hexdigest()
    other.write_text(json.dumps(listing))
    assert changes(report("diff", one, "other")) == {"RR01": ("changed", "card")} and not parsed


def test_the_manifest_gives_nothing_away(new):
    told = report("explain", RIBBON, "--code", "RR08")["challenges"][0]
    written = (new / "manifest.json").read_text()
    assert not [each for each in (told["answer"], *told["hints"], "98761") if each in written]


@pytest.mark.slow
@pytest.mark.parametrize("folder", [FORMAT_1, FORMAT_1_1])
def test_an_older_folder_has_the_same_cards_as_its_project_has_today(folder):
    def grades(out):
        faces = " ".join(
            text for each in pick(manifest(out), role="cards") for text in page_texts(each["file"])
        )
        return dict(re.findall(r"([RS]{2}0\d) (Leicht|Medium|Hard|Expert)", faces))

    build(folder.parent / "content", "--only", "cards,answers,hints", "--paper", "a4", out="today")
    was, now = grades(folder), grades("today")
    regraded = {code: ("changed", "card") for code in was if was[code] != now[code]}
    assert len(was) > 10 and len(regraded) < len(was)
    # Answers and hints are worded anew, but no face differs except by its grade.
    found = changes(report("diff", folder, "today"))
    assert {code: ("changed", "card") for code in found if "card" in found[code]} == regraded
    assert {change[0] for change in found.values()} <= {"changed"}


def test_the_erratum_holds_the_new_card_slip_and_hints_and_nothing_of_the_others(old, new):
    assert revel("diff", old, new, "--errata", "e.pdf").exit_code == 0
    first, slips, last = page_texts("e.pdf")
    told = report("explain", RIBBON, "--code", "RR08")["challenges"][0]
    assert told["answer"] in slips and "RR02" in last and "page 3 of 3" in last
    assert not [each for each in (told["answer"], *told["hints"]) if each in first + last]
    assert not re.search(r"RR0[^2]", first + slips + last)
    everything = spelled_out("e.pdf").decode("latin-1")
    assert [everything.count(f"/Label /{label}>>") for label in ("card", "answer", "hint")] == [1, 1, 3]
    assert [card["code"] for card in CARDS if answer_of(card) in everything] == ["RR08"]
    # Between each two lines to cut lies one hint, on the side that the flap covers.
    sheet = pages("e.pdf")[1]
    cuts = sorted(line["top"] for line in sheet.lines if line["width"] > sheet.width * 0.9)
    lanes = [sheet.within_bbox((100, top, 325, foot)).extract_text() for top, foot in pairwise(cuts)]
    assert [" ".join(lane.split()) for lane in lanes] == told["hints"]


@pytest.mark.slow
def test_a_word_that_was_broken_in_a_hint_has_no_hyphen_inside_a_slips_line():
    word = "Band\u00adres\u00adte\u00adkis\u00adten"
    cards = [CARDS[1], CARDS[1] | {"hints": ["Sieh dir an, wo " + f"{word} " * 14, "b", "c"]}]
    old, new = (edition(f"v{at}", [card], roles="hints") for at, card in enumerate(cards))
    assert report("diff", old, new, "--errata", "e.pdf")["ok"]
    assert "-\n" in pages(manifest(new)[0]["file"])[1].extract_text()
    slips = pages("e.pdf")[1].within_bbox((100, 0, 325, 600)).extract_text()
    assert slips.replace("-\n", "").count("Bandrestekisten") == 14


def test_the_erratum_is_tagged_and_its_copies_are_read_aloud(old, new):
    assert revel("diff", old, new, "--errata", "e.pdf").exit_code == 0
    with pikepdf.open("e.pdf") as pdf:
        slip, card = (
            str(each.Alt) for each in pdf.Root.StructTreeRoot.K[0].K if "RR02" in str(each.get("/Alt"))
        )
        assert pdf.open_metadata()["pdfuaid:part"] == "1"
    assert "The key step" in slip and "Too far" not in slip and CARDS[2]["title"] in card


@pytest.mark.slow
def test_large_print_needs_four_pages():
    options = ["--only", "cards,answers,hints", "--paper", "letter", "--edition", "large-print"]
    for name, at in (("old", 7), ("new", 8)):
        card = cards_of(SIGNAL)[at] | {"code": "X"}
        write(yaml.safe_dump({"game": "signal-salvage", "challenges": [card]}), "pack.yaml")
        build("pack.yaml", *options, out=name)
    assert changes(report("diff", "old", "new", "--errata", "e.pdf")) == {
        "X": ("changed", "card", "answer", "hints")
    }
    assert len(page_texts("e.pdf")) == 4


@pytest.mark.parametrize("role", ["cards", "answers"])
def test_without_its_noted_bounds_a_card_or_slip_is_found_by_the_lines_to_cut(role):
    [entry] = manifest(edition("out", CARDS[:4], roles=role))
    page = PdfReader(entry["file"]).pages[role == "answers"]
    stream = page.get_contents().get_data()
    boxes = re.findall(rb"(?s)/Box \[(.*?)\]>> DP(.{400})", stream)
    assert len(boxes) > 2
    for box, drawing in boxes:
        found = older.bounds(drawing, stream, *map(float, page.mediabox[2:]))
        assert found == pytest.approx(list(map(float, box.split())), abs=0.1)


def test_the_erratum_has_the_words_and_colours_of_a_project_that_is_gone(old):
    words = "title: Rubans\nerratum_card: Remplacez la carte.\nfooter: 'feuille {{ page }}/{{ pages }}'"
    new = edition("new", edited(RR01={"title": "Autre"}), words=words, theme="inks: {accent: '#004400'}")
    assert revel("diff", old, new, "--errata", "e.pdf").exit_code == 0
    first, card = page_texts("e.pdf")
    assert "Rubans" in first and "RR01 Remplacez la carte." in first and card.count("feuille") == 1
    assert "feuille 2/2" in card and (0, 68, 0) in {each for _, each in images("e.pdf")[0].getcolors(1 << 20)}


def test_a_format_1_folder_can_be_either_edition(new):
    assert report("diff", FORMAT_1, FORMAT_1)["reprint"] == []
    assert changes(report("diff", FORMAT_1, new, "--errata", "e.pdf"))["RR08"] == ("removed",)
    few = edition("few", [CARDS[1] | {"code": "X"}], roles="cards")
    assert report("diff", few, FORMAT_1, "--errata", "e.pdf")["ok"]
    assert "RR02" in page_texts("e.pdf")[0] and any("RR02" in page for page in page_texts("e.pdf")[2:])


@pytest.mark.slow
def test_a_folder_of_1_1_gives_the_erratum_its_footer():
    few = edition("few", [CARDS[1] | {"code": "X"}], roles="cards")
    assert report("diff", few, FORMAT_1_1, "--errata", "e.pdf")["ok"]
    texts = page_texts("e.pdf")
    assert f"Bandreste · Corrections · version 3.2 · page 1 of {len(texts)}" in texts[0]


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


@pytest.mark.slow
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
@pytest.mark.slow
def test_a_game_that_one_folder_lacks_is_not_compared(order):
    options = ["--only", "cards", "--paper", "a4"]
    build(RIBBON, SIGNAL, *options, out="both"), build(RIBBON, *options, out="one")
    found = report("diff", *["both", "one"][::order], "--errata", "e.pdf")
    assert (found["cards"], found["reprint"]) == ([], []) and "No card needs" in page_texts("e.pdf")[0]
    [problem] = found["problems"]
    assert (
        problem["file"] == "one" and "no signal-salvage, so that game is not compared" in problem["message"]
    )
