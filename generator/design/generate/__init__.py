"""New cards: as a new pack, at the end of an old one, or in place of one card's clues."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from generator.design.editing import Change, card_of, change_clues, create, neighbours, open_if_there, rewrite
from generator.design.editing.yaml_text import Writer, Written, pack_text
from generator.design.generate.request import Request, make
from generator.design.generate.search import NewCard
from generator.games.game import AnyGame, Wish
from generator.games.puzzle import Setup
from generator.games.reasoning import GRADES
from generator.inputs.finding import find_packs
from generator.problems import Log, Place, Problem, Refusal, passes
from generator.proof.card_texts import CardTexts
from generator.proof.packs import Draft, Pack, read_pack
from generator.proof.verdicts import as_written


class Outcome(NamedTuple):
    warnings: list[Problem]
    codes: list[str]
    text: str | None = None  # the new pack, unless the cards went into a file
    changes: Sequence[Change] = ()


def open_target(path: Path, game: AnyGame, setup: Setup | None, code: str | None) -> Pack | None:
    pack = open_if_there(path, game, code)
    if pack and setup not in (None, pack.setup):
        place = pack.places.get("setup", Place(str(path), 1, 1))
        remedy = "For this setup, give --into a new file. To add cards like the pack's, leave them out."
        raise Refusal(Problem("schema", "the options differ from this pack's setup", remedy, place))
    return pack


def read_avoided(paths: Sequence[Path], game: AnyGame) -> list[Pack]:
    """A card that cannot be read could not be avoided, so any mistake is refused."""
    log = Log()
    packs = [log.attempt(read_pack, file, log, True) for file in (find_packs(paths, log) if paths else ())]
    if not passes(log):
        raise Refusal(*log)
    return [pack for pack in packs if pack and pack.game is game]


def add_cards(request: Request, path: Path | None, pack: Pack | None, gentlest: bool = False) -> Outcome:
    """To `pack`; else to a new one, which is saved if it has a `path`."""
    others = neighbours(path, request.game) if path else []
    kit, own = _kit(request, pack, others), [draft.code for draft in pack.drafts] if pack else []
    example = [_practice_card(request, kit)] if request.practice else []
    kit += [Draft("", "", True, each.puzzle, None, CardTexts(), Place(""), {}) for each in example]
    made, warnings = (_gentlest(request, kit), []) if gentlest else make(request, kit)
    taken = [draft.code for other in (*others, *request.avoid) for draft in other.drafts]
    new = dict(zip(_free_codes(request, own, taken), [*example, *made], strict=False))
    cards: list[Written] = [
        {
            "code": code,
            **({"practice": True} if card in example else {}),
            **card.puzzle.as_pack(),
            "answer": card.answer,
        }
        for code, card in new.items()
    ]
    grades = {code: card.grade for code, card in new.items()}
    if pack:
        warnings += rewrite(pack, [*map(as_written, pack.drafts), *cards], grades).warnings
        return Outcome(warnings, list(new))
    text = (
        f"# Generated with seed {Writer().quoted(request.seed)[1:-1]}. Grades are the solver's estimates.\n"
    )
    text += pack_text(request.game, request.setup, cards, grades)
    if path:
        create(path, text, cards)
    return Outcome(warnings, list(new), None if path else text)


def _practice_card(request: Request, kit: Sequence[Draft]) -> NewCard:
    if other := next((draft for draft in kit if draft.practice), None):
        summary = "a kit has one practice card, and this is it"
        raise Refusal(Problem("schema", summary, "Leave out --practice.", other.place, other.code))
    # The rules will print its answer, so that is kept from every other card's.
    barred = [replace(draft, practice=True) for draft in kit]
    request = replace(request, count=1, ramp=False, seed=f"{request.seed} practice")
    return _gentlest(replace(request, wish=Wish(practice=True)), barred)[0]


def _gentlest(request: Request, kit: Sequence[Draft]) -> list[NewCard]:
    """Easy cards; or, of a setup that has none, the next best."""
    refusals = []
    for grade in GRADES if request.game.reasoner else [None]:
        try:
            return make(replace(request, wish=request.wish._replace(grade=grade)), kit)[0]
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0]


def replace_card(request: Request, pack: Pack, code: str) -> Outcome:
    draft, reasoner = card_of(pack, code), request.game.reasoner
    # With nothing else asked for, the card keeps its grade, and so its place in the pack's order.
    if request.wish == Wish() and reasoner and draft.puzzle and draft.puzzle.solve().number == 1:
        reasoning = reasoner.reason(draft.puzzle)
        request = replace(request, wish=Wish(reasoning.grade if reasoning.complete else None))
    request = replace(request, wish=request.wish._replace(practice=draft.practice))
    [card], _ = make(request, _kit(request, pack, neighbours(pack.path, request.game)), draft)
    edited = change_clues(pack, draft, card.puzzle.as_pack(), card.answer)
    return Outcome(edited.warnings, [draft.code], changes=edited.changes)


def _kit(request: Request, pack: Pack | None, others: Sequence[Pack]) -> list[Draft]:
    """Packs of one setup in a project make one kit, so they must not repeat each other either."""
    return [
        draft for each in (*others, pack) if each and each.setup == request.setup for draft in each.drafts
    ]


def _free_codes(request: Request, own: Sequence[str], taken: Sequence[str]) -> Iterator[str]:
    """They carry on the pack's numbering, if it leaves room. A practice card is 0, if that is free."""
    numbered = [match for code in own if (match := re.fullmatch("(.{0,7}?)([0-9]{1,5})", code))]
    usual = request.game.maker.CODE_PREFIX if request.game.maker else ""
    prefix, digits = (numbered[-1][1], len(numbered[-1][2])) if numbered else (usual, 2)
    prefix = request.prefix or prefix
    highest = max((int(match[2]) for match in numbered if match[1].upper() == prefix.upper()), default=0)
    used = {code.upper() for code in (*own, *taken)}
    numbers = chain([0] if request.practice else [], count(highest + 1))
    return (code for number in numbers if (code := f"{prefix}{number:0{digits}}").upper() not in used)
