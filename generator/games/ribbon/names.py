"""What a symbol is called once a publisher has given it a picture, or translated its name."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from generator.games.ribbon.model import Setup
from generator.inputs.art import ArtFile

if TYPE_CHECKING:
    from generator.inputs.style.wording import Wording

_CLASSIC = {(symbol.letter, symbol.name) for symbol in Setup().symbols}


def pictured(setup: Setup, art: Mapping[str, ArtFile]) -> Setup:
    """A name that the pack chose stays. A classic one, which would call a cat LEAF, gives way."""
    symbols = (
        symbol._replace(name=art[symbol.letter].name.upper())
        if symbol.letter in art and (not symbol.name or (symbol.letter, symbol.name) in _CLASSIC)
        else symbol
        for symbol in setup.symbols
    )
    return replace(setup, symbols=tuple(symbols))


def worded(setup: Setup, words: "Wording") -> dict[str, str]:
    return {symbol.letter: words.plain("symbol_name", symbol=symbol) for symbol in setup.symbols}
