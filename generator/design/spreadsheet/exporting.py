"""`revel export`: one game's cards as CSV."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from generator.design.editing.yaml_text import Writer
from generator.design.spreadsheet.cells import PACK_COLUMNS, SOLVER_COLUMNS, cells, columns, spaced
from generator.games.game import AnyGame
from generator.inputs.finding import find_packs
from generator.inputs.sheet_text import guarded
from generator.problems import Log, Problem, Progress, Refusal, listed, passes
from generator.proof.packs import Draft, Pack, read_pack
from generator.proof.verdicts import as_written


def export_csv(
    paths: Sequence[Path], game: AnyGame | None, delimiter: str, progress: Progress
) -> tuple[str, list[Problem]]:
    """The CSV, and any warnings. The cards have to be readable, but need not hold."""
    log = Log()
    packs = [pack for file in find_packs(paths, log) if (pack := log.attempt(read_pack, file, log))]
    if not passes(log):
        raise Refusal(*log)
    games = list(dict.fromkeys(pack.game.name for pack in packs))
    if not game and games[1:]:
        summary = "these packs are of several games, and a CSV holds one"
        raise Refusal(Problem("usage", summary, f"Add {listed((f'--game {name}' for name in games), 'or')}."))
    if not (chosen := [pack for pack in packs if game in (None, pack.game)]):
        summary = f"these packs hold only {listed(games)}"
        raise Refusal(Problem("schema", summary, "Leave out --game, or name other packs."))
    # Beside a variant, the classic setup is written too: an empty cell would mean "the same".
    variant = any(pack.setup != pack.game.classic for pack in chosen)
    cards, rows = [(pack, draft) for pack in chosen for draft in pack.drafts], []
    for done, (pack, draft) in enumerate(cards):
        progress("grading", done, len(cards))
        rows.append(_shared(pack, variant) | cells(as_written(draft)) | _solved(pack.game, draft))
    header = columns(chosen[0].game) + [name for name in PACK_COLUMNS if any(row[name] for row in rows)]
    header += SOLVER_COLUMNS
    out = io.StringIO()
    for line in [header, *([guarded(row.get(name, "")) for name in header] for row in rows)]:
        # Spreadsheets may be set to split at commas and semicolons alike, but never inside quotes.
        doubtful = any(sign in "".join(line) for sign in ",;" if sign != delimiter)
        quoting: Literal[0, 1] = csv.QUOTE_ALL if doubtful else csv.QUOTE_MINIMAL
        csv.writer(out, delimiter=delimiter, quoting=quoting).writerow(line)
    text = out.getvalue()
    return text if text.isascii() else f"\ufeff{text}", log  # Excel reads UTF-8 only with the mark


def _solved(game: AnyGame, draft: Draft) -> dict[str, str]:
    """Nothing for a card that has several solutions or none, or too long a search."""
    solutions = Log().attempt(draft.puzzle.solve) if draft.puzzle else None
    if not draft.puzzle or not solutions or solutions.number != 1:
        return {}
    grade = game.reasoner.reason(draft.puzzle).grade if game.reasoner else ""
    return dict(zip(SOLVER_COLUMNS, (grade, spaced(solutions.rows[0])), strict=True))


def _shared(pack: Pack, with_setup: bool) -> dict[str, str]:
    setup = Writer().value(pack.setup.as_pack()) if with_setup else ""
    return {"game": pack.game.name, "pack_title": pack.title, "slug": pack.slug, "setup": setup}
