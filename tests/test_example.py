"""The example project builds, with a press profile added, and passes preflight."""

import re
import shutil
from pathlib import Path

import pytest

from tests.helpers import ROOT, build, page_texts, pick, report, write
from tests.pictures import heavy_profile


@pytest.mark.slow
def test_the_example_project_is_fit_to_sell():
    shutil.copytree(ROOT / "docs/examples/pet-parade", ".", dirs_exist_ok=True)
    series = Path("content/series.yaml")
    write(series.read_text("utf-8").replace("# press_profile", "press_profile"), series)
    write(heavy_profile(), "printer.icc")
    roles = "kit,answers,cards-press,pieces-press,web,book,book-cover,store"
    built = build("--only", roles, "--paper", "a4")
    assert {entry["role"] for entry in built} == set(roles.split(","))
    assert report("validate")["problems"] == report("preflight", "out")["problems"] == []
    for role in ("kit", "book"):
        text = " ".join(page_texts(pick(built, role=role)[0]["file"]))
        assert all(words in text for words in ("Volume 1", "Your licence", "Puzzles: Your name", "OWL"))
        assert not re.search("LEAF|KEY|RING", text)
