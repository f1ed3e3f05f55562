"""Why a grid puzzle does not hold, and the changes of one clue that mend it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from generator.games.game import Remark
from generator.games.grid.clues import CLUES
from generator.games.grid.model import Puzzle, broken_rules
from generator.games.grid.prover import Prover, Values, prover_of
from generator.games.grid.shape import Clue, Setup
from generator.problems import Refusal, counted, listed

_ROUNDS = 60  # of the search for a smaller clash
_WORK = 8_000_000  # for one card's clash, and again for its fixes: about a second each


class _Allowance:
    """Ends a search that the verdict does not depend on, as the prover's own limit does: with a Refusal."""

    def __init__(self) -> None:
        self._left = _WORK

    @contextmanager
    def asking(self, prover: Prover) -> Iterator[None]:
        if self._left < 0:
            raise Refusal
        before = prover.work
        yield
        self._left -= max(prover.work - before, 0)

    def meets(self, prover: Prover, clues: Iterable[Clue]) -> bool:
        with self.asking(prover):
            return prover.meets(prover.assuming(clues))


def hopeless(setup: Setup) -> Remark | None:
    try:
        if prover_of(setup).meets([]):
            return None
    except Refusal:  # a card's clues may still make its own search short
        return None
    summary = f"no grid of {setup.size} × {setup.size} keeps all the game's rules"
    return Remark("unsolvable", summary, "Take a rule out of its game.yaml, or use another size.")


def unreachable(setup: Setup, answer: str) -> str | None:
    return next(iter(breaches(Puzzle(setup, ()), answer)), None)


def breaches(puzzle: Puzzle, row: str) -> list[str]:
    setup, values = puzzle.setup, puzzle.setup.values(row)
    rules = [
        f"it breaks `{rule}` from {setup.name(group.cells[0])} to {setup.name(group.cells[-1])}"
        for rule, group in broken_rules(setup, puzzle.clues, values)
    ]
    clues = [
        f"it breaks the clue {_named(clue, setup)}"
        for clue in puzzle.clues
        if not _holds(clue, setup, values)
    ]
    return [*clues, *rules][:5]


def _named(clue: Clue, setup: Setup) -> str:
    return CLUES[clue.kind].named(clue, setup)


def _holds(clue: Clue, setup: Setup, values: Values) -> bool:
    return CLUES[clue.kind].holds(clue, setup, values)


def side_by_side(setup: Setup, grids: Mapping[str, str]) -> list[str]:
    (one, other), size = grids.values(), setup.size
    differ = [cell for cell in range(setup.length) if one[cell] != other[cell]]
    marks = "".join("^" if cell in differ else "." for cell in range(setup.length))
    columns = [
        [f"{name}:", *(" ".join(row[at : at + size]) for at in range(0, len(row), size))]
        for name, row in {**grids, "differ": marks}.items()
    ]
    lines = [
        "".join(part.ljust(max(2 * size + 3, 10)) for part in parts).rstrip()
        for parts in zip(*columns, strict=True)
    ]
    names = setup.names(differ)
    return [
        *lines,
        f"they differ in {listed(names if len(names) <= 12 else [*names[:11], f'{len(names) - 11} more'])}",
    ]


def conflict(puzzle: Puzzle) -> list[str]:
    """A clash has a clue from outside each set that can be met, so it is a hitting set of those."""
    from pysat.examples.hitman import Hitman  # type: ignore[import-untyped]

    prover, clues, allowance = prover_of(puzzle.setup, puzzle.clues), puzzle.clues, _Allowance()

    def meets(chosen: Sequence[int]) -> bool:
        return allowance.meets(prover, (clues[at] for at in chosen))

    clash, how = list(range(len(clues))), "perhaps fewer do"
    with suppress(Refusal), Hitman(htype="sorted") as hitman:
        if not meets([]):
            return []
        for at in range(len(clues)):
            if not meets(fewer := [each for each in clash if each != at]):
                clash = fewer
        how = "none of them can be left out"
        for _ in range(_ROUNDS):
            if len(chosen := sorted(hitman.get())) >= len(clash) or not meets(chosen):
                clash, how = min(clash, chosen, key=len), "no fewer do"
                break
            for at in range(len(clues)):
                if at not in chosen and meets([*chosen, at]):
                    chosen.append(at)
            hitman.hit([at for at in range(len(clues)) if at not in chosen])
    named = "; ".join(_named(clues[at], puzzle.setup) for at in clash)
    if len(clash) == 1:
        return [f"no grid meets the clue {named}"]
    return [f"{counted(len(clash), 'clue')} clash, and {how}: {named}"]


def fixes(puzzle: Puzzle, answer: str | None) -> Iterator[tuple[str, Puzzle]]:
    setup, allowance = puzzle.setup, _Allowance()
    wanted, known = answer and setup.values(answer), [setup.values(row) for row in puzzle.solve().rows]

    def met_by(clues: Sequence[Clue], values: Values) -> bool:
        return all(_holds(clue, setup, values) for clue in clues[::-1]) and not any(
            broken_rules(setup, clues, values)
        )

    with suppress(Refusal):
        for text, clues in _changes(puzzle, allowance):
            if (wanted and not met_by(clues, wanted)) or sum(met_by(clues, each) for each in known[-40:]) > 1:
                continue
            with allowance.asking(prover := prover_of(setup, clues)):
                found = prover.unique(clues)
            if isinstance(found, list):
                yield text, Puzzle(setup, tuple(clues))
            elif found and (other := prover.found()) not in known:
                known.append(other)


def _changes(puzzle: Puzzle, allowance: _Allowance) -> Iterator[tuple[str, list[Clue]]]:
    """Too many answers call first for one more clue; and none, for a change to one in every clash."""
    setup, clues, prover = puzzle.setup, list(puzzle.clues), prover_of(puzzle.setup, puzzle.clues)
    for kind in sorted(setup.clues, key=lambda kind: kind != "given") if puzzle.solve().number else ():
        for new in CLUES[kind].possible(setup, puzzle.of_kind(kind)):
            yield f"add {_named(new, setup)}", [*clues, new]
    removals = []
    for at, clue in enumerate(clues):
        if allowance.meets(prover, rest := clues[:at] + clues[at + 1 :]):
            removals.append((f"remove {_named(clue, setup)}", rest))
            for new in CLUES[clue.kind].others(clue, setup):
                yield f"change {_named(clue, setup)} to {_named(new, setup)}", [*rest[:at], new, *rest[at:]]
    yield from removals


def warnings(puzzle: Puzzle, answer: str | None) -> Iterator[Remark]:
    if len(puzzle.of_kind("given")) == puzzle.setup.length:
        yield Remark(
            "schema", "every cell is given, so there is nothing to solve", "Write . for each empty cell."
        )
