"""Checks of one file by itself: checksum, sizes, margins and fonts."""

import io
import logging
import math
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import structs
from PIL import Image
from pypdf import PdfReader
from pypdf.generic import StreamObject

from generator.documents.roles import ROLES
from generator.drawing.layout.marks import Picture
from generator.drawing.pdf.images import jpeg
from generator.formats import BLEED, PNG_DPI
from generator.problems import Log, Place, Problem, ticking
from generator.publish.manifest import NAME, REBUILD, Entry, Packed, file_of, sha256_of
from generator.publish.preflight.book import book_faults
from generator.publish.preflight.ink_limit import ink_problems
from generator.publish.preflight.paper import margin_faults, size_faults
from generator.publish.preflight.printed import Part, PdfText, read_html

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # damage is reported as a problem instead


@dataclass
class BuiltFile:
    """A file that could be read, and what it shows."""

    entry: Entry
    path: Path
    pages: list[Part] = field(default_factory=list)
    hidden: str = ""  # the text of its objects, shown or not
    previews: list[Picture] = field(default_factory=list)
    likeness: tuple[tuple[int, int], bytes] = ((0, 0), b"")  # of a card's image: blurred, and compressed

    def problem(self, kind: str, summary: str, code: str | None = None, remedy: str = REBUILD) -> Problem:
        return Problem(kind, summary, remedy, Place(str(self.path)), code)

    def find(self, label: str) -> list[Part]:
        return [part for page in self.pages for part in page.find(label)]

    def by_kit(self) -> Iterator["BuiltFile"]:
        """Itself; or if it holds all the kits, a view for each without what is labelled as another's."""
        if not self.entry.kits:
            yield self
        for each in self.entry.kits:
            others = {f"kit-{other.kit}" for other in self.entry.kits if other.kit != each.kit}
            entry = structs.replace(self.entry, kit=each.kit, game=each.game, setup=each.setup)
            yield replace(self, entry=entry, pages=[_without(others, page) for page in self.pages])


def _without(labels: set[str], part: Part) -> Part:
    return replace(part, parts=[_without(labels, inner) for inner in part.parts if inner.label not in labels])


def listed_bytes(folder: Path, entry: Entry | Packed, log: Log) -> bytes | None:
    path = listed_file(folder, entry, log)
    return path.read_bytes() if path else None


def listed_file(folder: Path, entry: Entry | Packed, log: Log) -> Path | None:
    """The file, if it is there; and a problem if it has changed."""
    path = file_of(folder, entry.path)
    if not path:
        summary = f"it lists {entry.path[:80]!r}, which is no file inside the folder"
        log.append(Problem("manifest", summary, REBUILD, Place(str(folder / NAME))))
        return None
    place = Place(str(path))
    if not path.is_file():
        log.append(
            Problem("missing-file", "the manifest lists this file, but it is missing", "Build again.", place)
        )
        return None
    try:
        digest = sha256_of(path)
    except OSError as error:
        log.append(Problem("unreadable", f"the file cannot be read ({error.strerror})", REBUILD, place))
        return None
    if digest != entry.sha256:
        log.append(
            Problem(
                "checksum", "the file has changed since it was built: its checksum differs", REBUILD, place
            )
        )
    return path


class Reading(NamedTuple):
    """One file to be read."""

    folder: Path
    entry: Entry
    books: Sequence[Entry]  # in which a cover finds its own
    preview: int  # pixels on the longer side of a picture of each page; 0 for none

    @property
    def doing(self) -> str:
        return f"preflight: {self.entry.path}"

    @property
    def weight(self) -> int:
        return self.entry.pages or 1


def read_file(reading: Reading, log: Log) -> BuiltFile | None:
    folder, entry = reading.folder, reading.entry
    if (data := listed_bytes(folder, entry, log)) is None:
        return None
    read = BuiltFile(entry, folder / entry.path)
    try:
        reader = {".pdf": _pdf, ".png": _png, ".jpg": _png, ".html": _html, ".svg": _html}[read.path.suffix]
        log.extend(read.problem(*fault) for fault in dict.fromkeys(reader(read, data, reading)))
        if read.path.suffix == ".pdf" and ROLES[entry.role].archive == "print-shop":
            log.extend(ink_problems(PdfReader(io.BytesIO(data)), read.path))
    except Exception as error:  # a damaged file can fail anywhere inside its library
        log.append(
            read.problem(
                "unreadable", f"the file or its manifest entry cannot be read ({type(error).__name__})"
            )
        )
        return None
    return read


def _html(read: BuiltFile, data: bytes, reading: Reading) -> list[tuple[str, str]]:
    read.pages = [read_html(data.decode())]
    return []


def _png(read: BuiltFile, data: bytes, reading: Reading) -> Iterator[tuple[str, str]]:
    wanted = tuple(round((side + 2 * BLEED) / 25.4 * PNG_DPI) for side in read.entry.card_size or ())
    with Image.open(io.BytesIO(data)) as image:
        image.load()
        if reading.preview:
            small = image.reduce(math.ceil(max(image.size) / reading.preview))
            read.previews.append(Picture(small.width, small.height, jpeg(small)))
        if not ROLES[read.entry.role].images_of:
            return
        likeness = blurred(image)
        read.likeness = likeness.size, zlib.compress(likeness.tobytes(), 1)
        if image.size != wanted:
            yield (
                "page-size",
                f"the image is {image.width} × {image.height} px, not {wanted[0]} × {wanted[1]}",
            )


def _pdf(read: BuiltFile, data: bytes, reading: Reading) -> Iterator[tuple[str, str]]:
    entry, reader, text = read.entry, PdfReader(io.BytesIO(data)), PdfText()
    read.pages = [text.page(page) for page in ticking(reader.pages, "page")]
    yield from (("font", fault) for fault in sorted(text.faults))
    if len(read.pages) != entry.pages:
        yield "page-count", f"it has {len(read.pages)} pages, but the manifest says {entry.pages}"
    if ROLES[entry.role].trimmed:
        yield from book_faults(entry, data, reader, read.pages, reading.books)
    else:
        yield from size_faults(entry, reader)
        yield from margin_faults(entry, data, read.pages, read.previews, reading.preview)
    if not entry.spoilers:
        read.hidden = "\n".join(_all_text(reader))


def blurred(image: Image.Image) -> Image.Image:
    """In grey, with half a millimetre averaged: that is thinner than any clue's stroke."""
    return image.convert("L").reduce(6)


def _all_text(reader: PdfReader) -> Iterator[str]:
    """Every string and stream, whether or not a page uses it. Fonts and pictures hold no text."""

    def inside(value: Any) -> Iterator[str]:
        if (
            isinstance(value, StreamObject)
            and value.keys().isdisjoint(("/Length1", "/Picture"))
            and value.get("/Subtype") != "/Image"
        ):
            yield value.get_data().decode("latin-1")
        if isinstance(value, str):
            yield value
        elif isinstance(value, dict | list):
            for item in dict.values(value) if isinstance(value, dict) else value:
                yield from inside(item)

    for number in sorted(
        {*reader.xref_objStm, *(number for table in reader.xref.values() for number in table)} - {0}
    ):
        yield from inside(reader.get_object(number))
