"""`revel fix`, and with it the editing of packs in place."""

import codecs
from pathlib import Path

import pytest

from tests.helpers import CASES, cards_of, kinds, report, revel, ribbon_pack, write

HEAD = "game: ribbon-remnants  # café\nchallenges:\n"
# Of the changes to this card that keep its answer, the smallest turns KRR into KRK.
CLUES, ANSWER = "RKL, LRL, LLL, LLK, KRR", "answer: KRKLRLLLK"
BLOCK = f"  - code: A  # mine\n    fragments: [{CLUES}]  # KRR?\n\n    {ANSWER}\n"
SIGNAL = """\
game: signal-salvage
setup: {length: 5, errors: 1, checks: 3}
challenges:
- code: A
  received: 2 0 3 1 1
"""


def offered(pack, code):
    return next(each["fixes"] for each in report("validate", pack)["problems"] if each["code"] == code)


@pytest.mark.parametrize("case", ["ribbon-verdicts.yaml", "signal-verdicts.yaml"])
def test_each_choice_is_the_fix_that_validate_offered(case):
    before = (CASES / case).read_text("utf-8")
    broken = [each for each in report("validate", write(before))["problems"] if each["fixes"]]
    assert broken
    for problem in broken:
        assert f"`revel fix pack.yaml --code {problem['code']}`" in problem["remedy"]
        for choice, fix in enumerate(problem["fixes"], 1):
            result = revel("fix", write(before), "--code", problem["code"], "--choice", choice)
            assert result.exit_code == 0 and fix["text"] in result.stdout
            [card] = (
                each
                for each in report("validate", "pack.yaml")["challenges"]
                if each["code"] == problem["code"]
            )
            assert (card["solutions"], card["answer"]) == (1, fix["answer"])
            lines = zip(before.split("\n"), Path("pack.yaml").read_text("utf-8").split("\n"), strict=True)
            assert sum(old != new for old, new in lines) == 1


@pytest.mark.parametrize(
    "card",
    [
        BLOCK,
        f"\t- code: A\n\t  fragments: [{CLUES}]\n\t  {ANSWER}",
        f"- {{Code: A, title: “Hi, 𝄞”, FRAGMENTS: [{CLUES}], {ANSWER}}}\n...\n",
        f"- code: A\n  fragments: {CLUES}\n  {ANSWER}\n",
        f"- code: A\n  fragments: {CLUES.replace(',', '').lower()}\n  {ANSWER}\n",
        f'- code: A\n  fragments: &mine [RKL, LRL,  # four\n    LLL, LLK, "KRR"]\n  {ANSWER}\n',
        f"- code: A\n  fragments:\n  - RKL\n  - LRL\n  # hm\n  - LLL\n  - LLK\n  - K R R\n  {ANSWER}\n",
        f"- code: B\n  fragmints: typo\n{BLOCK.replace('  - ', '- ').replace('    ', '  ')}",
    ],
)
def test_one_letter_changes_in_any_layout(card):
    assert revel("fix", write(HEAD + card), "--code", "a").exit_code == 0
    after = Path("pack.yaml").read_text("utf-8")
    assert [(old + new).upper() for old, new in zip(HEAD + card, after, strict=True) if old != new] == ["RK"]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (b"", "cp1252"),
        (b"", "utf-16-be"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_encoding_and_line_ends_stay(mark, encoding, newline):
    def saved(text):
        return mark + text.replace("\n", newline).encode(encoding)

    result = revel("fix", write(saved(HEAD + BLOCK)), "--code", "A")
    assert result.exit_code == 0 and ("warning[encoding]" in result.stderr) == (encoding == "cp1252")
    assert Path("pack.yaml").read_bytes() == saved(HEAD + BLOCK.replace("KRR]", "KRK]"))


@pytest.mark.parametrize(
    "check",
    [
        "{positions: [3, 2, 1], sum: 9}",
        "{positions: 1, 2, 3, sum: 9}",
        "positions: 1-2-3\n    sum: '9'",
        "{positions: [1]}",
    ],
)
def test_a_check_is_mended_however_it_was_typed(check):
    rest = "  - {positions: [2, 4]}  # stays\n  - {positions: [4, 5]}\n  answer: 2 0 2 1 1\n"
    fix = offered(write(f"{SIGNAL}  checks:\n  - {check}\n{rest}"), "A")[0]
    assert revel("fix", "pack.yaml", "--code", "A").exit_code == 0
    assert report("validate", "pack.yaml")["challenges"][0]["answer"] == fix["answer"] == "20211"
    assert "# stays" in Path("pack.yaml").read_text() and "sum" not in cards_of("pack.yaml")[0]["checks"][1]


@pytest.mark.parametrize("second", ["fragments: *clues", "<<: *card"])
def test_shared_clues_are_changed_for_one_card_or_not_at_all(second):
    pack = ribbon_pack(f"code: A, fragments: &clues [{CLUES}]", f"code: B, {second}, {ANSWER}")
    before = write(pack.read_text().replace("- {", "- &card {", 1)).read_bytes()
    result = revel("fix", pack, "--code", "A")
    assert result.exit_code == 1 and "error[layout]" in result.stderr and pack.read_bytes() == before
    assert revel("fix", pack, "--code", "B").exit_code == 0
    assert [each["code"] for each in report("validate", pack)["problems"]] == ["A"]


def test_a_link_and_the_permissions_stay():
    write(HEAD + BLOCK, "real.yaml").chmod(0o640)
    Path("link.yaml").symlink_to("real.yaml")
    assert (
        revel("fix", "link.yaml", "--code", "A").exit_code == 0
        and kinds(report("validate", "real.yaml")) == []
    )
    assert Path("link.yaml").is_symlink() and Path("real.yaml").stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    ("cards", "options", "status", "said"),
    [
        (BLOCK, "--code A --choice 9", 2, "--choice cannot be 9"),
        (BLOCK, "--code A --choice 0", 2, "--choice cannot be 0"),
        (BLOCK, "--code Z", 1, "no card has the code"),
        (BLOCK * 2, "--code A", 1, "already used"),
        (BLOCK.replace("KRR]", "KRK]"), "--code A", 1, "nothing to fix"),
        (BLOCK.replace("KRR]", "KRX]"), "--code A", 1, '"X" in place 3'),
        (BLOCK.replace("LLL, LLK", "RRR, KKK"), "--code A", 1, "No change of one clue"),
        (BLOCK + "    story: krk lrl llk\n", "--code A", 1, "holds the answer"),
    ],
)
def test_a_refusal_leaves_the_pack_alone(cards, options, status, said):
    result = revel("fix", write(HEAD + cards), *options.split())
    assert result.exit_code == status and said in result.stderr
    assert [file.read_text("utf-8") for file in Path().iterdir()] == [HEAD + cards]


@pytest.mark.parametrize("command", ["fix pack.yaml --code A", "import cards.csv --into pack.yaml"])
def test_a_comment_that_grades_the_old_clues_is_corrected_or_warned_of(command):
    write("code,fragments\nA,RKL LRL LLL LLK KRK\n", "cards.csv")
    card = "  # Expert: a long one.\n" + BLOCK.replace("mine", "Hard") + "    notes: |\n      was # hard\n"
    write(HEAD + card)
    result = revel(*command.split())
    grade = report("explain", "pack.yaml")["challenges"][0]["solver_difficulty"]
    assert Path("pack.yaml").read_text("utf-8") == HEAD + card.replace("Hard", grade).replace("KRR]", "KRK]")
    assert f'  A fragments 5: "KRR" -> "KRK"\n  A comment: "Hard" -> "{grade}"\n' in result.stdout
    assert result.stderr.count("warning") == 1 and "pack.yaml:3: warning[stale]" in result.stderr


def test_a_stale_comment_is_named_by_the_line_that_it_has_after_the_edit():
    first = "  - code: B\n    fragments: [RKL, KKL, LLR, RLK, LRK]\n    story: Gone\n"
    write(f"{HEAD}{first}  # Expert: a long one.\n{BLOCK}")
    sheet = write("code,story,fragments\nB,,RKL KKL LLR RLK LRK\nA,,RKL LRL LLL LLK KRK\n", "cards.csv")
    assert "pack.yaml:5: warning[stale]" in revel("import", sheet, "--into", "pack.yaml").stderr
    assert "Expert" in Path("pack.yaml").read_text().splitlines()[4]
