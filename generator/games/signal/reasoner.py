"""Solves a signal card as a person would, by working out how big the errors are and hunting them down.

A step's claim has three lists: `clean`, the positions that are undamaged; `digits`, pairs of a damaged
position and its original digit; and `errors`, pairs of a step and the positions among which some digit
must move by that step.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

from generator.games.reasoning import MOST_STEPS, Phrase, Reasoning, Step
from generator.games.signal.grading import graded, guesswork
from generator.games.signal.model import Puzzle
from generator.games.signal.notes import Finding, Notes
from generator.games.signal.solver import repairs
from generator.games.signal.techniques import TECHNIQUES, Technique

TECHNIQUE_GRADES = {technique.find.__name__: technique.grade for technique in TECHNIQUES}


class _Move(NamedTuple):
    technique: Technique
    targets: tuple[int, ...]  # indexes of checks, or one position

    def make(self, notes: Notes) -> Finding | None:
        if self.technique.checks:
            return self.technique.find(notes, *(notes.checks[at] for at in self.targets))
        return self.technique.find(notes, *self.targets)


def reason(puzzle: Puzzle) -> Reasoning:
    # Plan on the canonical twin, so that cards which are the same puzzle get the same steps.
    twin, mirrored = puzzle.canonical_twin()
    order = sorted(range(len(twin.checks)), key=twin.checks.__getitem__)
    plan = _plan(replace(twin, checks=tuple(sorted(twin.checks))))
    end = puzzle.setup.length + 1
    moves = [
        _Move(
            technique,
            tuple(order[at] if technique.checks else end - at if mirrored else at for at in targets),
        )
        for technique, targets in plan[:MOST_STEPS]
    ]
    made = list(_replay(moves, Notes(puzzle)))
    steps = tuple(_step(move, notes, finding) for move, notes, finding in made)
    complete = bool(steps) and not steps[-1].facts["after"].left
    guessing = guesswork(puzzle, steps[-1].facts["after"].repairs if complete else _solved(puzzle))
    grade, why = graded(guessing, steps, complete)
    # A card turns on its first repair: after that, the gaps show the rest.
    key = next((at for at, step in enumerate(steps) if step.claim["digits"]), None)
    return Reasoning(steps, complete, grade, key, guessing.luck, why, guessing.trap, _turn(steps, key))


def _turn(steps: tuple[Step, ...], key: int | None) -> Step | None:
    """A slip has only the card beside it, so the first repair comes with the steps that lead to it."""
    if key is None or len(steps) == 1:
        return None
    later = [step.facts for step in steps[key + 1 :] if step.claim["digits"]]
    return replace(steps[key], technique="proof", facts={"steps": steps[: key + 1], "later": later})


def _solved(puzzle: Puzzle) -> dict[int, int]:
    """For the luck and the hints of a card that the steps cannot finish. No step ever sees it."""
    found = repairs(puzzle.received, puzzle.checks, puzzle.setup.max_digit, puzzle.setup.errors)
    return dict(found[0] if found else ())


def _plan(puzzle: Puzzle) -> list[_Move]:
    notes, plan = Notes(puzzle), []
    while notes.left and (best := _best(notes)):
        plan.append(best[0])
        notes = notes.after(best[1])
    if notes.left:
        return plan
    # Drop moves that the conclusion does not need, until every one is missed.
    index = len(plan) - 1
    while index >= 0:
        made = list(_replay(plan[:index] + plan[index + 1 :], Notes(puzzle)))
        if made and not made[-1][1].after(made[-1][2]).left:
            plan = [move for move, _, _ in made]
            index = len(plan)
        index -= 1
    return plan


def _best(notes: Notes) -> tuple[_Move, Finding] | None:
    for technique in TECHNIQUES:
        choices = [each for size in technique.checks for each in combinations(range(len(notes.checks)), size)]
        targets = choices if technique.checks else [(at,) for at in sorted(notes.suspects)]
        moves = (_Move(technique, each) for each in targets)
        if found := [(move, finding) for move in moves if (finding := move.make(notes))]:
            return min(found, key=lambda each: _effort(each[1]))
    return None


def _effort(finding: Finding) -> tuple[int, ...]:
    """A repair comes first, then the argument that is shortest for what it clears."""
    branches = finding.facts.get("branches", ())
    return -len([*finding.repairs]), len(branches), -len([*finding.clean]), len({*finding.checks})


def _replay(moves: Sequence[_Move], notes: Notes) -> Iterator[tuple[_Move, Notes, Finding]]:
    for move in moves:
        if notes.left and (finding := move.make(notes)):
            yield move, notes, finding
            notes = notes.after(finding)


def _step(move: _Move, notes: Notes, finding: Finding) -> Step:
    received = {position: int(digit) for position, digit in enumerate(notes.puzzle.received, 1)}
    claim: dict[str, Any] = {
        "clean": sorted(finding.clean),
        "digits": [[position, received[position] + step] for position, step in finding.repairs],
        "errors": [[step, list(among)] for step, among in finding.errors],
    }
    clues = tuple(sorted({*finding.checks}))
    facts = {**finding.facts, **claim, "received": received, "notes": notes, "after": notes.after(finding)}
    facts["cited"] = [notes.checks[at] for at in clues]
    return Step(move.technique.find.__name__, move.technique.grade, clues, claim, facts)


def hints(puzzle: Puzzle, reasoning: Reasoning) -> tuple[Phrase, Phrase, Phrase]:
    """What to notice on the card; what follows from it; and the key step's repair."""
    look, idea = Phrase("hint_general_1", {}), Phrase("hint_general_2", {})
    if reasoning.steps:
        idea = _idea(reasoning.steps[0])
        look = Phrase("hint_look", idea.facts)
    # A warning against a wrong digit in a damaged position would lead away from that position.
    if reasoning.trap and not reasoning.trap.facts.get("damaged"):
        idea = Phrase("hint_trap", {"trap": reasoning.trap, "idea": idea})
    if reasoning.key is None:
        position, step = min(_solved(puzzle).items())
    else:
        position, step = min(reasoning.steps[reasoning.key].facts["after"].repairs.items())
    if puzzle.setup.errors == 1:
        return look, idea, Phrase("hint_size", {"step": step})
    old = int(puzzle.received[position - 1])
    after = Notes(puzzle, repairs={position: step})
    checks = {"mended": [check for check in after.matching if check.mended], "failing": after.failing}
    return look, idea, Phrase("hint_repair", {"position": position, "old": old, "new": old + step, **checks})


def _idea(step: Step) -> Phrase:
    """A step's idea, and the checks that it starts from. Only a project's own wording reads `tell`."""
    facts = step.facts
    checks = [facts["check"]] if "check" in facts else facts.get("checks") or facts["cited"]
    if step.technique == "must_hide":  # its failing check is the lure, and the matching ones the clue
        checks = [check for check in facts["cited"] if not check.gap]
    labels = sorted(check.label for check in facts.get("alike", checks))
    return Phrase("hint_step", {**facts, "technique": step.technique, "labels": labels, "tell": False})
