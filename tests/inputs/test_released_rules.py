"""A project may have kept only some of the released rules' templates, beside today's others."""

import shutil
from pathlib import Path

import pytest

from tests.helpers import CASES, build, page_texts, pick, revel

FROZEN = CASES / "format-1/templates"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kept", "own", "todays"),
    [
        (["rules.html"], ["Schnellstart"], ["Never reverse or reorder", "Its trusted sum", "would earn"]),
        (
            ["ribbon-remnants/rules.html", "signal-salvage/rules.html"],
            ["Muster mögen", "no third change"],
            ["Set up"],
        ),
    ],
    ids=["the shared rules", "the games' rules"],
)
def test_its_own_part_prints_with_todays_part(kept, own, todays):
    revel("init", ".")
    for name in kept:
        Path("templates", name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(FROZEN / name, Path("templates", name))
    built = build("--only", "kit,sitting,web", "--paper", "a4")
    text = " ".join(page for entry in pick(built, role="kit") for page in page_texts(entry["file"]))
    assert [each for each in own + todays if each not in text] == []
