"""Running the command, writing packs, and reading PDFs with readers that did not write them."""

import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pdfplumber
import pikepdf
import pypdfium2
import pytest
import yaml
from click.testing import CliRunner
from pdfminer.pdfinterp import PDFPageInterpreter

from generator.cli import revel as command
from tests import oracles

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT / "tests" / "cases"
RIBBON, SIGNAL = (ROOT / "content" / f"{game}.yaml" for game in ("ribbon-remnants", "signal-salvage"))
MM = 72 / 25.4
GOOD = "[RKL, LRL, LLL, LLK, KRK]"


def revel(*arguments):
    return CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)


def revel_process(*arguments, env=None, **options):
    command = [sys.executable, "-m", "generator", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, env=os.environ | (env or {}), **options)


def report(*arguments):
    """The JSON of a command, whose exit status must agree with it."""
    result = revel(*arguments, "--json")
    document = json.loads(result.stdout)
    assert result.exit_code == (not document["ok"])
    return document


def kinds(document):
    return [problem["kind"] for problem in document["problems"]]


def write(text, name="pack.yaml"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def ribbon_pack(*cards, name="pack.yaml"):
    """Each card is the inside of a flow mapping; they start on line 3."""
    return write(
        "game: ribbon-remnants\nchallenges:\n" + "".join(f"  - {{{card}}}\n" for card in cards), name
    )


def pack_of(puzzles, name="pack.yaml", answers=None, practice=False):
    game = "ribbon-remnants" if oracles.is_ribbon(puzzles[0]) else "signal-salvage"
    cards = [{"code": f"C{number}", **puzzle.as_pack()} for number, puzzle in enumerate(puzzles)]
    for card, answer in zip(cards, answers or (), strict=False):
        card["answer"] = answer
    cards[0]["practice"] = practice
    return write(
        yaml.safe_dump({"game": game, "setup": puzzles[0].setup.as_pack(), "challenges": cards}), name
    )


def cards_of(pack):
    return yaml.load(Path(pack).read_text("utf-8"), yaml.BaseLoader)["challenges"]


def answer_of(card):
    return card["answer"].replace(" ", "")


def build(*arguments, out="out"):
    """Builds, and returns the manifest's entries, each with its `file`."""
    result = revel("build", *arguments, "--out", out)
    assert result.exit_code == 0, result.stderr
    return manifest(out)


def manifest(out="out"):
    files = json.loads(Path(out, "manifest.json").read_text())["files"]
    return [entry | {"file": Path(out, entry["path"])} for entry in files]


def pick(entries, **wanted):
    found = [entry for entry in entries if wanted.items() <= entry.items()]
    assert found, wanted
    return found


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


def tool(name):
    return shutil.which(name) or pytest.skip(f"needs {name} on PATH")


def page_texts(file):
    """By pdfium, in the order drawn."""
    with pypdfium2.PdfDocument(file) as pdf:
        return [" ".join(text.replace("\ufffe", "- ").split()) for text in map(page_lines, pdf)]


def page_lines(page):
    return page.get_textpage().get_text_range()


def spelled_out(file):
    """By qpdf: every object uncompressed, whether or not a page uses it."""
    pikepdf.Job(["qpdf", "--qdf", "--preserve-unreferenced", str(file), "spelled.qdf"]).run()
    return Path("spelled.qdf").read_bytes()


def pages(file):
    """By pdfminer, with every character and line in place. The pattern that faces answers only slows it."""
    draw = PDFPageInterpreter.do_Do
    with patch.object(
        PDFPageInterpreter, "do_Do", lambda self, name: "screen" in name.name or draw(self, name)
    ):
        return [page for page in pdfplumber.open(io.BytesIO(Path(file).read_bytes())).pages if page.objects]


def images(file, dpi=50):
    with pypdfium2.PdfDocument(file) as pdf:
        return [page.render(scale=dpi / 72).to_pil() for page in pdf]


def found_at(page, text):
    """The characters of each place where `text` is drawn."""
    drawn = "".join(char["text"] for char in page.chars)
    return [page.chars[at : at + len(text)] for at in range(len(drawn)) if drawn.startswith(text, at)]


def axe_violations(page):
    script = Path(os.environ.get("AXE_CORE", ROOT / ".venv/node_modules/axe-core/axe.min.js"))
    if not script.is_file():
        pytest.skip("needs axe-core: npm install --prefix .venv axe-core, or its axe.min.js in AXE_CORE")
    if not page.evaluate("'axe' in window"):
        page.evaluate(script.read_text("utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then(found => found.violations)")
    return [(each["id"], each["nodes"][0]["html"][:200]) for each in found]
