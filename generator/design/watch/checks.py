"""Lays out what the desk may not be showing, so that it finds the faults that a build would."""

from collections.abc import Iterator, Sequence
from functools import partial

from generator.design.own_templates import template_problems
from generator.design.watch.chores import attempt
from generator.documents.roles import ESSENTIAL_ROLES
from generator.formats import OutputSpec
from generator.problems import Log, passes
from generator.proof.prove import Proof
from generator.publish.renderer import KitRenderer


class Checks:
    """Whatever passed is not tried again until it changes."""

    def __init__(self) -> None:
        self._sound_kits: set[str] = set()
        self._sound_templates: object = None

    def steps(self, proof: Proof, renderers: Sequence[KitRenderer], log: Log) -> Iterator[bool]:
        """It pauses often, so that a save or a picture need not wait for it."""
        self._sound_kits &= {renderer.fingerprint for renderer in renderers}
        for renderer in renderers:
            if renderer.fingerprint not in self._sound_kits:
                before = len(log)
                for role in ESSENTIAL_ROLES:
                    attempt(log, partial(renderer.drawn, OutputSpec(role)))
                    yield True
                log.extend(renderer.warnings.values())
                if len(log) == before:
                    self._sound_kits.add(renderer.fingerprint)
        if passes(log):
            attempt(log, lambda: self._templates(proof, log))

    def _templates(self, proof: Proof, log: Log) -> None:
        projects = dict.fromkeys(spec.project for spec, _ in proof.sound)
        saved = [(file, file.stat().st_mtime_ns) for project in projects for file in project.own_texts()]
        if (saved, projects) != self._sound_templates:
            log.extend(problems := template_problems(proof.sound))
            self._sound_templates = None if problems else (saved, projects)
