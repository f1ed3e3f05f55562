"""What proof hands on to be drawn. A `Card` has no answer, so a page made from one cannot leak it."""

import hashlib
import json
from dataclasses import dataclass, field
from functools import cached_property

from generator.games.protocol import AnyGame, Puzzle, Setup
from generator.problems import Place
from generator.project import Project

# Signs that cannot be misread for one another, nor for a classic symbol.
_SEAL_SIGNS = "ACDEFHJMNPTUVWXY345679"


def digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()


@dataclass(frozen=True)
class Card:
    code: str
    title: str
    practice: bool
    puzzle: Puzzle
    place: Place = field(compare=False, repr=False)

    @cached_property
    def seal(self) -> str:
        """Four signs that follow from the clues and their order, printed on the card and on its answer."""
        number = int(digest(self.puzzle.as_pack()), 16)
        base = len(_SEAL_SIGNS)
        return "".join(_SEAL_SIGNS[number // base**place % base] for place in range(4))


@dataclass(frozen=True)
class Proven:
    """A card with the only row that satisfies it."""

    card: Card
    answer: str


@dataclass(frozen=True)
class Deck:
    """All that players may see of a kit: its cards, and the practice card's answer."""

    game: AnyGame
    setup: Setup
    project: Project
    title: str
    cards: tuple[Card, ...]
    example: Proven | None

    @property
    def name(self) -> str:
        """The kit's folder, and the start of its file names."""
        if self.setup == self.game.classic:
            return self.game.name
        return f"{self.game.name}-row{self.setup.length}-{digest(self.setup.as_pack())[:6]}"


@dataclass(frozen=True)
class Kit:
    """The proven cards of one game and one setup."""

    deck: Deck
    proven: tuple[Proven, ...]
