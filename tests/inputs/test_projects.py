"""A designer's own project: wording, colours and fonts without touching the package."""

import html
import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from generator.documents.roles import ROLES
from generator.games.grid.clues import CLUES
from generator.games.grid.clues.sees import SIDES
from generator.games.registry import GAMES
from generator.proof.packs import CARD_OPTIONS, PACK_KEYS
from tests.helpers import (
    CASES,
    RIBBON,
    ROOT,
    SIGNAL,
    build,
    images,
    kinds,
    page_texts,
    report,
    revel,
    snapshot,
    write,
)

SCHEMA = json.loads((ROOT / "docs/pack.schema.json").read_text())
KIT = ("--only", "kit", "--paper", "a4")


@pytest.mark.slow
def test_a_new_project_builds_at_once_and_is_tied_to_the_schema():
    assert revel("init", "my game").exit_code == 0
    assert (
        report("validate", "my game")["problems"] == []
        and len(build("my game/content", "--paper", "a4")) == 12
    )
    for game in GAMES:
        pack = Path(f"my game/content/{game}.yaml")
        assert (
            json.loads((pack.parent / re.search(r"\$schema=(\S+)", pack.read_text())[1]).read_text())
            == SCHEMA
        )


def test_init_never_overwrites(project):
    write("mine", project), write("mine", "templates/theme.yaml")
    before = snapshot(".")
    assert revel("init", ".", "--templates").exit_code == 0
    assert before.items() < snapshot(".").items() and not Path("content/signal-salvage.yaml").exists()
    assert Path("templates/fonts/SourceSans3-LICENSE.md").is_file()


@pytest.mark.slow
def test_copied_templates_change_nothing(project):
    before = build(*KIT)[0]["sha256"]
    revel("init", ".", "--templates")
    assert build(*KIT)[0]["sha256"] == before


@pytest.mark.slow
def test_series_wording_and_colour_can_each_be_overridden(project):
    write(
        "name: Pen & <Paper>\nversion: 2b\npublisher: Ink House\nurl: example.test/?a=1&b=2",
        "content/series.yaml",
    )
    write("hook: Snip & sew", "templates/ribbon-remnants/words.yaml")
    write("inks: {solid: '#0000ff'}", "templates/theme.yaml")
    [entry] = build(project.resolve(), *KIT)
    text = " ".join(page_texts(entry["file"]))
    assert all(
        each in text
        for each in ("Pen & <Paper>", "version 2b", "Ink House · example.test/?a=1&b=2", "Snip & sew")
    )
    assert (0, 0, 255) in {colour for _, colour in images(entry["file"])[0].convert("RGB").getcolors(1 << 20)}


def test_wording_may_use_any_html_entity_and_a_bare_ampersand(project):
    write(
        "hook: Snip &mdash; caf&eacute; &#169; R&D &amp; x&copy=2 &lt;b&gt;",
        "templates/ribbon-remnants/words.yaml",
    )
    assert "Snip — café © R&D & x&copy=2 <b>" in page_texts(build(*KIT)[0]["file"])[0]


@pytest.mark.slow
def test_a_translation_leaves_no_default_word():
    revel("init", ".", "--templates")
    write("name: Серия\nversion: '1'", "content/series.yaml")
    for file in Path("templates").rglob("words.yaml"):
        write(yaml.safe_dump(dict.fromkeys(yaml.safe_load(file.read_text("utf-8")), "Жук")), file)
    for game in GAMES:
        figures = "".join(f'<figure name="{name}"/>' for name in ("card", "example", "scoring"))
        rules = f"<section><h2>Жук</h2><steps/>{figures}</section>"
        write(rules, f"templates/{game}/rules.html")
        pack = Path(f"content/{game}.yaml")
        write(
            re.sub("title: .*", "title: Жук", pack.read_text())
            .replace("# setup: {symbols", "setup: {symbols")
            .replace("L: LEAF, K: KEY, R: RING", "L: Жук"),
            pack,
        )
    for entry in build(
        "--paper", "a4", "--only", ",".join(role for role in ROLES if role not in ("cards-png", "store"))
    ):
        if entry["file"].suffix == ".png":
            continue
        if entry["file"].suffix != ".pdf":
            page = re.sub(r"(?s)<(style|script).*?</\1>|<!--.*?-->", "", entry["file"].read_text("utf-8"))
            text = html.unescape(
                " ".join(re.findall(r'(?:aria-label|data-says)="([^"]*)', page))
                + re.sub("<[^>]*>", " ", page)
            )
        else:
            text = " ".join(page_texts(entry["file"]))
        assert re.findall("[A-Za-z][a-z]+", text) == [], entry["path"]
        assert "Жук" in text or entry["role"] == "images"  # a token has only its letter
    assert report("preflight", "out", "--strict")["ok"]  # it finds clues by label, not by wording


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        ("theme.yaml", "inks:\n  acent: '#000000'", 'Did you mean "accent"'),
        ("theme.yaml", "inks:\n  accent: red", "six hexadecimal digits"),
        ("theme.yaml", "fonts:\n  bold: nothing.ttf", "no font"),
        ("theme.yaml", "styles:\n  body: {size: 2}", "from 7 to"),
        ("words.yaml", "seal: x\nplayrs: y", 'Did you mean "players"'),
        ("words.yaml", "seal: x\nplayers: '{{ nobody }}'", "nobody"),
        ("words.yaml", "seal: x\nplayers: '{% if %}'", "template fails"),
        ("words.yaml", "seal: x\nplayers: '<img src=\"x\"/>'", "cannot stand here"),
        ("words.yaml", f"seal: x\ngrade_practice: {'very ' * 9}easy", "no room for a card's code"),
        ("words.yaml", "seal: x\nplayers: 夜", "cannot print"),
        ("words.yaml", "seal: x\nplayers: '{{ setup.__class__ }}'", "SecurityError"),
        ("ribbon-remnants/rules.html", "<section>\n<p>{{ 1 / 0 }}</p></section>", "ZeroDivisionError"),
        ("ribbon-remnants/rules.html", "<section>\n<p>{{ oops </p></section>", "template fails"),
        ("ribbon-remnants/rules.html", "<section>\n<p>some <b>bold</p>\n</section>", "markup is broken"),
        ("ribbon-remnants/rules.html", "<section>\n<table/></section>", "cannot stand here"),
        ("ribbon-remnants/rules.html", '<section>\n<figure name="nope"/></section>', "nope"),
        ("ribbon-remnants/rules.html", "<section>\n<p>夜</p></section>", "cannot print"),
    ],
)
def test_a_mistake_in_a_template_is_a_located_error(project, file, text, said):
    write(text, f"templates/{file}")
    result = revel("build", "content", *KIT)
    assert (
        result.exit_code == 1 and result.stderr.startswith(f"templates/{file}:2:") and said in result.stderr
    )


def test_the_schema_the_reader_and_the_docs_agree_on_every_key():
    assert json.loads(revel("schema").stdout) == SCHEMA
    in_reader = {*PACK_KEYS[0], *PACK_KEYS[1], "code", "positions", "sum", "file", "spoken", *CARD_OPTIONS}
    in_reader |= {"size", *CLUES, *SIDES, "message", "hint"}
    for game in GAMES.values():
        in_reader |= {*game.classic.as_pack(), *game.clue_keys}

    def keys(schema):
        parts = schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ()
        return {
            *(schema.get("properties", ()) if isinstance(schema, dict) else ()),
            *(key for part in parts for key in keys(part)),
        }

    # No game that is built in has cages.
    section = (ROOT / "docs/packs.md").read_text("utf-8").split("## Keys")[1].split("\n## ")[0]
    assert keys(SCHEMA) | {"sums"} == in_reader == set(re.findall(r"^\| `(\w+)` \|", section, re.MULTILINE))


@pytest.mark.slow
def test_the_schema_accepts_real_packs_and_the_docs_examples():
    examples = re.findall(r"(?s)```yaml\n(game:.*?)```", (ROOT / "docs/packs.md").read_text("utf-8"))
    assert len(examples) >= 2 and all(report("validate", write(example))["ok"] for example in examples)
    packs = [RIBBON, SIGNAL, CASES / "signal-verdicts.yaml", *(ROOT / "docs/examples").glob("*.yaml")]
    for text in examples + [pack.read_text("utf-8") for pack in packs]:
        jsonschema.validate(yaml.safe_load(text), SCHEMA)


@pytest.mark.parametrize(
    ("game", "key"),
    [
        (name, key)
        for name, game in GAMES.items()
        for key, value in game.classic.as_pack().items()
        if isinstance(value, int)
    ],
)
def test_the_schema_and_the_reader_have_the_same_limits(game, key):
    card = {"code": "A"} | dict.fromkeys(GAMES[game].clue_keys, ())
    verdicts = set()
    for value in range(14):
        text = json.dumps({"game": game, "setup": {key: value}, "challenges": [card]})
        allowed = jsonschema.Draft7Validator(SCHEMA).is_valid(json.loads(text))
        assert allowed == ("limit" not in kinds(report("validate", write(text))))
        verdicts.add(allowed)
    assert verdicts == {True, False}
