"""`manifest.json`: what a build wrote. It is a file like any other, so nothing in it is trusted."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple, TypeVar

import msgspec

from generator.formats import Flip, Size
from generator.problems import Log, Place, Problem, Refusal, io_refusal

NAME = "manifest.json"
REBUILD = "Do not print it. Build again, and report it if it happens twice."
_OPENING = b'{"format":1,"files":[{"path":"'

# Under "card", "answer" or "hints", by code: a digest, and after it the seal or the hints' numbers.
Digests = dict[str, dict[str, str]]


class Included(msgspec.Struct, frozen=True, omit_defaults=True):
    """One of the kits in a file that holds them all."""

    kit: str
    game: str
    setup: dict[str, Any]
    definition: dict[str, Any] | None = None


class Entry(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A file that a build wrote."""

    path: str
    game: str | None  # None, as is `kit`, if it holds all the `kits`
    role: str
    paper: str | None
    edition: str
    spoilers: bool
    pages: int | None
    kit: str | None
    setup: dict[str, Any]
    version: str
    fingerprint: str
    card_size: Size | None = None
    trim: Size | None = None
    stock: str | None = None  # None in a book of version 1.1
    flip: Flip | None = None
    offset: Size | None = None
    reprint: bool = False
    volume: int | None = None
    code: str | None = None
    side: str | None = None
    definition: dict[str, Any] | None = None  # of a grid game: what its game.yaml says
    finales: tuple[str, ...] = ()  # the seals of its kit's
    kits: tuple[Included, ...] = ()
    voice: dict[str, dict[str, str]] | None = None  # of a guide: the words and inks for an erratum
    digests: Digests | None = None  # of the cards in it; None in a folder of version 1.0 or 1.1
    inputs: str = ""  # while it is the same, the file need not be drawn again
    warned: tuple[str, ...] = ()  # a digest of each warning that drawing it gave
    sha256: str = ""


class Packed(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An archive or its companion, which only a release of its volume replaces."""

    path: str
    kit: str | None = None
    volume: str = ""  # of the series, as it is in the path
    inputs: str = ""  # while it is the same, the file need not be packed again
    sha256: str = ""


Listed = TypeVar("Listed", Entry, Packed)


class Manifest(NamedTuple):
    files: list[Entry]
    release: list[Packed]
    faults: tuple[str, ...] = ()  # what was wrong with each entry that could not be read

    def entries(self) -> list[Entry | Packed]:
        return [*self.files, *self.release]

    def encoded(self) -> bytes:
        files, digests = listed_as(self.files)
        listing = {"format": 1, "files": files, "release": msgspec.to_builtins(self.release)}
        return (json.dumps(listing | ({"digests": digests} if digests else {}), indent=1) + "\n").encode()


def listed_as(entries: Sequence[Entry | Packed]) -> tuple[list[dict[str, Any]], dict[str, Digests]]:
    """Most files show the same cards as another, so each set of digests is listed once, under a name."""
    files, shared = msgspec.to_builtins(list(entries)), {}
    for entry in files:
        if (digests := entry.get("digests")) is not None:
            entry["digests"] = sha256(msgspec.json.encode(digests))[:12]
            shared[entry["digests"]] = digests
    return files, shared


def read_manifest(folder: Path) -> Manifest | None:
    """None if there is none, or ours is cut short. Any other file of that name is refused."""
    try:
        data = (folder / NAME).read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise io_refusal(folder / NAME, "read this", error, "Choose another folder.") from error
    try:
        given = json.loads(data)
    except (ValueError, RecursionError):
        start = b"".join(data.split())[: len(_OPENING)]
        if start.startswith(b'{"format":1') and _OPENING.startswith(start):
            return None
        given = None
    if not _is_ours(given):
        remedy = "Move it away, or choose another folder."
        raise Refusal(
            Problem("io", "this file belongs to another program", remedy, Place(str(folder / NAME)))
        )
    faults: list[str] = []
    shared = given["digests"] if isinstance(given.get("digests"), dict) else {}
    for entry in given["files"]:
        if isinstance(entry, dict) and isinstance(entry.get("digests"), str):
            entry["digests"] = shared.get(entry["digests"])
    files, release = _entries(given["files"], Entry, faults), _entries(given.get("release"), Packed, faults)
    return Manifest(files, release, tuple(faults))


def built_manifest(folder: Path) -> Manifest:
    """Of a folder that must have been built."""
    manifest = read_manifest(folder)
    if manifest and (manifest.files or manifest.faults):
        return manifest
    summary = "there is no readable manifest here that lists files"
    raise Refusal(
        Problem("io", summary, "Name a folder that `revel build` wrote.", Place(str(folder / NAME)))
    )


def _is_ours(given: Any) -> bool:
    match given:
        case {"format": 1, "files": [], "release": list()}:
            return len(given.keys() - {"digests"}) == 3
        case {"format": 1, "files": list(files)}:
            return any(isinstance(entry, dict) and {"game", "role"} <= entry.keys() for entry in files)
    return False


def _entries(given: object, kind: type[Listed], faults: list[str]) -> list[Listed]:
    entries = []
    for number, entry in enumerate(given if isinstance(given, list) else (), 1):
        try:
            entries.append(msgspec.convert(entry, kind))
        except (msgspec.ValidationError, UnicodeError) as error:
            faults.append(f"entry {number} makes no sense ({error})")
    return entries


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def sha256_of(file: Path) -> str:
    """In pieces, since an archive can be large. hashlib.file_digest is slow on many small files."""
    digest = hashlib.sha256()
    with file.open("rb", buffering=0) as stream:
        while piece := stream.read(1 << 16):
            digest.update(piece)
    return digest.hexdigest()


def file_of(folder: Path, name: str) -> Path | None:
    """The file, if its path stays inside `folder` without passing through a link."""
    if not name.isprintable() or "\\" in name or ":" in name or len(name) > 250:
        return None
    parts = PurePosixPath(name).parts
    if not parts or "/".join(parts) != name or ".." in parts or name.startswith("/"):
        return None
    steps = [folder.joinpath(*parts[: depth + 1]) for depth in range(len(parts))]
    return None if any(step.is_symlink() for step in steps) else steps[-1]


def is_intact(folder: Path, entry: Entry | Packed) -> bool:
    file = file_of(folder, entry.path)
    return bool(file and file.is_file() and sha256_of(file) == entry.sha256)


def listed_file(folder: Path, entry: Entry | Packed, log: Log) -> Path | None:
    """The file, if it is there; and a problem if it has changed."""
    if not (path := file_of(folder, entry.path)):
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
        if sha256_of(path) != entry.sha256:
            summary = "the file has changed since it was built: its checksum differs"
            log.append(Problem("checksum", summary, REBUILD, place))
    except OSError as error:
        log.append(Problem("unreadable", f"the file cannot be read ({error.strerror})", REBUILD, place))
        return None
    return path
