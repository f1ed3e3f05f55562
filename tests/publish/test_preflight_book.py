"""Preflight on the paperback and its cover."""

import pytest

from tests.helpers import MM
from tests.publish.damage import CARDS, Copy, built, draw, labelled, replace, text

BESIDE = "spoiler: page %d shows an answer or a hint beside a puzzle"


@pytest.fixture(scope="module")
def pristine(tmp_path_factory):
    return built(tmp_path_factory, "book,book-cover", cards=CARDS[1:2])


@pytest.fixture
def book(pristine):
    return Copy(pristine, "book")


@pytest.fixture
def cover(pristine):
    return Copy(pristine, "book-cover")


def test_a_sound_book_passes_and_so_does_its_cover_alone(pristine):
    assert Copy(pristine, "book", "book-cover").errors(strict=True) == []
    assert Copy(pristine, "book-cover").errors() == []


@pytest.mark.parametrize(("pages", "most"), [(25, 828), (22, 828), (26, 24)])
def test_a_number_of_pages_that_cannot_be_bound(book, monkeypatch, pages, most):
    monkeypatch.setattr("generator.publish.preflight.book.MOST_PAGES", most)
    with book.pdf("book") as pdf:
        del pdf.pages[pages:]
        while len(pdf.pages) < pages:
            pdf.add_blank_page(page_size=(432, 648))
    assert book.errors() == [
        f"page-count: a book needs an even number of pages from 24 to {most}, not {pages}"
    ]


def test_a_page_of_the_wrong_size(book):
    with book.pdf("book") as pdf:
        pdf.pages[2].MediaBox[3] += 9
    assert book.errors() == ["page-size: page 3 is 152.4 × 231.8 mm, not 152.4 × 228.6"]


@pytest.mark.parametrize(
    ("number", "content", "errors"),
    [
        (3, "21 300 2 2 re f", ["margin: page 3 has ink 7.4 mm from the spine; 24 pages need 9.525 mm"]),
        (4, "409 300 2 2 re f", ["margin: page 4 has ink 7.4 mm from the spine; 24 pages need 9.525 mm"]),
        (4, "21 300 2 2 re f", []),
        (4, "9 300 2 2 re f", ["margin: page 4 has ink 3.2 mm from its edge; the margin is 6.35 mm"]),
        (2, "0 0 1 rg 99 99 9 9 re f", ["misprint: page 2 has colour, but the book is black and white"]),
        (2, "0 1 0 rg 99 99 9 9 re f", ["misprint: page 2 has colour, but the book is black and white"]),
    ],
)
def test_ink_in_the_gutter_near_the_edge_or_in_colour(book, number, content, errors):
    with book.pdf("book") as pdf:
        draw(pdf.pages[number - 1], content)
    assert book.errors() == errors


def test_a_page_with_the_wrong_number(book):
    with book.pdf("book") as pdf:
        draw(pdf.pages[2], labelled("folio", text(pdf, pdf.pages[2], "7")))
    assert book.errors() == ["misprint: page 3 is numbered 7"]


@pytest.mark.parametrize(("label", "where"), [("answer", "facing"), ("hint", "facing"), ("hint", "overleaf")])
def test_a_spoiler_in_a_puzzles_opening(book, label, where):
    with book.pdf("book") as pdf:
        [puzzle] = (
            n for n, page in enumerate(pdf.pages, 1) if b"/Label /card>>" in page.Contents.read_bytes()
        )
        number = puzzle + (-1 if puzzle % 2 else 1) * (1 if where == "facing" else -1)
        draw(pdf.pages[number - 1], labelled(label))
    assert [each for each in book.errors() if "beside" in each] == [BESIDE % number] * (where == "facing")


def test_a_book_that_lost_an_answer(book):
    with book.pdf("book") as pdf:
        [page] = (page for page in pdf.pages if b"/Label /answer>>" in page.Contents.read_bytes())
        replace(page, "/Label /answer>>", "/Label /other>>")
    assert book.errors() == ["misprint: it shows no answer for A"]


def test_a_cover_of_the_wrong_height(cover):
    with cover.pdf("book-cover") as pdf:
        pdf.pages[0].MediaBox[1] -= 9
    assert cover.errors() == ["page-size: the cover is 231.8 mm high without its bleed, not 228.6"]


@pytest.mark.parametrize(
    ("roles", "wider", "fault"),
    [
        (["book"], 0.2, "1.57 mm does not fit the book’s 24 pages"),
        (["book"], -0.2, "1.17 mm does not fit the book’s 24 pages"),
        ([], -0.2, "1.17 mm does not fit any book"),
        ([], 50, "51.37 mm does not fit any book"),
        ([], 20, None),
    ],
)
def test_a_spine_of_the_wrong_width(pristine, roles, wider, fault):
    with (out := Copy(pristine, "book-cover", *roles)).pdf("book-cover") as pdf:
        pdf.pages[0].MediaBox[2] = float(pdf.pages[0].MediaBox[2]) + wider * MM
    assert out.errors() == ([f"page-size: a spine of {fault}"] if fault else [])


def test_a_book_that_grew_too_thick_for_its_cover(pristine):
    with (out := Copy(pristine, "book", "book-cover")).pdf("book") as pdf:
        pdf.add_blank_page(page_size=(432, 648)), pdf.add_blank_page(page_size=(432, 648))
    assert out.errors() == ["page-size: a spine of 1.37 mm does not fit the book’s 26 pages"]


def test_ink_where_the_barcode_goes(cover):
    with cover.pdf("book-cover") as pdf:
        pdf.pages[0].contents_add(b"0 g 350 60 4 4 re f")
    assert cover.errors() == ["margin: the place for the barcode is not blank"]
