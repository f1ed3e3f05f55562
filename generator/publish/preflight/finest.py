"""Measures a page's smallest type, thinnest line, palest grey and coarsest picture, from its operators."""

import math
from collections.abc import Iterator
from typing import Any

from generator.publish.preflight.operators import operands, operations

_TELLING = set(b"q Q cm w Tf Tm Tj TJ g G rg RG Do S s B B* b b*".split())
Scale = tuple[float, float]  # how much the matrix stretches across, and down


def finest(page: Any) -> dict[str, float]:
    """Those of "type" and "line" in points, "grey" as a share of black, and "dpi", that it has."""
    found: dict[str, float] = {}
    for what, value in _measures(page.get_contents(), page.get("/Resources", {}), (1, 1), 1, 0):
        found[what] = min(value, found.get(what, value))
    return found


def _measures(
    stream: Any, resources: Any, scale: Scale, weight: float, depth: int
) -> Iterator[tuple[str, float]]:
    saved, size, text = list[tuple[Scale, float]](), 0.0, 1.0
    for _, written, operator in operations(stream.get_data() if stream is not None else b""):
        if operator not in _TELLING:
            continue
        given = operands(written)
        match operator:
            case b"q":
                saved.append((scale, weight))
            case b"Q":
                scale, weight = saved.pop()
            case b"cm":
                scale = _scaled(scale, given)
            case b"w":
                weight = given[0]
            case b"Tf":
                size = given[1]
            case b"Tm":
                text = _scaled((1, 1), given)[1]
            case b"Tj" | b"TJ":
                yield "type", size * text * scale[1]
            case b"g" | b"G" | b"rg" | b"RG":
                yield from [("grey", 1 - min(given))] if min(given) < 1 else ()
            case b"Do":
                drawn = resources["/XObject"][given[0]]
                if drawn["/Subtype"] == "/Image":
                    yield "dpi", 72 * min(drawn["/Width"] / scale[0], drawn["/Height"] / scale[1])
                elif depth < 8:
                    inner = _scaled(scale, drawn.get("/Matrix", (1, 0, 0, 1)))
                    yield from _measures(drawn, drawn.get("/Resources", resources), inner, weight, depth + 1)
            case _:
                yield "line", weight * min(scale)


def _scaled(scale: Scale, matrix: Any) -> Scale:
    a, b, c, d = map(float, matrix[:4])
    return math.hypot(a * scale[0], b * scale[1]), math.hypot(c * scale[0], d * scale[1])
