"""What a game draws. Documents decide where it goes."""

from collections.abc import Mapping
from typing import Protocol, TypeVar

from generator.layout.marks import Box
from generator.layout.pen import Pen

S = TypeVar("S", contravariant=True)
P = TypeVar("P", contravariant=True)


class Art(Protocol[S, P]):
    def banner(self, width: float, height: float) -> Box:
        """The solid band behind a heading. Text keeps clear of its last `height` on the right."""

    def hero(self, width: float, height: float) -> Box:
        """The game's motif as a picture, at any size."""

    def clues(self, pen: Pen, puzzle: P, code: str, width: float, height: float) -> Box:
        """The body of a card."""

    def answer(self, pen: Pen, puzzle: P, row: str, width: float) -> list[Box]:
        """The answer and its check, for the guide."""

    def answer_picture(self, pen: Pen, puzzle: P, row: str, width: float) -> Box:
        """How the answer meets the clues."""

    def example_facts(self, puzzle: P, row: str) -> Mapping[str, object]:
        """What the rules template may say about the practice card."""

    def figure(self, pen: Pen, name: str, setup: S, width: float) -> Box | None:
        """A picture for the rules that needs no card; None if there is none of that name."""

    def pieces(self, pen: Pen, setup: S, width: float, height: float) -> list[Box]:
        """Landscape sheets of things to lay on the table, if the game has any."""

    def worksheet(self, pen: Pen, setup: S, width: float) -> list[Box]:
        """Where the table writes its answer to one card."""
