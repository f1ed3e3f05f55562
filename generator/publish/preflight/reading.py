"""Reads one file back, with the checks of its role's kind."""

import io
import json
import logging
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdfium2
from PIL import Image
from pypdf import PdfReader
from pypdf.generic import StreamObject

from generator.documents.roles import ROLES, CardImages, Cover, Interior, Paperback, Press, Sheets
from generator.drawing.pdf.images import page_image
from generator.formats import PNG_DPI
from generator.games.registry import GAMES, game_of
from generator.problems import Log, Place, Problem, Refusal, quoted, ticking
from generator.publish.manifest import NAME, REBUILD, Entry, Included
from generator.publish.preflight import book, paper, pixels
from generator.publish.preflight.findings import Fault, Findings, Likeness, Reading, Shown, Thumbnail
from generator.publish.preflight.ink_limit import ink_problems
from generator.publish.preflight.printed import Part, PdfText, read_html
from generator.publish.preflight.shown import shown_of
from generator.publish.preflight.spoilers import exposed

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # damage is reported as a problem instead
_PLAIN = re.compile(rb"\d+ \d+ obj(?:[^<(#%e]|<<|e(?!ndobj|ndstream|am\b))*+endobj")
_SPOKEN = re.compile(r'<(?:title|desc)\b[^<]*|aria-label="[^"]*')  # in an SVG, but not drawn


def read(reading: Reading) -> Findings:
    """Its pages are large, and do not leave this function."""
    entry = reading.entry
    kits = entry.kits or [Included(str(entry.kit), str(entry.game), entry.setup, entry.definition)]
    if entry.role not in ROLES or not all(kit.game in GAMES or kit.definition for kit in kits):
        summary = f"{quoted(entry.path)} has no known game or role"
        return Findings([Problem("manifest", summary, REBUILD, Place(NAME))], [], [])
    file = _File(reading)
    try:
        file.read()
    except Exception as error:  # a damaged file can fail anywhere inside its library
        fault = Fault("unreadable", f"the file or its manifest entry cannot be read ({type(error).__name__})")
        return Findings([*file.log, fault.of(entry)], [], [])
    shown = [each for kit in kits if (each := file.log.attempt(file.shown, kit))]
    return Findings(list(dict.fromkeys(file.log)), shown, file.thumbnails)


@dataclass
class _File:
    reading: Reading
    log: Log = field(default_factory=Log)
    pages: list[Part] = field(default_factory=list)
    hidden: str = ""  # the text of its objects, shown or not
    thumbnails: list[Thumbnail] = field(default_factory=list)
    faces: dict[tuple[str, str], Likeness] = field(default_factory=dict)

    def read(self) -> None:
        entry = self.reading.entry
        data = (path := self.reading.folder / entry.path).read_bytes()
        if path.suffix in (".html", ".svg"):
            self.pages = [read_html(text := data.decode())]
            self.hidden = "" if entry.spoilers else "\n".join(_SPOKEN.findall(text))
        else:
            faults = self._pdf(entry, data) if path.suffix == ".pdf" else self._image(entry, data)
            self.log.extend(fault.of(entry) for fault in faults)

    def shown(self, kit: Included) -> Shown:
        """In a file of several kits, each is read without what is labelled as another's."""
        entry = self.reading.entry
        try:
            setup = (game := game_of(kit.game, kit.definition)).read_setup(kit.setup)
        except Refusal as refusal:
            raise refusal.at(Place(NAME)) from None
        others = {f"kit-{other.kit}" for other in entry.kits if other.kit != kit.kit}
        pages = [page.without(others) for page in self.pages] if others else self.pages
        shown, faults = shown_of(pages, ROLES[entry.role], game, setup)
        self.log.extend(fault.of(entry) for fault in faults)
        name, seen = (
            json.dumps([kit.game, kit.setup], sort_keys=True),
            exposed(entry, pages, self.hidden, setup.length),
        )
        return shown._replace(kit=name, exposed=seen, faces=self.faces)

    def _image(self, entry: Entry, data: bytes) -> Iterator[Fault]:
        with Image.open(io.BytesIO(data)) as image:
            image.load()
            if not entry.spoilers:
                self.hidden = "\n".join(note for note in image.info.values() if isinstance(note, str))
            if isinstance(ROLES[entry.role], CardImages):
                yield from paper.image_faults(entry, image)
                self.faces[str(entry.code), str(entry.side)] = pixels.likeness(image)
            if size := self.reading.thumbnail:
                self.thumbnails.append(pixels.thumbnail(image.reduce(math.ceil(max(image.size) / size))))

    def _pdf(self, entry: Entry, data: bytes) -> Iterator[Fault]:
        reader, text, role = PdfReader(io.BytesIO(data)), PdfText(), ROLES[entry.role]
        self.pages = [text.page(page) for page in ticking(reader.pages, "page")]
        yield from (Fault("font", fault) for fault in sorted(text.faults))
        if len(self.pages) != entry.pages:
            yield Fault("page-count", f"it has {len(self.pages)} pages, but the manifest says {entry.pages}")
        if not entry.spoilers:
            self.hidden = "\n".join(_all_text(reader, data))
        with pypdfium2.PdfDocument(data) as document:
            for number, page in enumerate(ticking(document, "pixels of page"), 1):
                yield from self._page(entry, number, page)
                page.close()
        if isinstance(role, Press):
            self.log.extend(ink_problems(reader, Place(entry.path)))
        if isinstance(role, Paperback):
            self.log.extend(book.service_problems(entry, reader, isinstance(role, Interior)))
        if isinstance(role, Interior):
            yield from book.book_faults(entry, self.pages)

    def _page(self, entry: Entry, number: int, page: Any) -> Iterator[Fault]:
        """It is opened once, for every check that needs its pixels."""
        part = self.pages[number - 1]
        match ROLES[entry.role]:
            case Sheets():
                yield from paper.sheet_faults(entry, number, page)
            case Press():
                yield from paper.press_faults(entry, number, page, part)
            case Interior():
                yield from book.page_faults(entry, number, page, self.pages)
            case Cover():
                yield from book.cover_faults(entry, page, self.reading.book)
        if self.reading.has_images and (face := part.first("card") or part.first("back")):
            side = "front" if face.label == "card" else "back"
            self.faces[face.text_of("code"), side] = pixels.likeness(page_image(page, PNG_DPI))
        if size := self.reading.thumbnail:
            self.thumbnails.append(pixels.thumbnail(page_image(page, 72 * size / max(page.get_size()))))


def _all_text(reader: PdfReader, data: bytes) -> Iterator[str]:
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

    offsets = {number: at for table in reader.xref.values() for number, at in table.items()}
    for number in sorted({*reader.xref_objStm, *offsets} - {0}):
        # Most objects are tags, with no string or stream to decode. They are quicker read as they lie.
        if number in offsets and (plain := _PLAIN.match(data, offsets[number])):
            yield from map(bytes.decode, re.findall(rb"/\w+", plain[0]))
        else:
            yield from inside(reader.get_object(number))
