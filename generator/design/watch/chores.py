"""All proving and drawing is done by the main thread, the most urgent first.

So pdfium, which is not thread-safe, never meets two threads, and Ctrl-C stops whatever is being drawn.
"""

from collections.abc import Callable
from enum import IntEnum
from itertools import count
from queue import Empty, PriorityQueue, SimpleQueue
from typing import NoReturn, TypeVar

from generator.problems import Log, io_refusal

T = TypeVar("T")


class Urgency(IntEnum):
    SAVE = 0
    PICTURE = 1
    FILE = 2
    CHECK = 3


class Chores:
    def __init__(self) -> None:
        self._waiting: PriorityQueue[tuple[Urgency, int, Callable[[], object]]] = PriorityQueue()
        self._tickets = count()

    def add(self, urgency: Urgency, work: Callable[[], object]) -> None:
        self._waiting.put((urgency, next(self._tickets), work))

    def wait_for(self, urgency: Urgency, work: Callable[[], T]) -> T:
        result: SimpleQueue[T] = SimpleQueue()
        self.add(urgency, lambda: result.put(work()))
        return result.get()

    def run(self) -> NoReturn:
        while True:
            try:
                *_, work = self._waiting.get(timeout=0.2)  # on Windows, Ctrl-C cannot end an endless wait
            except Empty:
                continue
            work()


def attempt(log: Log, work: Callable[[], T]) -> T | None:
    try:
        return log.attempt(work)
    except OSError as error:  # an editor can take a file away between finding it and reading it
        log.extend(io_refusal(error.filename, "read this", error, "Save it again.").problems)
        return None
