"""The browser edition of version 1.0. Its templates never change, so a project may replace any of them."""

from pathlib import Path

from generator.inputs.files import read_text
from generator.inputs.project import Project

_SHARED = ("web/page.html", "web/style.css", "web/sitting.js")
_BOARD = ("board.html", "board.js")


def is_first_page(template: Path) -> bool:
    return template.as_posix() in _SHARED or template.name in _BOARD


def released_page_changes(project: Project, game: str) -> list[Path]:
    """The project's own files of that page, but for mere copies. Without a board, a game never had it."""
    layers = [project.layers(name) for name in (*_SHARED, *(f"{game}/{name}" for name in _BOARD))]
    if not all(layers):
        return []
    return [
        files[-1]
        for files in layers
        if project.owns(files[-1]) and (len(files) == 1 or _lines(files[0]) != _lines(files[-1]))
    ]


def _lines(file: Path) -> list[str]:
    return read_text(file).strip().splitlines()
