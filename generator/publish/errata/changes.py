"""The cards that differ between two folders."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from generator.documents.roles import ROLES
from generator.problems import Place, Problem, warning
from generator.publish.errata.folders import Folder, has_cards
from generator.publish.errata.older import is_first_version

PRINTABLES = ("card", "answer", "hints")  # what there is to print of one card


class Change(NamedTuple):
    game: str
    code: str
    kit: str
    change: Literal["added", "removed", "changed"]
    to_print: tuple[str, ...] = ()


@dataclass
class _Card:
    kit: str
    seal: str = ""
    # Of each printable, by the role and edition that print it, and whether that was in version 1.0.
    digests: dict[str, dict[tuple[str, str, bool], str]] = field(default_factory=lambda: defaultdict(dict))


def changed_cards(old: Folder, new: Folder) -> Iterator[Change]:
    olds, news, lone = _cards(old, new), _cards(new, old), old.games ^ new.games
    for game, code in sorted(key for key in olds.keys() | news.keys() if key[0] not in lone):
        before, after = olds.get((game, code)), news.get((game, code))
        if not after:
            yield Change(game, code, olds[game, code].kit, "removed")
        elif not before or (before.seal and after.seal and before.seal != after.seal):
            # Hints are optional, so an edition may have none.
            hints = any(entry.role == "hints" for each in (old, new) for entry in each.of_kit(after.kit))
            yield Change(game, code, after.kit, "changed" if before else "added", PRINTABLES[: 2 + hints])
        elif to_print := tuple(each for each in PRINTABLES if _differs(before, after, each)):
            yield Change(game, code, after.kit, "changed", to_print)


def _cards(folder: Folder, other: Folder) -> dict[tuple[str, str], _Card]:
    """By game and code. Where a kit has the same files in both folders, only those that differ are heeded."""
    cards: dict[tuple[str, str], _Card] = {}
    uneven = {
        (folder.entries.get(path) or other.entries[path]).kit for path in {*folder.entries} ^ {*other.entries}
    }
    # Whole files come first, so that a card is known by them rather than by a reprint.
    for path, entry in sorted(folder.entries.items(), key=lambda each: each[1].reprint):
        game, kit = entry.game, entry.kit
        if not game or not kit or (kit not in uneven and other.entries[path].sha256 == entry.sha256):
            continue
        if entry.code:
            cards.setdefault((game, entry.code), _Card(kit))
        for printable, by_code in folder.digests(entry).items():
            for code, noted in by_code.items():
                card, (digest, _, seal) = cards.setdefault((game, code), _Card(kit)), noted.partition(" ")
                card.digests[printable].setdefault(
                    (entry.role, entry.edition, is_first_version(entry)), digest
                )
                card.seal = card.seal or ("" if printable == "hints" else seal)
    return cards


def _differs(before: _Card, after: _Card, printable: str) -> bool:
    one, other = before.digests[printable], after.digests[printable]
    if shared := one.keys() & other.keys():
        return any(one[key] != other[key] for key in shared)
    # Every role prints the same face, but each tells an answer in its own way.
    return printable != "answer" and bool(one and other) and set(one.values()).isdisjoint(other.values())


def changed_finales(old: Folder, new: Folder) -> Iterator[Change]:
    """Of kits whose owners have a sheet that no longer holds. An erratum lists them, with no code."""
    had, has = (
        {(each.game, each.kit, seal) for each in folder.entries.values() for seal in each.finales}
        for folder in (old, new)
    )
    for game, kit in sorted({each[:2] for each in had - has} & {each[:2] for each in has}):
        yield Change(str(game), "", str(kit), "changed", ("finale",))


def doubts(old: Folder, new: Folder) -> Iterator[Problem]:
    for folder, other in ((old, new), (new, old)):
        for game in sorted(other.games - folder.games):
            summary = f"this folder has no {game}, so that game is not compared"
            yield warning("unchecked", summary, "To compare it, build it into both.", Place(str(folder.path)))
        if not any(has_cards(each) and "card" in ROLES[each.role].shows for each in folder.entries.values()):
            summary = "no kit's cards can be read as text here, so a changed card may go unnoticed"
            yield warning("unchecked", summary, "Build `kit` into this folder too.", Place(str(folder.path)))
