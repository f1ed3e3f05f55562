"""Proves, explains, and writes the files that were asked for."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.documents.roles import ROLES
from generator.formats import OutputSpec
from generator.problems import Log, Problem, Progress, Refusal, silent, with_new
from generator.proof.explain import Kit, explain
from generator.proof.prove import Proof, prove
from generator.proof.selection import known_codes
from generator.publish.manifest import Entry, Packed
from generator.publish.output import Stage, staging
from generator.publish.renderer import KitRenderer
from generator.publish.series_renderer import SeriesRenderer


class Built(NamedTuple):
    files: Sequence[Entry | Packed]
    warnings: list[Problem]
    removed: list[str]


def proven_kits(paths: Sequence[Path]) -> tuple[list[Kit], list[Problem]]:
    return kits_of(prove(paths))


def kits_of(proof: Proof) -> tuple[list[Kit], list[Problem]]:
    """The kits and any warnings; or a refusal, if any card fails."""
    kits = [explain(group) for group in proof.require_all()]
    return kits, proof.problems + [warning for kit in kits for warning in kit.warnings()]


def build(
    paths: Sequence[Path],
    out: Path,
    outputs: Sequence[OutputSpec],
    codes: Sequence[str] = (),
    narrowed: bool = False,
    progress: Progress = silent,
) -> Built:
    """A `narrowed` build leaves the files of kits that it was not given; a whole one removes them."""
    kits, warnings = proven_kits(paths)
    wanted = known_codes(codes, [card.code for kit in kits for card in kit.deck.cards])
    renderers = [KitRenderer(kit, wanted) for kit in kits]
    with staging(out, progress) as stage:
        print_all(stage, renderers, outputs, progress)
        removed = stage.commit(still_current(renderers, keep_others=narrowed))
    return Built(stage.manifest.files, with_new(warnings, stage.warnings), removed)


def print_all(
    stage: Stage, renderers: Sequence[KitRenderer], outputs: Sequence[OutputSpec], progress: Progress
) -> None:
    log = Log()

    def run(renderer: KitRenderer | SeriesRenderer, output: OutputSpec) -> None:
        for file in renderer.files(output):
            stage.add(*file)

    work: list[tuple[str, KitRenderer | SeriesRenderer, OutputSpec]] = [
        (renderer.spec.name, renderer, output)
        for renderer in renderers
        for output in outputs
        if renderer.kit.explained and not ROLES[output.role].all_kits
    ]
    work += [
        ("all kits", SeriesRenderer(renderers), output) for output in outputs if ROLES[output.role].all_kits
    ]
    for number, (name, renderer, output) in enumerate(work):
        progress(f"{name}: {', '.join(filter(None, output[:3]))}", number, len(work))
        log.attempt(run, renderer, output)
    if log:
        raise Refusal(*dict.fromkeys(log))
    stage.warnings.extend(warning for renderer in renderers for warning in renderer.warnings.values())


def still_current(renderers: Sequence[KitRenderer], keep_others: bool) -> Callable[[Entry], bool]:
    fingerprints = {renderer.spec.name: renderer.fingerprint for renderer in renderers}

    def test(entry: Entry) -> bool:
        if entry.kits:
            if all(each.kit in fingerprints for each in entry.kits):
                parts = [each for each in renderers if each.spec.name in {part.kit for part in entry.kits}]
                return entry.fingerprint == SeriesRenderer(parts).fingerprint
            return keep_others
        kit = entry.path.partition("/")[0]
        return entry.fingerprint == fingerprints[kit] if kit in fingerprints else keep_others

    return test
