"""`revel export`: one game's cards as CSV."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from generator.design.editing.yaml_text import Writer
from generator.design.spreadsheet.cells import PACK_COLUMNS, cells, columns, guarded
from generator.games.game import AnyGame
from generator.inputs.finding import find_packs
from generator.problems import Log, Problem, Refusal, listed, passes
from generator.proof.packs import Pack, read_pack
from generator.proof.verdicts import as_written


def export_csv(paths: Sequence[Path], game: AnyGame | None) -> tuple[str, list[Problem]]:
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
    rows = [_shared(pack, variant) | cells(as_written(draft)) for pack in chosen for draft in pack.drafts]
    header = columns(chosen[0].game) + [name for name in PACK_COLUMNS if any(row[name] for row in rows)]
    out = io.StringIO()
    for line in [header, *([guarded(row.get(name, "")) for name in header] for row in rows)]:
        # Spreadsheets may be set to split at semicolons too, but never inside quotes.
        csv.writer(out, quoting=csv.QUOTE_ALL if ";" in "".join(line) else csv.QUOTE_MINIMAL).writerow(line)
    text = out.getvalue()
    return text if text.isascii() else f"\ufeff{text}", log  # Excel reads UTF-8 only with the mark


def _shared(pack: Pack, with_setup: bool) -> dict[str, str]:
    setup = Writer().value(pack.setup.as_pack()) if with_setup else ""
    return {"game": pack.game.name, "pack_title": pack.title, "setup": setup}
