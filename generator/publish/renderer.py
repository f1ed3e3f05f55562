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
from generator.formats import CARD_SIZES, PNG_DPI, ROLES, OutputSpec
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


class KitRenderer:
    def __init__(self, whole: Kit, codes: set[str] | None = None) -> None:
        """With `codes`, it reprints just those cards, in files of their own."""
        self.kit = whole.only(codes) if codes else whole
        self.spec = whole.deck.spec
        self.words = wording_for(self.spec)
        self._whole = whole
        self._reprint = _reprint_name([card.code for card in self.kit.deck.cards]) if codes else ""
        self._pens: dict[str, Pen] = {}

    @cached_property
    def fingerprint(self) -> str:
        """Changes with anything that could change what the kit's files say."""
        project = self.spec.project
        cards = [
            (card.code, card.title, card.practice, card.puzzle.as_pack()) for card in self._whole.deck.cards
        ]
        series = {key: value for key, value in asdict(project.series).items() if key != "places"}
        return digest(__version__, project.fingerprint(), series, self.spec.title, cards)

    def job(self, output: OutputSpec) -> Job:
        if output.edition not in self._pens:
            theme = read_theme(self.spec.project, self.spec.game.name, output.edition)
            self._pens[output.edition] = Pen(theme, self.words, theme.sizes["scale"])
        return Job(self.kit.deck, output, self._pens[output.edition])

    def pdf(self, job: Job, document: Document) -> tuple[bytes, int]:
        series = self.spec.project.series
        return to_pdf(document, job.pen.theme, series.publisher or series.name, self.words.plain("language"))

    def files(self, output: OutputSpec) -> Iterator[File]:
        try:
            yield from self._files(output)
        except Refusal as refusal:
            # The defaults fit, so a fault that names no cause comes from the project's templates.
            own = self.spec.project.templates[1:]
            raise refusal.at(Place(str(own[0]))) if own and not output.card_size else refusal from None

    def _files(self, output: OutputSpec) -> Iterator[File]:
        job = self.job(output)
        if output.role == "web":
            from generator.documents.web import web_page

            yield File(self._entry(job, ".html", None), web_page(job, self.kit.explained).encode())
            return
        made = (
            _OPEN[output.role](job)
            if output.role in _OPEN
            else _COVERED[output.role](job, self.kit.explained)
        )
        documents = made if isinstance(made, list) else [made]
        for number, document in enumerate(documents, 1):
            data, pages = self.pdf(job, document)
            if output.role == "cards-png":
                yield from self._faces(job, data)
            elif len(documents) > 1:
                yield File(self._entry(job, ".pdf", pages, f"vol{number}") | {"volume": number}, data)
            else:
                yield File(self._entry(job, ".pdf", pages), data)

    def _faces(self, job: Job, pdf: bytes) -> Iterator[File]:
        from generator.drawing.pdf.images import page_images, png

        faces = ((card.code, side) for card in job.deck.cards for side in ("front", "back"))
        for (code, side), image in zip(faces, page_images(pdf, PNG_DPI), strict=True):
            entry = self._entry(job, f"/{self.spec.name}-{code}-{side}.png", 1)
            yield File(entry | {"code": code, "side": side}, png(image, PNG_DPI))

    def _entry(self, job: Job, ending: str, pages: int | None, volume: str = "") -> Entry:
        output, name, role = job.output, self.spec.name, ROLES[job.output.role]
        size = None
        if output.card_size:
            named = (key for key, known in CARD_SIZES.items() if known == output.card_size)
            size = next(named, "{:g}x{:g}".format(*output.card_size))
        edition = output.edition if output.edition != "standard" else None
        parts = (name, output.role, self._reprint, volume, size, edition, output.paper)
        entry = {
            "path": f"{name}/{'-'.join(filter(None, parts))}{ending}",
            "game": self.spec.game.name,
            "role": output.role,
            "paper": output.paper,
            "edition": output.edition,
            "spoilers": role.spoilers,
            "pages": pages,
            "kit": name,
            "setup": self.spec.setup.as_pack(),
            "version": self.spec.project.series.version,
            "fingerprint": self.fingerprint,
        }
        extras = {
            "card_size": role.has_cards and list(job.card_mm),
            "flip": output.flip,
            "offset": any(output.offset) and list(output.offset),
            "reprint": bool(self._reprint),
        }
        return entry | {key: value for key, value in extras.items() if value}


def _reprint_name(codes: list[str]) -> str:
    return f"reprint-{'+'.join(codes) if len(codes) < 4 else digest(codes)[:6]}"
