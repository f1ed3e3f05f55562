"""Proof from the ink: reads built files back, with no access to the packs."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.documents.roles import ROLES, CardImages, Interior
from generator.problems import Log, Place, Problem
from generator.publish.manifest import NAME, REBUILD, Entry, built_manifest, listed_file
from generator.publish.preflight.findings import Findings, Reading, Shown
from generator.publish.preflight.kits import KitCheck
from generator.publish.workers import ALONE, Workers


class Report(NamedTuple):
    problems: list[Problem]
    files: int
    cards: int  # solved from a printed card, and matched to a printed answer


def preflight(folder: Path, strict: bool = False, workers: Workers = ALONE) -> Report:
    """Every file is read, whatever an earlier run made of it."""
    log = Log()
    if not (manifest := log.attempt(built_manifest, folder)):
        return Report(log, 0, 0)
    log.extend(Problem("manifest", fault, REBUILD, Place(str(folder / NAME))) for fault in manifest.faults)
    for packed in manifest.release:  # their contents are the files beside them
        listed_file(folder, packed, log)
    there = [entry for entry in manifest.files if listed_file(folder, entry, log)]
    findings = read_all(readings(there, lambda _: folder), workers)
    problems, cards = judged(folder, there, findings, strict)
    return Report([*dict.fromkeys(log), *problems], len(manifest.entries()), cards)


def readings(entries: Sequence[Entry], home: Callable[[str], Path], thumbnail: int = 0) -> list[Reading]:
    """`home` gives the folder for a file's path."""
    books, twins = {}, set()
    for each in entries:
        if isinstance(role := ROLES.get(each.role), Interior):
            books[each.trim, each.edition] = each.pages or 0, each.stock
        elif isinstance(role, CardImages):
            twins.add((role.twin, each.edition, each.card_size))
    return [
        Reading(
            home(each.path),
            each,
            books.get((each.trim, each.edition)),
            (each.role, each.edition, each.card_size) in twins,
            0 if each.spoilers else thumbnail,
        )
        for each in entries
    ]


def read_all(due: Sequence[Reading], workers: Workers) -> dict[str, Findings]:
    """By each file's path."""
    from generator.publish.preflight.reading import read  # on demand: it loads the PDF libraries

    return dict(zip((each.entry.path for each in due), workers.map(read, due), strict=True))


def judged(
    folder: Path, entries: Sequence[Entry], findings: Mapping[str, Findings], strict: bool
) -> tuple[list[Problem], int]:
    """The problems, and how many cards were matched. If `strict`, what could not be checked is an error."""
    problems, cards = list[Problem](), 0
    kits: dict[str, list[tuple[Entry, Shown]]] = defaultdict(list)
    for entry in entries:
        problems += findings[entry.path].problems
        for shown in findings[entry.path].shown:
            kits[shown.kit].append((entry, shown))
    for files in kits.values():
        kit = KitCheck(files)
        problems += kit.problems()
        cards += len(kit.matched)

    def finished(problem: Problem) -> Problem:
        severity = "warning" if problem.kind == "unchecked" and not strict else problem.severity
        place = problem.place and Place(str(folder / problem.place.file))
        return replace(problem, place=place, severity=severity)

    problems.sort(key=lambda problem: problem.kind == "unchecked")  # these often follow from the others
    return list(dict.fromkeys(map(finished, problems))), cards
