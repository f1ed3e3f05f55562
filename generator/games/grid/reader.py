"""A card's clues and answer: from a pack, and from the ink of a printed card."""

from collections.abc import Mapping

from generator.games.game import Ink, Point, Printed
from generator.games.grid import typed
from generator.games.grid.clues import CLUES
from generator.games.grid.model import Puzzle
from generator.games.grid.shape import Setup
from generator.inputs.tree import Node
from generator.problems import Log


class Reader:
    def __init__(self, setup: Setup) -> None:
        self.CLUE_SCHEMA = {kind: CLUES[kind].schema for kind in setup.clues}

    def read_puzzle(self, given: Mapping[str, Node], setup: Setup, log: Log) -> Puzzle | None:
        kinds = [log.attempt(CLUES[kind].read, given[kind], setup) for kind in setup.clues if kind in given]
        if not kinds or None in kinds:
            return None
        return Puzzle(setup, tuple(clue for clues in kinds for clue in clues or ()))

    def read_answer(self, node: Node | str, setup: Setup) -> str:
        return typed.grid(node, "the answer", setup, empty=False)

    def read_back(self, printed: Printed, setup: Setup) -> Puzzle:
        """Each clue is known by where it is drawn, against the grid's own frame."""
        match [path for frame in printed.marks["frame"] for path in frame.paths]:
            case [((left, top), _, (right, bottom), *_)] if left != right and top != bottom:
                pass
            case _:
                raise ValueError("it does not have one grid")

        def in_cells(point: Point) -> Point:
            x, y = point
            return (x - left) / (right - left) * setup.size, (y - top) / (bottom - top) * setup.size

        def ink(label: str) -> list[Ink]:
            return [
                Ink(
                    [(in_cells(point), text) for point, text in part.texts],
                    [[*map(in_cells, path)] for path in part.paths],
                )
                for part in printed.marks[label]
            ]

        clues = (clue for kind in setup.clues for clue in CLUES[kind].read_back(ink, setup))
        return Puzzle(setup, tuple(clues))
