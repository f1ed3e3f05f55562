"""Proven cards gain their reasoning and grade, and become kits to draw."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from generator.caches import cached
from generator.games.puzzle import Puzzle
from generator.games.reasoning import GRADES, UNEXPLAINED, Reasoning, Step
from generator.inputs.style.markup import as_markup
from generator.problems import Problem
from generator.proof.cards import Card, KitSpec, Proven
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

    def first_cards(self) -> list[Card]:
        """Three to start with: the first of each grade from easy upward, then more of the easiest."""
        challenges = (card for card in self.cards if not card.practice)
        ranked = sorted(challenges, key=lambda card: ("", *GRADES).index(card.grade))
        firsts = list({card.grade: card for card in reversed(ranked)}.values())[::-1]
        chosen = [*firsts, *(card for card in ranked if card not in firsts)][:SITTING]
        return [card for card in ranked if card in chosen]


@dataclass(frozen=True)
class Kit:
    deck: Deck
    explained: tuple[Explained, ...]

    def only(self, codes: set[str]) -> "Kit":
        """Some of the cards, by their codes in capitals. The rules keep their worked example."""
        chosen = tuple(each for each in self.explained if each.card.code.upper() in codes)
        return Kit(replace(self.deck, cards=tuple(each.card for each in chosen), chosen=True), chosen)

    def warnings(self) -> list[Problem]:
        summary = "the solver found no short explanation, so the card needs trial"
        remedy = "It holds, and can be printed. For a fairer card, change a clue or use `revel generate`."
        return [
            Problem("needs-trial", summary, remedy, each.card.place, each.card.code, severity="warning")
            for each in self.explained
            if not each.reasoning.complete
        ]


def reasonings(group: Group) -> list[Reasoning]:
    reasoner = group[0].game.reasoner
    return [_reasoning(reasoner.reason, each.card.puzzle) if reasoner else UNEXPLAINED for each in group[1]]


def explain(group: Group, reasoned: list[Reasoning] | None = None) -> Kit:
    (spec, proven), explained = group, []
    for each, reasoning in zip(proven, reasoned or reasonings(group), strict=True):
        card = replace(each.card, grade=each.card.grade or reasoning.grade)
        explained.append(Explained(card, each.answer, each.ending, each.own_hints, reasoning))
    example = next((each for each in explained if each.card.practice), None)
    return Kit(Deck(spec, tuple(each.card for each in explained), example), tuple(explained))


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
    if reasoning.turn and (words.is_own("step_turn") or not words.is_own(f"step_{step.technique}")):
        step = reasoning.turn
    return words.say("slip_key", step=_step_text(words, step))


def hint_texts(words: "Wording", spec: KitSpec, card: Explained) -> list[Markup]:
    if card.own_hints:
        return [as_markup(hint) for hint in card.own_hints]
    hints = spec.game.reasoner.hints(card.card.puzzle, card.reasoning) if spec.game.reasoner else ()
    return [words.tell(*hint) for hint in hints]
