"""All the ways to fill some cells that a rule or a clue allows, without listing them.

Ways that have come to the same *state* go on alike, so they are kept as layers of moves between states.
The prover and the reasoner both work from these.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

from generator.caches import cached
from generator.games.grid.shape import values_in

Move = tuple[int, int, int]  # from a state of this layer, by a value, to a state of the next
_TABLED = 150_000  # ways, up to which it pays to give each a bit


class Ways:
    def __init__(
        self,
        length: int,
        symbols: int,
        start: Any,
        step: Callable[[Any, int], Any],
        done: Callable[[Any], bool],
    ) -> None:
        """`step` gives the state after one more value, or None if that value cannot stand there."""
        self.symbols = symbols
        self.layers: list[list[Move]] = []
        states = {start: 0}
        for _ in range(length):
            moves = [
                (at, value, step(state, value)) for state, at in states.items() for value in range(symbols)
            ]
            states = {}
            self.layers.append(
                [(at, value, states.setdefault(to, len(states))) for at, value, to in moves if to is not None]
            )
        alive = {at for state, at in states.items() if done(state)}
        for layer in reversed(self.layers):
            layer[:] = [move for move in layer if move[2] in alive]
            alive = {move[0] for move in layer}

    @cached_property
    def table(self) -> list[list[int]]:
        """For each cell and value, the ways that have it there, with a bit for each. Empty, if too many."""
        if not 0 < _within(self, [-1] * len(self.layers))[0] <= _TABLED:
            return []
        begun = {0: [b""]}
        for layer in self.layers:
            before, begun = begun, {}
            for at, value, to in layer:
                last = bytes([value])
                begun.setdefault(to, []).extend([way + last for way in before[at]])
        every, length = b"".join(way for ways in begun.values() for way in ways), len(self.layers)
        ones = [(b"0" * value + b"1").ljust(256, b"0") for value in range(self.symbols)]
        return [[int(every[at::length].translate(one), 2) for one in ones] for at in range(length)]

    def allows(self, values: Sequence[int]) -> bool:
        return narrowed(self, tuple(1 << value for value in values))[0] > 0

    def listed(self, masks: Sequence[int]) -> Iterator[tuple[int, ...]]:
        """Those that keep to these masks."""
        layers = _within(self, masks)[1]

        def onward(state: int, way: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
            if len(way) == len(layers):
                yield way
                return
            for at, value, to in layers[len(way)]:
                if at == state:
                    yield from onward(to, (*way, value))

        return onward(0, ())


@cached(1 << 16)
def narrowed(ways: Ways, masks: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    """How many ways keep to these masks, and the values that they use in each cell."""
    if ways.table:
        left = -1
        for having, mask in zip(ways.table, masks, strict=True):
            left &= sum([having[value] for value in values_in(mask)])
        return left.bit_count(), tuple(
            [
                sum([1 << value for value in values_in(mask) if having[value] & left])
                for having, mask in zip(ways.table, masks, strict=True)
            ]
        )
    count, layers = _within(ways, masks)
    return count, tuple(sum({1 << move[1] for move in layer}) for layer in layers)


def _within(ways: Ways, masks: Sequence[int]) -> tuple[int, list[list[Move]]]:
    counts, layers = {0: 1}, []
    for layer, mask in zip(ways.layers, masks, strict=True):
        layers.append(moves := [move for move in layer if move[0] in counts and mask >> move[1] & 1])
        before, counts = counts, {}
        for at, _, to in moves:
            counts[to] = counts.get(to, 0) + before[at]
    alive = set(counts)
    for layer in reversed(layers):
        layer[:] = [move for move in layer if move[2] in alive]
        alive = {move[0] for move in layer}
    return sum(counts.values()), layers
