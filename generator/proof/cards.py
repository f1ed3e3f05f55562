"""What proof hands on. A `Card` has no answer, so a page made from one cannot leak it."""

import hashlib
import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from generator.games.game import AnyGame
from generator.games.puzzle import Puzzle, Setup
from generator.inputs.art import ArtFile
from generator.inputs.project import Project
from generator.inputs.style.theme import read_theme
from generator.problems import Place
from generator.proof.finale import Finale

if TYPE_CHECKING:
    from generator.inputs.style.wording import Wording

# Signs that cannot be misread for one another, nor for a classic symbol.
_SEAL_SIGNS = "ACDEFHJMNPTUVWXY345679"
LEAST_PICTURE = 15.2  # millimetres a side: beside the title and story, it takes no room from the clues
PICTURE_GAP = 3


def digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()


def seal_of(puzzle: Puzzle) -> str:
    """Four signs that follow from the clues and their order, printed on the card and on its answer."""
    return seal_for(getattr(puzzle, "as_printed", puzzle.as_pack)())  # a grid's have no order


def seal_for(facts: object) -> str:
    number, base = int(digest(facts), 16), len(_SEAL_SIGNS)
    return "".join(_SEAL_SIGNS[number // base**place % base] for place in range(4))


@dataclass(frozen=True)
class Card:
    code: str
    title: str
    practice: bool
    puzzle: Puzzle
    place: Place = field(compare=False, repr=False)
    grade: str = ""  # the designer's own; else the solver's, once the card is explained
    story: str = ""
    picture: ArtFile | None = None

    @cached_property
    def seal(self) -> str:
        return seal_of(self.puzzle)


@dataclass(frozen=True)
class Proven:
    """A card with the only row that satisfies it, and all else that would spoil it."""

    card: Card
    answer: str
    ending: str
    own_hints: tuple[str, ...]  # the designer's, in place of the solver's
    finale: Finale | None = field(default=None, kw_only=True)  # the one that it gives letters to


class PackName(NamedTuple):
    order: int  # among all that were given
    file: str
    title: str


@dataclass(frozen=True)
class KitSpec:
    """What the packs of one game and one setup have in common. Together they make a kit."""

    game: AnyGame
    setup: Setup
    project: Project
    title: str
    place: Place | None = field(default=None, compare=False)  # of its `setup`
    has_finale: bool = False
    packs: tuple[PackName, ...] = field(default=(), compare=False, kw_only=True)
    slug: str = ""
    prefix: str = ""  # the letters that start its first code

    @property
    def name(self) -> str:
        """The kit's folder, and the start of its file names."""
        if self.slug or self.setup == self.game.classic or not self.game.variant_name:
            return self.slug or self.lasting_name
        return f"{self.game.name}-{self.game.variant_name(self.setup)}"

    @property
    def lasting_name(self) -> str:
        """Browsers keep progress under it, so no slug changes it. In 1.0 and 1.1, files had it too."""
        if self.setup == self.game.classic:
            return self.game.name
        if self.game.definition and self.game.variant_name:
            return f"{self.game.name}-{self.game.variant_name(self.setup)}"
        return f"{self.game.name}-row{self.setup.length}-{digest(self.setup.as_pack())[:6]}"

    def pictured_setup(self) -> Setup:
        """With the names that the project's own pictures give its symbols."""
        if self.game.pictured and self.project.templates[1:]:
            pictured: Setup = self.game.pictured(self.setup, read_theme(self.project, self.game.name).art)
            return pictured
        return self.setup

    def wording(self) -> "Wording":
        from generator.inputs.style.wording import Wording  # on demand: it loads Jinja

        facts = {"setup": self.pictured_setup(), "prefix": self.prefix}
        return Wording(self.project, self.game.name, facts, self.game.offered)
