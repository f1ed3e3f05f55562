"""Templates are read as Jinja reads them, so that a comment or a line of prose never passes for code."""

from pathlib import Path

import pytest

from generator.inputs.project import read_project
from generator.inputs.style import syntax
from tests.helpers import report, write

pytestmark = pytest.mark.usefixtures("project")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("phrase", "accepted"),
    [
        ("{{ say('mine') }}", True),
        ("{{ '}}' and say('mine') }}", True),
        ("{% include 'piece.txt' %}", True),
        ("x{# {{ say('mine') }} #}", False),
        ("{% raw %}{{ 'mine' }}{% endraw %}", False),
    ],
)
def test_a_new_key_needs_a_real_say(phrase, accepted):
    write(f'mine: x\nerratum_list: "{phrase}"', "templates/words.yaml")
    write("{{ say('mine') }}", "templates/piece.txt")
    assert {each["line"] for each in report("validate")["problems"]} == (set() if accepted else {1})


@pytest.mark.slow
def test_a_broken_phrase_is_blamed_and_not_the_key_that_it_says():
    write("mine: x\nseal: \"{{ say('mine' }}\"", "templates/words.yaml")
    assert {(each["kind"], each["line"]) for each in report("validate")["problems"]} == {("syntax", 2)}


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("{# {% include 'a.txt' %} #}", set()),
        ("{% include 'a.txt' %}", {"a.txt", "b.txt"}),
        ("{% include 'b.txt' if x else 'c.svg' %}", {"b.txt", "c.svg"}),
        ("{% include x ~ '.svg' %}", {"c.svg"}),
        ("{% from game ~ '/d.txt' import x %}", {"d.txt"}),
        ("{% include x %}", {"a.txt", "b.txt", "c.svg", "d.txt", "rules.html"}),
    ],
)
def test_what_a_template_includes(code, names):
    write(code, "templates/rules.html"), write("{% include 'b.txt' %}", "templates/a.txt")
    for name in ("b.txt", "c.svg", "ribbon-remnants/d.txt"):
        write("", f"templates/{name}")
    assert {file.name for file in syntax.included(read_project(Path.cwd()), "ribbon-remnants")} == names


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("{{ series.playtested }}", True),
        ("{{ series['playtested'] }}", True),
        ("{# series.playtested #}", False),
    ],
)
def test_what_a_template_reads(source, found):
    assert syntax.reads(source, "series", "playtested") == found
