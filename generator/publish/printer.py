"""Draws one task after another into the staging folder, in whichever process it is given to."""

from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from generator.documents.roles import ROLES
from generator.problems import Problem, Refusal, ticking
from generator.proof.cards import digest
from generator.publish.manifest import Entry
from generator.publish.output import staged
from generator.publish.renderer import KitRenderer
from generator.publish.series_renderer import SeriesRenderer
from generator.publish.tasks import Drawing, Plan


class Printed(NamedTuple):
    entries: list[Entry]
    warnings: dict[str, Problem]  # by their names in an entry's `warned`
    errors: tuple[Problem, ...] = ()


class Printer:
    def __init__(self, plan: Plan, folder: Path) -> None:
        self._plan, self._folder = plan, folder
        self._renderers: dict[str, KitRenderer] = {}

    def __call__(self, drawing: Drawing) -> Printed:
        try:
            parts = [self._renderer(kit.deck.spec.name).of(kit) for kit in drawing.kits]
            renderer = SeriesRenderer(parts) if ROLES[drawing.output.role].all_kits else parts[0]
            entries = [
                staged(self._folder, *file) for file in ticking(renderer.files(drawing.output), "file")
            ]
        except Refusal as refusal:
            return Printed([], {}, refusal.problems)
        warnings = {
            digest(part.spec.name, summary)[:8]: part.warnings[summary]
            for part in parts
            for summary in part.latest
        }
        return Printed([structs.replace(entry, warned=tuple(warnings)) for entry in entries], warnings)

    def _renderer(self, name: str) -> KitRenderer:
        if name not in self._renderers:
            [kit] = (kit for kit in self._plan.kits if kit.deck.spec.name == name)
            self._renderers[name] = KitRenderer(kit, self._plan.codes)
        return self._renderers[name]
