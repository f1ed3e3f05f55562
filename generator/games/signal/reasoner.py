"""Solves a signal card as a person would, by clearing positions and pinning errors down.

A step's claim has three lists: `clean`, the positions that are undamaged; `digits`, pairs of a damaged
position and its original digit; and `errors`, pairs of a step and the positions among which some digit
must move by that step.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

from generator.games.reasoning import MOST_STEPS, Phrase, Reasoning, Step, by_hardest_step
from generator.games.signal.model import Puzzle
from generator.games.signal.notes import Finding, Notes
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
    return by_hardest_step(steps, bool(steps) and not steps[-1].facts["after"].left)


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
            return min(
                found,
                key=lambda each: (-len([*each[1].repairs]), -len([*each[1].clean]), len({*each[1].checks})),
            )
    return None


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
    facts = {**finding.facts, **claim, "received": received, "notes": notes, "after": notes.after(finding)}
    return Step(
        move.technique.find.__name__, move.technique.grade, tuple(sorted({*finding.checks})), claim, facts
    )


def hints(puzzle: Puzzle, reasoning: Reasoning) -> tuple[Phrase, Phrase, Phrase]:
    """A hint gives its step's result only if the hints so far still leave the damaged positions open."""
    found = [Phrase(f"hint_general_{number}", {}) for number in (1, 2, 3)]
    open_sets = [set(each) for each in combinations(range(1, puzzle.setup.length + 1), puzzle.setup.errors)]
    hinted = reasoning.hinted()
    twice = len(hinted) == 2 and hinted[0] is hinted[1]
    for number, step in enumerate(hinted, 1):
        labels = [puzzle.setup.labels[at] for at in step.clues]
        left = [damaged for damaged in open_sets if _allows(step, damaged)]
        if tell := len(left) > 1 and not (twice and number == 1):
            open_sets = left
        if number == 1 and labels:
            found[0] = Phrase("hint_look", {"labels": labels})
        facts = {**step.facts, "technique": step.technique, "labels": labels, "tell": tell}
        if not (twice and number == 2):
            found[number] = Phrase("hint_step", facts)
        elif tell:
            found[number] = Phrase("hint_result", facts)
        else:  # the result would name every damaged position, so give a part of it, or the way on
            found[number] = Phrase(
                "hint_part", {"clean": step.claim["clean"][: len(step.claim["clean"]) // 2]}
            )
    return found[0], found[1], found[2]


def _allows(step: Step, damaged: set[int]) -> bool:
    return (
        damaged.isdisjoint(step.claim["clean"])
        and all(position in damaged for position, _ in step.claim["digits"])
        and all(damaged.intersection(among) for _, among in step.claim["errors"])
    )
