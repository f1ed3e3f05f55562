"""Writes a designer's file whole or not at all, and keeps its links, owner and permissions."""

import errno
import os
import secrets
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path

from filelock import lock_descriptor

from generator.inputs.files import read_bytes
from generator.problems import Place, Problem, Refusal, io_refusal

_DESCRIPTORS = Path("/proc/self/fd")
# Another person's file or folder, a file that is mounted by itself, or an open one on Windows.
_IRREPLACEABLE = (errno.EPERM, errno.EACCES, errno.EINVAL, errno.EBUSY)


def save(path: Path, data: bytes, was: bytes | None, newline: bytes = b"\n") -> None:
    """`was` is what the file held when it was read, or None if there was none. It must still be so."""
    target = Path(os.path.realpath(path))
    try:
        saved = _create(target, data) if was is None else _update(target, data, was, newline)
    except OSError as error:
        remedy = "It is unchanged. Check its folder, its permissions and the free space."
        raise io_refusal(path, "write this file", error, remedy) from error
    if not saved:
        raise changed_meanwhile(path)


def save_text(path: Path, text: str) -> None:
    """In UTF-8, over whatever is there."""
    save(path, text.encode(), read_bytes(path) if os.path.lexists(path) else None)


def changed_meanwhile(path: Path) -> Refusal:
    summary = "the file was changed while this ran"
    return Refusal(Problem("io", summary, "Nothing was written. Run it again.", Place(str(path))))


def _create(target: Path, data: bytes) -> bool:
    with _draft(target, data) as draft:
        try:
            os.link(draft, target)  # unlike a rename, this fails if another run got there first
        except OSError:
            if target.exists():
                return False
            draft.replace(target)  # a disk that has no links
    return True


def _update(target: Path, data: bytes, was: bytes, newline: bytes) -> bool:
    with FileIO(target, "r+") as file:
        with suppress(OSError):  # some network disks have no locks
            lock_descriptor(file.fileno())
        if not os.path.samestat(os.fstat(file.fileno()), target.stat()) or file.readall() != was:
            return False
        for left in target.parent.glob(_draft_name(target, "*")):  # by a run that was killed
            with suppress(OSError):
                left.unlink()
        if target.stat().st_nlink > 1 or not _swapped(target, data):
            _overwrite(file, data, was, newline)
    return True


def _swapped(target: Path, data: bytes) -> bool:
    try:
        with _draft(target, data, alike=True) as draft:
            draft.replace(target)
    except OSError as error:
        if error.errno not in _IRREPLACEABLE:
            raise
        return False
    return True


def _overwrite(file: FileIO, data: bytes, was: bytes, newline: bytes) -> None:
    """Room is claimed first, with empty lines, so the file is whole between any two of these steps."""
    room = max(len(data), len(was))
    try:
        for whole in (was, data):
            file.seek(0)
            rest = whole + newline * ((room - len(whole)) // len(newline))
            while rest:
                rest = rest[file.write(rest) :]
    except OSError:
        file.seek(0)
        file.write(was)
        file.truncate(len(was))
        raise
    file.truncate(len(data))
    os.fsync(file.fileno())


@contextmanager
def _draft(target: Path, data: bytes, alike: bool = False) -> Iterator[Path]:
    """A finished file beside `target`. Where the system allows, it has no name until it is finished."""
    draft = target.with_name(_draft_name(target, secrets.token_hex(4)))
    nameless = _nameless(target.parent)
    try:
        with os.fdopen(nameless, "wb") if nameless else draft.open("xb") as file:
            unfinished = _DESCRIPTORS / str(nameless) if nameless else draft
            if alike:
                old, new = target.stat(), unfinished.stat()
                if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
                    os.chown(unfinished, old.st_uid, old.st_gid)
                shutil.copystat(target, unfinished)  # before writing, which sets the time anew
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            if nameless:
                os.link(unfinished, draft, src_dir_fd=nameless)  # only with a descriptor is the link followed
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _nameless(folder: Path) -> int | None:
    if hasattr(os, "O_TMPFILE") and _DESCRIPTORS.is_dir():
        with suppress(OSError):
            return os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666)
    return None


def _draft_name(target: Path, run: str) -> str:
    return f".revel-{zlib.crc32(os.fsencode(target.name)):08x}-{run}.tmp"
