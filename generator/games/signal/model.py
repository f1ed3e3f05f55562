"""Signal Salvage: find the damaged digits of a row from sums that survived."""

from dataclasses import asdict, dataclass
from string import ascii_uppercase, digits
from typing import Any

from generator.games.puzzle import Solutions
from generator.games.signal.solver import Check, repaired, repairs


@dataclass(frozen=True)
class Setup:
    length: int = 8
    max_digit: int = 3
    errors: int = 2
    checks: int = 6

    @property
    def digits(self) -> str:
        return digits[: self.max_digit + 1]

    @property
    def labels(self) -> list[str]:
        """A capital for each check. No I: it passes for 1."""
        return list(ascii_uppercase.replace("I", "")[: self.checks])

    def as_pack(self) -> dict[str, Any]:
        return asdict(self)


def variant_name(setup: Setup) -> str:
    """What differs from the classic setup, as in row-of-5-1-error-3-checks."""
    errors = "{}-error" if setup.errors == 1 else "{}-errors"
    words = {"length": "row-of-{}", "max_digit": "digits-to-{}", "errors": errors, "checks": "{}-checks"}
    classic = Setup().as_pack()
    return "-".join(words[key].format(value) for key, value in asdict(setup).items() if value != classic[key])


@dataclass(frozen=True)
class Puzzle:
    setup: Setup
    received: str
    checks: tuple[Check, ...]

    def as_pack(self) -> dict[str, Any]:
        checks = [{"positions": list(check.positions), "sum": check.sum} for check in self.checks]
        return {"received": " ".join(self.received), "checks": checks}

    def solve(self) -> Solutions:
        found = repairs(self.received, self.checks, self.setup.max_digit, self.setup.errors)
        return Solutions(len(found), tuple([repaired(self.received, repair) for repair in found[:2]]))

    def canonical(self) -> tuple[str, tuple[Check, ...]]:
        return self.canonical_twin()[0]._in_order()

    def canonical_twin(self) -> tuple["Puzzle", bool]:
        """The first of this card's four twins, and whether that one is mirrored."""
        both = (self, self._inverted())
        twins = [(twin, False) for twin in both] + [(twin._mirrored(), True) for twin in both]
        return min(twins, key=lambda each: each[0]._in_order())

    def disguised(self) -> "Puzzle":
        twin = self._inverted()._mirrored()
        return Puzzle(self.setup, twin.received, twin.checks[::-1])

    def _inverted(self) -> "Puzzle":
        setup = self.setup
        digits = self.received.translate(str.maketrans(setup.digits, setup.digits[::-1]))
        sums = (
            Check(positions, setup.max_digit * len(positions) - total) for positions, total in self.checks
        )
        return Puzzle(setup, digits, tuple(sums))

    def _in_order(self) -> tuple[str, tuple[Check, ...]]:
        return self.received, tuple(sorted(self.checks))

    def _mirrored(self) -> "Puzzle":
        end = self.setup.length + 1
        checks = (
            Check(tuple(end - at for at in reversed(positions)), total) for positions, total in self.checks
        )
        return Puzzle(self.setup, self.received[::-1], tuple(checks))

    def steps(self, position: int) -> list[int]:
        """How far the digit at `position` could have to move."""
        digit = int(self.received[position - 1])
        return [step for step in range(-digit, self.setup.max_digit - digit + 1) if step]

    def damaged(self, row: str) -> list[int]:
        """The positions, counted from 1, in which `row` differs from what was received."""
        return [index + 1 for index, digit in enumerate(row) if digit != self.received[index]]
