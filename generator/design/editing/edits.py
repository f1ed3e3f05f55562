"""The smallest changes of text that give a pack other cards. The caller checks them by reading back."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from generator.design.editing.spans import Edit, Saved, Span
from generator.design.editing.yaml_text import Writer, Written
from generator.inputs.fields import CELL_PARTINGS

_COMMA = re.compile(r" *,(?: +(?![ #]))?")
_DASH = re.compile(r"[\r\n]\s*(?=-\s)")
_INDENTED_COMMENTS = re.compile(r"(?:\s*[\r\n][^\S\r\n]+#[^\r\n]*)*")


class Editor:
    def __init__(self, saved: Saved) -> None:
        self.saved, self.writer = saved, Writer(saved.encoding)

    def edits(
        self, old: Sequence[Written], new: Sequence[Written], comments: Mapping[str, str]
    ) -> Iterator[Edit]:
        """Cards past the end of `old` are added, with the `comments` of their codes."""
        key, cards = self.saved.root.entries()["challenges"]
        for each in zip(cards.parts, old, new, strict=False):
            yield from self._change(*each)
        if added := new[len(old) :]:
            yield self._append(key, cards, added, comments)

    def _change(self, span: Span, old: Any, new: Any, in_brackets: bool = False) -> Iterator[Edit]:
        if old == new:
            return
        # In {positions: 1, 2, sum: 3} YAML sees a key 2, so such a mapping is written anew.
        keyed = span.is_mapping and span.parts and not isinstance(new, str)
        if keyed and not any(map(str.isdigit, span.entries())):
            yield from self._change_keys(span, old or {}, new)
        elif cells := self._change_cells(span, old, new):
            yield from cells
        # The reader may have sorted a list of numbers, so its items cannot be matched with the text.
        elif (
            span.is_list
            and isinstance(new, list)
            and span.parts
            and old
            and not any(type(each) is int for each in new)
            and (len(span.parts) == len(old) or new[: len(old)] == old)
        ):
            yield from self._change_items(span, old, new)
        elif span.is_list and isinstance(new, list) and not span.bracketed:
            items = (f"- {self.writer.value(item)}" for item in new)
            yield Edit(span.start, span.end, (self.saved.newline + self.saved.indent(span.start)).join(items))
        elif (
            self.saved.text.startswith("|", span.start)
            and isinstance(new, list)
            and "\n" in str(span.text).strip()
        ):
            start = span.end - len(self.saved.text[self.saved.next_line(span.start) : span.end].lstrip())
            yield Edit(start, span.end, (self.saved.newline + self.saved.indent(start)).join(new))
        else:
            value = _typed_like(span.text, old, new) if span.text and old else new
            if isinstance(value, str) and self.saved.text.startswith('"', span.start):
                text = self.writer.quoted(value)
            else:
                text = self.writer.value(value, in_brackets)
            yield Edit(span.start, span.end, f" {text}" if span.start == span.end else text)

    def _is_block(self, span: Span) -> bool:
        return self.saved.text.startswith(("|", ">"), span.start)

    def _change_cells(self, span: Span, old: Any, new: Any) -> list[Edit]:
        """A grid, or a side of one, has only the signs changed that differ, however it is typed."""
        text, after = self.saved.text, _cells(new)
        before = _cells(old) if old else "." * len(after)  # an empty grid is no clue
        spots = [
            at
            for part in span.scalars()
            for at in range(
                self.saved.next_line(part.start) if self._is_block(part) else part.start, part.end
            )
            if text[at] in before or not (text[at].isspace() or text[at] in f"'\"{CELL_PARTINGS}")
        ]
        if "." not in before + after or not len(spots) == len(before) == len(after):
            return []
        cells = list(zip(spots, before, after, strict=True))
        if any(was not in (".", text[at], text[at].upper()) for at, was, _ in cells):
            return []
        typed = {was: text[at] for at, was, _ in cells}  # as with 0 for an empty cell, or small letters
        changed = [(at, typed.get(now, now)) for at, was, now in cells if was != now]
        safe = all(sign.isalnum() or sign in "._" or not sign.isascii() for _, sign in changed)
        return [Edit(at, at + 1, sign) for at, sign in changed] if safe else []

    def _change_items(self, span: Span, old: list[Any], new: list[Any]) -> Iterator[Edit]:
        """One that is taken out leaves the others, and their comments, where they are."""
        parts, last = span.parts, span.parts[-1]
        gone = next((at for at in range(len(old)) if old[:at] + old[at + 1 :] == new), None)
        if gone is not None:
            yield self._remove_item(span, gone)
            return
        for each in zip(parts, old, new, strict=False):
            yield from self._change(*each, span.bracketed)
        if span.bracketed:
            added = "".join(f", {self.writer.value(item, in_brackets=True)}" for item in new[len(old) :])
            yield Edit(parts[len(new) - 1].end if old[len(new) :] else last.end, last.end, added)
        else:
            yield from (self._remove_item(span, at) for at in range(len(new), len(old)))
            lines = [f"- {self.writer.value(item)}" for item in new[len(old) :]]
            yield self._add_lines(last.end, self.saved.indent(span.start), lines)

    def _remove_item(self, span: Span, at: int) -> Edit:
        text, item = self.saved.text, span.parts[at]
        if not span.bracketed:
            return self._remove_lines(text.rindex("-", 0, item.start), item.end)
        if comma := _COMMA.match(text, item.end):
            return self._remove_lines(item.start, comma.end())
        return self._remove_lines(len(text[: item.start].rstrip(" ").removesuffix(",")), item.end)

    def _change_keys(self, span: Span, old: Written, new: Written) -> Iterator[Edit]:
        entries, gone = span.entries(), old.keys() - new.keys()
        for at, (name, (key, value)) in enumerate(entries.items()):
            if name in new:
                yield from self._change(value, old.get(name), new[name], span.bracketed)
            elif name in gone and not span.bracketed:
                yield self._remove_lines(key.start, value.end)
            elif name in gone and gone.issuperset(list(entries)[:at]):  # it has no comma before it
                yield Edit(key.start, span.parts[2 * at + 2].start)
            elif name in gone:
                yield Edit(span.parts[2 * at - 1].end, value.end)
        # A value that the reader worked out stays unwritten; one that `<<` merged in has to be overridden.
        added = {
            name: value
            for name, value in new.items()
            if name not in entries and value != old.get(name) and (name not in old or "<<" in entries)
        }
        end = span.parts[-1].end
        if span.bracketed:
            yield Edit(end, end, "".join(f", {self.writer.pair(*pair)}" for pair in added.items()))
        else:
            lines = [line for pair in added.items() for line in self.writer.entry(*pair)]
            yield self._add_lines(end, self.saved.indent(span.parts[0].start), lines)

    def _remove_lines(self, start: int, end: int) -> Edit:
        first, last = self.saved.line_start(start), self.saved.line_end(end)
        if (self.saved.text[first:start] + self.saved.text[end:last]).strip():  # a dash or a comment stays
            return Edit(start, end)
        return Edit(first, self.saved.next_line(end))

    def _add_lines(self, below: int, indent: str, lines: Sequence[str]) -> Edit:
        at = self.saved.next_line(below)
        return Edit(at, at, "".join(indent + line + self.saved.newline for line in lines))

    def _append(self, key: Span, cards: Span, added: Sequence[Written], comments: Mapping[str, str]) -> Edit:
        saved = self.saved
        if cards.bracketed:
            at = cards.parts[-1].end if cards.parts else cards.end - 1
            items = ",".join(
                f"{saved.newline}{saved.indent(key.start)}  {self.writer.value(card)}" for card in added
            )
            return Edit(at, at, f",{items}" if cards.parts else items)
        dash = _DASH.search(saved.text, key.end, cards.end)
        indent = saved.indent(dash.end()) if dash else saved.indent(key.start) + "  "
        # Blank lines and unindented comments belong to whatever comes next.
        own = _INDENTED_COMMENTS.match(saved.text, saved.line_end(cards.end))
        return self._add_lines(own.end() if own else cards.end, indent, [*self.writer.cards(added, comments)])


def _cells(value: object) -> str:
    """Of a row of single signs, or of a list of rows that are run together."""
    if isinstance(value, list) and all(isinstance(row, str) and " " not in row for row in value):
        return "".join(value) if len({*map(len, value)}) == 1 else ""
    return value[::2] if isinstance(value, str) and value[1::2].isspace() else ""


def _typed_like(typed: str, old: Any, new: Any) -> object:
    """A list or row that was typed on one line keeps its separator and letter case."""
    for separator in ("", " ", ", ", ",", "; ", " | ") if isinstance(new, str | list) else ():
        for case in (str, str.lower):
            if typed == case(separator.join(map(str, old))):
                return case(separator.join(map(str, new)))
    return new
