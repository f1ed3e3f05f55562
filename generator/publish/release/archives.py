"""One kit's archives and contact sheet."""

import io
import re
import textwrap
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from PIL import Image

from generator.documents.companions import contact_sheet, read_me
from generator.documents.roles import ESSENTIAL_ROLES, ROLES
from generator.drawing.layout.marks import Picture
from generator.drawing.pdf.images import jpeg, page_images
from generator.formats import OutputSpec
from generator.publish.manifest import Entry, sha256
from generator.publish.renderer import KitRenderer

_THUMBNAIL = 300  # pixels, on the longer side


def pack(renderer: KitRenderer, folder: Path, entries: Sequence[Entry]) -> Iterator[tuple[str, bytes]]:
    stem = f"{renderer.spec.name}-{_as_name(renderer.spec.project.series.version)}"
    first, spoilers = (_as_name(renderer.words.plain(key)) for key in ("readme_file", "spoilers_folder"))

    def place(entry: Entry) -> str:
        parts = (spoilers if entry.spoilers else None, entry.paper, entry.path.partition("/")[2])
        return "/".join(filter(None, parts))

    def contents(some: Iterable[Entry]) -> dict[str, bytes]:
        return {place(entry): (folder / entry.path).read_bytes() for entry in some}

    job = renderer.job(OutputSpec())
    listing = {key: _named(some, place) for key, some in _listing(entries).items()}
    opening, _ = job.pdf(read_me(job, listing, spoilers))
    players = sorted(
        (entry for entry in entries if ROLES[entry.role].archive == "players"),
        key=lambda entry: (entry.spoilers, place(entry)),
    )
    yield f"{stem}-players.zip", _zip(f"{stem}-players", {f"{first}.pdf": opening} | contents(players))
    shop = contents(entry for entry in entries if ROLES[entry.role].archive == "print-shop")
    yield f"{stem}-print-shop.zip", _zip(f"{stem}-print-shop", {f"{first}.txt": _shop_note(renderer)} | shop)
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


def _as_name(text: str) -> str:
    return re.sub(r"[^\w.+-]+", "-", text).strip(".")[:60] or "-"


def _shop_note(renderer: KitRenderer) -> bytes:
    series = renderer.spec.project.series
    title = f"{series.name}: {renderer.words.plain('title')} {series.version}"
    parts = (
        title,
        renderer.spec.title,
        renderer.words.plain("readme_shop"),
        series.publisher,
        series.copyright,
        series.url,
    )
    return (
        "\n\n".join(textwrap.fill(part, 78, break_long_words=False) for part in parts if part) + "\n"
    ).encode()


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
        else:
            with Image.open(path) as image:
                pages.setdefault(f"{path.parent.name}/", []).extend(_thumbnails([image]))
    return pages


def _thumbnails(images: Iterable[Image.Image]) -> list[Picture]:
    pictures = []
    for image in images:
        image.thumbnail((_THUMBNAIL, _THUMBNAIL))
        pictures.append(Picture(image.width, image.height, jpeg(image)))
    return pictures
