"""The loop that proves, draws and checks. Only it, on the main thread, makes a new state.

So pdfium, which is not thread-safe, never meets two threads, and Ctrl-C stops whatever is being drawn.
The server's threads read the state, and queue what they need. Nothing here may fork.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue
from typing import NoReturn, TypeVar

from generator import caches
from generator.design.watch.checks import checks
from generator.design.watch.rendering import File, attempt, draw
from generator.design.watch.saves import Saves
from generator.design.watch.state import Drawing, ListedCard, State, after_checks, after_save
from generator.problems import Log, Problem
from generator.proof.cards import digest
from generator.proof.prove import Proof, prove

T = TypeVar("T")
_MOST_DRAWINGS = 12


class Desk:
    def __init__(self, paths: Sequence[Path], report: Callable[[Sequence[Problem]], None]) -> None:
        self.now, self.saves, self._report = State(), Saves(paths), report
        self._passed: set[object] = set()
        self._faces: dict[str, tuple[str, bytes]] = {}  # by card: the kit's fingerprint, and the picture
        self._calls: deque[Callable[[], None]] = deque()
        self._wanted: deque[Drawing] = deque()
        self._check_steps: Iterator[Log | None] = iter(())
        self._wake, self._news = threading.Event(), threading.Condition()

    def run(self) -> NoReturn:
        """One thing at a time, the most urgent first, and always from the files as they now are."""
        while True:
            self._wake.clear()
            called = bool(self._calls)  # noted first, so that a call sees every save made before it
            if (saved := self.saves.changed()) or not self.now.version:
                self._read(saved)
            elif called:
                self._calls.popleft()()
            elif self._wanted:
                self._draw(self._wanted.popleft())
            elif not self.now.checking:
                self.saves.wait(self._wake)
            elif (found := next(self._check_steps)) is not None:
                self._show(after_checks(self.now, found))
                self._report(self.now.problems)

    def after(self, version: str, seconds: float) -> State:
        """The state, as soon as it is not this version, or when the time is up."""
        with self._news:
            self._news.wait_for(lambda: str(self.now.version) != version, seconds)
            return self.now

    def want(self, drawing: Drawing) -> None:
        self._wanted.append(drawing)
        self._wake.set()

    def call(self, work: Callable[[], T]) -> T:
        """Has the main thread do it, and waits."""
        result: SimpleQueue[T] = SimpleQueue()
        self._calls.append(lambda: result.put(work()))
        self._wake.set()
        return result.get()

    def face(self, key: str) -> bytes | None:
        """The card's picture; or its last good one, if it cannot be drawn."""
        card = self.now.cards.get(key)
        if card and self._faces.get(key, ("",))[0] != card.kit.fingerprint:
            self.call(lambda: self._draw_face(card))
        return self._faces[key][1] if key in self._faces else None

    def download(self, key: str) -> Sequence[File]:
        """The files of the newest save, or none."""
        wanted = self.now.drawings.get(key)
        drawing = wanted and self.call(lambda: self._draw(wanted) if self.now.proven else None)
        return drawing.files if drawing and not drawing.problems else ()

    def _read(self, saved: set[Path]) -> None:
        log, packs = Log(), {card.each.card.place.file for card in self.now.cards.values()}
        if not packs.issuperset(map(str, saved)):
            caches.forget()
        proof = attempt(log, lambda: prove(self.saves.paths)) or Proof([], log, [])
        now = after_save(self.now, proof, saved)
        if now.card in now.cards:  # it is about to be asked for
            self._draw_face(now.cards[now.card])
        self._check_steps = checks(proof, now.kits.values(), self._passed)
        self._show(now)
        if not now.proven:
            self._report(now.problems)

    def _draw(self, wanted: Drawing) -> Drawing:
        now, log = self.now, Log()
        drawing = now.drawings.get(wanted.key, wanted)
        if drawing.save != now.save:
            kits = [kit for name, kit in now.kits.items() if drawing.kit in (name, "")]
            if (fingerprint := digest([kit.fingerprint for kit in kits])[:12]) != drawing.fingerprint:
                files = attempt(log, lambda: draw(kits, wanted.output)) if kits else []
                drawing = drawing if files is None else drawing._replace(files=files, fingerprint=fingerprint)
            drawing = drawing._replace(save=now.save, problems=log)
            others = [each for each in now.drawings.values() if each.key != wanted.key][-_MOST_DRAWINGS:]
            self._show(replace(now, drawings={each.key: each for each in (*others, drawing)}))
        return drawing

    def _draw_face(self, card: ListedCard) -> None:
        if png := attempt(Log(), lambda: card.kit.face(card.each.card)):  # the checks report any fault
            self._faces[card.key] = card.kit.fingerprint, png

    def _show(self, state: State) -> None:
        with self._news:
            self.now = replace(state, version=state.version + 1)
            self._news.notify_all()
