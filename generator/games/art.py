"""What a game draws. Documents decide where it goes."""

from collections.abc import Mapping
from typing import Protocol

from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.games.protocol import P_in, S_in
from generator.games.reasoning import Step


class Art(Protocol[S_in, P_in]):
    def banner(self, width: float, height: float) -> Box:
        """The solid band behind a heading. Text keeps clear of its last `height` on the right."""

    def hero(self, width: float, height: float) -> Box:
        """The game's motif as a picture, at any size."""

    def clues(self, pen: Pen, puzzle: P_in, code: str, width: float, height: float) -> Box:
        """The body of a card, with the labels that the game's `read_back` looks for."""

    def answer(self, pen: Pen, puzzle: P_in, row: str, width: float) -> list[Box]:
        """The answer and its check, compact enough for a slip. The row is labelled `row`."""

    def answer_picture(self, pen: Pen, puzzle: P_in, row: str, width: float) -> Box:
        """The same, as a diagram of how the answer meets the clues."""

    def step_picture(self, pen: Pen, puzzle: P_in, step: Step, width: float) -> Box:
        """What is known after a step of reasoning."""

    def example_facts(self, puzzle: P_in, row: str) -> Mapping[str, object]:
        """What the rules template may say about the practice card."""

    def figure(self, pen: Pen, name: str, setup: S_in, width: float) -> Box | None:
        """A picture for the rules that needs no card; None if there is none of that name."""

    def pieces(self, pen: Pen, setup: S_in, width: float, height: float) -> list[Box]:
        """Landscape sheets of things to lay on the table, if the game has any."""

    def worksheet(self, pen: Pen, setup: S_in, width: float) -> list[Box]:
        """Where the table writes its answer to one card."""
