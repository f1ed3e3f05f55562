"""Where a card turns: the false join that a hasty table makes most often, and the true one in its place.

Both are joins of two fragments, so that they can be named whatever blocks a table has built.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from generator.games.ribbon.model import Puzzle, starts
from generator.games.ribbon.overlaps import clash, fit
from generator.games.ribbon.shortcuts import Join
from generator.games.ribbon.techniques import Option, Piece


class TurningPoint(NamedTuple):
    join: Option
    step: int | None  # the index of the step that settles it
    trap: Option | None = None
    spoiler: Piece | None = None  # a fragment for which the trap leaves no place
    wraps: bool = False  # the trap joins the ribbon's end to its start, so `join` is the ribbon's first
    left_out: tuple[Piece, ...] = ()  # the fewest fragments that cannot all be added to the trap
    letters: tuple[str, ...] = ()  # however they are added, one of these symbols runs out


def turning_point(
    puzzle: Puzzle, answer: str, mistakes: Mapping[Join, float], blocks: Sequence[str]
) -> TurningPoint:
    """`blocks` are those that the steps make, in order."""
    pieces = {text: Piece(text, (puzzle.fragments.index(text),)) for text in puzzle.fragments}
    seams, tokens = _seams(pieces, answer), puzzle.setup.tokens

    def made(join: Option) -> int | None:
        return next((at for at, block in enumerate(blocks) if join.text in block), None)

    trap = _trap(pieces, answer, mistakes)
    if not trap:  # the least obvious join: a loose one, other than the first step's
        join = min(seams, key=lambda each: (made(each) == 0, each.shared, made(each) or 0))
        return TurningPoint(join, made(join))
    spoiler = next((each for each in pieces.values() if clash(trap.text, each.text, tokens)), None)
    why = _runs_out(trap.text, [each for each in pieces.values() if each.text not in trap.text], tokens)
    if rivals := [each for each in seams if each.first == trap.first or each.second == trap.second]:
        join = min(rivals, key=lambda each: (each.shared, made(each) or 0))
        return TurningPoint(join, made(join), trap, spoiler, False, *why)
    ruled_out = next((at for at, block in enumerate(blocks) if clash(block, trap.text, tokens)), None)
    return TurningPoint(seams[0], ruled_out, trap, spoiler, True, *why)


def _runs_out(trap: str, others: list[Piece], tokens: str) -> tuple[tuple[Piece, ...], tuple[str, ...]]:
    """The shortest reason why a trap fails. If three fragments are too few to show it, it names all."""
    letters = tuple(dict.fromkeys(tokens))

    def fails(some: tuple[Piece, ...], counted: tuple[str, ...]) -> bool:
        runs = frozenset((trap, *(piece.text for piece in some)))
        return not fit(runs, {letter: tokens.count(letter) for letter in counted})

    for size in (1, 2, 3):
        if groups := [some for some in combinations(others, size) if fails(some, letters)]:
            counts = (each for many in range(len(letters)) for each in combinations(letters[::-1], many + 1))
            return next((some, counted) for counted in counts for some in groups if fails(some, counted))
    return tuple(others), letters


def _seams(pieces: Mapping[str, Piece], answer: str) -> list[Option]:
    """The true joins, from the left. On a card with one solution, each fragment overlaps the next."""
    placed = sorted((start - 1, text) for text in pieces for start in starts(text, answer))
    return [
        Option(answer[start : later + len(second)], pieces[first], pieces[second])
        for (start, first), (later, second) in pairwise(placed)
        if first != second and later < start + len(first)
    ]


def _trap(pieces: Mapping[str, Piece], answer: str, mistakes: Mapping[Join, float]) -> Option | None:
    """Two blocks meet where the last fragment of one overlaps the first fragment of the other."""
    size = len(next(iter(pieces)))
    chances: dict[tuple[str, str, str], float] = defaultdict(float)
    for join, chance in mistakes.items():
        first, second = join.first[-size:], join.second[:size]
        text = first + second[join.shared :]
        # If one of the two occurs twice, their join may be true although the blocks' is false.
        if 0 < join.shared < size and text not in answer:
            chances[text, first, second] += chance
    if not chances:
        return None
    text, first, second = max(chances, key=lambda each: (round(chances[each], 9), -len(each[0]), each))
    return Option(text, pieces[first], pieces[second])
