"""Folds the answer guide in software, and weighs its ink."""

import re
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import ImageStat

from tests.helpers import (
    MM,
    RIBBON,
    SIGNAL,
    answer_of,
    build,
    cards_of,
    found_at,
    images,
    page_texts,
    pages,
    pick,
    revel,
    write,
)

EACH_PACK = pytest.mark.parametrize("pack", [RIBBON, SIGNAL], ids=lambda pack: pack.stem)


def darkness(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


def ink(entry):
    """In pages of solid black."""
    return sum(map(darkness, images(entry["file"], 144)))


def codes_by_page(file):
    return [re.findall(r"(\w+) seal \w{4}", text) for text in page_texts(file)[1:-1]]


@pytest.fixture(scope="module")
def guides(tmp_path_factory):
    editions = "standard,low-ink,large-print"
    return build(
        RIBBON, SIGNAL, "--only", "answers", "--edition", editions, out=tmp_path_factory.mktemp("guides")
    )


@EACH_PACK
def test_folded_only_the_code_shows_and_the_pattern_faces_the_answer(guides, pack):
    answers = {card["code"]: answer_of(card) for card in cards_of(pack)}
    for entry in pick(guides, game=pack.stem, paper="a4"):
        seen, pictures = [], images(entry["file"], 72)
        for page in pages(entry["file"])[1:-1]:
            picture = pictures[page.page_number - 1]
            tab, fold = sorted(line["x0"] for line in page.lines if line["height"] > 100)
            assert 2 * fold - page.width == pytest.approx(tab, abs=0.1)
            cuts = sorted(line["top"] for line in page.lines if line["width"] > page.width / 2)
            for top, bottom in pairwise([0, *cuts]):
                chars = [char for char in page.chars if top < char["top"] < bottom and char["text"].strip()]

                def before(x, chars=chars):
                    return "".join(char["text"] for char in chars if char["x0"] < x)

                code = re.fullmatch(r"(\w{4}|Finale|Theend)(seal\w{4}|Hint)", before(tab))[1]
                assert before(tab + 18 * MM) == f"{before(tab)}Toofar!Slidebacktotheline."
                if code in ("Finale", "Theend"):
                    continue
                row = next(row for row in found_at(page, answers[code]) if top < row[0]["top"] < bottom)
                left, right, foot = row[0]["x0"], row[-1]["x1"], row[0]["bottom"]
                across = 2 * fold - right, 2 * fold - left
                assert darkness(picture.crop((across[0], row[0]["top"], across[1], foot))) > 0.35
                # A solid cell would show through the pattern.
                assert all(darkness(picture.crop((c["x0"], c["top"], c["x1"], foot))) < 0.5 for c in row)
                # The small print under the row has less ink than what faces it.
                small, facing = (
                    picture.crop((a, foot + 9, b, foot + 40)) for a, b in ((left, right), across)
                )
                assert darkness(facing) > max(darkness(small), 0.18)
                seen.append(code)
        assert sorted(seen) == list(answers)


@EACH_PACK
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_how_much_of_one_page_of_ink_the_whole_guide_takes(guides, pack, paper):
    standard, low, large = (
        ink(pick(guides, game=pack.stem, paper=paper, edition=each)[0])
        for each in ("standard", "low-ink", "large-print")
    )
    assert low < standard < 0.4 and low < 0.37 and large < 0.7


@EACH_PACK
def test_a_first_evening_is_one_sheet_and_the_covers_say_where_each_slip_is(guides, pack):
    [sitting] = build(pack, "--only", "sitting", "--paper", "a4")
    evening = sorted(set(re.findall(r"\b[RS]{2}0[1-9]\b", " ".join(page_texts(sitting["file"])))))
    for entry in pick(guides, game=pack.stem):
        (first, *_, last), sheets = page_texts(entry["file"]), codes_by_page(entry["file"])
        for code in (card["code"] for card in cards_of(pack)):
            page = int(re.search(rf"{code}: \w{{4}}, page (\d+)", last)[1])
            assert code in sheets[page - 2]
        if entry["edition"] != "large-print":
            assert sheets[0] == evening and len(sheets) == 4
            assert "({}, {} and {}) needs only page 2,".format(*evening) in first


def test_the_practice_card_and_the_finale_share_a_sheet_that_has_room(project):
    write(project.read_text() + "\nfinale: {message: WELL DONE}\n", project)
    first, second = codes_by_page(build("--only", "answers", "--paper", "a4")[0]["file"])
    assert len(first) == 3 and second[1:] == ["end"]


@pytest.mark.slow
def test_the_pattern_is_a_deep_shade_of_the_accent_unless_the_theme_sets_it(project):
    def flap(theme):
        write(theme, Path("templates/ribbon-remnants/theme.yaml"))
        [entry] = build("--only", "answers", "--paper", "a4")
        page = images(entry["file"], 144)[1].convert("RGB")
        side = page.crop((page.width * 0.6, 0, page.width, page.height))
        coloured = (
            each for each in side.getcolors(1 << 20) if max(each[1]) - min(each[1]) > 40 and not min(each[1])
        )
        return max(coloured)[1], darkness(side)

    (red, green, blue), _ = flap('inks: {accent: "#00c000"}')
    assert red == blue == 0 and 60 < green < 100
    colour, usual = flap('inks: {screen: "#000080"}')
    assert colour == (0, 0, 128) and flap('inks: {screen: "#000080"}\nsizes: {pattern: 3}')[1] > 1.2 * usual


@pytest.mark.slow
def test_after_its_first_evening_a_long_packs_slips_are_in_order(project):
    write(revel("generate", "ribbon-remnants", "--count", 14, "--seed", 1).stdout, project)
    first, *sheets = codes_by_page(build("--only", "answers", "--paper", "a4")[0]["file"])
    rest = [code for sheet in sheets for code in sheet if code != "RR00"]
    assert len(first) == 3 and len(rest) >= 10 and rest == sorted(rest)
