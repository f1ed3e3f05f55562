"""Tries a project's own templates, so that `validate` and `watch` find what a release would."""

from collections.abc import Sequence
from pathlib import Path

from generator.formats import EDITIONS
from generator.games.registry import GAMES, game_in
from generator.inputs import fields
from generator.inputs.files import read_text
from generator.inputs.project import GAME_FILE, Project, grid_games
from generator.inputs.style import phrases
from generator.inputs.style.theme import read_theme
from generator.inputs.tree import Pairs, read_tree
from generator.problems import Log, Problem, passes, with_new
from generator.proof.cards import KitSpec
from generator.proof.printable import EVERYDAY
from generator.proof.prove import Group, Proof

FOOT = 12  # characters of a version and a volume together, for which a card's foot has room


def all_problems(proof: Proof) -> list[Problem]:
    """The proof's problems, and those of the templates of its projects."""
    return with_new(proof.problems, template_problems(proof.sound))


def template_problems(groups: Sequence[Group], jobs: int | None = None) -> Log:
    """`jobs` is how many processes may lay out pages. None is one a core."""
    log = Log()
    for project in dict.fromkeys(spec.project for spec, _ in groups):
        used = {spec.game.name for spec, _ in groups} | {file.parent.name for file in project.own_texts()}
        for game in sorted(used & {*project.games(), *GAMES}) if project.own_texts() else ():
            log.attempt(_read_all, project, game, log)
    if passes(log) and (doubtful := [group for group in groups if group[1] and _needs_layout(group[0])]):
        from generator.design.trial_layout import layout_problems  # on demand: it loads the drawing code

        log.extend(log.attempt(layout_problems, doubtful, jobs) or ())
    return log


def _read_all(project: Project, game: str, log: Log) -> None:
    from generator.inputs.style.wording import Wording  # on demand: it loads Jinja

    if file := grid_games(project.templates).get(game):
        game_in(file)
    for edition in EDITIONS:
        log.attempt(read_theme, project, game, edition)
    log.extend(Wording(project, game, {}).mistakes())


def _needs_layout(spec: KitSpec) -> bool:
    project, game = spec.project, spec.game.name
    own = [file for file in project.own_texts(game) if file.name != GAME_FILE]
    wordings = [file for file in project.layers("words.yaml", f"{game}/words.yaml") if file in own]
    if any(_changes_more_than_inks(project, file) for file in own if file not in wordings):
        return True
    return bool(wordings) and not _phrases_surely_fit(spec)


def _changes_more_than_inks(project: Project, file: Path) -> bool:
    default = project.templates[0] / file.relative_to(project.templates[-1])
    if default.is_file() and Log().attempt(read_text, file) == read_text(default):
        return False
    tree = Log().attempt(read_tree, file) if file.suffix == ".yaml" else None
    return not isinstance(tree, Pairs) or bool(set(fields.entries(tree, "it", Log())) - {"inks"})


def _phrases_surely_fit(spec: KitSpec) -> bool:
    from generator.inputs.style.headroom import TIGHT, surely_fits  # on demand: it loads Jinja

    project, series = spec.project, spec.project.series
    read = phrases.read_phrases(project, spec.game.name)
    usual = {key: phrases.text(node) for key, node in (read.retired | read.defaults).items()}
    changed = {key: text for key, node in read.own.items() if (text := phrases.text(node)) != usual.get(key)}
    if not changed:
        return True
    # The headroom is known only for the two first games' classic setups, in the installed fonts.
    theme = read_theme(project, spec.game.name)
    if (
        spec.game.definition
        or spec.setup != spec.game.classic
        or len(f"{series.version}{series.volume}") > FOOT
    ):
        return False
    if TIGHT & changed.keys() or any(project.owns(font.path) for font in theme.fonts.values()):
        return False
    # Opening a font is slow, and each has the everyday letters.
    everyday = all(EVERYDAY.issuperset(text) and "&" not in text for text in changed.values())
    fonts = [] if everyday else list({font.path: font for font in theme.fonts.values()}.values())
    ruler = theme.fonts["bold"]
    return all(key in usual and surely_fits(text, usual[key], fonts, ruler) for key, text in changed.items())
