"""What the browser edition's scripts know of each card, and the keys that its progress is kept under."""

from collections.abc import Sequence
from typing import Any

from generator.documents.job import Job
from generator.proof.cards import digest
from generator.proof.explain import SITTING, Explained

# Version 1.0 kept all of a game's progress under one key, which does not tell which cards it was for.
# These end the keys of its shipped games. With each are the seals that cards 01 to 08 then had.
_SHIPPED = {
    "d6afefc8e99c": "NMCD YNPN 553T XY76 Y5EW 3CEH JJVH YFP9",
    "8c614c71aa71": "THAA Y94W T7TW WHXE JEPY XXYC CE66 UAH3",
}
_SHORTER = 60  # the most cards that a pack is supposed to have had before more were added to it


def play_data(job: Job, cards: Sequence[Explained]) -> dict[str, Any]:
    challenges = [each for each in cards if not each.card.practice]
    earlier = _earlier_keys(job, challenges)
    return {
        "sitting": min(SITTING, len(challenges)),
        "first": [card.code for card in job.deck.first_cards()],
        "earlier": list(earlier),
        "cards": [
            {
                **_clues(each),
                "key": f"revel-{job.spec.name}-{each.card.code}-{digest(_clues(each))[:12]}",
                "earlier": [at for at, codes in enumerate(earlier.values()) if each.card.code in codes],
                "seal": each.card.seal,
                "practice": each.card.practice,
            }
            for each in cards
        ],
    }


def released_page_data(job: Job, cards: Sequence[Explained]) -> dict[str, Any]:
    """The same for the page of version 1.0."""
    data = [_clues(each) for each in cards if not each.card.practice]
    key = f"revel-{job.spec.game.name}-{digest(data)[:12]}"
    return {"key": key, "sitting": min(SITTING, len(data)), "cards": data}


def _clues(each: Explained) -> dict[str, Any]:
    return {"code": each.card.code, "answer": each.answer, **each.card.puzzle.as_pack()}


def _earlier_keys(job: Job, challenges: Sequence[Explained]) -> dict[str, set[str]]:
    """Keys that version 1.0 may have used, newest first, each with the cards known to be unchanged since."""
    lengths = [len(challenges), *range(min(len(challenges) - 1, _SHORTER), 0, -1)]
    keys = {
        released_page_data(job, challenges[:length])["key"]: {each.card.code for each in challenges[:length]}
        for length in lengths
    }
    for ending, seals in _SHIPPED.items():
        had = {(f"{number:02}", seal) for number, seal in enumerate(seals.split(), 1)}
        if same := {each.card.code for each in challenges if (each.card.code[2:], each.card.seal) in had}:
            keys.setdefault(f"revel-{job.spec.game.name}-{ending}", same)
    return keys
