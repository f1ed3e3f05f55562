"""Reads every pack, counts every card's solutions, and gathers the sound cards by kit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from generator.games.puzzle import Setup
from generator.inputs.art import find_art
from generator.inputs.finding import find_packs
from generator.inputs.project import Project, project_root, read_project
from generator.inputs.strays import strays_beside
from generator.inputs.traced import written_at
from generator.problems import Log, Problem, Refusal, passes
from generator.proof.cards import KitSpec, PackName, Proven
from generator.proof.cipher import hidden
from generator.proof.cross_checks import check_codes, check_kit, check_names, check_slugs
from generator.proof.own_files import doubts
from generator.proof.packs import Pack, read_pack
from generator.proof.printable import check_text
from generator.proof.spoilers import finale_spoilers, kit_spoilers
from generator.proof.verdicts import Count, Judge

Group = tuple[KitSpec, list[Proven]]


@dataclass(frozen=True)
class Proof:
    counts: list[Count]
    problems: list[Problem]
    sound: list[Group]  # the cards that hold, whatever is wrong with others

    def require_all(self) -> list[Group]:
        """The cards to draw. There are none unless every card of every pack holds."""
        if not passes(self.problems):
            raise Refusal(*self.problems)
        return self.sound


def prove(paths: Sequence[Path] = ()) -> Proof:
    log = Log()
    files = find_packs(paths, log)
    packs = [pack for file in files if (pack := log.attempt(read_pack, file, log))]
    # A folder that holds `content` was meant as a project, whether or not it is one.
    above = (folder for file in files for folder in file.resolve().parents)
    for root in dict.fromkeys(folder.parent for folder in above if folder.name == "content"):
        log.extend(strays_beside(root))
    proof = prove_packs(packs, log)
    order = {str(file): index for index, file in enumerate(files)}
    proof.problems.sort(
        key=lambda p: (order.get(p.place.file, -1), p.place.line or 0) if p.place else (-1, 0)
    )
    return proof


def prove_packs(packs: Sequence[Pack], log: Log) -> Proof:
    """`log` has what was found in reading them."""
    log.extend(check_codes(packs))

    @cache
    def project_at(root: Path) -> Project | None:
        if project := log.attempt(read_project, root, log):
            log.extend(doubts(project, packs))
        return project

    together: dict[tuple[str, Setup], list[Pack]] = {}
    for pack in packs:
        together.setdefault((pack.game.name, pack.setup), []).append(pack)
    judge, sound, named = Judge(log), [], []
    order = {pack.path: at for at, pack in enumerate(packs)}
    for group in together.values():
        first, proven = group[0], judge.kit(group)
        log.extend([*check_kit(proven), *check_slugs(group)])
        for pack in group:
            proven = log.attempt(_with_finale, pack, proven, log) or proven
        if project := project_at(project_root(first.path)):
            log.extend(log.attempt(check_text, group, project) or ())
            proven = _with_pictures(group, proven, project, log)
            proven.sort(key=lambda each: not each.card.practice)  # the practice card leads
            own = tuple(PackName(order[each.path], str(each.path), _title(each)) for each in group)
            has_finale = any(each.finale for each in proven)
            namer, place = next((pack for pack in group if pack.slug), first), first.places.get("setup")
            prefix = re.split("[^A-Za-z]", first.drafts[0].code)[0] if first.drafts else ""
            spec = KitSpec(
                first.game,
                first.setup,
                project,
                _title(first),
                place,
                has_finale,
                namer.slug,
                prefix,
                packs=own,
            )
            named.append((spec, namer))
            log.extend(kit_spoilers(group, spec, proven))
            sound.append((spec, proven))
    log.extend(check_names(named))
    return Proof(judge.counts, list(dict.fromkeys(log)), sound)


def _title(pack: Pack) -> str:
    return written_at(pack.title, pack.places.get("title"), 40)


def _with_pictures(packs: Sequence[Pack], proven: list[Proven], project: Project, log: Log) -> list[Proven]:
    found = {}
    for draft in (draft for pack in packs for draft in pack.drafts):
        own = Log()
        if draft.texts.picture and (
            picture := own.attempt(find_art, draft.texts.picture, "picture", project)
        ):
            found[draft.place] = picture
            own.extend(picture.warnings())
        log.extend(replace(problem, code=draft.code) for problem in own)
    return [
        replace(each, card=replace(each.card, picture=found[each.card.place]))
        if each.card.place in found
        else each
        for each in proven
    ]


def _with_finale(pack: Pack, proven: list[Proven], log: Log) -> list[Proven]:
    """The pack's challenges gain it, once they all hold."""
    places = {draft.place for draft in pack.drafts if not draft.practice}
    own = [each for each in proven if each.card.place in places]
    if not pack.finale or len(own) < len(places):
        return proven
    log.extend(finale_spoilers(pack, pack.finale))
    finale = hidden(pack.finale, pack.game, pack.setup, own)
    return [replace(each, finale=finale) if each.card.place in places else each for each in proven]
