"""The project that a pack belongs to: its series' name and version, and where its templates are."""

import hashlib
import re
from dataclasses import dataclass, field
from pathlib import Path

from generator.inputs import fields
from generator.inputs.finding import SERIES_FILE
from generator.inputs.shipped_files import CONTENT, TEMPLATES
from generator.inputs.tree import read_tree
from generator.problems import Log, Place, Refusal

SERIES_KEYS = (("name", "version"), ("publisher", "copyright", "url"))


@dataclass(frozen=True)
class Series:
    name: str
    version: str
    publisher: str = ""
    copyright: str = ""
    url: str = ""
    places: dict[str, Place] = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True)
class Project:
    series: Series
    templates: tuple[Path, ...] = (TEMPLATES,)  # the installed folder, then the project's own

    def layers(self, *names: str) -> list[Path]:
        """The template files with these names. Each overrides those before it."""
        return [folder / name for folder in self.templates for name in names if (folder / name).is_file()]

    def fingerprint(self) -> str:
        """Changes whenever a template does."""
        digest = hashlib.sha256()
        for folder in self.templates:
            for file in sorted(folder.rglob("[!.]*")):
                if file.is_file():
                    digest.update(file.relative_to(folder).as_posix().encode(errors="replace"))
                    digest.update(file.read_bytes())
        return digest.hexdigest()


def project_root(pack: Path) -> Path:
    """The nearest folder above `pack` that has `content/series.yaml`, else the installed defaults."""
    folders = pack.resolve().parents
    return next(
        (folder for folder in folders if (folder / "content" / SERIES_FILE).is_file()), CONTENT.parent
    )


def read_project(root: Path) -> Project:
    if root.is_relative_to(Path.cwd()):  # shorter in messages
        root = root.relative_to(Path.cwd())
    own = root / "templates"
    overrides = (own,) if own.is_dir() and own.resolve() != TEMPLATES else ()
    return Project(_read_series(root / "content" / SERIES_FILE), (TEMPLATES, *overrides))


def _read_series(path: Path) -> Series:
    log = Log()
    given = fields.mapping(read_tree(path), "the series", log, *SERIES_KEYS)
    values = {key: log.attempt(fields.text, node, key) or "" for key, node in given.items()}
    if values.get("version") and not re.fullmatch(r"\w[\w .+-]{0,23}", values["version"]):
        remedy = "Use up to 24 letters, digits, dots or hyphens, such as 1.2."
        log.append(given["version"].problem("the version cannot be part of a file name", remedy))
    if log:
        raise Refusal(*log)
    return Series(**values, places={key: node.place for key, node in given.items()})
