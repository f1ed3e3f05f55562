"""Solves a ribbon card as a person would, by growing blocks until one fills the board.

A step's claim is `{"holds": block}`: the ribbon holds this run of symbols somewhere.
"""

from typing import Any

from generator.games.reasoning import GRADES, MOST_STEPS, Phrase, Reasoning, Step, by_hardest_step
from generator.games.ribbon.model import Puzzle
from generator.games.ribbon.techniques import TECHNIQUES, Deduction, Piece, Table

TECHNIQUE_GRADES = TECHNIQUES


def reason(puzzle: Puzzle) -> Reasoning:
    made, whole = _solve(puzzle, set())
    # Joining the fragments takes one step fewer than there are of them. Any more may be a detour.
    banned: set[str] = set()
    for block in [found.block for found in made[:-1]] if whole else ():
        if len(made) >= puzzle.setup.fragments:
            shorter, done = _solve(puzzle, banned | {block})
            if done and len(shorter) < len(made) and _hardest(shorter) <= _hardest(made):
                made, banned = shorter, banned | {block}
    return by_hardest_step(_steps(made[:MOST_STEPS], puzzle), whole and len(made) <= MOST_STEPS)


def _solve(puzzle: Puzzle, banned: set[str]) -> tuple[list[Deduction], bool]:
    setup, order = puzzle.setup, puzzle.symmetry().of
    known = [Piece(text, (puzzle.fragments.index(text),)) for text in dict.fromkeys(puzzle.fragments)]
    made: list[Deduction] = []
    while found := Table(known, setup.tokens, order).best(banned):
        made.append(found)
        if len(found.block) == setup.length:
            return _needed(made), True
        # The pieces that went into the block, as against those that only ruled something out.
        parts = [part for option in found.kept for part in (option.first, option.second)]
        known.append(
            Piece(found.block, tuple(sorted({clue for part in parts for clue in part.clues})), found)
        )
    return made, False


def _hardest(made: list[Deduction]) -> int:
    return max(GRADES.index(TECHNIQUES[found.technique]) for found in made)


def _needed(made: list[Deduction]) -> list[Deduction]:
    wanted = {made[-1].block}
    for found in reversed(made):
        if found.block in wanted:
            wanted |= {piece.text for piece in found.pieces() if piece.made_by}
    return [found for found in made if found.block in wanted]


def _steps(made: list[Deduction], puzzle: Puzzle) -> tuple[Step, ...]:
    steps = []
    for found in made:
        clues = sorted({clue for piece in found.pieces() if not piece.made_by for clue in piece.clues})
        facts = {"step": found, "last": len(found.block) == puzzle.setup.length}
        steps.append(
            Step(found.technique, TECHNIQUES[found.technique], tuple(clues), {"holds": found.block}, facts)
        )
    return tuple(steps)


def hints(puzzle: Puzzle, reasoning: Reasoning) -> tuple[Phrase, Phrase, Phrase]:
    """Hints name pieces by label alone, so that one read by mistake means nothing without its card."""
    found = [Phrase(f"hint_general_{number}", {}) for number in (1, 2, 3)]
    hinted = reasoning.hinted()
    for number, step in enumerate(hinted, 1):
        found[number] = Phrase(f"hint_{step.technique}", _told(step.facts["step"], puzzle.setup.length))
    if len(hinted) == 2 and hinted[0] is hinted[1]:
        facts = found[2].facts
        found[1:] = found[1]._replace(facts={**facts, "join": None}), Phrase("hint_result", facts)
    if reasoning.steps:
        found[0] = Phrase("hint_look", {"step": reasoning.steps[0].facts["step"]})
    return found[0], found[1], found[2]


def _told(found: Deduction, length: int) -> dict[str, Any]:
    """A hint gives a join away only while a third of the ribbon is left to find."""
    option = next((option for option in found.kept if option.text == found.block), None)
    spoilers = list(
        {option.clash.piece.text: option.clash.piece for option in found.options if option.clash}.values()
    )
    facts = {"step": found, "spoilers": spoilers, "join": None, "shared": 0}
    # A block that is only what several joins have in common cannot be named by its fragments.
    nameable = all(piece.made_by.is_join for piece in found.crowd if piece.made_by)
    if option and nameable and 3 * len(found.block) <= 2 * length:
        facts |= {"join": option, "shared": len(option.first.text + option.second.text) - len(found.block)}
    return facts
