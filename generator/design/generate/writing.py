"""Cards as YAML text. Appending inserts text, so a pack keeps its comments, layout and encoding."""

import os
import re
import shutil
import sys
import tempfile
from codecs import BOM_UTF8
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from generator.design.generate.search import NewCard, Request
from generator.inputs import fields
from generator.inputs.files import LINE_END, decode, read_bytes
from generator.inputs.tree import read_tree
from generator.problems import Log, Place, Problem, Refusal, io_refusal
from generator.proof.packs import Pack, read_pack


def _flow(value: object) -> str:
    """On one line, in ASCII, and quoted wherever any YAML reader could take it for something else."""
    if isinstance(value, str) and value.isdigit():
        return f'"{value}"'
    return str(yaml.safe_dump([value], default_flow_style=True, sort_keys=False, width=sys.maxsize)).strip()[
        1:-1
    ]


def _card(code: str, made: NewCard) -> dict[str, Any]:
    return {"code": code, **made.puzzle.as_pack(), "answer": made.answer}


def _block(codes: Sequence[str], cards: Sequence[NewCard], indent: str) -> list[str]:
    lines = []
    for code, made in zip(codes, cards, strict=True):
        for key, value in _card(code, made).items():
            if key == "code":
                lines.append(f"- code: {_flow(code)}  # {made.grade}")
            elif isinstance(value, list) and isinstance(value[0], dict):
                lines += [f"  {key}:", *(f"    - {_flow(item)}" for item in value)]
            else:
                lines.append(f"  {key}: {_flow(value)}")
    return [indent + line for line in lines]


def pack_text(request: Request, codes: Sequence[str], cards: Sequence[NewCard]) -> str:
    lines = [
        f"# Generated with seed {request.seed}. Grades are the solver's estimates.",
        f"game: {request.game.name}",
    ]
    if request.setup and request.setup != request.game.classic:
        lines.append(f"setup: {_flow(request.setup.as_pack())}")
    return "\n".join([*lines, "challenges:", *_block(codes, cards, "  "), ""])


def write_new(path: Path, text: str) -> None:
    _replace(path, text.encode(), None)


def append_cards(pack: Pack, codes: Sequence[str], cards: Sequence[NewCard]) -> None:
    data = read_bytes(pack.path)
    text, encoding = decode(data, str(pack.path))
    newline = match[0] if (match := re.search("\r\n?|\n", text)) else "\n"
    starts = [0, *(match.end() for match in LINE_END.finditer(text))]
    source = read_tree(pack.path).source
    root = next(
        node
        for node in yaml.compose_all(source.text, Loader=yaml.CBaseLoader)
        if isinstance(node, yaml.MappingNode)
    )
    key, value = next(pair for pair in root.value if fields.plain_name(pair[0].value) == "challenges")
    if getattr(value, "flow_style", False):
        last = value.value[-1].end_mark if value.value else value.end_mark
        at = starts[last.line] + (source.place(last.line, last.column).column or 1) - 1 - (not value.value)
        items = (f"{newline}    {_flow(_card(*each))}" for each in zip(codes, cards, strict=True))
        added = ("," if value.value else "") + ",".join(items)
    else:
        lines = source.typed
        end = value.end_mark.line + bool(
            lines[min(value.end_mark.line, len(lines) - 1)][: value.end_mark.column].strip()
        )
        end = max(min(end, len(lines)), key.start_mark.line + 1)
        # Blank lines and unindented comments belong to whatever comes next.
        while not lines[end - 1].strip() or lines[end - 1].startswith("#"):
            end -= 1
        dashes = (re.match(r"(\s*)-(\s|$)", line) for line in lines[key.start_mark.line + 1 : end])
        indent = next((dash[1] for dash in dashes if dash), " " * (key.start_mark.column + 2))
        at = starts[end] if end < len(starts) else len(text)
        added = (newline if end >= len(starts) else "") + "".join(
            line + newline for line in _block(codes, cards, indent)
        )
    expected = [(draft.code, draft.puzzle) for draft in pack.drafts] + [
        (code, made.puzzle) for code, made in zip(codes, cards, strict=True)
    ]
    _replace(pack.path, _encoded(text[:at] + added + text[at:], encoding, data), expected)


def _encoded(text: str, encoding: str, like: bytes) -> bytes:
    """With a byte-order mark if the pack had one. Python's UTF-16 writes its own."""
    return text.encode("utf-8-sig" if like.startswith(BOM_UTF8) else encoding)


def _replace(path: Path, data: bytes, expected: Sequence[object] | None) -> None:
    """Write beside the pack, read that back, and only then put it in the pack's place."""
    target = path.resolve()
    try:
        if expected is not None and not os.access(target, os.W_OK):
            raise PermissionError(13, "the file is read-only")
        with tempfile.TemporaryDirectory(prefix=".revel-", dir=target.parent) as folder:
            draft, log = Path(folder) / target.name, Log()
            draft.write_bytes(data)
            if expected is not None:
                read = log.attempt(read_pack, draft, log)
                if not read or [(each.code, each.puzzle) for each in read.drafts] != expected:
                    raise Refusal(_unfit(path, log))
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise io_refusal(
            path, "write this pack", error, "It is unchanged. Check its folder, and the free space."
        ) from error


def _unfit(path: Path, log: Log) -> Problem:
    remedy = "The pack is unchanged. Generate a new pack without --into."
    if limit := next((problem for problem in log if problem.kind == "limit"), None):
        return Problem("limit", f"with the new cards, {limit.summary}", remedy, Place(str(path)))
    return Problem(
        "schema", "cards cannot be added to a list that is laid out like this one", remedy, Place(str(path))
    )
