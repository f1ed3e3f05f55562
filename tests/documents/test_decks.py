"""Cards on sheets, measured on the finished files."""

import re

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

from tests.helpers import MM, RIBBON, build, found_at, images, pages, pick, revel

SIZES = {
    "default": (88.9, 127),
    "poker": (63.5, 88.9),
    "tarot": (69.85, 120.65),
    "jumbo": (88.9, 139.7),
    "3x4in": (76.2, 101.6),
}
CODES = [f"RR0{number}" for number in range(9)]


def cut_lines(page):
    return [line for line in page.lines if line["dash"] and line["dash"][0] == [3, 2.5]]


def cards_on(page):
    """Each code on the sheet, with the cell that its cut lines close around it."""
    cuts, cells = cut_lines(page), {}
    for code, found in ((code, found) for code in CODES if (found := found_at(page, code))):
        x, y = found[0][0]["x0"], found[0][0]["top"]
        xs = [line["x0"] for line in cuts if line["width"] < 0.1 and line["top"] < y < line["bottom"]]
        ys = [line["top"] for line in cuts if line["height"] < 0.1 and line["x0"] < x < line["x1"]]
        cells[code] = (
            max(v for v in xs if v < x),
            max(v for v in ys if v < y),
            min(v for v in xs if v > x),
            min(v for v in ys if v > y),
        )
    return cells


def panels_on(page):
    """The middle of each back, and the direction in which its code reads."""
    panels = [
        curve for curve in page.curves if curve["fill"] and min(curve["width"], curve["height"]) > 50 * MM
    ]
    backs = {}
    for code, [chars] in ((code, found) for code in CODES if (found := found_at(page, code))):
        [panel] = [
            each
            for each in panels
            if each["x0"] < chars[0]["x0"] < each["x1"] and each["top"] < chars[0]["top"] < each["bottom"]
        ]
        backs[code] = (panel["x0"], panel["top"], panel["x1"], panel["bottom"]), chars[0]["matrix"][2:4]
    return backs


def middle(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES)
def test_cards_are_their_size_on_a_centred_grid_that_no_cut_crosses(size):
    for entry in build(RIBBON, "--only", "cards", "--card-size", size):
        sheets = [(page, cards_on(page), cut_lines(page)) for page in pages(entry["file"])]
        assert [code for _, cells, _ in sheets for code in cells] == CODES
        for _, cells, cuts in sheets:
            for left, top, right, bottom in cells.values():
                assert ((right - left) / MM, (bottom - top) / MM) == pytest.approx(SIZES[size], abs=0.02)
                assert not any(
                    line["x0"] < right - 0.1
                    and line["x1"] > left + 0.1
                    and line["top"] < bottom - 0.1
                    and line["bottom"] > top + 0.1
                    for line in cuts
                )
        page, cells, _ = sheets[0]
        boxes = list(cells.values())
        assert middle(boxes[0][:2] + boxes[-1][2:]) == pytest.approx(
            (page.width / 2, page.height / 2), abs=0.05
        )


@pytest.mark.slow
def test_the_ruler_is_as_long_as_it_says():
    page = pages(build(RIBBON, "--only", "cards", "--paper", "a4")[0]["file"])[0]
    assert found_at(page, "50 mm") and any(
        line["width"] == pytest.approx(50 * MM, abs=0.02) for line in page.lines
    )


@pytest.mark.slow
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("size", "paper", "offset"),
    [("default", "a4", (0, 0)), ("poker", "letter", (-3.5, 2)), ("tarot", "a4", (8, -8))],
)
def test_each_back_is_behind_its_own_front(size, paper, offset, flip):
    [entry] = build(
        RIBBON,
        "--only",
        "cards-duplex",
        "--card-size",
        size,
        "--paper",
        paper,
        "--flip",
        flip,
        "--offset",
        "{},{}".format(*offset),
    )
    sides, seen = pages(entry["file"]), []
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        cells, backs = cards_on(front), panels_on(back)
        assert cells.keys() == backs.keys() and not cut_lines(back) and front.width < front.height
        for code, cell in cells.items():
            (x, y), (panel, up), (across, along) = (
                middle(cell),
                backs[code],
                found_at(front, code)[0][0]["matrix"][2:4],
            )
            behind, same_way_up = (
                ((front.width - x, y), (-across, along))
                if flip == "long"
                else ((x, front.height - y), (across, -along))
            )
            assert middle(panel) == pytest.approx(
                (behind[0] + offset[0] * MM, behind[1] + offset[1] * MM), abs=0.05
            )
            assert up == same_way_up
            assert (cell[2] - cell[0]) - (panel[2] - panel[0]) >= 8 * MM and (cell[3] - cell[1]) - (
                panel[3] - panel[1]
            ) >= 8 * MM
            seen.append(code)
    assert seen == CODES
    assert "margin" not in revel("preflight", "out").stderr


@pytest.mark.slow
@pytest.mark.parametrize("size", ["default", "poker"])
def test_a_gutter_fold_lays_each_back_on_its_front(size):
    seen = []
    for page in pages(
        build(RIBBON, "--only", "cards-fold", "--card-size", size, "--paper", "letter")[0]["file"]
    ):
        fold = max(
            (line for line in page.lines if not (line["dash"] and line["dash"][0])),
            key=lambda line: line["width"] + line["height"],
        )
        panels = [
            middle((c["x0"], c["top"], c["x1"], c["bottom"]))
            for c in page.curves
            if c["fill"] and min(c["width"], c["height"]) > 50 * MM
        ]
        cells = cards_on(page)
        for (code, cell), panel in zip(cells.items(), panels, strict=True):
            x, y = middle(cell)
            assert panel == pytest.approx(
                (2 * fold["x0"] - x, y) if fold["width"] < 0.1 else (x, 2 * fold["top"] - y), abs=0.05
            )
            on_back = found_at(page, code)[-1][0]
            assert abs(on_back["x0"] - panel[0]) < 25 * MM and abs(on_back["top"] - panel[1]) < 50 * MM
        seen += cells
    assert seen == CODES


def test_the_calibration_reading_is_the_offset_that_cancels_the_drift():
    def zero_and_cross(*options):
        front, back = pages(build(RIBBON, "--only", "calibration", "--paper", "a4", *options)[0]["file"])
        upright = max((line for line in front.lines if line["width"] < 0.1), key=lambda line: line["height"])
        [zero] = [line["x0"] for line in back.lines if line["height"] == pytest.approx(5 * MM, abs=0.05)]
        plus_four = found_at(back, "+4")
        return (
            zero,
            front.width - upright["x0"],
            min((chars[0]["x0"] + chars[1]["x1"]) / 2 for chars in plus_four),
        )

    zero, cross, plus_four = zero_and_cross()
    assert zero == pytest.approx(cross, abs=0.05)
    # Backs that print 4 mm too far left put the cross over "+4"; that offset moves them 4 mm right.
    assert plus_four - 4 * MM == pytest.approx(cross, abs=0.2)
    assert zero_and_cross("--offset", "4,0")[0] - 4 * MM == pytest.approx(cross, abs=0.05)


@pytest.mark.slow
def test_press_pages_have_bleed_a_safe_zone_and_black_in_k_alone():
    [entry] = build(RIBBON, "--only", "cards-press")
    reader = PdfReader(entry["file"])
    assert len(reader.pages) == 18
    for page in reader.pages:
        assert [side / MM for side in page.trimbox] == pytest.approx(
            [3.175, 3.175, 92.075, 130.175], abs=0.01
        )
        assert "/BleedBox" in page and [side / MM for side in page.bleedbox] == pytest.approx(
            [0, 0, 95.25, 133.35], abs=0.01
        )
        assert not re.search(rb"\s(rg|RG|g|G)\s", page.get_contents().get_data())
    for page in pages(entry["file"]):
        colours = {char["non_stroking_color"] for char in page.chars}
        assert (0, 0, 0, 1) in colours and all(len(colour) == 4 for colour in colours)
        assert all(
            min(c["x0"], c["top"], page.width - c["x1"], page.height - c["bottom"]) >= 6.35 * MM
            for c in page.chars
        )
    back = images(entry["file"], 72)[1]
    assert ImageChops.invert(back).getbbox() == (0, 0, *back.size)  # its tint runs off every edge


@pytest.mark.parametrize(
    ("size", "pixels"), [("poker", (825, 1125)), ("tarot", (900, 1500)), ("jumbo", (1125, 1725))]
)
def test_images_are_the_upload_sizes(size, pixels):
    built = build(RIBBON, "--only", "cards-png", "--card-size", size, "--code", "RR03")
    assert [entry["side"] for entry in built] == ["front", "back"]
    for entry in pick(built, code="RR03"):
        with Image.open(entry["file"]) as image:
            assert image.size == pixels and round(image.info["dpi"][0]) == 300


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "reason"),
    [("40x60", "would not be legible"), ("0x0", "would not be legible"), ("250x300", "does not fit on a4")],
)
def test_a_size_that_cannot_work_is_refused_with_the_reason(size, reason, tmp_path):
    result = revel("build", RIBBON, "--card-size", size)
    assert result.exit_code == 1 and reason in result.stderr and not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("typed", "size"), [("80mmx12cm", [80, 120]), ("8cm x 12", [80, 120]), ("3in×110mm", [76.2, 110])]
)
def test_each_side_of_a_card_size_has_its_own_unit(typed, size):
    assert build(RIBBON, "--only", "cards", "--code", "RR01", "--card-size", typed)[0]["card_size"] == size
