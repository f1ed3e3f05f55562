"""Imports run one way, and only a game's own folder knows that game."""

import ast
import re
import subprocess
import sys

import click
import pytest

from generator.cli import revel
from generator.formats import ROLES
from tests.helpers import ROOT

PACKAGE = ROOT / "generator"
FILES = sorted(PACKAGE.rglob("*.py"))


def layers():
    """The table in the architecture page, top layer first."""
    section = (ROOT / "docs/architecture.md").read_text("utf-8").split("## Layers")[1].split("\n## ")[0]
    return re.findall(r"^\| `(\w+)(?:\.py|/)` \|", section, re.MULTILINE)


def part_of(file):
    return file.relative_to(PACKAGE).parts[0].removesuffix(".py")


def test_each_part_imports_only_from_those_listed_below_it():
    order = layers()
    assert set(order) == {part_of(file) for file in FILES} - {"__init__", "__main__"}
    for file in (file for file in FILES if part_of(file) in order):
        imports = [
            node for node in ast.walk(ast.parse(file.read_text("utf-8"))) if isinstance(node, ast.ImportFrom)
        ]
        used = {node.module.split(".")[1] for node in imports if node.module.startswith("generator.")}
        assert used <= set(order[order.index(part_of(file)) :]), file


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
        r"pypdf|jinja2|reportlab\.(platypus|pdfgen)|generator\.layout", done.stderr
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
