"""Proven cards gain their reasoning and grade, and become kits to draw."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from generator.caches import cached
from generator.games.puzzle import Puzzle
from generator.games.reasoning import GRADES, UNEXPLAINED, Reasoning, Step
from generator.inputs.style.markup import as_markup
from generator.problems import Problem
from generator.proof.cards import Card, KitSpec, PackName, Proven
from generator.proof.finale import Finale, Sheet
from generator.proof.prove import Group

if TYPE_CHECKING:
    from generator.inputs.style.wording import Wording

SITTING = 3  # cards


@dataclass(frozen=True)
class Explained(Proven):
    reasoning: Reasoning = field(compare=False)  # it follows from the clues


@dataclass(frozen=True, eq=False)  # compared by identity, so that what is drawn from one can be cached
class Deck:
    """All that players may see of a kit: its cards, and the practice card's answer."""

    spec: KitSpec
    cards: tuple[Card, ...]
    example: Explained | None
    chosen: bool = False  # its cards were asked for by code
    finales: tuple[Sheet, ...] = ()

    def packs(self) -> Iterator[tuple[PackName, list[Card]]]:
        """Each that has challenges, with those."""
        for pack in self.spec.packs:
            if cards := [card for card in self.cards if card.place.file == pack.file and not card.practice]:
                yield pack, cards

    def first_cards(self) -> list[Card]:
        return next(self.evenings(), [])

    def evenings(self) -> Iterator[list[Card]]:
        """Three cards each: the first left of each grade from easy upward, then more of the easiest."""
        ranked = by_grade(self.cards)
        while ranked:
            firsts = list({card.grade: card for card in reversed(ranked)}.values())[::-1]
            chosen = {
                card.code for card in [*firsts, *(card for card in ranked if card not in firsts)][:SITTING]
            }
            yield [card for card in ranked if card.code in chosen]
            ranked = [card for card in ranked if card.code not in chosen]


@dataclass(frozen=True)
class Kit:
    deck: Deck
    explained: tuple[Explained, ...]

    def only(self, codes: set[str]) -> "Kit":
        """Some of the cards, by their codes in capitals. The rules keep their worked example."""
        chosen = tuple(
            replace(each, finale=None) for each in self.explained if each.card.code.upper() in codes
        )
        deck = replace(self.deck, cards=tuple(each.card for each in chosen), chosen=True, finales=())
        return Kit(deck, chosen)

    def warnings(self) -> list[Problem]:
        summary = "the solver found no short explanation, so the card needs trial"
        remedy = "It holds, and can be printed. For a fairer card, change a clue or use `revel generate`."
        return [
            Problem("needs-trial", summary, remedy, each.card.place, each.card.code, severity="warning")
            for each in self.explained
            if not each.reasoning.complete
        ]


def by_grade(cards: Iterable[Card]) -> list[Card]:
    """The challenges, easiest first. Within a grade they keep their order, since stories may build."""
    return sorted((card for card in cards if not card.practice), key=rank)


def rank(card: Card) -> int:
    return ("", *GRADES).index(card.grade)


def reasonings(group: Group) -> list[Reasoning]:
    reasoner = group[0].game.reasoner
    return [_reasoning(reasoner.reason, each.card.puzzle) if reasoner else UNEXPLAINED for each in group[1]]


def explain(group: Group, reasoned: list[Reasoning] | None = None) -> Kit:
    (spec, proven), explained = group, []
    for each, reasoning in zip(proven, reasoned or reasonings(group), strict=True):
        card = replace(each.card, grade=each.card.grade or reasoning.grade)
        explained.append(
            Explained(card, each.answer, each.ending, each.own_hints, reasoning, finale=each.finale)
        )
    example = next((each for each in explained if each.card.practice), None)
    sheets = tuple(finale.sheet for finale in finales_of(proven))
    return Kit(Deck(spec, tuple(each.card for each in explained), example, finales=sheets), tuple(explained))


def finales_of(cards: Iterable[Proven]) -> list[Finale]:
    return list({each.finale.sheet.seal: each.finale for each in cards if each.finale}.values())


@cached(2048)  # `watch` asks again at every save of a pack, for cards that have not changed
def _reasoning(reason: Callable[[Any], Reasoning], puzzle: Puzzle) -> Reasoning:
    return reason(puzzle)


@cached(8192)
def _step_text(words: "Wording", step: Step) -> Markup:
    """Said once for every paper and role."""
    return words.tell(f"step_{step.technique}", step.facts)


def step_texts(words: "Wording", reasoning: Reasoning) -> list[Markup]:
    """One text a step, and one more if the rest needs trial."""
    texts = [_step_text(words, step) for step in reasoning.steps]
    return texts if reasoning.complete else [*texts, words.say("needs_trial", steps=len(texts))]


def key_text(words: "Wording", reasoning: Reasoning) -> Markup:
    if not reasoning.complete:
        return words.say("needs_trial", steps=0)
    if reasoning.key is None:
        return Markup()
    step = reasoning.steps[reasoning.key]
    # A translation that has words for the step, and none for the turn, keeps to its own language.
    turn = reasoning.turn
    if turn and (words.is_own(f"step_{turn.technique}") or not words.is_own(f"step_{step.technique}")):
        step = turn
    return words.say("slip_key", step=_step_text(words, step))


def hint_texts(words: "Wording", spec: KitSpec, card: Explained) -> list[Markup]:
    if card.own_hints:
        return [as_markup(hint) for hint in card.own_hints]
    hints = spec.game.reasoner.hints(card.card.puzzle, card.reasoning) if spec.game.reasoner else ()
    return [words.tell(*hint) for hint in hints]
