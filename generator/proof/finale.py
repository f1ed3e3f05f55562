"""A pack's finale: what its designer wrote, and the sheet that hides the message in the answers."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.inputs import fields, limits
from generator.inputs.schema_parts import TEXT, keys
from generator.inputs.tree import Node
from generator.problems import Log, Place, Refusal, quoted

MOST_LETTERS = 120
SCHEMA = keys(
    {
        "message": TEXT | {"description": "Letters and spaces, with a letter or more for each challenge."},
        "story": TEXT | {"description": "The question, printed on the finale's sheet."},
        "ending": TEXT | {"description": "Printed only with the message."},
        "hint": TEXT | {"description": "Covered in the guide. Otherwise it gives the first letter."},
    },
    "message",
)


class FinaleTexts(NamedTuple):
    message: str
    story: str
    ending: str
    hint: str
    places: dict[str, Place]


class Read(NamedTuple):
    code: str
    positions: tuple[int, ...]  # counted from 1

    def of(self, row: str) -> str:
        return "".join(row[position - 1] for position in self.positions)


class Sheet(NamedTuple):
    """All of a finale that players may see."""

    story: str
    words: tuple[tuple[Read, ...], ...]
    table: tuple[tuple[str, str], ...]  # every run of symbols, with its letter
    seal: str

    @property
    def reads(self) -> list[Read]:
        return [read for word in self.words for read in word]


@dataclass(frozen=True)
class Finale:
    sheet: Sheet
    message: str
    ending: str
    hint: str
    place: Place = field(compare=False)


def read_finale(node: Node) -> FinaleTexts:
    given = fields.mapping(node, "the finale", log := Log(), ("message",), ("story", "ending", "hint"))
    texts = {
        key: log.attempt(fields.text, value, f"the finale's {key}") or "" for key, value in given.items()
    }
    if not log:
        texts["message"] = fields.letters(texts["message"])
        for key, summary, remedy in _faults(texts):
            log.append(given[key].problem(summary, remedy))
    if log:
        raise Refusal(*log)
    places = {key: value.place for key, value in given.items()}
    return FinaleTexts(*(texts.get(key, "") for key in FinaleTexts._fields[:-1]), places)  # type: ignore[call-arg, arg-type]


def _faults(texts: dict[str, str]) -> Iterator[tuple[str, str, str]]:
    letters = texts["message"].replace(" ", "")
    if odd := next((sign for sign in letters if not sign.isalpha()), None):
        yield (
            "message",
            f"the message has {quoted(odd)}",
            "Use only letters and spaces, and write numbers as words.",
        )
    if len(letters) > MOST_LETTERS:
        yield "message", f"the message has {len(letters):,} letters", f"Shorten it to at most {MOST_LETTERS}."
    for key, text in texts.items():
        if key != "message" and len(text) > limits.PROSE:
            yield (
                key,
                f"the finale's {key} has {len(text):,} characters",
                f"Shorten it to at most {limits.PROSE}.",
            )
