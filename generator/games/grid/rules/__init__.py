"""The kinds of rule, by their names in `game.yaml`."""

from generator.games.grid.kinds import Rule
from generator.games.grid.rules.balanced import Balanced
from generator.games.grid.rules.different import Different
from generator.games.grid.rules.no_three import NoThree
from generator.games.grid.rules.no_twins import NoTwins

RULES: dict[str, Rule] = {
    "different": Different(),
    "balanced": Balanced(),
    "no_three": NoThree(),
    "no_twins": NoTwins(),
}
