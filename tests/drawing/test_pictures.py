"""A publisher's pictures and press colours, as poppler and pdfminer find them in the built files."""

import io
import re
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader, PdfWriter
from pypdf.generic import DecodedStreamObject, RectangleObject
from reportlab.lib.colors import CMYKColorSep
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFDictionary

from generator.drawing.pdf.objects import Stream, for_reportlab
from generator.publish.preflight.ink_limit import heaviest_ink, ink_problems
from tests.helpers import RIBBON, SIGNAL, build, images, page_texts, pages, pick, write
from tests.pictures import heavy_profile, pdf, project_with, saved, svg


def rendered(file, page):
    return images(file, 40)[page - 1].convert("RGB")


def listed_images(file):
    """By qpdf: each image object once, as its colour space. A mask does not count."""
    with pikepdf.open(file) as opened:
        found = [each for each in opened.objects if isinstance(each, pikepdf.Stream)]
        masks = {each.SMask.objgen for each in found if "/SMask" in each}
        found = [each for each in found if each.get("/Subtype") == "/Image" and each.objgen not in masks]
        return [str(each.ColorSpace).removeprefix("/Device").lower() for each in found]


def marked(size=(700, 980), ground=(0, 0, 0, 0)):
    """Red in its top left quarter."""
    image = Image.new("RGBA", size, ground)
    image.paste("red", (0, 0, size[0] // 2, size[1] // 2))
    return image


def phone_photo():
    exif = Image.Exif()
    exif[0x112] = 6  # turn it clockwise
    return saved(marked(ground="white").convert("RGB").rotate(90, expand=True), "JPEG", exif=exif)


def red_square(*where, colour="red"):
    return lambda canvas: (canvas.setFillColor(colour), canvas.rect(*where, stroke=0, fill=1))


def turned_and_cropped():
    writer = PdfWriter(clone_from=io.BytesIO(pdf(red_square(20, 30, 70, 50), (300, 300))))
    writer.pages[0].rotate(90).cropbox = RectangleObject((20, 30, 160, 130))
    writer.write(file := io.BytesIO())
    return file.getvalue()


# A back that is red in its top left quarter; and how many images it makes, at home and on a press.
BACKS = {
    "png": (saved(marked()), 1, 1),
    "palette": (saved(marked().quantize()), 1, 1),
    "exif": (phone_photo(), 1, 1),
    "svg": (svg('<rect width="50" height="70" fill="red"/>'), 1, 1),
    "pdf": (pdf(red_square(0, 70, 50, 70)), 0, 0),
    "turned pdf": (turned_and_cropped(), 0, 0),
    "image in pdf": (
        pdf(lambda canvas: canvas.drawImage(ImageReader(marked((50, 70))), 0, 0, 100, 140, "auto")),
        1,
        1,
    ),
    "spot colour": (pdf(red_square(0, 70, 50, 70, colour=CMYKColorSep(0, 1, 1, 0, spotName="Red"))), 0, 1),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", BACKS)
def test_a_picture_is_upright_see_through_and_as_much_a_vector_as_it_was(name):
    data, at_home, on_press = BACKS[name]
    project_with("art: {back: back.x}", back_x=data)
    built = build("--only", "cards-press,cards-duplex", "--paper", "a4", "--edition", "standard,low-ink")
    [press], [grey] = (pick(built, role="cards-press", edition=each) for each in ("standard", "low-ink"))
    back = rendered(press["file"], 2)
    spots = [back.getpixel((back.width * x // 8, back.height * y // 8)) for y in (1, 7) for x in (1, 7)]
    assert spots[0][0] > 200 and spots[0][1] < 70 and all(min(spot) > 240 for spot in spots[1:])
    assert listed_images(press["file"]) == ["cmyk"] * on_press
    assert len(listed_images(pick(built, role="cards-duplex", edition="standard")[0]["file"])) == at_home
    red, green, _ = rendered(grey["file"], 2).split()
    assert ImageChops.difference(red, green).getextrema()[1] < 8 and red.getpixel((9, 9)) < 150


def layered(settings, usage=""):
    """Red in its top left quarter, under a layer that is blue all over."""

    def draw(canvas):
        layer = canvas._doc.Reference(
            PDFDictionary({"Type": "/OCG", "Name": "(Guides)", "Usage": f"<<{usage}>>"})
        )
        name = layer.format(canvas._doc).decode()
        canvas._doc.Catalog.__NoDefault__ = [*canvas._doc.Catalog.__NoDefault__, "OCProperties"]
        canvas._doc.Catalog.OCProperties = f"<</OCGs [{name}] /D <<{settings.format(name)}>>>>"
        blue = Stream(
            {"/Subtype": "/Form", "/BBox": [0, 0, 100, 140]}, b"/OC /L BDC 0 0 1 rg 0 0 100 140 re f EMC"
        )
        blue.entries["/Resources"] = {"/Properties": {"/L": name}}
        canvas._doc.addForm("blue", for_reportlab(blue, {}))
        red_square(0, 70, 50, 70)(canvas)
        canvas.doForm("blue")

    return pdf(draw)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "usage", "shown"),
    [
        ("/OFF [{}]", "", False),
        ("/BaseState /OFF", "", False),
        ("", "/View <</ViewState /OFF>>", False),
        ("/BaseState /OFF /ON [{}]", "", True),
    ],
)
def test_only_the_layers_that_show_are_printed(settings, usage, shown):
    project_with("art: {back: back.pdf}", back_pdf=layered(settings, usage))
    [entry] = build("--only", "cards-press")
    red, _, blue = rendered(entry["file"], 2).getpixel((20, 20))
    assert (blue > red) == shown and len(listed_images(entry["file"])) == (not shown)


def inks_of_back(theme, series="", **files):
    project_with(theme, series, **files)
    write(heavy_profile(), "heavy.icc")
    [entry] = build("--only", "cards-press")
    [image] = (each["/Resources"]["/XObject"]["/Picture"] for each in forms(entry["file"]))
    pixels = Image.frombytes("CMYK", (image["/Width"], image["/Height"]), image.get_data())
    return [pixels.getpixel((pixels.width * x // 4, pixels.height // 2)) for x in (1, 3)]


def forms(file):
    used = PdfReader(file).pages[1]["/Resources"]["/XObject"]
    return [used[name] for name in used if "picture" in name]


def test_a_cmyk_photo_keeps_its_own_inks():
    photo = Image.new("CMYK", (64, 64), (0, 0, 0, 255))
    photo.paste((128, 64, 0, 32), (32, 0, 64, 64))
    inks = inks_of_back(
        "art: {back: a.jpg}", a_jpg=saved(photo, "JPEG", quality=100, icc_profile=heavy_profile())
    )
    assert inks == [(0, 0, 0, 255), (128, 64, 0, 32)]


@pytest.mark.slow
def test_a_drawing_gets_the_publishers_own_inks_and_black_alone():
    theme = 'art: {back: a.svg}\ncmyk: {"#4660ad": [80, 60, 0, 0]}'
    halves = svg('<rect width="100" height="140"/><rect width="50" height="140" fill="#4660ad"/>')
    assert inks_of_back(theme, "press_profile: heavy.icc", a_svg=halves) == [(204, 153, 0, 0), (0, 0, 0, 255)]


@pytest.fixture
def pets():
    files = {"cat_svg": BACKS["svg"][0], "dog_png": saved(marked((300, 300))), "owl_pdf": BACKS["pdf"][0]}
    art = "art: {logo: {file: cat.svg, spoken: Our mark}, symbols: {L: cat.svg, k: dog.png, R: owl.pdf}}"
    project_with(art, **files)


@pytest.mark.slow
def test_a_classic_ribbon_with_other_pictures_keeps_no_leaf_or_key(pets):
    [kit] = build("--only", "kit", "--paper", "a4")
    text, reader = " ".join(page_texts(kit["file"])), PdfReader(kit["file"])
    objects = map(reader.get_object, range(1, reader.trailer["/Size"]))
    spoken = " ".join(each.get("/Alt", "") for each in objects if isinstance(each, dict))
    assert "L is CAT, K is DOG, R is OWL" in text and not re.search("LEAF|KEY|RING", text)
    assert "Our mark" in spoken and "K is dog" in spoken and len(listed_images(kit["file"])) == 3
    assert kit["kit"] == "ribbon-remnants"


@pytest.mark.slow
def test_a_changed_picture_changes_the_fingerprint(pets):
    [before] = build("--only", "cards-press")
    write(saved(marked((301, 301))), "templates/art/dog.png")
    [after] = build("--only", "cards-press")
    assert before["fingerprint"] != after["fingerprint"] and before["sha256"] != after["sha256"]


def test_the_browser_has_each_picture_once_and_shows_it(pets, browser):
    [entry] = build("--only", "web")
    html = entry["file"].read_text("utf-8")
    assert html.count("data:image/png") == 2 and not re.search(r"[\s>](LEAF|RING)\b", html)
    page = browser.new_page()
    page.goto(entry["file"].resolve().as_uri())
    shot = Image.open(io.BytesIO(page.get_by_role("img", name="Our mark").screenshot())).convert("RGB")
    assert (255, 0, 0) in [colour for _, colour in shot.getcolors(10**6)]
    page.close()


def fills(file):
    first = pages(file)[0]
    return {each["non_stroking_color"] for each in (*first.curves, *first.rects, *first.chars)}


@pytest.mark.parametrize(
    ("pack", "inks"), [(RIBBON, (0.19, 0.93, 0.44, 0.19)), (SIGNAL, (0.91, 0.45, 0.46, 0.13))]
)
def test_the_board_and_tokens_go_to_press_in_the_shipped_cmyk(pack, inks):
    [entry] = build(pack, "--only", "pieces-press")
    assert inks in fills(entry["file"]) and entry["pages"] == (2 if pack == RIBBON else 1)
    for page in PdfReader(entry["file"]).pages:
        assert [round(side * 25.4 / 72) for side in (page.trimbox.width, page.trimbox.height)] == [297, 210]


@pytest.mark.slow
@pytest.mark.parametrize("series", ["", "press_profile: heavy.icc"])
def test_navy_and_its_pictures_keep_to_the_limit_with_text_in_black_alone(series):
    night = Image.merge("RGB", [Image.new("L", (256, 256))] * 2 + [Image.linear_gradient("L")])
    theme = 'inks: {accent: "#000040"}\nart: {back: night.png, symbols: {L: cat.svg}}'
    project_with(theme, series, night_png=saved(night), cat_svg=svg('<circle r="90" fill="#002"/>'))
    write(heavy_profile(), "heavy.icc")
    [entry] = build("--only", "cards-press")
    inks = [colour for colour in fills(entry["file"]) if len(colour or ()) == 4]
    navy = max(inks, key=sum)
    assert 2.3 < sum(navy) <= 2.4 and (0, 0, 0, 1) in inks
    assert (navy[2] > 0.2) == bool(series)  # arithmetic would use no yellow
    [image] = PdfReader(entry["file"]).pages[1].images
    pixels = [pixel for _, pixel in image.image.getcolors(10**6)]
    assert 600 < max(map(sum, pixels)) <= 612 and any(pixel[2] > 50 for pixel in pixels) == bool(series)
    assert 235 < heaviest_ink(PdfReader(entry["file"]))[1] <= 240


def test_preflight_measures_ink():
    project_with("inks: {}")
    [entry] = build("--only", "cards-press")
    writer, heavy = PdfWriter(clone_from=entry["file"]), DecodedStreamObject()
    assert not list(ink_problems(PdfReader(entry["file"]), entry["file"]))
    heavy.set_data(b"1 1 .3 .5 k 50 50 9 9 re f")
    writer.pages[1].replace_contents(heavy)
    writer.write("heavy.pdf")
    [problem] = ink_problems(PdfReader("heavy.pdf"), Path("heavy.pdf"))
    assert problem.severity == "error" and "page 2 has 280% ink" in problem.summary


def test_card_images_say_that_they_are_srgb():
    project_with("inks: {}")
    for entry in build("--only", "cards-png", "--card-size", "poker"):
        with Image.open(entry["file"]) as image:
            assert image.info["srgb"] == 0
