"""New cards, as a new pack or at the end of an old one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

from generator.design.generate.search import Request, search
from generator.design.generate.writing import append_cards, pack_text, write_new
from generator.games.game import AnyGame
from generator.inputs.finding import find_packs
from generator.inputs.project import project_root
from generator.inputs.shipped_files import CONTENT
from generator.problems import Log, Place, Problem, Progress, Refusal, passes
from generator.proof.packs import Pack, read_pack


def new_pack(request: Request, progress: Progress) -> tuple[list[str], str]:
    """The new codes, and the pack."""
    made = search(request, [], progress)
    codes = list(islice(_free_codes(request.game, [], []), len(made)))
    return codes, pack_text(request, codes, made)


def extend_pack(path: Path, request: Request, progress: Progress) -> list[str]:
    """Returns the new codes. The pack is created if it does not exist."""
    pack = _existing(path, request) if path.is_symlink() or path.exists() else None
    request = replace(request, setup=pack.setup) if pack else request
    others = _neighbours(path, request.game)
    # Packs of one setup in a project make one kit, so they must not repeat each other either.
    kit = [each for each in (pack, *others) if each and each.setup == (request.setup or request.game.classic)]
    made = search(request, [draft for each in kit for draft in each.drafts], progress)
    own = [draft.code for draft in pack.drafts] if pack else []
    taken = [draft.code for other in others for draft in other.drafts]
    codes = list(islice(_free_codes(request.game, own, taken), len(made)))
    if pack:
        append_cards(pack, codes, made)
    else:
        write_new(path, pack_text(request, codes, made))
    return codes


def _existing(path: Path, request: Request) -> Pack:
    log = Log()
    pack = read_pack(path, log, may_be_empty=True)
    if not pack or not passes(log):
        raise Refusal(*log)
    if pack.game is not request.game:
        summary = f"this pack is for {pack.game.name}, not {request.game.name}"
        raise Refusal(Problem("schema", summary, "Name that game, or another pack.", pack.places["game"]))
    if request.setup not in (None, pack.setup):
        place = pack.places.get("setup", Place(str(path), 1, 1))
        raise Refusal(
            Problem("schema", "the options differ from this pack's setup", "Leave them out.", place)
        )
    return pack


def _neighbours(path: Path, game: AnyGame) -> list[Pack]:
    """The project's other packs of this game. Their own mistakes are for `validate` to report."""
    content, log = project_root(path) / "content", Log()
    if content == CONTENT and not path.resolve().is_relative_to(CONTENT):
        return []
    files = (file for file in find_packs([content], log) if file.resolve() != path.resolve())
    return [pack for file in files if (pack := log.attempt(read_pack, file, log)) and pack.game is game]


def _free_codes(game: AnyGame, own: Sequence[str], taken: Sequence[str]) -> Iterator[str]:
    """They carry on the pack's own numbering, if it leaves room."""
    numbered = [match for code in own if (match := re.fullmatch("(.{0,7}?)([0-9]{1,5})", code))]
    usual = game.maker.CODE_PREFIX if game.maker else ""
    prefix, digits = (numbered[-1][1], len(numbered[-1][2])) if numbered else (usual, 2)
    highest = max((int(match[2]) for match in numbered if match[1].upper() == prefix.upper()), default=0)
    used = {code.upper() for code in (*own, *taken)}
    return (
        code for number in count(highest + 1) if (code := f"{prefix}{number:0{digits}}").upper() not in used
    )
