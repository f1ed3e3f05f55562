"""One function a command. Each imports only what it needs, so that `validate` starts quickly."""

import json
import secrets
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from generator.api import options
from generator.api.options import Names, Pair, PathName, Paths
from generator.api.packs import export as export
from generator.api.packs import fix as fix
from generator.api.packs import import_ as import_
from generator.api.results import Cards, Checked, Explanations, Generated, Written, one_run
from generator.api.results import RevelError as RevelError
from generator.design.own_templates import all_problems
from generator.documents.roles import DEFAULT_ROLES, ROLES, WORKSHEETS, outputs_for
from generator.formats import EDITIONS, FLIPS, PAPERS, STOCKS, OutputSpec
from generator.inputs.finding import default_output
from generator.problems import Log, Progress, silent
from generator.proof.prove import prove

if TYPE_CHECKING:
    from generator.publish.build import Built
    from generator.publish.workers import Workers


@one_run()
def validate(paths: Paths = None) -> Cards:
    """Prove every card, and return every problem."""
    log = Log()
    if (files := log.attempt(options.paths, paths)) is None:
        return Cards(log, [])
    proof = prove(files)
    return Cards(all_problems(proof), [asdict(count) for count in proof.counts])


@one_run()
def explain(paths: Paths = None, *, code: Names = None) -> Explanations:
    """As `validate`, with each card's grade, steps and hints."""
    from generator.design.explain_report import explain_report

    log = Log()
    files, codes = log.attempt(options.paths, paths), log.attempt(options.names, "--code", code)
    if files is None or codes is None:
        return Explanations(log, [], [])
    return Explanations(*explain_report(files, codes))


@one_run()
def generate(
    game: str,
    *,
    count: int | None = None,
    seed: str | int | None = None,
    difficulty: str | None = None,
    ramp: bool = False,
    answer: str | None = None,
    technique: str | None = None,
    avoid: Paths = None,
    into: PathName | None = None,
    replace: str | None = None,
    setup: Mapping[str, object] | Names = None,
    prefix: str | None = None,
    practice: bool = False,
    progress: Progress = silent,
    **keys: object,
) -> Generated:
    """Make new proven cards. Other keywords are keys of the game's setup."""
    from generator.design.generate import add_cards, open_target, read_avoided, replace_card
    from generator.design.generate.request import Request

    path = options.pack(into) if into else None
    chosen = options.game("the game", game, path or Path())
    if replace and (practice or prefix):
        raise options.misused(
            "--replace", replace, "The card keeps its code: leave out --practice and --prefix."
        )
    count = options.count(count, answer, ramp, difficulty, into, replace)
    variant = options.setup(chosen, keys | options.setup_keys(setup))
    pack = open_target(path, chosen, variant, replace) if path else None
    variant = pack.setup if pack else variant or chosen.classic
    request = Request(
        chosen,
        variant,
        count,
        options.wish(chosen, variant, difficulty, answer, technique),
        ramp,
        str(secrets.randbelow(10**6) if seed is None else seed),
        read_avoided(options.paths(avoid, may_be_empty=True), chosen),
        progress,
        options.prefix(prefix),
        practice,
    )
    made = replace_card(request, pack, replace) if pack and replace else add_cards(request, path, pack)
    return Generated(
        made.warnings, made.codes, request.seed, made.text, [each._asdict() for each in made.changes]
    )


@one_run()
def build(
    paths: Paths = None,
    *,
    out: PathName | None = None,
    paper: Names = None,
    edition: Names = None,
    only: Names = None,
    code: Names = None,
    card_size: Pair = None,
    flip: str | None = None,
    offset: Pair = None,
    trim: Pair = None,
    per_page: int | None = None,
    stock: str | None = None,
    roster: PathName | None = None,
    jobs: int | None = None,
    progress: Progress = silent,
) -> Written:
    """Prove every card, then write the files to print."""
    from generator.inputs.roster import read_roster
    from generator.publish.build import build as run

    roles, log = options.names("--only", only, ROLES) or (WORKSHEETS if roster else DEFAULT_ROLES), Log()
    if roster and not set(roles) & set(WORKSHEETS):
        raise options.misused("--only", ",".join(roles), "--roster is for `worksheet`: add that role.")
    outputs = outputs_for(
        roles,
        options.names("--paper", paper, PAPERS) or tuple(PAPERS),
        options.names("--edition", edition, EDITIONS) or EDITIONS[:1],
        OutputSpec(
            card_size=options.card_size(card_size),
            flip=options.choice("--flip", flip, FLIPS) if flip else None,
            offset=options.offset(offset),
            trim=options.trim(trim),
            stock=options.choice("--stock", stock or "white", STOCKS),
            per_page=options.per_page(per_page),
            roster=() if roster is None else read_roster(options.path("--roster", roster), log),
        ),
    )
    out = default_output() if out is None else options.path("--out", out)
    codes, narrowed = options.names("--code", code), bool(paper or edition or only or code or roster)
    if codes and (whole := [output.role for output in outputs if ROLES[output.role].all_kits]):
        raise options.misused("--code", ",".join(codes), f"`{whole[0]}` has every card. Leave out --code.")
    built = run(options.paths(paths), out, outputs, codes, narrowed, _workers(jobs, progress))
    return _written(out, built._replace(warnings=[*log, *built.warnings]))


@one_run()
def preflight(
    folder: PathName, *, strict: bool = False, jobs: int | None = None, progress: Progress = silent
) -> Checked:
    """Check built files by reading them back."""
    from generator.publish.preflight import preflight as run

    log = Log()
    path, workers = log.attempt(options.path, "the folder", folder), log.attempt(_workers, jobs, progress)
    return Checked(*run(path, strict, workers)) if path and workers else Checked(log, 0, 0)


@one_run()
def release(
    paths: Paths = None,
    *,
    out: PathName | None = None,
    card_size: Pair = None,
    jobs: int | None = None,
    progress: Progress = silent,
) -> Written:
    """Build all that is shipped, preflight it, and pack the archives."""
    from generator.publish.release import release as run

    out = default_output() if out is None else options.path("--out", out)
    return _written(
        out, run(options.paths(paths), out, options.card_size(card_size), _workers(jobs, progress))
    )


def _workers(jobs: int | None, progress: Progress) -> "Workers":
    from generator.publish.workers import Workers

    return Workers(None if jobs is None else options.within("--jobs", jobs, range(1, 1025)), progress)


def _written(out: Path, built: "Built") -> Written:
    from generator.publish.manifest import listed_as

    files = json.loads(json.dumps(listed_as(built.files)[0]))
    return Written(built.warnings, out, files, built.removed, built.skipped)
