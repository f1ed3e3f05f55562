"""Preflight on the paperback and its cover."""

import pikepdf
import pytest

from tests.helpers import MM
from tests.publish.damage import CARDS, Copy, built, draw, labelled, replace, retype, text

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
    monkeypatch.setattr("generator.formats.MOST_PAGES", most)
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
        draw(pdf.pages[2], labelled("folio", text(pdf, pdf.pages[2], "7").replace(" 6 Tf", " 7 Tf")))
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
        (["book"], 0.2, "1.57 mm does not fit the book’s 24 pages on white paper"),
        (["book"], -0.2, "1.17 mm does not fit the book’s 24 pages on white paper"),
        ([], -0.2, "1.17 mm does not fit any book"),
        ([], 50, "51.37 mm does not fit any book"),
        ([], 20, None),
    ],
)
def test_a_spine_of_the_wrong_width(pristine, roles, wider, fault):
    with (out := Copy(pristine, "book-cover", *roles)).pdf("book-cover") as pdf:
        pdf.pages[0].MediaBox[2] = float(pdf.pages[0].MediaBox[2]) + wider * MM
    # A spine that a book could have is then looked at, and the front's lettering now lies on it.
    assert out.errors() == [
        f"page-size: a spine of {fault}" if fault else "margin: the spine has ink within 1.6 mm of a fold"
    ]


def test_a_book_that_grew_too_thick_for_its_cover(pristine):
    with (out := Copy(pristine, "book", "book-cover")).pdf("book") as pdf:
        pdf.add_blank_page(page_size=(432, 648)), pdf.add_blank_page(page_size=(432, 648))
    assert out.errors() == ["page-size: a spine of 1.37 mm does not fit the book’s 26 pages on white paper"]


def test_ink_where_the_barcode_goes(cover):
    with cover.pdf("book-cover") as pdf:
        pdf.pages[0].contents_add(b"0 g 350 60 4 4 re f")
    assert cover.errors() == ["margin: the place for the barcode is not blank"]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("0.7 w 99 99 m 199 99 l S", "a line of 0.70 pt, and the least is 0.75"),
        ("0.5 0 0 0.5 0 0 cm 1.2 w 299 299 m 399 299 l S", "a line of 0.60 pt, and the least is 0.75"),
        ("q 0.1 w Q 99 99 m 199 99 l S", None),
        ("0.95 g 99 99 9 9 re f", "a grey of 5%, and the least is 10%"),
        ("TEXT", "type of 6.0 pt, and the least is 7"),
    ],
)
def test_what_is_too_fine_to_print(book, content, fault):
    with book.pdf("book") as pdf:
        draw(pdf.pages[2], content.replace("TEXT", text(pdf, pdf.pages[2], "small")))
    assert book.errors() == ([f"misprint: page 3 has {fault}"] if fault else [])


def test_small_type_on_the_cover_is_a_fault_and_a_pale_colour_is_not(cover):
    with cover.pdf("book-cover") as pdf:
        draw(pdf.pages[0], f"0.97 g {text(pdf, pdf.pages[0], 'small')}")
    assert cover.errors() == ["misprint: page 1 has type of 6.0 pt, and the least is 7"]


@pytest.mark.parametrize("damage", ["bookmark", "annotation", "opacity", "mask", "group"])
def test_bookmarks_annotations_and_transparency(book, damage):
    with book.pdf("book") as pdf:
        page = pdf.pages[2]
        if damage == "bookmark":
            with pdf.open_outline() as outline:
                outline.root.append(pikepdf.OutlineItem("Contents", 2))
        elif damage == "annotation":
            page.Annots = [pikepdf.Dictionary(Subtype=pikepdf.Name.Link, Rect=[99, 99, 109, 109])]
        elif damage == "group":
            page.Group = pikepdf.Dictionary(S=pikepdf.Name.Transparency)
        else:
            page.Resources.ExtGState = {"/G": {"/ca": 0.5} if damage == "opacity" else {"/SMask": {}}}
    has = "bookmarks or annotations" if damage in ("bookmark", "annotation") else "transparency"
    assert book.errors() == [f"misprint: it has {has}, which a printer may refuse"]


def test_a_book_of_the_last_version_is_not_held_to_the_newer_rules(book):
    with book.pdf("book") as pdf:
        draw(pdf.pages[2], "0.4 w 99 99 m 199 99 l S")
    del book.entry("book")["stock"]
    assert book.errors() == []


@pytest.mark.parametrize(("x", "faults"), [(4, 1), (5.5, 0), (51.5, 0), (54, 1)])
def test_ink_near_the_folds_of_the_spine(cover, x, faults):
    with cover.pdf("book-cover") as pdf:
        pdf.pages[0].MediaBox[2] = 882 + 58
        pdf.pages[0].contents_add(f"1 g 441 0 58 666 re f 0 g {441 + x - 1} 300 1.5 9 re f".encode())
    assert cover.errors() == ["margin: the spine has ink within 1.6 mm of a fold"] * faults


def test_a_spine_for_the_other_paper(pristine):
    (out := Copy(pristine, "book", "book-cover")).entry("book")["stock"] = "cream"
    assert out.errors() == ["page-size: a spine of 1.37 mm does not fit the book’s 24 pages on cream paper"]


@pytest.mark.slow
def test_puzzles_and_answers_under_the_wrong_numbers(tmp_path_factory):
    book = Copy(built(tmp_path_factory, "book", cards=CARDS[1:]), "book")
    with book.pdf("book") as pdf:
        retype(pdf, "ordinal", "2", code=2)
    assert "misprint A: the number 2 stands for two puzzles" in book.errors()
    with book.pdf("book") as pdf:
        retype(pdf, "ordinal", "7", code=0)
    assert "misprint: puzzle 1 is numbered 7" in book.errors()


def test_a_hint_that_faces_a_finale(book):
    with book.pdf("book") as pdf:
        draw(pdf.pages[1], labelled("read"))
        draw(pdf.pages[2], labelled("hint"))
    assert book.errors() == [BESIDE % 3]


def test_the_most_pages_are_those_of_the_books_size_and_paper(book, monkeypatch):
    monkeypatch.setattr(
        "generator.publish.preflight.book.most_pages",
        lambda *given: 22 * (given == ((152.4, 228.6), "white")),
    )
    assert book.errors() == ["page-count: a book needs an even number of pages from 24 to 22, not 24"]
