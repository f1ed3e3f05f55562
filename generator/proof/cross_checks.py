"""What can be wrong between cards that each hold alone."""

from collections.abc import Hashable, Iterator, Sequence

from generator.problems import Place, Problem
from generator.proof.cards import Card, KitSpec, Proven
from generator.proof.packs import Draft, Pack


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


def check_slugs(packs: Sequence[Pack]) -> Iterator[Problem]:
    """Of the packs of one kit. One that has no slug follows the others."""
    named = [pack for pack in packs if pack.slug]
    for pack in named:
        if pack.slug != named[0].slug:
            summary = f"this pack makes one kit with another, whose slug at {_at(named[0].places['slug'])}"
            remedy = "Packs of one game and one setup share a slug. For two kits, build each pack by itself."
            yield Problem("schema", f"{summary} is {named[0].slug}", remedy, pack.places["slug"])


def check_names(kits: Sequence[tuple[KitSpec, Pack]]) -> Iterator[Problem]:
    """Each kit comes with the pack that names it."""
    seen: dict[str, Place] = {}
    for spec, pack in sorted(kits, key=lambda each: bool(each[0].slug)):  # a slug is the one to change
        place = pack.places.get("slug") or pack.places.get("setup") or pack.places["game"]
        if (first := seen.setdefault(spec.name.casefold(), place)) is not place:
            summary = f"the files of this kit and of the one at {_at(first)} would both be called {spec.name}"
            yield Problem("schema", summary, "Give this pack a `slug` that no other kit has.", place)


def check_kit(proven: Sequence[Proven]) -> Iterator[Problem]:
    example = next((each for each in proven if each.card.practice), None)
    for each in proven:
        card = each.card
        if example is None or each is example:
            continue
        if card.practice:
            summary = (
                f"a kit has one practice card, and {example.card.code} at {_at(example.card.place)} is it"
            )
            yield Problem("schema", summary, "Remove `practice` from one of them.", card.place, card.code)
        elif each.answer == example.answer:
            summary = f"the answer is that of the practice card {example.card.code}, which the rules print"
            yield Problem("schema", summary, "Give this card another answer.", card.place, card.code)
    yield from _repeats([each for each in proven if each is example or not each.card.practice], example)


def _repeats(proven: Sequence[Proven], example: Proven | None) -> Iterator[Problem]:
    puzzles: dict[Hashable, Card] = {}
    answers: dict[str, Card] = {}
    for each in proven:
        card = each.card
        twin, other = puzzles.setdefault(card.puzzle.canonical(), card), answers.setdefault(each.answer, card)
        if twin is not card:
            summary = f"this is the same puzzle as {twin.code} at {_at(twin.place)}"
            remedy = "They differ at most by clue order, mirroring or relabelling. Replace one."
            yield Problem("same-puzzle", summary, remedy, card.place, card.code, severity="warning")
        if other is not card and not (example and example.answer == each.answer):
            summary = f"this card has the same answer as {other.code} at {_at(other.place)}"
            remedy = "Whoever plays one will know the other. Replace one."
            yield Problem("same-answer", summary, remedy, card.place, card.code, severity="warning")


def _at(place: Place) -> str:
    return f"{place.file}:{place.line}"
