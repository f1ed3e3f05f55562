"""Draws files and pictures in memory. Nothing else in the desk uses the renderer."""

from collections.abc import Callable, Sequence
from mimetypes import MimeTypes
from pathlib import Path
from typing import NamedTuple, TypeVar

import pypdfium2

from generator.documents.card import face
from generator.drawing.pdf.images import page_images, png
from generator.formats import OutputSpec
from generator.problems import Log, io_refusal
from generator.proof.cards import Card
from generator.proof.explain import explain
from generator.proof.prove import Group
from generator.publish.fingerprints import of_kit, of_look
from generator.publish.renderer import Renderer

T = TypeVar("T")
_KINDS = MimeTypes()  # Python's own table, and not this machine's


class File(NamedTuple):
    name: str
    kind: str
    data: bytes
    spoilers: bool
    pages: Sequence[tuple[float, float]]  # the size of each, in points


class DrawableKit:
    def __init__(self, group: Group, log: Log) -> None:
        log.extend((kit := explain(group)).warnings())
        self.kit, self.renderer = kit, Renderer()
        self.spec, self.cards, self.words = kit.deck.spec, kit.explained, self.renderer.words(kit.deck.spec)
        # Taken now, while the files are as they were proven.
        self.fingerprint = of_kit(kit, of_look(self.spec))

    def is_made_from(self, file: Path) -> bool:
        """As one of its packs, or as a template of its game alone."""
        return file.parent.name == self.spec.game.name or str(file) in {e.card.place.file for e in self.cards}

    def face(self, card: Card) -> bytes:
        job = self.renderer.job(self.kit.deck, OutputSpec())
        data, _ = job.pdf(job.document(card.code, [face(job, card, job.card)]))
        return page_png(data, 1, dpi=180)

    def lay_out(self, role: str, log: Log) -> None:
        attempt(log, lambda: self.renderer.lay_out([self.kit], OutputSpec(role), log))


def draw(kits: Sequence[DrawableKit], output: OutputSpec) -> list[File]:
    made = kits[0].renderer.files([each.kit for each in kits], output, Log())
    return [_file(Path(entry.path), data, entry.spoilers) for entry, data in made]


def _file(path: Path, data: bytes, spoilers: bool) -> File:
    kind = _KINDS.guess_type(path.name)[0] or "application/octet-stream"
    pages = [(400.0, 400.0)] if kind.startswith("image/") else []  # a picture is fitted into a square
    if path.suffix == ".pdf":
        with pypdfium2.PdfDocument(data) as document:
            pages = list(map(document.get_page_size, range(len(document))))
    return File(path.name, kind, data, spoilers, pages)


def page_png(pdf: bytes, page: int, dpi: int) -> bytes:
    [image] = page_images(pdf, dpi, [page - 1])
    return png(image, dpi)


def attempt(log: Log, work: Callable[[], T]) -> T | None:
    try:
        return log.attempt(work)
    except OSError as error:  # an editor can take a file away between finding it and reading it
        doing = "read this" if error.filename else "read the project's folder"
        log.extend(io_refusal(error.filename or ".", doing, error, "Put it back, or save it again.").problems)
        return None
