"""Builds everything, preflights it, and only then packs it. It all lands at once, or not at all."""

from collections.abc import Sequence
from pathlib import Path

from generator.formats import CARD_SIZES, EDITIONS, orders_for
from generator.problems import Progress, Refusal
from generator.publish.build import Built, print_all, proven_kits, still_current
from generator.publish.output import staging
from generator.publish.preflight import check
from generator.publish.press import Press
from generator.publish.release.archives import checksums, pack

PLAYERS = [
    *orders_for(),
    *orders_for(("kit", "answers", "hints"), editions=EDITIONS[1:]),
    *orders_for(("cards-duplex", "cards-fold", "web")),
]
PRINT_SHOP = [*orders_for(("cards-press",)), *orders_for(("cards-png",), card_size=CARD_SIZES["jumbo"])]
# Preflight compares the images with this file, which is not shipped.
_WITNESS = orders_for(("cards-press",), card_size=CARD_SIZES["jumbo"])


def release(paths: Sequence[Path], out: Path, progress: Progress = lambda message: None) -> Built:
    kits, warnings = proven_kits(paths)
    presses = [Press(kit) for kit in kits]
    with staging(out) as stage:
        print_all(stage, presses, PLAYERS + PRINT_SHOP, progress)
        files = stage.manifest.files
        shipped = len(files)
        print_all(stage, presses, _WITNESS, progress)
        if problems := check(stage.folder, stage.manifest, True, progress).problems:
            raise Refusal(*(stage.as_landed(problem) for problem in problems))
        del files[shipped:]
        for press in presses:
            progress(f"packing {press.heading.name}")
            own = [entry for entry in files if entry["kit"] == press.heading.name]
            for name, data in pack(press, stage.folder, own):
                stage.add({"path": name, "kit": press.heading.name}, data, release=True)
        sums = checksums((entry["path"], entry["sha256"]) for entry in stage.manifest.release)
        stage.add({"path": "SHA256SUMS"}, sums, release=True)
        removed = stage.commit(still_current(presses, keep_others=False))
    return Built(stage.manifest.release, warnings, removed)
