"""`manifest.json`: what a build wrote. It is a file like any other, so nothing in it is trusted."""

import hashlib
import json
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from generator.problems import Place, Problem, Refusal

NAME = "manifest.json"
Entry = dict[str, Any]


class Manifest(NamedTuple):
    files: list[Entry]
    release: list[Entry]  # the archives and their companions, which only a release replaces

    def encoded(self) -> bytes:
        return (json.dumps({"format": 1, **self._asdict()}, indent=1) + "\n").encode()


def read_manifest(folder: Path) -> Manifest | None:
    """None if there is none, or it is damaged."""
    try:
        given = json.loads((folder / NAME).read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    if not isinstance(given, dict) or not given:
        return None
    if "files" not in given:
        remedy = "Move it away, or choose another folder."
        raise Refusal(
            Problem("io", "this file belongs to another program", remedy, Place(str(folder / NAME)))
        )
    lists = (given.get(key) for key in Manifest._fields)
    return Manifest(
        *(
            [entry for entry in each if isinstance(entry, dict)] if isinstance(each, list) else []
            for each in lists
        )
    )


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def file_of(folder: Path, entry: Entry) -> Path | None:
    """The entry's file, if its path stays inside `folder` without passing through a link."""
    name = entry.get("path")
    if not isinstance(name, str) or not name.isprintable() or "\\" in name or ":" in name or len(name) > 250:
        return None
    parts = PurePosixPath(name).parts
    if not parts or "/".join(parts) != name or ".." in parts or name.startswith("/"):
        return None
    steps = [folder.joinpath(*parts[: depth + 1]) for depth in range(len(parts))]
    return None if any(step.is_symlink() for step in steps) else steps[-1]


def is_intact(folder: Path, entry: Entry) -> bool:
    file = file_of(folder, entry)
    return bool(file and file.is_file() and sha256(file.read_bytes()) == entry.get("sha256"))
