"""The Python API says what the command says, and never prints or exits."""

import inspect
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

import generator
from generator.cli import revel as command
from tests.helpers import CASES, RIBBON, ROOT, manifest, report, revel, ribbon_pack, write

BROKEN = CASES / "ribbon-verdicts.yaml"
PAGE = (ROOT / "docs/python.md").read_text("utf-8")


@pytest.fixture(autouse=True)
def _nothing_is_printed(capfd):
    yield
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("name", ["validate", "explain"])
@pytest.mark.parametrize("paths", [[BROKEN], str(BROKEN), BROKEN])
def test_problems_are_returned_as_the_json_has_them(name, paths):
    result = getattr(generator, name)(paths)
    assert not result.ok and len(result.problems) == 3
    own = {"ok": result.ok, "challenges": result.challenges, "problems": result.problems}
    assert own | ({"finales": result.finales} if name == "explain" else {}) == report(name, BROKEN)


@pytest.mark.slow
def test_a_build_returns_its_manifest_entries_and_preflight_reads_them():
    told = []
    result = generator.build(
        [RIBBON],
        out="out",
        only=["cards", "answers"],
        paper="A4",
        card_size=(70, 110),
        progress=lambda *news: told.append(news),
    )
    assert [entry | {"file": Path("out", entry["path"])} for entry in result.files] == manifest()
    assert result.files[0]["card_size"] == [70, 110] and {news[1:] for news in told} == {(0, 2), (1, 2)}
    checked = generator.preflight("out", strict=True)
    assert (checked.ok, checked.files, checked.cards) == (True, 2, 9)
    assert generator.preflight("nowhere").problems[0]["kind"] == "io"


def test_generate_takes_a_setup_as_plain_values():
    result = generator.generate("Ribbon Remnants", count=2, seed=1, symbols={"A": 3, "B": 2}, fragments=2)
    options = ["--count", 2, "--seed", 1, "--symbols", "A=3,B=2", "--fragments", 2]
    assert (
        result.codes == ["RR01", "RR02"]
        and result.text == revel("generate", "ribbon-remnants", *options).stdout
    )


@pytest.mark.parametrize(
    ("call", "kind"),
    [
        (lambda: generator.build(BROKEN), "ambiguous"),
        (lambda: generator.release(BROKEN), "ambiguous"),
        (lambda: generator.build([]), "usage"),
        (lambda: generator.release(Path().glob("*.yaml")), "usage"),
        (lambda: generator.build(out=["x"]), "usage"),
        (lambda: generator.build(only="kti"), "usage"),
        (lambda: generator.build(trim="2x3in"), "usage"),
        (lambda: generator.build(only="book", code="RR01"), "usage"),
        (lambda: generator.release(card_size="pokr"), "usage"),
        (lambda: generator.build(offset=(99, 0)), "usage"),
        (lambda: generator.generate("signal-salvage", length=40), "usage"),
        (lambda: generator.generate("signal-salvage", count=0), "usage"),
        (lambda: generator.fix(None, code="A"), "usage"),
        (lambda: generator.fix(RIBBON, code="RR01"), "schema"),
        (lambda: generator.export(RIBBON, delimiter=";;"), "usage"),
        (lambda: generator.export(RIBBON, out="pack.yaml"), "usage"),
        (lambda: generator.export(RIBBON, out="no/such.csv"), "io"),
        (lambda: generator.import_("none.csv", into="pack.yaml"), "io"),
        (lambda: generator.import_("none.csv", into="pack.yaml", game=3), "usage"),
    ],
)
def test_the_rest_raise_one_exception_that_carries_the_problems(call, kind):
    with pytest.raises(generator.RevelError) as raised:
        call()
    error = pickle.loads(pickle.dumps(raised.value))
    assert error.problems[0]["kind"] == kind and error.problems[0]["message"].split(".\n")[0] in str(error)
    assert not Path("output").exists()


@pytest.mark.parametrize("name", sorted(set(generator.__all__) - {"RevelError"}))
def test_keywords_are_named_after_the_flags_and_documented(name):
    keywords = set(inspect.signature(getattr(generator, name)).parameters) - {"progress", "keys"}
    flags = {param.name for param in command.commands[name.rstrip("_")].params} - {"json"}
    documented = re.search(rf"`{name}\((.*?)\)`", PAGE)[1]
    assert keywords == (flags if name != "generate" else flags & keywords)
    assert keywords == set(re.findall(r"\w+", documented)) - {"keys"}


def test_edits_return_what_they_changed():
    pack = ribbon_pack("code: A, fragments: [RKL, LRL, LLL, LLK, KRR], answer: KRKLRLLLK")
    [change] = generator.fix(pack, code="a").changes
    assert (change["key"], change["old"][-1], change["new"][-1]) == ("fragments", "KRR", "KRK")
    sheet = generator.export(pack, out="cards.csv")
    assert sheet.out.read_bytes() == sheet.text.encode()
    result = generator.import_(write(sheet.text.replace(",A,", ",A,New"), "cards.csv"), into=pack)
    assert (result.updated, result.added, result.absent, result.problems) == (["A"], [], [], [])
    assert result.changes == [{"code": "A", "key": "title", "old": None, "new": "New"}]


@pytest.mark.slow
def test_the_documented_example_runs(project, capfd):
    exec(re.search(r"(?s)```python\n(.*?)```", PAGE)[1], {})
    assert "ribbon-remnants-kit-a4.pdf" in capfd.readouterr().out


def test_a_wrong_path_is_returned_as_usage_and_none_means_the_default():
    results = generator.preflight(["x"]), generator.validate([]), generator.explain([3])
    assert [each.problems[0]["kind"] for each in results] == ["usage"] * 3
    assert generator.validate().challenges == report("validate")["challenges"] != []


@pytest.mark.slow
def test_a_script_that_draws_a_grid_ends_in_silence():
    generator.generate("sudoku", count=2, seed=1, size=4, into="pack.yaml")
    script = "import generator as g; r = g.build('pack.yaml', only='book'); g.preflight('output', jobs=1)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stderr == b""
