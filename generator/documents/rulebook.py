"""The rules of a kit as a tree of markup, which paper and the browser edition both set."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from generator.games.reasoning import GRADES
from generator.inputs.style.markup import parse
from generator.inputs.style.wording import Wording
from generator.problems import Place
from generator.proof.cards import Card
from generator.proof.explain import Deck

SITTING = 3  # cards


def first_cards(deck: Deck) -> list[Card]:
    """Three to start with: the first of each grade from easy upward, and more of the easiest if need be."""
    ranked = sorted(
        (card for card in deck.cards if not card.practice), key=lambda card: ("", *GRADES).index(card.grade)
    )
    firsts = list({card.grade: card for card in reversed(ranked)}.values())[::-1]
    chosen = [*firsts, *(card for card in ranked if card not in firsts)][:SITTING]
    return [card for card in ranked if card in chosen]


def rules_tree(deck: Deck, words: Wording, medium: str, pages: Mapping[str, range]) -> tuple[Element, Place]:
    """The tree, and the template to blame for what is wrong with it."""
    game, example = deck.spec.game, None
    if deck.example:
        card, answer = deck.example.card, deck.example.answer
        example = {"code": card.code, "puzzle": card.puzzle, "answer": answer}
        example |= game.art().example_facts(card.puzzle, answer)
    name = f"{game.name}/rules.html"
    challenges = sum(not card.practice for card in deck.cards)
    first = [card.code for card in first_cards(deck)]
    markup = words.render(
        name, first_cards=first, example=example, challenges=challenges, medium=medium, pages=pages
    )
    place = Place(str(words.file(name)))
    return parse(f"<rules>{markup}</rules>", [place, Place(str(words.file("rules.html")))]), place
