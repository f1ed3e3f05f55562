"""A project's own game after it is built: preflight from the ink alone, skipping, and errata."""

import json
import re
import shutil

import pytest

import generator
from tests.games.grid.cards import GAMES, project
from tests.helpers import GOOD, build, page_texts, report, revel, revel_process, ribbon_pack, write
from tests.publish.damage import Copy, retype

ALL = GAMES["everything"]
CARD = """given: 1... .... .... ...1
less: [A1 < B1, A3 < A4]
sees: {top: 3 . . ., left: 4 . . .}
sums: [A2 B2 = 7, C2 D2 = 3, A3 B3 = 3]"""
OPTIONS = ("--only", "cards,answers,web", "--paper", "a4")


@pytest.fixture(scope="module")
def pristine(tmp_path_factory):
    """Its project is gone."""
    folder, out = tmp_path_factory.mktemp("project"), tmp_path_factory.mktemp("moved") / "out"
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        build(project(ALL, CARD), *OPTIONS)
    shutil.move(folder / "out", out)
    shutil.rmtree(folder)
    return out


def test_preflight_needs_no_project(pristine):
    said = Copy(pristine, "cards", "answers", "web").report(strict=True)
    assert (said.problems, said.cards) == ([], 1)


def redrawn(pdf, label, change):
    """Changes the first stretch with that label. `change` is also given the side of a cell."""
    content = pdf.pages[0].Contents.read_bytes().decode("latin-1")
    cell = float(re.search(r"/frame>> BDC[^m]*cm[^m]*m (\S+)", content)[1]) / 4
    stretch = re.search(rf"/Revel <</Label /{label}>> BDC.*?EMC", content, re.DOTALL)
    new = change(stretch[0], cell)
    assert new != stretch[0]
    pdf.pages[0].Contents.write(content.replace(stretch[0], new, 1).encode("latin-1"))


def moved(cells):
    def change(drawn, cell):
        return re.sub(r"\S+(?= \S+ (cm|Td))", lambda x: f"{float(x[0]) + cells * cell:.2f}", drawn, count=1)

    return change


def turned(drawn, cell):
    def back(found):
        return f"{found[3]} {found[2]} m {found[1]} {found[4]} l {found[3]} {found[5]} l"

    return re.sub(r"(\S+) (\S+) m (\S+) (\S+) l \S+ (\S+) l", back, drawn)


DAMAGE = {"moved": moved(1), "far": moved(9), "lost": lambda *_: ""}
OTHER = {"turned": turned, "twice": lambda drawn, _: f"{drawn} " * 2}


@pytest.mark.parametrize(
    ("label", "change"),
    [
        *(
            (label, change)
            for label in ("given", "less", "sees", "cage", "total", "frame")
            for change in DAMAGE
        ),
        ("less", "turned"),
        ("total", "twice"),
        *((label, text) for label in ("given", "sees", "total") for text in ("2", "x")),
    ],
)
def test_preflight_catches_damaged_ink(pristine, label, change):
    copy = Copy(pristine, "cards")
    with copy.pdf("cards") as pdf:
        if len(change) == 1:
            retype(pdf, label, change, code=0)
        else:
            redrawn(pdf, label, (DAMAGE | OTHER)[change])
    [error] = copy.errors()
    assert re.match("(misprint|ambiguous|unsolvable) C0: ", error) and "unpack" not in error


def test_preflight_reads_the_browser_edition_too(pristine):
    copy = Copy(pristine, "web")
    copy.substitute("web", r'(?s)(data-label="card".*?data-label="total".*?>)7<', r"\g<1>6<")
    assert copy.errors()[0].startswith("unsolvable C0")


@pytest.mark.parametrize(
    "change",
    [
        {"size": [4]},
        {"rules": 7},
        {"rules": {"different": None}},
        {"clues": [{}]},
        {"symbols": None},
        {"x": 1},
        {"clues": ["given"]},
        {"rules": {"different": ["diagonals"]}},
        None,
        "sudoku",
    ],
)
def test_a_manifest_with_a_wrong_definition_fails_preflight_and_does_not_break_diff(pristine, change):
    copy = Copy(pristine, "cards")
    entry = copy.entry("cards")
    entry["definition"] = entry["definition"] | change if isinstance(change, dict) else change
    assert copy.errors()
    assert revel("diff", pristine, "out", "--errata", "erratum.pdf").exit_code in (0, 1)


def test_a_changed_game_file_is_drawn_again_and_a_changed_card_gets_an_erratum(pristine):
    shutil.copytree(pristine, "out")
    pack = project(ALL, CARD)

    def skipped():
        return generator.build(pack, out="out", paper="a4", only=["cards", "answers", "web"]).skipped

    skipped()
    assert skipped() == 3
    write(json.dumps(ALL.definition() | {"title": "Corner Towers"}), "templates/own/game.yaml")
    assert skipped() == 0 and "Corner Towers" in " ".join(page_texts("out/own/own-answers-a4.pdf"))
    project(ALL, CARD.replace("A3 < A4", "A4 > A3, C1 < D1"))
    skipped()
    shutil.rmtree("templates")
    [change] = report("diff", pristine, "out", "--errata", "erratum.pdf")["cards"]
    assert change["code"] == "C0" and "C0" in "".join(page_texts("erratum.pdf"))


@pytest.mark.slow
def test_the_original_games_load_no_sat_solver():
    pack = ribbon_pack(f"code: A, fragments: {GOOD}")
    done = revel_process(
        "build",
        pack,
        "--only",
        "cards",
        "--paper",
        "a4",
        "--out",
        "out",
        env={"PYTHONPROFILEIMPORTTIME": "1"},
    )
    assert done.returncode == 0 and b"reportlab" in done.stderr and b"pysat" not in done.stderr
