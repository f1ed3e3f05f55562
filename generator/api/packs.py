"""The commands that edit packs or convert them."""

from pathlib import Path

from generator.api import options
from generator.api.options import PathName, Paths
from generator.api.results import Exported, Fixed, Imported, one_run
from generator.problems import Progress, silent


@one_run()
def fix(pack: PathName, *, code: str, choice: int = 1) -> Fixed:
    """Apply one of the fixes that `validate` offers, in place."""
    from generator.design.fix import fix_card

    spelled, made, edited = fix_card(options.path("the pack", pack), str(code).strip(), choice)
    return Fixed(
        edited.warnings, spelled, made.text, made.answer, [each._asdict() for each in edited.changes]
    )


@one_run()
def export(
    paths: Paths = None,
    *,
    game: str | None = None,
    out: PathName | None = None,
    delimiter: str = ",",
    progress: Progress = silent,
) -> Exported:
    """One game's cards as CSV, which is also written if there is an `out`."""
    from generator.design.editing.saving import save_text
    from generator.design.spreadsheet.exporting import export_csv

    files = options.paths(paths)
    chosen = options.game("--game", game, files[0] if files else Path()) if game else None
    file = None if out is None else options.sheet(out)
    text, warnings = export_csv(files, chosen, options.delimiter(delimiter), progress)
    if file:
        save_text(file, text)
    return Exported(warnings, text, file)


@one_run()
def import_(csv: PathName, *, into: PathName, game: str | None = None) -> Imported:
    """Add or update a pack's cards by code, from a CSV file."""
    from generator.design.spreadsheet.importing import import_csv

    chosen = options.game("--game", game, options.pack(into)) if game else None
    done = import_csv(options.path("the CSV file", csv), options.pack(into), chosen)
    changes = [each._asdict() for each in done.changes]
    return Imported(done.warnings, done.added, done.updated, done.unchanged, done.absent, changes)
