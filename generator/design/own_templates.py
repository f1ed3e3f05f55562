"""Tries a project's own templates, so that `validate` and `watch` find what a release would."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.documents.roles import ESSENTIAL_ROLES, ROLES, CardImages, outputs_for
from generator.formats import EDITIONS
from generator.games.registry import GAMES
from generator.inputs import fields
from generator.inputs.files import read_text
from generator.inputs.project import Project
from generator.inputs.style.theme import read_theme
from generator.inputs.tree import Pairs, read_tree
from generator.problems import Log, Problem, passes, with_new
from generator.proof.prove import Group, Proof

_SAMPLE = 9  # cards of a kit: enough to use most phrases, however large the pack


def all_problems(proof: Proof) -> list[Problem]:
    """The proof's problems, and those of the templates of its projects."""
    return with_new(proof.problems, template_problems(proof.sound))


def template_problems(groups: Sequence[Group]) -> Log:
    log = Log()
    for project in dict.fromkeys(spec.project for spec, _ in groups):
        for game in GAMES if project.own_texts() else ():
            log.attempt(_read_all, project, game, log)
    if passes(log):
        for spec, proven in groups:
            if proven and any(_bears_on_layout(spec.project, spec.game.name)):
                log.attempt(_draw_all, (spec, proven[:_SAMPLE]), log)
    return log


def _read_all(project: Project, game: str, log: Log) -> None:
    from generator.inputs.style.wording import Wording  # on demand: it loads Jinja

    for edition in EDITIONS:
        log.attempt(read_theme, project, game, edition)
    log.extend(Wording(project, game, {}).mistakes())


def _bears_on_layout(project: Project, game: str) -> Iterator[Path]:
    """The project's files that change more than a colour."""
    installed, own = project.templates[0], project.templates[-1]
    for file in project.own_texts(game):
        default = installed / file.relative_to(own)
        if not default.is_file() or Log().attempt(read_text, file) != read_text(default):
            tree = Log().attempt(read_tree, file) if file.suffix == ".yaml" else None
            if not isinstance(tree, Pairs) or set(fields.entries(tree, "it", Log())) - {"inks"}:
                yield file


def _draw_all(group: Group, log: Log) -> None:
    from generator.proof.explain import explain
    from generator.publish.renderer import Renderer  # on demand: it loads the drawing code

    renderer, kit = Renderer(), explain(group)
    roles = [name for name, role in ROLES.items() if role.shipping and not isinstance(role, CardImages)]
    for output in outputs_for(roles, ["a4"]) + outputs_for(ESSENTIAL_ROLES, ["a4"], EDITIONS[1:]):
        renderer.lay_out([kit], output, log)
