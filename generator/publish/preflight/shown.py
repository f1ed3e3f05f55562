"""What one file shows of one kit, boiled down to the little that is held against other files."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.documents.roles import ROLES
from generator.games.game import AnyGame
from generator.games.puzzle import Setup
from generator.problems import Log
from generator.proof.cards import seal_of
from generator.publish.preflight.files import BuiltFile
from generator.publish.preflight.printed import Part
from generator.publish.preflight.spoilers import Exposed, exposed


class Sealed(NamedTuple):
    code: str
    row: str
    seal: str


class Shown:
    def __init__(self, read: BuiltFile, game: AnyGame, setup: Setup, log: Log) -> None:
        self.file = replace(read, pages=[], hidden="", previews=[])
        parts = [(index, part) for index, page in enumerate(read.pages) for part in page.walk()]
        cards, answers = ([part for _, part in parts if part.label == label] for label in ("card", "answer"))
        self.solved = [each for card in cards if (each := _solved(read, card, game, setup, log))]
        self.answers = [
            Sealed(_one(part, "code"), "".join(part.texts("row")), _one(part, "seal"))
            for part in answers
            if "answer" in ROLES[read.entry.role].shows and part.find("row")
        ]
        self.codes = {_one(part, "code") for part in cards + answers}
        self.complete = {
            "card": {_one(part, "code") for part in cards if part.find("code")},
            "answer": {_one(part, "code") for part in answers if part.find("row")},
        }
        self.practice = {_one(card, "code") for card in cards if card.find("practice")}
        texts = (inner.text for card in cards for part in card.parts for inner in part.walk())
        self.clues = {text for text in texts if len(text) == setup.length}  # they could pass for an answer
        self.faces = {
            (_one(part, "code"), "front" if part.label == "card" else "back"): index
            for index, part in parts
            if part.label in ("card", "back")
        }
        self.exposed: list[Exposed] = exposed(read, setup.length)


def _solved(read: BuiltFile, card: Part, game: AnyGame, setup: Setup, log: Log) -> Sealed | None:
    code, printed = _one(card, "code"), defaultdict[str, list[list[str]]](list)
    for inner in card.walk():
        printed[inner.label].append([text for _, text in inner.runs] or _over(inner.dots, card))
        spoken = (reads.text for reads in inner.parts if reads.label == "reads")
        if inner.label != "card" and any(text != inner.text for text in spoken):
            log.append(
                read.problem("misprint", f"{inner.text} is drawn, but is read aloud differently", code)
            )
    try:
        puzzle = game.reader.read_back(printed, setup)
    except ValueError as error:
        log.append(read.problem("misprint", f"the printed card cannot be read back: {error}", code))
        return None
    found, seal = puzzle.solve(), seal_of(puzzle)
    if found.number != 1:
        kind = "ambiguous" if found.number else "unsolvable"
        log.append(read.problem(kind, f"as printed, the card has {found.number} solutions", code))
    elif seal != _one(card, "seal"):
        summary = "the printed clues are not those that the card's seal was made from"
        log.append(read.problem("misprint", summary, code))
    else:
        return Sealed(code, found.rows[0], seal)
    return None


def _over(dots: Sequence[float], card: Part) -> list[str]:
    """Marks with no text in them read as the position numbers that stand over them."""
    row = card.first("numbers") if dots else None
    numbers = list(zip(row.lefts, row.runs, strict=True)) if row else []
    return [min(numbers, key=lambda each: abs(each[0] - dot))[1][1] for dot in dots if numbers]


def _one(part: Part, label: str) -> str:
    found = part.first(label)
    return found.text if found else ""
