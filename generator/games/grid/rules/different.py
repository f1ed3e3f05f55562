"""No symbol is in a group twice. A *full* group has a cell for each symbol, so it has them all."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial, reduce
from itertools import combinations
from operator import or_
from typing import Any

from generator.caches import cached
from generator.games.grid.formula import Formula
from generator.games.grid.kinds import Rule, Why, when
from generator.games.grid.notes import Finding, Notes, Technique
from generator.games.grid.shape import Cells, Group, Setup, values_in


class Different(Rule):
    def impossible(self, setup: Setup, kind: str) -> Why | None:
        if kind == "cages" or len(setup.symbols) >= setup.size:
            return None
        summary = f"{kind} of {setup.size} cells cannot be `different` with {len(setup.symbols)} symbols"
        return summary, f"Give {setup.size} `symbols`, or use `balanced`."

    def broken(self, setup: Setup, groups: Sequence[Group], values: Sequence[int]) -> Iterable[Group]:
        return (group for group in groups if len({values[cell] for cell in group.cells}) < len(group.cells))

    def require(self, formula: Formula, groups: Sequence[Group]) -> None:
        for group in groups:
            there = when(formula, group)
            for value in formula.values:
                places = [formula.has(cell, value) for cell in group.cells]
                for one, other in combinations(places, 2):
                    formula.add([-one, -other], *there)
                if len(places) == len(formula.values):
                    formula.add(places, *there)

    def techniques(self, setup: Setup) -> list[Technique]:
        kinds = setup.where("different")
        crossing = {"boxes", "cages"} & {*kinds} and kinds[1:]
        return [
            Technique("singles", "easy", _only_place),
            *([Technique("box_and_line", "medium", _box_and_line)] if crossing else []),
            Technique("pair", "medium", partial(_set, 2)),
            Technique("hidden_pair", "medium", partial(_hidden_set, 2)),
            Technique("triple", "hard", partial(_set, 3)),
            Technique("hidden_triple", "hard", partial(_hidden_set, 3)),
            Technique("x_wing", "hard", partial(_fish, 2)),
            Technique("xy_wing", "hard", partial(_chain, 3)),
            Technique("quad", "expert", partial(_set, 4)),
            Technique("hidden_quad", "expert", partial(_hidden_set, 4)),
            Technique("swordfish", "expert", partial(_fish, 3)),
            Technique("chain", "expert", partial(_chain, 6)),
        ]

    def examples(self, setup: Setup) -> tuple[str, str]:
        some = setup.symbols[: setup.size]
        mixed = some[1::2] + some[::2]
        return mixed, mixed[:-1] + mixed[0]


def _only_place(notes: Notes) -> Iterator[Finding]:
    marks, unwritten = notes.marks, notes.open
    for group in notes.layout.full:
        once = twice = 0
        for cell in group.cells:
            if cell in unwritten:
                twice |= once & marks[cell]
                once |= marks[cell]
        for value in values_in(once ^ twice) if once != twice else ():
            for cell in group.cells:
                if marks[cell] >> value & 1:
                    yield Finding([(cell, 1 << value)], group.cells, dict, group, 1 << value)


def _facts(notes: Notes, cells: Iterable[int], mask: int, **more: Any) -> dict[str, Any]:
    return {"cells": notes.setup.names(cells), "symbols": notes.symbols(mask), **more}


def _box_and_line(notes: Notes) -> Iterator[Finding]:
    """A symbol whose places in one group all lie in another is nowhere else in that other."""
    for group, other, shared, mine, theirs in notes.layout.crossings:
        only = notes.union(shared) & ~notes.union(mine)
        for value in values_in(only and only & notes.union(theirs)):
            places = [cell for cell in shared if notes.marks[cell] >> value & 1]
            facts = partial(_facts, notes, places, 1 << value, other=other)
            yield Finding(notes.without(theirs, 1 << value), group.cells, facts, group, 1 << value)


@cached(1 << 15)
def _tight(masks: tuple[int, ...], size: int) -> list[tuple[Cells, int]]:
    """Each set of so many masks that have only so many bits, some of which others have; and those bits."""
    few, found = [at for at, mask in enumerate(masks) if 2 <= mask.bit_count() <= size], []
    for chosen in combinations(few, size):
        union = reduce(or_, map(masks.__getitem__, chosen))
        if union.bit_count() == size and sum([mask & union > 0 for mask in masks]) > size:
            found.append((chosen, union))
    return found


@cached(1 << 14)
def _places(marks: tuple[int, ...]) -> tuple[int, ...]:
    """For each value in a full group, a bit for each cell that may have it."""
    places = [0] * len(marks)
    for at, mask in enumerate(marks):
        for value in values_in(mask):
            places[value] |= 1 << at
    return tuple(places)


def _set(size: int, notes: Notes) -> Iterator[Finding]:
    """So many cells with only so many symbols between them use those up."""
    for group, read in notes.layout.read:
        for chosen, mask in _tight(read(notes.marks), size):
            cells = [group.cells[at] for at in chosen]
            if keeps := notes.without((cell for cell in group.cells if cell not in cells), mask):
                yield Finding(keeps, cells, partial(_facts, notes, cells, mask), group)


def _hidden_set(size: int, notes: Notes) -> Iterator[Finding]:
    """So many symbols with only so many places between them fill those."""
    for group, read in notes.layout.read_full:
        for values, places in _tight(_places(read(notes.marks)), size):
            cells, mask = [group.cells[at] for at in values_in(places)], sum(1 << each for each in values)
            if keeps := notes.changes(cells, [mask] * size):
                yield Finding(keeps, group.cells, partial(_facts, notes, cells, mask), group, mask)


def _fish(size: int, notes: Notes) -> Iterator[Finding]:
    """So many rows that have a symbol only in so many columns use it up in those; and the other way round."""
    lines = [[group for group in notes.layout.full if group.kind == kind] for kind in ("rows", "columns")]
    for along, across in (lines, lines[::-1]) if all(lines) else ():
        for value, masks in enumerate(zip(*[_places(notes.of(line.cells)) for line in along], strict=True)):
            for chosen, places in _tight(masks, size):
                bases, others = [along[at] for at in chosen], [across[at] for at in values_in(places)]
                inside = [cell for line in bases for cell in line.cells]
                rest = (cell for line in others for cell in line.cells if cell not in inside)
                if keeps := notes.without(rest, 1 << value):
                    cells = [cell for cell in inside if notes.marks[cell] >> value & 1]
                    facts = partial(_facts, notes, cells, 1 << value, lines=bases, others=others)
                    yield Finding(keeps, inside, facts, bases[0], 1 << value)


def _chain(longest: int, notes: Notes) -> Iterator[Finding]:
    """Cells with two marks each, which force one another: one end or the other has the symbol."""
    marks, peers = notes.marks, notes.layout.peers
    links = [cell for cell in notes.open if marks[cell].bit_count() == 2]
    near = {cell: sorted(peers[cell].intersection(links)) for cell in links}
    for start, bit in ((cell, 1 << value) for cell in links for value in values_in(marks[cell])):
        chains, seen = [[(start, marks[start] ^ bit)]], set()
        for chain in chains:  # shortest first, as the list grows
            last, has = chain[-1]
            if has == bit and (keeps := notes.without(sorted(peers[start] & peers[last]), bit)):
                cells, forced = [cell for cell, _ in chain], [notes.symbols(mask)[0] for _, mask in chain]
                yield Finding(keeps, cells, partial(_facts, notes, cells, bit, forced=forced))
            for cell in near[last] if len(chain) < longest else ():
                if (
                    marks[cell] & has
                    and (link := (cell, marks[cell] ^ has)) not in seen
                    and cell not in dict(chain)
                ):
                    seen.add(link)
                    chains.append([*chain, link])
