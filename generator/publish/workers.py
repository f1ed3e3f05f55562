"""Shares tasks among processes, none of which outlives the work or its parent.

The pool is our own so that it can fork, keep neighbours in one process, and report from within a task.
"""

import gc
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple, Protocol, TypeVar

from generator.problems import Problem, Progress, Refusal, silent, tick_listener

_LEAST = 60  # cards or pages: for fewer, starting processes costs more than it saves
_LONG = 200  # cards or pages
_BEAT = 0.2  # seconds between reports from within a task


class Task(Protocol):
    @property
    def doing(self) -> str: ...

    @property
    def weight(self) -> int:
        """About how many cards or pages it handles."""


Given = TypeVar("Given", bound=Task)
Made = TypeVar("Made")


def cores() -> int:
    """Unlike the standard count, this heeds a container's quota."""
    from loky import cpu_count  # type: ignore[import-untyped]

    return int(cpu_count())


class Workers(NamedTuple):
    jobs: int | None = None  # None is one a core
    progress: Progress = silent

    def map(self, work: Callable[[Given], Made], tasks: Sequence[Given]) -> list[Made]:
        """The results, in the order of the tasks. A process keeps its `work`, and what that has cached."""
        worth_it = sum(task.weight for task in tasks) >= _LEAST
        if worth_it and (count := min(self.jobs or cores(), len(tasks))) > 1:
            import multiprocessing

            if not multiprocessing.current_process().daemon:  # as in a caller's own pool: it may start none
                return _in_parallel(work, tasks, count, self.progress)
        return [self._here(work, task, done, len(tasks)) for done, task in enumerate(tasks)]

    def _here(self, work: Callable[[Given], Made], task: Given, done: int, total: int) -> Made:
        self.progress(task.doing, done, total)
        with _listening(lambda step: self.progress(f"{task.doing}: {step}", done, total)):
            return _tidily(work, task)


ALONE = Workers(1)


def _tidily(work: Callable[[Given], Made], task: Given) -> Made:
    """A PDF's objects refer to one another, so a long file's would still be in memory beside the next."""
    made = work(task)
    if task.weight >= _LONG:
        gc.collect()
    return made


@contextmanager
def _listening(report: Callable[[str], None]) -> Iterator[None]:
    due = time.monotonic() + _BEAT

    def now_and_then(step: str) -> None:
        nonlocal due
        if time.monotonic() >= due:
            report(step)
            due = time.monotonic() + _BEAT

    token = tick_listener.set(now_and_then)
    try:
        yield
    finally:
        tick_listener.reset(token)


def _in_parallel(
    work: Callable[[Given], Made], tasks: Sequence[Given], count: int, progress: Progress
) -> list[Made]:
    from multiprocessing.connection import wait

    made: dict[int, Made] = {}
    busy: dict[Any, int] = {}

    def hand_out(pipe: Any) -> None:
        """Neighbours share their layouts, so each worker has a stretch, and then helps from another's end."""
        own, longest = shares[pipe], max(shares.values(), key=len)
        if longest:
            busy[pipe] = own.popleft() if own else longest.pop()
            pipe.send(busy[pipe])

    with ExitStack() as cleanup:
        shares = {
            _start(work, tasks, cleanup): deque(range(len(tasks) * n // count, len(tasks) * (n + 1) // count))
            for n in range(count)
        }
        with _noticing_death():
            for pipe in shares:
                hand_out(pipe)
        doing = tasks[0].doing
        while busy:
            progress(doing, len(made), len(tasks))
            ready: list[Any] = wait(list(busy), _BEAT)
            for pipe in ready:
                with _noticing_death():
                    kind, value = pipe.recv()
                    if kind == "made":
                        made[busy.pop(pipe)] = value
                        hand_out(pipe)
                if kind == "raised":
                    raise value
                if pipe in busy:
                    doing = tasks[busy[pipe]].doing + (f": {value}" if kind == "step" else "")
    return [made[index] for index in range(len(tasks))]


@contextmanager
def _noticing_death() -> Iterator[None]:
    try:
        yield
    except (EOFError, ConnectionError):
        remedy = "Nothing was changed. If memory ran out, try again with --jobs 1."
        raise Refusal(Problem("limit", "a worker process was stopped from outside", remedy)) from None


def _start(work: object, tasks: object, cleanup: ExitStack) -> Any:
    import multiprocessing

    # Forking is much quicker, but safe only on Linux, and only with no other thread, be it a C library's.
    alone = sys.platform == "linux" and len(list(Path("/proc/self/task").glob("*"))) == 1
    forking = alone and multiprocessing.get_start_method(allow_none=True) in (None, "fork")
    context: Any = multiprocessing.get_context("fork" if forking else "spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs, work, tasks), daemon=True)
    cleanup.enter_context(ours)
    cleanup.callback(lambda: process.pid and (process.kill(), process.join()))
    # A spawned worker would run the caller's script again, and with it the build. It needs none of it.
    script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        with theirs, _noticing_death():
            process.start()
    finally:
        sys.modules["__main__"] = script
    return ours


def _serve(pipe: Any, work: Callable[[Given], object], tasks: Sequence[Given]) -> None:
    import multiprocessing
    import traceback

    def follow_parent(parent: Any) -> None:
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears it too, and stops its workers
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=follow_parent, args=[multiprocessing.parent_process()], daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            task = tasks[pipe.recv()]
            try:
                with _listening(lambda step: pipe.send(("step", step))):
                    pipe.send(("made", _tidily(work, task)))
            except Exception as error:
                error.add_note(f"In a worker process:\n{traceback.format_exc()}")
                pipe.send(("raised", error))
