"""Grades the cards of a long pack on every core."""

from typing import NamedTuple

from generator.games.reasoning import Reasoning
from generator.proof.explain import Kit, explain, reasonings
from generator.proof.prove import Group
from generator.publish.workers import Workers

_BATCH = 40  # cards


class _Batch(NamedTuple):
    cards: Group

    @property
    def doing(self) -> str:
        return f"{self.cards[0].name}: grading"

    @property
    def weight(self) -> int:
        return len(self.cards[1]) // 3  # to grade a card is less work than to draw it

    def reasoned(self) -> list[Reasoning]:
        return reasonings(self.cards)


def graded(group: Group, workers: Workers) -> Kit:
    spec, proven = group
    if len(proven) <= _BATCH:
        return explain(group)
    batches = [_Batch((spec, proven[at : at + _BATCH])) for at in range(0, len(proven), _BATCH)]
    return explain(group, [each for some in workers.map(_Batch.reasoned, batches) for each in some])
