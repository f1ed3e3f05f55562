"""What can be wrong between cards that each hold alone."""

from collections.abc import Iterator, Sequence

from generator.problems import Place, Problem
from generator.proof.cards import Proven
from generator.proof.drafts import Draft, Pack


def check_codes(packs: Sequence[Pack]) -> Iterator[Problem]:
    seen: dict[tuple[str, str], Draft] = {}
    for pack in packs:
        for draft in pack.drafts:
            # Read aloud, rr01 and RR01 are one code.
            first = seen.setdefault((pack.game.name, draft.code.upper()), draft)
            if draft.code and first is not draft:
                summary = f"the code {draft.code} is already used at {_at(first.place)}"
                remedy = "Give one of the two another code."
                yield Problem("duplicate-code", summary, remedy, draft.places["code"], draft.code)


def check_kit(proven: Sequence[Proven]) -> Iterator[Problem]:
    example = next((each for each in proven if each.card.practice), None)
    for each in proven:
        card = each.card
        if example is None or each is example:
            continue
        if card.practice:
            summary = f"a kit has one practice card, and {example.card.code} at {_at(example.card.place)} is it"
            yield Problem("schema", summary, "Remove `practice` from one of them.", card.place, card.code)
        elif each.answer == example.answer:
            summary = f"the answer is that of the practice card {example.card.code}, which the rules print"
            yield Problem("schema", summary, "Give this card another answer.", card.place, card.code)


def _at(place: Place) -> str:
    return f"{place.file}:{place.line}"
