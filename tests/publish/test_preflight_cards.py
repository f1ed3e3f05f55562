"""Preflight solves each printed card again, and holds it against its answer and its other printings."""

import shutil
from itertools import product

import pytest
from PIL import Image

from tests.helpers import SIGNAL, build, report, ribbon_pack
from tests.publish.damage import ANSWERS, CARDS, Copy, built, draw, labelled, replace, retype, said

ROWS = [row for row in map("".join, product("LKR", repeat=9)) if (row.count("L"), row.count("K")) == (4, 3)]
UNREAD = "misprint %s: the printed card cannot be read back: "


@pytest.fixture(scope="module")
def ribbon(tmp_path_factory):
    return built(tmp_path_factory, "cards,cards-fold,key,answers,web")


@pytest.fixture(scope="module")
def signal(tmp_path_factory):
    one_card = SIGNAL.read_text("utf-8").partition("    answer:")[0].replace("practice: true", "")
    return built(tmp_path_factory, "cards,key,cards-press,cards-png,web", pack=one_card)


def test_sound_files_pass(ribbon, signal):
    found = [report("preflight", folder, "--strict") for folder in (ribbon, signal)]
    assert [(each["problems"], each["files"], each["cards"]) for each in found] == [([], 5, 3), ([], 6, 1)]


@pytest.mark.parametrize(
    ("kind", "fragments"), [("ambiguous", "RKK LKR LRK LRK LRK"), ("unsolvable", "RLR KRK LLL LLK RKL")]
)
def test_a_printed_card_without_one_solution(ribbon, kind, fragments):
    with (out := Copy(ribbon, "cards")).pdf("cards") as pdf:
        retype(pdf, "fragment", *fragments.split())
    number = sum(all(fragment in row for fragment in fragments.split()) for row in ROWS)
    assert out.errors() == [f"{kind} A: as printed, the card has {number} solutions"]


@pytest.mark.parametrize(
    ("role", "label", "drawn", "spoken"),
    [("cards", "fragment", "RKK", "RKL"), ("key", "row", ANSWERS["A"], ANSWERS["B"])],
)
def test_signs_that_are_read_aloud_differently(ribbon, role, label, drawn, spoken):
    with (out := Copy(ribbon, role)).pdf(role) as pdf:
        retype(pdf, label, drawn, spoken=spoken)
    assert out.errors() == [f"misprint A: {drawn} is drawn, but is read aloud differently"]


def test_only_a_clues_own_spoken_form_is_compared_with_it(ribbon):
    with (out := Copy(ribbon, "cards")).pdf("cards") as pdf:
        card, grade = "/Label /card>> BDC", "/Label /grade>> BDC"
        replace(pdf.pages[0], card, f"{card} /Span <</ActualText (A title)>> BDC EMC")
        replace(pdf.pages[0], grade, f"{grade} {labelled('stars')}")
    assert out.errors() == []


@pytest.mark.parametrize(("label", "new"), [("seal", ["AAAA"]), ("fragment", ["LKR", "RKK"])])
def test_clues_that_are_not_the_seals(ribbon, label, new):
    with (out := Copy(ribbon, "cards")).pdf("cards") as pdf:
        retype(pdf, label, *new)
    assert out.errors() == ["misprint A: the printed clues are not those that the card's seal was made from"]


def test_a_card_that_differs_between_files(ribbon):
    pack = ribbon_pack(*(card.replace("RKK, LKR", "LKR, RKK") for card in CARDS))
    [other] = build(pack, "--only", "cards-fold", "--paper", "a4", out="other")
    with (out := Copy(ribbon, "cards", "cards-fold")).file("cards-fold") as file:
        shutil.copy(other["file"], file)
    assert out.errors() == ["misprint A: the card differs from the one in ribbon-remnants-cards-a4.pdf"]


@pytest.mark.parametrize(
    ("label", "new", "why"),
    [
        ("fragment", "RK", "it does not show 5 fragments of 3 symbols"),
        ("copies", "5", "its symbol counts are not the setup's"),
    ],
)
def test_a_ribbon_card_that_cannot_be_read_back(ribbon, label, new, why):
    with (out := Copy(ribbon, "cards")).pdf("cards") as pdf:
        retype(pdf, label, new)
    assert out.errors() == [UNREAD % "A" + why]


@pytest.mark.parametrize("row", ["2321310", "23213109"])
def test_a_received_row_that_cannot_be_read_back(signal, row):
    with (out := Copy(signal, "cards")).pdf("cards") as pdf:
        retype(pdf, "received", row, code=0)
    assert out.errors() == [UNREAD % "SS00" + "its received row is not 8 digits up to 3"]


@pytest.mark.parametrize(
    ("pattern", "new"),
    [
        (r'(?s)(data-label="card".*?data-label=")positions(".*?data-label=")sum"', r'\1x\2x"'),
        (r'(?s)(data-label="card".*?data-label="numbers">.*?>)1<', r"\g<1>0<"),
        (r'(?s)(data-label="card".*?data-label="numbers">.*?>)8<', r"\g<1>9<"),
    ],
    ids=["five checks", "position 0", "position 9"],
)
def test_checks_that_cannot_be_read_back_in_the_browser_edition(signal, pattern, new):
    (out := Copy(signal, "web")).substitute("web", pattern, new)
    assert out.errors() == [UNREAD % "SS00" + "it does not show 6 checks on positions 1 to 8"]


def test_dots_with_no_numbers_over_them(signal):
    with (out := Copy(signal, "cards")).pdf("cards") as pdf:
        replace(pdf.pages[0], "/Label /numbers", "/Label /other")
    assert out.errors() == ["unsolvable SS00: as printed, the card has 0 solutions"]


@pytest.mark.parametrize(
    ("label", "new", "error"),
    [
        ("row", ANSWERS["B"], "wrong-answer A: the guide's answer is not the printed card's solution"),
        ("seal", "AAAA", "misprint A: the answer's seal is not its card's"),
    ],
)
def test_an_answer_that_is_not_its_cards(ribbon, label, new, error):
    with (out := Copy(ribbon, "cards", "answers")).pdf("answers") as pdf:
        retype(pdf, label, new, code=0)  # the guide begins with the first challenge
    assert out.errors() == [error] and out.report().cards == 2


def without(pdf, label, count=1):
    """The last so many stretches with this label lose it."""
    page = [page for page in pdf.pages if f"/Label /{label}>>".encode() in page.Contents.read_bytes()][-1]
    page.Contents.write(
        b"/Label /x>>".join(page.Contents.read_bytes().rsplit(b"/Label /%s>>" % label.encode(), count))
    )


@pytest.mark.parametrize(
    ("role", "label", "lack"),
    [("cards", "card", "card"), ("key", "answer", "answer"), ("key", "row", "answer")],
)
def test_a_file_that_lacks_what_another_shows(ribbon, role, label, lack):
    with (out := Copy(ribbon, "cards", "key")).pdf(role) as pdf:
        without(pdf, label)
    assert f"misprint: it shows no {lack} for B" in out.errors()


def test_a_card_without_its_code(ribbon):
    with (out := Copy(ribbon, "cards")).pdf("cards") as pdf:
        without(pdf, "code")
    assert out.errors() == ["misprint: a card has no code"]


def test_a_file_with_no_card_at_all(ribbon):
    with (out := Copy(ribbon, "cards")).pdf("cards") as pdf:
        for page in pdf.pages:
            page.Contents.write(b"")
    assert out.errors() == ["misprint: it shows no card for any code"]


def test_a_reprint_may_lack_cards(ribbon):
    with (out := Copy(ribbon, "cards", "key")).pdf("cards") as pdf:
        without(pdf, "card")
    out.entry("cards")["reprint"] = True
    assert out.errors() == []


def test_an_answer_among_the_cards_is_no_guide(ribbon):
    with (out := Copy(ribbon, "cards")).pdf("cards") as pdf:
        draw(pdf.pages[0], labelled("answer", labelled("row")))
    assert not any("could not check the answer" in error for error in out.errors(strict=True))


@pytest.mark.parametrize(
    ("role", "what"),
    [
        ("cards", "A and B against a guide: none here gives an answer"),
        ("key", "the answer to P, A and B: no sound card here has that code"),
        ("cards-png", "the clues in this and 1 other images, only size and checksum"),
    ],
)
def test_what_could_not_be_checked_is_a_warning_and_strictly_an_error(ribbon, signal, role, what):
    out = Copy(signal if role == "cards-png" else ribbon, role)
    assert [(said(each), each.severity) for each in out.report().problems] == [
        (f"unchecked: could not check {what}", "warning")
    ]
    assert report("preflight", "out")["ok"] and not report("preflight", "out", "--strict")["ok"]


NOT_THE_FACE = "misprint SS00: the image is not the face in signal-salvage-cards-press.pdf"


@pytest.mark.parametrize(
    ("side", "box"), [("front", (935, 820, 1035, 900)), ("back", None)], ids=["one sum", "a blot"]
)
def test_an_image_that_is_not_the_press_files_face(signal, side, box):
    out = Copy(signal, "cards-press", "cards-png")
    with out.file("cards-png", side=side) as file, Image.open(file) as image:
        image.paste(
            image.crop(box) if box else Image.effect_noise((4, 4), 999).resize((80, 80), 0), (935, 700)
        )
        image.save(file, compress_level=0)
    assert out.errors() == [NOT_THE_FACE]


def test_an_image_of_the_wrong_size(signal):
    out = Copy(signal, "cards-press", "cards-png")
    with out.file("cards-png", side="front") as file, Image.open(file) as image:
        image.crop((0, 0, 1125, 1500)).save(file, compress_level=0)
    assert out.errors() == ["page-size: the image is 1125 × 1500 px, not 1125 × 1575", NOT_THE_FACE]
