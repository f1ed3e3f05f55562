"""What a game draws. Documents decide where it goes."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from copy import copy
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from generator.drawing.layout.arrange import stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.games import ornaments
from generator.games.puzzle import Puzzle, Setup
from generator.games.reasoning import Step
from generator.inputs.style.theme import Theme

S = TypeVar("S", bound=Setup)
P = TypeVar("P", bound=Puzzle)


class CardArea(NamedTuple):
    """A card's size, and where its clues are on it."""

    size: tuple[float, float]
    left: float
    top: float
    width: float
    height: float


class Art(ABC, Generic[S, P]):
    """A game must draw its clues and its answer. For everything else there is a plain default."""

    solved_on_card = False  # if so, there is nothing to cut out, and no sheet to write on

    def in_theme(self, theme: Theme) -> "Art[S, P]":
        """With the theme's `ornament`, if it has that key, on the banner, the frieze and the scene."""
        if theme.game_drawings:
            return self
        art, picture = copy(self), theme.art.get("ornament")
        vars(art).update(
            banner=partial(ornaments.banner, picture),
            frieze=partial(ornaments.frieze, picture),
            hero=lambda pen, setup, width, height: ornaments.scene(picture, width, height),
        )
        return art

    def picture_height(self, setup: S) -> float:
        """Millimetres for a card's picture, if the clues can spare it more than the card's head has."""
        return 0

    @abstractmethod
    def clues(self, pen: Pen, puzzle: P, code: str, width: float, height: float) -> Box:
        """The body of a card, with the labels that the game's `read_back` looks for."""

    @abstractmethod
    def answer(self, pen: Pen, puzzle: P, row: str, width: float) -> list[Box]:
        """The answer and its check, compact enough for a slip. The row is labelled `row`."""

    def answer_row(self, pen: Pen, puzzle: P, row: str, width: float) -> Box:
        """The answer alone, for a list of them."""
        return self.answer(pen, puzzle, row, width)[0]

    def answer_picture(self, pen: Pen, puzzle: P, row: str, width: float) -> Box:
        """A diagram of how the answer meets the clues."""
        return stack(self.answer(pen, puzzle, row, width))

    def step_picture(self, pen: Pen, puzzle: P, step: Step, width: float) -> Box:
        """What is known after a step of reasoning."""
        return Box(0, 0)

    def banner(self, width: float, height: float) -> Box:
        """The solid band behind a heading. Text keeps clear of its last `height` on the right."""
        return ornaments.banner(None, width, height)

    def frieze(self, width: float, height: float) -> Box:
        """A flourish, for a card that has no story."""
        return Box(width, height)

    def hero(self, pen: Pen, setup: S, width: float, height: float) -> Box:
        """The game's world as a picture, at any size."""
        return Box(width, height)

    def example_facts(self, puzzle: P, row: str) -> Mapping[str, object]:
        """What the rules template may say about the practice card."""
        return {}

    def figure(self, pen: Pen, name: str, setup: S, width: float) -> Box | None:
        """A picture for the rules that needs no card; None if there is none of that name."""
        return None

    def first_moves(
        self, pen: Pen, setup: S, practice: P | None, width: float
    ) -> tuple[Box, list[str]] | None:
        """In place of every step, in the rules: a picture and sentences, even with no practice card."""
        return None

    def boards(self, pen: Pen, setup: S, width: float, height: float) -> list[Box]:
        """Landscape sheets to lay on the table, uncut."""
        return []

    def tokens(self, pen: Pen, setup: S, rows: int) -> Box | None:
        """Pieces to cut out, in so many rows."""
        return None

    def book_page(self, pen: Pen, puzzle: P, width: float, height: float, room: float) -> Box:
        """The clues, labelled as `clues` are, and boxes to solve them in.

        It is refused if those would be less than `room` times the least that a pencil needs.
        """
        return self.clues(pen, puzzle, "", width, min(height, width * 0.9))

    def lesson(self, pen: Pen, puzzle: P, step: Step, width: float, wish: float) -> tuple[Box, str] | None:
        """A step by itself, as a picture and its words; None if it needs the steps before it."""
        return None

    def key_figure(self, setup: S) -> str:
        """The one `figure` that short rules have room for."""
        return ""

    def screen_pieces(self, pen: Pen, setup: S) -> Mapping[str, Box]:
        """Pictures for the game's `play.html`, by name."""
        return {}

    # A table writes either on a worksheet, or at a station that is built round the card.

    def worksheet(self, pen: Pen, setup: S, width: float) -> list[Box]:
        """Where the table writes its answer to one card."""
        return []

    def answer_line(self, pen: Pen, setup: S) -> tuple[Box, Box]:
        """The same on one line, and the heading for a stack of such lines."""
        return Box(0, 0), Box(0, 0)

    def station(
        self,
        pen: Pen,
        setup: S,
        area: CardArea,
        tally: Box,
        face: Box | None,
        solved: tuple[P, str, bool] | None,
    ) -> Box | None:
        """Round a card's `face`, or the place for one. `solved` fills it in; the answer too, if True."""
        return None

    def in_play(self, pen: Pen, puzzle: P, row: str, surface: Box) -> Box:
        """Part way to `row`. `surface` is the boards, joined; else an unfinished station; else the card."""
        return surface
