"""Lays out a few cards' worth of every page that a release has, and keeps only the problems."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from generator.documents.roles import ESSENTIAL_ROLES, ROLES, CardImages, outputs_for
from generator.formats import EDITIONS, OutputSpec
from generator.inputs.style.theme import Theme, read_theme
from generator.problems import Log, Problem
from generator.proof.cards import KitSpec
from generator.proof.explain import Kit, explain
from generator.proof.prove import Group
from generator.publish.renderer import Renderer
from generator.publish.workers import Workers

_SAMPLE = 9  # cards of a kit: enough to use most phrases, however large the pack


class _Trial(NamedTuple):
    kit: Kit
    output: OutputSpec

    @property
    def doing(self) -> str:
        return f"{self.kit.deck.spec.name}: {self.output.role}"

    @property
    def weight(self) -> int:
        return len(self.kit.explained) + 1


def layout_problems(groups: Sequence[Group], jobs: int | None) -> list[Problem]:
    kits = [explain((spec, proven[:_SAMPLE])) for spec, proven in groups]
    trials = [_Trial(kit, output) for kit in kits for output in _outputs(kit.deck.spec)]
    return [problem for log in Workers(jobs).map(partial(_lay_out, Renderer()), trials) for problem in log]


def _lay_out(renderer: Renderer, trial: _Trial) -> Log:
    renderer.lay_out([trial.kit], trial.output, log := Log())
    return log


def _outputs(spec: KitSpec) -> Iterator[OutputSpec]:
    roles = [name for name, role in ROLES.items() if role.shipping and not isinstance(role, CardImages)]
    yield from outputs_for(roles, ["a4"])
    standard, *others = (_measures(read_theme(spec.project, spec.game.name, each)) for each in EDITIONS)
    editions = [each for each, measures in zip(EDITIONS[1:], others, strict=True) if measures != standard]
    yield from outputs_for(ESSENTIAL_ROLES, ["a4"], editions)


def _measures(theme: Theme) -> object:
    """All of a theme that bears on where things stand. `pattern` is only the weight of a stroke."""
    return (
        {name: font.path for name, font in theme.fonts.items()},
        {
            name: (each.font.path, each.size, each.leading, each.tracking)
            for name, each in theme.styles.items()
        },
        theme.sizes | {"pattern": 0},
        {name: picture.path for name, picture in theme.art.items()},
    )
