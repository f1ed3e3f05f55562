"""`revel watch`: follows every save, and serves the desk to a browser on this machine."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from generator.design.watch.desk import Desk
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
    desk = Desk(paths, rebuilt)
    with suppress(KeyboardInterrupt), serving(desk, port) as used:
        started(f"http://127.0.0.1:{used}/", port not in (0, used))
        desk.run()
