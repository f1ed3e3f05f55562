"""Proves, explains, and writes the files that were asked for."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec import structs

from generator.formats import OutputSpec
from generator.problems import Log, Problem, Refusal, ticking, with_new
from generator.proof.cards import digest
from generator.proof.explain import Kit
from generator.proof.prove import Proof, prove
from generator.proof.selection import known_codes
from generator.publish.grading import graded
from generator.publish.manifest import Entry, Packed
from generator.publish.output import Stage, staged, staging
from generator.publish.tasks import Drawing, Schedule, drawn_before
from generator.publish.workers import ALONE, Workers

if TYPE_CHECKING:
    from generator.publish.renderer import Renderer


class Built(NamedTuple):
    files: Sequence[Entry | Packed]
    warnings: list[Problem]
    removed: list[str]
    skipped: int


def proven_kits(paths: Sequence[Path], workers: Workers = ALONE) -> tuple[list[Kit], list[Problem]]:
    return kits_of(prove(paths), workers)


def kits_of(proof: Proof, workers: Workers = ALONE) -> tuple[list[Kit], list[Problem]]:
    """The kits and any warnings; or a refusal, if any card fails."""
    kits = [graded(group, workers) for group in proof.require_all()]
    return kits, proof.problems + [warning for kit in kits for warning in kit.warnings()]


def build(
    paths: Sequence[Path],
    out: Path,
    outputs: Sequence[OutputSpec],
    codes: Sequence[str] = (),
    narrowed: bool = False,
    workers: Workers = ALONE,
) -> Built:
    """A `narrowed` build leaves the files of kits that it was not given; a whole one removes them."""
    kits, warnings = proven_kits(paths, workers)
    schedule = Schedule(kits, known_codes(codes, [card.code for kit in kits for card in kit.deck.cards]))
    with staging(out, workers.progress) as stage:
        print_all(stage, schedule, outputs, workers)
        removed = stage.commit(lambda entry: schedule.is_current(entry, if_unknown=narrowed))
    return Built(stage.manifest.files, with_new(warnings, stage.warnings), removed, len(stage.skipped))


def print_all(
    stage: Stage, schedule: Schedule, outputs: Sequence[OutputSpec], workers: Workers
) -> list[tuple[Drawing, list[Entry]]]:
    drawings = schedule.drawings(outputs)
    made = _skippable(stage, drawings)
    stage.skipped.update(entry.path for entries in made.values() for entry in entries)
    if due := [drawing for drawing in drawings if drawing.key not in made]:
        from generator.publish.renderer import Renderer  # on demand: it loads the drawing code

        printed = workers.map(partial(_print, Renderer(), stage.folder), due)
        if errors := [error for each in printed for error in each.errors]:
            raise Refusal(*dict.fromkeys(errors))
        trusted, warnings = not schedule.overtaken(), dict[str, Problem]()
        for drawing, each in zip(due, printed, strict=True):
            made[drawing.key] = drawing.stamped(each.entries) if trusted else each.entries
            warnings |= {name: warning for name, warning in each.warnings.items() if name not in warnings}
        stage.warnings.extend(warnings.values())
    stage.manifest.files.extend(entry for drawing in drawings for entry in made[drawing.key])
    return [(drawing, made[drawing.key]) for drawing in drawings]


class _Printed(NamedTuple):
    entries: list[Entry]
    warnings: dict[str, Problem]  # by their names in an entry's `warned`
    errors: tuple[Problem, ...] = ()


def _print(renderer: "Renderer", folder: Path, drawing: Drawing) -> _Printed:
    """Into the staging folder, in whichever process it is given to."""
    files = renderer.files(drawing.kits, drawing.output, log := Log(), drawing.reprint)
    try:
        entries = [staged(folder, *file) for file in ticking(files, "file")]
    except Refusal as refusal:
        return _Printed([], {}, refusal.problems)
    warnings = {digest(drawing.kits[0].deck.spec.name, each.summary)[:8]: each for each in log}
    return _Printed([structs.replace(entry, warned=tuple(warnings)) for entry in entries], warnings)


def _skippable(stage: Stage, drawings: Sequence[Drawing]) -> dict[str, list[Entry]]:
    """The first file to give each warning is drawn again, so that it is said as in a clean build."""
    skippable, heard = {}, set[str]()
    for key, entries in drawn_before(drawings, stage.listed.files).items():
        if heard.issuperset(entries[0].warned) and all(map(stage.holds, entries)):
            skippable[key] = entries
        heard.update(entries[0].warned)
    return skippable
