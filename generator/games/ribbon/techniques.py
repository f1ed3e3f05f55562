"""The deductions that a ribbon player makes. All grow from one idea.

A *piece* is a run of symbols known to be in the ribbon: a fragment, or a block from an earlier step.
A *crowd* is some pieces that, kept apart, would need more of one symbol than there are. So two of
them share that symbol, and each way to do so is an *option*. A technique is a way of settling which.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import NamedTuple

from generator.games.reasoning import MOST_CASES
from generator.games.ribbon.overlaps import Shortage, clash, common_parts, joins, overlaps, shortage

# Cheapest first.
TECHNIQUES = {
    "join": "easy",
    "shared_part": "medium",
    "no_room": "medium",
    "scarce_symbol": "hard",
    "cases": "expert",
}


class Piece(NamedTuple):
    text: str
    clues: tuple[int, ...]  # the fragments that it was made from
    made_by: "Deduction | None" = None
    trial: int = 0  # it is only supposed: the first such block of its case, or the second


class Clash(NamedTuple):
    """A piece that fits nowhere: not apart, and not by any of these overlaps."""

    piece: Piece
    short: Shortage
    overlaps: list[tuple[str, Shortage | None]]

    @property
    def letters(self) -> list[str]:
        """The symbols that run out, one way or another."""
        shortages = (self.short, *(short for _, short in self.overlaps))
        return list(dict.fromkeys(short.letter for short in shortages if short))


class Option(NamedTuple):
    text: str
    first: Piece
    second: Piece
    short: Shortage | None = None  # it needs more tokens than there are
    chain: tuple["Deduction", ...] = ()  # what would follow from it, before the clash
    clash: Clash | None = None

    @property
    def shared(self) -> int:
        return len(self.first.text) + len(self.second.text) - len(self.text)

    @property
    def fails(self) -> bool:
        return bool(self.short or self.clash)


@dataclass(slots=True)
class Deduction:
    technique: str
    block: str
    crowd: tuple[Piece, ...]
    short: Shortage
    options: list[Option]
    number: int = 0  # of its step, which names its block; known only once the steps are chosen

    @property
    def kept(self) -> list[Option]:
        return [option for option in self.options if not option.fails]

    def pieces(self) -> Iterator[Piece]:
        """Every piece that the argument mentions."""
        yield from self.crowd
        for option in self.options:
            for link in option.chain:
                yield from link.crowd
            if option.clash:
                yield option.clash.piece


class Knowledge:
    """What is known, and the deductions that it allows. `order` breaks ties, alike for twin cards."""

    def __init__(self, known: Sequence[Piece], tokens: str, order: Callable[[str], str]) -> None:
        self._tokens, self._order = tokens, order
        self._known = sorted(known, key=lambda piece: (len(piece.text), order(piece.text)))
        # A piece inside a longer one has nothing more to tell.
        self._open = [
            piece
            for at, piece in enumerate(self._known)
            if not any(piece.text in later.text for later in self._known[at + 1 :])
        ]
        self._held = " ".join(piece.text for piece in self._open)

    def best(self, banned: set[str]) -> Deduction | None:
        for technique, links in (*((technique, 1) for technique in TECHNIQUES), ("cases", 2)):
            if found := [each for each in self._deductions(technique, links) if each.block not in banned]:
                return min(found, key=self._effort)
        return None

    def _effort(self, found: Deduction) -> tuple[object, ...]:
        links = sum(len(option.chain) + bool(option.clash) for option in found.options)
        carries_on = any(piece.made_by for piece in found.crowd)
        crowd = [self._order(piece.text) for piece in found.crowd]
        size = len(found.options) + len(crowd) + links
        return size, not carries_on, self._order(found.block), crowd, self._order(found.short.letter)

    def _deductions(self, technique: str, links: int) -> Iterator[Deduction]:
        sizes = {"scarce_symbol": (3, 4), "cases": (2, 3, 4)}.get(technique, (2,))
        for crowd, short in (each for size in sizes for each in self._crowds(size)):
            options = self._options(crowd, short.letter)
            if len(options) > MOST_CASES:
                continue
            if technique not in ("join", "shared_part"):
                options = [self._tested(option) for option in options]
            if technique == "cases":
                options = [self._followed(option, links) for option in options]
            found = Deduction(technique, "", crowd, short, options)
            kept = [option.text for option in found.kept]
            block = self._new_part(kept) if kept else None
            if block and (technique != "join" or block in kept):
                # An option that holds the block anyway needs no refuting.
                plain = [Option(*each[:4]) if block in each.text else each for each in options]
                yield Deduction(technique, block, crowd, short, plain)

    def _crowds(self, size: int) -> Iterator[tuple[tuple[Piece, ...], Shortage]]:
        for crowd in combinations(self._open, size):
            together = "".join(piece.text for piece in crowd)
            if not (scarcest := shortage(together, self._tokens)):
                continue
            if size == 2:  # whichever symbol shows that two pieces overlap, their overlaps are the same
                yield crowd, scarcest
                continue
            for letter in dict.fromkeys(self._tokens):
                needed, stock = together.count(letter), self._tokens.count(letter)
                if needed - min(piece.text.count(letter) for piece in crowd) <= stock < needed:
                    yield crowd, Shortage(letter, needed, stock)

    def _options(self, crowd: tuple[Piece, ...], letter: str) -> list[Option]:
        found = {
            whole: Option(whole, first, second, shortage(whole, self._tokens))
            for first, second in permutations(crowd, 2)
            for whole, shared in overlaps(first.text, second.text)
            if letter in shared or len(crowd) == 2
        }
        return sorted(found.values(), key=lambda option: len(option.text))

    def _new_part(self, texts: list[str]) -> str | None:
        new = [part for part in common_parts(*texts) if part not in self._held]
        return min(new, key=lambda part: (-len(part), self._order(part)), default=None)

    def _clash(self, text: str) -> Clash | None:
        for piece in self._known:  # shortest first: a fragment is easier to check than a block
            if clash(text, piece.text, self._tokens) and (short := shortage(text + piece.text, self._tokens)):
                return Clash(
                    piece, short, [(way, shortage(way, self._tokens)) for way in joins(text, piece.text)]
                )
        return None

    def _tested(self, option: Option) -> Option:
        return option if option.short else option._replace(clash=self._clash(option.text))

    def _followed(self, option: Option, links: int) -> Option:
        """Suppose an option, and look for a few forced joins that then run into a clash."""
        if option.fails:
            return option
        supposed = Piece(
            option.chain[-1].block if option.chain else option.text, (), trial=len(option.chain) + 1
        )
        knowledge = Knowledge([*self._known, supposed], self._tokens, self._order)
        for link in sorted(knowledge._forced_joins(), key=self._effort):
            longer = option._replace(chain=(*option.chain, link), clash=knowledge._clash(link.block))
            if links > 1:
                longer = knowledge._followed(longer, links - 1)
            if longer.clash:
                return longer
        return option

    def _forced_joins(self) -> Iterator[Deduction]:
        for crowd, short in (*self._crowds(2), *self._crowds(3)):
            found = Deduction("join", "", crowd, short, self._options(crowd, short.letter))
            if len(found.options) <= MOST_CASES and found.kept:
                block = found.kept[0].text
                if all(block in option.text for option in found.kept) and self._new_part([block]) == block:
                    yield Deduction("join", block, crowd, short, found.options)
