"""Splits a page's content into operations, in one pass of one pattern.

Most of a page is paths and colours. Their operands are left as they lie, where pypdf would make an
object of every number.
"""

import io
import re
from typing import Any

from pypdf.generic import read_object

from generator.caches import cached

_STRING = rb"\((?:[^()\\]++|\\.|%s)*+\)"
for _ in range(3):  # a string may hold pairs of brackets
    _STRING %= rb"\((?:[^()\\]++|\\.|%s)*+\)"
_STRING %= rb"(?!)"
_TOKEN = rb"/[^\s/<>\[\]()%]*+|<[\s0-9a-fA-F]*+>|" + _STRING
_COMMENT = rb"%[^\r\n]*+"
_OPERATION = re.compile(
    rb"((?:[\s\d.-]++[mlc]\b)++)"
    rb"|((?:[\s\0\d.+\[\]>-]++|<<|%s|%s|true|false|null)*+)(BI\s.*?\sEI\b|[A-Za-z'\"]++\*?|.|$)"
    % (_TOKEN, _COMMENT),
    re.DOTALL,
)
_OPERAND = re.compile(rb"%s|<<|(%s|[\d.+-]++)" % (_COMMENT, _TOKEN), re.DOTALL)
_KNOWN = re.compile(rb"[A-Za-z'\"]|$")


def operations(content: bytes) -> list[tuple[bytes, bytes, bytes]]:
    """Each is either a stretch of a path; or else operands, and their operator."""
    found = _OPERATION.findall(content)
    if not all(map(_KNOWN.match, {operator for _, _, operator in found})):
        raise ValueError("this is no page content")
    return found


@cached(4096)
def operands(written: bytes) -> list[Any]:
    """The numbers, names and strings, whatever arrays or dictionaries they stand in. A string is bytes."""
    return [_value(token) for token in _OPERAND.findall(written) if token]


def _value(token: bytes) -> object:
    if token[0] not in b"/<(":
        return float(token)
    if token.startswith(b"<"):
        digits = b"".join(token[1:-1].split()).decode()
        return bytes.fromhex(digits + "0" if len(digits) % 2 else digits)
    value: Any = read_object(io.BytesIO(token + b" "), None, "bytes")
    return str(value) if token.startswith(b"/") else bytes(value.original_bytes)


@cached(4096)
def points(path: bytes) -> list[tuple[float, float]]:
    """Where each of a path's segments ends."""
    ends = (segment.split()[-2:] for segment in re.split(rb"[mlc]", path)[:-1])
    return [(float(x), float(y)) for x, y in ends]
