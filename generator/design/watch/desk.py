"""What the desk knows: every card as it last held, the last good kits, and the present problems."""

import secrets
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from generator.design.watch.checks import Checks
from generator.design.watch.chores import Chores, Urgency, attempt
from generator.design.watch.shelf import Shelf, page_png
from generator.documents.card import face
from generator.formats import OutputSpec
from generator.problems import Log, Problem, passes, with_new
from generator.proof.cards import digest
from generator.proof.explain import Explained, explain
from generator.proof.prove import Group, Proof, prove
from generator.publish.renderer import KitRenderer

_FACE_DPI = 180


class Item(NamedTuple):
    key: str
    each: Explained
    renderer: KitRenderer
    stamp: str  # new whenever the card changes


@dataclass(frozen=True)
class Snapshot:
    version: int = 0
    stamp: str = "0"  # new with each save
    problems: Sequence[Problem] = ()
    cards: Mapping[str, Item] = field(default_factory=dict)
    changed: Sequence[str] = ()  # by the last save that changed any
    kits: Mapping[str, KitRenderer] = field(default_factory=dict)
    checking: bool = True


class Desk:
    def __init__(
        self, paths: Sequence[Path], chores: Chores, report: Callable[[Sequence[Problem]], None]
    ) -> None:
        self.paths = paths
        self.now = Snapshot()
        self.shelf = Shelf(chores, self._show)
        self._chores, self._report, self._checks = chores, report, Checks()
        self._faces: dict[str, tuple[str, bytes]] = {}  # by card: the fingerprint, and the picture
        self._saves = 0
        self._news = threading.Condition()

    def saved(self) -> None:
        self._saves += 1
        self._chores.add(Urgency.SAVE, partial(self._rebuild, self._saves))

    def after(self, version: str, seconds: float) -> Snapshot:
        """The snapshot, as soon as it is not this version, or when the time is up."""
        with self._news:
            self._news.wait_for(lambda: str(self.now.version) != version, seconds)
            return self.now

    def face(self, key: str) -> bytes | None:
        """The card's picture; or its last good one, if it cannot be drawn."""
        if not (item := self.now.cards.get(key)):
            return None
        if self._faces.get(key, ("",))[0] != item.renderer.fingerprint:
            self._chores.wait_for(Urgency.PICTURE, lambda: self._draw_face(item))
        return self._faces[key][1] if key in self._faces else None

    def _rebuild(self, save: int) -> None:
        if save != self._saves:
            return
        log, before = Log(), self.now
        proof = attempt(log, lambda: prove(self.paths)) or Proof([], [], [])
        log.extend(proof.problems)
        made = (attempt(log, partial(_renderer, group, log)) for group in proof.sound if group[1])
        kits = {renderer.spec.name: renderer for renderer in made if renderer}
        cards = {item.key: item for renderer in kits.values() for item in _items(renderer, before.cards)}
        fresh = [
            key
            for key, item in cards.items()
            if key not in before.cards or item.stamp != before.cards[key].stamp
        ]
        good = passes(log)
        if not good:  # the cards that hold are still followed, and the others stay as they last held
            cards, kits = {**before.cards, **cards}, dict(before.kits)
        changed = fresh if fresh and before.cards else [key for key in before.changed if key in cards]
        for key in changed[:1]:  # it is about to be asked for
            self._draw_face(cards[key])
        problems, stamp = list(dict.fromkeys(log)), secrets.token_hex(4)
        self._show(stamp=stamp, problems=problems, cards=cards, changed=changed, kits=kits, checking=good)
        if good:
            found = Log()
            self._check(save, self._checks.steps(proof, list(kits.values()), found), found)
        else:
            self._report(self.now.problems)

    def _check(self, save: int, steps: Iterator[bool], found: Log) -> None:
        def step() -> None:
            if save != self._saves:
                return
            if next(steps, False):
                self._check(save, steps, found)
            else:
                self._show(problems=with_new(self.now.problems, found), checking=False)
                self._report(self.now.problems)

        self._chores.add(Urgency.CHECK, step)

    def _draw_face(self, item: Item) -> None:
        def draw() -> None:
            job, card = item.renderer.job(OutputSpec()), item.each.card
            data, _ = job.pdf(job.document(card.code, [face(job, card, job.card)]))
            self._faces[item.key] = item.renderer.fingerprint, page_png(data, 1, _FACE_DPI)

        attempt(Log(), draw)  # the checks meet the same fault, and find its line

    def _show(self, **changes: Any) -> None:
        with self._news:
            self.now = replace(self.now, version=self.now.version + 1, **changes)
            self._news.notify_all()


def _renderer(group: Group, log: Log) -> KitRenderer:
    renderer = KitRenderer(explain(group))
    log.extend(renderer.kit.warnings())
    assert renderer.fingerprint  # taken now, while the files are as they were proven
    return renderer


def _items(renderer: KitRenderer, before: Mapping[str, Item]) -> Iterator[Item]:
    for each in renderer.kit.explained:
        old = before.get(key := digest(renderer.spec.game.name, each.card.code)[:10])
        yield Item(key, each, renderer, old.stamp if old and old.each == each else secrets.token_hex(4))
