"""The function that draws each role. It is apart from the roles, so that proving loads no drawing code."""

from collections.abc import Callable, Iterable, Sequence

from generator.documents import booklets, decks
from generator.documents.answers.booklet import answer_booklets
from generator.documents.answers.hints import hint_sheets
from generator.documents.answers.key import answer_key
from generator.documents.answers.slips import guide
from generator.documents.book.cover import cover
from generator.documents.book.interior import interior
from generator.documents.boxed import rules_and_sheets
from generator.documents.browser.page import web_page
from generator.documents.calibration import calibration
from generator.documents.job import Asset, Job, Kits
from generator.documents.kit import kit
from generator.documents.pictures.images import images
from generator.documents.pictures.store import store
from generator.documents.press_pieces import press_pieces
from generator.documents.sitting import sitting
from generator.documents.worksheets.sheets import worksheet_key, worksheets
from generator.drawing.layout.marks import Document
from generator.proof.explain import Explained

Made = Document | Iterable[Document | Asset]
Drawer = Callable[[Kits], Made]


def _for_players(draw: Callable[[Job], Made]) -> Drawer:
    return lambda kits: draw(kits[0][0])


def _with_answers(draw: Callable[[Job, Sequence[Explained]], Made]) -> Drawer:
    return lambda kits: draw(*kits[0])


DRAWERS: dict[str, Drawer] = {
    "sitting": _for_players(sitting),
    "kit": _for_players(kit),
    "kit-booklet": _for_players(booklets.kit_booklets),
    "answers": _with_answers(guide),
    "answers-booklet": _with_answers(answer_booklets),
    "hints": _with_answers(hint_sheets),
    "key": _with_answers(answer_key),
    "cards": _for_players(decks.fronts),
    "cards-duplex": _for_players(decks.duplex),
    "cards-fold": _for_players(decks.folded),
    "cards-press": _for_players(decks.press),
    "cards-png": _for_players(decks.images),
    "pieces-press": _for_players(press_pieces),
    "rules-and-sheets": _for_players(rules_and_sheets),
    "calibration": _for_players(calibration),
    "web": _with_answers(web_page),
    "book": interior,
    "book-cover": cover,
    "worksheet": _for_players(worksheets),
    "worksheet-key": _with_answers(worksheet_key),
    "images": _with_answers(images),
    "store": _for_players(store),
}
