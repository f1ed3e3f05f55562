"""Puzzles that are made for a page, to teach with or to show, and give away none of the kit's."""

from collections.abc import Iterator
from itertools import islice

from generator.caches import cached
from generator.games.dice import Dice
from generator.games.game import Wish
from generator.games.puzzle import Puzzle
from generator.games.reasoning import GRADES, UNEXPLAINED
from generator.proof.cards import Card
from generator.proof.explain import Deck, Explained

_TRIES = 3000  # counted, and not timed, so that every machine makes the same


@cached(16)
def example_for(deck: Deck, code: str) -> Explained | None:
    """The practice card; or else a gentle puzzle under this code, if one can be made."""
    wishes = (Wish(GRADES[0], practice=True), Wish(practice=True))
    made = (
        each for wish in wishes for each in made_up(deck, wish, code) if wish.grade in (None, each.card.grade)
    )
    return deck.example or next(made, None)


def made_up(deck: Deck, wish: Wish, code: str = "") -> Iterator[Explained]:
    """The answer of each solves no card of the deck."""
    game = deck.spec.game
    if game.maker and game.diagnostics:
        for puzzle in filter(
            None,
            islice(game.maker.candidates(deck.spec.setup, wish, Dice(wish.technique or "sample")), _TRIES),
        ):
            each = explained(deck, puzzle, code)
            if each.reasoning.complete and all(
                game.diagnostics.breaches(card.puzzle, each.answer) for card in deck.cards
            ):
                yield each


def explained(deck: Deck, puzzle: Puzzle, code: str = "") -> Explained:
    reasoning = reasoner.reason(puzzle) if (reasoner := deck.spec.game.reasoner) else UNEXPLAINED
    card = Card(code, "", True, puzzle, deck.cards[0].place, reasoning.grade)
    return Explained(card, puzzle.solve().rows[0], "", (), reasoning)
