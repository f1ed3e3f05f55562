"""Why one card does not hold."""

from generator.games.protocol import Solutions
from generator.problems import Problem
from generator.proof.drafts import Draft


def judge(draft: Draft, solutions: Solutions) -> Problem | None:
    if solutions.count == 0:
        return Problem("unsolvable", "no row meets every clue", "Change a clue.", draft.place, draft.code)
    if solutions.count > 1:
        summary = f"the card has {solutions.count:,} solutions, such as {' and '.join(solutions.rows)}"
        return Problem("ambiguous", summary, "Change a clue to tell them apart.", draft.place, draft.code)
    if draft.answer not in (None, solutions.rows[0]):
        summary = f"the stated answer is {draft.answer}, but the only solution is {solutions.rows[0]}"
        remedy = "Correct the answer, or the clues."
        return Problem("wrong-answer", summary, remedy, draft.places["answer"], draft.code)
    return None
