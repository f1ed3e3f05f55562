"""What is wrong with a ribbon card, and which one fragment would mend it."""

from collections.abc import Iterator
from itertools import combinations, product

from generator.games.game import Remark
from generator.games.ribbon.model import Puzzle, Setup, fragments_of, starts
from generator.games.ribbon.solver import rows_of
from generator.problems import counted, listed


def hopeless(setup: Setup) -> Remark | None:
    # Cut a row between two symbols that no fragment joins, and its two parts can change places.
    span = setup.fragments * (setup.fragment_length - 1) + 1
    if span >= setup.length:
        return None
    summary = (
        f"no card of this setup can be unique: {setup.fragments} overlapping fragments of "
        f"{setup.fragment_length} span at most {span} symbols, and the row has {setup.length}"
    )
    fragments = -(-(setup.length - 1) // (setup.fragment_length - 1))
    length = -(-(setup.length - 1) // setup.fragments) + 1
    ways = [f"raise `fragments` to {fragments}"] if fragments <= 8 else []
    ways += [f"raise `fragment_length` to {length}"] if length <= 4 else []
    ways += [f"shorten the row to {span} symbols"] if span >= 5 else []
    return Remark(
        "schema", summary, f"To mend it, {listed(ways or ['use more and longer fragments'], 'or')}."
    )


def unreachable(setup: Setup, answer: str) -> str | None:
    if wrong := breaches(Puzzle(setup, ()), answer):
        return wrong[0]
    rows, held = rows_of(setup.tokens), fragments_of(answer, setup.fragment_length)
    if twins := [row for row in rows.first(rows.holding_all(held), 2) if row != answer]:
        return f"every fragment of it is also in {twins[0]}"
    cards = combinations(held, min(setup.fragments, len(held)))  # a card may repeat a fragment
    if any(rows.holding_all(card).bit_count() == 1 for card in cards):
        return None
    return f"any {setup.fragments} of its fragments also fit another row"


def conflict(puzzle: Puzzle) -> list[str]:
    rows = rows_of(puzzle.setup.tokens)
    subsets = (
        subset for size in range(len(puzzle.fragments)) for subset in combinations(puzzle.fragments, size + 1)
    )
    smallest = next(subset for subset in subsets if not rows.holding_all(subset))
    counts = ", ".join(f"{symbol.copies} {symbol.letter}" for symbol in puzzle.setup.symbols)
    return [f"no row of {counts} holds {listed(smallest)}{(' together' if len(smallest) > 1 else '')}"]


def breaches(puzzle: Puzzle, row: str) -> list[str]:
    found = [f"it lacks {fragment}" for fragment in puzzle.fragments if fragment not in row]
    return found + [
        f"it has {row.count(letter)} {letter}, not {copies}"
        for letter, copies, _ in puzzle.setup.symbols
        if row.count(letter) != copies
    ]


def fixes(puzzle: Puzzle, answer: str | None) -> Iterator[tuple[str, Puzzle]]:
    setup, old = puzzle.setup, puzzle.fragments
    if answer and sorted(answer) != sorted(setup.tokens):
        return
    rows = rows_of(setup.tokens)
    others = {slot: old[:slot] + old[slot + 1 :] for slot in range(len(old))}
    left = {
        slot: kept
        for slot, rest in others.items()
        if (not answer or all(fragment in answer for fragment in rest)) and (kept := rows.holding_all(rest))
    }
    # If the one row left holds every fragment of a card that the answer meets, it is the answer.
    every = map("".join, product(setup.letters, repeat=setup.fragment_length))
    found = [
        (sum(map(str.__ne__, new, old[slot])), new in old, slot, new)
        for new in every
        if not answer or new in answer
        for slot, kept in left.items()
        if (kept & rows.holding(new)).bit_count() == 1
    ]
    for _, _, slot, new in sorted(found):
        if old.index(old[slot]) == slot:  # of two equal fragments, changing either is the same fix
            yield f"replace {old[slot]} with {new}", Puzzle(setup, (*old[:slot], new, *old[slot + 1 :]))


def warnings(puzzle: Puzzle, answer: str | None) -> Iterator[Remark]:
    for fragment in dict.fromkeys(puzzle.fragments):
        if (times := puzzle.fragments.count(fragment)) > 1:
            summary = f"the clue {fragment} is repeated: it is given {counted(times, 'time')}"
            yield Remark("repeated-clue", summary, "One occurrence meets them all, so replace the repeat.")
    if answer and in_ribbon_order(puzzle.fragments, answer):
        summary = "the fragments are printed in ribbon order, which gives the row away"
        yield Remark("clue-order", summary, "Shuffle them.")


def in_ribbon_order(fragments: tuple[str, ...], row: str) -> bool:
    reached = 0
    for fragment in fragments:
        later = [start for start in starts(fragment, row) if start >= reached]
        if not later:
            return False
        reached = later[0]
    return True
