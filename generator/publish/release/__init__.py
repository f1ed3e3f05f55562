"""Builds everything, preflights it, and only then packs it. It all lands at once, or not at all."""

from collections.abc import Sequence
from pathlib import Path

from generator.formats import CARD_SIZES, EDITIONS, outputs_for
from generator.problems import Progress, Refusal
from generator.publish.build import Built, print_all, proven_kits, still_current
from generator.publish.output import staging
from generator.publish.preflight import check
from generator.publish.release.archives import checksums, pack
from generator.publish.renderer import KitRenderer

PLAYERS = [
    *outputs_for(),
    *outputs_for(("kit", "answers", "hints"), editions=EDITIONS[1:]),
    *outputs_for(("cards-duplex", "cards-fold", "web")),
]
PRINT_SHOP = [*outputs_for(("cards-press",)), *outputs_for(("cards-png",), card_size=CARD_SIZES["jumbo"])]
# Preflight compares the images with this file, which is not shipped.
_WITNESS = outputs_for(("cards-press",), card_size=CARD_SIZES["jumbo"])


def release(paths: Sequence[Path], out: Path, progress: Progress = lambda message: None) -> Built:
    kits, warnings = proven_kits(paths)
    renderers = [KitRenderer(kit) for kit in kits]
    with staging(out) as stage:
        print_all(stage, renderers, PLAYERS + PRINT_SHOP, progress)
        files = stage.manifest.files
        shipped = len(files)
        print_all(stage, renderers, _WITNESS, progress)
        if problems := check(stage.folder, stage.manifest, True, progress).problems:
            raise Refusal(*(stage.as_landed(problem) for problem in problems))
        del files[shipped:]
        for renderer in renderers:
            progress(f"packing {renderer.spec.name}")
            own = [entry for entry in files if entry["kit"] == renderer.spec.name]
            for name, data in pack(renderer, stage.folder, own):
                stage.add({"path": name, "kit": renderer.spec.name}, data, release=True)
        sums = checksums((entry["path"], entry["sha256"]) for entry in stage.manifest.release)
        stage.add({"path": "SHA256SUMS"}, sums, release=True)
        removed = stage.commit(still_current(renderers, keep_others=False))
    return Built(stage.manifest.release, warnings, removed)
