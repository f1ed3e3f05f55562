"""What the preview shows: the last good pages, the cards that changed, and the present problems."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from generator.design.own_templates import template_problems
from generator.documents.card import face
from generator.documents.roles import ESSENTIAL_ROLES
from generator.drawing.pdf.images import page_images, png
from generator.formats import OutputSpec
from generator.problems import Log, Problem, Refusal, io_refusal, with_new
from generator.proof.explain import Explained, hint_texts, step_texts
from generator.proof.prove import Proof, prove
from generator.publish.build import kits_of
from generator.publish.manifest import sha256
from generator.publish.renderer import KitRenderer

_MOST_CHANGED = 12


@dataclass(frozen=True)
class Pdf:
    name: str
    data: bytes
    pages: int
    spoilers: bool = False

    @cached_property
    def key(self) -> str:
        return sha256(self.data)[:16]


@dataclass(frozen=True)
class Drawn:
    files: Sequence[Pdf]
    warnings: Sequence[Problem]


@dataclass(frozen=True)
class Changed:
    card: Explained
    face: Pdf
    steps: Sequence[str]
    hints: Sequence[str]


@dataclass(frozen=True)
class Snapshot:
    version: int = 0
    problems: Sequence[Problem] = ()
    changed: Sequence[Changed] = ()
    files: Sequence[Pdf] = ()
    drawing: bool = True


class Preview:
    def __init__(self, paths: Sequence[Path]) -> None:
        self.view = Snapshot()
        self._paths = paths
        self._cards: dict[tuple[str, str], Explained] = {}
        self._drawn: dict[tuple[str, str], Drawn] = {}  # by kit and fingerprint
        self._sound_templates: object = None
        self._news = threading.Condition()
        self._rendering = threading.Lock()  # pdfium allows one thread at a time

    def rebuild(self) -> Sequence[Problem]:
        before = self.view
        try:
            proof = prove(self._paths)
            kits, warnings = kits_of(proof)
            renderers = {renderer.spec.name: renderer for renderer in map(KitRenderer, kits)}
            cards = {
                (name, each.card.code): each for name in renderers for each in renderers[name].kit.explained
            }
            fresh = [
                key for key, each in cards.items() if self._cards and not _same(each, self._cards.get(key))
            ]
            # A save that changes no card, such as a new colour, redraws those that were last changed.
            shown = fresh or [
                key for key, each in cards.items() if any(_same(each, old.card) for old in before.changed)
            ]
            log = Log()  # held back, since the kit may fail in the same way and find the line at fault
            tried = (log.attempt(_changed, renderers[key[0]], cards[key]) for key in shown[:_MOST_CHANGED])
            changed = list(filter(None, tried))
            # The card goes out first, since whole kits take longer.
            self._show(problems=warnings, changed=changed, drawing=True)
            keys = [(name, renderer.fingerprint) for name, renderer in renderers.items()]
            self._drawn = {key: self._drawn.get(key) or _drawn(renderers[key[0]]) for key in keys}
        except Refusal as refusal:
            self._show(problems=refusal.problems, changed=before.changed, drawing=False)
        except OSError as error:  # an editor can take a file away between finding it and reading it
            failure = io_refusal(error.filename, "read this", error, "Save it again.")
            self._show(problems=failure.problems, changed=before.changed, drawing=False)
        else:
            self._cards = cards
            first = sorted(self._drawn, key=lambda key: all(key[0] != name for name, _ in shown))
            noted = [each for key in first for each in self._drawn[key].warnings]
            problems = with_new(warnings, log + noted)
            files = [file for key in first for file in self._drawn[key].files]
            # What the preview does not show is tried last, so that the pages do not wait for it.
            self._show(problems=problems, files=files)
            self._show(problems=with_new(problems, self._template_problems(proof)), drawing=False)
        return self.view.problems

    def _template_problems(self, proof: Proof) -> Sequence[Problem]:
        """Tried again when a template changes; and while any is found, since a card may be the cause."""
        projects = dict.fromkeys(spec.project for spec, _ in proof.sound)
        with suppress(OSError):  # an editor is saving, so another rebuild follows
            saved = [(file, file.stat().st_mtime_ns) for project in projects for file in project.own_texts()]
            if (saved, projects) != self._sound_templates:
                problems = template_problems(proof.sound)
                self._sound_templates = None if problems else (saved, projects)
                return problems
        return ()

    def close(self) -> None:
        """Waits for the page being rendered, and lets no other start: pdfium must be idle at exit."""
        self._rendering.acquire()

    def after(self, version: int, seconds: float) -> Snapshot:
        """The view, as soon as it is not this version, or when the time is up."""
        with self._news:
            self._news.wait_for(lambda: self.view.version != version, seconds)
            return self.view

    def image(self, key: str, page: int) -> bytes | None:
        view = self.view
        faces = [each.face for each in view.changed]
        pdf = next((pdf for pdf in (*faces, *view.files) if pdf.key == key and 1 <= page <= pdf.pages), None)
        if not pdf:
            return None
        dpi = 160 if pdf in faces else 100
        with self._rendering:
            [image] = page_images(pdf.data, dpi, [page - 1])
            return png(image, dpi, effort=1)

    def _show(self, **changes: Any) -> None:
        with self._news:
            self.view = replace(self.view, version=self.view.version + 1, **changes)
            self._news.notify_all()


def _same(one: Explained, other: Explained | None) -> bool:
    return other is not None and one.card == other.card


def _changed(renderer: KitRenderer, each: Explained) -> Changed:
    job = renderer.job(OutputSpec())
    data, _ = job.pdf(job.document(each.card.code, [face(job, each.card, job.card)]))
    words = renderer.words
    return Changed(
        each,
        Pdf(each.card.code, data, 1),
        step_texts(words, each.reasoning),
        hint_texts(words, renderer.spec, each),
    )


def _drawn(renderer: KitRenderer) -> Drawn:
    files = (file for role in ESSENTIAL_ROLES for file in renderer.files(OutputSpec(role)))
    pdfs = [Pdf(Path(entry.path).name, data, entry.pages or 0, entry.spoilers) for entry, data in files]
    return Drawn(pdfs, list(renderer.warnings.values()))
