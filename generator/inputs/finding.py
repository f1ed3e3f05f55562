"""Which files the paths on a command line stand for."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.inputs.shipped_files import CONTENT
from generator.problems import Log, Place, Problem, Refusal, io_refusal

SERIES_FILE = "series.yaml"


def find_packs(paths: Sequence[Path], log: Log) -> list[Path]:
    """Every pack once, in the order given; folders are read recursively, by name."""
    if not paths:
        paths = [Path("content") if Path("content").is_dir() else CONTENT]
    found: dict[str, Path] = {}
    for path in paths:
        for pack in log.attempt(_packs_at, path) or ():
            found.setdefault(os.path.realpath(pack), pack)
    return list(found.values())


def _packs_at(path: Path) -> list[Path]:
    try:
        found = _walk(path) if path.is_dir() else [path]
        packs = [file for file in found if file.name.lower() != SERIES_FILE]
    except OSError as error:
        raise io_refusal(error.filename, "read this folder", error, "Check its permissions.") from error
    if not packs:
        remedy = "Name a pack (a .yaml file with `game` and `challenges`), or a folder of them."
        raise Refusal(Problem("io", "there is no pack here", remedy, Place(str(path))))
    return packs


def _walk(folder: Path) -> Iterator[Path]:
    # A project's templates are YAML too, but no packs.
    is_project = (folder / SERIES_FILE).is_file() or (folder / "content" / SERIES_FILE).is_file()
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.name.startswith((".", "#", "~")):  # hidden files, and editors' locks and drafts
            continue
        if entry.is_dir():
            if not entry.is_symlink() and not (is_project and entry.name == "templates"):
                yield from _walk(entry)
        elif entry.suffix.lower() in (".yaml", ".yml"):
            yield entry
