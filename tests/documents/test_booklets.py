"""Folds the printed sheets in software, and reads the booklets as a player would."""

import re

import pytest

from tests import oracles
from tests.helpers import build, pack_of, pages, pick


def folded(entry):
    """Each page's text and lines, in the order that the nested, folded sheets give them."""
    sides = []
    for number, side in enumerate(pages(entry["file"])):
        # A sheet that is flipped on its long edge, and then turned like a book, has its back upside down.
        inverted = entry["flip"] == "long" and number % 2
        assert {char["matrix"][0] < 0 for char in side.chars} == {bool(inverted)}
        halves = [
            {
                "text": "".join(
                    char["text"] for char in side.chars if (char["x0"] > side.width / 2) == right
                ),
                "cuts": [
                    side.height - each["bottom"] if inverted else each["top"]
                    for each in side.curves + side.lines
                    if each["dash"] and each["dash"][0] == [3, 2.5] and (each["x0"] > side.width / 2) == right
                ],
            }
            for right in (False, True)
        ]
        sides.append(halves[::-1] if inverted else halves)
    book = []
    for (last, first), (second, before_last) in reversed(list(zip(sides[::2], sides[1::2], strict=True))):
        book = [first, second, *book, before_last, last]
    return book


@pytest.mark.slow
@pytest.mark.parametrize(
    ("count", "flip", "paper"),
    [
        (1, "short", "a4"),
        (2, "long", "letter"),
        (3, "short", "letter"),
        (4, "long", "a4"),
        (13, "short", "a4"),
    ],
)
def test_folded_booklets_read_in_order_and_show_one_answer_a_spread(count, flip, paper):
    puzzles = oracles.unique_ribbons()[::101][:count]
    built = build(pack_of(puzzles), "--only", "kit-booklet,answers-booklet", "--paper", paper, "--flip", flip)
    answers = [oracles.solutions(puzzle)[0] for puzzle in puzzles]
    books = {entry["path"]: folded(entry) for entry in built}
    for book in books.values():
        assert [re.search(r"page (\d+) of (\d+)$", page["text"]).groups() for page in book] == [
            (str(n), str(len(book))) for n in range(1, len(book) + 1)
        ]
        assert f"{flip} edge" in book[-1]["text"] and "staple" not in book[0]["text"]
    assert len(built) == 2 * (1 + count // 13)
    codes = [
        page["text"].split("Easy")[0].split("Medium")[0].split("Hard")[0].split("Expert")[0]
        for entry in pick(built, role="kit-booklet")
        for page in books[entry["path"]]
        if re.match(r"C\d", page["text"])
    ]
    assert codes == [f"C{number}" for number in range(count)]
    shown = []
    for entry in pick(built, role="answers-booklet"):
        book = books[entry["path"]]
        assert "will not play" in book[0]["text"]
        spreads = [book[:1], *zip(book[1::2], book[2::2], strict=False), book[-1:]]
        opened = [
            set(re.findall(r"C\d+(?=seal|: the card)", "".join(page["text"] for page in spread)))
            for spread in spreads
        ]
        assert max(map(len, opened)) == 1 and not opened[0] and not opened[-1]
        rectos = [page for page in book[::2] if re.match(r"C\d+seal\w{4}123456789", page["text"])]
        shown += [re.search("123456789([LKR]{9})", page["text"])[1] for page in rectos]
        steps = [min(page["cuts"]) for page in rectos]
        assert len(rectos) <= 12 and steps == sorted(set(steps))  # each tab is cut lower than the one before
    assert shown == answers
