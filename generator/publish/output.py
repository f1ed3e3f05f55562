"""The only writer of the output folder: stage, commit, prune, manifest.

New files gather in a hidden folder. A commit is a series of renames, which are undone if one fails.
While they run, the manifest lists only files that they leave alone, so it is true even after a power cut.
"""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout
from msgspec import structs

from generator.problems import Log, Place, Problem, Progress, Refusal, io_refusal, silent, warning
from generator.publish.manifest import (
    NAME,
    Entry,
    Listed,
    Manifest,
    Packed,
    file_of,
    is_intact,
    read_manifest,
    sha256,
    sha256_of,
)
from generator.publish.naming import could_be_ours

_PREFIX = ".revel-stage-"
_LOCK = ".revel-lock"


class Stage:
    def __init__(self, out: Path, scratch: Path) -> None:
        self.folder = scratch / "new"  # laid out like the output folder
        self.manifest = Manifest([], [])
        self.skipped: set[str] = set()  # the paths in the manifest whose files stay as they are
        self.warnings = Log()
        self._asides = count()
        self._out, self._scratch = out, scratch
        self.listed = read_manifest(out) or Manifest([], [])  # what the last build left

    def holds(self, entry: Entry | Packed) -> bool:
        return could_be_ours(entry.path) and is_intact(self._out, entry)

    def home(self, path: str) -> Path:
        """The folder that has this file of the new manifest, until the commit."""
        return self._out if path in self.skipped else self.folder

    def other_volumes(self) -> list[Packed]:
        """The archives that are here already, and that this release will leave."""
        volumes = {entry.volume for entry in self.manifest.release}
        others = (entry for entry in self.listed.release if entry.kit and entry.volume not in volumes)
        return [entry for entry in others if self.holds(entry)]

    def commit(self, still_current: Callable[[Entry], bool]) -> list[str]:
        """Returns the paths of the stale files that it removed."""
        new = self.manifest
        paths = [entry.path for entry in new.entries()]
        files = self._ours(self.listed.files, set(paths))
        release = self._ours(self.listed.release, set(paths))
        volumes = {entry.volume for entry in new.release if entry.kit}
        kept = Manifest(
            list(filter(still_current, files)), [each for each in release if each.volume not in volumes]
        )
        stale = [entry.path for entry in files if not still_current(entry)]
        stale += [entry.path for entry in release if entry.volume in volumes]
        paths = [path for path in paths if path not in self.skipped]
        final = Manifest(new.files + kept.files, new.release + kept.release).encoded()
        if self.skipped and not paths and not stale and (self._out / NAME).read_bytes() == final:
            return []
        targets = [self._target(path) for path in paths]
        theirs = self._theirs()
        _write(self._scratch / "interim", kept.encoded())
        _write(self._scratch / "final", final)
        with ExitStack() as undo:
            self._swap(self._scratch / "interim", self._target(NAME), undo)
            for path, target in zip(paths, targets, strict=True):
                self._swap(self.folder / path, target, undo, theirs.get(path))
            for path in stale:
                self._swap(None, self._out / path, undo)
            (self._scratch / "final").replace(self._out / NAME)
            undo.pop_all()
        for path in stale:
            _remove_empty((self._out / path).parent, self._out)
        return stale

    def _ours(self, entries: list[Listed], fresh: set[str]) -> list[Listed]:
        """A file is ours to remove only with a name that we could have given, and the listed contents."""
        named = {
            entry.path: entry for entry in entries if entry.path not in fresh and could_be_ours(entry.path)
        }
        intact = {path: entry for path, entry in named.items() if is_intact(self._out, entry)}
        for path in named:
            if path not in intact and (file := file_of(self._out, path)) and file.is_file():
                summary = "this file has been changed, so it is left alone and may be out of date"
                remedy = "The manifest no longer lists it. Move it away, or delete it."
                self.warnings.append(warning("io", summary, remedy, Place(str(file))))
        return list(intact.values())

    def _theirs(self) -> dict[str, Path]:
        """Where to keep each file that is about to be replaced, and is not as a build left it."""
        listed = {entry.path: entry.sha256 for entry in self.listed.entries()}
        kept = {}
        for entry in self.manifest.entries():
            file = self._out / entry.path
            if entry.path in self.skipped or not file.is_file():
                continue
            if sha256_of(file) not in (listed.get(entry.path), entry.sha256):
                names = (file.with_stem(f"{file.stem}.yours-{number}") for number in count(1))
                kept[entry.path] = next(name for name in names if not os.path.lexists(name))
                why = "had been changed" if entry.path in listed else "was not in the manifest"
                summary = f"the file that was here {why}, so it is kept as {kept[entry.path].name}"
                remedy = "Delete that copy if you do not need it."
                self.warnings.append(warning("io", summary, remedy, Place(str(file))))
        return kept

    def _target(self, path: str) -> Path:
        target = file_of(self._out, path)
        if target is None or target.is_dir():
            summary = "a folder or a link is in the way of this file"
            raise Refusal(
                Problem("io", summary, "Move it, or choose another --out.", Place(str(self._out / path)))
            )
        return target

    def _swap(self, new: Path | None, target: Path, undo: ExitStack, keep_as: Path | None = None) -> None:
        """Each step is noted for undoing before it is taken, since an interrupt can come at any moment."""
        aside = keep_as or self._scratch / f"old-{next(self._asides)}"
        undo.callback(_remove_empty, target.parent, self._out)
        if target.exists():
            undo.callback(lambda: aside.exists() and aside.replace(target))
            try:
                target.replace(aside)
            except PermissionError as error:  # Windows cannot move a file that is open
                remedy = "If it is open in a viewer, close it. Otherwise check the folder's permissions."
                raise io_refusal(target, "replace this file", error, remedy) from error
        else:
            undo.callback(target.unlink, missing_ok=True)
        if new:
            target.parent.mkdir(parents=True, exist_ok=True)
            new.replace(target)


@contextmanager
def staging(out: Path, progress: Progress = silent) -> Iterator[Stage]:
    try:
        with ExitStack() as cleanup:
            existing = next((folder for folder in (out, *out.parents) if folder.exists()), out)
            cleanup.callback(_remove_empty, out, existing)
            out.mkdir(parents=True, exist_ok=True)
            _take_turn(out, cleanup, progress)
            scratch = out / f"{_PREFIX}{secrets.token_hex(4)}"
            cleanup.callback(shutil.rmtree, scratch, ignore_errors=True)
            scratch.mkdir()  # not mkdtemp: on Windows, files made in its folder stay private to their owner
            yield Stage(out, scratch)
    except OSError as error:
        remedy = "Check the folder's permissions and free space, or choose another --out."
        raise io_refusal(out, "write the output here", error, remedy) from error


def _take_turn(out: Path, cleanup: ExitStack, progress: Progress) -> None:
    """Wait for any other build in this folder. What is staged here after that was left by a killed one."""
    lock = FileLock(out / _LOCK)
    try:
        cleanup.enter_context(lock.acquire(blocking=False))
    except Timeout:
        progress(f"waiting for another build to finish with {out}", 0, 0)
        cleanup.enter_context(lock)
    cleanup.callback(_remove_quietly, out / _LOCK)
    for leftover in out.glob(f"{_PREFIX}*"):
        shutil.rmtree(leftover, ignore_errors=True)


def _remove_quietly(file: Path) -> None:
    with suppress(OSError):  # Windows cannot remove a lock that is held; there, the library does it after
        file.unlink()


def staged(folder: Path, entry: Listed, data: bytes) -> Listed:
    _write(folder / entry.path, data)
    return structs.replace(entry, sha256=sha256(data))


def _write(path: Path, data: bytes) -> None:
    with writing(path) as file:
        file.write(data)


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


def _remove_empty(folder: Path, stop: Path) -> None:
    with suppress(OSError):
        while folder != stop:
            folder.rmdir()
            folder = folder.parent
