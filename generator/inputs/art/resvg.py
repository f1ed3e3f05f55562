"""Draws an SVG with resvg, in a process of its own: when resvg runs out of memory, it aborts."""

import io
import json
import re
import subprocess
import sys

import resvg_py  # noqa: F401  # if it is missing, say so here
from PIL import Image

from generator.caches import cached
from generator.inputs.art.content import Pixels
from generator.inputs.shipped_files import TEMPLATES
from generator.problems import Problem, Refusal

_PROGRAM = (
    "import json, resvg_py, sys; sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin)))"
)
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


def drawn(svg: bytes, size: Pixels) -> Image.Image:
    return Image.open(io.BytesIO(_png(svg, size))).convert("RGBA")


@cached(32)
def _png(svg: bytes, size: Pixels) -> bytes:
    """With our fonts alone, or the pages would differ on another computer."""
    fonts = sorted(map(str, (TEMPLATES / "fonts").glob("SourceSans3-*.ttf")))
    text = svg.decode()
    # On whole pixels, or an edge is see-through.
    for side, pixels in zip(("width", "height"), size, strict=True):
        text = re.sub(f' {side}="[^"]*"', f' {side}="{pixels}"', text, count=1)
    options = {"svg_string": text, "dpi": 96, "skip_system_fonts": True, "font_files": fonts}
    options |= {f"{each}_family": "Source Sans 3" for each in _FAMILIES}
    command = [sys.executable, "-P", "-c", _PROGRAM]
    done = subprocess.run(command, input=json.dumps(options).encode(), capture_output=True)
    if done.returncode:
        remedy = "Check the size of its patterns, or export it as PDF or PNG."
        raise Refusal(Problem("limit", "is too large or too intricate to draw", remedy))
    return done.stdout
