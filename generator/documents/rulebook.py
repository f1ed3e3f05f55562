"""The rules of a kit as a tree of markup, which paper and the browser edition both set."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from generator.inputs.style.markup import parse
from generator.inputs.style.wording import Wording
from generator.problems import Place
from generator.proof.explain import Deck


def rules_tree(deck: Deck, words: Wording, medium: str, pages: Mapping[str, range]) -> tuple[Element, Place]:
    """The tree, and the template to blame for what is wrong with it."""
    game, example = deck.spec.game, None
    if deck.example:
        card, answer = deck.example.card, deck.example.answer
        example = {"code": card.code, "puzzle": card.puzzle, "answer": answer}
        example |= game.art().example_facts(card.puzzle, answer)
    name = f"{game.name}/rules.html"
    challenges = sum(not card.practice for card in deck.cards)
    first = [card.code for card in deck.first_cards()]
    markup = words.render(
        name, first_cards=first, example=example, challenges=challenges, medium=medium, pages=pages
    )
    place = Place(str(words.file(name)))
    return parse(f"<rules>{markup}</rules>", [place, Place(str(words.file("rules.html")))]), place
