"""Grades a card by how hard its answer is to find: the luck of hasty play, then the techniques."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.games.reasoning import GRADES, Phrase, Step
from generator.games.signal.model import Puzzle
from generator.games.signal.notes import Notes
from generator.games.signal.shortcuts import SHORTCUTS

# The most luck that a grade allows: to the two commonest shortcuts, and to any other.
_MOST_LUCK = {"expert": (1 / 4, 1 / 3), "hard": (1 / 3, 1 / 2)}
_COMMONEST = ("trust_matches", "biggest_nudge")


class Guesswork(NamedTuple):
    """How a table fares that guesses."""

    luck: dict[str, float]
    trap: Phrase | None

    def short_of(self, grade: str) -> float:
        """How far this is from what the grade asks of hasty play; 0 if it will do."""
        if grade == "easy":
            return bool(self.trap) + 1 - max(self.luck.values())
        common, other = _MOST_LUCK.get(grade, (1, 1))
        return sum(
            max(0, luck - (common if name in _COMMONEST else other)) for name, luck in self.luck.items()
        )


def guesswork(puzzle: Puzzle, repairs: Mapping[int, int]) -> Guesswork:
    notes, luck, traps = Notes(puzzle), {}, []
    if hiding := [check for check in notes.matching if not check.suspects.isdisjoint(repairs)]:
        traps.append(Phrase("trap_hidden", {"check": max(hiding, key=lambda check: len(check.suspects))}))
    for shortcut in SHORTCUTS:
        name, guesses = shortcut.__name__, shortcut(notes)
        wrong = [guess for guess in guesses if not guess.right(repairs)]
        luck[name] = (len(guesses) - len(wrong)) / len(guesses) if guesses else 0
        if wrong and not luck[name]:
            position, step = wrong[0].positions[0], wrong[0].step
            digit = int(puzzle.received[position - 1]) + step if step else None
            facts = {"shortcut": name, "position": position, "digit": digit, "damaged": position in repairs}
            traps.append(Phrase("trap_lure", facts))
    if luck["biggest_nudge"] <= _MOST_LUCK["hard"][0]:
        traps.append(Phrase("trap_ties", {}))
    return Guesswork(luck, next(iter(traps), None))


def graded(guessing: Guesswork, steps: tuple[Step, ...], complete: bool) -> tuple[str, Phrase]:
    """The grade, and why. Easy reasoning is a shortcut too, so a grade is at most one above its technique."""
    hardest = max(steps, key=lambda step: GRADES.index(step.grade)) if complete else None
    level = GRADES.index(hardest.grade if hardest else "expert")
    possible = [grade for grade in _MOST_LUCK if GRADES.index(grade) <= level + 1]
    if level <= GRADES.index("medium"):
        possible.append("easy")
    grade = next((grade for grade in possible if not guessing.short_of(grade)), "medium")
    best = max(guessing.luck, key=guessing.luck.__getitem__)
    facts = {
        "grade": grade,
        "shortcut": best,
        "percent": round(100 * guessing.luck[best]),
        "hardest": hardest,
    }
    return grade, Phrase("why_grade", {**facts, "trapped": bool(guessing.trap)})
