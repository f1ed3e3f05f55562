"""Imports run one way, and only a game's own folder knows that game."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import click
import pytest

from generator.cli import revel
from generator.documents.drawers import DRAWERS
from generator.documents.roles import ROLES
from tests.helpers import ROOT

PACKAGE = ROOT / "generator"
FILES = sorted(PACKAGE.rglob("*.py"))
MODULES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file for file in FILES
}


def layers():
    """The tree in the architecture page, top layer first."""
    tree = (ROOT / "docs/architecture.md").read_text("utf-8").split("```")[1]
    return re.findall(r"^  (\w+)(?:\.py|/) ", tree, re.MULTILINE)


def imported(source, package):
    """The modules of this package that some source names in any kind of import, at any depth."""
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            names |= {name if (name := f"{base}.{alias.name}") in MODULES else base for alias in node.names}
    return {name for name in names if name.startswith("generator.")}


IMPORTS = {
    name: imported(file.read_text("utf-8"), ".".join(file.relative_to(ROOT).parent.parts))
    for name, file in MODULES.items()
    if name not in ("generator", "generator.__main__")
}


@pytest.mark.parametrize(
    "source",
    [
        "import generator.cli",
        "from generator import cli",
        "from .. import cli",
        "def f():\n from ..cli import x",
    ],
)
def test_every_way_to_import_is_seen(source):
    assert imported(source, "generator.proof") == {"generator.cli"}


def test_each_part_imports_only_from_those_listed_below_it():
    order = layers()
    assert set(order) == {name.split(".")[1] for name in IMPORTS}
    for name, used in IMPORTS.items():
        assert {each.split(".")[1] for each in used} <= set(order[order.index(name.split(".")[1]) :]), name


def test_no_modules_import_each_other():
    assert len(list(TopologicalSorter(IMPORTS).static_order())) >= len(IMPORTS)  # a circle raises


def test_only_the_table_names_a_role():
    names = "|".join(name for name in ROLES if "-" in name)  # the others are everyday words too
    naming = [file.name for file in FILES if re.search(rf"[\"'`]({names})[\"'`]", file.read_text("utf-8"))]
    assert naming == ["drawers.py", "roles.py"] and list(DRAWERS) == list(ROLES)


@pytest.mark.parametrize(
    ("folder", "names"),
    [("ribbon", r"ribbon|remnants|fragment"), ("signal", r"games\.signal|signal.salvage|max_digit")],
)
def test_no_game_is_named_outside_its_folder_and_the_registry(folder, names):
    naming = {file for file in FILES if re.search(names, file.read_text("utf-8"), re.IGNORECASE)}
    assert naming and {file for file in naming if not file.is_relative_to(PACKAGE / "games" / folder)} <= {
        PACKAGE / "games/registry.py"
    }


@pytest.mark.parametrize("argument", ["validate", "--help"])
def test_proving_loads_no_drawing_code(argument):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "generator", argument],
        capture_output=True,
        text=True,
        check=True,
    )
    assert "generator.cli" in done.stderr and not re.search(
        r"pypdf|jinja2|reportlab\.(platypus|pdfgen)|generator\.drawing|\brich\b", done.stderr
    )


def test_the_docs_name_every_command_option_and_role():
    page = (ROOT / "docs/commands.md").read_text("utf-8")
    options = {
        param.opts[0]
        for command in revel.commands.values()
        for param in command.params
        if isinstance(param, click.Option)
    }
    assert set(re.findall(r"(?<![\w-])--[a-z][a-z-]+", page)) == options
    assert all(f"revel {name}" in page for name in revel.commands) and all(
        f"`{role}`" in page for role in ROLES
    )


def test_every_link_in_the_docs_leads_to_a_file_and_a_heading():
    for page in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md")):
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                slugs = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
                assert anchor in slugs, (page.name, path, anchor)


def files_with(pattern):
    return {file.name for file in FILES if re.search(pattern, file.read_text("utf-8"))}


def test_private_names_of_the_pdf_libraries_stand_in_one_file():
    assert files_with(r"\b(canvas|writer|reader|page|pdfmetrics)\._[a-z]") == {"private_names.py"}


def test_every_cache_that_outlives_a_call_belongs_to_the_run():
    assert files_with(r"(?m)^@(lru_)?cache\b") == {
        "fingerprints.py"
    }  # the digest of the code that is running
