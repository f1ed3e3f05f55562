"""The one list of games."""

from generator.games.protocol import AnyGame
from generator.games.ribbon import RibbonRemnants
from generator.games.signal import SignalSalvage

_ALL: tuple[AnyGame, ...] = (RibbonRemnants(), SignalSalvage())
GAMES = {game.name: game for game in _ALL}
