"""Lays out what the desk may not be showing, so that it finds the faults that a build would."""

from collections.abc import Iterable, Iterator

from generator.design.own_templates import template_problems
from generator.design.watch.rendering import DrawableKit, attempt
from generator.documents.roles import ESSENTIAL_ROLES
from generator.problems import Log, passes
from generator.proof.prove import Proof


def checks(proof: Proof, kits: Iterable[DrawableKit], passed: set[object]) -> Iterator[Log | None]:
    """Yields None often, so that nothing need wait, and at last what it found. It skips what has `passed`."""
    log = Log()
    for kit in (kit for kit in kits if kit.fingerprint not in passed):
        before = len(log)
        for role in ESSENTIAL_ROLES:
            yield None
            kit.lay_out(role, log)
        if len(log) == before:
            passed.add(kit.fingerprint)
    if passes(log):
        attempt(log, lambda: _check_templates(proof, passed, log))
    yield log


def _check_templates(proof: Proof, passed: set[object], log: Log) -> None:
    projects = frozenset(spec.project for spec, _ in proof.sound)
    saved = frozenset((file, file.stat().st_mtime_ns) for each in projects for file in each.own_texts())
    if (projects, saved) not in passed:
        log.extend(problems := template_problems(proof.sound, jobs=1))  # the desk has threads
        if not problems:
            passed.add((projects, saved))
