"""Changes a pack in place. Only what differs is touched, so comments, layout and encoding stay."""

import os
import secrets
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from generator.design.editing.edits import Editor
from generator.design.editing.spans import Saved
from generator.design.editing.yaml_text import Written
from generator.games.game import AnyGame
from generator.inputs.finding import find_packs
from generator.inputs.project import project_root
from generator.inputs.shipped_files import CONTENT
from generator.problems import Log, Place, Problem, Refusal, io_refusal, listed, passes, warning
from generator.proof.packs import Draft, Pack, read_pack
from generator.proof.selection import known_codes
from generator.proof.spoilers import spoilers
from generator.proof.verdicts import as_written


def open_pack(path: Path, code: str | None = None) -> Pack:
    """With a `code`, that card is there, and the mistakes of other cards do not stand in the way."""
    log = Log()
    pack = read_pack(path, log, may_be_empty=True)
    own = [each for each in log if not code or not each.code or each.code.upper() == code.upper()]
    if not pack or not passes(own):
        raise Refusal(*own)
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


def change_clues(pack: Pack, draft: Draft, clues: Written, answer: str, grade: str = "") -> list[Problem]:
    """Gives one card other clues. It warns if the designer wrote anything about the old ones."""
    new = {**as_written(replace(draft, answer=draft.answer and answer)), **clues}
    if spoiled := list(spoilers(draft, answer)):
        raise Refusal(*spoiled)
    cards = [new if each is draft else as_written(each) for each in pack.drafts]
    return [*rewrite(pack, cards, {draft.code: grade}), *stale(draft, draft)]


def stale(old: Draft, new: Draft) -> list[Problem]:
    """For a card with other clues: a warning if it keeps what the designer wrote about the old ones."""
    keys = ("hints", "difficulty")
    if not (own := [key for key in keys if getattr(old.texts, key) == (getattr(new.texts, key) or None)]):
        return []
    summary = f"the clues have changed, so the card's own {listed(own)} may no longer fit"
    remedy = "Compare with `revel explain`. Remove a key to use the solver's."
    return [replace(warning("stale", summary, remedy, Place(new.place.file, new.place.line)), code=new.code)]


def rewrite(pack: Pack, cards: Sequence[Written], comments: Mapping[str, str] | None = None) -> list[Problem]:
    """`cards` are the pack's own, in order and changed or not, and then any to add. Returns any warnings."""
    old = [as_written(draft) for draft in pack.drafts]
    if old == cards:
        return []
    # Making cards can take a while, and the designer may have saved the pack since it was read.
    if _cards_in(pack.path, found := Log()) != old:
        summary = "the pack was changed while this ran"
        raise Refusal(Problem("io", summary, "Nothing was written. Run it again.", Place(str(pack.path))))
    saved = Saved(pack.path)
    if "challenges" not in saved.root.entries():
        raise _unfit(pack.path, Log())

    def check(draft: Path) -> None:
        log = Log()
        if _cards_in(draft, log) != cards or Saved(draft).comment_signs < saved.comment_signs:
            raise _left_unreadable(pack, log) or _unfit(pack.path, log)
        if not os.access(pack.path, os.W_OK):
            raise PermissionError(13, "the file is read-only")
        shutil.copymode(pack.path, draft)

    _save(pack.path, Editor(saved).edited(old, cards, comments or {}), check)
    return [problem for problem in found if problem.kind == "encoding"]


def create(path: Path, text: str, cards: Sequence[Written]) -> None:
    def check(draft: Path) -> None:
        if _cards_in(draft, log := Log()) != cards:
            raise _unfit(path, log)

    _save(path, text.encode(), check)


def _cards_in(path: Path, log: Log) -> list[Written] | None:
    pack = log.attempt(read_pack, path, log, may_be_empty=True)
    return [as_written(draft) for draft in pack.drafts] if pack else None


def _save(path: Path, data: bytes, check: Callable[[Path], None]) -> None:
    """Write beside the pack, read that back, and only then put it in the pack's place."""
    target = path.resolve()
    draft = target.with_name(f".revel-{secrets.token_hex(4)}.yaml")
    try:
        try:
            draft.write_bytes(data)
            check(draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        remedy = "It is unchanged. Check its folder, and the free space."
        raise io_refusal(path, "write this pack", error, remedy) from error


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
