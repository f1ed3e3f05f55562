"""`revel export` and `revel import`. The CSV is read here by Python's own reader, and packs by PyYAML."""

import csv
import io
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.design.spreadsheet.cells import cells as cells_of
from generator.design.spreadsheet.cells import value_of
from generator.games.registry import GAMES
from generator.inputs.sheets import read_sheet
from generator.problems import Log
from tests.helpers import CASES, GOOD, RIBBON, ROOT, SIGNAL, cards_of, report, revel, ribbon_pack, write

SHEETS = CASES / "sheets"
VARIANTS = sorted((ROOT / "docs/examples").glob("*.yaml"))
CLEAN = """\
game,code,title,fragments
ribbon-remnants,A,Café,RKL LRL LLL LLK KRK
ribbon-remnants,B,,KKR LLL KLK LKL KRR
"""
AWKWARD = [
    "=1+1",
    "+x",
    "-x",
    "@x",
    "007",
    "1/2",
    "1E5",
    "Mar-1",
    "TRUE",
    "12:30",
    "50%",
    "'Tis",
    "'=x",
    "#N/A",
    "a;=b",
]
PACK = f"""\
# Mine.
game: ribbon-remnants
challenges:
  # First.
  - title: Old  # a poor title
    code: A
    fragments: {GOOD.lower()}
    notes: |
      Two
      lines

  - {{story: Once, code: B, title: Bee, fragments: [KKR, LLL, KLK, LKL, KRR]}}  # second
# The end.
"""


def exported(*arguments):
    result = revel("export", *arguments)
    assert result.exit_code == 0, result.stderr
    return result.stdout_bytes


def rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def imported(data, into="pack.yaml"):
    result = revel("import", write(data, "cards.csv"), "--into", into)
    assert result.exit_code == 0, result.stderr
    return result


def sheet(cards):
    out = io.StringIO()
    writer = csv.DictWriter(out, list(cards[0]))
    writer.writeheader()
    writer.writerows(cards)
    return out.getvalue()


@pytest.mark.parametrize("pack", [RIBBON, SIGNAL, *VARIANTS], ids=lambda path: path.stem)
def test_a_round_trip_loses_nothing(pack):
    data = exported(pack)
    imported(data, "new.yaml")
    assert exported("new.yaml") == data and list(rows(data)[0])[:3] == ["game", "code", "title"]
    assert report("validate", "new.yaml")["challenges"] == report("validate", pack)["challenges"]
    old, new = (yaml.safe_load(file.read_bytes()) for file in (pack, Path("new.yaml")))
    assert (
        old.get("title") == new.get("title") and old.get("setup", {}).items() <= new.get("setup", {}).items()
    )
    imported(data, write(pack.read_bytes()))
    assert Path("pack.yaml").read_bytes() == pack.read_bytes()


def test_no_row_of_digits_is_a_number():
    assert all(
        re.fullmatch(r"\d( \d)+", row[key])
        for row in rows(exported(SIGNAL))
        for key in ("received", "answer")
    )


def with_texts(text, code="A"):
    card = {
        "code": code,
        "title": "T",
        "fragments": yaml.safe_load(GOOD),
        "hints": ["a | b", text, "c"],
        "notes": text,
    }
    return write(yaml.safe_dump({"game": "ribbon-remnants", "challenges": [card]}), "old.yaml"), card


@pytest.mark.parametrize("text", AWKWARD)
def test_text_that_a_spreadsheet_would_change_is_guarded(text):
    pack, card = with_texts(text, "007")
    [row] = rows(data := exported(pack))
    assert row["code"] == "'007" and (row["notes"] == f"'{text}" or f'"{text}"'.encode() in data)
    imported(data)
    assert yaml.safe_load(Path("pack.yaml").read_bytes())["challenges"] == [card]


@pytest.mark.slow
@settings(max_examples=60)
@given(st.text("aЖ𝄞1 :#&*!|>'\"“”\\,;[]{}=-", min_size=1).filter(lambda text: text == " ".join(text.split())))
def test_any_notes_survive_in_any_encoding(text):
    data = sheet([{"code": code, "notes": f"x{text}\n{text}"} for code in "AB"])
    imported(data, write(("# é\n" + PACK).encode("cp1252")))
    cards = yaml.safe_load(Path("pack.yaml").read_text("cp1252"))["challenges"]
    assert [card["notes"] for card in cards] == [f"x{text}\n{text}"] * 2


def test_an_import_changes_only_what_the_sheet_changed():
    first, second = rows(exported(write(PACK)))
    first |= {"code": "a", "title": "New", "notes": "", "hints": "One\nTwo, too\nThree"}
    second |= {"story": "", "title": "", "difficulty": "Hard"}
    third = dict.fromkeys(first, "") | {"code": "C", "title": "Ж", "fragments": "KLL RRL LKR RLL KKL"}
    assert "Added C.\nUpdated A and B." in imported(sheet([third, second, first])).stdout
    assert Path("pack.yaml").read_text("utf-8") == (
        PACK.replace("Old", "New")
        .replace("notes: |\n      Two\n      lines", "hints:\n      - One\n      - Two, too\n      - Three")
        .replace("story: Once, code: B, title: Bee", "code: B")
        .replace(
            "KRR]}  # second",
            "KRR], difficulty: hard}  # second\n"
            "  - code: C\n    title: Ж\n    fragments: [KLL, RRL, LKR, RLL, KKL]",
        )
    )


def test_a_column_that_is_left_out_leaves_the_cards_value():
    imported("code,title\nA,'Tis new\n", write(PACK))
    assert Path("pack.yaml").read_text() == PACK.replace("Old", '"\'Tis new"')


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace("game,code,title,fragments", 'GAME, Code ,"Title",FRAGMENTS'),
        CLEAN.replace("\n", "\n,,,\n\n"),
        'My 9" cards; by code,,,\n\n' + CLEAN,
        f"```csv\n{CLEAN}```\n",
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("ribbon-remnants,", "").replace("game,", ""),
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(saved):
    imported(CLEAN, "clean.yaml")
    imported(saved)
    assert cards_of("pack.yaml") == cards_of("clean.yaml") and cards_of("pack.yaml")[0]["title"] == "Café"


def test_a_column_that_is_passed_over_is_named():
    assert 'the column "Author" is not' in imported("code,Author,title\nA,me,Old\n", write(PACK)).stderr


@pytest.mark.parametrize("exists", [False, True])
@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("LKL KRR", "LKL KXR", 3, '"X" in place 2'),
        ("LKL KRR", "LKL RRR", 3, "no solution"),
        ("KLK LKL KRR", "KKR LLL LLL", 3, "solutions, and needs exactly one"),
        (",B,", ",a,", 3, "already used at cards.csv:2"),
        (",B,", ",,", 3, 'no "code"'),
        ("remnants,B", "remnant,B", 3, "unknown game"),
        ("ribbon-remnants,B", "signal-salvage,B", 3, "the pack is for ribbon-remnants"),
        ("Café", "One, two", 2, "5 cells"),
        ("Café", '"Open', 2, "not valid CSV"),
        ("Café", "#NAME?", 2, "formula"),
        ("Café", "krk lrl llk", 2, "holds the answer"),
        ("Café", "猫", 2, "cannot print"),
        ("title", "titel", 1, 'Did you mean "title"'),
        ("title", "CODE", 1, "given twice"),
        ("code", "id", 1, "no line is a header"),
    ],
)
def test_a_bad_row_is_located_and_nothing_is_written(old, new, line, said, exists):
    if exists:
        write(PACK)
    result = revel("import", write(CLEAN.replace(old, new), "cards.csv"), "--into", "pack.yaml")
    assert result.exit_code == 1 and f"cards.csv:{line}:" in result.stderr and said in result.stderr
    assert "revel fix" not in result.stderr
    assert [file.read_text() for file in Path().glob("*.yaml")] == [PACK] * exists


def test_a_lost_leading_zero_is_named_as_the_cause():
    card = rows(exported(SIGNAL))[0] | {"received": "2310102"}
    result = revel("import", write(sheet([card]), "cards.csv"), "--into", "pack.yaml")
    assert result.exit_code == 1 and "cards.csv:2:" in result.stderr and "leading zeros" in result.stderr


def test_a_row_may_not_break_a_card_that_it_leaves_alone():
    result = revel(
        "import",
        write("code,practice,fragments\nP,yes,KRK RKL LRL LLL LLK\n", "cards.csv"),
        "--into",
        write(PACK),
    )
    assert (
        result.exit_code == 1 and "practice card P" in result.stderr and Path("pack.yaml").read_text() == PACK
    )


def test_a_variants_rows_do_not_go_into_a_classic_pack():
    data = exported(ROOT / "docs/examples/junior-ribbon.yaml")
    result = revel("import", write(data, "cards.csv"), "--into", write(PACK))
    assert result.exit_code == 1 and "setup is not the pack's" in result.stderr


def test_classic_rows_beside_a_variants_keep_their_setup():
    renamed = write(PACK.replace("challenges:", "setup: {names: {L: CAT}}\nchallenges:"), "old.yaml")
    result = revel("import", write(exported(renamed, RIBBON), "cards.csv"), "--into", "pack.yaml")
    assert result.exit_code == 1 and result.stderr.count("setup is not the pack's") == 9


def test_export_asks_which_game():
    result = revel("export", RIBBON, SIGNAL)
    assert (result.exit_code, result.stdout) == (2, "") and "--game signal-salvage" in result.stderr
    assert exported(RIBBON, SIGNAL, "--game", "Signal Salvage") == exported(SIGNAL)
    assert revel("export", RIBBON, "--game", "signal-salvage").exit_code == 1


@pytest.mark.parametrize(
    ("cells", "warned"),
    [
        ({"fragments": "KLL RRL LKR RLL KKL"}, True),
        ({"fragments": "KLL RRL LKR RLL KKL", "hints": "d|e|f"}, False),
        ({"title": "New"}, False),
    ],
)
def test_hints_that_outlive_their_clues_are_called_stale(cells, warned):
    ribbon_pack(f"code: A, fragments: {GOOD}, hints: [a, b, c]")
    assert ("own hints may no longer fit" in imported(sheet([{"code": "A"} | cells])).stderr) == warned


def test_clearing_an_answer_that_gives_the_sums_is_refused_for_that_reason():
    text = (
        "game: signal-salvage\nsetup: {length: 5, errors: 1, checks: 3}\nchallenges:\n  - code: A\n"
        "    received: 2 0 3 1 1\n    answer: 2 0 2 1 1\n"
        "    checks: [{positions: [1, 2, 3]}, {positions: [2, 4]}, {positions: [3, 4, 5]}]\n"
    )
    result = revel("import", write("code,answer\nA,\n", "cards.csv"), "--into", write(text))
    assert result.exit_code == 1 and Path("pack.yaml").read_text() == text
    assert all(part in result.stderr for part in ("pack.yaml:4", '"sum"', "`answer`"))


def case(name, pack="pack.yaml"):
    before = (SHEETS / pack).read_bytes()
    result = revel("import", SHEETS / name, "--into", write(before))
    return result, before, Path("pack.yaml").read_bytes()


def test_only_the_line_of_a_removed_key_goes_whatever_the_line_ends():
    _, before, after = case("no-story.csv", "mixed-line-ends.yaml")
    assert after == before.replace(b"    story: A short tale\n", b"") != before


@pytest.mark.parametrize("ends", [("\r\n", "\n", "\n"), ("\n", "\r\n", "\r"), ("\n", "\r\n", "")])
def test_a_last_key_gives_way_to_another_whatever_the_line_ends(ends):
    head = f"game: ribbon-remnants{ends[0]}challenges:\n- code: A\n  fragments: {GOOD} # May{ends[1]}"
    imported("code,story,title\nA,,New\n", write(f"{head}  story: Old{ends[2]}"))
    assert Path("pack.yaml").read_bytes() == f"{head}  title: New{ends[2] and ends[0]}".encode()


def test_cells_that_a_row_lacks_leave_their_keys_alone():
    result, before, after = case("short-row.csv")
    assert after == before.replace(b"Second", b"Renamed") and "keeps its story and notes" in result.stderr
    assert '  T2 title: "Second" -> "Renamed"\n' in result.stdout


@pytest.mark.parametrize(
    ("name", "said"),
    [("question-marks.csv", ["csv:2:", "CSV UTF-8"]), ("redirected.csv", ["PowerShell", "export --out"])],
)
def test_spoilt_letters_are_refused_with_their_cause(name, said):
    result, before, after = case(name)
    assert (result.exit_code, after) == (1, before) and "font" not in result.stderr
    assert all(part in result.stderr for part in said)


@pytest.mark.parametrize(
    ("saved", "notes"),
    [
        (b"'???", "???"),
        ("??? é".encode(), "??? é"),
        (b"Who? What??? Why!??", "Who? What??? Why!??"),
        (b"example.org/?card=1", "example.org/?card=1"),
        ("┌─┐".encode(), "┌─┐"),
        ("Łódź, Kraków".replace(",", "").encode("cp1252", "replace"), None),
        (b"See ???", None),
    ],
)
def test_marks_that_are_meant_are_kept(saved, notes):
    result = revel("import", write(b"code,notes\nB," + saved, "cards.csv"), "--into", write(PACK))
    assert (result.exit_code, cards_of("pack.yaml")[1].get("notes")) == (notes is None, notes)
    imported(exported("pack.yaml"), "again.yaml")
    assert cards_of("again.yaml")[1].get("notes") == notes


@pytest.mark.parametrize("console", ["cp437", "cp850", "cp866"])
def test_a_redirected_pack_is_told_its_cause(console):
    pack = write(PACK.replace("Old", "Bänder").encode().decode(console).encode("utf-16"))
    assert any("PowerShell" in each["message"] for each in report("validate", pack)["problems"])


def test_a_line_break_is_kept_or_said_to_be_left_out():
    case("line-break.csv")
    assert cards_of("pack.yaml")[1]["story"] == "Roses are red,\nribbons are too."
    assert rows(exported("pack.yaml"))[1]["story"] == "Roses are red,\nribbons are too."
    said = imported(sheet([{"code": "T2", "title": "A\nB", "story": "\n".join("abcdefg")}])).stderr
    assert "the title is run together" in said and "the story is run together" in said


def test_deleted_and_reordered_rows_are_mentioned():
    cards, pack = rows(exported(RIBBON)), write(RIBBON.read_bytes())
    assert imported(sheet(cards)).stderr == ""
    assert "no row for RR01 and RR02, which" in imported(sheet([cards[0], *cards[3:]])).stderr
    said = imported(sheet([cards[0], cards[8], *cards[1:8]])).stderr
    assert "cards.csv:3:" in said and "RR08 is above RR01" in said and "no row" not in said
    assert pack.read_bytes() == RIBBON.read_bytes()


@pytest.mark.parametrize(("typed", "sign"), [(";", ";"), ("tab", "\t"), ("\\t", "\t"), ("|", "|")])
def test_export_writes_a_file_that_import_reads(typed, sign):
    write("An earlier export, and longer. " * 999, "out.csv")
    assert exported(SIGNAL, "--out", "out.csv", "--delimiter", typed) == b"Wrote out.csv.\n"
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.DictReader(file, delimiter=sign)) == rows(exported(SIGNAL))
    assert "0 cards written, 9" in revel("import", "out.csv", "--into", write(SIGNAL.read_bytes())).stdout


@pytest.mark.parametrize("pack", [CASES / "ribbon-verdicts.yaml", CASES / "signal-verdicts.yaml"])
def test_the_solvers_columns_agree_with_explain(pack):
    told = {card["code"]: card for card in report("explain", pack)["challenges"]}
    for row in rows(exported(pack)):
        assert row["solver_answer"].replace(" ", "") == (told[row["code"]]["answer"] or "")
        assert told[row["code"]]["solver_difficulty"] in (row["solver_difficulty"], None)
        assert bool(row["solver_difficulty"]) == (told[row["code"]]["solutions"] == 1)


def test_import_is_told_the_game():
    file = write("code,title\nA,New\n", "cards.csv")
    assert "Add --game" in revel("import", file, "--into", "new.yaml").stderr
    assert 'no "received"' in revel("import", file, "--into", "new.yaml", "--game", "Signal Salvage").stderr
    result = revel("import", file, "--into", write(PACK), "--game", "signal-salvage")
    assert result.exit_code == 1 and "this pack is for ribbon-remnants" in result.stderr
    assert revel("import", file, "--into", "pack.yaml", "--game", "ribbon-remnants").exit_code == 0


def test_a_clue_with_structure_survives_a_cell():
    clue = {"top": ". 3 1 .", "left": "2 . . ."}

    def plain(node):
        if hasattr(node, "text"):
            assert node.place.line == 2
            return node.text
        items = [plain(item) for item in node.items]
        return dict(zip(items[::2], items[1::2], strict=True)) if hasattr(node, "pairs") else items

    file = write(sheet([cells_of({"code": "A", "checks": clue})]), "cards.csv")
    [row] = read_sheet(file, "code", ["code", "checks"], Log()).rows
    assert plain(value_of("checks", row["checks"], GAMES["signal-salvage"])) == clue


def test_a_sheet_may_have_one_column():
    read = read_sheet(write('Class 4\n\nName\nAda\n"Byron, George"\n', "class.csv"), "name", ["name"], Log())
    assert [row["name"].text for row in read.rows] == ["Ada", "Byron, George"]


@pytest.mark.parametrize("command", ["schema", "untranslated"])
@pytest.mark.slow
def test_other_listings_are_written_without_a_redirect(command):
    assert revel(command, "--out", "list.yaml").exit_code == 0
    assert Path("list.yaml").read_bytes() == revel(command).stdout_bytes
    assert revel(command, "--out", write(PACK)).exit_code == 2 and Path("pack.yaml").read_text() == PACK
