"""All that the desk knows, as one value that is never changed, and how a save leads to the next."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from generator.design.watch.rendering import DrawableKit, File, attempt
from generator.formats import OutputSpec
from generator.problems import Log, Problem, passes, with_new
from generator.proof.cards import digest
from generator.proof.explain import Explained
from generator.proof.prove import Proof


class ListedCard(NamedTuple):
    key: str
    each: Explained
    kit: DrawableKit
    stamp: str  # new whenever the card changes


class Drawing(NamedTuple):
    """What a tab has chosen under Pages, and what came of it."""

    kit: str  # empty, for a file of all the kits
    output: OutputSpec
    save: str = ""  # the one for which it was last tried
    problems: Sequence[Problem] = ()  # of that try
    files: Sequence[File] = ()  # of the last try that worked
    fingerprint: str = ""  # of what those were drawn from

    @property
    def key(self) -> str:
        return digest(self.kit, self.output)[:12]


@dataclass(frozen=True)
class State:
    version: int = 0
    save: str = "0"  # a stamp
    problems: Sequence[Problem] = ()
    checking: bool = True  # there may be more problems to come
    broken: Mapping[str, Problem] = field(default_factory=dict)  # by card (or code), as last fully checked
    proven: bool = False  # if not, the kits are those of an earlier save
    kits: Mapping[str, DrawableKit] = field(default_factory=dict)
    cards: Mapping[str, ListedCard] = field(default_factory=dict)  # each as it last held
    drawings: Mapping[str, Drawing] = field(default_factory=dict)
    changed: Sequence[str] = ()  # the cards, of the last save that changed any
    # What tabs follow. A new stamp overrides what a tab had chosen for itself.
    card: str = ""
    card_stamp: str = "0"
    kit: str = ""
    kit_stamp: str = "0"


def after_save(before: State, proof: Proof, saved: Collection[Path]) -> State:
    log = Log(proof.problems)
    made = [attempt(log, partial(DrawableKit, group, log)) for group in proof.sound if group[1]]
    kits = {kit.spec.name: kit for kit in made if kit}
    cards = {card.key: card for kit in kits.values() for card in _listed(kit, before.cards)}
    stamps = {card.stamp for card in before.cards.values()}
    changed = [key for key, card in cards.items() if stamps and card.stamp not in stamps]
    if not (proven := passes(log)):  # the cards that hold are still followed
        cards, kits = {**before.cards, **cards}, dict(before.kits)
    now = replace(before, save=token_hex(4), kits=kits, cards=cards, proven=proven, checking=proven)
    marked = changed or [key for key in before.changed if key in cards]
    now = replace(now, problems=list(dict.fromkeys(log)), changed=marked)
    edited = [name for name, kit in kits.items() if stamps and any(map(kit.is_made_from, saved))]
    if changed:
        now, edited = replace(now, card=changed[0]), [cards[changed[0]].kit.spec.name]
    if edited:
        now = replace(now, kit=edited[0], kit_stamp=now.save)
    return now if proven else _marking_broken(now)


def after_checks(before: State, found: Log) -> State:
    return _marking_broken(replace(before, problems=with_new(before.problems, found), checking=False))


def _marking_broken(now: State) -> State:
    """A card with a new error is opened. An error that has only moved to another line is not new."""
    broken = {_card_of(each, now): each for each in now.problems if each.code and each.severity == "error"}
    for key, error in broken.items():
        if not (old := now.broken.get(key)) or (old.summary, old.evidence) != (error.summary, error.evidence):
            return replace(now, broken=broken, card=key, card_stamp=now.save)
    return replace(now, broken=broken)


def _card_of(error: Problem, now: State) -> str:
    same = [card for card in now.cards.values() if card.each.card.code == error.code]
    # Two games may use one code.
    here = [card for card in same if error.place and card.each.card.place.file == error.place.file]
    return (here or same)[0].key if same else str(error.code)


def _listed(kit: DrawableKit, before: Mapping[str, ListedCard]) -> Iterator[ListedCard]:
    for each in kit.cards:
        old = before.get(key := digest(kit.spec.game.name, each.card.code)[:16])
        yield ListedCard(key, each, kit, old.stamp if old and old.each == each else token_hex(4))
