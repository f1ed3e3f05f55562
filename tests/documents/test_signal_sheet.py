"""The signal's rows and rules, measured on the finished files."""

import pytest

from tests.games.signal_cards import made
from tests.helpers import MM, ROOT, SIGNAL, build, cards_of, pack_of, page_texts, pages, pick


def rows_of(page, length):
    """The first few rows of `length` boxes, from the top: each one's left edge, pitch and height."""
    walls = [line for line in page.lines if line["width"] < 0.01]
    found = {
        (
            round(rect["top"], 1),
            round(rect["x0"], 1),
            round(rect["width"] / length / MM, 2),
            rect["height"] / MM,
        )
        for rect in page.rects
        if rect["stroke"]
        and sum(
            abs(wall["top"] - rect["top"]) + abs(wall["bottom"] - rect["bottom"]) < 0.1
            and rect["x0"] < wall["x0"] < rect["x1"]
            for wall in walls
        )
        == length - 1
    }
    edge = min((left for _, left, _, _ in found), default=0) + 30 * MM
    return [row[1:] for row in sorted(found) if row[1] < edge]


@pytest.mark.parametrize(
    ("pack", "role", "edition"),
    [
        (SIGNAL, "kit", "standard"),
        (SIGNAL, "sitting", "standard"),
        (SIGNAL, "sitting", "large-print"),
        (SIGNAL, "book", "standard"),
        (ROOT / "docs/examples/long-signal.yaml", "sitting", "standard"),
        (ROOT / "docs/examples/long-signal.yaml", "book", "standard"),
    ],
    ids=lambda value: getattr(value, "stem", value),
)
@pytest.mark.slow
def test_rows_to_write_in_are_large_and_stand_under_the_received_row(pack, role, edition):
    length = len(cards_of(pack)[0]["received"].split())
    [entry] = build(pack, "--only", role, "--paper", "letter", "--edition", edition)
    page = next(page for page in pages(entry["file"]) if "Suspects" in "".join(c["text"] for c in page.chars))
    received, *written = rows_of(page, length)
    assert len(written) >= 2 and all(min(pitch, height) > 8.99 for _, pitch, height in written)
    if length > 8:  # the card has no room for twelve such boxes, so the sheet has its own received row
        assert "Received, copied" in " ".join(page.extract_text().split())
        received, *written = written
    assert len(written) >= 2 and all(row[:2] == pytest.approx(received[:2], abs=0.11) for row in written)


def test_the_kit_and_the_sitting_keep_their_length_and_end_a_card_in_one_order(shipped_pdfs):
    for role, count in ("kit", 3), ("sitting", 1):
        for entry in pick(shipped_pdfs, game="signal-salvage", role=role, edition="standard"):
            texts = [" ".join(text.split()) for text in page_texts(entry["file"])]
            assert ["Answer row" in text for text in texts].index(True) == count
            rules = " ".join(texts[:count])
            steps = ("write your", "check it yourselves", "submit", "open only")
            order = list(map(rules.lower().index, steps))
            assert order == sorted(order) and "scissors" in rules and "seal" in rules


def test_the_rules_teach_the_way_that_the_practice_card_takes():
    [entry] = build(pack_of(made(1, technique="three_gaps"), practice=True), "--only", "kit", "--paper", "a4")
    method = " ".join(" ".join(page_texts(entry["file"])).split()).split("Worked example")[0]
    assert "three gaps at most" in method and "too wide" not in method
