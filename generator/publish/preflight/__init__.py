"""Proof from the ink: reads built files back, with no access to the packs."""

import json
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.documents.roles import ROLES
from generator.games.registry import GAMES
from generator.problems import Log, Place, Problem, Progress, Refusal, quoted, silent
from generator.publish.manifest import NAME, Manifest, read_manifest
from generator.publish.preflight.files import REBUILD, BuiltFile, listed_bytes, read_file
from generator.publish.preflight.pictures import check_pictures
from generator.publish.preflight.puzzles import KitCheck
from generator.publish.preflight.spoilers import leaks


class Report(NamedTuple):
    problems: list[Problem]
    files: int
    cards: int  # solved from a printed card, and matched to a printed answer


def preflight(folder: Path, strict: bool = False, progress: Progress = silent) -> Report:
    log = Log()
    manifest = log.attempt(read_manifest, folder)
    if manifest and (manifest.files or manifest.faults):
        return check(folder, manifest, strict, progress)
    summary = "there is no readable manifest here that lists files"
    return Report(
        log or [Problem("io", summary, "Name a folder that `revel build` wrote.", Place(str(folder / NAME)))],
        0,
        0,
    )


def check(folder: Path, manifest: Manifest, strict: bool, progress: Progress) -> Report:
    """If `strict`, what could not be checked is an error; otherwise a warning."""
    log, total, place = Log(), len(manifest.files) + len(manifest.release), Place(str(folder / NAME))
    log.extend(Problem("manifest", fault, REBUILD, place) for fault in manifest.faults)
    for packed in manifest.release:  # their contents are the files beside them
        listed_bytes(folder, packed, log)
    kits: dict[str, list[BuiltFile]] = defaultdict(list)
    for number, entry in enumerate(manifest.files):
        progress(f"preflight: {entry.path}", number, len(manifest.files))
        games = [each.game for each in entry.kits] or [str(entry.game)]
        if any(game not in GAMES for game in games) or entry.role not in ROLES:
            log.append(Problem("manifest", f"{quoted(entry.path)} has no known game or role", REBUILD, place))
        elif read := read_file(folder, entry, log):
            for part in read.by_kit():
                kits[json.dumps([part.entry.game, part.entry.setup], sort_keys=True)].append(part)
    cards = 0
    for reads in kits.values():
        game = GAMES[str(reads[0].entry.game)]
        try:
            setup = game.read_setup(reads[0].entry.setup)
        except Refusal as refusal:
            log.extend(refusal.at(place).problems)
            continue
        kit = KitCheck(game, setup, reads, log)
        unchecked = [*kit.run(), *check_pictures(reads, log)]
        log.extend(problem if strict else replace(problem, severity="warning") for problem in unchecked)
        # One card's received row may happen to be another's answer, which gives nothing away.
        log.extend(problem for read in reads for problem in leaks(read, kit.answers - kit.clues))
        cards += len(kit.matched)
    return Report(list(dict.fromkeys(log)), total, cards)
