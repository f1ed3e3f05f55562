"""The project that a pack belongs to: its series, and where its templates are."""

from dataclasses import dataclass
from pathlib import Path

from generator.inputs.finding import SERIES_FILE, is_hidden, nearby, root_above, series_file
from generator.inputs.released_copies import is_released_copy
from generator.inputs.series import Series, read_series
from generator.inputs.shipped_files import CONTENT, TEMPLATES
from generator.problems import Log

_TEXTS = (".yaml", ".html", ".css", ".js")
_BACKUPS = ("~", ".bak", ".orig")


@dataclass(frozen=True)
class Project:
    series: Series
    templates: tuple[Path, ...] = (TEMPLATES,)  # the installed folder, then the project's own

    def layers(self, *names: str) -> list[Path]:
        """The template files with these names. Each overrides those before it."""
        return [
            folder / name
            for at, folder in enumerate(self.templates)
            for name in names
            if (folder / name).is_file() and not (at and is_released_copy(folder, name))
        ]

    def owns(self, file: str | Path) -> bool:
        return any(map(Path(file).is_relative_to, self.templates[1:]))

    def games(self) -> set[str]:
        return {file.parent.name for file in self.templates[0].glob("*/words.yaml")}

    def texts(self, game: str | None = None) -> list[Path]:
        """Every template that is text, installed or own; or just those that can bear on one game."""
        unread = {"fonts", "art", *(self.games() - {game} if game else ())}
        return [
            file
            for folder in self.templates
            for file in files_in(folder)
            if file.suffix in _TEXTS and file.relative_to(folder).parts[0] not in unread
        ]

    def own_texts(self, game: str | None = None) -> list[Path]:
        return list(filter(self.owns, self.texts(game))) if self.templates[1:] else []


def files_in(folder: Path, above: tuple[Path, ...] = ()) -> list[Path]:
    """At any depth, and through links, as templates are read. A link that leads back up is passed over."""
    if not folder.is_dir() or (real := folder.resolve()) in above:
        return []
    files = []
    for entry in sorted(folder.glob("*")):
        if not is_hidden(entry.name) and not entry.name.endswith(_BACKUPS):
            files += [entry] if entry.is_file() else files_in(entry, (*above, real))
    return files


def project_root(pack: Path) -> Path:
    """The nearest folder above `pack` that has `content/series.yaml`, else the installed defaults."""
    return root_above(pack) or CONTENT.parent


def read_project(root: Path, warnings: Log | None = None) -> Project:
    log = Log() if warnings is None else warnings
    root = nearby(root)
    own = root / "templates"
    overrides = (own,) if own.is_dir() and own.resolve() != TEMPLATES else ()
    return Project(read_series(series_file(root) or CONTENT / SERIES_FILE, log), (TEMPLATES, *overrides))
