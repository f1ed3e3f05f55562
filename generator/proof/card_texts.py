"""A card's optional keys that leave the puzzle as it is: its story, picture, grade and hints."""

import re
import textwrap
from collections.abc import Callable, Mapping
from typing import NamedTuple

from generator.games.reasoning import GRADES
from generator.inputs import fields
from generator.inputs.art import PictureName, read_name
from generator.inputs.schema_parts import TEXT, Schema, keys
from generator.inputs.tree import Node, Scalar
from generator.problems import Log, counted, listed, quoted, warning

HINTS = 3
MOST_LINES = {"story": 6, "ending": 14}
_LINE = 46  # characters that a line of the default card holds, or a few more
# In a YAML block, a long line that stops in mid-sentence was ended by the editor's margin.
_WRAPPED = re.compile(rf"^(.{{{_LINE},}}[^\n.!?:…\"”»])\n(?=.)", re.MULTILINE)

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
    "picture": keys({"file": TEXT, "spoken": TEXT}, "file")
    | {"type": ["string", "object"], "description": "A file in templates/art/, printed on the card."},
}


class CardTexts(NamedTuple):
    story: str = ""
    ending: str = ""
    difficulty: str = ""
    hints: tuple[str, ...] = ()
    notes: str = ""
    picture: PictureName | None = None


def read_texts(given: Mapping[str, Node], log: Log) -> CardTexts:
    def read(key: str, reader: Callable[[Node, str], str] = fields.text) -> str:
        return (log.attempt(reader, given[key], f"the {key}") or "") if key in given else ""

    def prose(key: str) -> str:
        text, most = read(key, _prose), MOST_LINES[key]
        if "\n" not in text or _printed_lines(text) <= most:
            return text
        summary = f"the {key} is run together, since it may have only {most} lines"
        log.append(warning("ignored", summary, "Use fewer lines, or shorter ones.", given[key].place))
        return text.replace("\n", " ")

    hints = log.attempt(_hints, given["hints"]) if "hints" in given else None
    picture = log.attempt(read_name, given["picture"]) if "picture" in given else None
    return CardTexts(
        prose("story"),
        prose("ending"),
        read("difficulty", _grade),
        hints or (),
        read("notes", _lines),
        picture,
    )


def _lines(node: Node, what: str) -> str:
    typed = node.text.strip().split("\n") if isinstance(node, Scalar) else [node]
    return "\n".join(fields.text(line, what) for line in typed)


def _prose(node: Node, what: str) -> str:
    """With the line breaks that were meant. A card has no room for an empty line."""
    text = _lines(node, what)
    if isinstance(node, Scalar) and node.block:
        text = _WRAPPED.sub(r"\1 ", text)
    return re.sub("\n+", "\n", text)


def _printed_lines(text: str) -> int:
    return sum(len(textwrap.wrap(line, _LINE)) for line in text[:3000].split("\n"))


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
