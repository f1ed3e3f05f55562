"""Notices saves. Events only wake it: what counts is whether any input file now looks different."""

import os
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import watchfiles

from generator.inputs.finding import default_content, find_packs, series_file
from generator.inputs.project import files_in, project_root
from generator.inputs.shipped_files import CONTENT, TEMPLATES
from generator.problems import Log


class Saves:
    def __init__(self, paths: Sequence[Path]) -> None:
        self.home, self.paths = Path.cwd(), paths
        self._seen: dict[Path, tuple[int, int, int]] = {}

    def changed(self) -> set[Path]:
        """The files that were saved, made or removed since it was last asked."""
        before = self._seen
        while (now := self._inputs()) != self._seen:
            self._seen = now
            time.sleep(0.01)  # an editor saves in several steps
        return {file for file, _ in before.items() ^ now.items()}

    def wait(self, wake: threading.Event) -> None:
        """Until there may have been a save, or `wake` is set."""
        try:
            # Folders rather than files, since many editors save by renaming a new file over the old.
            events = watchfiles.watch(
                *{self.home, *(file.resolve().parent for file in self._seen)},
                watch_filter=None,
                recursive=False,
                step=10,
                debounce=200,
                rust_timeout=500,  # for what has no watched folder yet, and drives that send no events
                yield_on_timeout=True,
                stop_event=wake,
            )
            next(events, None)
        except (OSError, RuntimeError):  # a folder has gone, or the system has no watches left
            wake.wait(0.5)

    def _inputs(self) -> dict[Path, tuple[int, int, int]]:
        found = {}
        with suppress(OSError):
            if self.home.is_dir():  # one that was deleted and made again is another folder
                os.chdir(self.home)
            if not self.paths and (content := default_content()) != CONTENT:
                self.paths = [content]  # so that the shipped cards never stand in for it
            packs = find_packs(self.paths, Log())
            roots = {project_root(pack) for pack in packs}
            files = [*packs, *filter(None, map(series_file, roots))]
            for folder in {TEMPLATES, *(root / "templates" for root in roots)}:
                files += files_in(folder)
            for file in files:
                with suppress(OSError):
                    status = file.stat()
                    found[file] = (status.st_mtime_ns, status.st_size, status.st_ino)
        return found
