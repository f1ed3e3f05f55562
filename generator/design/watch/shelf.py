"""The files that the browser has asked for. Each is drawn on demand, and kept until a newer one is ready."""

import secrets
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import NamedTuple

import pypdfium2

from generator.design.watch.chores import Chores, Urgency, attempt
from generator.drawing.pdf.images import page_images, png
from generator.formats import OutputSpec
from generator.problems import Log, Problem
from generator.proof.cards import digest
from generator.publish.renderer import File, KitRenderer
from generator.publish.series_renderer import SeriesRenderer

Renderer = KitRenderer | SeriesRenderer
_MOST_KEPT = 12
_SMALL, _LARGE = 760, 1900  # pixels, on a page's longer side
_KINDS = {
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".svg": "image/svg+xml",
    ".html": "text/html",
}


class Sheaf(NamedTuple):
    """One file."""

    name: str
    kind: str
    data: bytes
    spoilers: bool
    pages: Sequence[tuple[int, int]]  # the size of each, in points


@dataclass(frozen=True)
class Drawn:
    key: str
    wanted: str = ""  # the fingerprint last asked for
    done: str = ""  # and the one last tried
    stamp: str = ""
    files: Sequence[Sheaf] = ()
    problems: Sequence[Problem] = ()


class Shelf:
    def __init__(self, chores: Chores, announce: Callable[[], None]) -> None:
        self._chores, self._announce = chores, announce
        self._drawn: dict[str, Drawn] = {}  # the one asked for longest ago is first
        self._lock = threading.Lock()

    def get(self, name: str, renderer: Renderer, output: OutputSpec) -> Drawn:
        """What there is now. If that is out of date, the new files are announced when they are ready."""
        key = digest(name, output)[:12]
        with self._lock:
            drawn = self._drawn.pop(key, None) or Drawn(key)
            if drawn.wanted != renderer.fingerprint:
                drawn = replace(drawn, wanted=renderer.fingerprint)
                self._chores.add(Urgency.FILE, lambda: self._draw(key, renderer, output))
            self._drawn = dict(list(self._drawn.items())[-_MOST_KEPT:]) | {key: drawn}
        return drawn

    def _draw(self, key: str, renderer: Renderer, output: OutputSpec) -> None:
        if self._drawn.get(key, Drawn(key)).wanted != renderer.fingerprint:
            return  # a later save has overtaken it
        log = Log()
        files = attempt(log, lambda: [_sheaf(file) for file in renderer.files(output)])
        with self._lock:
            if drawn := self._drawn.get(key):
                drawn = drawn if files is None else replace(drawn, files=files, stamp=secrets.token_hex(4))
                self._drawn[key] = replace(drawn, done=renderer.fingerprint, problems=log)
        self._announce()

    def file(self, key: str, index: int) -> Sheaf | None:
        with self._lock:
            files = self._drawn.get(key, Drawn(key)).files
        return files[index] if index < len(files) else None

    def picture(self, key: str, index: int, page: int, large: bool) -> tuple[str, bytes] | None:
        """Its kind and its bytes. Pages count from 1."""
        file = self.file(key, index)
        if not file or not 1 <= page <= len(file.pages):
            return None
        if file.kind.startswith("image/"):
            return file.kind, file.data
        dpi = round((_LARGE if large else _SMALL) * 72 / max(file.pages[page - 1]))
        return "image/png", self._chores.wait_for(Urgency.PICTURE, lambda: page_png(file.data, page, dpi))


def page_png(pdf: bytes, page: int, dpi: int) -> bytes:
    [image] = page_images(pdf, dpi, [page - 1])
    return png(image, dpi, effort=1)


def _sheaf(file: File) -> Sheaf:
    path = PurePosixPath(file.entry.path)
    kind = _KINDS.get(path.suffix, "application/octet-stream")
    pages = [(400, 400)] if kind.startswith("image/") else []  # a picture is fitted into a square
    if path.suffix == ".pdf":
        with pypdfium2.PdfDocument(file.data) as document:
            sizes = map(document.get_page_size, range(len(document)))
            pages = [(round(width), round(height)) for width, height in sizes]
    return Sheaf(path.name, kind, file.data, file.entry.spoilers, pages)
