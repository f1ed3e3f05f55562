"""`revel watch`: rebuilds on every save, and serves the pages to a browser on this machine."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path

from generator.design.watch.preview import Preview
from generator.design.watch.saves import saves
from generator.design.watch.server import serving
from generator.problems import Place, Problem, Refusal


def watch(
    paths: Sequence[Path],
    port: int,
    started: Callable[[str, bool], None],
    rebuilt: Callable[[Sequence[Problem]], None],
) -> None:
    """Runs until interrupted. `started` is told the address, and whether the port had to change."""
    if missing := [path for path in paths if not path.exists()]:
        remedy = "Name a pack, or a folder of them."
        raise Refusal(
            *(Problem("io", "there is nothing here to watch", remedy, Place(str(path))) for path in missing)
        )
    preview = Preview(paths)
    with suppress(KeyboardInterrupt), closing(preview), serving(preview, port) as used:
        started(f"http://127.0.0.1:{used}/", port not in (0, used))
        for _ in saves(paths):
            rebuilt(preview.rebuild())
