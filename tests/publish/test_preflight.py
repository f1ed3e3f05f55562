"""Damages real output, and sees each kind of damage caught."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter, Transformation
from pypdf.generic import DecodedStreamObject, NameObject, RectangleObject

from tests.helpers import (
    CASES,
    RIBBON,
    SIGNAL,
    answer_of,
    build,
    cards_of,
    kinds,
    manifest,
    pick,
    report,
    revel,
)


@pytest.fixture(scope="module")
def pristine(tmp_path_factory):
    out = tmp_path_factory.mktemp("pristine")
    build(RIBBON, SIGNAL, "--only", "kit,answers", "--paper", "a4", "--code", "RR01,RR02,SS01,SS03", out=out)
    return out


@pytest.fixture
def built(pristine):
    shutil.copytree(pristine, "out")
    return {(entry["game"][0], entry["role"]): entry["file"] for entry in manifest()}


def tampered(file, change=None):
    """Changes a PDF, makes the manifest agree, and returns preflight's report."""
    if change:
        writer = PdfWriter(clone_from=file)
        change(writer)
        writer.write(file)
    listing = json.loads(Path("out/manifest.json").read_text())
    for entry in listing["files"]:
        if Path("out", entry["path"]) == file:
            entry["sha256"] = hashlib.sha256(file.read_bytes()).hexdigest()
            entry["pages"] = len(PdfReader(file).pages) if change else entry["pages"]
    Path("out/manifest.json").write_text(json.dumps(listing))
    return report("preflight", "out")


def rewrite(page, change):
    stream = DecodedStreamObject()
    stream.set_data(change(page.get_contents().get_data()))
    page.replace_contents(stream)


def swap_glyphs(data, label, last=False):
    """Exchanges the glyphs that start the first two different stretches with this label."""
    parts = data.split(f"/Label /{label}>>".encode())
    spots = [(at, part.index(b" Tf <") + 4, part.index(b"> Tj") + 1) for at, part in enumerate(parts) if at]
    texts = [parts[at][start:end] for at, start, end in spots]
    other = next(index for index, text in enumerate(texts) if text != texts[0])
    for index, text in ((0, texts[other]), (other, texts[0]))[: 1 if last else 2]:
        at, start, end = spots[index]
        parts[at] = parts[at][:start] + text + parts[at][end:]
    return f"/Label /{label}>>".encode().join(parts)


def test_sound_output_passes(built):
    found = report("preflight", "out", "--strict")
    assert (found["problems"], found["files"], found["cards"]) == ([], 4, 4)


@pytest.mark.parametrize(
    ("game", "label"), [("s", "sum"), ("s", "received"), ("r", "fragment"), ("r", "copies")]
)
def test_one_changed_sign_with_a_matching_checksum(built, game, label):
    found = tampered(
        built[game, "kit"],
        lambda pdf: rewrite(pdf.pages[-1], lambda data: swap_glyphs(data, label, last=True)),
    )
    assert not found["ok"] and "checksum" not in kinds(found) and found["problems"][0]["code"].endswith("01")


def test_swapped_answers(built):
    found = tampered(
        built["r", "answers"], lambda pdf: rewrite(pdf.pages[1], lambda data: swap_glyphs(data, "code"))
    )
    assert [(each["kind"], each["code"]) for each in found["problems"]] == [
        ("wrong-answer", "RR02"),
        ("wrong-answer", "RR01"),
    ]


@pytest.mark.parametrize("labelled", [True, False])
def test_a_leaked_page(built, labelled):
    def leak(pdf):
        page = pdf.add_page(PdfReader(built["s", "answers"]).pages[1])
        rewrite(
            page,
            lambda data: (
                data if labelled else data.replace(b"/Revel", b"/Other").replace(b"/Span", b"/Other")
            ),
        )

    assert kinds(tampered(built["s", "kit"], leak)) == ["spoiler"]


def test_an_answer_in_metadata_or_on_a_removed_page(built):
    secret = answer_of(cards_of(RIBBON)[1])
    assert kinds(tampered(built["r", "kit"], lambda pdf: pdf.add_metadata({"/Subject": secret}))) == [
        "spoiler"
    ]

    def hide(pdf):
        pdf.root_object[NameObject("/Forgotten")] = (
            PdfReader(built["s", "answers"]).pages[1]["/Contents"].clone(pdf).indirect_reference
        )

    assert kinds(tampered(built["s", "kit"], hide)) == ["spoiler"] * 2


def test_a_list_of_sums_is_not_taken_for_an_answer():
    build(CASES / "sums-spell-answer.yaml", "--only", "kit,kit-booklet,answers", "--paper", "a4")
    assert report("preflight", "out", "--strict")["problems"] == []


def test_a_guide_that_lost_its_cover(built):
    assert kinds(tampered(built["r", "answers"], lambda pdf: pdf.remove_page(0))) == ["spoiler"]


def test_a_missing_changed_or_unreadable_file(built):
    built["r", "kit"].unlink()
    built["s", "kit"].write_bytes(b"%PDF-1.7 and no more")
    assert {"missing-file", "checksum", "unreadable"} <= set(kinds(report("preflight", "out")))


def unembed(pdf):
    for font in pdf.pages[0]["/Resources"]["/Font"].values():
        del font["/FontDescriptor"]["/FontFile2"]


@pytest.mark.parametrize(
    ("damage", "kind"),
    [
        (lambda pdf: setattr(pdf.pages[0], "mediabox", RectangleObject((0, 0, 612, 842))), "page-size"),
        (lambda pdf: pdf.pages[0].add_transformation(Transformation().translate(-25, 0)), "margin"),
        *(
            (lambda pdf, at=at: rewrite(pdf.pages[0], lambda data: b"%d %d 2 2 re f " % at + data), "margin")
            for at in ((15, 400), (578, 400), (300, 15), (300, 824))
        ),
        (unembed, "font"),
        (lambda pdf: rewrite(pdf.pages[0], lambda data: data.replace(b" Tf <", b" Tf <00", 1)), "font"),
    ],
)
def test_faults_of_print(built, damage, kind):
    assert set(kinds(tampered(built["r", "kit"], damage))) == {kind}


def test_a_file_that_lost_a_sheet_of_cards():
    kit = pick(build(RIBBON, "--only", "cards,answers", "--paper", "a4"), role="cards")[0]["file"]
    assert "shows no card for RR08" in tampered(kit, lambda pdf: pdf.remove_page(2))["problems"][0]["message"]


def test_it_says_what_it_could_not_check_and_strictly_that_fails():
    build(RIBBON, "--only", "cards,cards-png", "--code", "RR01")
    found = report("preflight", "out")
    assert found["ok"] and kinds(found) == ["unchecked"] * 2 and found["cards"] == 0
    assert not report("preflight", "out", "--strict")["ok"]
    assert revel("preflight", "nowhere").exit_code == 1


def test_an_image_with_one_other_clue():
    build(SIGNAL, "--only", "cards-png,cards-press,answers", "--code", "SS01")
    assert report("preflight", "out", "--strict")["ok"]
    file = pick(manifest(), side="front")[0]["file"]
    with Image.open(file) as image:
        image.paste(image.crop((935, 820, 1035, 900)), (935, 700))  # one check's sum over another's
        image.save(file)
    assert kinds(tampered(file)) == ["misprint"]
