"""Changes a pack in place. Only what differs is touched, so comments, layout and encoding stay."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from generator.design.editing.edits import Editor
from generator.design.editing.grade_comments import regrade
from generator.design.editing.saving import changed_meanwhile, save
from generator.design.editing.spans import Saved
from generator.design.editing.yaml_text import Written
from generator.games.game import AnyGame
from generator.inputs.files import as_if_saved, read_bytes
from generator.inputs.finding import find_packs
from generator.inputs.project import project_root
from generator.inputs.shipped_files import CONTENT
from generator.problems import Log, Place, Problem, Refusal, listed, passes, warning
from generator.proof.packs import Draft, Pack, read_pack
from generator.proof.selection import known_codes
from generator.proof.spoilers import spoilers
from generator.proof.verdicts import as_written


class Change(NamedTuple):
    """The values are as a pack writes them, and None where the card has no such key."""

    code: str
    key: str
    old: Any
    new: Any


class Edited(NamedTuple):
    warnings: list[Problem]
    changes: list[Change]  # to the cards that were there before


def open_pack(path: Path, code: str | None = None) -> Pack:
    """With a `code`, that card is there, and the mistakes of other cards do not stand in the way."""
    log = Log()
    pack = read_pack(path, log, may_be_empty=True)
    own = [each for each in log if not code or not each.code or each.code.upper() == code.upper()]
    if not pack or not passes(own):
        raise Refusal(*own)
    return pack


def open_if_there(path: Path, game: AnyGame | None, code: str | None = None) -> Pack | None:
    """The pack that cards of this game are to go into, or None if it has yet to be made."""
    if not (code or path.is_symlink() or path.exists()):
        return None
    pack = open_pack(path, code)
    if game and game is not pack.game:
        summary = f"this pack is for {pack.game.name}, not {game.name}"
        raise Refusal(Problem("schema", summary, "Name that game, or another pack.", pack.places["game"]))
    return pack


def card_of(pack: Pack, code: str) -> Draft:
    try:
        known_codes([code], [draft.code for draft in pack.drafts])
    except Refusal as refusal:
        raise refusal.at(Place(str(pack.path))) from None
    first, *others = (draft for draft in pack.drafts if draft.code.upper() == code.upper())
    if others:
        summary = f"the code {first.code} is already used on line {first.place.line}"
        remedy = "Give one of the two another code."
        raise Refusal(Problem("duplicate-code", summary, remedy, others[0].place, first.code))
    return first


def neighbours(path: Path, game: AnyGame) -> list[Pack]:
    """The project's other packs of this game. Their own mistakes are for `validate` to report."""
    content, log = project_root(path) / "content", Log()
    if content == CONTENT and not path.resolve().is_relative_to(CONTENT):
        return []
    files = (file for file in find_packs([content], log) if file.resolve() != path.resolve())
    return [pack for file in files if (pack := log.attempt(read_pack, file, log)) and pack.game is game]


def change_clues(pack: Pack, draft: Draft, clues: Written, answer: str) -> Edited:
    """Gives one card other clues."""
    if spoiled := list(spoilers(draft, answer)):
        raise Refusal(*spoiled)
    new = {**as_written(replace(draft, puzzle=None, answer=draft.answer and answer)), **clues}
    return rewrite(pack, [new if each is draft else as_written(each) for each in pack.drafts])


def rewrite(pack: Pack, cards: Sequence[Written], comments: Mapping[str, str] | None = None) -> Edited:
    """`cards` are the pack's own, in order and changed or not, and then any to add, with `comments`."""
    old = [as_written(draft) for draft in pack.drafts]
    if old == cards:
        return Edited([], [])
    with as_if_saved(pack.path, read_bytes(pack.path)):
        # Making cards can take a while, and the designer may have saved the pack since it was read.
        if not _read_as(old, pack.path, found := Log()):
            raise changed_meanwhile(pack.path)
        saved = Saved(pack.path)
    if "challenges" not in saved.root.entries():
        raise _unfit(pack.path, Log())
    data = saved.edited(Editor(saved).edits(old, cards, comments or {}))
    drafts, after = _read_back(pack, saved, data, cards)
    done, regraded = Edited([problem for problem in found if problem.kind == "encoding"], []), []
    for index, (was, now) in enumerate(zip(pack.drafts, drafts, strict=False)):
        done.changes.extend(_changes(old[index], cards[index]))
        if was.puzzle != now.puzzle:
            grade = pack.game.reasoner.reason(now.puzzle).grade if pack.game.reasoner else ""
            edits, doubts = regrade(after, index, grade, str(pack.path)) if grade else ([], [])
            regraded += edits
            done.changes.extend(Change(now.code, "comment", after.text[a:b], grade) for a, b, _ in edits)
            done.warnings.extend(replace(each, code=now.code) for each in (*_stale(was, now), *doubts))
    if regraded:
        _, after = _read_back(pack, saved, after.edited(regraded), cards)
    save(pack.path, after.data, saved.data, "\n".encode(saved.encoding))
    return done


def _read_back(pack: Pack, before: Saved, data: bytes, cards: Sequence[Written]) -> tuple[list[Draft], Saved]:
    """`data` is refused unless it holds just these cards, and every comment that there was before."""
    with as_if_saved(pack.path, data):
        read = _read_as(cards, pack.path, log := Log())
        if not read or (after := Saved(pack.path)).comment_signs < before.comment_signs:
            raise _left_unreadable(pack, log) or _unfit(pack.path, log)
    return read.drafts, after


def _changes(old: Written, new: Written) -> list[Change]:
    changes = (Change(new["code"], key, old.get(key), new.get(key)) for key in {**old, **new})
    return [change for change in changes if change.old != change.new]


def _stale(old: Draft, new: Draft) -> list[Problem]:
    """For a card with other clues: a warning if it keeps what the designer wrote about the old ones."""
    keys = ("hints", "difficulty")
    if not (own := [key for key in keys if getattr(old.texts, key) == (getattr(new.texts, key) or None)]):
        return []
    summary = f"the clues have changed, so the card's own {listed(own)} may no longer fit"
    remedy = "Compare with `revel explain`. Remove a key to use the solver's."
    return [warning("stale", summary, remedy, Place(new.place.file, new.place.line))]


def create(path: Path, text: str, cards: Sequence[Written]) -> None:
    with as_if_saved(path, text.encode()):
        if not _read_as(cards, path, log := Log()):
            raise _unfit(path, log)
    save(path, text.encode(), None)


def _read_as(cards: Sequence[Written], path: Path, log: Log) -> Pack | None:
    """The pack, if it holds just these cards."""
    pack = log.attempt(read_pack, path, log, may_be_empty=True)
    return pack if pack and [as_written(draft) for draft in pack.drafts] == cards else None


def _left_unreadable(pack: Pack, log: Log) -> Refusal | None:
    """If the change takes away what a card's clues were worked out from."""
    sound = {draft.code: draft.place for draft in pack.drafts if draft.puzzle}
    for each in log:
        if each.kind == "schema" and each.severity == "error" and each.code and each.code in sound:
            summary = f"the card leaves out values that the change would lose: {each.summary}"
            remedy = f"The pack is unchanged. {each.remedy}"
            return Refusal(Problem("layout", summary, remedy, sound[each.code], each.code))
    return None


def _unfit(path: Path, log: Log) -> Refusal:
    if limit := next((problem for problem in log if problem.kind == "limit"), None):
        remedy = "The pack is unchanged. Put them in another pack."
        return Refusal(Problem("limit", f"with the new cards, {limit.summary}", remedy, Place(str(path))))
    summary = "as this pack is written, the change would alter another value or lose a comment"
    remedy = "The pack is unchanged. Write out any anchor (&) or merge (<<) on the card, or edit it yourself."
    return Refusal(Problem("layout", summary, remedy, Place(str(path))))
