"""Solves a grid as a person would, and keeps the steps that matter.

A step's claim has `placed` and `removed`: pairs of a cell's name and a symbol. What a written symbol rules
out in its own groups goes without saying.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from generator.caches import cached
from generator.games.grid.clues import CLUES
from generator.games.grid.model import Puzzle
from generator.games.grid.notes import Finding, Notes, Technique, findings, only_symbol
from generator.games.grid.rules import RULES
from generator.games.grid.shape import COLUMNS, Group, Setup, values_in
from generator.games.reasoning import GRADES, Phrase, Reasoning, Step

_TOGETHER = {
    "singles": 8,
    "gap": 6,
    "edge": 2,
    "less": 2,
    "cage": 2,
}  # so many findings of one kind make one step


class _Found(NamedTuple):
    technique: Technique
    finding: Finding
    marks: tuple[int, ...]  # before it
    unwritten: frozenset[int]


@cached(32)
def techniques_of(setup: Setup, hardest: str = GRADES[-1]) -> list[Technique]:
    """The cheapest first."""
    every = [each for rule in RULES if setup.where(rule) for each in RULES[rule].techniques(setup)]
    every.insert(bool(setup.where("different")), Technique("singles", "easy", only_symbol))
    every += [each for kind in setup.clues for each in CLUES[kind].techniques(setup)]
    return [each for grade in GRADES[: GRADES.index(hardest) + 1] for each in every if each.grade == grade]


@cached(32)
def _writing_first(setup: Setup) -> list[Technique]:
    """People make no pencil marks while an easy step would write a symbol in."""

    def writing(technique: Technique) -> Technique:
        return technique._replace(find=lambda notes: (each for each in technique.find(notes) if each.writes))

    rest = [each for each in techniques_of(setup) if each.name != "singles"]
    return [*map(writing, techniques_of(setup, GRADES[0])), *rest]


class Reasoner:
    def __init__(self, setup: Setup) -> None:
        self.TECHNIQUE_GRADES = {each.name: each.grade for each in techniques_of(setup)}

    def reason(self, puzzle: Puzzle) -> Reasoning:
        needed, complete = _needed(puzzle)
        steps = tuple(_step(puzzle, some) for some in _grouped(needed))
        key = max(range(len(steps)), key=lambda at: (GRADES.index(steps[at].grade), -at), default=None)
        hardest = steps[key] if key is not None and complete else None
        grade = hardest.grade if hardest else "easy" if complete else "expert"
        why = Phrase(
            "why_grade", {"grade": grade, "technique": hardest and hardest.technique, "complete": complete}
        )
        return Reasoning(steps, complete, grade, key, why=why)

    def hints(self, puzzle: Puzzle, reasoning: Reasoning) -> tuple[Phrase, Phrase, Phrase]:
        """Where to look for the key step, what to notice there, and the first cell that comes of it."""
        steps, key, setup = reasoning.steps, reasoning.key, puzzle.setup
        if key is None or not reasoning.complete:
            filled = {name for step in steps for name, _ in step.claim["placed"]}
            filled.update(setup.name(clue.cells[0]) for clue in puzzle.of_kind("given"))
            cell = next((cell for cell in range(setup.length) if setup.name(cell) not in filled), 0)
            facts = {"cell": setup.name(cell), "symbol": puzzle.solve().rows[0][cell], "filled": len(filled)}
            return Phrase("hint_stuck", facts), Phrase("hint_trial", facts), Phrase("hint_cell", facts)
        first = steps[key].facts
        cell, symbol = next(pair for step in steps[key:] for pair in step.claim["placed"])
        return (
            Phrase("hint_look", first),
            Phrase("hint_notice", first),
            Phrase("hint_cell", {"cell": cell, "symbol": symbol}),
        )


def _needed(puzzle: Puzzle) -> tuple[list[_Found], bool]:
    """The findings that write a symbol in, and those that they rest on; and whether they fill the grid."""
    notes, found, rests_on = Notes(puzzle.setup, puzzle.clues), [], []
    struck_by: dict[int, dict[int, int]] = {cell: {} for cell in range(puzzle.setup.length)}  # by value
    for at, (technique, finding) in enumerate(findings(notes, _writing_first(puzzle.setup), thrifty=True)):
        found.append(_Found(technique, finding, tuple(notes.marks), frozenset(notes.open)))
        looked = (each for cell in finding.looks if cell in notes.open for each in struck_by[cell].items())
        rests_on.append({earlier for value, earlier in looked if finding.among >> value & 1})
        for cell, mask in finding.keeps:
            struck_by[cell] |= dict.fromkeys(values_in(notes.marks[cell] & ~mask), at)
            for peer in notes.layout.peers[cell] if mask.bit_count() == 1 else ():
                struck_by[peer].pop(mask.bit_length() - 1, None)  # there is now a plainer reason
    kept = set[int]()
    for at in reversed(range(len(found))):
        if at in kept or found[at].finding.writes:
            kept |= {at, *rests_on[at]}
    return [found[at] for at in sorted(kept)], not notes.open


def _grouped(needed: Sequence[_Found]) -> Iterator[list[_Found]]:
    for name, same in groupby(needed, key=lambda each: each.technique.name):
        run, most = list(same), _TOGETHER.get(name, 1)
        yield from (run[at : at + most] for at in range(0, len(run), most))


def _step(puzzle: Puzzle, some: Sequence[_Found]) -> Step:
    setup, first = puzzle.setup, some[0]
    finds = [_told(setup, each) for each in some]
    placed = [pair for find in finds for pair in find["placed"]]
    removed = [
        [cell, sign]
        for find in finds
        for each in find["struck"]
        for cell in each["cells"]
        for sign in each["symbols"]
    ]
    done = setup.length - len(first.unwritten) - len(puzzle.of_kind("given"))
    written = "".join(
        "." if cell in first.unwritten else setup.symbols[mask.bit_length() - 1]
        for cell, mask in enumerate(first.marks)
    )
    facts = {
        "technique": first.technique.name,
        "finds": finds,
        "find": finds[0],
        "done": done,
        "written": written,
    }
    clues = sorted({puzzle.clues.index(clue) for each in some for clue in each.finding.clues})
    return Step(
        first.technique.name,
        first.technique.grade,
        tuple(clues),
        {"placed": placed, "removed": removed},
        facts,
    )


def _told(setup: Setup, found: _Found) -> dict[str, Any]:
    """A finding as plain facts."""
    finding, placed, struck = found.finding, [], dict[int, list[str]]()
    for cell, mask in finding.keeps:
        if mask.bit_count() == 1:
            placed.append([setup.name(cell), setup.symbols[mask.bit_length() - 1]])
        else:
            struck.setdefault(found.marks[cell] & ~mask, []).append(setup.name(cell))
    facts: Mapping[str, Any] = {
        "group": finding.group,
        "cells": setup.names(finding.looks),
        **finding.facts(),
    }
    return {key: _plain(setup, value) for key, value in facts.items()} | {
        "placed": placed,
        "struck": [
            {"cells": cells, "symbols": list(setup.spelled(values_in(mask)))}
            for mask, cells in struck.items()
        ],
    }


def _plain(setup: Setup, value: object) -> object:
    if isinstance(value, Group):
        row, column = divmod(value.cells[0], setup.size)
        return {
            "kind": value.kind,
            "row": row + 1,
            "column": COLUMNS[column],
            "cells": setup.names(value.cells),
        }
    return [_plain(setup, each) for each in value] if isinstance(value, list) else value
