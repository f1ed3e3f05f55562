"""Preflight on files as such: the manifest, pages, margins, fonts and ink."""

from pathlib import Path

import pikepdf
import pytest
from pikepdf import Dictionary, Name

from generator.publish.preflight import preflight
from tests.helpers import report
from tests.publish.damage import CARDS, Copy, built, draw, labelled, replace, said, text


@pytest.fixture(scope="module")
def pristine(tmp_path_factory):
    return built(tmp_path_factory, "cards,cards-press,pieces-press", cards=CARDS[1:2])


@pytest.fixture
def out(pristine):
    return Copy(pristine, "cards")


@pytest.fixture
def press(pristine):
    return Copy(pristine, "cards-press")


@pytest.mark.parametrize("listing", [None, '{"format": 1, "files": [], "release": []}'])
def test_a_folder_that_was_not_built(listing):
    if listing:
        Path("manifest.json").write_text(listing)
    assert list(map(said, preflight(Path()).problems)) == [
        "io: there is no readable manifest here that lists files"
    ]
    assert not report("preflight", ".")["ok"]


def test_a_missing_file(out):
    out.path("cards").unlink()
    assert out.errors() == ["missing-file: the manifest lists this file, but it is missing"]


def test_a_changed_file(out):
    with out.path("cards").open("ab") as file:
        file.write(b"\n")
    assert out.errors() == ["checksum: the file has changed since it was built: its checksum differs"]


def test_a_changed_archive(out):
    Path("out/players.zip").write_bytes(b"PK")
    out.listing["release"] = [{"path": "players.zip", "sha256": out.entry("cards")["sha256"]}]
    assert out.errors() == ["checksum: the file has changed since it was built: its checksum differs"]


def test_a_file_that_may_not_be_read(out, monkeypatch):
    def refuse(file):  # permissions would not stop a test that runs as root
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("generator.publish.manifest.sha256_of", refuse)
    assert out.errors() == ["unreadable: the file cannot be read (Permission denied)"]


def test_a_file_cut_short(out):
    with out.file("cards") as file:
        file.write_bytes(file.read_bytes()[:2000])
    [error] = out.errors()
    assert error.startswith("unreadable: the file or its manifest entry cannot be read")


def test_a_page_that_makes_no_sense(out):
    with out.pdf("cards") as pdf:
        draw(pdf.pages[0], "<4x> Tj")
    assert out.errors() == ["unreadable: the file or its manifest entry cannot be read (ValueError)"]


@pytest.mark.parametrize(
    "path", ["../a.pdf", "{}/a.pdf", "/", "a//b", "a\\b", "c:a", "a\nb", "a" * 251, "", "link"]
)
def test_a_path_that_is_not_plainly_inside_the_folder(out, path):
    if path == "link":
        Path("out/link").symlink_to(out.path("cards").resolve())
    out.entry("cards")["path"] = path = path.format(Path.cwd().as_posix())
    assert out.errors() == [f"manifest: it lists {path[:80]!r}, which is no file inside the folder"]


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"pages": "many"}, "manifest: entry 1 makes no sense"),
        ({"role": "poster"}, "has no known game or role"),
        ({"game": "chess"}, "has no known game or role"),
        ({"setup": {"fragments": 9}}, 'limit: fragments cannot be "9"'),
    ],
)
def test_an_entry_that_makes_no_sense(out, change, error):
    out.entry("cards").update(change)
    [problem] = out.report().problems
    assert error in said(problem) and problem.place.file == str(Path("out/manifest.json"))


def test_a_page_more_than_the_manifest_says(out):
    with out.pdf("cards") as pdf:
        pdf.add_blank_page(page_size=(595.28, 841.89))
    out.entry("cards")["pages"] = 1
    assert out.errors() == ["page-count: it has 2 pages, but the manifest says 1"]


@pytest.mark.parametrize(("side", "size"), [(2, "211.1 × 297.0"), (3, "210.0 × 298.1")])
def test_a_sheet_of_the_wrong_size(out, side, size):
    with out.pdf("cards") as pdf:
        box = pdf.pages[0].MediaBox
        box[side if box[2] < box[3] else 5 - side] += 3
    assert out.errors() == [f"page-size: page 1 is {size} mm, not 210 × 297"]


@pytest.mark.parametrize("side", range(4))
@pytest.mark.parametrize("gap", [15, 19])
def test_ink_near_each_edge_of_a_sheet(out, side, gap):
    with out.pdf("cards") as pdf:
        _, _, wide, high = map(float, pdf.pages[0].MediaBox)
        x, y = [(gap, 300), (300, high - gap - 2), (wide - gap - 2, 300), (300, gap)][side]
        draw(pdf.pages[0], f"0.9 g {x} {y} 2 2 re f")
    near = [f"margin: page 1 has ink {mm} mm from its edge; the margin is 6.35 mm" for mm in (4.9, 5.3, 5.6)]
    assert out.errors() in ([[each] for each in near] if gap == 15 else [[]])


def test_a_press_page_of_the_wrong_size(press):
    with press.pdf("cards-press") as pdf:
        pdf.pages[0].MediaBox[3] += 9
        del pdf.pages[0].TrimBox
    assert press.errors() == ["page-size: page 1 is 95.2 × 136.5 mm, not 95.25 × 133.35"]


def test_pieces_for_the_press_are_a4_with_bleed(pristine):
    with (out := Copy(pristine, "pieces-press")).pdf("pieces-press") as pdf:
        pdf.pages[0].MediaBox = [0, 0, 900, 900]
    assert "page-size: page 1 is 317.5 × 317.5 mm, not 216.35 × 303.35" in out.errors()


def test_a_press_page_without_its_trim_box(press):
    with press.pdf("cards-press") as pdf:
        del pdf.pages[0].TrimBox
    assert press.errors() == ["page-size: page 1 lacks a trim box with 3.175 mm of bleed"]


@pytest.mark.parametrize(
    ("content", "errors"),
    [
        ("0 0 0 1 k 9 99 4 4 re f", ["margin: page 1 has ink 3.2 mm from its edge; the margin is 6.35 mm"]),
        ("0 0 0 .1 k 9 99 4 4 re f", []),
        (labelled("bleeds", "0 0 0 1 k 9 99 4 4 re f"), []),
    ],
    ids=["dark", "a tint", "meant to bleed"],
)
def test_ink_outside_a_cards_safe_zone(press, content, errors):
    with press.pdf("cards-press") as pdf:
        pdf.pages[0].contents_add(content.encode())
    assert press.errors() == errors


def test_a_font_that_is_not_embedded(out):
    with out.pdf("cards") as pdf:
        font = pdf.pages[0].Resources.Font["/F1+0"]
        name = str(font.BaseFont)[1:]
        del font.FontDescriptor.FontFile2
    assert out.errors() == [f"font: the font {name} is not embedded"]


def test_a_glyph_that_its_font_lacks(out):
    with out.pdf("cards") as pdf:
        draw(pdf.pages[0], "BT 99 99 Td /F1+0 9 Tf <fe> Tj ET")
    assert out.errors() == ["font: some text uses a glyph that its font lacks"]


def fill(pdf, page, inks):
    draw(page, "{} {} {} {} k 50 50 9 9 re f".format(*inks))


def stroke_in_a_form(pdf, page, inks):
    content = "{} {} {} {} K 50 50 9 9 re S".format(*inks).encode()
    page.add_resource(
        pdf.make_stream(content, Subtype=Name.Form, BBox=[0, 0, 99, 99]), Name.XObject, "/Heavy"
    )
    draw(page, "/Heavy Do")


def gradient(pdf, page, inks):
    blend = Dictionary(FunctionType=2, Domain=[0, 1], N=1, C0=[0, 0, 0, 0], C1=inks)
    shading = Dictionary(ShadingType=2, ColorSpace=Name.DeviceCMYK, Coords=[0, 0, 9, 9], Function=blend)
    page.add_resource(shading, Name.Shading, "/Blend")
    draw(page, "50 50 9 9 re W n /Blend sh")


def picture(pdf, page, inks, space=Name.DeviceCMYK):
    pixels = bytes([0] * len(inks) + [round(255 * ink) for ink in inks])
    image = pdf.make_stream(
        pixels, Subtype=Name.Image, Width=2, Height=1, BitsPerComponent=8, ColorSpace=space
    )
    page.add_resource(image, Name.XObject, "/Heavy")
    draw(page, "9 0 0 9 50 50 cm /Heavy Do")


@pytest.mark.parametrize("paint", [fill, stroke_in_a_form, gradient, picture])
@pytest.mark.parametrize(
    ("black", "errors"), [(0, []), (0.2, ["ink: page 2 has 260% ink, and the limit is 240%"])]
)
def test_ink_at_the_limit_and_over_it(press, paint, black, errors):
    with press.pdf("cards-press") as pdf:
        paint(pdf, pdf.pages[1], [1, 1, 0.4, black])
    assert press.errors() == errors


def test_heavy_ink_from_before_the_limit_is_a_warning(press):
    with press.pdf("cards-press") as pdf:
        fill(pdf, pdf.pages[0], [1, 1, 1, 0])
        del pdf.docinfo["/InkLimit"]
    problem = press.report().problems[0]
    assert (said(problem), problem.severity) == ("ink: page 1 has 300% ink, and the limit is 240%", "warning")


def test_what_only_looks_like_heavy_ink(press):
    with press.pdf("cards-press") as pdf:
        page = pdf.pages[0]
        gradient(pdf, page, [1, 1, 1])
        page.Resources.Shading.Blend.ColorSpace = Name.DeviceRGB
        page.Resources.Shading.Blend.Function.C0 = [0, 0, 0]
        picture(pdf, page, [1], Name.DeviceGray)
        draw(page, text(pdf, page, "k"))
        replace(page, "<6b>", "(press the letter k twice)")
        page.Resources.Font.Added.FontDescriptor.Notes = pikepdf.Stream(pdf, b"1 1 1 1 k")
        page.Resources.Properties = loop = pdf.make_indirect(Dictionary())
        loop.Itself = loop
    assert press.errors() == []
