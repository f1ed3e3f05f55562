"""Whether each card holds; and if not, the evidence and the repairs."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from generator.games.game import AnyGame, Diagnostics
from generator.games.puzzle import Puzzle, Solutions
from generator.inputs.traced import written_at
from generator.problems import Fix, Log, Problem, Refusal
from generator.proof.cards import Card, Proven
from generator.proof.packs import Draft, Pack
from generator.proof.spoilers import spoilers

MOST_FIXES = 3
MOST_SEARCHES = 100


@dataclass(frozen=True)
class Count:
    game: str
    code: str
    solutions: int
    answer: str | None


class Judge:
    def __init__(self, log: Log) -> None:
        self.counts: list[Count] = []
        self._log = log
        self._searches = 0
        self._printed: str | None = None  # the practice card's answer, which no other card may have

    def kit(self, packs: Sequence[Pack]) -> list[Proven]:
        """The cards that hold, of packs with one game and one setup."""
        game, drafts = packs[0].game, [draft for pack in packs for draft in pack.drafts]
        self._setup, self._files = packs[0].setup, {str(pack.path) for pack in packs}
        hopeless = game.diagnostics.hopeless(packs[0].setup) if game.diagnostics else None
        if hopeless:
            self._log.extend(
                Problem(*hopeless, pack.places.get("setup", pack.places["game"])) for pack in packs
            )
        practice = next((draft.puzzle for draft in drafts if draft.practice and draft.puzzle), None)
        example = Log().attempt(practice.solve) if practice else None
        self._printed = example.rows[0] if example and example.number == 1 else None
        proven = []
        for draft in drafts:
            try:
                proven += [self._card(game, draft, draft.puzzle, bool(hopeless))] if draft.puzzle else []
            except Refusal as refusal:  # its search would take too long
                self._log.extend(refusal.at(draft.place, draft.code).problems)
        return list(filter(None, proven))

    def _card(self, game: AnyGame, draft: Draft, puzzle: Puzzle, hopeless: bool) -> Proven | None:
        solutions = puzzle.solve()
        answer = solutions.rows[0] if solutions.number == 1 else None
        self.counts.append(Count(game.name, draft.code, solutions.number, answer))
        clues = next(draft.places[key] for key in game.clue_keys[::-1] if key in draft.places)
        for remark in game.diagnostics.warnings(puzzle, answer) if game.diagnostics else ():
            self._log.append(Problem(*remark, clues, draft.code, severity="warning"))
        if answer and draft.answer in (None, answer):
            self._log.extend(spoilers(draft, answer))
            return _proven(draft, puzzle, answer)
        if answer and draft.answer:
            summary = f"the stated answer{_spelled(game, draft.answer)} is not the card's only solution"
            summary += "" if game.side_by_side else f", {answer}"
            evidence = (*self._beside(game, stated=draft.answer, true=answer), *_breaches(game, draft))
            remedy = f"Write `answer: {answer}`, or change the clues to fit the answer that you meant."
            self._log.append(
                Problem("wrong-answer", summary, remedy, draft.places["answer"], draft.code, evidence)
            )
        else:
            self._log.append(self._broken(game, draft, puzzle, solutions, hopeless))
        return None

    def _broken(
        self, game: AnyGame, draft: Draft, puzzle: Puzzle, solutions: Solutions, hopeless: bool
    ) -> Problem:
        self._searches += 1
        searching = self._searches <= MOST_SEARCHES
        if solutions.number:
            many = f"{solutions.number}{'' if solutions.exact else ' or more'}"
            kind, summary = "ambiguous", f"the card has {many} solutions, and needs exactly one"
            evidence = self._beside(game, one=solutions.rows[0], another=solutions.rows[1])
        else:
            kind, summary = "unsolvable", "the card has no solution"
            evidence = game.diagnostics.conflict(puzzle) if game.diagnostics and searching else []
        problem = Problem(kind, summary, "", draft.place, draft.code, (*evidence, *_breaches(game, draft)))
        if not game.diagnostics:
            return replace(problem, remedy="Change its clues.")
        if hopeless:
            return replace(problem, remedy="No change of one clue can mend it: change the setup first.")
        if not searching:
            remedy = f"The search for fixes stopped after {MOST_SEARCHES} broken cards. Mend those first."
            return replace(problem, remedy=remedy)
        if draft.answer and (reason := game.diagnostics.unreachable(self._setup, draft.answer)):
            named = _spelled(game, draft.answer) or " that answer"
            remedy = f"No clues make{named} unique: {reason}. Choose another answer, or remove it."
            return replace(problem, remedy=remedy)
        fixes = self._fixes(game.diagnostics, draft, puzzle)
        keeping = " with the stated answer" if draft.answer else ""
        if fixes:
            remedy = f"Any one of these changes makes it unique{keeping}."
            if draft.code and draft.place.file in self._files:  # a row of a spreadsheet is in no pack yet
                command = f"revel fix {shlex.quote(draft.place.file)} --code {draft.code}"
                remedy += (
                    f" `{command}` makes the first{'; add `--choice 2` for the second' if fixes[1:] else ''}."
                )
            return replace(problem, remedy=remedy, fixes=fixes)
        freer = ", or remove `answer` to allow another" if draft.answer else ""
        makes = "was found that makes" if game.definition else "makes"  # a grid's search has a limit
        remedy = f"No change of one clue {makes} it unique{keeping}. Change two or more{freer}."
        return replace(problem, remedy=remedy)

    def _beside(self, game: AnyGame, **rows: str) -> list[str]:
        return game.side_by_side(self._setup, rows) if game.side_by_side else side_by_side(**rows)

    def _fixes(self, diagnostics: Diagnostics[Any, Any], draft: Draft, puzzle: Puzzle) -> tuple[Fix, ...]:
        """Each is proven again by the solver. Those with the practice card's answer are a last resort."""
        proven = ((text, fixed, fixed.solve()) for text, fixed in diagnostics.fixes(puzzle, draft.answer))
        unique = ((text, fixed, found.rows[0]) for text, fixed, found in proven if found.number == 1)
        best = list(islice(unique, 4 * MOST_FIXES))
        best = [each for each in best if draft.practice or each[2] != self._printed] or best
        return tuple(
            Fix(text, row, as_written(replace(draft, puzzle=fixed))) for text, fixed, row in best[:MOST_FIXES]
        )


def _proven(draft: Draft, puzzle: Puzzle, answer: str) -> Proven:
    def written(key: str, text: str, usual: int = 110) -> str:
        return written_at(text, draft.places.get(key), usual)

    texts, title = draft.texts, written("title", draft.title, 40)
    story, ending = written("story", texts.story), written("ending", texts.ending)
    hints = tuple(written(f"hint {number}", hint) for number, hint in enumerate(texts.hints, 1))
    card = Card(draft.code, title, draft.practice, puzzle, draft.place, texts.difficulty, story)
    return Proven(card, answer, ending, hints)


def side_by_side(**rows: str) -> list[str]:
    """Two rows, with a mark under each place where they differ."""
    width = max(map(len, rows)) + 2
    marks = "".join(" ^"[one != other] for one, other in zip(*rows.values(), strict=True))
    return [*(f"{name + ':':{width}}{row}" for name, row in rows.items()), (" " * width + marks).rstrip()]


def _breaches(game: AnyGame, draft: Draft) -> list[str]:
    found = game.diagnostics.breaches(draft.puzzle, draft.answer) if game.diagnostics and draft.answer else []
    return [f"the stated answer{_spelled(game, draft.answer)} fails: {breach}" for breach in found]


def _spelled(game: AnyGame, answer: str | None) -> str:
    """A whole grid on one line tells nobody anything."""
    return "" if game.side_by_side else f" {answer}"


def as_written(draft: Draft) -> dict[str, Any]:
    """The card as a pack would write it."""
    whole: dict[str, Any] = {"code": draft.code, "practice": draft.practice, "title": draft.title}
    whole |= (draft.puzzle.as_pack() if draft.puzzle else {}) | {"answer": draft.answer}
    whole |= draft.texts._asdict() | {"hints": list(draft.texts.hints)}
    whole["picture"] = draft.texts.picture and draft.texts.picture.as_pack()
    return {key: value for key, value in whole.items() if value}
