"""One kit's archives and contact sheet."""

import io
import re
import textwrap
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from PIL import Image

from generator.documents.companions import contact_sheet, read_me
from generator.drawing.layout.marks import Picture
from generator.drawing.pdf.images import jpeg, page_images
from generator.formats import OutputSpec
from generator.publish.manifest import Entry, sha256
from generator.publish.renderer import KitRenderer

_SHOP_ROLES = ("cards-press", "cards-png")
_THUMBNAIL = 300  # pixels, on the longer side


def pack(renderer: KitRenderer, folder: Path, entries: Sequence[Entry]) -> Iterator[tuple[str, bytes]]:
    stem = f"{renderer.spec.name}-{_as_name(renderer.spec.project.series.version)}"
    first, spoilers = (_as_name(renderer.words.plain(key)) for key in ("readme_file", "spoilers_folder"))

    def place(entry: Entry) -> str:
        parts = (spoilers * entry["spoilers"], entry["paper"], entry["path"].partition("/")[2])
        return "/".join(filter(None, parts))

    def contents(some: Iterable[Entry]) -> dict[str, bytes]:
        return {place(entry): (folder / entry["path"]).read_bytes() for entry in some}

    def shown(*roles: str, standard: bool = True) -> list[str]:
        """The A4 files of these roles; of a set of volumes, the first."""
        return [
            place(entry)
            for entry in entries
            if entry["role"] in roles and entry["paper"] != "letter" and entry.get("volume", 1) == 1
            if (entry["edition"] == "standard") == standard
        ]

    guide = {key: shown(key) for key in ("kit", "answers", "hints")} | {
        "editions": shown("kit", standard=False),
        "booklets": shown("kit-booklet", "answers-booklet"),
        "decks": shown("cards-duplex", "cards-fold"),
        "web": shown("web"),
    }
    job = renderer.job(OutputSpec("kit"))
    opening, _ = renderer.pdf(job, read_me(job, guide, spoilers))
    players = sorted(
        (entry for entry in entries if entry["role"] not in _SHOP_ROLES),
        key=lambda entry: (entry["spoilers"], place(entry)),
    )
    yield f"{stem}-players.zip", _zip(f"{stem}-players", {f"{first}.pdf": opening} | contents(players))
    shop = contents(entry for entry in entries if entry["role"] in _SHOP_ROLES)
    yield f"{stem}-print-shop.zip", _zip(f"{stem}-print-shop", {f"{first}.txt": _shop_note(renderer)} | shop)
    pages = {f"{first}.pdf": _thumbnails(page_images(opening, 36))} | _open_pages(folder, entries)
    yield f"{stem}-contact-sheet.pdf", renderer.pdf(job, contact_sheet(job, pages))[0]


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
    for entry in (entry for entry in entries if not entry["spoilers"]):
        path = folder / entry["path"]
        if path.suffix == ".pdf":
            pages[path.name] = _thumbnails(page_images(path.read_bytes(), 36 if entry["paper"] else 72))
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
