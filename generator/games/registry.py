"""The one list of games."""

from generator.games import ribbon, signal
from generator.games.protocol import AnyGame

_ALL: tuple[AnyGame, ...] = (ribbon.GAME, signal.GAME)
GAMES = {game.name: game for game in _ALL}
