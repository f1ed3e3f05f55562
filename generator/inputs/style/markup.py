"""The few HTML tags that wording may use."""

import html
import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

from markupsafe import Markup, escape

from generator.inputs.files import read_text
from generator.inputs.traced import origins_of, traced, traced_markup
from generator.problems import Place, Problem, Refusal, listed

_INLINE = ("b", "i")
_BLOCKS = ("h2", "h3", "p", "ul", "ol", "figure", "steps")
_CHILDREN = {
    "rules": ("section", "aside"),
    "section": _BLOCKS,
    "aside": _BLOCKS,
    "ul": ("li",),
    "ol": ("li",),
}


def plain(markup: str) -> str:
    """Without its tags. Each item of a list has a line of its own, which starts with a dash."""
    lines = (f"- {text}" if is_item else text for text, is_item in passages(markup))
    return traced(html.unescape(re.sub("</?[bi]>", "", "\n".join(lines))), origins_of(markup))


def as_markup(text: str, *sources: str) -> Markup:
    """Plain text, which may have been put together from `sources`."""
    return traced_markup(escape(text), origins_of(text, *sources))


def passages(markup: str) -> list[tuple[str, bool]]:
    """A phrase cut at its lists: each stretch of text, and whether it is an item."""
    if "<ul" not in markup:
        return [(markup, False)]
    parts = re.split("<li>(.*?)</li>", re.sub("</?ul>", "", markup), flags=re.DOTALL)
    parts = [traced(text.strip(" "), origins_of(markup)) for text in parts]
    return [(text, at % 2 == 1) for at, text in enumerate(parts) if text]


def with_entities(markup: str) -> str:
    """HTML's entities as XML knows them. People type a bare & for "and", so that is text too."""
    return re.sub(r"&(?:#?\w+;)?", lambda entity: escape(html.unescape(entity[0])), markup)


def inner(element: Element) -> str:
    """An element's text, as markup with its spaces tidied."""

    def text(part: Element) -> str:
        children = (f"<{child.tag}>{text(child)}</{child.tag}>{escape(child.tail or '')}" for child in part)
        return f"{escape(part.text or '')}{''.join(children)}"

    return re.sub("[ \t\n]+", " ", text(element)).strip(" ")


def parse(markup: str, sources: Sequence[Place]) -> Element:
    try:
        root = fromstring(with_entities(markup))
    except ParseError as error:
        near = markup.split("\n")[error.position[0] - 1]
        summary = f"the markup is broken at or before this: {str(error).partition(':')[0]}"
        remedy = "Close every tag, and write &lt; for a < that is text."
        raise Refusal(
            Problem("syntax", summary, remedy, locate(re.sub(' at=".*?"', "", near).strip(), sources))
        ) from error
    for parent in root.iter():
        allowed = _CHILDREN.get(
            parent.tag, (*_INLINE, "ul") if parent is root and root.tag == "p" else _INLINE
        )
        stray = [f"<{child.tag}" for child in parent if child.tag not in allowed]
        if parent.tag in _CHILDREN:  # text outside a paragraph would not be printed
            stray += filter(
                None, (text.strip() for text in (parent.text or "", *(c.tail or "" for c in parent)))
            )
        if stray:
            remedy = f"Inside <{parent.tag}>, use only {listed(f'<{tag}>' for tag in allowed)}."
            raise Refusal(
                Problem("syntax", f"{stray[0][:40]} cannot stand here", remedy, locate(stray[0], sources))
            )
    return root


def locate(rendered: str, sources: Sequence[Place]) -> Place:
    """The line of a template that most likely made this piece of its output."""
    if sources[0].line:
        return sources[0]
    words = set(re.findall(r"<?\w+", rendered))
    lines = (
        Place(source.file, number, 1, line)
        for source in sources
        for number, line in enumerate(read_text(Path(source.file)).split("\n"), 1)
    )
    return max(
        lines,
        key=lambda place: (rendered in place.source, len(words & set(re.findall(r"<?\w+", place.source)))),
    )
