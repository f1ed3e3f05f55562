from dataclasses import dataclass
from itertools import permutations

from generator.games.puzzle import Solutions

SIDE, DIGITS, BLANK = 4, "1234", "X"


@dataclass(frozen=True)
class Setup:
    length = SIDE * SIDE

    def as_pack(self):
        return {}


@dataclass(frozen=True)
class Puzzle:
    given: str  # the grid's rows one after another

    def as_pack(self):
        return {"given": self.given}

    def canonical(self):
        return self.given

    def solve(self):
        grids = [""]
        for start in range(0, SIDE * SIDE, SIDE):
            grids = [
                grid + "".join(row)
                for grid in grids
                for row in permutations(DIGITS)
                if all(
                    self.given[start + at] in (BLANK, digit) and digit not in grid[at::SIDE]
                    for at, digit in enumerate(row)
                )
            ]
        return Solutions(len(grids), tuple(grids[:2]))
