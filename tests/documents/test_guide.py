"""Folds the answer guide in software, and weighs its ink."""

import re
from itertools import pairwise

import pytest
from PIL import ImageStat

from tests.helpers import MM, RIBBON, SIGNAL, answer_of, cards_of, found_at, images, pages, pick

EACH_PACK = pytest.mark.parametrize("pack", [RIBBON, SIGNAL], ids=lambda pack: pack.stem)


def darkness(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


@EACH_PACK
def test_folded_only_the_code_shows_and_the_pattern_faces_the_row(shipped_pdfs, pack):
    answers = {card["code"]: answer_of(card) for card in cards_of(pack)}
    for entry in pick(shipped_pdfs, game=pack.stem, role="answers", paper="a4"):
        seen, pictures = [], images(entry["file"], 72)
        for page in pages(entry["file"])[1:-1]:
            tab, fold = sorted(line["x0"] for line in page.lines if line["height"] > 150)
            assert 2 * fold - page.width == pytest.approx(tab, abs=0.1)
            cuts = sorted(line["top"] for line in page.lines if line["width"] > page.width / 2)
            for top, bottom in pairwise([0, *cuts]):
                chars = [char for char in page.chars if top < char["top"] < bottom and char["text"].strip()]

                def before(x, chars=chars):
                    return "".join(char["text"] for char in chars if char["x0"] < x)

                code = re.fullmatch(r"(\w{4})seal\w{4}", before(tab))[1]
                assert before(tab + 18 * MM) == f"{before(tab)}Toofar!Slidebacktotheline."
                row = next(row for row in found_at(page, answers[code]) if top < row[0]["top"] < bottom)
                facing = (2 * fold - row[-1]["x1"], row[0]["top"], 2 * fold - row[0]["x0"], row[0]["bottom"])
                assert darkness(pictures[page.page_number - 1].crop(facing)) > 0.35
                seen.append(code)
        assert seen == list(answers)


@EACH_PACK
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_whole_guide_takes_under_two_fifths_of_a_page_of_ink(shipped_pdfs, pack, paper):
    standard, low = (
        sum(
            map(
                darkness,
                images(
                    pick(shipped_pdfs, game=pack.stem, role="answers", paper=paper, edition=each)[0]["file"],
                    144,
                ),
            )
        )
        for each in ("standard", "low-ink")
    )
    assert low < 0.9 * standard and standard < 0.4
