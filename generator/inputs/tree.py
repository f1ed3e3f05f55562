"""YAML as a tree of nodes. Every scalar stays text, so `02310102` is never octal and `no` never false.

The tree is built from the parser's events, which lets the limits stop a bomb before it grows.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from generator.inputs import limits
from generator.inputs.source import Source, read_source
from generator.problems import Log, Place, Problem, Refusal

_TOO_DEEP = (f"values are nested over {limits.DEPTH} deep", "Flatten them.", "limit")
# A comment that was meant has a space after its sign, and seldom starts with a number.
_UNMEANT_COMMENT = re.compile(r"[ \t]+(#[^\s#].*)| (# [0-9].*)")
# Quoted text; or such a comment, that takes a comma or a closing bracket with it.
_SWALLOWING = re.compile(r"""".*?"|(?<!\w)'.*?'|[ \t](#)[^\s#].*[,}\]]""")


@dataclass(slots=True, eq=False)
class Node:
    source: Source
    line: int
    column: int

    @property
    def place(self) -> Place:
        return self.source.place(self.line, self.column)

    def problem(self, summary: str, remedy: str, kind: str = "schema") -> Problem:
        return Problem(kind, summary, remedy, self.place)

    def refuse(self, summary: str, remedy: str, kind: str = "schema") -> Refusal:
        return Refusal(self.problem(summary, remedy, kind))


@dataclass(slots=True, eq=False)
class Scalar(Node):
    text: str
    quoted: bool = False
    lost: str = ""  # what looks like part of it, but is a comment or an unused anchor to YAML
    block: bool = False  # written under `|` or `>`


@dataclass(slots=True, eq=False)
class Items(Node):
    items: list[Node]


@dataclass(slots=True, eq=False)
class Pairs(Node):
    """Keys and values in turn, with any repeated key still there."""

    items: list[Node]

    def pairs(self) -> list[tuple[Node, Node]]:
        return list(zip(self.items[::2], self.items[1::2], strict=True))


def read_tree(path: Path, log: Log | None = None) -> Node:
    """An empty file is an empty mapping. `log` is warned if the encoding is a guess."""
    return tree_of(read_source(path, log))


def tree_of(source: Source) -> Node:
    builder = _Builder(source)
    try:
        for event in yaml.parse(source.text, Loader=yaml.CBaseLoader):
            builder.take(event)
    except yaml.YAMLError as error:
        raise Refusal(_syntax_problem(source, error, builder.open[-1].line)) from error
    documents = [node for node in builder.top.items if not (isinstance(node, Scalar) and not node.text)]
    if len(documents) > 1:
        remedy = "Remove the `---` above, or give each pack its own file."
        raise documents[1].refuse("a second YAML document starts here", remedy, "syntax")
    return documents[0] if documents else Pairs(source, 0, 0, [])


def _syntax_problem(source: Source, error: yaml.YAMLError, opened: int) -> Problem:
    """`opened` is the line on which the innermost list or mapping starts."""
    what, context = getattr(error, "problem", None) or "unreadable text", getattr(error, "context", "") or ""
    mark = getattr(error, "problem_mark", None)
    if "depth" in what:  # the parser's own guard can trip first, when it looks far ahead
        return Node(source, 0, 0).problem(*_TOO_DEEP)
    if "flow" in context and mark:
        for line, text in enumerate(source.text.split("\n")[opened : mark.line + 1], opened):
            if found := next((each for each in _SWALLOWING.finditer(text) if each[1]), None):
                summary = "YAML takes this # for the start of a comment"
                return Node(source, line, found.start(1)).problem(
                    summary, "Put its value in quotes.", "syntax"
                )
    if "flow" in context or "quoted" in context or "simple key" in context:
        mark = getattr(error, "context_mark", mark)  # the parser notices an open bracket only lines later
    if mark and source.typed[min(mark.line, len(source.typed) - 1)].startswith("```"):
        remedy = "This is a Markdown fence, not YAML. Delete it, and the one that closes it."
    elif "flow" in context:
        remedy = "Close this bracket and part its items with commas. If it is text, put it in quotes."
    elif "quoted" in context:
        remedy = "Close this quote. For text with a backslash, use single quotes."
    elif "simple key" in context:
        remedy = "Write `key: value`, with a colon and a space."
    else:
        remedy = "Line this up with its neighbours, and put quotes around text with a colon or other sign."
    if source.tab_stop:
        remedy += " The file holds tabs: indent with spaces only."
    place = source.place(mark.line, mark.column) if mark else Place(source.file, 1, 1)
    return Problem("syntax", f"this is not valid YAML: {what}", remedy, place)


class _Builder:
    """Nests events into nodes. An alias shares its anchor's node, but counts at full size and depth."""

    def __init__(self, source: Source) -> None:
        self.top = Items(source, 0, 0, [])
        self.open: list[Items | Pairs] = [self.top]
        self.starts: list[tuple[str | None, int, int]] = []  # anchor, values so far, deepest so far
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # node, size, depth
        self.values = self.deepest = self.line = 0

    def take(self, event: Any) -> None:
        if isinstance(event, yaml.CollectionEndEvent):
            anchor, values, deepest = self.starts.pop()
            closed = self.open.pop()
            if anchor:
                self.anchors[anchor] = (closed, self.values - values, self.deepest - len(self.starts))
            self.deepest = max(self.deepest, deepest)
        elif isinstance(event, yaml.NodeEvent):
            self._begin(event)

    def _lost(self, event: Any) -> str:
        comment = not event.style and _UNMEANT_COMMENT.match(self.top.source.text, event.end_mark.index)
        if comment:
            return comment[1] or comment[2]
        return f"&{event.anchor}" if event.anchor else ""

    def _begin(self, event: Any) -> None:
        mark = event.start_mark
        if mark.line != self.line:  # one int object a line, not one a node: a sixth of a big pack's memory
            self.line = mark.line
        where = (self.top.source, self.line, mark.column)
        parent = self.open[-1]
        node: Node
        size, depth = 1, 0
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(
                *where, event.value, bool(event.style), self._lost(event), event.style in ("|", ">")
            )
            size = 1 + len(event.value) // 32  # long text is work too
            if event.anchor:
                self.anchors[event.anchor] = (node, size, 0)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                remedy = "Define the anchor (`&name`) above. If this is text, put it in quotes."
                raise Node(*where).refuse(f"*{event.anchor} refers to no finished anchor", remedy, "syntax")
            node, size, depth = self.anchors[str(event.anchor)]
            if isinstance(node, Scalar) and node.lost.startswith("&"):
                node.lost = ""
        else:
            node = (Items if isinstance(event, yaml.SequenceStartEvent) else Pairs)(*where, [])
            self.open.append(node)
            self.starts.append((event.anchor, self.values, self.deepest))
            self.deepest = 0
        parent.items.append(node)
        self.values += size
        self.deepest = max(self.deepest, len(self.starts) + depth)
        if self.deepest > limits.DEPTH:
            raise Node(*where).refuse(*_TOO_DEEP)
        if self.values > limits.VALUES:
            summary = f"with its aliases written out, the file holds over {limits.VALUES:,} values"
            raise Node(*where).refuse(summary, "Use fewer aliases, or split the pack.", "limit")
        if len(parent.items) > limits.CHALLENGES:
            summary = f"a pack holds at most {limits.CHALLENGES:,} challenges, or entries in any one list"
            raise Node(*where).refuse(summary, "Split it into several packs.", "limit")
        tag = getattr(event, "tag", None)
        if tag and not tag.endswith((":str", ":int", ":bool", ":seq", ":map")):
            raise node.refuse("YAML takes a leading ! for a tag", "Put the text in quotes.", "syntax")
