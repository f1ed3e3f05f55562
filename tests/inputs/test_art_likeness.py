"""A picture is read as Chromium shows it, or gets a warning that says what was not drawn."""

import base64
import io
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageChops, PngImagePlugin

from generator.inputs.art.decoding import decode
from tests.pictures import LINEAR_GREY, saved, svg

SIDE = 100
FIELD = Image.linear_gradient("L")
PHOTO = Image.merge("RGB", [FIELD, FIELD.rotate(90), Image.radial_gradient("L")])
TURNED = Image.Exif()
TURNED[0x112] = 6


def address(data, kind):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def square(body, root=""):
    return svg(body).replace('0 100 140"', f'0 100 100" {root}').encode()


def holding(data, kind):
    return square(f'<image width="100" height="100" href="{address(data, kind)}"/>')


def with_chunk(name, data):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(name, data)
    return saved(PHOTO, pnginfo=chunks)


def keyed(depth, kind, row, key):
    """A PNG of a depth that Pillow does not write, with one see-through colour."""
    head = struct.pack(">IIBBBBB", 200, 200, depth, kind, 0, 0, 0)
    chunks = b"IHDR" + head, b"tRNS" + key, b"IDAT" + zlib.compress((b"\0" + row) * 200), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )


DISC = '<circle cx="50" cy="50" r="35" {}/>'.format
ALIKE = {
    file.name: file.read_bytes() for file in (Path(__file__).parents[1] / "cases/pictures").iterdir()
} | {
    "mask and pattern": square(
        '<pattern id="p" width=".5" height=".5"><rect width="25" height="50" fill="green"/></pattern>'
        '<mask id="m"><circle cx="50" cy="50" r="35" fill="#ccc"/></mask>'
        '<path d="M0 0h100v100H0" fill="url(#p)" mask="url(#m)"/>'
    ),
    "blur": square('<filter id="f"><feGaussianBlur stdDeviation="4"/></filter>' + DISC('filter="url(#f)"')),
    "background": square(DISC('color="blue" fill="currentcolor"'), 'style="background: #fc0"'),
    "turned photo inside": holding(saved(PHOTO, "JPEG", exif=TURNED), "jpeg"),
    "webp inside": holding(saved(PHOTO, "WEBP"), "webp"),
    "svg inside": holding(square(DISC('fill="red"')), "svg+xml"),
    "grey profile": saved(FIELD, "JPEG", icc_profile=LINEAR_GREY),
    "long text": with_chunk(b"zTXt", b"History\0\0" + zlib.compress(b"x" * 3_000_000)),
    "4-bit key": keyed(4, 0, b"\x33" * 50 + b"\x88" * 50, b"\0\3"),
    "16-bit key": keyed(16, 0, b"\x33\x10" * 100 + b"\x33\x11" * 100, b"\x33\x10"),
    "48-bit key": keyed(16, 2, b"\1\7\2\7\3\7" * 100 + b"\x88\0\0\0\0\0" * 100, b"\1\7\2\7\3\7"),
}


def test_pictures_look_as_they_do_in_chromium(browser):
    page = browser.new_page(viewport={"width": SIDE, "height": SIDE * len(ALIKE)})
    sources = (address(data, "svg+xml" if data.startswith(b"<") else "png") for data in ALIKE.values())
    tags = (
        f'<img src="{source}" width="{SIDE}" height="{SIDE}" style="display:block">' for source in sources
    )
    page.set_content(f'<body style="margin:0">{"".join(tags)}')
    shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    page.close()
    for at, (name, data) in enumerate(ALIKE.items()):
        content, ours = decode(data, (SIDE, SIDE)), Image.new("RGB", (SIDE, SIDE), "white")
        image = content.pixels((SIDE, SIDE)).convert("RGBA").resize(ours.size)
        ours.paste(image, mask=image)
        theirs = shot.crop((0, at * SIDE, SIDE, (at + 1) * SIDE))
        apart = ImageChops.difference(ours.reduce(10), theirs.reduce(10))
        assert max(most for _, most in apart.getextrema()) < 16 and not content.warnings, name


def test_all_that_a_drawing_loses_is_named():
    for lost in (
        {
            DISC('fill="oklch(70% .2 30)"'): "oklch()",
            DISC('fill="color(display-p3 1 0 0)"'): "color()",
            DISC('style="clip-path: circle(30%)"'): "circle()",
            DISC('vector-effect="non-scaling-stroke"'): "vector-effect",
            DISC('pathLength="10"'): "pathLength",
            DISC('style="transform: rotate(9deg)"'): "transform:rotate(9deg)",
        },
        {
            "<style>g:last-child {fill: red}</style>": "g:last-child",
            "<style>g {fill: var(--ink)}</style>": "var()",
            "<foreignObject/>": "<foreignObject>",
            '<filter id="f"><feDisplacementMap/></filter>': "<feDisplacementMap>",
            DISC('filter="url(#none)"'): "a filter that is missing",
        },
    ):
        [problem] = decode(square("".join(lost)), (SIDE, SIDE)).warnings
        assert [name for name in lost.values() if name not in problem.summary] == []


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (saved(PHOTO, "JPEG", icc_profile=b"junk" * 99), "damaged colour profile"),
        (
            with_chunk(b"cHRM", struct.pack(">8I", 31270, 32900, 70800, 29200, 17000, 79700, 13100, 4600)),
            "cHRM",
        ),
        (with_chunk(b"cICP", bytes([9, 13, 0, 1])), "cICP"),
        (square(DISC(""), 'transform="scale(.5)"'), "a transform on <svg>"),
    ],
    ids=["profile", "cHRM", "cICP", "transform"],
)
def test_what_is_not_heeded_is_named(data, says):
    [problem] = decode(data, (SIDE, SIDE)).warnings
    assert says in problem.summary


def test_a_drawing_with_a_full_ground_has_no_see_through_edge():
    content = decode(svg('<rect width="100" height="140"/>').encode(), (SIDE, SIDE))
    assert [content.pixels((side, side)).mode for side in (99, 100)] == ["RGB", "RGB"]


def test_text_after_a_tooltip_is_drawn():
    plain, tipped = (square(f'<text y="50">{tip}Hello</text>') for tip in ("", "<title>Tip</title>"))
    first, second = (decode(each, (SIDE, SIDE)).pixels((SIDE, SIDE)) for each in (plain, tipped))
    assert first.getbbox() and first == second


def test_no_more_pixels_are_kept_than_fit_once_it_is_upright():
    assert decode(saved(PHOTO.resize((900, 300)), exif=TURNED), (200, 90)).size == (30, 90)
