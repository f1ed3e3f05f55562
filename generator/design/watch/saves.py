"""Notices saves. Events only wake it: what counts is whether any input file now looks different."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import watchfiles

from generator.inputs.finding import find_packs, series_file
from generator.inputs.project import project_root
from generator.inputs.shipped_files import TEMPLATES
from generator.problems import Log


@contextmanager
def watching(paths: Sequence[Path], saved: Callable[[], None]) -> Iterator[None]:
    """Calls `saved` from another thread: once at the start, and again after each change."""
    stop = threading.Event()
    thread = threading.Thread(target=_follow, args=(paths, saved, stop), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _follow(paths: Sequence[Path], saved: Callable[[], None], stop: threading.Event) -> None:
    seen = None
    while not stop.is_set():
        if (now := _inputs(paths)) != seen:
            seen = now
            saved()
        # Folders rather than files, since many editors save by renaming a new file over the old.
        folders = {
            folder for folder in (Path.cwd(), *paths, *(file.parent for file in seen)) if folder.is_dir()
        }
        if _inputs(paths) == seen:
            with suppress(OSError):  # a folder can vanish before it is watched
                # The timeout catches what has no watched folder yet, and drives that send no events.
                events = watchfiles.watch(
                    *folders,
                    watch_filter=None,
                    recursive=False,
                    step=20,
                    debounce=200,
                    rust_timeout=500,
                    yield_on_timeout=True,
                    stop_event=stop,
                )
                next(events, None)


def _inputs(paths: Sequence[Path]) -> dict[Path, tuple[int, int, int]]:
    packs = find_packs(paths, Log())
    roots = {project_root(pack) for pack in packs}
    files = [*packs, *filter(None, map(series_file, roots))]
    for folder in {TEMPLATES, *(root / "templates" for root in roots)}:
        with suppress(OSError):
            files += (file for file in folder.rglob("[!.#]*[!~]") if file.is_file())
    found = {}
    for file in files:
        with suppress(OSError):
            status = file.stat()
            found[file.resolve()] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return found
