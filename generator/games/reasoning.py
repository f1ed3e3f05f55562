"""How a person solves a card, as data. Templates put it into words; grading needs none."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

GRADES = ("easy", "medium", "hard", "expert")
MOST_STEPS = 12
MOST_CASES = 4


@dataclass(frozen=True)
class Step:
    """One deduction. Its claim follows from the clues it cites, the rules and the steps before it."""

    technique: str
    grade: str
    clues: tuple[int, ...]  # indexes into the card's clues
    claim: Mapping[str, Any]  # plain data; each game's reasoner says what its keys mean
    facts: Mapping[str, Any]  # what the phrase `step_<technique>` may say


class Hint(NamedTuple):
    phrase: str
    facts: Mapping[str, Any]


@dataclass(frozen=True)
class Reasoning:
    steps: tuple[Step, ...]
    complete: bool  # the steps reach the answer; otherwise the rest needs trial

    @property
    def key(self) -> int | None:
        """The index of the first step of the hardest kind."""
        return max(range(len(self.steps)), key=lambda at: GRADES.index(self.steps[at].grade), default=None)

    @property
    def grade(self) -> str:
        if not self.complete:
            return GRADES[-1]
        return "" if self.key is None else self.steps[self.key].grade

    def hinted(self) -> tuple[Step, ...]:
        """The steps behind the second and third hints: the first step, then the key step.

        If the first step is the key, it gets both hints: its idea, then its result. But an easy card
        has no crux to save up, so there the third hint moves on to the next step.
        """
        key = self.key or int(bool(self.steps) and self.steps[0].grade == GRADES[0])
        return self.steps[:1] + self.steps[key:][:1]


UNEXPLAINED = Reasoning((), complete=True)  # for a game that has no reasoner
