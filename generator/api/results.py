"""What the API returns and raises. Its lists hold what `--json` prints."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal, TypedDict

from generator import caches
from generator.problems import Problem, Refusal, passes


class FixRecord(TypedDict):
    text: str
    answer: str
    challenge: dict[str, Any]


class ProblemRecord(TypedDict):
    severity: Literal["error", "warning"]
    kind: str
    file: str | None
    line: int | None
    column: int | None
    code: str | None
    message: str
    evidence: list[str]
    remedy: str
    fixes: list[FixRecord]


def _record(problem: Problem) -> ProblemRecord:
    place = problem.place
    return ProblemRecord(
        severity=problem.severity,
        kind=problem.kind,
        file=place.file if place else None,
        line=place.line if place else None,
        column=place.column if place else None,
        code=problem.code,
        message="\n".join([f"{problem.summary}.", *problem.evidence, problem.remedy]),
        evidence=list(problem.evidence),
        remedy=problem.remedy,
        fixes=[FixRecord(text=fix.text, answer=fix.answer, challenge=fix.challenge) for fix in problem.fixes],
    )


class RevelError(Exception):
    """Nothing was written, for the reasons in `problems`."""

    def __init__(self, found: Sequence[Problem]) -> None:
        super().__init__(found)
        self.found = found
        self.problems = [_record(problem) for problem in found]

    def __str__(self) -> str:
        lines = ((each.place.where if each.place else None, each.code, each.summary) for each in self.found)
        return "\n".join(": ".join(filter(None, parts)) for parts in lines)


@contextmanager
def one_run() -> Iterator[None]:
    """It reads every file afresh, and a refusal leaves it as a RevelError."""
    caches.forget()
    try:
        yield
    except Refusal as refusal:
        raise RevelError(refusal.problems) from None


@dataclass(frozen=True)
class Result:
    found: Sequence[Problem] = field(repr=False)  # internal: the terminal shows more of a problem than JSON

    @property
    def ok(self) -> bool:
        return passes(self.found)

    @property
    def problems(self) -> list[ProblemRecord]:
        return [_record(problem) for problem in self.found]

    def as_json(self) -> dict[str, object]:
        own = {each.name: getattr(self, each.name) for each in fields(self)[1:]}
        return {"ok": self.ok, **own, "problems": self.problems}


@dataclass(frozen=True)
class Cards(Result):
    challenges: list[dict[str, Any]]


@dataclass(frozen=True)
class Explanations(Cards):
    finales: list[dict[str, Any]]


@dataclass(frozen=True)
class Checked(Result):
    files: int
    cards: int


@dataclass(frozen=True)
class Written(Result):
    out: Path
    files: list[dict[str, Any]]  # the manifest's entries for every file that was asked for
    removed: list[str]
    skipped: int  # how many files were up to date, and not drawn again


@dataclass(frozen=True)
class Generated(Result):
    codes: list[str]
    seed: str
    text: str | None  # the new pack, unless the cards went into one
    changes: list[dict[str, Any]]


@dataclass(frozen=True)
class Fixed(Result):
    code: str
    change: str
    answer: str
    changes: list[dict[str, Any]]


@dataclass(frozen=True)
class Exported(Result):
    text: str
    out: Path | None


@dataclass(frozen=True)
class Imported(Result):
    added: list[str]
    updated: list[str]
    unchanged: list[str]
    absent: list[str]
    changes: list[dict[str, Any]]
