"""Tells a project's phrases that are so like the defaults that no page need be laid out to try them.

The default pages still fit with every phrase widened to `most_widths`: tests/design/test_headroom.py.
"""

import re
from collections.abc import Collection, Iterator

from jinja2 import nodes

from generator.inputs.style import syntax
from generator.inputs.style.fitting import ended, unbreakable
from generator.inputs.style.fonts import Font
from generator.inputs.style.markup import parse, plain, with_entities
from generator.problems import Log, Place

# These have no room to spare: most head a narrow column, and `numbers` is many words in many places.
TIGHT = {"numbers", "card_blank", "card_sum", "repair", "score_points", "score_total", "sheet_experiment"}
_TIMES = 1.3
_MORE = 1.5  # ems a phrase, since short ones grow most in translation
_LONG_WORD = 9  # ems, about 17 letters: whole sentences are set in columns that wide
_TAG = re.compile("<[^>]*>?")


def most_widths(usual: str, stretches: int, ruler: Font) -> tuple[float, float]:
    """In ems: for a stretch of text in a phrase that has so many, and for its longest word."""
    whole, word = _widths(shown(usual), ruler)
    more = _MORE / stretches
    return whole * _TIMES + more, max(word * _TIMES + more, min(whole / 4, _LONG_WORD))


def surely_fits(own: str, default: str, fonts: Collection[Font], ruler: Font) -> bool:
    """It has the default's expressions or none, its markup parses, it can be printed, and it is not wide."""
    if not (ours := syntax.tree(own)) or not (theirs := syntax.tree(default)):
        return False
    given, usual = _stretches(ours), _stretches(theirs)
    count = max(len(usual), 1)
    if ours == nodes.Template([nodes.Output([nodes.TemplateData("".join(given))])]):
        # Of the default, only what is outside every `if` and `for` is sure to have had room.
        sure = [text for part in theirs.body if isinstance(part, nodes.Output) for text in _stretches(part)]
        pairs = [(given[0], sure)]
    elif list(_code(ours)) == list(_code(theirs)):
        pairs = [(text, [was]) for text, was in zip(given, usual, strict=True)]
    else:
        return False
    if Log().attempt(parse, f"<span>{''.join(given)}</span>", [Place("", 1)]) is None:
        return False
    for text, before in pairs:
        printed = shown(text)
        # A filter may change its case.
        if any(font.faults(case) for font in fonts for case in (printed, printed.upper(), printed.lower())):
            return False
        most = [most_widths(each, count, ruler) for each in before]
        whole, word = _widths(printed, ruler)
        if whole > sum(each for each, _ in most) or word > max((each for _, each in most), default=0):
            return False
    return any(shown(text).strip() for text in given)


def shown(stretch: str) -> str:
    return re.sub("[ \n]+", " ", plain(with_entities(_TAG.sub("", stretch))))


def _widths(text: str, ruler: Font) -> tuple[float, float]:
    """Of it all, and of its longest word."""
    words = (ruler.width(ended(word).rstrip(" "), 1) for word in unbreakable(text))
    return ruler.width(text, 1), max(words, default=0)


def _stretches(node: nodes.Node) -> list[str]:
    return [each.data for each in node.find_all(nodes.TemplateData)]


def _code(node: nodes.Node) -> Iterator[object]:
    """All but the words. Tags count, and so does a space that parts a word from a value."""
    yield type(node)
    if isinstance(node, nodes.TemplateData):
        yield _TAG.findall(node.data), node.data[:1] in " \n", node.data[-1:] in " \n"
        return
    for name, value in node.iter_fields():
        yield name
        for each in value if isinstance(value, list) else [value]:
            yield from _code(each) if isinstance(each, nodes.Node) else [each]
    yield None
