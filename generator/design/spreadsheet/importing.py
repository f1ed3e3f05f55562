"""`revel import`: rows of a CSV file update a pack's cards by code, or are added to it."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.design.editing import Change, Edited, create, neighbours, open_if_there, rewrite
from generator.design.editing.yaml_text import Written, pack_text
from generator.design.spreadsheet.cells import PACK_COLUMNS, SOLVER_COLUMNS, as_yaml, cells, columns, value_of
from generator.games.game import AnyGame
from generator.games.puzzle import Setup
from generator.games.registry import GAMES, game_near, games_near, names_near
from generator.inputs import fields
from generator.inputs.sheets import Row, Sheet, read_sheet
from generator.inputs.tree import Node, Pairs, Scalar
from generator.problems import Log, Place, Problem, Refusal, counted, listed, passes, quoted, warning
from generator.proof.cross_checks import check_codes
from generator.proof.packs import Draft, Pack, read_draft
from generator.proof.prove import prove_packs
from generator.proof.slugs import read_slug
from generator.proof.verdicts import as_written

_NAMED = 8  # codes in one message


class Imported(NamedTuple):
    warnings: list[Problem]
    added: list[str]
    updated: list[str]
    unchanged: list[str]
    absent: list[str]  # the pack's cards that have no row
    changes: list[Change]


def import_csv(file: Path, path: Path, game: AnyGame | None) -> Imported:
    log = Log()
    known = dict.fromkeys([*(name for each in games_near(path) for name in columns(each)), *PACK_COLUMNS])
    sheet = read_sheet(file, "code", known, log)
    log.extend(_unknown_columns(sheet, known))
    rows = sheet.rows
    old = open_if_there(path, game)
    pack = old or _new_pack(path, rows, game)
    own = {draft.code.upper(): draft for draft in pack.drafts}
    log.extend(check_codes([pack]))
    for row in rows:
        log.attempt(_check_belongs, row, pack)
    if not passes(log):  # cards read from the wrong cells, or by the wrong setup, would only mislead
        raise Refusal(*log)
    for column, key in (("pack_title", "title"), ("slug", "slug")):
        if old and (cell := _first(rows, column)) and fields.text(cell, f"the {key}") != getattr(pack, key):
            summary, remedy = f"the pack keeps its own {key}", "To change it, edit the pack."
            log.append(warning("ignored", summary, remedy, cell.place))
    drafts = [_read_row(row, pack, own.get(row["code"].text.upper()), log) for row in rows]
    warnings = _prove(pack, drafts, log)
    new = {draft.code.upper(): as_written(draft) for draft in drafts}
    cards: list[Written] = [new.get(draft.code.upper()) or as_written(draft) for draft in pack.drafts]
    cards += (added := [card for code, card in new.items() if code not in own])
    edited = rewrite(old, cards) if old else Edited([], [])
    if not old:
        create(path, pack_text(pack.game, pack.setup, cards, {}, pack.title, pack.slug), cards)
    updated = dict.fromkeys(change.code for change in edited.changes)
    unchanged = [draft.code for code, draft in own.items() if code in new and draft.code not in updated]
    absent = [draft.code for code, draft in own.items() if code not in new]
    by_code = {draft.code: row for draft, row in zip(drafts, rows, strict=True)}
    warnings += [*edited.warnings, *_without_rows(absent, path), *_reordered(by_code, cards)]
    warnings += _short_rows(by_code, cards, sheet.columns)
    return Imported(warnings, [card["code"] for card in added], [*updated], unchanged, absent, edited.changes)


def _unknown_columns(sheet: Sheet, known: Collection[str]) -> Iterator[Problem]:
    unused = [name for name in known if name not in sheet.columns]
    for cell in sheet.unknown:
        if (name := fields.plain_name(cell.text)) in SOLVER_COLUMNS:
            continue
        if meant := fields.nearest(name, unused, cutoff=0.8):
            yield cell.problem(f"unknown column {quoted(cell.text)}", f'Did you mean "{meant}"?')
        else:
            column = f"the column {quoted(cell.text)}" if cell.text else "a column without a name"
            remedy = 'To keep what it holds, move that to the column "notes".'
            yield warning("ignored", f"{column} is not imported", remedy, cell.place)


def _without_rows(codes: list[str], path: Path) -> Iterator[Problem]:
    if codes:
        others = [counted(len(codes) - _NAMED, "other")] if codes[_NAMED:] else []
        summary = f"the sheet has no row for {listed(codes[:_NAMED] + others)}, which the pack keeps"
        yield warning("ignored", summary, "To remove a card, delete it from the pack.", Place(str(path)))


def _reordered(rows: dict[str, Row], cards: list[Written]) -> Iterator[Problem]:
    for code, kept in zip(rows, (card["code"] for card in cards if card["code"] in rows), strict=True):
        if code != kept:
            summary = f"the rows are in another order: {code} is above {kept} here, but below it in the pack"
            remedy = (
                "The pack keeps its order, with new cards last. To change it, move the cards in the pack."
            )
            yield warning("ignored", summary, remedy, rows[code]["code"].place)
            return


def _short_rows(rows: dict[str, Row], cards: list[Written], names: list[str]) -> Iterator[Problem]:
    for card in cards:
        row = rows.get(card["code"])
        if row and (lacking := [name for name in names if name in card and name not in row]):
            summary = f"the row ends early, so the card keeps its {listed(lacking)}"
            yield warning("ignored", summary, "To remove a value, give it an empty cell.", row["code"].place)


def _first(rows: list[Row], name: str) -> Scalar | None:
    return next((row[name] for row in rows if name in row and row[name].text), None)


def _new_pack(path: Path, rows: list[Row], game: AnyGame | None) -> Pack:
    given = {
        "title": _first(rows, "pack_title"),
        "setup": _first(rows, "setup"),
        "slug": _first(rows, "slug"),
    }
    game = game or _game_of(path, rows)
    setup = _read_setup(given["setup"], game) if given["setup"] else game.classic
    title = fields.text(given["title"], "the title") if given["title"] else ""
    slug = read_slug(given["slug"], game.name, names_near(path)) if given["slug"] else ""
    places = {"game": rows[0]["code"].place} | {key: cell.place for key, cell in given.items() if cell}
    return Pack(path, game, setup, title, [], places, slug=slug)


def _game_of(path: Path, rows: list[Row]) -> AnyGame:
    if named := _first(rows, "game"):
        return game_near(path, named)
    fitting = [game for game in GAMES.values() if all(_first(rows, key) for key in game.clue_keys)]
    if len(fitting) != 1:
        raise rows[0]["code"].refuse(
            "no row names its game", f"Add --game, with {listed(names_near(path), 'or')}."
        )
    return fitting[0]


def _read_setup(cell: Scalar, game: AnyGame) -> Setup:
    braced = "{" + cell.text.removeprefix("{").removesuffix("}") + "}"
    if not (given := Log().attempt(as_yaml, replace(cell, text=braced))):
        raise cell.refuse("the setup cannot be read", "Write it as {key: value, key: value}.")
    setup: Setup = game.read_setup(given)
    return setup


def _check_belongs(row: Row, pack: Pack) -> None:
    if (game := _first([row], "game")) and game_near(pack.path, game) is not pack.game:
        summary = f"this row is for {game.text}, but the pack is for {pack.game.name}"
        raise game.refuse(summary, "Import it into another pack.")
    if (setup := _first([row], "setup")) and _read_setup(setup, pack.game) != pack.setup:
        raise setup.refuse("this row's setup is not the pack's", "Import it into another pack.")


def _read_row(row: Row, pack: Pack, old: Draft | None, log: Log) -> Draft:
    """A cell that the row lacks leaves the card's value as it is. An empty cell removes it."""
    source, line = row["code"].source, row["code"].line
    typed = cells(as_written(old)) if old else {}
    kept = {key: Scalar(source, line, 0, text, quoted=True) for key, text in typed.items()}
    items: list[Node] = []
    for key, cell in (kept | row).items():
        if cell.text and key not in ("game", *PACK_COLUMNS):
            items += [replace(cell, text=key), value_of(key, cell, pack.game)]
    found = Log()
    draft = read_draft(Pairs(source, line, 0, items), pack.game, pack.setup, found)
    log.extend(_with_cause(problem, row, pack) for problem in found)
    if "title" in row and "\n" in row["title"].text:
        summary = "the title is run together, since it may have only 1 line"
        log.append(warning("ignored", summary, "Take out its line break.", row["title"].place))
    return replace(draft, code=old.code) if old else draft


def _with_cause(problem: Problem, row: Row, pack: Pack) -> Problem:
    rows = (cell for key, cell in row.items() if key in ("answer", *pack.game.clue_keys))
    if any(cell.place == problem.place and re.fullmatch(r"[\d.,]+(?:E\+?\d+)?", cell.text) for cell in rows):
        cause = "A spreadsheet rounds a number and drops its leading zeros: put spaces between the digits."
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
