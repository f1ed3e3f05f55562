"""Reads every pack, counts every card's solutions, and gathers the sound cards into kits."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from generator.games.protocol import Setup
from generator.packs.finding import find_packs
from generator.problems import Log, Problem, Refusal
from generator.project import Project, project_root, read_project
from generator.proof.cards import Card, Deck, Kit, Proven
from generator.proof.drafts import Pack, read_pack
from generator.proof.printable import check_text
from generator.proof.together import check_codes, check_kit
from generator.proof.verdicts import judge


@dataclass(frozen=True)
class Count:
    game: str
    code: str
    solutions: int
    answer: str | None


@dataclass(frozen=True)
class Proof:
    counts: list[Count]
    problems: list[Problem]
    _kits: list[Kit]

    @property
    def ok(self) -> bool:
        return all(problem.severity == "warning" for problem in self.problems)

    def kits(self) -> list[Kit]:
        """The kits to draw. There are none unless every card of every pack holds."""
        if not self.ok:
            raise Refusal(*self.problems)
        return self._kits


def prove(paths: Sequence[Path] = ()) -> Proof:
    log = Log()
    files = find_packs(paths, log)
    packs = [pack for file in files if (pack := log.attempt(read_pack, file, log))]
    log.extend(check_codes(packs))

    @cache
    def project_at(root: Path) -> Project | None:
        return log.attempt(read_project, root)

    groups: dict[tuple[str, Setup], list[Pack]] = {}
    for pack in packs:
        groups.setdefault((pack.game.name, pack.setup), []).append(pack)
    counts: list[Count] = []
    kits = []
    for group in groups.values():
        proven = [card for pack in group for card in _prove_pack(pack, counts, log)]
        log.extend(check_kit(proven))
        if project := project_at(project_root(group[0].path)):
            log.extend(log.attempt(check_text, group, project) or ())
            kits.append(_kit(group[0], project, proven))
    order = {str(file): index for index, file in enumerate(files)}
    log.sort(key=lambda p: (order.get(p.place.file, -1), p.place.line or 0) if p.place else (-1, 0))
    return Proof(counts, list(dict.fromkeys(log)), kits)


def _prove_pack(pack: Pack, counts: list[Count], log: Log) -> list[Proven]:
    proven = []
    for draft in pack.drafts:
        if draft.puzzle is None:
            continue
        solutions = draft.puzzle.solve()
        answer = solutions.rows[0] if solutions.count == 1 else None
        counts.append(Count(pack.game.name, draft.code, solutions.count, answer))
        if problem := judge(draft, solutions):
            log.append(problem)
        elif answer:
            proven.append(Proven(Card(draft.code, draft.title, draft.practice, draft.puzzle, draft.place), answer))
    return proven


def _kit(first: Pack, project: Project, proven: list[Proven]) -> Kit:
    proven = sorted(proven, key=lambda each: not each.card.practice)  # the practice card leads
    example = next((each for each in proven if each.card.practice), None)
    cards = tuple(each.card for each in proven)
    return Kit(Deck(first.game, first.setup, project, first.title, cards, example), tuple(proven))
