"""One function a command. Each imports only what it needs, so that `validate` starts quickly."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from generator.api import options
from generator.api.options import Names, Pair, PathName, Paths
from generator.api.results import Cards, Checked, Generated, RevelError, Written
from generator.documents.roles import DEFAULT_ROLES, ROLES, outputs_for
from generator.formats import EDITIONS, FLIPS, PAPERS
from generator.games.reasoning import GRADES
from generator.games.registry import GAMES
from generator.inputs import limits
from generator.problems import Log, Progress, Refusal, silent
from generator.proof.prove import prove

if TYPE_CHECKING:
    from generator.publish.build import Built


@contextmanager
def _raising() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise RevelError(refusal.problems) from None


def validate(paths: Paths = ()) -> Cards:
    """Prove every card, and return every problem."""
    proof = prove(options.paths(paths))
    return Cards(proof.problems, [asdict(count) for count in proof.counts])


def explain(paths: Paths = (), *, code: Names = None) -> Cards:
    """As `validate`, with each card's grade, steps and hints."""
    from generator.design.explain_report import explain_report

    log = Log()
    if (codes := log.attempt(options.names, "--code", code)) is None:
        return Cards(log, [])
    cards, problems = explain_report(options.paths(paths), codes)
    return Cards(problems, cards)


@_raising()
def generate(
    game: str,
    *,
    count: int = 8,
    seed: str | int | None = None,
    difficulty: str | None = None,
    into: PathName | None = None,
    progress: Progress = silent,
    **setup: object,
) -> Generated:
    """Make new proven cards. Other keywords are keys of the game's setup."""
    from generator.design.generate import extend_pack, new_pack
    from generator.design.generate.search import Request

    chosen = GAMES[options.choice("the game", game, GAMES)]
    seed = str(secrets.randbelow(10**6) if seed is None else seed)
    request = Request(
        chosen,
        options.setup(chosen, setup),
        options.within("--count", count, range(1, limits.CHALLENGES + 1)),
        options.choice("--difficulty", difficulty, GRADES) if difficulty else None,
        ascii(seed)[1:-1],
    )
    if into:
        return Generated([], extend_pack(Path(into), request, progress), seed, None)
    codes, text = new_pack(request, progress)
    return Generated([], codes, seed, text)


@_raising()
def build(
    paths: Paths = (),
    *,
    out: PathName = "output",
    paper: Names = None,
    edition: Names = None,
    only: Names = None,
    code: Names = None,
    card_size: Pair = None,
    flip: str | None = None,
    offset: Pair = None,
    progress: Progress = silent,
) -> Written:
    """Prove every card, then write the files to print."""
    from generator.publish.build import build as run

    outputs = outputs_for(
        options.names("--only", only, ROLES) or DEFAULT_ROLES,
        options.names("--paper", paper, PAPERS) or tuple(PAPERS),
        options.names("--edition", edition, EDITIONS) or EDITIONS[:1],
        options.card_size(card_size),
        options.choice("--flip", flip, FLIPS) if flip else None,
        options.offset(offset),
    )
    codes, narrowed = options.names("--code", code), bool(paper or edition or only or code)
    return _written(out, run(options.paths(paths), Path(out), outputs, codes, narrowed, progress))


def preflight(folder: PathName, *, strict: bool = False, progress: Progress = silent) -> Checked:
    """Check built files by reading them back."""
    from generator.publish.preflight import preflight as run

    return Checked(*run(Path(folder), strict, progress))


@_raising()
def release(paths: Paths = (), *, out: PathName = "output", progress: Progress = silent) -> Written:
    """Build everything, preflight it, and pack the archives."""
    from generator.publish.release import release as run

    return _written(out, run(options.paths(paths), Path(out), progress))


def _written(out: PathName, built: "Built") -> Written:
    import msgspec

    return Written(
        built.warnings, Path(out), msgspec.json.decode(msgspec.json.encode(built.files)), built.removed
    )
