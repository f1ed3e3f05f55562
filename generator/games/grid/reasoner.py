"""Solves a grid as a person would, and keeps the steps that matter.

A step's claim has `placed` and `removed`: pairs of a cell's name and a symbol. What a written symbol rules
out in its own groups goes without saying.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from generator.caches import cached
from generator.games.grid.clues import CLUES
from generator.games.grid.model import Puzzle
from generator.games.grid.notes import Finding, Notes, Technique, findings, only_symbol
from generator.games.grid.rules import RULES
from generator.games.grid.shape import COLUMNS, Group, Setup, values_in
from generator.games.reasoning import GRADES, Phrase, Reasoning, Step

# So many findings of one kind make one step.
_TOGETHER = {"singles": 8, "gap": 6, "edge": 2, "less": 2, "cage": 2}


class _Found(NamedTuple):
    technique: Technique
    finding: Finding
    marks: tuple[int, ...]  # before it
    shown: Notes  # before it, to a reader who has only the findings that are kept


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


def easy_moves(notes: Notes) -> list[tuple[int, Technique]]:
    """Each cell that an easy step would write in now, once for each way to see it."""
    easy = techniques_of(notes.setup, GRADES[0])
    keeps = ((each, keep) for each in easy for found in each.find(notes) for keep in found.keeps)
    return [(cell, each) for each, (cell, mask) in keeps if mask.bit_count() == 1]


class Reasoner:
    def __init__(self, setup: Setup) -> None:
        self.TECHNIQUE_GRADES = {each.name: each.grade for each in techniques_of(setup)}

    def reason(self, puzzle: Puzzle) -> Reasoning:
        needed, complete = _needed(puzzle)
        at = _turning_point(needed)
        before, rest = [*_grouped(needed[:at])], _grouped(needed[at + 1 :])
        steps = tuple(_step(puzzle, some) for some in (*before, needed[at : at + 1], *rest) if some)
        key = len(before) if steps else None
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
            notes = Notes(setup, puzzle.clues)
            for _ in findings(notes, techniques_of(setup)):
                pass
            cell = min(notes.open, key=lambda cell: notes.marks[cell].bit_count(), default=0)
            facts = {
                "cell": setup.name(cell),
                "choices": notes.symbols(notes.marks[cell]),
                "symbol": puzzle.solve().rows[0][cell],
                "filled": setup.length - len(notes.open),
            }
            return Phrase("hint_stuck", facts), Phrase("hint_trial", facts), Phrase("hint_cell", facts)
        name, symbol = next(pair for step in steps[key:] for pair in step.claim["placed"])
        facts = {**steps[key].facts, "grade": steps[key].grade, "cell": name, "symbol": symbol}
        return Phrase("hint_look", facts), Phrase("hint_notice", facts), Phrase("hint_cell", facts)


def _needed(puzzle: Puzzle) -> tuple[list[_Found], bool]:
    """The findings that write a symbol in, and those that they rest on; and whether they fill the grid."""
    notes, found, rests_on = Notes(puzzle.setup, puzzle.clues), [], []
    struck_by: dict[int, dict[int, int]] = {cell: {} for cell in range(puzzle.setup.length)}  # by value
    for at, (technique, finding) in enumerate(findings(notes, _writing_first(puzzle.setup), thrifty=True)):
        found.append((technique, finding, tuple(notes.marks)))
        looked = (each for cell in finding.looks if cell in notes.open for each in struck_by[cell].items())
        rests_on.append({earlier for value, earlier in looked if finding.among >> value & 1})
        for cell, mask in finding.keeps:
            struck_by[cell] |= dict.fromkeys(values_in(notes.marks[cell] & ~mask), at)
            for peer in notes.layout.peers[cell] if mask.bit_count() == 1 else ():
                struck_by[peer].pop(mask.bit_length() - 1, None)  # there is now a plainer reason
    kept = set[int]()
    for at in reversed(range(len(found))):
        if at in kept or found[at][1].writes:
            kept |= {at, *rests_on[at]}
    needed, shown = [], Notes(puzzle.setup, puzzle.clues)
    for technique, finding, marks in (found[at] for at in sorted(kept)):
        needed.append(_Found(technique, finding, marks, Notes(puzzle.setup, (), shown)))
        for cell, mask in finding.keeps:
            shown.keep(cell, mask)
    return needed, not notes.open


def _turning_point(needed: Sequence[_Found]) -> int:
    """The first of the hardest findings; or, if all are easy, the one with the fewest moves to be had."""
    grades = [GRADES.index(each.technique.grade) for each in needed]
    if any(grades):
        return grades.index(max(grades))
    # Nobody is stuck on the first move; and near the end, moves are few only because empty cells are.
    middle = (
        at for at in range(1, len(needed)) if 3 * len(needed[at].shown.open) > len(needed[0].shown.open)
    )
    fruitful = (at for at in middle if any(each.finding.writes for each in needed[at : at + 2]))
    return min(fruitful, key=lambda at: len(dict(easy_moves(needed[at].shown))), default=0)


def _grouped(needed: Sequence[_Found]) -> Iterator[list[_Found]]:
    for name, same in groupby(needed, key=lambda each: each.technique.name):
        run, most = list(same), _TOGETHER.get(name, 1)
        yield from (run[at : at + most] for at in range(0, len(run), most))


def _step(puzzle: Puzzle, some: Sequence[_Found]) -> Step:
    setup, first = puzzle.setup, some[0]
    finds = [_told(setup, each) for each in some]
    placed = [pair for find in finds for pair in find["placed"]]
    removed = [pair for find in finds for pair in find["removed"]]
    done = setup.length - len(first.shown.open) - len(puzzle.of_kind("given"))
    written = "".join(
        "." if cell in first.shown.open else setup.symbols[mask.bit_length() - 1]
        for cell, mask in enumerate(first.marks)
    )
    facts = {
        "technique": first.technique.name,
        "finds": finds,
        "find": finds[0],
        "done": done,
        "written": written,
        "marks": first.marks,
    }
    clues = sorted({puzzle.clues.index(clue) for each in some for clue in each.finding.clues})
    claim = {"placed": placed, "removed": removed}
    return Step(first.technique.name, first.technique.grade, tuple(clues), claim, facts)


def _told(setup: Setup, found: _Found) -> dict[str, Any]:
    """A finding as plain facts. Of a cell that loses more symbols than it keeps, it tells what is left."""
    finding, symbols = found.finding, found.shown.symbols
    placed, removed, struck = [], list[list[str]](), dict[tuple[bool, int], list[str]]()
    for cell, mask in finding.keeps:
        name, lost, left = setup.name(cell), found.marks[cell] & ~mask, found.shown.marks[cell] & mask
        if mask.bit_count() == 1:
            placed.append([name, *symbols(mask)])
        else:
            removed += ([name, sign] for sign in symbols(lost))
            only = lost.bit_count() > left.bit_count()
            struck.setdefault((only, left if only else lost), []).append(name)
    facts = {"group": finding.group, "cells": setup.names(finding.looks), **finding.facts()}
    told = [
        {"cells": cells, "only": only, "symbols": symbols(mask)} for (only, mask), cells in struck.items()
    ]
    plain = {key: _plain(setup, value) for key, value in facts.items()}
    return plain | {"placed": placed, "removed": removed, "struck": told}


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
