"""Fills lines with words. reportlab's Paragraph would also parse the text, at a fifth of a build's time."""

import html
import re
from collections.abc import Iterator, Mapping
from itertools import groupby

from generator.caches import cached
from generator.inputs.style.fitting import ended, unbreakable
from generator.inputs.style.theme import Style

Run = tuple[Style, str]


def runs_of(markup: str, styles: Mapping[str, Style]) -> list[Run]:
    """`styles` has "" for plain text, "b" and "i". Where tags nest, the inner one wins."""
    runs, open_tags = [], [""]
    for index, part in enumerate(re.split("<(/?[bi])>", markup)):
        if index % 2 == 0:
            runs.append((styles[open_tags[-1]], html.unescape(part)))
        elif part[0] == "/":
            open_tags.pop()
        else:
            open_tags.append(part)
    return runs


def lines_of(runs: list[Run], width: float) -> Iterator[list[Run]]:
    """Each line keeps the space or break that ends it, or lines would run together in extracted text."""
    line: list[Run] = []
    used = 0.0
    for whole in _words(tuple(runs)):
        for word, visible, full in [whole] if whole[1] <= width + 0.01 else _cut(whole[0], width):
            if line and (used + visible > width + 0.01 or line[-1][1].endswith("\n")):
                yield _merged([*line[:-1], (line[-1][0], ended(line[-1][1]))])
                line, used = [], 0.0
            line += word
            used += full
    yield _merged(line)


def _cut(word: list[Run], width: float) -> Iterator[tuple[list[Run], float, float]]:
    """What is wider than a line gives way at its no-break spaces, and then between letters."""
    for style, text in word:
        for part in re.findall(r"\S+\s*|\s+", text):
            yield from (
                _measured(((style, each),)) for each in ([part] if style.width(part) <= width else part)
            )


def too_wide(runs: list[Run], width: float) -> list[str]:
    """The words that `lines_of` has to cut."""
    wide = (word for word, visible, _ in _words(tuple(runs)) if visible > width + 0.01)
    return ["".join(text for _, text in word) for word in wide]


def visible_width(runs: list[Run]) -> float:
    return sum(
        style.width(text.rstrip(" \n") if at == len(runs) else text)
        for at, (style, text) in enumerate(runs, 1)
    )


@cached(8192)  # words come again and again
def _measured(word: tuple[Run, ...]) -> tuple[list[Run], float, float]:
    """The word, its width at the end of a line, and its width within one."""
    style, text = word[-1]
    full = sum([style.width(text) for style, text in word])
    return [*word], full - style.width(text) + style.width(ended(text).rstrip(" \n")), full


@cached(1024)
def _words(runs: tuple[Run, ...]) -> list[tuple[list[Run], float, float]]:
    """The pieces between which a line may break. One may change style on the way."""
    styles, words, start = [style for style, text in runs for _ in text], [], 0
    for piece in unbreakable("".join(text for _, text in runs)):
        own = styles[start : start + len(piece)]
        words.append(
            [(own[0], piece)]
            if own.count(own[0]) == len(own)
            else _merged(list(zip(own, piece, strict=True)))
        )
        start += len(piece)
    return [_measured(tuple(word)) for word in words]


def _merged(line: list[Run]) -> list[Run]:
    return [
        (style, "".join(text for _, text in same)) for style, same in groupby(line, key=lambda run: run[0])
    ]
