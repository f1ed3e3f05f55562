"""What the browser edition's scripts know of each card, and the keys that its progress is kept under."""

import re
from collections.abc import Sequence
from typing import Any

from generator.documents.job import Job
from generator.proof.cards import digest
from generator.proof.explain import SITTING, Explained

# Version 1.0 kept all of a game's progress under one key, which does not tell which cards it was for.
# These end the keys of its shipped games. Each has its codes' letters, and the identity of cards 01 to 08.
_SHIPPED = {
    "d6afefc8e99c": ("RR", "2d9fe640 ffbd3bf8 dafe7243 caf9b77f 06959953 f693815b 4ac30596 64a3a577"),
    "8c614c71aa71": ("SS", "c7cc8380 416fc383 c52cd4fc 5421e6b7 0d44a0cb aa61c3d9 d02c63a3 5f8c7660"),
}
_SHORTER = 60  # the most cards that a pack is supposed to have had before more were added to it
_NEARBY = 10  # how far a card is supposed to have been renumbered since version 1.1


def play_data(job: Job, cards: Sequence[Explained]) -> dict[str, Any]:
    challenges = [each for each in cards if not each.card.practice]
    earlier = _earlier_keys(job, challenges)
    return {
        "game": job.spec.game.name,
        "kit": job.spec.lasting_name,
        "sitting": min(SITTING, len(challenges)),
        "first": [card.code for card in job.deck.first_cards()],
        "evenings": [[card.code for card in evening] for evening in job.deck.evenings()],
        "earlier": list(earlier),
        "cards": [
            {
                **_clues(each),
                "key": f"revel-{job.spec.lasting_name}-{_key_end(each, each.card.code)}",
                "identity": _identity(each),
                "aliases": [_key_end(each, code) for code in _nearby_codes(each.card.code)],
                **_earlier_codes(each.card.code, list(earlier.values())),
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


def _identity(each: Explained) -> str:
    """The same under any code."""
    return digest(each.card.puzzle.as_pack())[:8]


def _key_end(each: Explained, code: str) -> str:
    return f"{code}-{digest(_clues(each) | {'code': code})[:12]}"


def _nearby_codes(code: str) -> list[str]:
    if not (found := re.fullmatch(r"(.*?)(\d+)", code)):
        return []
    letters, number, width = found[1], int(found[2]), len(found[2])
    nearby = range(max(0, number - _NEARBY), number + _NEARBY + 1)
    return [f"{letters}{other:0{width}}" for other in nearby if other != number]


def _earlier_codes(code: str, earlier: Sequence[dict[str, str]]) -> dict[str, Any]:
    """By their place in the list, the keys under which a card had this code, and those with another."""
    had = {at: codes[code] for at, codes in enumerate(earlier) if code in codes}
    return {
        "earlier": [at for at, old in had.items() if old == code],
        "renumbered": {at: old for at, old in had.items() if old != code},
    }


def _earlier_keys(job: Job, challenges: Sequence[Explained]) -> dict[str, dict[str, str]]:
    """Keys that version 1.0 may have used, newest first, each with the codes that today's cards had there."""
    lengths = [len(challenges), *range(min(len(challenges) - 1, _SHORTER), 0, -1)]
    packs = (challenges[:length] for length in lengths)
    keys = {
        released_page_data(job, pack)["key"]: {each.card.code: each.card.code for each in pack}
        for pack in packs
    }
    for ending, (letters, identities) in _SHIPPED.items():
        had = {identity: f"{letters}{number:02}" for number, identity in enumerate(identities.split(), 1)}
        if same := {each.card.code: had[_identity(each)] for each in challenges if _identity(each) in had}:
            keys.setdefault(f"revel-{job.spec.game.name}-{ending}", same)
    return keys
