"""Proof from the ink: reads built files back, with no access to the packs."""

import json
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.documents.roles import ROLES
from generator.drawing.layout.marks import Picture
from generator.games.registry import GAMES
from generator.problems import Log, Place, Problem, Refusal, quoted
from generator.publish.manifest import NAME, REBUILD, Manifest, built_manifest
from generator.publish.preflight.files import Reading, listed_file, read_file
from generator.publish.preflight.pictures import check_pictures
from generator.publish.preflight.puzzles import KitCheck
from generator.publish.preflight.shown import Shown
from generator.publish.preflight.spoilers import leaks
from generator.publish.workers import ALONE, Workers

Previews = dict[str, list[Picture]]  # of each page that is free of spoilers, by its file's path


class Report(NamedTuple):
    problems: list[Problem]
    files: int
    cards: int  # solved from a printed card, and matched to a printed answer


def preflight(folder: Path, strict: bool = False, workers: Workers = ALONE) -> Report:
    log = Log()
    manifest = log.attempt(built_manifest, folder)
    return check(folder, manifest, strict, workers) if manifest else Report(log, 0, 0)


def check(
    folder: Path, manifest: Manifest, strict: bool, workers: Workers, previews: Previews | None = None
) -> Report:
    """If `strict`, what could not be checked is an error. It sees every page, so it can fill `previews`."""
    log = Log(Problem("manifest", fault, REBUILD, Place(str(folder / NAME))) for fault in manifest.faults)
    for packed in manifest.release:  # their contents are the files beside them
        listed_file(folder, packed, log)
    kits: dict[str, list[Shown]] = defaultdict(list)
    books = [entry for entry in manifest.files if entry.trim]
    pixels = 0 if previews is None else _preview_size(manifest)
    readings = [Reading(folder, each, books, 0 if each.spoilers else pixels) for each in manifest.files]
    for reading, (problems, shown, pictures) in zip(readings, workers.map(_read, readings), strict=True):
        log.extend(problems)
        for each in shown:
            kits[json.dumps([each.file.entry.game, each.file.entry.setup], sort_keys=True)].append(each)
        if previews is not None and pictures:
            previews[reading.entry.path] = pictures
    cards = 0
    for shown in kits.values():
        kit = KitCheck(shown, log)
        unchecked = [*kit.run(), *check_pictures(shown, log, workers)]
        log.extend(problem if strict else replace(problem, severity="warning") for problem in unchecked)
        # One card's received row may happen to be another's answer, which gives nothing away.
        secrets = kit.answers.difference(*(each.clues for each in shown))
        log.extend(problem for each in shown for problem in leaks(each.file, each.exposed, secrets))
        cards += len(kit.matched)
    return Report(list(dict.fromkeys(log)), len(manifest.files) + len(manifest.release), cards)


def _preview_size(manifest: Manifest) -> int:
    """Thousands of pages get smaller pictures, or one kit's would not fit in memory or in one file."""
    pages = sum(entry.pages or 1 for entry in manifest.files if not entry.spoilers)
    return 300 if pages <= 1000 else 180 if pages <= 4000 else 120


def _read(reading: Reading) -> tuple[Log, list[Shown], list[Picture]]:
    """All that can be told from one file. Its pages are large, and do not leave this function."""
    log, entry, place = Log(), reading.entry, Place(str(reading.folder / NAME))
    games = [each.game for each in entry.kits] or [str(entry.game)]
    if any(game not in GAMES for game in games) or entry.role not in ROLES:
        return (
            Log([Problem("manifest", f"{quoted(entry.path)} has no known game or role", REBUILD, place)]),
            [],
            [],
        )
    read, shown = read_file(reading, log), []
    for part in read.by_kit() if read else ():
        game = GAMES[str(part.entry.game)]
        try:
            shown.append(Shown(part, game, game.read_setup(part.entry.setup), log))
        except Refusal as refusal:
            log.extend(refusal.at(place).problems)
    return log, shown, read.previews if read else []
