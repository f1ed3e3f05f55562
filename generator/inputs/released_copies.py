"""Tells a project's unchanged copies of released templates, which give way to today's."""

import hashlib
from pathlib import Path

from generator.inputs.files import read_text
from generator.problems import Log

# The browser edition's files in version 1.1, as `_digest` sees them. Each game had its own play.* files.
_RELEASED = {
    "page.html": ["62a6dab12690f0ed"],
    "parts.html": ["3f315e4eabdbfa39"],
    "progress.js": ["dafdeb9abca3030b"],
    "screens.html": ["494c3825e6fd2808"],
    "screens.js": ["b98d2f6af2b3ee0b"],
    "style.css": ["862a5dcc4c18426a"],
    "table.css": ["d5f6bd68016f91ba"],
    "table.js": ["992a72c26850d3ad"],
    "tools.js": ["8d10bfed2ec7d61c"],
    "play.css": ["935e862d9b901362", "b1ea627ff9afc74e"],
    "play.html": ["bb2001f1196a5176", "2a7c7cd861a76cb6"],
    "play.js": ["99ec9098b548867e", "1032026156dff535"],
}


def is_released_copy(folder: Path, name: str) -> bool:
    released = _RELEASED.get(Path(name).name, [])
    return bool(released) and _digest(folder, name) in released


def _digest(folder: Path, name: str) -> str:
    """Of the text and not the bytes, since an editor or git may have changed the line ends."""
    text = Log().attempt(read_text, folder / name) or ""
    return hashlib.sha256(f"{name}\n{text.strip()}".encode()).hexdigest()[:16]
