"""What a kit's folder and files are called, and what becomes of those that had another name."""

import re
import shutil
from itertools import product
from pathlib import Path

import pytest

import generator
from generator.games.registry import GAMES
from generator.proof.cards import KitSpec
from tests.helpers import GOOD, ROOT, build, page_texts, pick, report, revel, write

JUNIOR = (ROOT / "docs/examples/junior-ribbon.yaml").read_text("utf-8")
READABLE = "ribbon-remnants-row-of-7-3-sun-2-bird-2-moon-4-fragments"
RELEASED = "ribbon-remnants-row7-2a57a7"  # as version 1.1 named that pack's kit


def pack(slug, name="pack.yaml", code="A"):
    head = f"slug: {slug}\n" if slug else ""
    return write(f"game: ribbon-remnants\n{head}challenges:\n  - {{code: {code}, fragments: {GOOD}}}\n", name)


def name_of(game, **setup):
    return KitSpec(GAMES[game], GAMES[game].read_setup(setup), None, "").name


def errors(*packs):
    return [each for each in report("validate", *packs)["problems"] if each["severity"] == "error"]


@pytest.mark.parametrize(
    ("game", "setup", "ending"),
    [
        ("ribbon-remnants", {}, ""),
        ("ribbon-remnants", {"symbols": {"L": 3, "K": 2, "R": 1}}, "-row-of-6"),
        ("ribbon-remnants", {"symbols": {"L": 2, "K": 2, "R": 2}}, "-row-of-6-2k-2l-2r"),
        ("ribbon-remnants", {"fragments": 6}, "-6-fragments"),
        ("ribbon-remnants", {"fragment_length": 4}, "-5-fragments-of-4"),
        ("ribbon-remnants", {"names": {"L": "LION", "K": "CAT", "R": "RING"}}, "-4-lion-3k-cat-2r"),
        ("signal-salvage", {"length": 5, "errors": 1, "checks": 3}, "-row-of-5-1-error-3-checks"),
        ("signal-salvage", {"max_digit": 5}, "-digits-to-5"),
    ],
)
def test_a_variant_is_named_by_what_differs(game, setup, ending):
    assert name_of(game, **setup) == game + ending


def test_no_two_setups_share_a_name():
    ribbon, names = GAMES["ribbon-remnants"], {}
    called = ("", "LEAF", "Leaf", "LION", "L", "CAT", "LÖWE", "L-ION", "LONGESTOFALL")
    for letters, counts, name, fragments in product(
        ("LKR", "LKÄ", "LKÖ", "LK"), product((1, 2, 3, 4), (2, 3), (2, 3)), called, (4, 5)
    ):
        if sum((symbols := dict(zip(letters, counts, strict=False))).values()) >= 5:
            given = {"symbols": symbols, "fragments": fragments} | ({"names": {"L": name}} if name else {})
            setup, found = ribbon.read_setup(given), name_of(ribbon.name, **given)
            assert names.setdefault(found, setup) == setup and re.fullmatch("[a-z0-9-]{,70}", found)


@pytest.mark.parametrize(
    "slug",
    [
        "book",
        "BOOK",
        "nul",
        "com1",
        "sudoku",
        "SHA256SUMS",
        "../up",
        "a/b",
        "a.b",
        "Räder",
        "-a",
        "a" * 61,
        "[a]",
    ],
)
def test_a_slug_that_is_unsafe_or_reserved_is_refused_at_its_line(slug):
    [problem] = errors(pack(slug))
    assert problem["line"] == 2


def test_packs_of_one_kit_agree_on_its_slug():
    first = pack("pets", "one.yaml")
    assert not errors(first, pack("Pets", "two.yaml", "B")) and not errors(pack("", "two.yaml", "B"), first)
    [problem] = errors(first, pack("farm", "two.yaml", "B"))
    assert (problem["file"], problem["line"]) == ("two.yaml", 2) and "one.yaml:2" in problem["message"]


@pytest.mark.parametrize(("one", "other"), [("slug: PETS\n", "pets"), ("", READABLE)])
def test_two_kits_cannot_share_a_name(one, other):
    [problem] = errors(write(one + JUNIOR, "one.yaml"), pack(other, "two.yaml"))
    assert (problem["file"], problem["line"]) == ("two.yaml", 2) and "both be called" in problem["message"]


def test_a_slug_outlives_a_spreadsheet():
    write(revel("export", pack("pets")).stdout, "cards.csv")
    assert generator.import_("cards.csv", into="new.yaml").problems == []
    assert "slug: pets\n" in Path("new.yaml").read_text()
    [problem] = generator.import_("cards.csv", into=pack("farm")).problems
    assert "keeps its own slug" in problem["message"]


@pytest.mark.slow
def test_a_slug_names_the_folder_the_archives_and_the_address():
    write("name: Tests\nversion: '1'\nplay_url: https://example.org/\n", "content/series.yaml")
    pack("", "content/a.yaml"), pack("Pets", "content/b.yaml", "B")
    assert generator.release(out="out").ok
    names = {path.name for path in Path("out").rglob("*.*")} - {"manifest.json"}
    assert "pets-web.html" in names and any(name.endswith(".zip") for name in names)
    assert not any("ribbon" in name for name in names)
    assert "example.org/pets-web.html" in " ".join(page_texts("out/pets/pets-kit-a4.pdf"))


@pytest.mark.slow
def test_a_kit_under_a_new_name_is_the_same_kit():
    def keys(entries):
        return re.findall(r'"key": ?"(revel-[^"]+)"', pick(entries, role="web")[0]["file"].read_text("utf-8"))

    roles = ("--only", "kit,answers,web,cards-png", "--paper", "a4")
    write("name: Tests\nversion: '1'\n", "content/series.yaml")
    write(f"slug: {RELEASED}\n{JUNIOR}", "content/pack.yaml")
    old = keys(build(*roles, out="old"))
    assert old and all(key.startswith(f"revel-{RELEASED}-JR") for key in old)
    shutil.copytree("old", "both")
    write(JUNIOR, "content/pack.yaml")
    assert keys(build(*roles)) == old
    assert {entry["kit"] for entry in build(*roles, out="both")} == {READABLE, RELEASED}  # it is narrowed
    shutil.copytree("old", "whole")
    assert {entry["kit"] for entry in build(out="whole")} == {READABLE} and not Path(
        "whole", RELEASED
    ).exists()
    for new in ("out", "both"):
        same = report("diff", "old", new)
        assert same["cards"] == same["reprint"] == [] and report("preflight", new)["ok"]
    write(
        "slug: pets\n" + JUNIOR.replace("code: JR01", "title: New\n    code: JR01").replace("JR02", "JR09"),
        "content/pack.yaml",
    )
    build(*roles)
    changes = report("diff", "old", "out", "--errata", "errata.pdf")["cards"]
    assert [(each["code"], each["change"]) for each in changes] == [
        ("JR01", "changed"),
        ("JR02", "removed"),
        ("JR09", "added"),
    ]
