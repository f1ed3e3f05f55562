"""What a project's own templates say in a way that will not be printed as it was meant."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from generator.formats import EDITIONS
from generator.inputs import fields
from generator.inputs.files import read_text
from generator.inputs.project import Project
from generator.inputs.strays import stray_templates
from generator.inputs.style.contrast import poor_contrasts
from generator.inputs.style.phrases import read_phrases
from generator.inputs.style.theme import read_theme
from generator.inputs.tree import read_tree
from generator.problems import Log, Problem, Refusal, warning


def doubts(project: Project, games: Iterable[str]) -> Iterator[Problem]:
    """Warnings only. An error is reported by whatever needs the file, and by `validate`."""
    if not project.templates[1:]:
        return
    yield from stray_templates(project)
    log = Log()
    for file in project.own_texts():
        with suppress(Refusal):
            if file.suffix == ".yaml":
                log.extend(fields.cut_short(read_tree(file, log), exact=("sizes",)))
            else:
                read_text(file, log)
    yield from log
    with suppress(Refusal):
        yield from _unprinted_statement(project)
    for game in games:
        with suppress(Refusal):
            yield from read_phrases(project, game).warnings
        for edition in EDITIONS:
            with suppress(Refusal):
                theme = read_theme(project, game, edition)
                yield from poor_contrasts(theme, project)
                for picture in theme.art.values():
                    yield from picture.warnings()


def _unprinted_statement(project: Project) -> Iterator[Problem]:
    if project.series.playtested and "series.playtested" not in read_text(project.layers("rules.html")[-1]):
        summary = "your own templates/rules.html does not print this statement"
        remedy = "Put {{ series.playtested }} there, in place of the sentence about playtesting."
        yield warning("schema", summary, remedy, project.series.places["playtested"])
