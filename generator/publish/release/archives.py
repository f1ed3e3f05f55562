"""One kit's archives and contact sheet."""

import textwrap
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple, get_args

import pypdfium2

from generator.documents.companions import contact_sheet, read_me
from generator.documents.roles import ESSENTIAL_ROLES, ROLES, Archive
from generator.formats import OutputSpec
from generator.problems import ticking
from generator.proof.explain import Kit
from generator.publish.manifest import Entry, Packed, sha256, sha256_of
from generator.publish.naming import as_name, volume_name
from generator.publish.output import writing
from generator.publish.preflight import Previews
from generator.publish.preflight.paper import preview
from generator.publish.renderer import KitRenderer


class Packing(NamedTuple):
    """One archive of one kit, or its contact sheet."""

    kit: Kit
    archive: str | None
    folder: Path
    entries: list[Entry]  # all of the kit's
    previews: Previews

    @property
    def doing(self) -> str:
        return f"packing {self.kit.deck.spec.name}: {self.archive or 'contact sheet'}"

    @property
    def weight(self) -> int:
        return len(self.kit.explained) + 10

    def write(self) -> Packed:
        renderer, spec = KitRenderer(self.kit), self.kit.deck.spec
        volume = volume_name(spec.project.series.volume)
        stem = "-".join(filter(None, (spec.name, volume, as_name(spec.project.series.version))))
        path = f"{stem}-{self.archive}.zip" if self.archive else f"{stem}-contact-sheet.pdf"
        with writing(self.folder / path) as file:
            if self.archive:
                _zip(file, f"{stem}-{self.archive}", self._contents(renderer))
            else:
                file.write(self._contact_sheet(renderer))
        return Packed(path=path, kit=spec.name, volume=volume, sha256=sha256_of(self.folder / path))

    def _contents(self, renderer: KitRenderer) -> Iterator[tuple[str, bytes]]:
        series, first = renderer.spec.project.series, _said(renderer, "readme_file")
        own = [entry for entry in self.entries if ROLES[entry.role].archive == self.archive]
        if self.archive == "players":
            yield f"{first}.pdf", _read_me(renderer, self.entries)
        if self.archive == "print-shop":
            yield f"{first}.txt", _shop_note(renderer, own)
        if series.licence:
            yield f"{_said(renderer, 'licence_file')}.txt", _as_text(series.copyright, series.licence)
        for _, place, path in sorted((each.spoilers, _place(renderer, each), each.path) for each in own):
            yield place, (self.folder / path).read_bytes()

    def _contact_sheet(self, renderer: KitRenderer) -> bytes:
        with pypdfium2.PdfDocument(_read_me(renderer, self.entries)) as opening:
            pages = {f"{_said(renderer, 'readme_file')}.pdf": [preview(page, 300) for page in opening]}
        for entry in self.entries:
            _, name, *inside = entry.path.split("/")
            if entry.path in self.previews:
                pages.setdefault(f"{name}/" if inside else name, []).extend(self.previews[entry.path])
        job = renderer.job(OutputSpec())
        return job.pdf(contact_sheet(job, pages))[0]


def packings(kit: Kit, folder: Path, entries: Sequence[Entry], previews: Previews) -> list[Packing]:
    own = [entry for entry in entries if entry.kit == kit.deck.spec.name]
    filled = {ROLES[entry.role].archive for entry in own}
    archives = (*(name for name in get_args(Archive) if name in filled), None)
    return [Packing(kit, archive, folder, own, previews) for archive in archives]


def _said(renderer: KitRenderer, key: str) -> str:
    return as_name(renderer.words.plain(key))


def _place(renderer: KitRenderer, entry: Entry) -> str:
    """Its path in an archive."""
    spoilers = _said(renderer, "spoilers_folder") if entry.spoilers else None
    return "/".join(filter(None, (spoilers, entry.paper, entry.path.partition("/")[2])))


def _read_me(renderer: KitRenderer, entries: Sequence[Entry]) -> bytes:
    job = renderer.job(OutputSpec())
    listing = {key: _named(some, partial(_place, renderer)) for key, some in _listing(entries).items()}
    return job.pdf(read_me(job, listing, _said(renderer, "spoilers_folder")))[0]


def _listing(entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    """The read-me's rows, essentials first. Each names its A4 files."""
    rows: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: entry.role not in ESSENTIAL_ROLES):
        row = ROLES[entry.role].readme
        if entry.edition != "standard":
            row = "editions" if not entry.spoilers else None
        if row and entry.paper != "letter":
            rows.setdefault(row, []).append(entry)
    return rows


def _named(entries: Sequence[Entry], place: Callable[[Entry], str]) -> list[str]:
    """A set of volumes has one line, such as `kit-booklet-vol1…3-a4.pdf`."""
    last = {entry.role: entry.volume for entry in entries}
    firsts = (entry for entry in entries if entry.volume in (None, 1))
    return [place(entry).replace("-vol1-", f"-vol1…{last[entry.role]}-") for entry in firsts]


def checksums(files: Iterable[tuple[str, str]]) -> bytes:
    """As `sha256sum --check` reads them."""
    return "".join(f"{digest}  {name}\n" for name, digest in files).encode()


def _shop_note(renderer: KitRenderer, entries: Sequence[Entry]) -> bytes:
    series, words = renderer.spec.project.series, renderer.words
    title = f"{series.name}: {words.plain('full_title')} {series.version}"
    sizes = {
        words.plain(
            "readme_shop_size", file=entry.path.split("/")[1], width=f"{size[0]:g}", height=f"{size[1]:g}"
        ): None
        for entry in entries
        if (size := entry.card_size)
    }
    parts = (
        title,
        renderer.spec.title,
        words.plain("readme_shop"),
        "\n".join(sizes),
        series.credits,
        series.publisher,
        series.copyright,
        series.url,
    )
    return _as_text(*parts)


def _as_text(*paragraphs: str) -> bytes:
    def wrapped(text: str) -> str:
        lines = text.split("\n")
        return "\n".join(
            textwrap.fill(line, 78, break_long_words=False, break_on_hyphens=False) for line in lines
        )

    return ("\n\n".join(map(wrapped, filter(None, paragraphs))) + "\n").encode()


def _zip(file: BinaryIO, top: str, contents: Iterable[tuple[str, bytes]]) -> None:
    """One member at a time, and with nothing in it of the clock or the machine."""

    def add(name: str, data: bytes) -> tuple[str, str]:
        info = zipfile.ZipInfo(f"{top}/{name}")
        info.create_system, info.external_attr = 3, 0o100644 << 16
        compressed = name.endswith((".png", ".jpg"))
        writer.writestr(info, data, zipfile.ZIP_STORED if compressed else zipfile.ZIP_DEFLATED)
        return name, sha256(data)

    with zipfile.ZipFile(file, "w") as writer:
        add("SHA256SUMS", checksums([add(*member) for member in ticking(contents, "file")]))
