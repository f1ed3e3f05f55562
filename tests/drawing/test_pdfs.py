"""What holds for every shipped PDF, measured by readers that did not write it."""

import re
import subprocess
from collections import Counter
from itertools import combinations

import pikepdf
import pypdfium2
import pytest
from PIL import ImageChops, ImageStat
from pypdf import PdfReader

from tests.helpers import (
    MM,
    RIBBON,
    SIGNAL,
    answer_of,
    build,
    cards_of,
    images,
    page_lines,
    page_texts,
    pages,
    pick,
    spelled_out,
    tool,
)

PACKS = {pack.stem: cards_of(pack) for pack in (RIBBON, SIGNAL)}


def test_qpdf_finds_nothing_wrong(shipped_pdfs):
    for entry in shipped_pdfs:
        with pikepdf.open(entry["file"], attempt_recovery=False) as pdf:
            assert pdf.check_pdf_syntax() == [], entry["path"]


def test_every_font_is_embedded_and_maps_to_text(shipped_pdfs):
    for entry in shipped_pdfs:
        with pikepdf.open(entry["file"]) as pdf:
            named = (each for each in pdf.objects if isinstance(each, pikepdf.Dictionary))
            fonts = [each for each in named if each.get("/Type") == "/Font"]
            assert fonts and all(
                "/FontFile2" in font.FontDescriptor and "/ToUnicode" in font for font in fonts
            )


def test_poppler_reads_the_same_letters(shipped_pdfs):
    for entry in pick(shipped_pdfs, edition="standard", paper="a4"):
        text = subprocess.check_output([tool("pdftotext"), "-raw", entry["file"], "-"]).decode()
        assert Counter("".join(text.split())) == Counter("".join(page_texts(entry["file"])).replace(" ", ""))


def test_titles_bookmarks_paper_and_print_settings(shipped_pdfs):
    sizes = {"a4": [210, 297], "letter": [215.9, 279.4]}
    for entry in shipped_pdfs:
        reader = PdfReader(entry["file"])
        preferences = reader.root_object["/ViewerPreferences"]
        assert reader.metadata.title and reader.outline and len(reader.pages) == entry["pages"]
        assert preferences["/PrintScaling"] == "/None"
        assert preferences["/Duplex"] == (
            f"/DuplexFlip{entry['flip'].title()}Edge" if "flip" in entry else "/Simplex"
        )
        for page in reader.pages if entry["paper"] else ():
            assert sorted(round(side / MM, 1) for side in page.mediabox[2:]) == sizes[entry["paper"]]


def test_the_standard_kits_have_at_most_nine_pages(shipped_pdfs):
    assert [entry["pages"] <= 9 for entry in pick(shipped_pdfs, role="kit", edition="standard")] == [True] * 4


def core(char):
    """A character's box is a whole line tall; its middle is where the ink surely is."""
    wide, high = (char["x1"] - char["x0"]) * 0.25, (char["bottom"] - char["top"]) * 0.25
    return char["x0"] + wide, char["top"] + high, char["x1"] - wide, char["bottom"] - high


def test_text_is_legible_clear_of_the_edge_and_never_overprinted(shipped_pdfs):
    for entry in (entry for entry in shipped_pdfs if entry["paper"] == "letter"):
        for page in pages(entry["file"]):
            where, cells = (entry["path"], page.page_number), {}
            for char in (char for char in page.chars if char["text"].strip()):
                assert (
                    not char["upright"]
                    or char["size"] >= (16 if entry["edition"] == "large-print" else 7) - 0.01
                ), where
                assert (
                    min(char["x0"], char["top"], page.width - char["x1"], page.height - char["bottom"])
                    >= 6.35 * MM
                ), where
                cells.setdefault((char["x0"] // 25, char["top"] // 25), []).append(core(char))
            for a, b in (pair for boxes in cells.values() for pair in combinations(boxes, 2)):
                assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], where


def test_no_ink_reaches_the_edge(shipped_pdfs):
    for entry in (entry for entry in shipped_pdfs if entry["paper"]):
        for image in images(entry["file"], dpi=40):
            left, top, right, bottom = ImageChops.invert(image).getbbox()
            assert min(left, top, image.width - right, image.height - bottom) >= 10, entry["path"]  # 6.35 mm


def test_every_sheet_names_its_game_version_and_page(shipped_pdfs):
    for entry in shipped_pdfs:
        if entry["paper"] and "booklet" not in entry["role"]:
            title = entry["game"].replace("-", " ").title()
            footer = rf"{title} · .* · version 1\.2 · page (\d+) of (\d+)"
            found = [tuple(map(int, re.search(footer, text).groups())) for text in page_texts(entry["file"])]
            # The parts that lie loose in a box each count their own pages.
            parts = (
                [of for at, of in found if at == 1]
                if entry["role"] == "rules-and-sheets"
                else [entry["pages"]]
            )
            assert found == [(at, of) for of in parts for at in range(1, of + 1)]


def test_no_spoiler_free_file_holds_an_answer(shipped_pdfs):
    def shows(row, text):
        return re.search(rf"(?<![0-9A-Z]){' ?'.join(row)}(?![0-9A-Z])", text)

    for entry in shipped_pdfs:
        with pypdfium2.PdfDocument(entry["file"]) as pdf:
            lines, inside = "\n".join(map(page_lines, pdf)), spelled_out(entry["file"])
        inside = re.sub(rb"<[0-9a-f]+> Tj", b"", inside)  # glyph numbers can spell a row of digits by chance
        for row in map(answer_of, PACKS[entry["game"]][1:]):
            hidden = any(each in inside for each in (row.encode(), row.encode("utf-16-be").hex().encode()))
            expected = entry["role"] in (
                "answers",
                "answers-booklet",
                "key",
            )  # which also shows that the search can find one
            assert (bool(shows(row, lines)), hidden) == (expected, expected), (entry["path"], row)


@pytest.mark.parametrize("game", PACKS)
def test_low_ink_is_black_only_and_saves_a_quarter(shipped_pdfs, game):
    def ink(entry):
        return sum(255 - ImageStat.Stat(image.convert("L")).mean[0] for image in images(entry["file"], 100))

    low, standard = (
        pick(shipped_pdfs, game=game, role="kit", edition=each)[0] for each in ("low-ink", "standard")
    )
    assert ink(low) <= 0.75 * ink(standard)
    for entry in pick(shipped_pdfs, game=game, edition="low-ink"):
        for red, green, blue in (image.convert("RGB").split() for image in images(entry["file"], 30)):
            assert red.tobytes() == green.tobytes() == blue.tobytes()


def elements(node):
    yield node
    for child in node.get("/K", ()):
        if not isinstance(child, int):
            yield from elements(child.get_object())


def test_numbered_lists_and_the_scoring_table_are_tagged_as_such(shipped_pdfs):
    root = PdfReader(pick(shipped_pdfs, game="ribbon-remnants", role="kit")[0]["file"]).root_object
    tree = list(elements(root["/StructTreeRoot"]))

    def shape(node):
        return [[part.get_object()["/S"] for part in row.get_object()["/K"]] for row in node["/K"]]

    first = next(node for node in tree if node.get("/S") == "/L")
    assert first["/A"]["/ListNumbering"] == "/Decimal" and shape(first) == [["/Lbl", "/LBody"]] * 3
    assert [shape(node) for node in tree if node.get("/S") == "/Table"] == [[["/TH", "/TD"]] * 3]


def test_diagrams_have_spoken_forms_in_reading_order(shipped_pdfs):
    tree = list(
        elements(
            PdfReader(pick(shipped_pdfs, game="signal-salvage", role="kit")[0]["file"]).root_object[
                "/StructTreeRoot"
            ]
        )
    )
    spoken = [node["/Alt"] for node in tree if node.get("/S") == "/Figure"]
    at = spoken.index("Received, from position 1: 2, 3, 2, 1, 3, 1, 0, 2.")
    assert spoken[at + 1 : at + 3] == [
        "Check A: positions 2, 4 and 5 add up to 5.",
        "Check B: positions 1, 3, 7 and 8 add up to 7.",
    ]
    assert next(node["/S"] for node in tree if node.get("/S", "").startswith("/H")) == "/H1"


@pytest.mark.parametrize(
    "title", ["x<y and y>z & {{ 7*7 }}", "<b>Zażółć</b> &amp; gęślą", "Ωμέγα и Жук", "Cafe\u0301"]
)
def test_titles_print_exactly_as_typed(title, project):
    project.write_text(
        project.read_text().replace("Threading up", f"'{title}'").replace("My first ribbons", f"'{title}'"),
        "utf-8",
    )
    texts = page_texts(build("--only", "kit", "--paper", "a4")[0]["file"])
    typed = title.replace("e\u0301", "é")
    assert typed in texts[0] and typed in texts[5]


def test_a_long_title_breaks_after_a_hyphen(project):
    title = "Nord-Ostsee-Kanal-Schleusenwärter-Abschlussprüfung"
    project.write_text(project.read_text().replace("Threading up", title), "utf-8")
    text = page_texts(build("--only", "cards", "--paper", "a4")[0]["file"])[0]
    assert "Nord-Ostsee-Kanal- Schleusenwärter-Abschlussprüfung" in text
