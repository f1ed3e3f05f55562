"""A solver's pencil marks, and what a technique finds in them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar, cast

from generator.caches import cached
from generator.games.grid.shape import Cells, Clue, Group, Setup, values_in

T = TypeVar("T")


class Finding(NamedTuple):
    keeps: Sequence[tuple[int, int]]  # cells, each with the mask that it keeps. A single value is written in.
    looks: Sequence[int]  # the cells whose marks show it
    facts: Callable[[], Mapping[str, Any]] = dict  # for its sentence, which few findings come to need
    group: Group | None = None
    among: int = -1  # the values whose marks matter
    clues: Sequence[Clue] = ()

    @property
    def writes(self) -> bool:
        return any(mask.bit_count() == 1 for _, mask in self.keeps)


class Technique(NamedTuple):
    name: str
    grade: str
    find: "Callable[[Notes], Iterator[Finding]]"  # it sees each finding applied before it goes on


class Layout:
    """The groups of a grid in which symbols differ."""

    def __init__(self, setup: Setup, cages: Sequence[Clue]) -> None:
        self.groups = [group for kind in setup.where("different") for group in setup.groups(kind, cages)]
        self.groups.sort(key=lambda group: group.kind != "boxes")  # where people look first
        self.full = [group for group in self.groups if len(group.cells) == len(setup.symbols)]
        # Each with a quick way to its marks.
        self.read = [(group, itemgetter(*group.cells)) for group in self.groups if group.cells[1:]]
        self.read_full = [(group, itemgetter(*group.cells)) for group in self.full]
        self.peers: list[set[int]] = [set() for _ in range(setup.length)]
        for group in self.groups:
            for cell in group.cells:
                self.peers[cell].update(other for other in group.cells if other != cell)

    @cached_property
    def crossings(self) -> list[tuple[Group, Group, Cells, Cells, Cells]]:
        """A full group and another; the cells that they share; and those that each has alone."""
        pairs = ((one, other) for one in self.full for other in self.groups if one is not other)
        return [(*pair, *parts) for pair in pairs if (parts := _parts(pair[0].cells, pair[1].cells))]


@cached(1 << 13)
def _parts(one: Cells, other: Cells) -> tuple[Cells, Cells, Cells] | None:
    if len(shared := tuple(cell for cell in one if cell in other)) < 2:
        return None
    mine, theirs = (tuple(cell for cell in each if cell not in shared) for each in (one, other))
    return shared, mine, theirs


layout_of = cached(32)(Layout)


class Notes:
    def __init__(self, setup: Setup, clues: Iterable[Clue], start: "Notes | None" = None) -> None:
        """With a `start`, they are its notes so far, and the clues are added to its own."""
        self.setup, self.every = setup, (1 << len(setup.symbols)) - 1
        more: dict[str, list[Clue]] = {kind: [] for kind in ("given", "sums", *setup.clues)}
        for clue in clues:
            more[clue.kind].append(clue)
        self.clues: dict[str, list[Clue]] = (
            {kind: start.clues[kind] + some for kind, some in more.items()} if start else more
        )
        self.layout: Layout = (
            start.layout
            if start and not more["sums"]
            else layout_of(setup, tuple(self.clues["sums"]) if setup.uses("cages") else ())
        )
        self.marks: list[int] = start.marks[:] if start else [self.every] * setup.length
        # The cells not yet written in, in order.
        self.open: dict[int, None] = start.open.copy() if start else dict.fromkeys(range(setup.length))
        self.kept: dict[str, Any] = start.kept.copy() if start else {}  # worked out from the clues alone
        for clue in more["given"]:
            self.keep(clue.cells[0], 1 << clue.number)
        for cell in (cell for cage in more["sums"] for cell in cage.cells if cell not in self.open):
            self.keep(cell, self.marks[cell])  # its cage may give it new peers

    def keep(self, cell: int, mask: int) -> None:
        marks = self.marks
        marks[cell] &= mask
        if not mask & (mask - 1):
            self.open.pop(cell, None)
            others = ~mask
            for peer in self.layout.peers[cell]:
                marks[peer] &= others

    def prepared(self, kind: str, prepare: Callable[[list[Clue]], Iterable[T]]) -> list[T]:
        """What a technique makes of a kind's clues. Each is prepared once, with those that came with it."""
        done, made = self.kept.get(kind, (0, []))
        if done < len(clues := self.clues[kind]):
            self.kept[kind] = len(clues), (made := [*made, *prepare(clues[done:])])
        return cast(list[T], made)

    def changes(self, cells: Iterable[int], masks: Iterable[int]) -> list[tuple[int, int]]:
        """Those of these masks that would cross something out."""
        marks = self.marks
        return [
            (cell, mask & self.every) for cell, mask in zip(cells, masks, strict=False) if marks[cell] & ~mask
        ]

    def without(self, cells: Iterable[int], mask: int) -> list[tuple[int, int]]:
        return [(cell, self.every & ~mask) for cell in cells if self.marks[cell] & mask]

    def of(self, cells: Iterable[int]) -> tuple[int, ...]:
        marks = self.marks
        return tuple([marks[cell] for cell in cells])

    def union(self, cells: Iterable[int]) -> int:
        mask = 0
        for cell in cells:
            mask |= self.marks[cell]
        return mask

    def groups(self, rule: str) -> list[Group]:
        return [
            group for kind in self.setup.where(rule) for group in self.setup.groups(kind, self.clues["sums"])
        ]

    def symbols(self, mask: int) -> list[str]:
        return [self.setup.symbols[value] for value in values_in(mask)]


def only_symbol(notes: Notes) -> Iterator[Finding]:
    for cell in list(notes.open):
        if not (mask := notes.marks[cell]) & (mask - 1):
            yield Finding([(cell, mask)], [cell])


def findings(
    notes: Notes, techniques: Sequence[Technique], thrifty: bool = False
) -> Iterator[tuple[Technique, Finding]]:
    """Always by the first technique that finds anything. Each is applied once it has been seen.

    It is `thrifty`, but slower, to start again from the first after each finding that writes nothing in.
    """
    while notes.open:
        found = None
        for technique in techniques:
            for found in technique.find(notes):
                yield technique, found
                for cell, mask in found.keeps:
                    notes.keep(cell, mask)
                if technique.grade != "easy" or (thrifty and not found.writes):
                    break  # something easier may follow from it
            if found:
                break
        else:
            return
