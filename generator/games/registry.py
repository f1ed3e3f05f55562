"""The one list of games."""

import copyreg

from generator.games import ribbon, signal
from generator.games.game import AnyGame, Game

_ALL: tuple[AnyGame, ...] = (ribbon.GAME, signal.GAME)
GAMES = {game.name: game for game in _ALL}


def _named(name: str) -> AnyGame:
    return GAMES[name]


# A game's parts are modules, which cannot be pickled, so it travels between processes by name.
copyreg.pickle(Game, lambda game: (_named, (game.name,)))
