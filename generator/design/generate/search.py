"""Keeps those of a game's candidates that are proven, fully explained, of the right grade and new."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.games.dice import Dice
from generator.games.game import AnyGame, Wish
from generator.games.puzzle import Puzzle, Setup
from generator.games.reasoning import GRADES, UNEXPLAINED
from generator.problems import Problem, Progress, Refusal, counted
from generator.proof.packs import Draft

# Counted in tries rather than seconds, so that a slow machine finds the same cards.
PATIENCE = 4000
_FOR_A_NEW_ANSWER = 400


@dataclass(frozen=True)
class Request:
    game: AnyGame
    setup: Setup | None  # None is the pack's, or the classic one
    count: int
    grade: str | None
    seed: str


class NewCard(NamedTuple):
    puzzle: Puzzle
    answer: str
    grade: str


def search(request: Request, existing: Sequence[Draft], progress: Progress) -> list[NewCard]:
    game, setup = request.game, request.setup or request.game.classic
    if not game.maker:
        raise Refusal(Problem("schema", f"{game.name} cannot make its own cards", "Write them in a pack."))
    if game.diagnostics and (hopeless := game.diagnostics.hopeless(setup)):
        raise Refusal(Problem(*hopeless))
    solved = [(draft, draft.puzzle, draft.puzzle.solve()) for draft in existing if draft.puzzle]
    seen = {puzzle.canonical() for _, puzzle, _ in solved}
    answers = {found.rows[0] for _, _, found in solved if found.number == 1}
    printed = {row for draft, _, found in solved if draft.practice for row in found.rows}
    made: list[NewCard] = []
    spare: dict[Hashable, NewCard] = {}  # good cards whose answer is taken: a last resort
    since_any = since_fresh = 0
    exhausted = False
    for tries, puzzle in enumerate(game.maker.candidates(setup, Wish(request.grade), Dice(request.seed)), 1):
        since_any, since_fresh = since_any + 1, since_fresh + 1
        if puzzle and (key := puzzle.canonical()) not in seen:
            card = _graded(request, puzzle)
            if not card:
                seen.add(key)
            elif card.answer not in answers:
                made.append(card)
                seen.add(key)
                answers.add(card.answer)
                spare.pop(key, None)
                since_any = since_fresh = 0
            elif card.answer not in printed and key not in spare:
                spare[key], since_any = card, 0
        if tries % 20 == 0:
            progress(f"searching: {tries:,} tries", len(made), request.count)
        enough = len(made) + len(spare) >= request.count and since_fresh > _FOR_A_NEW_ANSWER
        if len(made) == request.count or enough or since_any > PATIENCE:
            break
    else:
        exhausted = True
    made = [*made, *spare.values()][: request.count]
    if len(made) < request.count:
        raise Refusal(_shortfall(request, len(made), exhausted))
    return sorted(made, key=lambda card: ("", *GRADES).index(card.grade))


def _graded(request: Request, puzzle: Puzzle) -> NewCard | None:
    reasoning = request.game.reasoner.reason(puzzle) if request.game.reasoner else UNEXPLAINED
    if not reasoning.complete or request.grade not in (None, reasoning.grade):
        return None
    found = puzzle.solve()
    return NewCard(puzzle, found.rows[0], reasoning.grade) if found.number == 1 else None


def _shortfall(request: Request, found: int, exhausted: bool) -> Problem:
    wanted = counted(request.count, f"new {request.grade} card" if request.grade else "new card")
    fewer = f"Ask for at most {found}, or try" if found else "Try"
    if exhausted:
        tried = "every card without a repeated clue was tried"
        summary = f"cannot make {wanted}: after {found}, no more exist ({tried})"
        return Problem("exhausted", summary, f"Nothing was written. {fewer} another grade or setup.")
    summary = f"cannot make {wanted}: after {found}, none found in {PATIENCE:,} further tries"
    return Problem("not-found", summary, f"Nothing was written. {fewer} another seed, grade or setup.")
