"""`revel init`: a designer's project that builds at once."""

import json
from collections.abc import Iterator
from pathlib import Path

from generator.inputs.finding import SERIES_FILE, is_series, series_file
from generator.inputs.released_page import is_first_page
from generator.inputs.shipped_files import TEMPLATES
from generator.inputs.strays import STARTER, overridable
from generator.problems import io_refusal
from generator.proof.schema import pack_schema

_SERIES = """\
# Printed on every sheet. Raise the version whenever a card changes: it also names the release archives.
name: Round & Revel
version: "0.1"
# The rest are optional. These print on covers and read-mes:
# volume:
# publisher:
# copyright:
# url:
# credits:
# licence:
# Your own sentence, in place of the one that says that no live group has playtested the games:
# playtested:
# The web folder that has the browser editions. The rules then print a QR code that leads there:
# play_url:
# Your print shop's colour profile, as a path from this project's folder:
# press_profile:
"""


def start_project(folder: Path, templates: bool) -> list[tuple[Path, bool]]:
    """Each file, and whether it was written; one that exists is kept."""
    try:
        return [
            (folder / name, _create(folder / name, data)) for name, data in list(_files(folder, templates))
        ]
    except OSError as error:
        raise io_refusal(
            error.filename or folder, "write this", error, "Choose a folder that you may write to."
        ) from error


def _files(folder: Path, templates: bool) -> Iterator[tuple[Path, bytes]]:
    series = series_file(folder)
    yield Path("content", series.name if series else SERIES_FILE), _SERIES.encode()
    yield Path("pack.schema.json"), (json.dumps(pack_schema(), indent=2) + "\n").encode()
    # Beside a designer's own packs, the starter cards would clash with theirs.
    if all(map(is_series, (folder / "content").rglob("*.[yY]*[lL]"))):
        for starter in sorted(TEMPLATES.glob(f"*/{STARTER}")):
            yield Path("content", f"{starter.parent.name}.yaml"), starter.read_bytes()
    for file in overridable(TEMPLATES) if templates else ():
        if not is_first_page(file):
            yield "templates" / file, (TEMPLATES / file).read_bytes()


def _create(path: Path, data: bytes) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(data)
    except BaseException:
        path.unlink()  # half a file would be kept for ever after
        raise
    return True
