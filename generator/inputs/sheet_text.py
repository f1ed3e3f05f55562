"""Text in a spreadsheet's cell: how to keep it as typed, and how to tell that it was not kept."""

import re

_MONTHS = "january february march april may june july august september sept october november december"
_MONTH = "|".join(dict.fromkeys(form for name in _MONTHS.split() for form in (name, name[:3])))
# What a spreadsheet would take for a formula, a truth value, a number, a time or a date.
_TAKEN = re.compile(
    rf"(?:[=+\-@#'].*|true|false|(?=.*\d)(?:[\W\d]|(?<=\d)[et](?=[-+\d])|[ap]m|{_MONTH})+)",
    re.IGNORECASE | re.DOTALL,
)
_SAFE = re.compile(r"\d(?: \d){4,}|\d[\d ]* = [\d =|]+")  # digits like these are no number
FAILED_FORMULA = re.compile(r"#(?:NAME\?|VALUE!|REF!|DIV/0!|N/A|ERROR!)|Err:\d{3}")
# Question marks where nobody asks anything: as a word, or before a letter that starts no query of an address.
LOST_LETTERS = re.compile(r"(?<![\w?!])\?\?|\?[^\W\d_](?!\w*=)")


def _needs_guard(text: str) -> bool:
    return bool((_TAKEN.fullmatch(text) and not _SAFE.fullmatch(text)) or LOST_LETTERS.search(text))


def guarded(text: str) -> str:
    """An apostrophe is how spreadsheets mark text."""
    return f"'{text}" if _needs_guard(text) else text


def unguarded(cell: str) -> str:
    """An apostrophe that guards nothing is the designer's own, as in 'Tis."""
    return cell[1:] if cell.startswith("'") and _needs_guard(cell[1:]) else cell
