"""Worksheets and their key, read by pdfium and pdfminer."""

import re
import shlex
from collections import Counter
from pathlib import Path

import pytest
from PIL import ImageChops

from generator.inputs.roster import read_roster
from generator.problems import Log, Refusal
from tests.helpers import (
    RIBBON,
    SIGNAL,
    build,
    cards_of,
    images,
    kinds,
    page_texts,
    pages,
    pick,
    report,
    revel,
    write,
)

NAMES = ["Zoë O’Neil", "Smith, Jo", "<b>Tom & {{ jo }}", "=Max", "Zoë O’Neil"]
A4 = ("--paper", "a4")


def roster(names=NAMES):
    return write("name\n" + "".join(f'"{name}"\n' for name in names), "class.csv")


def generated(*grades, game="futoshiki"):
    for seed, (grade, count) in enumerate(grades):
        asked = ("--difficulty", grade, "--count", count, "--seed", seed, "--setup", "size=4")
        assert revel("generate", game, *asked, "--into", "my pack.yaml").exit_code == 0
    return "my pack.yaml"


def grids(page, side):
    """The big digits of each square of a page, in reading order; None for an empty cell."""
    frames = {
        (each["x0"], each["top"], each["x1"], each["bottom"]) for each in page.rects if each["width"] > side
    }
    found = []
    for left, top, right, bottom in sorted(frames, key=lambda each: (round(each[1]), each[0])):
        cells = [None] * 16
        for char in page.chars:
            x, y = (char["x0"] + char["x1"]) / 2, (char["top"] + char["bottom"]) / 2
            if left < x < right and top < y < bottom:
                cells[int((y - top) / (bottom - top) * 4) * 4 + int((x - left) / (right - left) * 4)] = char[
                    "text"
                ]
        found.append(cells)
    return found


@pytest.mark.slow
def test_each_pupil_has_other_puzzles_and_the_key_answers_them_in_order():
    built = build(generated(("easy", 23), game="sudoku"), "--roster", roster(), *A4)
    [sheets], [key] = (
        pick(built, role="worksheet", spoilers=False),
        pick(built, role="worksheet-key", spoilers=True),
    )
    assert all(f"Name {name} " in text for name, text in zip(NAMES, page_texts(sheets["file"]), strict=True))
    assert all(f"Sheet {at} {name} " in " ".join(page_texts(key["file"])) for at, name in enumerate(NAMES, 1))
    puzzles = [grid for page in pages(sheets["file"]) for grid in grids(page, 200)]
    answers = [grid for page in pages(key["file"]) for grid in grids(page, 80)]
    assert len(set(map(tuple, puzzles))) == len(answers) == 20
    for puzzle, answer in zip(puzzles, answers, strict=True):
        assert None not in answer and all(
            given in (None, digit) for given, digit in zip(puzzle, answer, strict=True)
        )
    assert report("preflight", "out", "--strict")["cards"] == 20
    assert "Neil" not in Path("out/manifest.json").read_text()


@pytest.mark.parametrize(("easy", "medium", "uneven"), [(8, 6, False), (12, 0, False), (7, 3, True)])
@pytest.mark.slow
def test_pupils_get_the_same_grades_or_the_teacher_is_told(easy, medium, uneven):
    pack = generated(*[each for each in (("easy", easy), ("medium", medium)) if each[1]])
    result = revel("build", pack, "--roster", roster(), "--per-page", 2, "--only", "worksheet", *A4)
    [file] = Path("output").rglob("*.pdf")
    mixes = Counter(tuple(re.findall("Easy|Medium", text)) for text in page_texts(file))
    assert ("warning[uneven]" in result.stderr) == uneven
    assert mixes == (
        {("Easy", "Medium"): 3, ("Easy", "Easy"): 2}
        if uneven
        else {("Easy", "Medium" if medium else "Easy"): 5}
    )


@pytest.mark.slow
def test_too_few_cards_are_an_error_with_the_commands_that_mend_it():
    asked = ("build", generated(("easy", 6), ("medium", 2)), "--roster", roster(), "--per-page", 2, *A4)
    refused = revel(*asked)
    assert refused.exit_code == 1 and "5 pupils with 2 puzzles each need 10" in refused.stderr
    assert not Path("output").exists()
    for command in re.findall("`revel (generate .*?)`", refused.stderr):
        assert revel(*shlex.split(command)).exit_code == 0
    assert (mended := revel(*asked)).exit_code == 0 and "warning" not in mended.stderr


@pytest.mark.slow
def test_with_no_class_list_every_puzzle_is_on_a_sheet_fit_to_copy():
    built = build(
        RIBBON, SIGNAL, "--only", "worksheet,worksheet-key,answers", "--edition", "standard,large-print"
    )
    for pack in (RIBBON, SIGNAL):
        [entry] = pick(built, role="worksheet", game=pack.stem, paper="letter", edition="standard")
        whole = " ".join(texts := page_texts(entry["file"]))
        assert len(texts) == 4 and all("Name" in text for text in texts)
        assert [card["title"] in whole for card in cards_of(pack)] == [False] + [True] * 8
        assert not re.search(r"\b(cut|scissors|tokens?|seal|points)\b", whole, re.IGNORECASE)
        image = images(entry["file"])[0]
        assert not ImageChops.difference(image.convert("RGB"), image.convert("L").convert("RGB")).getbbox()
    assert set(kinds(report("preflight", "out"))) <= {"unchecked"}
    assert revel("diff", "out", "out").exit_code == 0


def test_too_many_for_a_sheet_are_refused_with_what_fits():
    result = revel("build", RIBBON, "--only", "worksheet", "--per-page", 6)
    assert result.exit_code == 1 and "Use `--per-page 2`" in result.stderr


@pytest.mark.parametrize(("names", "each"), [(["Ann", "Bob"], 1), (["Bob", "Ann"], 2)])
def test_preflight_finds_a_key_that_was_made_for_other_sheets(names, each):
    build(pack := generated(("easy", 4)), "--roster", roster(["Ann", "Bob"]), "--per-page", 2, *A4)
    assert report("preflight", "out")["problems"] == []
    build(pack, "--only", "worksheet", "--roster", roster(names), "--per-page", each, *A4)
    assert "its sheets are not those of" in report("preflight", "out")["problems"][0]["message"]


def test_nobody_is_told_to_add_to_the_shipped_packs():
    assert "--count 10 --into class.yaml`" in revel("build", RIBBON, "--roster", roster(), *A4).stderr


def test_a_class_list_needs_its_role_and_a_name_needs_its_letters():
    pack = generated(("easy", 2))
    assert "--roster is for `worksheet`" in revel("build", pack, "--only", "kit", "--roster", roster()).stderr
    for name in ("李夜", "محمد"):
        result = revel("build", pack, "--roster", roster(["Ann", name]), "--per-page", 1, *A4)
        assert result.exit_code == 1 and re.findall(r"(\S+):\d+: error\[glyph", result.stderr) == [
            "class.csv:3"
        ]


@pytest.mark.parametrize(
    "saved",
    [
        'name\nZoë Bell\n"Smith, Jo"\n'.encode(),
        '\ufeffName,Class\r\nZoë Bell,4B\r\n"Smith, Jo",4B\r\n,\r\n'.encode(),
        "Class 4B;;\r\nNo;NAME ;Note\r\n1; Zoë  Bell;\r\n2;Smith, Jo;new\r\n".encode("cp1252"),
        "name\tgroup\r\nZoë Bell\t1\r\nSmith, Jo\t2\r\n".encode("utf-16"),
        'sep=;\nname;x\nZoe\u0308 Bell;\n"Smith,\nJo";'.encode(),
        "Name\r\nZoë Bell\r\n\r\nSmith, Jo\r\n".encode(),
    ],
)
def test_a_class_list_reads_as_spreadsheets_save_it(saved):
    assert read_roster(write(saved, "class.csv"), Log()) == ("Zoë Bell", "Smith, Jo")


@pytest.mark.parametrize(
    ("saved", "said"),
    [
        ("pupil\nAnn\n", 'none names the column "name"'),
        ("name,group\n,1\n", "no row has a name"),
        ("name\n#NAME?\n", "formula"),
    ],
)
def test_a_class_list_that_cannot_be_read(saved, said):
    with pytest.raises(Refusal, match=said):
        read_roster(write(saved, "class.csv"), Log())


def test_a_row_with_no_name_and_a_column_of_surnames_are_mentioned():
    assert read_roster(write("name,Surname\nAnn,Lee\n,Bell\n", "class.csv"), log := Log()) == ("Ann",)
    assert [(each.kind, each.place.line) for each in log] == [("ignored", 1), ("ignored", 3)]
