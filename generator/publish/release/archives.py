"""One kit's archives and contact sheet."""

import io
import textwrap
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import get_args

from PIL import Image

from generator.documents.companions import contact_sheet, read_me
from generator.documents.roles import ESSENTIAL_ROLES, ROLES, Archive
from generator.drawing.layout.marks import Picture
from generator.drawing.pdf.images import jpeg, page_images
from generator.formats import OutputSpec
from generator.publish.manifest import Entry, sha256
from generator.publish.naming import as_name, volume_name
from generator.publish.renderer import KitRenderer

_THUMBNAIL = 300  # pixels, on the longer side


def pack(renderer: KitRenderer, folder: Path, entries: Sequence[Entry]) -> Iterator[tuple[str, bytes]]:
    series = renderer.spec.project.series
    stem = "-".join(filter(None, (renderer.spec.name, volume_name(series.volume), as_name(series.version))))
    first, spoilers, terms = (
        as_name(renderer.words.plain(key)) for key in ("readme_file", "spoilers_folder", "licence_file")
    )
    licence = {f"{terms}.txt": _as_text(series.copyright, series.licence)} if series.licence else {}

    def place(entry: Entry) -> str:
        parts = (spoilers if entry.spoilers else None, entry.paper, entry.path.partition("/")[2])
        return "/".join(filter(None, parts))

    def contents(some: Iterable[Entry]) -> dict[str, bytes]:
        return {place(entry): (folder / entry.path).read_bytes() for entry in some}

    job = renderer.job(OutputSpec())
    listing = {key: _named(some, place) for key, some in _listing(entries).items()}
    opening, _ = job.pdf(read_me(job, listing, spoilers))
    members: dict[str | None, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: (entry.spoilers, place(entry))):
        members.setdefault(ROLES[entry.role].archive, []).append(entry)
    notes = {
        "players": {f"{first}.pdf": opening},
        "print-shop": {f"{first}.txt": _shop_note(renderer, members["print-shop"])},
    }
    for archive in get_args(Archive):
        if archive in members:
            files = notes.get(archive, {}) | licence | contents(members[archive])
            yield f"{stem}-{archive}.zip", _zip(f"{stem}-{archive}", files)
    pages = {f"{first}.pdf": _thumbnails(page_images(opening, 36))} | _open_pages(folder, entries)
    yield f"{stem}-contact-sheet.pdf", job.pdf(contact_sheet(job, pages))[0]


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


def _zip(top: str, files: Mapping[str, bytes]) -> bytes:
    """With nothing in it of the clock or the machine."""
    archive = io.BytesIO()
    sums = checksums((name, sha256(data)) for name, data in files.items())
    with zipfile.ZipFile(archive, "w") as writer:
        for name, data in {**files, "SHA256SUMS": sums}.items():
            info = zipfile.ZipInfo(f"{top}/{name}")
            info.create_system, info.external_attr = 3, 0o100644 << 16
            writer.writestr(info, data, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _open_pages(folder: Path, entries: Sequence[Entry]) -> dict[str, list[Picture]]:
    pages: dict[str, list[Picture]] = {}
    for entry in (entry for entry in entries if not entry.spoilers):
        path = folder / entry.path
        if path.suffix == ".pdf":
            pages[path.name] = _thumbnails(page_images(path.read_bytes(), 36 if entry.paper else 72))
        elif path.suffix in (".png", ".jpg"):
            with Image.open(path) as image:
                pages.setdefault(f"{path.parent.name}/", []).extend(_thumbnails([image]))
    return pages


def _thumbnails(images: Iterable[Image.Image]) -> list[Picture]:
    pictures = []
    for image in images:
        image.thumbnail((_THUMBNAIL, _THUMBNAIL))
        pictures.append(Picture(image.width, image.height, jpeg(image)))
    return pictures
