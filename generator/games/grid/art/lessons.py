"""The rules' pictures: where each rule holds, what keeps to it, what each clue says, and the first moves."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from generator.caches import cached
from generator.drawing.layout.arrange import beside, centred, column_width, grid, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import SOLID, rect, stamp
from generator.drawing.layout.signs import CROSS, TICK
from generator.games.dice import Dice
from generator.games.grid.art.squares import Squares, cell_within, givens_of, with_edges, without_clues
from generator.games.grid.clues import CLUES, with_clues
from generator.games.grid.maker import practice_puzzle
from generator.games.grid.model import Puzzle
from generator.games.grid.reasoner import Reasoner
from generator.games.grid.rules import RULES
from generator.games.grid.shape import GROUPS, Setup
from generator.games.reasoning import Step

_SENTENCES = 4  # of the worked example, unless its first symbol needs more


def figure(pen: Pen, name: str, setup: Setup, width: float) -> Box | None:
    if name == "groups":
        return _groups(pen, setup, width)
    if name in RULES:
        return _rule(pen, setup, name, width)
    return _clue(pen, setup, name, width) if name in setup.clues else None


def _groups(pen: Pen, setup: Setup, width: float) -> Box:
    kinds, gap = [kind for kind in GROUPS if setup.uses(kind) and kind != "cages"] or GROUPS[:2], pen.mm(2.4)
    columns = max(min(len(kinds), int((width + gap) / (max(pen.mm(11.3), pen.smallest * 4.3) + gap))), 1)
    columns = 2 if (columns, len(kinds)) == (3, 4) else columns
    each, pictures = min(column_width(width, columns, gap), pen.mm(24)), []
    for kind in kinds:
        lit = [cell for group in setup.groups(kind)[kind != "diagonals" : 2] for cell in group.cells]
        plain = replace(without_clues(setup), rules=tuple(each for each in setup.rules if each[1] == "boxes"))
        squares = Squares(pen, plain, min(each, pen.mm(21)) / setup.size, lit)
        pictures.append(stack([squares.box, pen.para(f"group_{kind}", "footer", each, 0.5)], pen.mm(2), 0.5))
    return pen.figure(grid(pictures, columns, gap, gap), "groups_spoken", kinds=kinds)


def _rule(pen: Pen, setup: Setup, name: str, width: float) -> Box:
    examples, pictures, mark = RULES[name].examples(setup), [], pen.mm(4.4)
    for example, sign in zip(examples, (TICK, CROSS), strict=True):
        rows = example.split("\n")
        cell = min(((width - mark * 1.2) / len(rows) - mark * 1.5) / len(rows[0]), pen.mm(7.6))
        if cell < pen.smallest:  # a long row in large print: the words must do
            return Box(0, 0)
        cells = stack([pen.cells(row, cell, cell, "row").but(reads="") for row in rows], 0)
        pictures.append(beside([cells, stamp(sign, mark, mark)], mark / 2))
    whole = beside(pictures, mark) if 2 * pictures[0].width + mark < width else stack(pictures, pen.mm(2))
    good, bad = (list(example.replace("\n", "")) for example in examples)
    return pen.figure(whole, "rule_spoken", good=good, bad=bad)


def _clue(pen: Pen, setup: Setup, name: str, width: float) -> Box:
    row, clues = CLUES[name].example(setup)
    if not row:
        return Box(0, 0)
    cell = min(width / (len(row) + 2.4), pen.mm(8 if name == "sees" else 13))
    squares = with_clues(Squares(pen, setup, cell, shape=(len(row), 1)), clues)
    squares.symbols(dict(enumerate(row)), "", printed=())
    box = squares.box
    if name == "sees":
        box = stack([_towers(row, cell, len(setup.symbols)), box], cell * 0.1)
    facts = {"row": list(setup.spelled(row)), "numbers": [clue.number for clue in clues]}
    return pen.figure(centred(box, box.width + 2.4 * cell), f"{name}_spoken", **facts)


def _towers(row: list[int], cell: float, tallest: int) -> Box:
    """Those that show from the left are solid."""
    box = Box(cell * len(row), cell * 1.7)
    for at, (value, before) in enumerate(zip(row, accumulate([-1, *row], max), strict=False)):
        high = box.height * (value + 1) / tallest
        look = SOLID if value > before else {"stroke": "accent"}
        box.draw(rect(cell * (at + 0.2), box.height - high, cell * 0.6, high, **look))
    return box


@cached(4)
def _sample(setup: Setup) -> Puzzle:
    """For a kit with no practice card. Its answer is never shown."""
    return practice_puzzle(setup, Dice("sample"))


def first_moves(pen: Pen, setup: Setup, practice: Puzzle | None, width: float) -> tuple[Box, list[str]]:
    puzzle, cells = practice or _sample(setup), {setup.name(cell): cell for cell in range(setup.length)}
    moves = _opening(Reasoner(setup).reason(puzzle).steps)
    # Until something is crossed out, a single has no reason but the symbols that are written in.
    plain = (
        [*(bool(move["find"]["struck"]) for move in moves), True].index(True)
        if setup.where("different")
        else 0
    )
    said: list[str] = [
        pen.words.say(f"step_{move['technique']}", **move, plain=at < plain) for at, move in enumerate(moves)
    ]
    filled = {
        cells[name]: setup.symbols.index(sign) for move in moves for name, sign in move["find"]["placed"]
    }
    roomy = 8.4 if "sums" in setup.clues else 6.6
    side = pen.mm(max(54, roomy * setup.size + 14 * ("sees" in setup.clues)))
    squares = with_clues(Squares(pen, setup, cell_within(pen, setup, width, side), filled), puzzle.clues)
    squares.symbols(filled, "", givens_of(puzzle.clues))
    return pen.figure(with_edges(squares), "example_spoken", clues=puzzle.as_printed()), said


def _opening(steps: Sequence[Step]) -> list[dict[str, Any]]:
    """The first finds that write a symbol in, each after just the crossings-out that bear on it."""
    shown: list[dict[str, Any]] = []
    waiting: list[dict[str, Any]] = []
    for move in (
        {**step.facts, "finds": [find], "find": find} for step in steps for find in step.facts["finds"]
    ):
        if not move["find"]["placed"]:
            waiting.append(move)
            continue
        needed, looked_at = [move], set(move["find"]["cells"])
        for earlier in waiting[::-1]:
            if any(looked_at.intersection(each["cells"]) for each in earlier["find"]["struck"]):
                needed.insert(0, earlier)
                looked_at.update(earlier["find"]["cells"])
        if shown and len(shown) + len(needed) > _SENTENCES:
            break
        shown, waiting = shown + needed, [each for each in waiting if each not in needed]
    return shown[: _SENTENCES + 2]
