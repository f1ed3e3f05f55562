"""How a person solves a card, as data. Templates put it into words; grading needs none."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

GRADES = ("easy", "medium", "hard", "expert")
MOST_STEPS = 12
MOST_CASES = 4


@dataclass(frozen=True, eq=False)
class Step:
    """One deduction. Its claim follows from the clues it cites, the rules and the steps before it."""

    technique: str
    grade: str
    clues: tuple[int, ...]  # indexes into the card's clues
    claim: Mapping[str, Any]  # plain data; each game's reasoner says what its keys mean
    facts: Mapping[str, Any]  # what the phrase `step_<technique>` may say


class Phrase(NamedTuple):
    """Something to say: a key of the wording, and the values that it is given."""

    key: str
    facts: Mapping[str, Any]


@dataclass(frozen=True)
class Reasoning:
    steps: tuple[Step, ...]
    complete: bool  # the steps reach the answer; otherwise the rest needs trial
    grade: str
    key: int | None  # the index of the step on which the card turns
    luck: Mapping[str, float] = field(default_factory=dict)  # each shortcut's chance to work at the first try
    why: Phrase | None = None  # it has this grade
    trap: Phrase | None = None  # the mistake that a hasty table makes, if there is one
    turn: Step | None = None  # the turning point told by itself, if the key step needs the steps before it


UNEXPLAINED = Reasoning((), True, "", None)  # for a game that has no reasoner
