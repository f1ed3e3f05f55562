"""The fonts inside the browser edition, and their licences."""

import base64
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.documents.job import Job
from generator.inputs.files import read_text
from generator.problems import Log, Place, Refusal, warning

_HEAVIEST_FONT = 2_000_000  # bytes; for anything larger, the browser's own fonts stand in


def embedded_fonts(job: Job) -> dict[str, Any]:
    """Each font file whole and unchanged, once, and the licences that lie beside them."""
    fonts = job.pen.theme.fonts
    files = list(
        dict.fromkeys(font.path for font in fonts.values() if font.path.stat().st_size <= _HEAVIEST_FONT)
    )
    notices = {notice for font in fonts.values() if font.path in files for notice in font.licences()}
    licences = [_licence(notice, job.log) for notice in sorted(notices)]
    return {
        "font_files": [base64.b64encode(file.read_bytes()).decode() for file in files],
        "fonts": {
            name: files.index(font.path) if font.path in files else None for name, font in fonts.items()
        },
        "licences": sorted(set(filter(None, licences))),
    }


def _licence(file: Path, log: Log) -> str | None:
    if file.suffix.lower() in ("", ".txt", ".md", ".rst", ".htm", ".html"):
        with suppress(Refusal):
            return read_text(file, log)
    summary = f"the licence {file.name} is not plain text, so the browser edition goes without it"
    remedy = "If the font's terms ask for it, save its text beside the font as LICENSE.txt."
    log.append(warning("io", summary, remedy, Place(str(file))))
    return None
