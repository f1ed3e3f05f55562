"""Writes an archive, or a contact sheet."""

import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from msgspec import structs

from generator.documents.companions import contact_sheet
from generator.documents.job import Job
from generator.drawing.layout.marks import Picture
from generator.drawing.pdf.images import page_images
from generator.formats import OutputSpec
from generator.problems import ticking
from generator.publish.manifest import Packed, sha256, sha256_of
from generator.publish.output import writing
from generator.publish.preflight.pixels import thumbnail
from generator.publish.release.listing import listing
from generator.publish.release.notes import as_text, file_name, place_of, players_note
from generator.publish.release.packings import Packing, checksums
from generator.publish.release.parts_list import shop_note
from generator.publish.renderer import Renderer


def pack(folder: Path, task: Packing) -> Packed:
    job, path = Renderer().job(task.deck, OutputSpec()), folder / task.packed.path
    with writing(path) as file:
        if task.archive:
            _zip(file, path.stem, _contents(job, task))
        else:
            file.write(_contact_sheet(job, task))
    return structs.replace(task.packed, sha256=sha256_of(path))


def _contents(job: Job, task: Packing) -> Iterator[tuple[str, bytes]]:
    series, first = job.spec.project.series, file_name(job, "readme_file")
    if task.archive == "players":
        yield f"{first}.pdf", players_note(job, task.entries)
    if task.archive == "print-shop":
        yield f"{first}.txt", shop_note(job, task.entries)
    if task.archive == "store":
        yield f"{file_name(job, 'listing_file')}.txt", listing(job, task.on_sale, task.needs_trial)
    if series.licence:
        yield f"{file_name(job, 'licence_file')}.txt", as_text(series.copyright, series.licence)
    for _, place, path in sorted((each.spoilers, place_of(job, each), each.path) for each in task.entries):
        yield place, task.files[path].read_bytes()


def _contact_sheet(job: Job, task: Packing) -> bytes:
    opening = page_images(players_note(job, task.entries), 26)
    pages = {f"{file_name(job, 'readme_file')}.pdf": [Picture(*thumbnail(page)) for page in opening]}
    for path, thumbnails in task.thumbnails.items():
        _, name, *inside = path.split("/")
        for each in thumbnails:
            pages.setdefault(f"{name}/" if inside else name, []).append(Picture(*each))
    return job.pdf(contact_sheet(job, pages))[0]


def _zip(file: BinaryIO, top: str, contents: Iterable[tuple[str, bytes]]) -> None:
    """One member at a time, and with nothing in it of the clock or the machine."""

    def add(name: str, data: bytes) -> tuple[str, str]:
        info = zipfile.ZipInfo(f"{top}/{name}")
        info.create_system, info.external_attr = 3, 0o100644 << 16
        compressed = name.endswith((".png", ".jpg"))
        writer.writestr(info, data, zipfile.ZIP_STORED if compressed else zipfile.ZIP_DEFLATED, 1)
        return name, sha256(data)

    with zipfile.ZipFile(file, "w") as writer:
        add("SHA256SUMS", checksums([add(*member) for member in ticking(contents, "file")]))
