"""The commands that edit packs or convert them. Only the command line offers these."""

from pathlib import Path

from generator.api import options
from generator.api.options import PathName, Paths
from generator.api.results import Exported, Fixed, Imported, raising
from generator.games.registry import GAMES


@raising()
def fix(pack: PathName, *, code: str, choice: int = 1) -> Fixed:
    from generator.design.fix import fix_card

    spelled, made, warnings = fix_card(Path(pack), code.strip(), choice)
    return Fixed(warnings, spelled, made.text, made.answer)


@raising()
def export(paths: Paths = None, *, game: str | None = None) -> Exported:
    from generator.design.spreadsheet.exporting import export_csv

    chosen = GAMES[options.choice("--game", game, GAMES)] if game else None
    text, warnings = export_csv(options.paths(paths), chosen)
    return Exported(warnings, text)


@raising()
def import_(csv: PathName, *, into: PathName) -> Imported:
    from generator.design.spreadsheet.importing import import_csv

    return Imported(*import_csv(Path(csv), options.pack(into)))
