"""The only writer of the output folder: stage, commit, prune, manifest.

New files gather in a hidden folder. A commit is a series of renames, which are undone if one fails.
While they run, the manifest lists only files that they leave alone, so it is true even after a power cut.
"""

import os
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from filelock import FileLock
from msgspec import structs

from generator.games.registry import GAMES
from generator.problems import Place, Problem, Refusal, io_refusal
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
)

_PREFIX = ".revel-stage-"
_LOCK = ".revel-lock"


class Stage:
    def __init__(self, out: Path, scratch: Path) -> None:
        self.folder = scratch / "new"  # laid out like the output folder
        self.manifest = Manifest([], [])
        self._out, self._scratch = out, scratch
        self._old = read_manifest(out) or Manifest([], [])

    def add(self, entry: Entry | Packed, data: bytes) -> None:
        _write(self.folder / entry.path, data)
        if isinstance(entry, Entry):
            self.manifest.files.append(structs.replace(entry, sha256=sha256(data)))
        else:
            self.manifest.release.append(structs.replace(entry, sha256=sha256(data)))

    def as_landed(self, problem: Problem) -> Problem:
        """A problem with a staged file, under the name that the file would have had."""
        place = problem.place and Place(problem.place.file.replace(str(self.folder), str(self._out)))
        return replace(problem, place=place)

    def commit(self, still_current: Callable[[Entry], bool]) -> list[str]:
        """Returns the paths of the stale files that it removed."""
        new = self.manifest
        paths = [entry.path for entry in new.files] + [entry.path for entry in new.release]
        files, release = self._ours(self._old.files, set(paths)), self._ours(self._old.release, set(paths))
        kept = Manifest(list(filter(still_current, files)), [] if new.release else release)
        stale = [entry.path for entry in files if not still_current(entry)]
        stale += [entry.path for entry in release if new.release]
        targets = [self._target(path) for path in paths]
        _write(self._scratch / "interim", kept.encoded())
        _write(
            self._scratch / "final", Manifest(new.files + kept.files, new.release + kept.release).encoded()
        )
        with ExitStack() as undo:
            self._swap(self._scratch / "interim", self._target(NAME), undo)
            for path, target in zip(paths, targets, strict=True):
                self._swap(self.folder / path, target, undo)
            for path in stale:
                self._swap(None, self._out / path, undo)
            (self._scratch / "final").replace(self._out / NAME)
            undo.pop_all()
        for path in stale:
            _remove_empty((self._out / path).parent, self._out)
        return stale

    def _ours(self, entries: list[Listed], fresh: set[str]) -> list[Listed]:
        """A file is ours to remove only with a name that we could have given, and the listed contents."""
        game = "|".join(map(re.escape, GAMES))
        kit = rf"((?:{game})(?:-row\d+-[0-9a-f]{{6}})?)"
        name = re.compile(rf"SHA256SUMS|(?:{kit}/(?:\1-[\w.+-]+/)?\1|{game})-[\w.+-]+\.(?:pdf|png|html|zip)")
        named = {
            entry.path: entry for entry in entries if entry.path not in fresh and name.fullmatch(entry.path)
        }
        return [entry for entry in named.values() if is_intact(self._out, entry)]

    def _target(self, path: str) -> Path:
        target = file_of(self._out, path)
        if target is None or target.is_dir():
            summary = "a folder or a link is in the way of this file"
            raise Refusal(
                Problem("io", summary, "Move it, or choose another --out.", Place(str(self._out / path)))
            )
        return target

    def _swap(self, new: Path | None, target: Path, undo: ExitStack) -> None:
        """Each step is noted for undoing before it is taken, since an interrupt can come at any moment."""
        aside = Path(tempfile.mkdtemp(dir=self._scratch)) / "old"
        undo.callback(_remove_empty, target.parent, self._out)
        if target.exists():
            undo.callback(lambda: aside.exists() and aside.replace(target))
            target.replace(aside)
        else:
            undo.callback(target.unlink, missing_ok=True)
        if new:
            target.parent.mkdir(parents=True, exist_ok=True)
            new.replace(target)


@contextmanager
def staging(out: Path) -> Iterator[Stage]:
    try:
        with ExitStack() as cleanup:
            existing = next((folder for folder in (out, *out.parents) if folder.exists()), out)
            cleanup.callback(_remove_empty, out, existing)
            out.mkdir(parents=True, exist_ok=True)
            _take_turn(out, cleanup)
            scratch = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=out))
            cleanup.callback(shutil.rmtree, scratch, ignore_errors=True)
            yield Stage(out, scratch)
    except OSError as error:
        remedy = "Check the folder's permissions and free space, or choose another --out."
        raise io_refusal(out, "write the output here", error, remedy) from error


def _take_turn(out: Path, cleanup: ExitStack) -> None:
    """Wait for any other build in this folder. What is staged here after that was left by a killed one."""
    cleanup.enter_context(FileLock(out / _LOCK))
    cleanup.callback(_remove_quietly, out / _LOCK)
    for leftover in out.glob(f"{_PREFIX}*"):
        shutil.rmtree(leftover, ignore_errors=True)


def _remove_quietly(file: Path) -> None:
    with suppress(OSError):  # Windows cannot remove a lock that is held; there, the library does it after
        file.unlink()


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _remove_empty(folder: Path, stop: Path) -> None:
    with suppress(OSError):
        while folder != stop:
            folder.rmdir()
            folder = folder.parent
