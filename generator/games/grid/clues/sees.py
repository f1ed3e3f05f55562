"""A number at the edge: how many towers show from there. The clue's cells run away from the viewer."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from operator import and_, itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.caches import cached
from generator.games.game import Ink
from generator.games.grid import typed
from generator.games.grid.kinds import ClueKind, cell_at
from generator.games.grid.notes import Finding, Notes, Technique
from generator.games.grid.shape import Cells, Clue, Group, Setup
from generator.games.grid.ways import Ways, narrowed
from generator.inputs import fields
from generator.inputs.schema_parts import keys
from generator.inputs.tree import Node, Pairs
from generator.problems import Log, Refusal, counted

if TYPE_CHECKING:
    from generator.games.grid.art.squares import Squares

SIDES = ("top", "bottom", "left", "right")
_SCHEMA = keys({side: {"type": ["string", "integer", "array"]} for side in SIDES})
_FEW = 4  # orders of the towers, which a person can write out


class Sees(ClueKind):
    schema = _SCHEMA | {"description": 'Such as {top: ". 3 1 ."}, from the left or from the top.'}

    def read(self, node: Node, setup: Setup) -> list[Clue]:
        clues, log, most = [], Log(), min(setup.size, len(setup.symbols))
        for key, value in node.pairs() if isinstance(node, Pairs) else ():
            if fields.is_blank(value) and re.fullmatch(r"[\d._ ]+", fields.text(key, "a side")):
                remedy = 'Part the numbers of a side with spaces, as in {top: ". 3 1 ."}.'
                raise key.refuse("within { }, a comma ends a side", remedy)
        for side, row in fields.mapping(node, "`sees`", log, optional=SIDES).items():
            counts = typed.signs(row, f"`{side}`", "123456789"[:most], empty=True)
            if len(counts) != setup.size:
                summary = f"`{side}` has {counted(len(counts), 'place')}, but needs {setup.size}"
                raise row.refuse(summary, "Write a number for each line, or . where there is none.")
            lines = zip(lines_from(setup)[side], counts, strict=True)
            clues += [Clue("sees", line, int(count)) for line, count in lines if count != "."]
        if log:
            raise Refusal(*log)
        return clues

    def written(self, clues: Sequence[Clue], setup: Setup) -> dict[str, str]:
        counts = {clue.cells: str(clue.number) for clue in clues}
        sides = ((side, lines) for side, lines in lines_from(setup).items() if counts.keys() & lines)
        return {side: " ".join(counts.get(line, ".") for line in lines) for side, lines in sides}

    def named(self, clue: Clue, setup: Setup) -> str:
        return f"{clue.number} at the {side_of(clue, setup)}, by {setup.name(clue.cells[0])}"

    def ways(self, clue: Clue, setup: Setup) -> Ways:
        return _ways(setup.size, len(setup.symbols), clue.number, False)

    def possible(self, setup: Setup, clues: Sequence[Clue]) -> Iterable[Clue]:
        taken, counts = {clue.cells for clue in clues}, range(1, min(setup.size, len(setup.symbols)) + 1)
        lines = (line for lines in lines_from(setup).values() for line in lines if line not in taken)
        return (Clue("sees", line, count) for line in lines for count in counts)

    def true_of(self, setup: Setup, values: Sequence[int]) -> list[Clue]:
        lines = (line for lines in lines_from(setup).values() for line in lines)
        return [_seen(line, values) for line in lines]

    def spare(self, setup: Setup) -> int:
        return 4 * setup.size

    def others(self, clue: Clue, setup: Setup) -> Iterable[Clue]:
        return (each for each in super().others(clue, setup) if each.cells == clue.cells)

    def techniques(self, setup: Setup) -> list[Technique]:
        sight, long_sight = partial(_sight, True), partial(_sight, False)
        return [
            Technique("edge", "easy", _edge),
            Technique("sight", "medium", sight),
            Technique("long_sight", "hard", long_sight),
        ]

    def example(self, setup: Setup) -> tuple[list[int], list[Clue]]:
        mixed = [value for value in (1, 2, 0, 4, 3, 5, 8, 6, 7) if value < len(setup.symbols)]
        row = (mixed * setup.size)[: setup.size]
        ends = (lines_from(setup)[side][0] for side in ("left", "right"))
        return row, [_seen(line, row) for line in ends]

    def draw(self, squares: "Squares", clues: Sequence[Clue]) -> None:
        for clue in clues:
            squares.outside(clue.cells[0], clue.cells[1], clue.number, "sees")

    def read_back(self, ink: Callable[[str], Sequence[Ink]], setup: Setup) -> Iterable[Clue]:
        for (x, y), text in (each for part in ink("sees") for each in part.texts):
            outside = [y < 0, y > setup.size, x < 0, x > setup.size]
            if sum(outside) != 1:
                raise ValueError("a number is not beside a row or a column")
            side, along = SIDES[outside.index(True)], x if any(outside[:2]) else y
            yield Clue("sees", lines_from(setup)[side][cell_at((along, 0), setup)], int(text))


@cached(8)
def lines_from(setup: Setup) -> dict[str, list[Cells]]:
    columns, rows = ([group.cells for group in setup.groups(kind)] for kind in ("columns", "rows"))
    sides = ([line[::way] for line in lines] for lines in (columns, rows) for way in (1, -1))
    return dict(zip(SIDES, sides, strict=True))


def _seen(line: Cells, values: Sequence[int]) -> Clue:
    return Clue("sees", line, len({*accumulate((values[cell] for cell in line), max)}))


def side_of(clue: Clue, setup: Setup) -> str:
    return next(side for side, lines in lines_from(setup).items() if clue.cells in lines)


@cached(64)
def _ways(length: int, symbols: int, count: int, distinct: bool) -> Ways:
    def step(state: tuple[int, int], value: int) -> tuple[int, int] | None:
        """The towers so far as a mask, or if they may repeat just the tallest; and how many show."""
        towers, shown, bit = *state, 1 << value
        if distinct and towers & bit:
            return None
        return towers | bit if distinct else max(towers, bit), shown + (bit > towers)

    return Ways(length, symbols, (0, 0), step, lambda state: state[1] == count)


class _View(NamedTuple):
    clue: Clue
    line: Group
    ways: Ways  # to fill it
    masks: tuple[int, ...]  # what they allow in each cell of an empty grid
    read: Callable[[list[int]], tuple[int, ...]]  # its marks, from the grid's


def _views(notes: Notes) -> list[_View]:
    return notes.prepared("sees", lambda clues: (_view(notes.setup, clue) for clue in clues))


@cached(512)
def _view(setup: Setup, clue: Clue) -> _View:
    kind, symbols = "rows" if abs(clue.cells[1] - clue.cells[0]) == 1 else "columns", len(setup.symbols)
    ways = _ways(setup.size, symbols, clue.number, kind in setup.where("different"))
    masks = narrowed(ways, ((1 << symbols) - 1,) * setup.size)[1]
    return _View(clue, Group(kind, tuple(sorted(clue.cells))), ways, masks, itemgetter(*clue.cells))


def _edge(notes: Notes) -> Iterator[Finding]:
    """What the number says by itself: for many towers to show, the tall ones stand back."""
    for clue, line, _, masks, read in _views(notes):
        if _beyond(read(notes.marks), masks):
            keeps = notes.changes(clue.cells, masks)
            yield Finding(keeps, clue.cells, partial(_facts, notes.setup, clue), line, 0, [clue])


@cached(1 << 14)
def _beyond(marks: tuple[int, ...], masks: tuple[int, ...]) -> bool:
    return tuple(map(and_, marks, masks)) != marks


def _sight(few: bool, notes: Notes) -> Iterator[Finding]:
    """What all the orders that show so many towers have in common."""
    for clue, line, ways, _, read in _views(notes):
        count, masks = narrowed(ways, marks := read(notes.marks))
        if masks != marks and (count <= _FEW) == few:
            facts = partial(_facts, notes.setup, clue, ways.listed(marks) if few else ())
            yield Finding(notes.changes(clue.cells, masks), clue.cells, facts, line, clues=[clue])


def _facts(setup: Setup, clue: Clue, ways: Iterable[Cells] = ()) -> dict[str, Any]:
    return {"side": side_of(clue, setup), "number": clue.number, "ways": [*map(setup.spelled, ways)]}
