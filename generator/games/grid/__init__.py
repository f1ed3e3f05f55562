"""Grid puzzles: turns the setup that a `game.yaml` gives into a `Game`."""

from typing import TYPE_CHECKING

from generator.caches import cached
from generator.games.game import Game
from generator.games.grid import definition, diagnostics
from generator.games.grid.clues.given import Given
from generator.games.grid.effort import effort
from generator.games.grid.maker import PATIENCE, Maker
from generator.games.grid.model import Puzzle
from generator.games.grid.reader import Reader
from generator.games.grid.reasoner import Reasoner
from generator.games.grid.shape import Setup

if TYPE_CHECKING:
    from generator.games.art import Art


def _art() -> "Art[Setup, Puzzle]":
    from generator.games.grid.art import GridArt

    return GridArt()


def _variant_name(setup: Setup) -> str:
    spelled = (
        setup.symbols if setup.symbols.isascii() and setup.symbols.isalnum() else setup.symbols.encode().hex()
    )
    return f"{setup.size}x{setup.size}{f'-{spelled}' if setup.own_symbols else ''}"


def grid_game(name: str, tree: object) -> Game[Setup, Puzzle]:
    setup = definition.read_definition(name, tree)
    return _game(name, setup, setup.title)


@cached(32)  # games are told apart by identity
def _game(name: str, setup: Setup, title: str) -> Game[Setup, Puzzle]:
    return Game(
        name,
        setup,
        Reader(setup),
        _art,
        variants=definition.Variants(setup),
        diagnostics=diagnostics,
        reasoner=Reasoner(setup),
        maker=Maker(name),
        definition=definition.as_written(setup),
        variant_name=_variant_name,
        side_by_side=diagnostics.side_by_side,
        effort=effort,
        disguised=Puzzle.disguised,
        patience=PATIENCE,
        alphabet=lambda setup: setup.symbols,
        shown_row=lambda puzzle: "".join(Given().written(puzzle.of_kind("given"), puzzle.setup)),
        position_name=lambda setup, position: setup.name(position - 1),
        passed_over=0,
    )
