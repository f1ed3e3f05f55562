"""The cards and the pages that differ between two folders."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from generator.problems import Place, Problem, warning
from generator.publish.errata.folders import PIECES, Folder, Piece, PrintedCard
from generator.publish.manifest import Entry


class Change(NamedTuple):
    game: str
    code: str
    change: Literal["added", "removed", "changed"]
    pieces: tuple[Piece, ...] = ()  # those that an owner must print


def changed_cards(old: Folder, new: Folder) -> Iterator[Change]:
    for game, code in sorted(old.cards.keys() | new.cards.keys()):
        if game in old.games ^ new.games:
            continue
        before, after = old.cards.get((game, code)), new.cards.get((game, code))
        if not after:
            yield Change(game, code, "removed")
            continue
        # Hints are optional, so an edition may have none.
        every = PIECES if after.hints or (before and before.hints) else PIECES[:2]
        if not before:
            yield Change(game, code, "added", every)
        elif before.seal and after.seal and before.seal != after.seal:
            yield Change(game, code, "changed", every)
        elif pieces := tuple(piece for piece in PIECES if _differs(before, after, piece)):
            yield Change(game, code, "changed", pieces)


def doubts(old: Folder, new: Folder) -> Iterator[Problem]:
    for folder, other in ((old, new), (new, old)):
        for game in sorted(other.games - folder.games):
            summary = f"this folder has no {game}, so that game is not compared"
            yield warning("unchecked", summary, "To compare it, build it into both.", Place(str(folder.path)))
        if not any(card.texts["card"] for card in folder.cards.values()):
            summary = "no kit's cards can be read as text here, so a changed card may go unnoticed"
            yield warning("unchecked", summary, "Build `kit` into this folder too.", Place(str(folder.path)))


def _differs(before: PrintedCard, after: PrintedCard, piece: Piece) -> bool:
    one, other = before.texts[piece], after.texts[piece]
    if shared := one.keys() & other.keys():
        return any(one[key] != other[key] for key in shared)
    # Every role prints the same face, but each tells an answer in its own way.
    return piece != "answer" and bool(one and other) and set(one.values()).isdisjoint(other.values())


def pages_to_reprint(old: Folder, new: Folder, changes: list[Change]) -> Iterator[tuple[str, list[int]]]:
    changed = {(each.game, each.code): each.pieces for each in changes}

    def pages(entry: Entry, before: Entry | None) -> list[int]:
        if not before:
            return list(range(1, (entry.pages or 0) + 1))
        if entry.path in new.looks:
            looks = old.looks[entry.path]
            return [
                at + 1
                for at, look in enumerate(new.looks[entry.path])
                if at >= len(looks) or not looks[at].matches(look, before.version, entry.version)
            ]
        # In a picture the version cannot be told from the rest, so under a new one only its card counts.
        pieces = changed.get((entry.game or "", entry.code or ""), ())
        shows_change = ("answer" if entry.spoilers else "card") in pieces
        return [1] if entry.pages and (before.version == entry.version or shows_change) else []

    for path, entry in new.entries.items():
        before = old.entries.get(path)
        if entry.game in new.games - old.games:
            continue
        if (not before or before.sha256 != entry.sha256) and (found := pages(entry, before)):
            yield path, found
