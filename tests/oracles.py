"""The games' rules, written again the slow and obvious way, and random cards to try them on."""

from functools import cache
from itertools import combinations, permutations, product

from generator.games.ribbon import model as ribbon
from generator.games.signal import model as signal


@cache
def arrangements(tokens):
    return sorted({"".join(row) for row in permutations(tokens)})


@cache
def repairs(received, max_digit, errors):
    rows = []
    for places in combinations(range(len(received)), errors):
        digits = "0123456789"[: max_digit + 1]
        choices = [digits.replace(old, "") if at in places else old for at, old in enumerate(received)]
        rows += map("".join, product(*choices))
    return sorted(rows)


def is_ribbon(puzzle):
    return isinstance(puzzle, ribbon.Puzzle)


def clues(puzzle):
    return puzzle.fragments if is_ribbon(puzzle) else puzzle.checks


def candidates(puzzle):
    """Every row that the rules allow before any clue is read."""
    setup = puzzle.setup
    return (
        arrangements(setup.tokens)
        if is_ribbon(puzzle)
        else repairs(puzzle.received, setup.max_digit, setup.errors)
    )


def meets(row, clue):
    return clue in row if isinstance(clue, str) else sum(int(row[at - 1]) for at in clue[0]) == clue[1]


def solutions(puzzle, some=None):
    rows = candidates(puzzle)
    for clue in clues(puzzle) if some is None else some:
        rows = [row for row in rows if meets(row, clue)]
    return rows


def damaged(puzzle, row):
    return {at + 1 for at, digit in enumerate(row) if digit != puzzle.received[at]}


def score(puzzle, row, marks=()):
    if is_ribbon(puzzle):
        found = sum(fragment in row for fragment in puzzle.fragments)
        points = {len(puzzle.fragments): 2, len(puzzle.fragments) - 1: 1}
        return points.get(found, 0) if sorted(row) == sorted(puzzle.setup.tokens) else 0
    [answer] = solutions(puzzle)
    return (set(marks) == damaged(puzzle, answer)) + (row == answer)


@cache
def ribbon_census():
    """Each set of five different fragments that some classic row holds, with those rows."""
    census = {}
    for row in arrangements("LLLLKKKRR"):
        for fragments in combinations(sorted({row[at : at + 3] for at in range(7)}), 5):
            census.setdefault(fragments, []).append(row)
    return census


def unique_ribbons():
    return [
        ribbon.Puzzle(ribbon.Setup(), fragments)
        for fragments, rows in ribbon_census().items()
        if len(rows) == 1
    ]


def ribbon_setup(copies, fragment_length, fragments):
    return ribbon.Setup(
        tuple(ribbon.Symbol(letter, count, "") for letter, count in copies.items()),
        fragment_length,
        fragments,
    )


RIBBON_SETUPS = [
    ribbon.Setup(),
    ribbon_setup({"A": 3, "B": 2}, 3, 2),
    ribbon_setup({"A": 2, "B": 2, "C": 2}, 2, 5),
    ribbon_setup({"A": 3, "B": 3, "C": 1, "D": 1}, 4, 3),
    ribbon_setup({"A": 4, "B": 4}, 4, 4),
]
SIGNAL_SETUPS = [
    signal.Setup(),
    signal.Setup(5, 1, 1, 3),
    signal.Setup(6, 9, 2, 4),
    signal.Setup(7, 1, 2, 5),
    signal.Setup(8, 2, 3, 7),
    signal.Setup(5, 2, 2, 2),
]


def random_card(setup, random, spoil=0.0):
    """A card cut from a true row, and that row. `spoil` is the chance that each clue is made up instead."""
    if isinstance(setup, ribbon.Setup):
        row, size = "".join(random.sample(setup.tokens, setup.length)), setup.fragment_length
        places = range(setup.length - size + 1)
        cut = (row[at : at + size] for at in random.sample(places, setup.fragments))
        made = (
            "".join(random.choices(setup.letters, k=size)) if random.random() < spoil else true
            for true in cut
        )
        return ribbon.Puzzle(setup, tuple(made)), row
    row = "".join(random.choices(setup.digits, k=setup.length))
    received = list(row)
    for at in random.sample(range(setup.length), setup.errors):
        received[at] = random.choice(setup.digits.replace(row[at], ""))
    checks = []
    for _ in range(setup.checks):
        size = setup.length // 2 if random.random() < 0.7 else random.randint(1, setup.length)
        positions = tuple(sorted(random.sample(range(1, setup.length + 1), size)))
        checks.append(
            signal.Check(positions, sum(int(row[at - 1]) for at in positions) + (random.random() < spoil))
        )
    return signal.Puzzle(setup, "".join(received), tuple(checks)), row
