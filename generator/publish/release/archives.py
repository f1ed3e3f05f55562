"""One kit's archives and contact sheet."""

import zipfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple, get_args

import pypdfium2

from generator.documents.companions import contact_sheet
from generator.documents.roles import ROLES, Archive
from generator.formats import OutputSpec
from generator.problems import ticking
from generator.proof.explain import Kit
from generator.publish.manifest import Entry, Packed, sha256, sha256_of
from generator.publish.naming import as_name, volume_name
from generator.publish.output import writing
from generator.publish.preflight import Previews
from generator.publish.preflight.paper import preview
from generator.publish.release.notes import as_text, file_name, place_of, players_note, shop_note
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
        series, first = renderer.spec.project.series, file_name(renderer, "readme_file")
        own = [entry for entry in self.entries if ROLES[entry.role].archive == self.archive]
        if self.archive == "players":
            yield f"{first}.pdf", players_note(renderer, self.entries)
        if self.archive == "print-shop":
            yield f"{first}.txt", shop_note(renderer, own)
        if series.licence:
            yield f"{file_name(renderer, 'licence_file')}.txt", as_text(series.copyright, series.licence)
        for _, place, path in sorted((each.spoilers, place_of(renderer, each), each.path) for each in own):
            yield place, (self.folder / path).read_bytes()

    def _contact_sheet(self, renderer: KitRenderer) -> bytes:
        with pypdfium2.PdfDocument(players_note(renderer, self.entries)) as opening:
            pages = {f"{file_name(renderer, 'readme_file')}.pdf": [preview(page, 300) for page in opening]}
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


def checksums(files: Iterable[tuple[str, str]]) -> bytes:
    """As `sha256sum --check` reads them."""
    return "".join(f"{digest}  {name}\n" for name, digest in files).encode()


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
