"""`revel init`: a designer's project that builds at once."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from generator import caches
from generator.design.editing.yaml_text import Writer
from generator.design.generate import add_cards
from generator.design.generate.request import Request
from generator.games.game import Wish
from generator.games.registry import GAMES, game_near, names_near, unfit_name
from generator.inputs.fields import plain_name
from generator.inputs.files import read_text
from generator.inputs.finding import SERIES_FILE, is_series, series_file
from generator.inputs.project import GAME_FILE, GRID
from generator.inputs.released_page import is_first_page
from generator.inputs.shipped_files import CONTENT, TEMPLATES
from generator.inputs.strays import STARTER, overridable
from generator.problems import Log, Problem, Refusal, io_refusal, silent
from generator.proof.packs import read_pack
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
# For a paperback:
# subtitle:
# author:
# isbn:
# introduction:
# Your own sentence, in place of the one that says that no live group has playtested the games:
# playtested:
# The web folder that has the browser editions. The rules then print a QR code that leads there:
# play_url:
# Your print shop's colour profile, as a path from this project's folder:
# press_profile:
"""
_PACK = """\
# yaml-language-server: $schema=../pack.schema.json
#
#   revel watch       shows each card as you save it, or what is wrong and how to mend it
#   revel generate {name} --ramp --count 8 --into content/{name}.yaml
#
# These cards keep to the game as it is now. If you change its rules, delete this file and generate new ones.
"""


def start_project(folder: Path, templates: bool, games: Sequence[str] = ()) -> list[tuple[Path, bool]]:
    """Each file, and whether it was written; one that exists is kept."""
    known = {plain_name(name): name for name in names_near(folder)}
    names = list(dict.fromkeys(known.get(plain_name(name), name) for name in games))
    new = [name for name in names if name not in known.values()]
    for name in new:
        if fault := unfit_name(name):
            raise Refusal(Problem("usage", *fault))
    files = []
    try:
        with ExitStack() as undo:
            # Each is written before the next is made, since the later ones read the project.
            for file, data in _files(folder, templates, names, new):
                files.append((folder / file, _create(folder / file, data, undo)))
            undo.pop_all()
    except OSError as error:
        raise io_refusal(
            error.filename or folder, "write this", error, "Choose a folder that you may write to."
        ) from error
    return files


def _files(
    folder: Path, templates: bool, names: Sequence[str], new: Sequence[str]
) -> Iterator[tuple[Path, bytes]]:
    series = series_file(folder)
    yield Path("content", series.name if series else SERIES_FILE), _SERIES.encode()
    for name in new:
        text = read_text(TEMPLATES / GRID / STARTER).replace(
            "TITLE", Writer().value(re.sub("[-_]+", " ", name).title())
        )
        yield Path("templates", name, GAME_FILE), text.encode()
    caches.forget()
    yield Path("pack.schema.json"), (json.dumps(pack_schema(folder), indent=2) + "\n").encode()
    # Beside a designer's own packs, the starter cards would clash with theirs.
    packs = [file for file in (folder / "content").rglob("*.[yY]*[lL]") if not is_series(file)]
    played = {pack.game.name for file in packs if names and (pack := Log().attempt(read_pack, file, Log()))}
    for name in names or (() if packs else GAMES):
        if name not in played:
            starter = (TEMPLATES / name / STARTER).read_bytes() if name in GAMES else _grid_pack(folder, name)
            yield Path("content", f"{name}.yaml"), starter
    chosen = {*(names or GAMES), *([GRID] if set(names) - set(GAMES) else [])}
    others = {GRID, *names_near(CONTENT)} - chosen
    for file in overridable(TEMPLATES) if templates else ():
        if not is_first_page(file) and file.parts[0] not in others:
            yield "templates" / file, (TEMPLATES / file).read_bytes()


def _grid_pack(folder: Path, name: str) -> bytes:
    """The seed is the project's name, so that two projects do not start with the same puzzles."""
    game, seed = game_near(folder, name), folder.resolve().name
    request = Request(game, game.classic, 3, Wish(), False, seed, (), silent, practice=True)
    return (_PACK.format(name=name) + str(add_cards(request, None, None, gentlest=True).text)).encode()


def _create(path: Path, data: bytes, undo: ExitStack) -> bool:
    """Half a project would be kept for ever after, so a run that fails takes back all that it made."""
    for folder in reversed(path.parents):
        if not folder.is_dir():
            folder.mkdir()
            undo.callback(folder.rmdir)
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    undo.callback(path.unlink)
    with file:
        file.write(data)
    return True
