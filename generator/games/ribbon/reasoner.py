"""Solves a ribbon card as a person would, by growing blocks until one fills the board.

A step's claim is `{"holds": block}`: the ribbon holds this run of symbols somewhere.
"""

from generator.games.reasoning import GRADES, MOST_STEPS, Phrase, Reasoning, Step
from generator.games.ribbon.grading import grade_of
from generator.games.ribbon.model import Puzzle
from generator.games.ribbon.shortcuts import Guesswork
from generator.games.ribbon.techniques import TECHNIQUES, Deduction, Knowledge, Piece
from generator.games.ribbon.turning_point import turning_point

TECHNIQUE_GRADES = TECHNIQUES


def reason(puzzle: Puzzle) -> Reasoning:
    made, whole = _shortest(puzzle)
    steps, complete = _steps(made[:MOST_STEPS], puzzle), whole and len(made) <= MOST_STEPS
    # Luck is measured against the answer. No step ever sees it.
    rows = [made[-1].block] if whole else puzzle.solve().rows
    if len(rows) != 1:
        return Reasoning(steps, False, GRADES[-1], None)
    guessing = Guesswork(puzzle, rows[0])
    luck = guessing.luck()
    grade, why = grade_of(guessing, luck, GRADES[_hardest(made)] if complete else GRADES[-1])
    blocks = [step.claim["holds"] for step in steps]
    turn = turning_point(puzzle, rows[0], guessing.mistakes, blocks)
    trap = Phrase("trap", {"turn": turn}) if luck["snuggest_join"] < 1 else None
    facts = {"turn": turn, "chain": made}
    alone = Step("turn", grade, (), {"holds": turn.join.text}, facts)
    return Reasoning(steps, complete, grade, turn.step, luck, why, trap, alone)


def _shortest(puzzle: Puzzle) -> tuple[list[Deduction], bool]:
    made, whole = _solve(puzzle, set())
    # Joining the fragments takes one step fewer than there are of them. Any more may be a detour.
    banned: set[str] = set()
    for block in [found.block for found in made[:-1]] if whole else ():
        if len(made) >= puzzle.setup.fragments:
            shorter, done = _solve(puzzle, banned | {block})
            if done and len(shorter) < len(made) and _hardest(shorter) <= _hardest(made):
                made, banned = shorter, banned | {block}
    return made, whole


def _solve(puzzle: Puzzle, banned: set[str]) -> tuple[list[Deduction], bool]:
    setup, order = puzzle.setup, puzzle.symmetry().of
    known = [Piece(text, (puzzle.fragments.index(text),)) for text in dict.fromkeys(puzzle.fragments)]
    made: list[Deduction] = []
    while found := Knowledge(known, setup.tokens, order).best(banned):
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
    for number, found in enumerate(made, 1):
        found.number = number
        clues = sorted({clue for piece in found.pieces() if not piece.made_by for clue in piece.clues})
        facts = {"step": found, "last": len(found.block) == puzzle.setup.length}
        steps.append(
            Step(found.technique, TECHNIQUES[found.technique], tuple(clues), {"holds": found.block}, facts)
        )
    return tuple(steps)


def hints(puzzle: Puzzle, reasoning: Reasoning) -> tuple[Phrase, Phrase, Phrase]:
    """Hints spell no true run, so that one read by mistake gives nothing away without its card."""
    if not reasoning.steps or not reasoning.turn:
        return Phrase("hint_general_1", {}), Phrase("hint_general_2", {}), Phrase("hint_general_3", {})
    first, turn = reasoning.steps[0].facts["step"], reasoning.turn.facts["turn"]
    spoilers = {option.clash.piece.text: option.clash.piece for option in first.options if option.clash}
    facts = {"step": first, "turn": turn, "spoilers": list(spoilers.values()), "join": None, "shared": 0}
    told = dict(facts)
    if len(turn.join.text) < puzzle.setup.length - 1:  # on a very short ribbon, a join leaves nothing to do
        told |= {"join": turn.join, "shared": turn.join.shared}
    return Phrase("hint_look", facts), Phrase(f"hint_{first.technique}", facts), Phrase("hint_result", told)
