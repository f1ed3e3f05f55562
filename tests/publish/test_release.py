import hashlib
import io
import shutil
import zipfile
from pathlib import Path

import pytest
import yaml
from pypdf import PdfReader

import generator
from generator.documents.roles import outputs_for
from generator.formats import OutputSpec
from generator.games.ribbon.art import RibbonArt
from generator.publish.naming import volume_name
from generator.publish.preflight import reading
from generator.publish.release import _outputs, archives
from tests import oracles
from tests.helpers import (
    GOOD,
    SIGNAL,
    cards_of,
    kinds,
    manifest,
    pack_of,
    pick,
    report,
    revel,
    revel_process,
    ribbon_pack,
    snapshot,
    write,
)

GAMES = ["ribbon-remnants", "signal-salvage"]


def unzipped(file):
    with zipfile.ZipFile(file) as archive:
        return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


def sums(text):
    return {line[66:]: line[:64] for line in text.splitlines()}


def test_the_checksums_cover_every_archive(released):
    names = [
        f"{game}-1.2-{part}"
        for game in GAMES
        for part in ("players.zip", "print-shop.zip", "store.zip", "contact-sheet.pdf")
    ]
    assert sums((released / "SHA256SUMS").read_text()) == {
        name: hashlib.sha256((released / name).read_bytes()).hexdigest() for name in names
    }


@pytest.mark.parametrize("game", GAMES)
def test_the_players_archive(released, game):
    files = unzipped(released / f"{game}-1.2-players.zip")
    [opening] = PdfReader(io.BytesIO(next(iter(files.values())))).pages
    assert (
        "Which file do I print?" in opening.extract_text()
        and f"three cards. One-sided. a4/{game}-sitting-a4.pdf" in " ".join(opening.extract_text().split())
    )
    assert sums(files.pop("SHA256SUMS").decode()) == {
        name: hashlib.sha256(data).hexdigest() for name, data in files.items()
    }
    by_name = {Path(name).name: name for name in files}
    packed = [entry for entry in pick(manifest(released), game=game) if entry["file"].name in by_name]
    assert all(by_name[entry["file"].name].startswith("SPOILERS") == entry["spoilers"] for entry in packed)
    standard = [
        "sitting",
        "key",
        "kit",
        "kit-booklet",
        "answers",
        "answers-booklet",
        "hints",
        "cards-duplex",
        "cards-fold",
    ]
    wanted = [(role, "standard") for role in standard] + [
        (role, edition)
        for role in ("sitting", "kit", "hints", "answers")
        for edition in ("low-ink", "large-print")
    ]
    assert sorted((entry["role"], entry["edition"]) for entry in packed) == sorted(
        [*wanted, *wanted, ("web", "standard")]
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_print_shops_archive_and_the_contact_sheet(released, game):
    names = list(unzipped(released / f"{game}-1.2-print-shop.zip"))
    assert {f"{game}-cards-press.pdf", f"{game}-pieces-press.pdf"} <= set(names)
    assert sum("jumbo" in name for name in names) == 18 == len(names) - 10
    pictures = sum(
        page.get_contents().get_data().count(b" Do")
        for page in PdfReader(released / f"{game}-1.2-contact-sheet.pdf").pages
    )
    assert pictures == 1 + sum(
        entry["pages"] for entry in pick(manifest(released), game=game, spoilers=False)
    )


@pytest.mark.slow
def test_two_releases_are_the_same_bytes_and_a_failed_one_changes_nothing(monkeypatch):
    pack = ribbon_pack(f"code: A, fragments: {GOOD}", name="one/pack.yaml")
    shutil.copytree("one", "somewhere else/two")
    assert revel("release", pack, "--out", "one/output").exit_code == 0
    elsewhere = {
        "TZ": "Asia/Tokyo",
        "PYTHONHASHSEED": "7",
        "RL_useA85": "1",
        "RL_invariant": "0",
        "SOURCE_DATE_EPOCH": "86400",
    }
    assert (
        revel_process("release", "pack.yaml", "--jobs", 2, cwd="somewhere else/two", env=elsewhere).returncode
        == 0
    )
    before = snapshot("one/output")
    assert {path.name: data for path, data in before.items()} == {
        path.name: data for path, data in snapshot("somewhere else/two/output").items()
    }

    answer = RibbonArt.answer  # a fault in the drawing code, which only preflight can notice
    monkeypatch.setattr(
        RibbonArt, "answer", lambda self, pen, puzzle, row, width: answer(pen, puzzle, row[::-1], width)
    )
    monkeypatch.setattr("generator.games.ribbon.art.diagrams.starts", lambda fragment, row: [1])
    monkeypatch.setattr("generator.publish.fingerprints.program", lambda: "faulty")
    result = revel("release", pack, "--out", "one/output")
    assert (
        result.exit_code == 1 and "error[wrong-answer]" in result.stderr and snapshot("one/output") == before
    )


@pytest.mark.slow
def test_the_read_me_names_every_volume_of_a_booklet(monkeypatch):
    few = outputs_for(["kit-booklet", "key"], ["a4"])
    monkeypatch.setattr("generator.publish.release._outputs", lambda size: (few, []))
    assert revel("release", pack_of(oracles.unique_ribbons()[::101][:13])).exit_code == 0
    opening = next(iter(unzipped(next(Path("output").glob("*players.zip"))).values()))
    assert "kit-booklet-vol1…2-a4.pdf" in PdfReader(io.BytesIO(opening)).pages[0].extract_text()


@pytest.mark.slow
def test_a_volume_names_its_archives_and_leaves_the_other_volumes(monkeypatch):
    few = outputs_for(["cards", "answers"], ["a4"]) + outputs_for(
        ["cards-press"], options=OutputSpec(card_size=(63.5, 88.9))
    )
    monkeypatch.setattr("generator.publish.release._outputs", lambda size: (few, []))
    ribbon_pack(f"code: A, fragments: {GOOD}", name="content/pack.yaml")
    for volume, version in ((1, "a"), ("Vol. 2", "a"), (2, "b")):
        series = f"name: Ours\nversion: {version}\nvolume: {volume}\nlicence: Share it.\ncredits: {{Art: Us}}"
        write(series, "content/series.yaml")
        generator.release()
    stems = ["ribbon-remnants-volume-1-a", "ribbon-remnants-volume-2-b"]
    names = {
        f"{stem}-{end}" for stem in stems for end in ("players.zip", "print-shop.zip", "contact-sheet.pdf")
    }
    assert (
        set(sums(Path("output/SHA256SUMS").read_text()))
        == names
        == {file.name for file in Path("output").glob("*.[pz]*")}
    )
    for archive in Path("output").glob("*.zip"):
        with zipfile.ZipFile(archive) as files:
            assert files.read(f"{archive.stem}/LICENCE.txt") == b"Share it.\n"
    note = unzipped(f"output/{stems[1]}-print-shop.zip")["00-READ-ME-FIRST.txt"].decode()
    assert "Art: Us" in note and "63.5 × 88.9 mm" in note and "Volume 2" in note

    before, again = snapshot("output"), generator.release()
    assert again.skipped == 3 and snapshot("output") == before


def test_a_card_size_reaches_the_print_shops_files_alone():
    shipped, witnesses = _outputs((70, 110))
    assert {each.role for each in shipped if each.card_size == (70, 110)} == {
        "cards-press",
        "cards-png",
        "rules-and-sheets",
    }
    assert not witnesses


@pytest.mark.parametrize(
    "one, other", [("★", "☆"), ("x" * 70 + "a", "x" * 70 + "b"), ("1", "1.5"), ("", "-")]
)
def test_two_volumes_never_share_a_name(one, other):
    assert volume_name(one) != volume_name(other)


@pytest.fixture
def small_release(monkeypatch):
    """Of two games. Returns the paths that preflight reads, and those that are packed, as they happen."""
    poker = OutputSpec(card_size=(63.5, 88.9))
    few = outputs_for(["cards", "answers", "cards-png"], ["a4"], options=poker)
    monkeypatch.setattr(
        "generator.publish.release._outputs", lambda _: (few, outputs_for(["cards-press"], options=poker))
    )
    ribbon_pack(
        f"code: A, fragments: {GOOD}", "code: B, fragments: [RKL, KKL, LLR, RLK, LRK]", name="content/a.yaml"
    )
    write(yaml.safe_dump({"game": "signal-salvage", "challenges": cards_of(SIGNAL)[1:2]}), "content/b.yaml")
    generator.release()
    done, read, pack = [], reading.read, archives.pack
    monkeypatch.setattr(reading, "read", lambda each: done.append(Path(each.entry.path).name) or read(each))
    monkeypatch.setattr(archives, "pack", lambda to, each: done.append(each.packed.path) or pack(to, each))
    return done


def contents(folder):
    return {path.relative_to(folder): data for path, data in snapshot(folder).items()}


@pytest.mark.slow
def test_a_release_redoes_only_what_changed_and_equals_a_clean_one(small_release):
    generator.release()
    assert small_release == []
    pack = Path("content/a.yaml")
    write(pack.read_text().replace("code: B", "code: B, title: New"), pack)
    generator.release()
    assert {name.removeprefix("ribbon-remnants-") for name in small_release} == {
        *("cards-poker-a4.pdf", "cards-press-poker.pdf", "B-front.png"),
        *("1.2-print-shop.zip", "1.2-contact-sheet.pdf"),
    }
    generator.release(out="clean")
    assert contents("clean") == contents("output")


@pytest.mark.slow
def test_a_release_mends_what_was_damaged_since_and_preflight_trusts_nothing_kept(small_release):
    before = contents("output")
    next(Path("output").glob("signal*players.zip")).unlink()
    (cards := pick(manifest("output"), role="cards")[0]["file"]).write_bytes(b"%PDF")
    assert {"missing-file", "checksum", "unreadable"} <= set(
        kinds(report("preflight", "output", "--jobs", 1))
    )
    cards.unlink(), generator.release()
    assert contents("output") == before and report("preflight", "output", "--strict")["problems"] == []


@pytest.mark.slow
@pytest.mark.parametrize("change", ["another checker", "a damaged cache"])
def test_kept_findings_are_not_used_after(change, small_release, monkeypatch):
    if change == "another checker":
        monkeypatch.setattr("generator.publish.release.kept.program", lambda: "other")
    else:
        monkeypatch.setattr("generator.caches.read", lambda name: b"\x81junk")
    generator.release()
    assert len(small_release) == len(manifest("output"))
