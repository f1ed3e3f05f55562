"""Grid puzzles by plain backtracking, from the manual's rules. It shares no code with the program.

A cell is a name such as "B3". A clue is ("given", cell, symbol), ("less", cell, cell),
("sees", side, index, count) or ("sums", cells, total).
"""

import re
from itertools import combinations, islice

SIDES = ("top", "bottom", "left", "right")
BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3)}


def name(x, y):
    return f"{chr(65 + x)}{y + 1}"


def spot(cell):
    return ord(cell[0]) - 65, int(cell[1:]) - 1


def towers(heights):
    return sum(all(height > other for other in heights[:at]) for at, height in enumerate(heights))


class Game:
    def __init__(self, size, clues, symbols=None, **rules):
        self.size, self.kinds, self.symbols = size, clues.split(), symbols or "123456789"[:size]
        self.rules = {rule: groups.split() for rule, groups in rules.items()}
        self.rows = [[name(x, y) for x in range(size)] for y in range(size)]
        self.columns = [list(column) for column in zip(*self.rows, strict=True)]
        self.cells = [cell for row in self.rows for cell in row]

    def definition(self):
        return {"size": self.size, "symbols": self.symbols, "rules": self.rules, "clues": self.kinds}

    def beside(self, cell):
        (x, y), near = spot(cell), ((0, -1), (-1, 0), (1, 0), (0, 1))
        return [name(x + a, y + b) for a, b in near if 0 <= x + a < self.size and 0 <= y + b < self.size]

    def line(self, side, index):
        line = (self.columns if side in ("top", "bottom") else self.rows)[index]
        return line if side in ("top", "left") else line[::-1]

    def groups(self, kind, clues):
        if kind == "cages":
            return [sorted(clue[1], key=self.cells.index) for clue in clues if clue[0] == "sums"]
        if kind == "diagonals":
            return [
                [row[at] for at, row in enumerate(self.rows)],
                [row[~at] for at, row in enumerate(self.rows)],
            ]
        if kind == "boxes":
            (high, wide), boxes = BOXES[self.size], {}
            for cell in self.cells:
                boxes.setdefault((spot(cell)[0] // wide, spot(cell)[1] // high), []).append(cell)
            return list(boxes.values())
        return self.rows if kind == "rows" else self.columns

    def _checks(self, clues):
        """Cells, and a test of their symbols. It passes whatever it cannot judge while some are None."""
        rank = self.symbols.index

        def whole(test):
            return lambda row: None in row or test(row)

        def at_most(share):
            return lambda row: all(row.count(each) <= share for each in row if each)

        for rule, kind in ((rule, kind) for rule, kinds in self.rules.items() for kind in kinds):
            groups = self.groups(kind, clues)
            for group in groups:
                if rule == "different":
                    yield from ((pair, lambda row: row[0] != row[1]) for pair in combinations(group, 2))
                elif rule == "balanced":
                    yield group, at_most(len(group) // len(self.symbols))
                elif rule == "no_three":
                    for x, y in map(spot, group):
                        for a, b in [(1, 1), (-1, 1)] if kind == "diagonals" else [(1, 0), (0, 1)]:
                            if set(run := [name(x + a * at, y + b * at) for at in range(3)]) <= set(group):
                                yield run, at_most(2)
            for one, other in combinations(groups, 2) if rule == "no_twins" else ():
                yield one + other, whole(lambda row, cut=len(one): row[:cut] != row[cut:])  # noqa: B008
        for kind, *rest in clues:
            if kind == "less":
                yield rest, whole(lambda row: rank(row[0]) < rank(row[1]))
            elif kind == "sees":
                yield self.line(*rest[:2]), whole(lambda row, n=rest[2]: towers([*map(rank, row)]) == n)
            elif kind == "sums":
                yield rest[0], whole(lambda row, total=rest[1]: sum(map(int, row)) == total)

    def solutions(self, clues, most=None, dice=None):
        """Each as its rows, one after another. With `dice`, they come in a random order."""
        checks, filled = {cell: [] for cell in self.cells}, dict.fromkeys(self.cells)
        options = {
            cell: dice.sample(self.symbols, len(self.symbols)) if dice else self.symbols for cell in filled
        }

        def fitting(cell, symbols, cells, test):
            return [s for s in symbols if test([s if each == cell else filled[each] for each in cells])]

        for cells, test in self._checks(clues):
            for cell in cells:
                checks[cell].append((cells, test))
            if len(cells) == 1:
                options[cells[0]] = fitting(cells[0], options[cells[0]], cells, test)
        for _, cell, symbol in (clue for clue in clues if clue[0] == "given"):
            options[cell] = [each for each in options[cell] if each == symbol]

        def onward(options):
            if not options:
                yield "".join(filled.values())
                return
            cell = min(options, key=lambda each: len(options[each]))
            for filled[cell] in options[cell]:  # noqa: B020
                rest = {each: symbols for each, symbols in options.items() if each != cell}
                for cells, test in checks[cell]:
                    for other in cells:
                        if other in rest:
                            rest[other] = fitting(other, rest[other], cells, test)
                yield from onward(rest)
            filled[cell] = None

        return list(islice(onward(options), most))

    def true_clues(self, dice):
        """Every clue of a random answer, shuffled; and that answer."""
        for _ in range(50):
            cages = self._cages(dice) if "sums" in self.kinds else []
            [answer] = self.solutions([], 1, dice)
            at = dict(zip(self.cells, answer, strict=True))
            clues = [("sums", cage, sum(int(at[cell]) for cell in cage)) for cage in cages]
            clues += [("given", cell, at[cell]) for cell in self.cells]
            kept = clues[len(cages) :]
            for cage in clues[: len(cages)]:  # those that keep the rules for cages
                kept += [cage] if "cages" not in str(self.rules) or self.solutions([*kept, cage], 1) else []
            rank = {cell: self.symbols.index(symbol) for cell, symbol in at.items()}
            kept += [("less", a, b) for a in self.cells for b in self.beside(a) if rank[a] < rank[b]]
            for side, index in ((side, index) for side in SIDES for index in range(self.size)):
                kept.append(("sees", side, index, towers([rank[cell] for cell in self.line(side, index)])))
            if kept := [clue for clue in kept if clue[0] in self.kinds]:
                return dice.sample(kept, len(kept)), answer
        raise AssertionError("no clues")

    def _cages(self, dice):
        free, cages = dice.sample(self.cells, len(self.cells)), []
        while free:
            cage = [free.pop()]
            for _ in range(dice.randint(1, 3)):
                if near := [cell for each in cage for cell in self.beside(each) if cell in free]:
                    cage.append(dice.choice(near))
                    free.remove(cage[-1])
            cages.append(tuple(sorted(cage, key=self.cells.index)))
        return cages

    def written(self, clues):
        """A card's keys."""
        of = {
            kind: [clue[1:] for clue in clues if clue[0] == kind]
            for kind in ("given", "less", "sees", "sums")
        }
        given, seen = dict(of["given"]), {(side, index): str(count) for side, index, count in of["sees"]}
        card = {
            "given": ["".join(given.get(cell, ".") for cell in row) for row in self.rows],
            "less": [f"{low} < {high}" for low, high in of["less"]],
            "sees": {side: " ".join(seen.get((side, at), ".") for at in range(self.size)) for side in SIDES},
            "sums": [f"{' '.join(cells)} = {total}" for cells, total in of["sums"]],
        }
        return {kind: card[kind] for kind in self.kinds}

    def read(self, card):
        """The clues of a card that is written in the plainest way."""
        given = zip(self.cells, "".join(card.get("given", ())), strict=False)
        sees = (
            (side, *each) for side, row in card.get("sees", {}).items() for each in enumerate(row.split())
        )
        return [
            *(("given", cell, symbol) for cell, symbol in given if symbol != "."),
            *(("sees", side, at, int(count)) for side, at, count in sees if count != "."),
            *map(self.named, [*card.get("less", ()), *card.get("sums", ())]),
        ]

    def named(self, text):
        """The clue that a message names."""
        if found := re.fullmatch(r"(\d) at the (\w+), by (\w+)", text):
            return "sees", found[2], spot(found[3])[found[2] in ("left", "right")], int(found[1])
        *cells, sign, last = text.split()
        if sign == "=":
            return "sums", tuple(cells), int(last)
        return ("less", cells[0], last) if sign == "<" else ("given", last, cells[0])
