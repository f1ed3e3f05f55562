"""Takes clues away from a full grid, for as long as some techniques still solve it."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from generator.games.dice import Dice
from generator.games.grid.clues import CLUES
from generator.games.grid.clues.sums import cage_of
from generator.games.grid.model import broken_rules
from generator.games.grid.notes import Notes, Technique
from generator.games.grid.prover import Values, prover_of
from generator.games.grid.shape import Clue, Setup

Unit = tuple[Clue, ...]  # clues that stay or go together
_LARGEST = 4  # cells of a cage


class Ladder(NamedTuple):
    techniques: list[Technique]  # they must solve the card
    too_few: list[Technique]  # these must not


class Dig:
    """One try at a card. Sound steps that fill the grid also show that it has one answer."""

    def __init__(self, setup: Setup, values: Values, ladder: Ladder, dice: Dice) -> None:
        self.setup, self.values, self.dice = setup, values, dice
        self.techniques, self.too_few = ladder
        self.easy = [each for each in self.techniques if each.grade == "easy"]
        self.gentle = self.easy == self.techniques
        self._plain = setup.clues == ("given",) and bool(setup.where("different"))  # like Sudoku
        self.work = 0  # it rises with the time taken, but is the same on every machine

    def solves(self, notes: Notes, techniques: Sequence[Technique]) -> bool:
        """Goes round all the easy ones, and on to a harder one only when those find nothing."""
        going = True
        while going and notes.open:
            going = False
            for technique in techniques:
                if (hard := technique.grade != "easy") and going:
                    break
                self.work += self.setup.length
                for found in technique.find(notes):
                    going = True
                    for cell, mask in found.keeps:
                        notes.keep(cell, mask)
                    if hard:
                        break
        return not notes.open

    def clues(self, symmetric: bool = True, gifts: int = 0) -> list[Clue] | None:
        """None if it comes out too hard or too easy. `gifts` are givens that stay, needed or not."""
        setup = self.setup
        units = {kind: self._units(kind, symmetric) for kind in setup.clues if kind != "sums"}
        givens, fixed = units.pop("given", []), list[Clue]()
        if self.too_few and not gifts and self._plain:
            return self._from_unique(givens)
        while givens and len(fixed) < gifts:
            fixed += givens.pop()
        if "sums" in setup.clues:
            cages = [(cage,) for cage in self._cages([*fixed, *_flat(chain(*units.values()))])]
            if units:
                units["sums"] = self.dice.shuffled(cages)
            else:  # they cover the grid
                fixed += _flat(cages)
        # Each of the game's kinds has a part in the card, and an easy card has more than it needs.
        for kind, some in units.items():
            spare = CLUES[kind].spare(setup) if self.gentle else 2
            fixed += _flat(some[:spare])
            del some[:spare]
        # Givens go first, so that the other clues carry the puzzle.
        others = self.dice.shuffled(chain(*units.values()))
        if not givens and not self.solves(Notes(setup, [*fixed, *_flat(others)]), self.techniques):
            return None
        givens = self._fewest([*fixed, *_flat(others)], givens)
        fixed += _flat(givens)
        fixed += _flat(self._fewest(fixed, others))
        return None if self.too_few and self.solves(Notes(setup, fixed), self.too_few) else fixed

    def _units(self, kind: str, symmetric: bool) -> list[Unit]:
        clues = CLUES[kind].true_of(self.setup, self.values)
        if symmetric and self._plain:
            opposite = (dict.fromkeys((clues[at], clues[~at])) for at in range((len(clues) + 1) // 2))
            return self.dice.shuffled(map(tuple, opposite))
        return self.dice.shuffled((clue,) for clue in clues)

    def _fewest(self, fixed: list[Clue], units: list[Unit]) -> list[Unit]:
        if not units or self.solves(notes := Notes(self.setup, fixed), self.easy):
            return []
        return self._needed(notes, units)

    def _needed(self, notes: Notes, units: list[Unit]) -> list[Unit]:
        """Tries without each in turn. By halves, so that what the other half shows is worked out once."""
        if len(units) == 1:
            return [] if not self.gentle and self.solves(notes, self.techniques) else units

        def beside(some: list[Unit], others: list[Unit]) -> list[Unit]:
            more = Notes(self.setup, _flat(others), notes)
            return [] if others and self.solves(more, self.easy) else self._needed(more, some)

        half = len(units) // 2
        first = beside(units[:half], units[half:])
        return first + beside(units[half:], first)

    def _from_unique(self, units: list[Unit]) -> list[Clue] | None:
        """Of givens alone, the prover soon finds the fewest. If those are too hard, some are put back."""
        most = units[len(units) * 2 // 5 :]  # the first nearly always go, so they are tried together
        kept = most if self.solves(Notes(self.setup, _flat(most)), self.easy) else units
        prover = prover_of(self.setup)
        says = {unit: prover.assuming(unit) for unit in kept}
        for unit in kept:
            mine, assumed = says.pop(unit), list(chain(*says.values()))
            if any(prover.meets([*assumed, -each]) for each in mine):
                says[unit] = mine
        kept, added = list(says), list[Unit]()
        self.work += len(units) * self.setup.length * 2
        if self.solves(stuck := Notes(self.setup, _flat(kept)), self.too_few):
            return None
        if self.solves(Notes(self.setup, (), stuck), self.techniques):
            return _flat(kept)
        for unit in units:
            tells = any(clue.cells[0] in stuck.open for clue in unit)
            if tells and not self.solves(notes := Notes(self.setup, unit, stuck), self.too_few):
                stuck, added = notes, [*added, unit]
                if self.solves(Notes(self.setup, (), stuck), self.techniques):
                    return _flat([*kept, *self._fewest(_flat(kept), added)])
        return None

    def _cages(self, others: list[Clue]) -> list[Clue]:
        """They grow from lone cells by joining a neighbour: the smallest first, so that few stay alone."""
        setup, values = self.setup, self.values
        if "cages" in setup.where("balanced") + setup.where("no_twins"):
            return self._lawful_cages()
        cages = dict(enumerate(CLUES["sums"].true_of(setup, values)))  # by each of their cells
        pairs = [
            (cell, near) for cell in range(setup.length) for near in setup.neighbours(cell) if cell < near
        ]
        pairs, tried = self.dice.shuffled(pairs), set()
        for most, pair in ((most, pair) for most in range(2, _LARGEST + 1) for pair in pairs):
            one, other = (cages[cell].cells for cell in pair)
            if one == other or len(cells := tuple(sorted(one + other))) > most or cells in tried:
                continue
            tried.add(cells)
            if min(len(one), len(other)) > 1 and (self.gentle or self.dice.below(2)):
                continue
            joined = cages | dict.fromkeys(cells, cage := cage_of(setup, cells, values))
            notes = Notes(setup, [*dict.fromkeys(joined.values()), *others])
            if not any(broken_rules(setup, [cage], values)) and self.solves(notes, self.techniques):
                cages = joined
        return list(dict.fromkeys(cages.values()))

    def _lawful_cages(self) -> list[Clue]:
        """Small cages that keep the rules, where lone cells would not."""
        setup, cages, free = self.setup, list[Clue](), set(range(self.setup.length))
        self.work += setup.length**2 * len(setup.symbols)
        size = len(setup.symbols) if "cages" in setup.where("balanced") else 3
        for start in self.dice.shuffled(range(setup.length)) * 3:
            cells = [start]
            while start in free and len(cells) < size:
                near = sorted(free.intersection(chain(*map(setup.neighbours, cells))).difference(cells))
                if not near:
                    break
                cells.append(self.dice.pick(near))
            cage = cage_of(setup, tuple(sorted(cells)), self.values)
            if start in free and not any(broken_rules(setup, [*cages, cage], self.values)):
                cages.append(cage)
                free -= {*cells}
        return cages


def _flat(units: Iterable[Unit]) -> list[Clue]:
    return [clue for unit in units for clue in unit]
