"""A cage of joined cells. The clue's number is their total."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, reduce
from itertools import combinations, islice, pairwise
from operator import or_
from typing import TYPE_CHECKING, Any

from generator.caches import cached
from generator.games.game import Ink
from generator.games.grid import typed
from generator.games.grid.kinds import ClueKind, Why, cell_at
from generator.games.grid.notes import Finding, Notes, Technique
from generator.games.grid.shape import Cells, Clue, Group, Setup
from generator.games.grid.ways import Ways, narrowed
from generator.inputs import fields
from generator.inputs.schema_parts import TEXT, Schema
from generator.inputs.tree import Node, Scalar
from generator.problems import quoted

if TYPE_CHECKING:
    from generator.games.grid.art.squares import Squares

_SCHEMA: Schema = {"type": ["array", "string"], "items": TEXT, "description": "Such as [A1 A2 B1 = 10]."}
_LARGEST = 4  # cells that are left over from cages
_FEW = 4  # sets of digits, which a person can write out


class Sums(ClueKind):
    schema = _SCHEMA

    def impossible(self, setup: Setup) -> Why | None:
        if setup.symbols.isascii() and setup.symbols.isdigit():
            return None
        return (
            f"`sums` cannot add up the symbols {setup.symbols}",
            "Use digits as `symbols`, or leave out `sums`.",
        )

    def read(self, node: Node, setup: Setup) -> list[Clue]:
        clues, taken = [], set[int]()
        for entry in typed.entries(node, "sums", ",;|"):
            cage = fields.text(entry, "a cage") if isinstance(entry, Scalar) else ""  # as in `A1 A2: 3`
            names, equals, total = fields.letters(cage).rpartition("=")
            if not equals or not re.fullmatch(" ?[0-9]{1,3}", total) or not names.strip(" +,"):
                remedy = "Write its cells, parted by spaces, and its total: A1 A2 B1 = 10."
                raise entry.refuse(f"{quoted(cage) if cage else 'this'} is no cage", remedy)
            cells = [typed.cell(entry, name, setup) for name in re.findall("[^ +,]+", names)]
            for cell in cells:
                if cell in taken:
                    raise entry.refuse(
                        f"{setup.name(cell)} is in a cage already", "Cages do not overlap: keep it in one."
                    )
                taken.add(cell)
            joined = cells[:1]
            for cell in joined:
                joined += [
                    other for other in setup.neighbours(cell) if other in cells and other not in joined
                ]
            if apart := [cell for cell in cells if cell not in joined]:
                summary = f"{setup.name(apart[0])} is not joined to {setup.name(cells[0])}"
                raise entry.refuse(summary, "The cells of a cage touch one another at their sides.")
            clues.append(Clue("sums", tuple(sorted(cells)), int(total)))
        return clues

    def written(self, clues: Sequence[Clue], setup: Setup) -> list[str]:
        return [self.named(clue, setup) for clue in clues]

    def named(self, clue: Clue, setup: Setup) -> str:
        return f"{' '.join(setup.names(clue.cells))} = {clue.number}"

    def ways(self, clue: Clue, setup: Setup) -> Ways:
        distinct = "cages" in setup.where("different")
        return _ways(len(clue.cells), setup.symbols, clue.number, distinct)

    def holds(self, clue: Clue, setup: Setup, values: Sequence[int]) -> bool:
        return cage_of(setup, clue.cells, values) == clue

    def possible(self, setup: Setup, clues: Sequence[Clue]) -> Iterable[Clue]:
        """Of one cell or two."""
        free = [cell for cell in range(setup.length) if not any(cell in clue.cells for clue in clues)]
        pairs = [
            (cell, other)
            for cell in free
            for other in setup.neighbours(cell)
            if other > cell and other in free
        ]
        shapes = [*pairs, *((cell,) for cell in free)]
        return (each for cells in shapes for each in self.others(Clue("sums", cells, -1), setup))

    def others(self, clue: Clue, setup: Setup) -> Iterable[Clue]:
        totals = range(len(clue.cells) * int(max(setup.symbols)) + 1)
        return (
            clue._replace(number=total)
            for total in sorted(totals, key=lambda n: abs(n - clue.number))
            if total != clue.number
        )

    def true_of(self, setup: Setup, values: Sequence[int]) -> list[Clue]:
        return [cage_of(setup, (cell,), values) for cell in range(setup.length)]

    def techniques(self, setup: Setup) -> list[Technique]:
        return [
            Technique("cage", "easy", partial(_cages, True)),
            Technique("combinations", "medium", partial(_cages, False)),
            Technique("leftover", "hard", _leftover),
        ]

    def example(self, setup: Setup) -> tuple[list[int], list[Clue]]:
        row = [value % len(setup.symbols) for value in (3, 0, 2)]
        return row, [cage_of(setup, (0, 1, 2), row)]

    def draw(self, squares: "Squares", clues: Sequence[Clue]) -> None:
        for clue in clues:
            squares.outline(clue.cells, "cage")
            squares.corner(clue.cells[0], clue.number, "total")

    def read_back(self, ink: Callable[[str], Sequence[Ink]], setup: Setup) -> Iterable[Clue]:
        drawn = [(cell_at(point, setup), int(text)) for part in ink("total") for point, text in part.texts]
        if len(totals := dict(drawn)) != len(drawn) or len(totals) != len(cages := ink("cage")):
            raise ValueError("there is not one total for each cage")
        for cage in cages:
            cells = tuple(cell for cell in range(setup.length) if _inside(divmod(cell, setup.size), cage))
            if not cells or totals.keys() & cells != {cells[0]}:
                raise ValueError("a cage does not have one total, in its first cell")
            yield Clue("sums", cells, totals[cells[0]])


def _inside(spot: tuple[int, int], cage: Ink) -> bool:
    """Going left from the middle of the cell, the outline is crossed an odd number of times."""
    y, x = spot[0] + 0.5, spot[1] + 0.5
    edges = (edge for path in cage.paths for edge in pairwise([*path, path[0]]))
    return sum(start[0] < x and (start[1] < y) != (end[1] < y) for start, end in edges) % 2 == 1


def cage_of(setup: Setup, cells: Cells, values: Sequence[int]) -> Clue:
    return Clue("sums", cells, sum(int(setup.symbols[values[cell]]) for cell in cells))


@cached(512)
def _ways(length: int, symbols: str, total: int, distinct: bool) -> Ways:
    def step(state: tuple[int, int], value: int) -> tuple[int, int] | None:
        so_far, used = state[0] + int(symbols[value]), state[1]
        return None if so_far > total or used >> value & 1 else (so_far, used | distinct << value)

    return Ways(length, len(symbols), (0, 0), step, lambda state: state[0] == total)


def _adding(notes: Notes, cage: Clue) -> Ways:
    """Its digits differ if its cells all see one another."""
    distinct = all(other in notes.layout.peers[cell] for cell, other in combinations(cage.cells, 2))
    return _ways(len(cage.cells), notes.setup.symbols, cage.number, distinct)


def _facts(setup: Setup, cage: Clue, ways: Ways, marks: Sequence[int], **more: object) -> dict[str, Any]:
    listed = list(islice(ways.listed(marks), 500))
    sets = sorted({" + ".join(sorted(setup.spelled(way))) for way in listed})
    few = len(sets) <= _FEW and len(listed) < 500
    return {"cells": setup.names(cage.cells), "number": cage.number, "ways": sets if few else [], **more}


def _cages(plain: bool, notes: Notes) -> Iterator[Finding]:
    """A `plain` cage has at most two cells to fill, or just one set of digits."""
    for cage, ways in notes.prepared("sums", lambda cages: ((new, _adding(notes, new)) for new in cages)):
        if (masks := narrowed(ways, marks := notes.of(cage.cells))[1]) != marks:
            unsure = sum(mask.bit_count() > 1 for mask in marks)
            if plain == (unsure <= 2 or reduce(or_, masks).bit_count() <= len(masks)):
                facts, group = partial(_facts, notes.setup, cage, ways, marks), Group("cages", cage.cells)
                yield Finding(notes.changes(cage.cells, masks), cage.cells, facts, group, clues=[cage])


def _leftover(notes: Notes) -> Iterator[Finding]:
    """A full group's total is known. So is that of its uncaged cells, or of its cages' overhang."""
    whole = sum(map(int, notes.setup.symbols))
    for group in (group for group in notes.layout.full if group.kind != "cages"):
        cells = set(group.cells)
        touching = [cage for cage in notes.clues["sums"] if not cells.isdisjoint(cage.cells)]
        for cages in ([cage for cage in touching if cells.issuperset(cage.cells)], touching):
            caged, total = {cell for cage in cages for cell in cage.cells}, sum(cage.number for cage in cages)
            rest = Clue("sums", tuple(sorted(cells ^ caged)), abs(whole - total))
            if (
                not (caged < cells or caged > cells)
                or sum(cell in notes.open for cell in rest.cells) > _LARGEST
            ):
                continue
            ways, marks = _adding(notes, rest), notes.of(rest.cells)
            if keeps := notes.changes(rest.cells, narrowed(ways, marks)[1]):
                facts = partial(
                    _facts, notes.setup, rest, ways, marks, whole=whole, caged=total, within=caged < cells
                )
                yield Finding(keeps, rest.cells, facts, group, clues=cages)
