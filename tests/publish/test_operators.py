"""Preflight's own reader of page content, against pypdf's."""

import pytest
from pypdf import PdfReader
from pypdf.generic import ContentStream, DecodedStreamObject

from generator.publish.preflight.operators import operands, operations
from tests.helpers import SIGNAL, build

AWKWARD = rb"""% a comment with (Tj) in it
BT /F#31 9 Tf (one \) Tj (two (Tj)) \101\\) Tj [<41 4> -20 (f)]TJ (x)' ET
/Span<</ActualText(a%b)/On true>>BDC 0 0 m 1.5 -.5 l h f* EMC
BI /W 1 /H 1 /BPC 8 /CS /G ID ( EI
1 0 0 1 +2 3 cm"""


def flat(value):
    if isinstance(value, dict | list):
        items = [each for pair in value.items() for each in pair] if isinstance(value, dict) else value
        return [each for item in items for each in flat(item)]
    if hasattr(value, "original_bytes"):
        return [value.original_bytes]
    return [value] if isinstance(value, str | float | int) else []


def assert_read_alike(content):
    stream = DecodedStreamObject()
    stream.set_data(content)
    theirs = ContentStream(stream, None, "bytes").operations
    ours = [(name, operands(given)) for _, given, name in operations(content) if name and name[:2] != b"BI"]
    assert ours == [
        (name, flat(given)) for given, name in theirs if name not in (b"m", b"l", b"c", b"INLINE IMAGE")
    ]


@pytest.mark.slow
def test_real_pages_and_awkward_ones_are_read_as_pypdf_reads_them():
    assert_read_alike(AWKWARD)
    for page in PdfReader(build(SIGNAL, "--only", "sitting", "--paper", "a4")[0]["file"]).pages:
        assert_read_alike(page.get_contents().get_data())


@pytest.mark.parametrize("content", [b"(never closed Tj", b"<4x> Tj", b"\xff\xfe"])
def test_damaged_content_is_not_passed_over(content):
    with pytest.raises(ValueError, match="no page content"):
        operations(content)
