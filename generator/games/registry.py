"""The games: the two that are code, and those that a `game.yaml` defines."""

import copyreg
import re
from pathlib import Path

from generator.caches import cached
from generator.games import ribbon, signal
from generator.games.game import AnyGame, Game
from generator.inputs import fields
from generator.inputs.project import GRID, grid_games, project_root, templates_of
from generator.inputs.tree import read_tree
from generator.problems import Log, Place, Problem, Refusal, listed, quoted

_ALL: tuple[AnyGame, ...] = (ribbon.GAME, signal.GAME)
GAMES = {game.name: game for game in _ALL}
_TAKEN = (GRID, "art", "book", "browser", "editions", "fonts", "web")  # as names of folders


def names_near(path: Path) -> list[str]:
    """Of the games that a pack at this path can be for."""
    return list(dict.fromkeys([*GAMES, *grid_games(templates_of(project_root(path)))]))


def games_near(path: Path) -> list[AnyGame]:
    """Those whose files are sound."""
    return [game for name in names_near(path) if (game := Log().attempt(game_near, path, name))]


def game_near(path: Path, value: object) -> AnyGame:
    """The one that `value` names, for a pack at this path."""
    typed, names = fields.text(value, "the game"), names_near(path)
    name = next((each for each in names if fields.plain_name(each) == fields.plain_name(typed)), None)
    if name is None:
        remedy = f"{fields.did_you_mean(typed.lower(), names)}The games are {listed(names)}."
        raise fields.refusal(
            value,
            f"unknown game {quoted(typed)}",
            f"{remedy} A project's own is in templates/NAME/game.yaml.",
        )
    file = grid_games(templates_of(project_root(path))).get(name)
    return game_in(file) if file else GAMES[name]


@cached(64)
def game_in(file: Path) -> AnyGame:
    if fault := unfit_name(file.parent.name):
        raise Refusal(Problem("schema", fault[0], f"{fault[1]} Rename its folder.", Place(str(file), 1, 1)))
    return game_of(file.parent.name, read_tree(file))


def unfit_name(name: str) -> tuple[str, str] | None:
    """Why a grid game cannot be called so, and the remedy."""
    if fields.plain_name(name).replace("_", "-") in (*GAMES, *_TAKEN):
        return f"the name {name} is taken", "A game of your own needs a name of its own."
    if not re.fullmatch("[A-Za-z0-9][A-Za-z0-9_-]{0,39}", name):
        return (
            f"{quoted(name)} cannot name a game's files",
            "Use up to 40 letters (A to Z), digits or hyphens.",
        )
    return None


def game_of(name: str, definition: object) -> AnyGame:
    """As a manifest, or another process, knows it. Raises KeyError for a name that needs a definition."""
    if definition is None:
        return GAMES[name]
    from generator.games.grid import grid_game  # on demand, so that the other games start sooner

    return grid_game(name, definition)


# A game's parts cannot be pickled, so it travels between processes as its name and definition.
copyreg.pickle(Game, lambda game: (game_of, (game.name, game.definition)))
