"""Proof from the ink: reads built files back, with no access to the packs."""

import json
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.formats import ROLES
from generator.games.registry import GAMES
from generator.inputs.tree import tree_of
from generator.problems import Log, Place, Problem, Progress
from generator.publish.manifest import NAME, Manifest, read_manifest
from generator.publish.preflight.files import BuiltFile, read_file
from generator.publish.preflight.pictures import check_pictures
from generator.publish.preflight.puzzles import KitCheck
from generator.publish.preflight.spoilers import leaks


class Report(NamedTuple):
    problems: list[Problem]
    files: int
    cards: int  # solved from a printed card, and matched to a printed answer


def preflight(folder: Path, strict: bool = False, progress: Progress = lambda message: None) -> Report:
    log = Log()
    manifest = log.attempt(read_manifest, folder)
    if manifest and manifest.files:
        return check(folder, manifest, strict, progress)
    summary = "there is no readable manifest here that lists files"
    return Report(
        log or [Problem("io", summary, "Name a folder that `revel build` wrote.", Place(str(folder / NAME)))],
        0,
        0,
    )


def check(folder: Path, manifest: Manifest, strict: bool, progress: Progress) -> Report:
    """If `strict`, what could not be checked is an error; otherwise a warning."""
    log, entries = Log(), manifest.files + manifest.release
    kits: dict[str, list[BuiltFile]] = defaultdict(list)
    for number, entry in enumerate(entries, 1):
        progress(f"[{number}/{len(entries)}] preflight: {entry.get('path')}")
        if read := read_file(folder, entry, log):
            if (
                str(entry.get("game")) in GAMES
                and str(entry["role"]) in ROLES
                and {"setup", "spoilers"} <= entry.keys()
            ):
                kits[json.dumps([entry["game"], entry["setup"]], sort_keys=True)].append(read)
            else:
                log.append(read.problem("manifest", "its entry lacks a known game, role or setup"))
    cards = 0
    for reads in kits.values():
        game = GAMES[reads[0].entry["game"]]
        node = log.attempt(tree_of, reads[0].entry["setup"], str(folder / NAME))
        setup = log.attempt(game.reader.read_setup, node) if node else None
        if not setup:
            continue
        kit = KitCheck(game, setup, reads, log)
        unchecked = [*kit.run(), *check_pictures(reads, log)]
        log.extend(problem if strict else replace(problem, severity="warning") for problem in unchecked)
        # One card's received row may happen to be another's answer, which gives nothing away.
        log.extend(problem for read in reads for problem in leaks(read, kit.answers - kit.clues))
        cards += len(kit.matched)
    return Report(list(dict.fromkeys(log)), len(entries), cards)
