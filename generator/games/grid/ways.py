"""All the ways to fill some cells that a rule or a clue allows, without listing them.

Ways that have come to the same *state* go on alike, so they are kept as layers of moves between states.
The prover and the reasoner both work from these.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from generator.caches import cached

Move = tuple[int, int, int]  # from a state of this layer, by a value, to a state of the next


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
