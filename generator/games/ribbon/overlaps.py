"""How two runs of symbols can overlap, and whether the tokens allow it."""

from typing import NamedTuple

from generator.caches import cached


class Shortage(NamedTuple):
    letter: str
    needed: int
    stock: int


@cached(1 << 14)
def shortage(text: str, tokens: str) -> Shortage | None:
    """The scarcest symbol of which `text` needs more than there are."""
    for letter in reversed(dict.fromkeys(tokens)):
        if text.count(letter) > tokens.count(letter):
            return Shortage(letter, text.count(letter), tokens.count(letter))
    return None


@cached(1 << 14)
def overlaps(first: str, second: str) -> tuple[tuple[str, str], ...]:
    """Each way for the end of `first` to be the start of `second`: the whole, and the part shared."""
    sizes = range(min(len(first), len(second)) - 1, 0, -1)
    return tuple((first + second[size:], second[:size]) for size in sizes if first.endswith(second[:size]))


def joins(one: str, other: str) -> list[str]:
    """Every overlap of two runs, in either order. Neither may hold the other."""
    return list(dict.fromkeys(whole for whole, _ in overlaps(one, other) + overlaps(other, one)))


@cached(1 << 14)
def clash(one: str, other: str, tokens: str) -> bool:
    """No row holds both: there are too few tokens to keep them apart, and too few for any overlap."""
    if one in other or other in one:
        return False
    return all(shortage(whole, tokens) for whole in (one + other, *joins(one, other)))


def fit(runs: frozenset[str], stock: dict[str, int], laid: str = "") -> bool:
    """Whether the runs can follow `laid`, apart or overlapping, if only symbols in `stock` can run out."""
    if any(laid.count(letter) > copies for letter, copies in stock.items()):
        return False
    rest = frozenset(run for run in runs if run not in laid)
    longer = (whole for run in rest for whole in (laid + run, *(way for way, _ in overlaps(laid, run))))
    return not rest or any(fit(rest, stock, whole) for whole in longer)


@cached(1 << 14)
def common_parts(*texts: str) -> list[str]:
    """The runs that every one of `texts` holds, longest first."""
    shortest = min(texts, key=len)
    parts = (
        shortest[at : at + size]
        for size in range(len(shortest), 1, -1)
        for at in range(len(shortest) - size + 1)
    )
    return [part for part in dict.fromkeys(parts) if all(part in text for text in texts)]
