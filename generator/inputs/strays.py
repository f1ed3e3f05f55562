"""Files that look as if they were meant to be read, and are not."""

import filecmp
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from generator.inputs.fields import nearest
from generator.inputs.finding import SERIES_FILE, is_series, nearby, series_file
from generator.inputs.project import GAME_FILE, GRID, Project, files_in, grid_games
from generator.problems import Place, Problem, warning

STARTER = "starter.yaml"


def overridable(installed: Path) -> list[Path]:
    """The installed templates that a project may have its own of."""
    files = (file for file in files_in(installed) if file.name not in (STARTER, "retired.yaml"))
    return [file.relative_to(installed) for file in files]


def stray_templates(project: Project) -> Iterator[Problem]:
    installed, own = project.templates
    known = {file.as_posix() for file in overridable(installed)} | {"editions/standard.yaml"}
    # A checkout is a project too, whose templates include the program's own files.
    ours = {file.relative_to(installed).as_posix(): file for file in files_in(installed)}
    for game in project.games():
        known |= {f"{game}/{name}.yaml" for name in ("theme", "steps")}
    shared = [file.name for file in overridable(installed) if file.parent.name == GRID]
    known |= {f"{game}/{name}" for game in grid_games(project.templates) for name in (GAME_FILE, *shared)}
    for file in files_in(own):
        name = file.relative_to(own).as_posix()
        if name in known or name.startswith(("fonts/", "art/")):
            continue
        if name in ours and filecmp.cmp(file, ours[name], shallow=False):
            continue
        meant = nearest(name.lower(), sorted(known), cutoff=0.75)
        if re.fullmatch(r"[^/]+/games?\.y.*", name.lower()):
            meant = f"{file.parent.name}/{GAME_FILE}"
        if meant and (own / meant).exists() and file.samefile(own / meant):  # the disk ignores letter case
            continue
        if file.suffix.lower() in (".yaml", ".yml") or (meant and not _is_included(file, project)):
            guess = f"Did you mean templates/{meant}? " if meant else ""
            yield _unread(file, f"{guess}`revel init --templates` shows every name that is read.")


def _is_included(file: Path, project: Project) -> bool:
    from generator.inputs.style import syntax  # on demand: it loads Jinja

    return any(file in syntax.included(project, game) for game in project.games())


def strays_beside(root: Path) -> Iterator[Problem]:
    """What lies in a project's top folder, or in one that only lacks its series file to be a project."""
    root = nearby(root)
    with suppress(OSError):
        for entry in sorted(root.iterdir()):
            if is_series(entry):
                yield _unread(
                    entry, f"A project has one, as content/{SERIES_FILE}, with its packs beside it."
                )
            elif entry.name.lower() in ("theme.yaml", "theme.yml", "words.yaml", "words.yml"):
                yield _unread(entry, "Move it into templates/.")
            elif entry.name.lower() in ("templates", "template") and any(entry.rglob("*.y*ml")):
                if not (root / "templates").is_dir():
                    yield _unread(entry, "Name it templates, in small letters.")
                elif not series_file(root):
                    yield _unread(entry, f"Only a project has templates: add content/{SERIES_FILE}.")


def _unread(path: Path, remedy: str) -> Problem:
    if path.is_dir():
        return warning("io", "this folder is not read", remedy, Place(str(path)))
    return warning("io", "this file is not read", remedy, Place(str(path), 1, 1))
