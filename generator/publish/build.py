"""Proves, explains, and writes the files that were ordered."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.formats import Order
from generator.problems import Log, Problem, Progress, Refusal
from generator.proof.explain import Kit, explain
from generator.proof.prove import prove
from generator.proof.selection import known_codes
from generator.publish.manifest import Entry
from generator.publish.output import Stage, staging
from generator.publish.press import Press


class Built(NamedTuple):
    files: list[Entry]
    warnings: list[Problem]
    removed: list[str]


def proven_kits(paths: Sequence[Path]) -> tuple[list[Kit], list[Problem]]:
    """The kits and any warnings; or a refusal, if any card fails."""
    proof = prove(paths)
    kits = [explain(group) for group in proof.whole()]
    return kits, proof.problems + [warning for kit in kits for warning in kit.warnings()]


def build(
    paths: Sequence[Path],
    out: Path,
    orders: Sequence[Order],
    codes: Sequence[str] = (),
    narrowed: bool = False,
    progress: Progress = lambda message: None,
) -> Built:
    """A `narrowed` build leaves the files of kits that it was not given; a whole one removes them."""
    kits, warnings = proven_kits(paths)
    wanted = known_codes(codes, [card.code for kit in kits for card in kit.deck.cards])
    presses = [Press(kit, wanted) for kit in kits]
    with staging(out) as stage:
        print_all(stage, [press for press in presses if press.kit.explained], orders, progress)
        removed = stage.commit(still_current(presses, keep_others=narrowed))
    return Built(stage.manifest.files, warnings, removed)


def print_all(stage: Stage, presses: Sequence[Press], orders: Sequence[Order], progress: Progress) -> None:
    log = Log()

    def run(press: Press, order: Order) -> None:
        for file in press.files(order):
            stage.add(*file)

    work = [(press, order) for press in presses for order in orders]
    for number, (press, order) in enumerate(work, 1):
        progress(f"[{number}/{len(work)}] {press.heading.name}: {', '.join(filter(None, order[:3]))}")
        log.attempt(run, press, order)
    if log:
        raise Refusal(*dict.fromkeys(log))


def still_current(presses: Sequence[Press], keep_others: bool) -> Callable[[Entry], bool]:
    fingerprints = {press.heading.name: press.fingerprint for press in presses}

    def test(entry: Entry) -> bool:
        kit = entry["path"].partition("/")[0]
        return entry.get("fingerprint") == fingerprints[kit] if kit in fingerprints else keep_others

    return test
