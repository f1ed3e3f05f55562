"""Shares a kit's puzzles out among the sheets."""

import shlex
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from generator.documents.job import Job
from generator.drawing.layout.arrange import batches
from generator.games.reasoning import GRADES
from generator.inputs.shipped_files import CONTENT
from generator.problems import Place, Problem, Refusal, counted, warning
from generator.proof.cards import Card
from generator.proof.explain import by_grade, rank


def dealt(job: Job, each: int) -> list[Sequence[Card]]:
    """With no class list, every puzzle in turn. With one, `each` for a pupil, and none twice."""
    cards, pupils = by_grade(job.deck.cards), len(job.output.roster)
    if not pupils:
        return batches(cards, each)
    if len(cards) < pupils * each:
        summary = f"{counted(pupils, 'pupil')} with {counted(each, 'puzzle')} each need {pupils * each:,}, "
        summary += f"and {job.spec.name} has {len(cards):,}"
        fewer = " Or use a smaller `--per-page`." if each > 1 else ""
        raise Refusal(Problem("limit", summary, _remedy(job, cards, each) + fewer, _pack(job)))
    # A round is one card for each pupil: of one grade as far as that can be, and of every grade in turn.
    grades = [[card for card in cards if card.grade == grade] for grade in Counter(c.grade for c in cards)]
    whole = [
        (at, some) for own in grades for at, some in enumerate(batches(own, pupils)) if len(some) == pupils
    ]
    rounds = [some for _, some in sorted(whole, key=lambda pair: pair[0])][:each]
    odd = [card for own in grades for card in own[len(own) // pupils * pupils :]]
    hands: list[list[Card]] = [[] for _ in range(pupils)]
    for some in [*rounds, *batches(odd, pupils)][:each]:
        # Whoever has had it hardest gets the easiest.
        for hand, card in zip(sorted(hands, key=lambda hand: -sum(map(rank, hand))), some, strict=True):
            hand.append(card)
    if len({tuple(sorted(map(rank, hand))) for hand in hands}) > 1:
        summary = f"the grades of {job.spec.name} do not share out evenly, so some sheets are a little harder"
        job.log.append(warning("uneven", summary, _remedy(job, cards, each), _pack(job)))
    return [by_grade(hand) for hand in hands]


def _pack(job: Job) -> Place:
    return Place(job.spec.packs[0].file)


def _remedy(job: Job, cards: Sequence[Card], each: int) -> str:
    """One command, after which every pupil can have the same grades."""
    pupils, file = len(job.output.roster), _pack(job).file
    if shipped := Path(file).resolve().is_relative_to(CONTENT.resolve()):  # those packs stay as they are
        cards, file = [], "class.yaml"
    have = Counter(card.grade for card in cards)
    grade = max(have, key=lambda grade: have[grade] % pupils, default=GRADES[0])
    count = (each - sum(number // pupils for number in have.values())) * pupils - have[grade] % pupils
    command = f"revel generate {job.spec.game.name}{grade and f' --difficulty {grade}'} --count {count}"
    return f"Run `{command} --into {shlex.quote(file)}`{', and build that pack' if shipped else ''}."
