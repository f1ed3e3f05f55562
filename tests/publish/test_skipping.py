"""A build over an earlier one gives what a clean build in one process gives, and draws less."""

import json
import os
import random
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from PIL import Image

import generator
from generator.inputs.shipped_files import TEMPLATES
from generator.publish import fingerprints
from generator.publish.renderer import Renderer
from tests import oracles
from tests.helpers import GOOD, RIBBON, ROOT, SIGNAL, build, manifest, page_texts, revel, ribbon_pack, write

ROLES = ["sitting", "cards", "hints", "key", "web", "cards-png"]
FONTS = sorted((TEMPLATES / "fonts").glob("SourceSans3-*.ttf"))
LONG_WORD = "Donaudampfschifffahrtsgesellschaftskapitänsmützenbandschleifenknotenlöser" * 2


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in Path(folder).rglob("*") if file.is_file()}


def redrawn(**options):
    """The names of the files that a build replaces."""
    before = {file: file.stat().st_ino for file in Path("out").rglob("*.*")}
    result = generator.build(**{"out": "out", "paper": "a4"} | options)
    files = [Path("out", entry["path"]) for entry in result.files]
    names = {
        file.name.removeprefix("ribbon-remnants-") for file in files if file.stat().st_ino != before.get(file)
    }
    assert result.skipped == len(files) - len(names)
    return names


class Designer:
    """Keeps a small project, and edits it at random."""

    def __init__(self, seed):
        self.dice, self.puzzles = random.Random(seed), iter(oracles.unique_ribbons()[seed::97])
        self.cards = [self.new_card() for _ in range(2)]
        write("name: Ours\nversion: '1'", "content/series.yaml")
        write("fonts: {titles: Own.ttf}\nart: {logo: own.png, back: own.png}", "templates/theme.yaml")
        self.font(), self.art(), self.save()

    def new_card(self):
        return {"code": f"C{self.dice.randrange(1000)}", "fragments": list(next(self.puzzles).fragments)}

    def save(self):
        write(json.dumps({"game": "ribbon-remnants", "challenges": self.cards}), "content/pack.yaml")

    def text(self):
        self.dice.choice(self.cards)[self.dice.choice(["title", "story"])] = f"Try {self.dice.random():.2f}"

    def secret(self):
        self.dice.choice(self.cards)["ending"] = f"Done {self.dice.random():.2f}"

    def clues(self):
        self.dice.choice(self.cards)["fragments"] = self.new_card()["fragments"]

    def add_or_remove(self):
        self.cards = self.cards[1:] if len(self.cards) > 2 else [self.new_card(), *self.cards]

    def wording(self):
        write(
            f"hook: {self.dice.choice([LONG_WORD, 'Snip'])} {self.dice.random():.2f}",
            "templates/ribbon-remnants/words.yaml",
        )

    def theme(self):
        write(
            f"inks: {{accent: '#{self.dice.randrange(16, 99):02x}2040'}}",
            "templates/ribbon-remnants/theme.yaml",
        )

    def font(self):
        now = Path("templates/fonts/Own.ttf")
        others = [
            data for file in FONTS if (data := file.read_bytes()) != (now.exists() and now.read_bytes())
        ]
        write(self.dice.choice(others), now)

    def art(self):
        Path("templates/art").mkdir(exist_ok=True)
        Image.new("RGB", (40, 56), (self.dice.randrange(256), 90, 30)).save("templates/art/own.png")

    def lose_a_file(self):
        self.dice.choice(manifest())["file"].unlink()

    def nothing(self):
        pass


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_any_sequence_of_edits_ends_as_a_clean_build_does(seed, monkeypatch):
    monkeypatch.setattr("generator.publish.workers._LEAST", 0)
    designer, skipped = Designer(seed), 0
    edits = [
        "text",
        "secret",
        "clues",
        "add_or_remove",
        "wording",
        "theme",
        "font",
        "art",
        "lose_a_file",
        "nothing",
    ]
    designer.dice.shuffle(edits)
    options = {"only": ROLES[seed - 1 :: 2], "paper": "a4", "card_size": "poker"}
    generator.build(out="out", **options)
    for edit in edits:
        getattr(designer, edit)()
        designer.save()
        again = generator.build(out="out", jobs=2, **options)
        clean = generator.build(out="clean", jobs=1, **options)
        assert contents("out") == contents("clean"), edit
        assert (again.problems, again.files) == (clean.problems, clean.files), edit
        skipped += again.skipped
        shutil.rmtree("clean")
    assert skipped


@pytest.mark.slow
def test_an_edit_redraws_only_what_it_can_affect():
    clues = [", ".join(card.fragments) for card in oracles.unique_ribbons()[::211][:4]]
    cards = [f"code: C{n}, difficulty: easy, fragments: [{each}]" for n, each in enumerate(clues)]
    options = {"only": "sitting,cards,hints,cards-png", "card_size": "poker"}
    assert len(redrawn(paths=ribbon_pack(*cards), **options)) == 11
    cards[0] += ", notes: mine"
    assert redrawn(paths=ribbon_pack(*cards), **options) == set()
    cards[1] += ", ending: Done."
    assert redrawn(paths=ribbon_pack(*cards), **options) == {"hints-a4.pdf"}
    cards[3] += ", title: Last"
    assert redrawn(paths=ribbon_pack(*cards), **options) == {
        "hints-a4.pdf",
        "cards-poker-a4.pdf",
        "C3-front.png",
        "C3-back.png",
    }


@pytest.mark.slow
def test_one_games_wording_leaves_the_other_game_alone():
    revel("init", ".", "--templates")
    redrawn(only="cards")
    write("hook: Beep", "templates/signal-salvage/words.yaml")
    assert redrawn(only="cards") == {"signal-salvage-cards-a4.pdf"}


@pytest.mark.parametrize("name", ["'seal.txt'", "'se' ~ 'al.txt'"])
@pytest.mark.slow
def test_an_included_file_counts_however_it_is_named(project, name):
    write(f'seal: "{{% include {name} %}}"', "templates/words.yaml"), write("wax", "templates/seal.txt")
    redrawn(only="cards"), write("Siegel", "templates/seal.txt")
    assert redrawn(only="cards") and not redrawn(only="cards")


@pytest.mark.slow
def test_the_book_is_skipped_until_any_kit_changes():
    revel("init", ".")
    assert len(redrawn(only="book", trim="a5")) == 1 and not redrawn(only="book", trim="a5")
    write("hook: Beep", "templates/signal-salvage/words.yaml")
    assert redrawn(only="book", trim="a5") == {"book-a5.pdf"}


@pytest.mark.slow
def test_a_warning_from_drawing_is_given_again_at_its_new_line(project):
    write(f"hook: {LONG_WORD}", "templates/ribbon-remnants/words.yaml")
    first = generator.build(out="out", only="sitting,cards")
    write(f"# Ours\nhook: {LONG_WORD}", "templates/ribbon-remnants/words.yaml")
    generator.build(out="out", only="sitting,cards")
    again = generator.build(out="out", only="sitting,cards")
    assert [each["line"] for each in first.problems] == [1] and again.skipped == 3
    assert again.problems == [first.problems[0] | {"line": 2}]


def test_a_manifest_that_lost_or_changed_an_entry_is_not_believed():
    options = {"paths": ribbon_pack(f"code: A, fragments: {GOOD}"), "only": "cards-png", "card_size": "poker"}
    redrawn(**options)
    before, listing = contents("out"), json.loads(Path("out/manifest.json").read_text())
    for files in (listing["files"][:1], [listing["files"][0] | {"pages": 9}, listing["files"][1]]):
        write(json.dumps(listing | {"files": files}), "out/manifest.json")
        assert len(redrawn(**options)) == 2 and contents("out") == before


@pytest.mark.slow
def test_a_template_that_is_saved_during_a_build_is_not_taken_for_drawn(project, monkeypatch):
    write("seal: wax", "templates/words.yaml")
    start = Renderer.__init__
    with monkeypatch.context() as patch:
        patch.setattr(
            Renderer,
            "__init__",
            lambda *given: write("seal: lead", "templates/words.yaml") and start(*given),
        )
        redrawn(only="cards")
    write("seal: wax", "templates/words.yaml")
    assert redrawn(only="cards")


@pytest.mark.slow
def test_it_says_how_many_it_skipped_and_loads_no_drawing_code_to_do_so():
    build(RIBBON, SIGNAL, "--only", "cards")
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "generator",
        "build",
        "--only",
        "cards",
        "--out",
        "out",
    ]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "Wrote 0 files. Skipped 4 files" in done.stdout and "generator.publish.build" in done.stderr
    assert not any(
        name in done.stderr for name in ("pypdf", "jinja2", "generator.drawing", "multiprocessing")
    )


@pytest.mark.slow
def test_a_change_to_the_source_or_a_library_is_a_change():
    for folder in ("generator", "templates", "content"):
        shutil.copytree(ROOT / folder, Path("checkout", folder))

    def skips():
        command = [
            sys.executable,
            "-m",
            "generator",
            "build",
            RIBBON,
            "--only",
            "calibration",
            "--paper",
            "a4",
            "--out",
            "out",
        ]
        return "Skipped" in subprocess.check_output(
            command, env=os.environ | {"PYTHONPATH": "checkout"}, text=True
        )

    assert not skips() and skips()
    with Path("checkout/generator/drawing/pdf/ink.py").open("a") as source:
        source.write("# changed\n")
    assert not skips()
    Path("checkout/reportlab-99.0.dist-info").mkdir()
    assert not skips()


def test_every_library_that_shapes_a_file_has_its_version_read():
    assert fingerprints.library_versions() == {name: version(name) for name in fingerprints.LIBRARIES}
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    names = {each.partition(">")[0].replace("-", "_") for each in wanted}
    assert names - set(fingerprints.LIBRARIES) == {
        "click",
        "filelock",
        "loky",
        "platformdirs",
        "msgspec",
        "python_sat",  # nothing depends on which answer it finds first
        "rich",
        "watchfiles",
    }


@pytest.mark.slow
def test_a_change_behind_a_linked_folder_is_drawn(project):
    write("title: Before", "elsewhere/words.yaml")
    Path("templates/ribbon-remnants").symlink_to(Path("elsewhere").resolve())
    Path("elsewhere/back-up").symlink_to(Path("templates").resolve())  # a circle
    build("--only", "cards", "--paper", "a4")
    write("title: Afterwards", "elsewhere/words.yaml")
    assert "Afterwards" in page_texts(build("--only", "cards", "--paper", "a4")[0]["file"])[0]
