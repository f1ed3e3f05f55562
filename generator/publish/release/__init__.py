"""Builds everything, preflights it, and only then packs it. It all lands at once, or not at all."""

from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from generator.documents.roles import ESSENTIAL_ROLES, ROLES, Archive, outputs_for
from generator.formats import CARD_SIZES, EDITIONS, OutputSpec, Size
from generator.problems import Progress, Refusal, silent, with_new
from generator.publish.build import Built, print_all, proven_kits, still_current
from generator.publish.manifest import Packed
from generator.publish.naming import volume_name
from generator.publish.output import staging
from generator.publish.preflight import check
from generator.publish.release.archives import checksums, pack
from generator.publish.renderer import KitRenderer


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
    paths: Sequence[Path], out: Path, card_size: Size | None = None, progress: Progress = silent
) -> Built:
    kits, warnings = proven_kits(paths)
    renderers = [KitRenderer(kit) for kit in kits]
    outputs, witnesses = _outputs(card_size)
    with staging(out, progress) as stage:
        print_all(stage, renderers, outputs, progress)
        files = stage.manifest.files
        shipped = len(files)
        print_all(stage, renderers, witnesses, progress)
        if problems := check(stage.folder, stage.manifest, True, progress).problems:
            raise Refusal(*(stage.as_landed(problem) for problem in problems))
        del files[shipped:]
        for number, renderer in enumerate(renderers):
            progress(f"packing {renderer.spec.name}", number, len(renderers))
            own = [entry for entry in files if entry.kit == renderer.spec.name]
            volume = volume_name(renderer.spec.project.series.volume)
            for name, data in pack(renderer, stage.folder, own):
                stage.add(Packed(path=name, kit=renderer.spec.name, volume=volume), data)
        sums = checksums(
            (entry.path, entry.sha256) for entry in stage.manifest.release + stage.other_volumes()
        )
        stage.add(Packed(path="SHA256SUMS"), sums)
        removed = stage.commit(still_current(renderers, keep_others=False))
    return Built(stage.manifest.release, with_new(warnings, stage.warnings), removed)
