"""The publisher's own name on the product."""

import pytest
import zxingcpp

from tests.helpers import build, images, page_texts, pick, report, write

SERIES = "name: Mine\nversion: '2'\n"
CREDITS = """\
credits:
  Puzzles: A. Author
  Art: <B> & Co
license: |
  Print it for your own table.
  Do not resell it.
"""


@pytest.mark.slow
def test_volume_credits_licence_and_playtests_print_where_buyers_look(project):
    write(f"{SERIES}volume: 2\nplaytested: Played at our club.\n{CREDITS}", "content/series.yaml")
    built = build("--only", "sitting,kit,kit-booklet,answers,hints,cards", "--paper", "letter")
    for entry in built:
        assert all("Ribbon Remnants, Volume 2 · " in page for page in page_texts(entry["file"])), entry[
            "role"
        ]
    for role in ("sitting", "kit", "kit-booklet"):
        text = " ".join(page_texts(pick(built, role=role)[0]["file"]))
        assert "Played at our club." in text and "playtested" not in text
        assert role == "sitting" or all(
            each in text
            for each in (
                "Credits Puzzles: A. Author Art: <B> & Co",
                "Licence Print it for your own table. Do not",
            )
        )
    assert pick(built, role="sitting")[0]["pages"] == 3


def test_the_shipped_games_claim_no_credits_licence_or_playtest(shipped_pdfs):
    text = " ".join(page_texts(pick(shipped_pdfs, role="kit")[0]["file"]))
    assert "no live group has playtested" in text and "Credits" not in text and "Licence" not in text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://example.test/play/", "https://example.test/play/ribbon-remnants-web.html#paper"),
        (
            "https://Straße.test:81/a%20b/bänder.html",
            "https://xn--strae-oqa.test:81/a%20b/b%C3%A4nder.html#paper",
        ),
    ],
)
def test_the_qr_code_on_the_rendered_page_leads_to_the_browser_edition(project, typed, address):
    write(f"{SERIES}play_url: {typed}", "content/series.yaml")
    built = build("--only", "sitting,kit", "--paper", "letter", "--edition", "standard,low-ink")
    for entry in built:
        codes = [
            code.text
            for page in images(entry["file"], 130)[:4]
            for code in zxingcpp.read_barcodes(page.convert("L"), zxingcpp.BarcodeFormat.QRCode)
        ]
        assert codes == [address], entry["path"]
    assert {entry["pages"] for entry in pick(built, role="sitting")} == {3}


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("play_url: example.test", "no web address"),
        ("play_url: javascript:alert(1)", "no web address"),
        ("play_url: https://ä..test/", "no web address"),
        ("playtested: yes", "your own statement"),
        ("credits: 夜", "cannot print"),
        ("license: Two\nlicence: One", "given twice"),
    ],
)
def test_a_mistake_in_the_series_is_located(project, line, said):
    write(SERIES + line, "content/series.yaml")
    [problem] = report("validate")["problems"]
    assert problem["line"] == 3 and said in problem["message"]
