"""Puzzles to teach with. None is one that the reader is to solve."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from generator.documents.book.pages import Chapter
from generator.games.dice import Dice
from generator.games.game import Wish
from generator.games.puzzle import Puzzle
from generator.games.reasoning import GRADES, UNEXPLAINED
from generator.proof.cards import Card
from generator.proof.explain import Explained

_TRIES = 3000  # counted, and not timed, so that every machine makes the same book
_LOOKED_AT = 12  # puzzles with a technique, for one that comes to it at once


def example_for(chapter: Chapter) -> Explained | None:
    """The practice card, or else a gentle puzzle that is made for the purpose."""
    wishes = (Wish(GRADES[0], practice=True), Wish(practice=True))
    made = (each for wish in wishes for each in _made(chapter, wish) if wish.grade in (None, each.card.grade))
    return chapter.job.deck.example or next(made, None)


def showing(chapter: Chapter, technique: str) -> Explained | None:
    """One of the book's puzzles in disguise, or a new one. Its key is its first step with the technique."""
    game = chapter.job.spec.game
    if game.disguised:
        # The last one, of those that come to it soonest, is furthest from the lesson.
        soonest = sorted(_needing(chapter.kit[::-1], technique), key=_effort)
        found = (_explained(chapter, game.disguised(each.card.puzzle)) for each in soonest)
    else:
        found = (each for each in _made(chapter, Wish(technique=technique)))
    some = []
    for each in islice(_needing(found, technique), _LOOKED_AT):
        some.append(each)
        if game.disguised or not each.reasoning.key:
            break
    return min(some, key=_effort, default=None)


def _effort(each: Explained) -> tuple[int, int]:
    """Of reading as far as its key."""
    steps = each.reasoning.steps[: (each.reasoning.key or 0) + 1]
    return max(GRADES.index(step.grade) for step in steps), len(steps)


def _needing(cards: Sequence[Explained] | Iterator[Explained], technique: str) -> Iterator[Explained]:
    for each in cards:
        if technique in (path := [step.technique for step in each.reasoning.steps]):
            yield replace(each, reasoning=replace(each.reasoning, key=path.index(technique)))


def _made(chapter: Chapter, wish: Wish) -> Iterator[Explained]:
    spec, taken = chapter.job.spec, {each.answer for each in chapter.kit}
    tries = spec.game.maker.candidates(spec.setup, wish, Dice(f"book {wish}")) if spec.game.maker else ()
    for puzzle in filter(None, islice(tries, _TRIES)):
        if puzzle.solve().rows[0] not in taken and (each := _explained(chapter, puzzle)).reasoning.complete:
            yield each


def _explained(chapter: Chapter, puzzle: Puzzle) -> Explained:
    reasoner, place = chapter.job.spec.game.reasoner, chapter.kit[0].card.place
    reasoning, name = reasoner.reason(puzzle) if reasoner else UNEXPLAINED, chapter.job.what("example")
    card = Card(name, "", True, puzzle, place, reasoning.grade)
    return Explained(card, puzzle.solve().rows[0], "", (), reasoning)
