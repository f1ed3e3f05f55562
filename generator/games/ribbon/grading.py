"""A card's grade: how seldom haste finds its answer, and what it takes to reason it out instead."""

from collections.abc import Mapping

from generator.games.reasoning import Phrase
from generator.games.ribbon.shortcuts import Guesswork


def grade_of(guessing: Guesswork, luck: Mapping[str, float], hardest: str) -> tuple[str, Phrase]:
    """The grade, and why. `hardest` is the grade of the hardest technique that the card needs."""
    best = max(luck.values())
    if luck["snuggest_join"] == 1 and hardest != "expert":
        grade = "easy"
    elif best > 1 / 3:
        grade = "medium"
    elif best > 1 / 4 or (hardest == "easy" and guessing.luck_looking_ahead() > 1 / 3):
        grade = "hard"
    else:
        grade = "expert"
    facts = {"percent": round(100 * best), "sure": luck["snuggest_join"] == 1, "plain": hardest == "easy"}
    return grade, Phrase(f"why_{grade}", facts)
