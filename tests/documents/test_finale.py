"""The finale on paper: played from the page by pdfminer, kept covered, and checked by preflight."""

import re

import pytest

from tests.helpers import build, page_texts, pages, pick, report, revel, write
from tests.publish.damage import ANSWERS, CARDS, Copy, built, draw, labelled, replace, retype

PACK = "game: ribbon-remnants\nfinale: {message: SOFT PAWS, story: Who?, hint: Four feet., ending: Purr.}\n"
PACK += "challenges:\n" + "".join(f"  - {{{card}}}\n" for card in CARDS)
MISSPELT = "misprint: as printed, the finale does not spell the message that is with the answers"


@pytest.fixture(scope="module")
def pristine(tmp_path_factory):
    return built(
        tmp_path_factory, "sitting,kit,kit-booklet,answers,answers-booklet,hints,key,cards", pack=PACK
    )


def test_the_sheet_alone_turns_the_answers_into_the_message(pristine):
    [sheet] = [text for text in page_texts(Copy(pristine, "kit").path("kit")) if "table of letters" in text]
    reads, table = sheet.split("The table of letters")
    letters = dict(re.findall(r"\b([LKR]{3}) ?([A-Z])\b", table))
    runs = [
        "".join(ANSWERS[code][int(at) - 1] for at in where)
        for code, *where in re.findall(r"\b([AB]) (\d) ?(\d) ?(\d)", reads)
    ]
    assert "Who?" in sheet and len(letters) == 27 and "".join(map(letters.get, runs)) == "SOFTPAWS"


def test_the_message_and_its_ending_are_only_where_answers_are(pristine):
    files = {file.name: page_texts(file) for file in pristine.rglob("*.pdf")}
    for secret, roles in (("SOFT PAWS", 3), ("Purr.", 3), ("Four feet.", 2)):
        having = {name: texts for name, texts in files.items() if secret in " ".join(texts)}
        assert len(having) == roles and all("answers" in name or "key" in name for name in having)
        guide = having["ribbon-remnants-answers-a4.pdf"]
        assert secret not in guide[0] + guide[-1]


def test_the_rules_say_where_the_sheet_is(pristine):
    texts = page_texts(Copy(pristine, "kit").path("kit"))
    page = re.search(r"Finale \(page\s(\d+)\)", " ".join(texts))[1]
    assert "table of letters" in texts[int(page) - 1] and "Playing alone" in " ".join(texts)


@pytest.mark.parametrize("label", ["letter", "position"])
def test_preflight_finds_a_sheet_that_spells_something_else(pristine, label):
    out = Copy(pristine, "kit", "answers")
    assert out.errors() == []
    with out.pdf("kit") as pdf:
        replace(pdf.pages[-1], f"/Label /{label}>>", "/Label /lost>>")
    assert out.errors() == [MISSPELT]


def test_preflight_finds_another_message_in_the_key(pristine):
    out = Copy(pristine, "kit", "key")
    with out.pdf("key") as pdf:
        retype(pdf, f"message-{out.entry('key')['finales'][0]}", "HARD CLAWS")
    assert out.errors() == [MISSPELT]


@pytest.mark.parametrize("label", ["secret", "message-AAAA"])
def test_preflight_finds_a_part_of_the_ending_on_a_safe_page(pristine, label):
    out = Copy(pristine, "cards")
    with out.pdf("cards") as pdf:
        draw(pdf.pages[0], labelled(label))
    assert "spoiler: page 1 should be safe, but shows an answer or a hint" in out.errors()


@pytest.mark.slow
def test_a_new_message_redraws_the_kit_and_the_erratum_says_so(pristine):
    pack = write(PACK)
    build(pack, "--only", "kit,answers", "--paper", "a4")
    write(PACK.replace("SOFT PAWS", "SHARP CLAWS"))
    guide = pick(build(pack, "--only", "kit,answers", "--paper", "a4"), role="answers")[0]["file"]
    assert "SHARP CLAWS" in " ".join(page_texts(guide)) and report("preflight", "out")["ok"]
    assert report("diff", pristine, "out", "--errata", "erratum.pdf")["ok"]
    assert "The finale has changed" in page_texts("erratum.pdf")[0]


@pytest.mark.slow
def test_a_long_message_in_a_grid_fits_large_print():
    cards = revel(
        "generate", "binary", "--setup", "size=10", "--count", 2, "--difficulty", "easy", "--seed", 1
    )
    pack = write(f"finale: {{message: {'SUPERCALIFRAGILISTIC IS ' * 5}}}\n{cards.stdout}")
    files = build(
        pack, "--only", "kit,answers,answers-booklet", "--paper", "letter", "--edition", "large-print"
    )
    assert report("preflight", "out", "--strict")["problems"] == []
    for page in pages(pick(files, role="kit")[0]["file"]):
        assert all(char["size"] > 15.9 and char["x1"] < page.width - 14 for char in page.chars)
