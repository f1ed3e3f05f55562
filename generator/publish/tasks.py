"""What a build has to draw, and which of it an earlier build has drawn already."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from msgspec import json, structs

from generator.documents.roles import ROLES
from generator.formats import OutputSpec
from generator.proof.cards import digest
from generator.proof.explain import Kit
from generator.publish import fingerprints
from generator.publish.manifest import Entry, sha256
from generator.publish.naming import reprint_name

_KEY = 24  # digits of an entry's `inputs`; the rest seals the entries that were drawn together


class Drawing(NamedTuple):
    """One output of one kit, or of them all. It makes one file or several."""

    output: OutputSpec
    kits: tuple[Kit, ...]  # with only the cards that its role needs
    key: str  # changes with anything that could change its files
    fingerprint: str
    reprint: str = ""  # its part of the files' names, if it has only some of the cards

    @property
    def doing(self) -> str:
        name = "all kits" if ROLES[self.output.role].all_kits else self.kits[0].deck.spec.name
        return f"{name}: {', '.join(filter(None, self.output[:3]))}"

    @property
    def weight(self) -> int:
        return sum(len(kit.explained) + 1 for kit in self.kits)

    def stamped(self, entries: Sequence[Entry]) -> list[Entry]:
        """The entries of its files, as the manifest is to list them."""
        written = json.encode([structs.replace(entry, inputs="", fingerprint="") for entry in entries])
        bare = json.decode(written, type=list[Entry])  # as they will be read back: 148 mm is then 148.0
        inputs = self.key + sha256(json.encode(bare))[:8]
        return [structs.replace(entry, inputs=inputs, fingerprint=self.fingerprint) for entry in bare]


class Schedule:
    def __init__(self, kits: Sequence[Kit], codes: set[str] | None = None) -> None:
        """With `codes`, it reprints just those cards, in files of their own."""
        self.kits = kits
        self._chosen = [kit.only(codes) if codes else kit for kit in kits]
        self._looks = {kit.deck.spec.name: fingerprints.of_look(kit.deck.spec) for kit in kits}
        self._prints = {
            kit.deck.spec.name: fingerprints.of_kit(kit, self._looks[kit.deck.spec.name]) for kit in kits
        }

    def drawings(self, outputs: Sequence[OutputSpec]) -> list[Drawing]:
        filled = [kit for kit in self._chosen if kit.explained]
        own = [output for output in outputs if not ROLES[output.role].all_kits]
        drawings = [
            self._drawing(output, (part,), self._prints[kit.deck.spec.name], kit)
            for kit in filled
            for output in own
            for part in _parts(kit, output)
        ]
        together = digest(self._prints)
        return drawings + [
            self._drawing(each, tuple(filled), together, filled[0]) for each in outputs if each not in own
        ]

    def _drawing(self, output: OutputSpec, kits: tuple[Kit, ...], fingerprint: str, whole: Kit) -> Drawing:
        reprint = reprint_name([card.code for card in whole.deck.cards]) if whole.deck.chosen else ""
        inputs: list[object] = [output, reprint]
        for kit in kits:
            deck = kit.deck
            inputs += [self._looks[deck.spec.name], deck.example and fingerprints.of_explained(deck.example)]
            if ROLES[output.role].all_kits:  # a book's chapters
                inputs += [(pack.order, pack.title, len(cards)) for pack, cards in deck.packs()]
            if ROLES[output.role].needs_answers:
                inputs += map(fingerprints.of_explained, kit.explained)
            else:
                inputs += [*map(fingerprints.of_card, deck.cards), deck.finales]
        return Drawing(output, kits, digest(inputs)[:_KEY], fingerprint, reprint)

    def look(self, kit: Kit) -> str:
        """A digest of all that bears on its files but its cards."""
        return self._looks[kit.deck.spec.name]

    def overtaken(self) -> bool:
        """A template was saved while the files were drawn, so nobody can say which they follow."""
        return any(
            fingerprints.of_look(kit.deck.spec) != self._looks[kit.deck.spec.name] for kit in self.kits
        )

    def is_current(self, entry: Entry, if_unknown: bool) -> bool:
        """Of a file that was not asked for. Its kit may not be among those given."""
        names = [each.kit for each in entry.kits] or [entry.path.partition("/")[0]]
        if any(name not in self._prints for name in names):
            return if_unknown
        known = {name: self._prints[name] for name in names}
        return entry.fingerprint == (digest(known) if entry.kits else known[names[0]])


def _parts(kit: Kit, output: OutputSpec) -> list[Kit]:
    """A role is handed only the cards that it needs, so that no other can bear on its files."""
    deck, needs = replace(kit.deck, finales=()), ROLES[output.role].needs
    if needs == "each":
        return [Kit(replace(deck, cards=(each.card,), example=None), (each,)) for each in kit.explained]
    if needs == "first" and not deck.chosen and (first := deck.first_cards()):
        explained = tuple(each for each in kit.explained if each.card in first)
        return [Kit(replace(deck, cards=tuple(each.card for each in explained)), explained)]
    return [kit]


def drawn_before(drawings: Sequence[Drawing], listed: Sequence[Entry]) -> dict[str, list[Entry]]:
    """By its key, the entries of each drawing that are all still listed as they were written."""
    groups: dict[str, list[Entry]] = {}
    for entry in listed:
        groups.setdefault(entry.inputs[:_KEY], []).append(entry)
    found = {each.key: each.stamped(groups[each.key]) for each in drawings if each.key in groups}
    return {key: entries for key, entries in found.items() if entries[0].inputs == groups[key][0].inputs}
