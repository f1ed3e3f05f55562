"""The one way to say "this is wrong, here, and this mends it"."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, ParamSpec, TypeVar

Args = ParamSpec("Args")
T = TypeVar("T")
# Is told what a long job is doing, how much is done, and of how much. Of 0, it is waiting.
Progress = Callable[[str, int, int], None]


def silent(doing: str, done: int, total: int) -> None:
    """Progress that nobody watches."""


tick_listener: ContextVar[Callable[[str], None]] = ContextVar("tick_listener", default=lambda step: None)


def ticking(items: Iterable[T], noun: str) -> Iterator[T]:
    """The items of a long loop, each counted aloud to whoever shows this task's progress."""
    for number, item in enumerate(items, 1):
        tick_listener.get()(f"{noun} {number}")
        yield item


@dataclass(frozen=True)
class Place:
    """A spot in a file. Lines and columns count from 1; `source` is the text of the line."""

    file: str
    line: int | None = None
    column: int | None = None
    source: str = ""

    @property
    def where(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


class Origin(NamedTuple):
    """Something that the designer wrote, and that went into a page."""

    text: str
    place: Place
    excess: float  # how many times as long, or as far from the default, as is usual


@dataclass(frozen=True)
class Fix:
    """A proven repair: the change, the answer that it leaves, and the challenge as a pack writes it."""

    text: str
    answer: str
    challenge: dict[str, Any] = field(compare=False)


@dataclass(frozen=True)
class Problem:
    kind: str
    summary: str
    remedy: str
    place: Place | None = None
    code: str | None = None
    evidence: tuple[str, ...] = ()
    severity: Literal["error", "warning"] = "error"
    fixes: tuple[Fix, ...] = ()
    culprit: str = field(default="", compare=False)  # the word or letter at fault
    origins: tuple[Origin, ...] = field(default=(), compare=False)  # of the text or the boxes at fault


def warning(kind: str, summary: str, remedy: str, place: Place | None = None, culprit: str = "") -> Problem:
    return Problem(kind, summary, remedy, place, severity="warning", culprit=culprit)


class Refusal(Exception):
    """Work cannot go on, for reasons that the user can mend."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("; ".join(problem.summary for problem in problems))
        self.problems = problems

    def __reduce__(self) -> tuple[object, ...]:
        return Refusal, self.problems

    def at(self, place: Place, code: str | None = None) -> "Refusal":
        """The same problems, with a place and a card for those that had none."""
        return Refusal(*(replace(p, place=p.place or place, code=p.code or code) for p in self.problems))


def passes(problems: Iterable[Problem]) -> bool:
    return all(problem.severity == "warning" for problem in problems)


def with_new(known: Sequence[Problem], found: Iterable[Problem]) -> list[Problem]:
    """Drawing meets a text many times, and proving may have met it first. It is said once."""
    said, new = {problem.summary for problem in known}, dict[object, Problem]()
    for problem in found:
        if problem.summary not in said:
            new.setdefault(problem if problem.severity == "error" else problem.summary, problem)
    return [*known, *new.values()]


def io_refusal(path: object, doing: str, error: OSError, remedy: str) -> Refusal:
    reason = (error.strerror or str(error)).lower()
    return Refusal(Problem("io", f"cannot {doing}: {reason}", remedy, Place(str(path))))


class Log(list[Problem]):
    """Gathers problems, so that one mistake does not hide the next."""

    def attempt(self, work: Callable[Args, T], *args: Args.args, **kwargs: Args.kwargs) -> T | None:
        try:
            return work(*args, **kwargs)
        except Refusal as refusal:
            self.extend(refusal.problems)
            return None


def each(work: Callable[..., T], items: Iterable[object], *args: object) -> list[T]:
    """Do `work(item, *args)` for every item, and refuse afterwards with all that went wrong."""
    log = Log()
    results = [log.attempt(work, item, *args) for item in items]
    if log:
        raise Refusal(*log)
    return [result for result in results if result is not None]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    *rest, final = map(str, items)
    return f"{', '.join(rest)} {last} {final}" if rest else final


def quoted(text: str) -> str:
    """The user's text, cut short enough for a message."""
    return f'"{text}"' if len(text) <= 40 else f'"{text[:37]}..."'
