"""Turns one order for one kit into finished files, in memory."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import cached_property
from typing import NamedTuple

from generator import __version__
from generator.documents import decks
from generator.documents.answer_booklet import answer_booklets
from generator.documents.booklets import kit_booklets
from generator.documents.calibration import calibration
from generator.documents.hints import hint_sheets
from generator.documents.job import Job
from generator.documents.kit import kit
from generator.documents.slips import guide
from generator.drawing.layout.marks import Document
from generator.drawing.layout.pen import Pen
from generator.drawing.pdf.finish import to_pdf
from generator.formats import CARD_SIZES, PNG_DPI, ROLES, Order
from generator.inputs.style.theme import read_theme
from generator.problems import Place, Refusal
from generator.proof.cards import digest
from generator.proof.explain import Explained, Kit, wording_for
from generator.publish.manifest import Entry

# What players may see is drawn from the job alone, which holds no challenge's answer.
_OPEN: dict[str, Callable[[Job], Document | list[Document]]] = {
    "kit": kit,
    "kit-booklet": kit_booklets,
    "cards": decks.fronts,
    "cards-duplex": decks.duplex,
    "cards-fold": decks.folded,
    "cards-press": decks.press,
    "cards-png": decks.press,
    "calibration": calibration,
}
_COVERED: dict[str, Callable[[Job, Sequence[Explained]], Document | list[Document]]] = {
    "answers": guide,
    "answers-booklet": answer_booklets,
    "hints": hint_sheets,
}


class File(NamedTuple):
    entry: Entry
    data: bytes


class Press:
    def __init__(self, whole: Kit, codes: set[str] | None = None) -> None:
        """With `codes`, it reprints just those cards, in files of their own."""
        self.kit = whole.only(codes) if codes else whole
        self.heading = whole.deck.heading
        self.words = wording_for(self.heading)
        self._whole = whole
        self._reprint = _reprint_name([card.code for card in self.kit.deck.cards]) if codes else ""
        self._pens: dict[str, Pen] = {}

    @cached_property
    def fingerprint(self) -> str:
        """Changes with anything that could change what the kit's files say."""
        project = self.heading.project
        cards = [
            (card.code, card.title, card.practice, card.puzzle.as_pack()) for card in self._whole.deck.cards
        ]
        series = {key: value for key, value in asdict(project.series).items() if key != "places"}
        return digest(__version__, project.fingerprint(), series, self.heading.title, cards)

    def job(self, order: Order) -> Job:
        if order.edition not in self._pens:
            theme = read_theme(self.heading.project, self.heading.game.name, order.edition)
            self._pens[order.edition] = Pen(theme, self.words, theme.sizes["scale"])
        return Job(self.kit.deck, order, self._pens[order.edition])

    def pdf(self, job: Job, document: Document) -> tuple[bytes, int]:
        series = self.heading.project.series
        return to_pdf(document, job.pen.theme, series.publisher or series.name, self.words.plain("language"))

    def files(self, order: Order) -> Iterator[File]:
        try:
            yield from self._files(order)
        except Refusal as refusal:
            # The defaults fit, so a fault that names no cause comes from the project's templates.
            own = self.heading.project.templates[1:]
            raise refusal.at(Place(str(own[0]))) if own and not order.card_size else refusal from None

    def _files(self, order: Order) -> Iterator[File]:
        job = self.job(order)
        if order.role == "web":
            from generator.documents.web import web_page

            yield File(self._entry(job, ".html", None), web_page(job, self.kit.explained).encode())
            return
        made = (
            _OPEN[order.role](job) if order.role in _OPEN else _COVERED[order.role](job, self.kit.explained)
        )
        documents = made if isinstance(made, list) else [made]
        for number, document in enumerate(documents, 1):
            data, pages = self.pdf(job, document)
            if order.role == "cards-png":
                yield from self._faces(job, data)
            elif len(documents) > 1:
                yield File(self._entry(job, ".pdf", pages, f"vol{number}") | {"volume": number}, data)
            else:
                yield File(self._entry(job, ".pdf", pages), data)

    def _faces(self, job: Job, pdf: bytes) -> Iterator[File]:
        from generator.drawing.pdf.images import page_images, png

        faces = ((card.code, side) for card in job.deck.cards for side in ("front", "back"))
        for (code, side), image in zip(faces, page_images(pdf, PNG_DPI), strict=True):
            entry = self._entry(job, f"/{self.heading.name}-{code}-{side}.png", 1)
            yield File(entry | {"code": code, "side": side}, png(image, PNG_DPI))

    def _entry(self, job: Job, ending: str, pages: int | None, volume: str = "") -> Entry:
        order, name, role = job.order, self.heading.name, ROLES[job.order.role]
        size = None
        if order.card_size:
            named = (key for key, known in CARD_SIZES.items() if known == order.card_size)
            size = next(named, "{:g}x{:g}".format(*order.card_size))
        edition = order.edition if order.edition != "standard" else None
        parts = (name, order.role, self._reprint, volume, size, edition, order.paper)
        entry = {
            "path": f"{name}/{'-'.join(filter(None, parts))}{ending}",
            "game": self.heading.game.name,
            "role": order.role,
            "paper": order.paper,
            "edition": order.edition,
            "spoilers": role.spoilers,
            "pages": pages,
            "kit": name,
            "setup": self.heading.setup.as_pack(),
            "version": self.heading.project.series.version,
            "fingerprint": self.fingerprint,
        }
        extras = {
            "card_size": role.has_cards and list(job.card_mm),
            "flip": order.flip,
            "offset": any(order.offset) and list(order.offset),
            "reprint": bool(self._reprint),
        }
        return entry | {key: value for key, value in extras.items() if value}


def _reprint_name(codes: list[str]) -> str:
    return f"reprint-{'+'.join(codes) if len(codes) < 4 else digest(codes)[:6]}"
