"""New grid puzzles: every clue that is true of a full grid, loosened while a person can solve it."""

from collections.abc import Callable, Iterator, Sequence

from generator.games.dice import Dice
from generator.games.game import Wish
from generator.games.grid.clues import CLUES
from generator.games.grid.kinds import Loosening
from generator.games.grid.model import Puzzle, broken_rules
from generator.games.grid.notes import Notes, findings
from generator.games.grid.prover import Values, prover_of
from generator.games.grid.reasoner import techniques_of
from generator.games.grid.shape import Clue, Setup
from generator.games.reasoning import GRADES

_SYMMETRIC = 40  # tries in a row, after which symmetry has cost too much


class Maker:
    def __init__(self, name: str) -> None:
        words = name.upper().replace("_", "-").split("-")
        self.CODE_PREFIX = "".join(word[:1] for word in words[:3]) if words[1:] else words[0][:2]

    def candidates(self, setup: Setup, wish: Wish, dice: Dice) -> Iterator[Puzzle | None]:
        grades = {each.name: each.grade for each in techniques_of(setup)}
        least = GRADES.index(grades.get(wish.technique or "", GRADES[0]))
        reached = [grade for grade in GRADES[least:] if grade in grades.values()]
        if wish.technique not in (None, *grades) or wish.grade not in (None, *reached):
            return
        failed = 0
        while True:
            grade = wish.grade or (reached[0] if wish.technique else dice.pick(reached))
            values = setup.values(wish.answer) if wish.answer else full_grid(setup, dice)
            clues = dug(setup, values, grade, dice, symmetric=failed < _SYMMETRIC)
            easier = GRADES[GRADES.index(grade) - 1] if wish.grade in GRADES[1:] else None
            if clues is None or (easier and solves(setup, clues, easier)):
                failed += 1
                yield None
            else:
                failed = 0
                yield Puzzle(
                    setup,
                    tuple(sorted(clues, key=lambda clue: (setup.clues.index(clue.kind), sorted(clue.cells)))),
                )


def full_grid(setup: Setup, dice: Dice) -> Values:
    orders = [dice.shuffled(range(len(setup.symbols))) for _ in range(setup.length)]
    return prover_of(setup).first([], orders)


def solves(setup: Setup, clues: Sequence[Clue], grade: str) -> bool:
    """Sound steps that fill the grid also show that it has one answer."""
    for _ in findings(notes := Notes(setup, clues), techniques_of(setup, grade)):
        pass
    return not notes.open


def dug(setup: Setup, values: Values, grade: str, dice: Dice, symmetric: bool = True) -> list[Clue] | None:
    """None if even all the clues are not enough."""
    if setup.clues == ("given",) and setup.where("different"):
        return _dug_givens(setup, values, grade, dice, symmetric)
    # Givens go first, so that the other clues carry the puzzle. Cages grow last, from lone cells.
    kinds = sorted(setup.clues, key=lambda kind: (kind != "given", kind == "sums"))
    clues = {kind: CLUES[kind].true_of(setup, values) for kind in kinds}
    if "sums" in clues and "cages" in setup.where("balanced") + setup.where("no_twins"):
        clues["sums"] = _lawful(setup, values, dice)
    elif "sums" in clues:
        kinds = [kind for kind in kinds[::-1] if kind != "given"]
        clues["given"] = []

    def holds(kind: str, fewer: list[Clue]) -> bool:
        every = [clue for some in (clues | {kind: fewer}).values() for clue in some]
        return not (kind == "sums" and any(broken_rules(setup, fewer, values))) and solves(
            setup, every, grade
        )

    if not holds(kinds[0], clues[kinds[0]]):
        return None
    for kind in kinds:
        moves = CLUES[kind].loosenings(setup, clues[kind], values, dice)
        _loosen(clues[kind], moves, lambda fewer, _, kind=kind: holds(kind, fewer), kind != "sums")  # type: ignore[misc]
    every = [clue for some in clues.values() for clue in some]
    lone = [clue for clue in every if clue.kind == "sums" and len(clue.cells) == 1 and "given" in setup.clues]
    return [Clue("given", clue.cells, values[clue.cells[0]]) if clue in lone else clue for clue in every]


def _lawful(setup: Setup, values: Values, dice: Dice) -> list[Clue]:
    """Small cages that keep the rules, where lone cells would not."""
    cages: list[Clue] = []
    size = len(setup.symbols) if "cages" in setup.where("balanced") else 3
    for cell in dice.shuffled(range(setup.length)):
        taken, cells = {each for cage in cages for each in cage.cells}, [cell]
        while cell not in taken and len(cells) < size:
            if not (
                near := [
                    n for each in cells for n in setup.neighbours(each) if n not in taken and n not in cells
                ]
            ):
                break
            cells.append(dice.pick(near))
        cage = Clue("sums", tuple(sorted(cells)), sum(int(setup.symbols[values[each]]) for each in cells))
        if cell not in taken and not any(broken_rules(setup, [*cages, cage], values)):
            cages.append(cage)
    return cages


def _loosen(
    clues: list[Clue],
    moves: Iterator[Loosening],
    holds: Callable[[list[Clue], Sequence[Clue]], bool],
    in_bulk: bool,
) -> None:
    """Takes each move after which the card `holds`. The first nearly all do, so they are tried together."""
    if in_bulk:
        waiting, count = list(moves), 0
        for share in (1, 2, 3):
            gone = {clue for taken, _ in waiting[: len(waiting) // share] for clue in taken}
            if holds(fewer := [clue for clue in clues if clue not in gone], sorted(gone)):
                clues[:], count = fewer, len(waiting) // share
                break
        moves = iter(waiting[count:])
    for taken, put in moves:
        if holds(fewer := [*(clue for clue in clues if clue not in taken), *put], taken):
            clues[:] = fewer


def _dug_givens(setup: Setup, values: Values, grade: str, dice: Dice, symmetric: bool) -> list[Clue]:
    """As above, but opposite givens go together; and the prover, which is quicker, rules out what it can."""
    givens, prover, last = CLUES["given"].true_of(setup, values), prover_of(setup), setup.length - 1
    pairs = (
        [{givens[at], givens[last - at]} for at in range(last // 2 + 1)]
        if symmetric
        else [{each} for each in givens]
    )
    moves: list[Loosening] = [(sorted(pair), []) for pair in dice.shuffled(pairs)]

    def unique(fewer: list[Clue], taken: Sequence[Clue]) -> bool:
        assumed = prover.assuming(fewer)
        return not any(prover.meets([*assumed, prover.has_not(clue)]) for clue in taken)

    _loosen(clues := list(givens), iter(moves), unique, in_bulk=False)
    if not solves(setup, clues, grade):  # else every card on the way could be solved too
        _loosen(
            clues := list(givens),
            iter(moves),
            lambda fewer, taken: unique(fewer, taken) and solves(setup, fewer, grade),
            False,
        )
    return clues
