"""A picture's bytes to its content. The kind is told from the bytes, whatever the file is called."""

import hashlib
import re
from dataclasses import replace

from generator.inputs.art.content import NO_PICTURE, Content, Pixels
from generator.inputs.art.pdf import read_pdf
from generator.inputs.art.pixels import read_pixels
from generator.inputs.art.svg import read_svg
from generator.problems import Problem, Refusal


def decode(data: bytes, most: Pixels) -> Content:
    """It keeps no more than the `most` pixels."""
    if data.startswith((b"\x89PNG", b"\xff\xd8\xff")):
        read = read_pixels
    elif b"%PDF-" in data[:1024]:
        read = read_pdf
    elif re.match(rb"[\xef\xbb\xbf\xff\xfe\0\s]*<", data):
        read = read_svg
    else:
        raise Refusal(NO_PICTURE)
    try:
        content = read(data, most)
    except (Refusal, MemoryError):
        raise
    except Exception as error:  # a damaged file can fail anywhere inside its library
        remedy = "Export it again, with no password, from the program that made it."
        raise Refusal(Problem("io", "is damaged or locked, and cannot be read", remedy)) from error
    return replace(content, digest=hashlib.sha256(b"%d %b" % (max(most), data)).hexdigest()[:12])
