"""A card's optional keys that leave the puzzle as it is: its story, and the designer's own word on it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from generator.games.reasoning import GRADES
from generator.inputs import fields
from generator.inputs.schema_parts import TEXT, Schema
from generator.inputs.tree import Node, Scalar
from generator.problems import Log, counted, listed, quoted

HINTS = 3

SCHEMA: Schema = {
    "story": TEXT | {"description": "A line or two, printed on the card."},
    "ending": TEXT | {"description": "A line or two, printed only with the answer."},
    "difficulty": {"enum": list(GRADES), "description": "The grade to print, in place of the solver's."},
    "hints": {
        "type": "array",
        "items": TEXT,
        "minItems": HINTS,
        "maxItems": HINTS,
        "description": "Three hints, in place of the solver's.",
    },
    "notes": TEXT | {"description": "Your own. Never printed or shipped."},
}


class CardTexts(NamedTuple):
    story: str = ""
    ending: str = ""
    difficulty: str = ""
    hints: tuple[str, ...] = ()
    notes: str = ""


def read_texts(given: Mapping[str, Node], log: Log) -> CardTexts:
    def read(key: str, reader: Callable[[Node, str], str] = fields.text) -> str:
        return (log.attempt(reader, given[key], f"the {key}") or "") if key in given else ""

    hints = log.attempt(_hints, given["hints"]) if "hints" in given else None
    return CardTexts(
        read("story"), read("ending"), read("difficulty", _grade), hints or (), read("notes", _lines)
    )


def _lines(node: Node, what: str) -> str:
    """Notes are never set in type, so they keep their lines."""
    typed = node.text.strip().split("\n") if isinstance(node, Scalar) else [node]
    return "\n".join(fields.text(line, what) for line in typed)


def _grade(node: Node, what: str) -> str:
    typed = fields.text(node, what)
    if typed.lower() not in GRADES:
        raise node.refuse(f"{what} cannot be {quoted(typed)}", f"Use {listed(GRADES, 'or')}.")
    return typed.lower()


def _hints(node: Node) -> tuple[str, ...]:
    hints = tuple(filter(None, (fields.text(hint, "a hint") for hint in fields.sequence(node, "hints"))))
    if len(hints) != HINTS:
        remedy = "Give three, the gentlest first, and put quotes around any with a comma."
        raise node.refuse(f"the card has {counted(len(hints), 'hint')}, but needs {HINTS}", remedy)
    return hints
