"""Builds everything, preflights it, and only then packs it. It all lands at once, or not at all."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import get_args

from generator.documents.roles import ESSENTIAL_ROLES, ROLES, Archive, CardImages, outputs_for
from generator.formats import CARD_SIZES, EDITIONS, OutputSpec, Size
from generator.problems import Refusal, with_new
from generator.publish.build import Built, print_all, proven_kits
from generator.publish.manifest import Entry, Packed
from generator.publish.output import Stage, staged, staging
from generator.publish.preflight import judged, read_all, readings
from generator.publish.release.kept import KeptFindings
from generator.publish.release.packings import Packing, checksums, packings
from generator.publish.tasks import Schedule
from generator.publish.workers import ALONE, Workers


def _outputs(card_size: Size | None) -> tuple[list[OutputSpec], list[OutputSpec]]:
    """What is shipped; and what is drawn only for preflight to compare the images with."""
    shipped = outputs_for() + outputs_for(ESSENTIAL_ROLES, editions=EDITIONS[1:])
    twins = []
    for archive in get_args(Archive):
        for name, role in ROLES.items():
            size = card_size if archive == "print-shop" else None
            if isinstance(role, CardImages) and not size:
                size = CARD_SIZES["jumbo"]  # the size that upload services take
            if role.shipping and role.shipping.archive == archive and not role.default:
                shipped += outputs_for([name], options=(sized := OutputSpec(card_size=size)))
                twins += outputs_for([role.twin], options=sized) if isinstance(role, CardImages) else []
    return shipped, [output for output in twins if output not in shipped]


def release(
    paths: Sequence[Path], out: Path, card_size: Size | None = None, workers: Workers = ALONE
) -> Built:
    kits, warnings = proven_kits(paths, workers)
    schedule, (outputs, twins) = Schedule(kits), _outputs(card_size)
    with staging(out, workers.progress) as stage:
        made = print_all(stage, schedule, outputs + twins, workers)
        files, skipped = stage.manifest.files, len(stage.skipped)
        kept = KeptFindings(out, readings(files, stage.home, _thumbnail_size(files)))
        findings = kept.findings | (read_all(kept.due, workers) if kept.due else {})
        if problems := judged(out, files, findings, strict=True)[0]:
            raise Refusal(*problems)
        unshipped = {entry.path for drawing, entries in made if drawing.output in twins for entry in entries}
        tasks = [
            each for kit in kits for each in packings(kit, schedule.look(kit), stage, unshipped, findings)
        ]
        packed = stage.manifest.release
        packed += _packed(stage, tasks, workers)
        sums = checksums((entry.path, entry.sha256) for entry in packed + stage.other_volumes())
        packed.append(staged(stage.folder, Packed(path="SHA256SUMS"), sums))
        removed = stage.commit(lambda entry: schedule.is_current(entry, if_unknown=False))
        kept.save(findings)
    return Built(packed, with_new(warnings, stage.warnings), removed, skipped)


def _thumbnail_size(entries: Sequence[Entry]) -> int:
    """Thousands of pages get smaller pictures, or one kit's would not fit in memory or in one file."""
    pages = sum(entry.pages or 1 for entry in entries if not entry.spoilers)
    return 300 if pages <= 1000 else 180 if pages <= 4000 else 120


def _packed(stage: Stage, tasks: Sequence[Packing], workers: Workers) -> list[Packed]:
    wanted = {(task.packed.path, task.packed.inputs) for task in tasks}
    earlier = (each for each in stage.listed.release if (each.path, each.inputs) in wanted)
    done = {each.path: each for each in earlier if stage.holds(each)}
    stage.skipped.update(done)
    if due := [task for task in tasks if task.packed.path not in done]:
        from generator.publish.release.archives import pack  # on demand: it loads the drawing code

        done |= {each.path: each for each in workers.map(partial(pack, stage.folder), due)}
    return [done[task.packed.path] for task in tasks]
