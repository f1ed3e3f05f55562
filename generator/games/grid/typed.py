"""Grids and cells as people type them."""

import re
import unicodedata
from collections.abc import Sequence

from generator.games.grid.shape import COLUMNS, Setup
from generator.inputs import fields
from generator.inputs.tree import Items, Node, Scalar
from generator.problems import counted, listed, quoted

EMPTY = "._0?*·•"  # where they are no symbols


def folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _lines(node: Scalar, partings: str) -> list[Node]:
    """Its parts, each with the line that it is on."""
    return [
        Scalar(node.source, node.line + (at + 1) * node.block, node.column * (not node.block), part)
        for at, line in enumerate(node.text.split("\n"))
        for part in (re.split(f"[{partings}]", line) if partings else [line])
        if part.strip()
    ]


def entries(node: Node, what: str, partings: str) -> list[Node]:
    """Of a list; or of a text, parted by these signs or by line ends."""
    return _lines(node, partings) if isinstance(node, Scalar) else fields.sequence(node, what)


def signs(node: Node | str, what: str, allowed: str, empty: bool) -> str:
    """With a full stop for each empty cell, and without what only parts the cells or rules a line."""
    blanks = EMPTY.replace("0", "") if "o" in folded(allowed) else EMPTY  # 0 might be meant for the letter
    known = dict.fromkeys(blanks if empty else "", ".") | {folded(sign): sign for sign in allowed}
    parts = node.items if isinstance(node, Items) else [node]
    if any(isinstance(part, Items) for part in parts):
        return "".join(signs(part, what, allowed, empty) for part in parts)
    typed = "".join(fields.text(part, what) for part in parts)
    read = ""
    for sign in typed.replace("…", "...") if "…" not in allowed else typed:
        if folded(sign) in known:
            read += known[folded(sign)]
        elif not sign.isspace() and sign not in fields.CELL_PARTINGS:
            remedy = f"Use only {listed(allowed)}{', and . for an empty cell' if empty else ''}."
            raise fields.refusal(node, f"{what} has {fields.describe(sign)}", remedy)
    return read


def grid(node: Node | str, what: str, setup: Setup, empty: bool) -> str:
    """Rows that are given one by one must each be whole, or every later cell would be read askew."""
    lines: Sequence[Node | str] = node.items if isinstance(node, Items) else [node]
    if isinstance(node, Scalar):
        lines = _lines(node, "" if "/" in setup.symbols else "/")
        if len(lines) == 1 and len(parts := node.text.split()) == setup.size:
            lines = [Scalar(node.source, node.line, node.column, part) for part in parts]
    rows = [(line, row) for line in lines if (row := signs(line, what, setup.symbols, empty))]
    by_rows = len(rows) == setup.size or any(len(row) == setup.size for _, row in rows)
    for number, (line, row) in enumerate(rows, 1):
        if by_rows and len(row) != setup.size:
            summary = f"row {number} of {what} has {counted(len(row), 'cell')}, but needs {setup.size}"
            raise fields.refusal(line, summary, _remedy(empty))
    if len(whole := "".join(row for _, row in rows)) != setup.length:
        summary = f"{what} has {counted(len(whole), 'cell')}, but needs {setup.size} × {setup.size}"
        raise fields.refusal(node, summary, _remedy(empty))
    return whole


def _remedy(empty: bool) -> str:
    dots = ", with . for an empty one" if empty else ""
    return f"Give every cell{dots}, or change `size` in the pack's `setup`."


def cell(node: Node, name: str, setup: Setup) -> int:
    match = re.fullmatch("([A-Z])([0-9]{1,2})", fields.letters(name))
    if not match or match[1] not in COLUMNS[: setup.size] or not 1 <= int(match[2]) <= setup.size:
        remedy = f"Cells run from A1 at the top left to {setup.name(setup.length - 1)}. Columns have letters."
        raise node.refuse(f"there is no cell {quoted(name)}", remedy)
    return (int(match[2]) - 1) * setup.size + COLUMNS.index(match[1])
