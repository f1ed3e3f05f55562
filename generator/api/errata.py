"""Compares two output folders. Only the command line offers this."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.api import options
from generator.api.results import Result, one_run
from generator.formats import EDITIONS, PAPERS
from generator.problems import Log, Progress, silent


@dataclass(frozen=True)
class Compared(Result):
    cards: list[dict[str, Any]]
    reprint: list[dict[str, Any]]


@one_run()
def diff(
    old: Path,
    new: Path,
    *,
    errata: Path | None = None,
    paper: str | None = None,
    edition: str | None = None,
    progress: Progress = silent,
) -> Compared:
    from generator.publish.errata.assembly import assemble
    from generator.publish.errata.changes import changed_cards, changed_finales, doubts
    from generator.publish.errata.folders import read_folder
    from generator.publish.errata.pages import pages_to_reprint
    from generator.publish.errata.saving import save

    paper = None if paper is None else options.choice("--paper", paper, PAPERS)
    edition = None if edition is None else options.choice("--edition", edition, EDITIONS)
    log = Log()
    before, after = (log.attempt(read_folder, folder, progress) for folder in (old, new))
    if not before or not after:
        return Compared(list(dict.fromkeys(log)), [], [])
    before = before.named_as(after)
    changes = log.attempt(list, changed_cards(before, after)) or []
    pages = log.attempt(list, pages_to_reprint(before, after, changes)) or []
    if log:
        return Compared(list(dict.fromkeys(log)), [], [])
    log.extend(dict.fromkeys(doubts(before, after)))
    corrections = [*changes, *changed_finales(before, after)]
    if errata and (data := log.attempt(assemble, before, after, corrections, paper, edition)):
        log.attempt(save, errata, data)
    return Compared(
        log,
        [{"game": c.game, "code": c.code, "change": c.change, "pieces": list(c.to_print)} for c in changes],
        [{"path": path, "pages": numbers} for path, numbers in pages],
    )
