"""A line break in a story or an ending is printed where it was meant, and only there."""

import re

import pytest

from generator.proof.prove import prove
from tests.helpers import GOOD, build, found_at, kinds, pages, pick, report, write

CARD = f"game: ribbon-remnants\nchallenges:\n- code: A\n  fragments: {GOOD}\n"
LONG = "The night before the fair, somebody took the scissors to the prize ribbon,"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ('"One,\\ntwo."', "One,\ntwo."),
        ("|\n    One,\n    two.\n\n    Three.\n", "One,\ntwo.\nThree."),
        (">\n    One,\n    two.\n\n    Three.\n", "One, two.\nThree."),
        ("One,\n    two.", "One, two."),
        (f"|\n    {LONG}\n    {LONG}\n    and ran.", f"{LONG} {LONG} and ran."),
        (f">\n    {LONG}\n      and ran.", f"{LONG} and ran."),
        (f"|\n    {LONG[:-1]}.\n    Who?", f"{LONG[:-1]}.\nWho?"),
        (f'"{LONG}\\nand ran."', f"{LONG}\nand ran."),
        ("|\n" + "    A narrow margin\n" * 7, " ".join(["A narrow margin"] * 7)),
    ],
)
def test_breaks_that_only_wrap_the_file_are_spaces(typed, read):
    [(_, [proven])] = prove([write(f"{CARD}  story: {typed}")]).require_all()
    assert proven.card.story == read


def test_validate_counts_the_lines():
    lines = "\\n".join(["WWWW " * 7 + "W"] * 4)  # each takes two, though run together they take six
    assert kinds(report("validate", write(f'{CARD}  story: "{lines}"'))) == ["overflow"]


@pytest.mark.slow
def test_the_break_is_printed():
    pack = write(f'{CARD}  story: "Roses red,\\nribbons too."\n  ending: "Violets blue,\\nmended anew."')
    files = build(pack, "--only", "cards,answers,key,images", "--paper", "a4")
    story, ending = ("Roses red,", "ribbons too."), ("Violets blue,", "mended anew.")
    for role, lines in (("cards", story), ("answers", ending), ("key", ending)):
        [page] = (page for page in pages(pick(files, role=role)[0]["file"]) if found_at(page, lines[0]))
        (x1, y1), (x2, y2) = (found_at(page, line)[0][0]["matrix"][4:] for line in lines)
        assert 8 < abs(x1 - x2) + abs(y1 - y2) < 16 and min(abs(x1 - x2), abs(y1 - y2)) < 0.01
    drawn = "".join(entry["file"].read_text("utf-8") for entry in files if entry["path"].endswith(".svg"))
    assert all(re.search(f">{line} ?</text>", drawn) for line in (*story, *ending))


def test_the_break_shows_in_the_browser(browser):
    [entry] = build(write(f'{CARD}  story: "Roses red,\\nribbons too."'), "--only", "web")
    page = browser.new_page()
    page.goto(entry["file"].resolve().as_uri())
    assert page.inner_text("#tiles .story") == "Roses red,\nribbons too."
    page.close()
