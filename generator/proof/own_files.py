"""What a project's own templates say in a way that will not be printed as it was meant."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from generator.formats import EDITIONS
from generator.inputs import fields, limits
from generator.inputs.art import ArtFile
from generator.inputs.files import read_text
from generator.inputs.project import Project
from generator.inputs.strays import stray_templates
from generator.inputs.style.contrast import poor_contrasts
from generator.inputs.style.phrases import read_phrases
from generator.inputs.style.theme import read_theme
from generator.inputs.tree import read_tree
from generator.problems import Log, Problem, Refusal, listed, warning
from generator.proof.packs import Pack


def doubts(project: Project, packs: Sequence[Pack]) -> Iterator[Problem]:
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
    for game in dict.fromkeys(pack.game.name for pack in packs):
        with suppress(Refusal):
            yield from read_phrases(project, game).warnings
        for edition in EDITIONS:
            with suppress(Refusal):
                theme = read_theme(project, game, edition)
                yield from poor_contrasts(theme, project)
                for picture in theme.art.values():
                    yield from picture.warnings()
                yield from _symbols(theme.art, game, packs)


def _symbols(art: Mapping[str, ArtFile], game: str, packs: Sequence[Pack]) -> Iterator[Problem]:
    """Pictures that no symbol takes, or that leave one nameless. A shared theme may serve another game."""
    setups = {(pack.game, pack.setup) for pack in packs}
    pictured = [(each.name, each.pictured(setup, art).as_pack()) for each, setup in setups if each.pictured]
    used = sorted({letter for _, setup in pictured for letter in setup["symbols"]})
    own = [setup for name, setup in pictured if name == game]
    for letter, picture in art.items():
        if picture.use == "symbol" and used and letter not in used:
            summary = f"none of these packs has the symbol {letter}, so {picture.path.name} is not printed"
            remedy = f"Give it to {listed(used, 'or')}, or put {letter} in a pack's `symbols`."
            yield warning("ignored", summary, remedy, picture.place)
        elif any(letter in setup["symbols"] and letter not in setup["names"] for setup in own):
            summary = f"{picture.path.name} gives the symbol {letter} no name, so only its letter is said"
            remedy = (
                f"Write {{file: {picture.path.name}, spoken: NAME}}, with up to {limits.NAME} characters."
            )
            yield warning("schema", summary, remedy, picture.place)


def _unprinted_statement(project: Project) -> Iterator[Problem]:
    if not project.series.playtested or not project.owns(rules := project.layers("rules.html")[-1]):
        return
    from generator.inputs.style import syntax  # on demand: it loads Jinja

    if not syntax.reads(read_text(rules), "series", "playtested"):
        summary = "your own templates/rules.html does not print this statement"
        remedy = "Put {{ series.playtested }} there, in place of the sentence about playtesting."
        yield warning("schema", summary, remedy, project.series.places["playtested"])
