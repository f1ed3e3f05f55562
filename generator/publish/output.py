"""The only writer of the output folder: stage, commit, prune, manifest.

New files gather in a hidden folder. A commit is a series of renames, which are undone if one fails.
While they run, the manifest lists only files that they leave alone, so it is true even after a power cut.
"""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from generator.games.registry import GAMES
from generator.problems import Place, Problem, Refusal, io_refusal
from generator.publish.manifest import NAME, Entry, Manifest, file_of, is_intact, read_manifest, sha256

_PREFIX = ".revel-stage-"
_GAME = "|".join(map(re.escape, GAMES))
# A file is ours to remove only if it has such a name, and still the contents that the manifest gives it.
_OURS = re.compile(
    rf"(?:((?:{_GAME})(?:-row\d+-[0-9a-f]{{6}})?)/(?:\1-[\w.+-]+/)?\1|{_GAME})-[\w.+-]+\.(?:pdf|png|html|zip)"
)


class Stage:
    def __init__(self, out: Path, scratch: Path) -> None:
        self.folder = scratch / "new"  # laid out like the output folder
        self.manifest = Manifest([], [])
        self._out, self._scratch = out, scratch
        self._old = read_manifest(out) or Manifest([], [])

    def add(self, entry: Entry, data: bytes, release: bool = False) -> None:
        _write(self.folder / entry["path"], data)
        (self.manifest.release if release else self.manifest.files).append(entry | {"sha256": sha256(data)})

    def as_landed(self, problem: Problem) -> Problem:
        """A problem with a staged file, under the name that the file would have had."""
        place = problem.place and Place(problem.place.file.replace(str(self.folder), str(self._out)))
        return replace(problem, place=place)

    def commit(self, still_current: Callable[[Entry], bool]) -> list[str]:
        """Returns the paths of the stale files that it removed."""
        new, old = self.manifest, self._old
        paths = [entry["path"] for entry in new.files + new.release]
        fresh = set(paths)
        kept, stale = Manifest([], []), []
        for entries, keeping, current in (
            (old.files, kept.files, still_current),
            (old.release, kept.release, lambda _: not new.release),
        ):
            for entry in {each["path"]: each for each in entries if self._is_ours(each, fresh)}.values():
                if current(entry):
                    keeping.append(entry)
                else:
                    stale.append(entry["path"])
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

    def _is_ours(self, entry: Entry, fresh: set[str]) -> bool:
        path = entry.get("path")
        named = (
            isinstance(path, str) and path not in fresh and (path == "SHA256SUMS" or _OURS.fullmatch(path))
        )
        return bool(named) and is_intact(self._out, entry)

    def _target(self, path: str) -> Path:
        target = file_of(self._out, {"path": path})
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
    if sys.platform == "win32":
        return
    import fcntl

    handle = os.open(out, os.O_RDONLY)
    cleanup.callback(os.close, handle)
    with suppress(OSError):  # some network drives cannot lock
        fcntl.flock(handle, fcntl.LOCK_EX)
        for leftover in out.glob(f"{_PREFIX}*"):
            shutil.rmtree(leftover, ignore_errors=True)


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
