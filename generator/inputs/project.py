"""The project that a pack belongs to: its series, and where its templates are."""

from dataclasses import dataclass
from pathlib import Path

from generator.caches import cached
from generator.inputs.finding import SERIES_FILE, is_hidden, nearby, root_above, series_file
from generator.inputs.released_copies import is_released_copy
from generator.inputs.series import Series, read_series
from generator.inputs.shipped_files import CONTENT, TEMPLATES
from generator.problems import Log

GRID, GAME_FILE = "grid", "game.yaml"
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
            for given in names
            for name in self._with_family(given)
            if (folder / name).is_file() and not (at and is_released_copy(folder, name))
        ]

    def _with_family(self, name: str) -> list[str]:
        """What a grid game's folder lacks comes from the folder that all grid games share."""
        game, _, rest = name.partition("/")
        return [f"{GRID}/{rest}", name] if rest and game in grid_games(self.templates) else [name]

    def owns(self, file: str | Path) -> bool:
        return any(map(Path(file).is_relative_to, self.templates[1:]))

    def games(self) -> set[str]:
        worded = {file.parent.name for file in self.templates[0].glob("*/words.yaml")}
        return (worded - {GRID}) | grid_games(self.templates).keys()

    def texts(self, game: str | None = None) -> list[Path]:
        """Every template that is text, installed or own; or just those that can bear on one game."""
        unread = {"fonts", "art", *(self.games() - {game} if game else ())}
        unread |= {GRID} if game and game not in grid_games(self.templates) else set()
        return [
            file
            for folder in self.templates
            for file in files_in(folder)
            if file.suffix in _TEXTS and file.relative_to(folder).parts[0] not in unread
        ]

    def own_texts(self, game: str | None = None) -> list[Path]:
        return list(filter(self.owns, self.texts(game))) if self.templates[1:] else []


@cached(8)
def grid_games(templates: tuple[Path, ...]) -> dict[str, Path]:
    """The file of each game that is just a file. A project's own replaces an installed one."""
    files = (file for folder in templates for file in sorted(folder.glob(f"*/{GAME_FILE}")))
    return {file.parent.name: file for file in files if not is_hidden(file.parent.name)}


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


def templates_of(root: Path) -> tuple[Path, ...]:
    own = nearby(root) / "templates"
    return (TEMPLATES, own) if own.is_dir() and own.resolve() != TEMPLATES else (TEMPLATES,)


def read_project(root: Path, warnings: Log | None = None) -> Project:
    series = series_file(nearby(root)) or CONTENT / SERIES_FILE
    return Project(read_series(series, Log() if warnings is None else warnings), templates_of(root))
