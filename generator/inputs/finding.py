"""Which project a command is run in, and which files the paths on its command line stand for."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.inputs.shipped_files import CONTENT
from generator.problems import Log, Place, Problem, Refusal, io_refusal, warning

SERIES_FILE = "series.yaml"
_SERIES_NAMES = "[Ss][Ee][Rr][Ii][Ee][Ss].[Yy]*[Ll]"
_YAML = (".yaml", ".yml")


def is_series(file: Path) -> bool:
    return file.stem.lower() == "series" and file.suffix.lower() in _YAML


def series_file(root: Path) -> Path | None:
    """The file that makes `root` a project. It may be in any letter case, and end in .yml."""
    found = filter(is_series, (root / "content").glob(_SERIES_NAMES))
    return min(found, key=lambda file: (file.name != SERIES_FILE, file.name), default=None)


def root_above(folder: Path) -> Path | None:
    """The nearest project at or above `folder`: where it really is, or else where a link to it is."""
    paths = Path(os.path.realpath(folder)), Path(os.path.normpath(folder.absolute()))
    return next(filter(series_file, (each for path in paths for each in (path, *path.parents))), None)


def nearby(path: Path) -> Path:
    """A project's path as messages give it: from the working folder, if one is inside the other."""
    here = Path.cwd()
    return Path(os.path.relpath(path)) if path.is_relative_to(here) or here.is_relative_to(path) else path


def _working_root() -> Path:
    root = None if Path("content").is_dir() else root_above(Path())
    return nearby(root) if root else Path()


def default_content() -> Path:
    """What a command reads when it is given no path."""
    own = _working_root() / "content"
    return own if own.is_dir() else CONTENT


def default_output() -> Path:
    return _working_root() / "output"


def is_hidden(name: str) -> bool:
    """Hidden files, and editors' locks and drafts."""
    return name.startswith((".", "#", "~"))


def find_packs(paths: Sequence[Path], log: Log) -> list[Path]:
    """Every pack once, in the order given; folders are read recursively, by name."""
    found: dict[str, Path] = {}
    for path in paths or [default_content()]:
        for pack in log.attempt(_packs_at, path, log) or ():
            found.setdefault(os.path.realpath(pack), pack)
    return list(found.values())


def _packs_at(path: Path, log: Log) -> list[Path]:
    try:
        found = list(_walk(path, log)) if path.is_dir() else [path]
    except OSError as error:
        raise io_refusal(error.filename, "read this folder", error, "Check its permissions.") from error
    if path.suffix.lower() in (".csv", ".tsv") and not path.is_dir():
        remedy = (
            "If it is a class list, build with --roster before it. If it holds cards, use `revel import`."
        )
        raise Refusal(Problem("io", "a spreadsheet is not a pack", remedy, Place(str(path))))
    for file in filter(is_series, found):
        root = root_above(file.parent)
        if not (root and (series := series_file(root)) and series.resolve() == file.resolve()):
            remedy = f"A project has one, as content/{SERIES_FILE}, with its packs beside it."
            log.append(warning("io", "this file is not read", remedy, Place(str(file), 1, 1)))
    if packs := [file for file in found if not is_series(file)]:
        return packs
    remedy = "Name a pack (a .yaml file with `game` and `challenges`), or a folder of them."
    raise Refusal(Problem("io", "there is no pack here", remedy, Place(str(path))))


def _in_order(entry: Path) -> tuple[str, str]:
    """By name, with 2 before 10."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(20), entry.name), entry.name


def _walk(folder: Path, log: Log) -> Iterator[Path]:
    # A project's templates are YAML too, but no packs.
    is_project = (folder / SERIES_FILE).is_file() or series_file(folder)
    for entry in sorted(folder.iterdir(), key=_in_order):
        if is_hidden(entry.name):
            continue
        if is_project and entry.name == "templates":
            continue
        if entry.is_dir() and entry.is_symlink():
            remedy = "It is a link, and may lead to another project. To read it, name it in the command."
            log.append(warning("io", "this folder is not read", remedy, Place(str(entry))))
        elif entry.is_dir():
            yield from _walk(entry, log)
        elif entry.suffix.lower() in _YAML:
            yield entry
        elif re.search(r"\.(ya?ml\.(txt|rtf)|ymal|yam|yalm)$", entry.name.lower()):
            remedy = "Save it as plain text, with a name that ends in .yaml."
            log.append(warning("io", "this file is not read", remedy, Place(str(entry), 1, 1)))
