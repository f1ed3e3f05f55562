"""The rules of a kit as a tree of markup, which paper and the browser edition both set."""

from collections.abc import Mapping
from itertools import islice
from xml.etree.ElementTree import Element

from generator.inputs.files import place_in
from generator.inputs.style.markup import inner, parse, plain
from generator.inputs.style.wording import Wording
from generator.inputs.traced import origins_of, traced_markup
from generator.problems import Origin, Place
from generator.proof.explain import Deck

_EVENINGS = 4  # the most that the rules set out


def rules_tree(deck: Deck, words: Wording, medium: str, pages: Mapping[str, range]) -> Element:
    """Each block has its text as the attribute `markup`, traced to the designer's lines."""
    game, example = deck.spec.game, None
    if deck.example:
        card, answer = deck.example.card, deck.example.answer
        example = {"code": card.code, "puzzle": card.puzzle, "answer": answer}
        example |= game.art().example_facts(card.puzzle, answer)
    name = f"{game.name}/rules.html"
    challenges = sum(not card.practice for card in deck.cards)
    first = [card.code for card in deck.first_cards()]
    evenings = [[card.code for card in cards] for cards in islice(deck.evenings(), _EVENINGS + 1)]
    markup = words.render(
        name,
        first_cards=first,
        evenings=evenings if 1 < len(evenings) <= _EVENINGS else [],
        finale=deck.spec.has_finale and not deck.chosen,
        example=example,
        challenges=challenges,
        medium=medium,
        pages=pages,
    )
    tree = parse(f"<rules>{markup}</rules>", [Place(str(words.file(each))) for each in (name, "rules.html")])
    for block in tree.iter():
        if block.tag in ("p", "li", "h2", "h3", "figure"):
            text = plain(said := inner(block))
            origins = [each for each in origins_of(markup) if each.text in text]
            line, _, template = block.get("at", "").partition(":")
            if template and deck.spec.project.owns(file := words.file(template)):
                origins.append(Origin(text, place_in(file, int(line)), len(text) / 300))
            block.set("markup", traced_markup(said, tuple(origins)))
    return tree
