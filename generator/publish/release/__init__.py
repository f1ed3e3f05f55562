"""Builds everything, preflights it, and only then packs it. It all lands at once, or not at all."""

from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from generator.documents.roles import ESSENTIAL_ROLES, ROLES, Archive, outputs_for
from generator.formats import CARD_SIZES, EDITIONS, OutputSpec, Size
from generator.problems import Refusal, with_new
from generator.publish.build import Built, print_all, proven_kits
from generator.publish.manifest import Packed
from generator.publish.output import staged, staging
from generator.publish.preflight import Previews, check
from generator.publish.release.archives import Packing, checksums, packings
from generator.publish.tasks import Plan
from generator.publish.workers import ALONE, Workers


def _outputs(card_size: Size | None) -> tuple[list[OutputSpec], list[OutputSpec]]:
    """What is shipped; and what is drawn only for preflight to compare the images with."""
    shipped = outputs_for() + outputs_for(ESSENTIAL_ROLES, editions=EDITIONS[1:])
    witnesses = []
    for archive in get_args(Archive):
        for name, role in ROLES.items():
            size = card_size if archive == "print-shop" else None
            if role.images_of and not size:
                size = CARD_SIZES["jumbo"]  # the size that upload services take
            if role.archive == archive and not role.default:
                shipped += outputs_for([name], card_size=size)
                witnesses += outputs_for([role.images_of], card_size=size) if role.images_of else []
    return shipped, [output for output in witnesses if output not in shipped]


def release(
    paths: Sequence[Path], out: Path, card_size: Size | None = None, workers: Workers = ALONE
) -> Built:
    kits, warnings = proven_kits(paths, workers)
    plan, (outputs, witnesses) = Plan(kits), _outputs(card_size)
    with staging(out, workers.progress) as stage:
        made = print_all(stage, plan, outputs + witnesses, workers)
        stage.copy_skipped()
        previews: Previews = {}
        if problems := check(stage.folder, stage.manifest, True, workers, previews).problems:
            raise Refusal(*(stage.as_landed(problem) for problem in problems))
        files = stage.manifest.files
        files[:] = [entry for drawing, entries in made if drawing.output in outputs for entry in entries]
        stage.skipped &= {entry.path for entry in files}
        tasks = [each for kit in kits for each in packings(kit, stage.folder, files, previews)]
        packed = stage.manifest.release
        packed += workers.map(Packing.write, tasks)
        sums = checksums((entry.path, entry.sha256) for entry in packed + stage.other_volumes())
        packed.append(staged(stage.folder, Packed(path="SHA256SUMS"), sums))
        removed = stage.commit(lambda entry: plan.is_current(entry, if_unknown=False))
    return Built(packed, with_new(warnings, stage.warnings), removed, len(stage.skipped))
