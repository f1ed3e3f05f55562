"""A theme's pictures and colours, as `validate` reads them."""

import base64
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from generator.inputs.project import read_project
from generator.inputs.style.theme import read_theme
from tests.helpers import report, revel, write
from tests.pictures import heavy_profile, pdf, project_with, saved, svg

RED = '<rect width="100" height="140" fill="red"/>'
PNG = saved(Image.new("RGB", (600, 600), "red"))
VAST_PATTERN = f'<pattern id="p" width="1e6" height="1e6">{RED}</pattern><circle r="99" fill="url(#p)"/>'
LAUGHS = "".join(f'<!ENTITY e{at + 1} "{f"&e{at};" * 10}">' for at in range(9))


def theme(edition="standard"):
    return read_theme(read_project(Path.cwd()), "ribbon-remnants", edition)


def only_problem():
    [problem] = report("validate")["problems"]
    return problem


@pytest.mark.slow
@pytest.mark.parametrize(
    ("data", "kind", "says"),
    [
        (PNG[:200], "io", "damaged"),
        (saved(Image.effect_noise((300, 300), 50), "JPEG")[:3000], "io", "damaged"),
        (b"%PDF-1.7 and no more", "io", "damaged"),
        (b"", "io", "not a PNG"),
        (saved(Image.new("P", (9, 9)), "GIF"), "io", "not a PNG"),
        ("<html></html>", "io", "not a PNG"),
        (svg("<g>"), "syntax", "line 1"),
        (svg("&x;", '<!DOCTYPE svg [<!ENTITY x SYSTEM "secret.txt">]>'), "syntax", "entity"),
        (svg("&e9;", f'<!DOCTYPE svg [<!ENTITY e0 "ha">{LAUGHS}]>'), "syntax", "not sound"),
        (saved(Image.new("1", (11000, 11000)))[:99], "limit", "120 million"),  # by its head alone
        (svg(VAST_PATTERN), "limit", "too large"),
    ],
    ids=lambda value: value if len(value) < 12 and isinstance(value, str) else "",
)
def test_a_bad_picture_is_an_error_at_the_line_that_names_it(data, kind, says):
    project_with("art:\n  logo: logo.png\n", logo_png=data)
    problem = only_problem()
    assert (problem["kind"], problem["severity"], problem["line"]) == (kind, "error", 2)
    assert says in problem["message"] and problem["file"].endswith("theme.yaml")


def test_running_out_of_memory_is_not_called_damage(monkeypatch):
    def exhausted(image):
        raise MemoryError

    project_with("art: {logo: logo.png}", logo_png=PNG)
    monkeypatch.setattr("PIL.ImageFile.ImageFile.load", exhausted)
    assert "logo.png needs more memory" in only_problem()["message"]


def test_a_heavy_file_is_refused_unread():
    project_with("art: {logo: logo.png}", logo_png=PNG)
    os.truncate("templates/art/logo.png", 101 << 20)
    assert "100 MB" in only_problem()["message"]


@pytest.mark.parametrize("name", ["lgoo.png", "../../outside.png"])
def test_only_files_in_the_art_folder_are_pictures(name):
    project_with(f"art: {{logo: {name}}}", logo_png=PNG)
    write(PNG, "outside.png")
    assert "there is no picture" in only_problem()["message"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("data", "kind", "says"),
    [
        (saved(Image.new("RGB", (40, 40))), "resolution", "40 × 40"),
        (svg('<text y="50" font-family="Nonesuch">Hi</text>'), "unsupported", "stand-in"),
        (pdf(lambda canvas: canvas.drawString(9, 9, "Hi")), "glyph", "fonts"),
        (
            pdf(lambda canvas: (canvas.rect(0, 0, 9, 9), canvas.highlightAnnotation("Hi", (9, 9, 60, 60)))),
            "unsupported",
            "comments",
        ),
    ],
    ids=["small", "text", "font", "note"],
)
def test_what_will_not_print_well_is_a_warning(data, kind, says):
    project_with("art:\n  logo: logo.x\n", logo_x=data)
    problem = only_problem()
    assert (problem["kind"], problem["severity"], problem["line"]) == (kind, "warning", 2)
    assert says in problem["message"]


def test_an_svg_keeps_nothing_that_runs_or_leads_elsewhere():
    inner = base64.b64encode(svg(f'<image href="{Path("secret.png").resolve()}"/>').encode()).decode()
    body = (
        '<script>secret()</script><g onload="secret()"/><a href="javascript:secret()"/>'
        '<image href="secret.png" width="100" height="140"/><use xlink:href="secret.svg#a"/>'
        f'<image href="data:image/svg+xml;base64,{inner}" width="100" height="140"/>'
        '<style>@import "secret.css"; g {fill: URL(secret.svg#a)}</style>'
        "<foreignObject><p>secret</p></foreignObject><g style=\"fill: url( 'secret.svg' )\"/>"
    )
    write(PNG, "secret.png")
    logo = svg(body, '<?xml-stylesheet href="secret.css"?><!DOCTYPE svg SYSTEM "secret.dtd">')
    project_with(
        "art: {logo: logo.svg}", logo_svg=logo, secret_png=PNG, secret_svg=svg(f'<g id="a">{RED}</g>')
    )
    content = theme().art["logo"].content
    assert b"secret" not in content.svg and content.pixels((50, 50)).getchannel("A").getbbox() is None
    assert "links to other files" in content.warnings[0].summary


@pytest.mark.slow
def test_an_editors_own_entities_and_notes_are_no_fault():
    body = (
        '<rect xmlns:i="urn:editor" i:knockout="Off" width="100" height="140" fill="&ink;"/><title>A</title>'
    )
    project_with("art: {logo: logo.svg}", logo_svg=svg(body, '<!DOCTYPE svg [<!ENTITY ink "#00f">]>'))
    assert not report("validate")["problems"]
    assert theme().art["logo"].content.pixels((50, 50)).getpixel((9, 9))[:3] == (0, 0, 255)


@pytest.mark.slow
def test_a_project_without_art_loads_no_decoder():
    project_with('inks: {accent: "#123456"}')
    command = [sys.executable, "-X", "importtime", "-m", "generator", "validate"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert not any(name in loaded for name in ("resvg", "pypdf", "ImageCms", "art.decoding"))


@pytest.mark.parametrize(("accent", "on_solid"), [("003366", 255), ("1d5c2e", 255), ("c86400", 0)])
def test_one_accent_recolours_a_game(accent, on_solid):
    project_with(f'inks: {{accent: "#{accent}"}}')
    inks, colour = theme().inks, tuple(bytes.fromhex(accent))
    assert inks["solid"] == colour and inks["on_solid"] == (on_solid,) * 3
    assert min(inks["tint"]) > 220 and inks["tint"].index(max(inks["tint"])) == colour.index(max(colour))
    assert colour not in theme().cmyk and not report("validate")["problems"]
    assert theme("low-ink").inks["solid"] == (255, 255, 255)


def test_inks_that_are_given_stay():
    project_with('inks: {accent: "#003366", solid: "#808080", tint: "#ffffee"}')
    inks = theme().inks
    assert (inks["solid"], inks["tint"], inks["on_solid"]) == ((128,) * 3, (255, 255, 238), (255,) * 3)


@pytest.mark.parametrize(
    ("entry", "says"),
    [
        ("accent: [100, 100, 30, 30]", "260% ink"),
        ("accent: [1, 2, 3]", "four numbers"),
        ("accent: [1, 2, 3, 101]", "four numbers"),
        ("acent: 1/2/3/4", "no ink or colour"),
    ],
)
def test_a_bad_cmyk_value_is_located(entry, says):
    project_with(f"cmyk:\n  {entry}\n")
    assert only_problem()["line"] == 2 and says in only_problem()["message"]


@pytest.mark.parametrize(
    ("name", "says"), [("none.icc", "no profile"), ("bad.icc", "not a CMYK"), ("half.icc", "not a CMYK")]
)
def test_a_bad_profile_is_located(name, says):
    project_with("inks: {}", f"press_profile: {name}")
    write("not a profile", "bad.icc")
    write(heavy_profile().replace(b"A2B0", b"B2A1"), "half.icc")  # only the table that we use is damaged
    assert only_problem()["line"] == 3 and says in only_problem()["message"]


def test_an_untouched_copy_of_a_games_theme_does_not_undo_the_shared_accent():
    assert revel("init", ".", "--templates").exit_code == 0
    shipped, shared = theme().inks["accent"], Path("templates/theme.yaml")
    write(shared.read_text().replace('accent: "#333333"', 'accent: "#000000"'), shared)
    assert shipped != theme().inks["accent"] == theme().inks["text"]
    write('inks: {accent: "#4d4d4d"}', "templates/ribbon-remnants/theme.yaml")
    assert theme().inks["accent"] == theme().inks["soft"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "spoken", "name"),
    [
        ("star-final-v2.svg", "", "star"),
        ("sun.svg", "A round orange sun.", "sun"),
        ("IMG_2041.svg", "Red fox", "Red fox"),
        ("IMG_2041.svg", "", ""),
    ],
)
def test_a_pictured_symbol_has_a_short_name_or_a_warning(file, spoken, name):
    project_with(f"art:\n  symbols:\n    K: {{file: {file}, spoken: '{spoken}'}}\n")
    write(svg(RED), f"templates/art/{file}")
    assert theme().art["K"].name == name
    assert [each["line"] for each in report("validate")["problems"]] == ([] if name else [3])


@pytest.mark.slow
def test_a_picture_for_a_letter_that_no_pack_has_is_warned_of():
    project_with("art:\n  symbols:\n    L: star.svg\n    C: star.svg\n", star_svg=svg(RED))
    problem = only_problem()
    assert (problem["kind"], problem["severity"], problem["line"]) == ("ignored", "warning", 4)
