"""`revel import`: rows of a CSV file update a pack's cards by code, or are added to it."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import yaml

from generator.design.editing import create, neighbours, open_pack, rewrite, stale
from generator.design.editing.yaml_text import Written, pack_text
from generator.design.spreadsheet.cells import PACK_COLUMNS, cells, columns
from generator.design.spreadsheet.rows import Row, read_rows
from generator.games.game import AnyGame
from generator.games.puzzle import Setup
from generator.games.registry import GAMES
from generator.inputs import fields
from generator.inputs.tree import Items, Node, Pairs, Scalar
from generator.problems import Log, Problem, Refusal, listed, passes, quoted, warning
from generator.proof.cross_checks import check_codes
from generator.proof.packs import Draft, Pack, read_draft
from generator.proof.prove import prove_packs
from generator.proof.verdicts import as_written

_COLUMNS = list(dict.fromkeys([*(name for game in GAMES.values() for name in columns(game)), *PACK_COLUMNS]))


class Imported(NamedTuple):
    warnings: list[Problem]
    added: list[str]
    updated: list[str]
    unchanged: list[str]


def import_csv(file: Path, path: Path) -> Imported:
    log = Log()
    rows = read_rows(file, _COLUMNS, log)
    old = open_pack(path) if path.is_symlink() or path.exists() else None
    pack = old or _new_pack(path, rows)
    own = {draft.code.upper(): draft for draft in pack.drafts}
    log.extend(check_codes([pack]))
    for row in rows:
        log.attempt(_check_belongs, row, pack)
    if not passes(log):  # cards read from the wrong cells, or by the wrong setup, would only mislead
        raise Refusal(*log)
    if (title := _first(rows, "pack_title")) and fields.text(title, "the title") != pack.title:
        summary, remedy = "the pack keeps its own title", "To change it, edit the pack."
        log.append(warning("ignored", summary, remedy, title.place))
    drafts = [_read_row(row, pack, own.get(row["code"].text.upper()), log) for row in rows]
    warnings = _prove(pack, drafts, log)
    for draft in drafts:
        if (before := own.get(draft.code.upper())) and before.puzzle != draft.puzzle:
            warnings += stale(before, draft)
    new = {draft.code.upper(): as_written(draft) for draft in drafts}
    cards: list[Written] = [new.get(draft.code.upper()) or as_written(draft) for draft in pack.drafts]
    cards += (added := [card for code, card in new.items() if code not in own])
    if old:
        warnings += rewrite(old, cards)
    else:
        create(path, pack_text(pack.game, pack.setup, cards, {}, pack.title), cards)
    same = {draft.code: new[code] == as_written(draft) for code, draft in own.items() if code in new}
    updated, unchanged = ([code for code in same if same[code] is state] for state in (False, True))
    return Imported(warnings, [card["code"] for card in added], updated, unchanged)


def _first(rows: list[Row], name: str) -> Scalar | None:
    return next((row[name] for row in rows if name in row and row[name].text), None)


def _new_pack(path: Path, rows: list[Row]) -> Pack:
    given = {"title": _first(rows, "pack_title"), "setup": _first(rows, "setup")}
    fitting = [game for game in GAMES.values() if all(_first(rows, key) for key in game.clue_keys)]
    if not (named := _first(rows, "game")) and len(fitting) != 1:
        remedy = f'Add a column "game", with {listed(GAMES, "or")}.'
        raise rows[0]["code"].refuse("no row names its game", remedy)
    game = _read_game(named) if named else fitting[0]
    setup = _read_setup(given["setup"], game) if given["setup"] else game.classic
    title = fields.text(given["title"], "the title") if given["title"] else ""
    return Pack(path, game, setup, title, [], {key: cell.place for key, cell in given.items() if cell})


def _read_game(cell: Scalar) -> AnyGame:
    if game := GAMES.get(fields.plain_name(cell.text).replace("_", "-")):
        return game
    raise cell.refuse(f"unknown game {quoted(cell.text)}", f"The games are {listed(GAMES)}.")


def _read_setup(cell: Scalar, game: AnyGame) -> Setup:
    braced = "{" + cell.text.removeprefix("{").removesuffix("}") + "}"
    try:
        setup: Setup = game.read_setup(yaml.load(braced, yaml.BaseLoader))
    except (yaml.YAMLError, RecursionError):
        raise cell.refuse("the setup cannot be read", "Write it as {key: value, key: value}.") from None
    except Refusal as refusal:
        raise refusal.at(cell.place) from None
    return setup


def _check_belongs(row: Row, pack: Pack) -> None:
    if (game := _first([row], "game")) and _read_game(game) is not pack.game:
        summary = f"this row is for {game.text}, but the pack is for {pack.game.name}"
        raise game.refuse(summary, "Import it into another pack.")
    if (setup := _first([row], "setup")) and _read_setup(setup, pack.game) != pack.setup:
        raise setup.refuse("this row's setup is not the pack's", "Import it into another pack.")


def _read_row(row: Row, pack: Pack, old: Draft | None, log: Log) -> Draft:
    """A column that the sheet lacks leaves the card's value as it is. An empty cell removes it."""
    source, line = row["code"].source, row["code"].line
    typed = cells(as_written(old)) if old else {}
    kept = {key: Scalar(source, line, 0, text, quoted=True) for key, text in typed.items()}
    items: list[Node] = []
    for key, cell in (kept | row).items():
        if cell.text and key not in ("game", *PACK_COLUMNS):
            items += [replace(cell, text=key), _hints(cell) if key == "hints" else cell]
    found = Log()
    draft = read_draft(Pairs(source, line, 0, items), pack.game, pack.setup, found)
    log.extend(_with_cause(problem, row, pack) for problem in found)
    return replace(draft, code=old.code) if old else draft


def _hints(cell: Scalar) -> Items:
    parts = cell.text.split("\n" if "\n" in cell.text else "|")
    return Items(cell.source, cell.line, cell.column, [replace(cell, text=part) for part in parts])


def _with_cause(problem: Problem, row: Row, pack: Pack) -> Problem:
    rows = (cell for key, cell in row.items() if key in ("answer", *pack.game.clue_keys))
    if any(cell.place == problem.place and re.fullmatch(r"[\d.,]+(?:E\+?\d+)?", cell.text) for cell in rows):
        cause = "A spreadsheet drops the leading zeros of a number: put spaces between the digits."
        return replace(problem, remedy=f"{problem.remedy} {cause}")
    return problem


def _prove(pack: Pack, drafts: list[Draft], log: Log) -> list[Problem]:
    """The rows are proven with the rest of their kit. What was wrong with it before is for `validate`."""
    codes, others = {draft.code.upper() for draft in drafts}, neighbours(pack.path, pack.game)
    kept = [draft for draft in pack.drafts if draft.code.upper() not in codes]
    problems = prove_packs([*others, replace(pack, drafts=[*kept, *drafts])], log).problems
    earlier = prove_packs([*others, pack] if pack.drafts else others, Log()).problems
    before = {(problem.kind, problem.place) for problem in earlier}
    new = [problem for problem in problems if (problem.kind, problem.place) not in before]
    new.sort(key=lambda problem: (problem.place.file, problem.place.line or 0) if problem.place else ("", 0))
    if not passes(new):
        raise Refusal(*new)
    return new
