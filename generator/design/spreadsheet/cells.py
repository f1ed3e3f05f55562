"""A card's values as the text of cells, and back."""

from dataclasses import replace

from generator.design.editing.yaml_text import Writer, Written
from generator.games.game import AnyGame
from generator.inputs.source import Source
from generator.inputs.tree import Items, Node, Scalar, tree_of
from generator.problems import Log
from generator.proof.packs import CARD_OPTIONS

PACK_COLUMNS = ("pack_title", "slug", "setup")
SOLVER_COLUMNS = ("solver_difficulty", "solver_answer")


def columns(game: AnyGame) -> list[str]:
    return list(dict.fromkeys(["game", "code", "title", *game.clue_keys, "answer", *CARD_OPTIONS]))


def cells(card: Written) -> dict[str, str]:
    row = {key: _text(value) for key, value in card.items()}
    return row | {"answer": spaced(row.get("answer", "")), "hints": "\n".join(card.get("hints", ()))}


def spaced(answer: str) -> str:
    """Run together, digits would be a number and lose their leading zeros."""
    return " ".join(answer) if answer.isdigit() else answer


def _text(value: object) -> str:
    """Words are parted by spaces, and records by bars. What has more structure is YAML in brackets."""
    if isinstance(value, list) and all(isinstance(item, dict) for item in value):
        return " | ".join(" = ".join(map(_text, item.values())) for item in value)
    if isinstance(value, list) and all(len(str(item).split()) == 1 for item in value):
        return " ".join(map(str, value))
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return " | ".join(value)
    if isinstance(value, list | dict):
        return Writer().value(value)
    return "yes" if value is True else str(value)


def value_of(key: str, cell: Scalar, game: AnyGame) -> Node:
    """The cell as the value of a card's key."""
    if key == "hints":
        parts = cell.text.split("\n" if "\n" in cell.text else "|")
        return Items(cell.source, cell.line, cell.column, [replace(cell, text=part) for part in parts])
    if key in (*game.clue_keys, "picture") and cell.text.startswith(("[", "{")):
        return Log().attempt(as_yaml, cell) or cell  # if it is not YAML, the game's reader has the last word
    return cell


def as_yaml(cell: Scalar) -> Node:
    return tree_of(Source(cell.source.file, [cell.text], cell.text, within=cell.place))
