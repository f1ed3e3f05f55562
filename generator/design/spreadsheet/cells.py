"""A card's values as the text of cells that a spreadsheet will leave alone."""

import re

from generator.design.editing.yaml_text import Written
from generator.games.game import AnyGame
from generator.proof.packs import CARD_OPTIONS

PACK_COLUMNS = ("pack_title", "setup")

_MONTHS = "january february march april may june july august september sept october november december"
_MONTH = "|".join(dict.fromkeys(form for name in _MONTHS.split() for form in (name, name[:3])))
# What a spreadsheet would take for a formula, a truth value, a number, a time or a date.
_TAKEN = re.compile(
    rf"(?:[=+\-@#'].*|true|false|(?=.*\d)(?:[\W\d]|(?<=\d)[et](?=[-+\d])|[ap]m|{_MONTH})+)",
    re.IGNORECASE | re.DOTALL,
)
_SAFE = re.compile(r"\d(?: \d){4,}|\d[\d ]* = [\d =|]+")  # digits like these are no number


def columns(game: AnyGame) -> list[str]:
    return list(dict.fromkeys(["game", "code", "title", *game.clue_keys, "answer", *CARD_OPTIONS]))


def cells(card: Written) -> dict[str, str]:
    row = {key: _text(value) for key, value in card.items()}
    if row.get("answer", "").isdigit():  # run together, it would be a number and lose its leading zeros
        row["answer"] = " ".join(row["answer"])
    return row | {"hints": "\n".join(card.get("hints", ()))}


def _text(value: object) -> str:
    if isinstance(value, dict):
        return " = ".join(map(_text, value.values()))
    if isinstance(value, list):
        return (" | " if isinstance(value[0], dict) else " ").join(map(_text, value))
    return "yes" if value is True else str(value)


def _needs_guard(text: str) -> bool:
    return bool(_TAKEN.fullmatch(text)) and not _SAFE.fullmatch(text)


def guarded(text: str) -> str:
    """An apostrophe is how spreadsheets mark text."""
    return f"'{text}" if _needs_guard(text) else text


def unguarded(cell: str) -> str:
    """An apostrophe that guards nothing is the designer's own, as in 'Tis."""
    return cell[1:] if cell.startswith("'") and _needs_guard(cell[1:]) else cell
