from generator.inputs import fields
from generator.inputs.schema_parts import ROW
from tests.tiny_game.model import BLANK, DIGITS, Puzzle

CLUE_SCHEMA = {"given": ROW | {"description": "Four rows of four, with X for an empty cell."}}


def read_puzzle(given, setup, log):
    if "given" not in given:
        return None
    grid = log.attempt(fields.row, given["given"], "the grid", DIGITS + BLANK, setup.length)
    return grid and Puzzle(grid)


def read_answer(node, setup):
    return fields.row(node, "the answer", DIGITS, setup.length)


def read_back(printed, setup):
    cells = [texts[0] if texts else BLANK for texts in printed["cell"]]
    if len(cells) != setup.length:
        raise ValueError("it does not show sixteen cells")
    return Puzzle("".join(cells))
