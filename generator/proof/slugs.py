"""A pack's `slug`, which names its kit's folder and files."""

import re
import unicodedata
from collections.abc import Iterable

from generator.inputs import fields
from generator.inputs.schema_parts import Schema
from generator.inputs.tree import Node
from generator.problems import quoted

_LONGEST = 60  # a path has it up to three times
_SLUG = "[A-Za-z0-9]+([-_][A-Za-z0-9]+)*"
_OURS = ("book", "sha256sums")  # in the output folder
_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"

SCHEMA: Schema = {
    "type": ["string", "integer"],
    "pattern": f"^{_SLUG}$",
    "maxLength": _LONGEST,
    "description": "Names the kit's folder and files.",
}


def read_slug(node: Node, game: str, games: Iterable[str]) -> str:
    """In small letters, since some disks do not tell them from capitals."""
    typed = fields.text(node, "the slug")
    if len(slug := typed.lower()) > _LONGEST:
        raise node.refuse(f"the slug has {len(slug)} characters", f"Use at most {_LONGEST}.", "limit")
    if not re.fullmatch(_SLUG, typed):
        bare = unicodedata.normalize("NFKD", slug).encode("ascii", "ignore").decode()
        like = "-".join(re.findall("[a-z0-9]+", bare)) or "pet-parade"
        remedy = f"Use letters (a to z) and digits, joined by single hyphens or underscores, such as {like}."
        raise node.refuse(f"{quoted(typed)} cannot be a slug", remedy)
    if slug in _OURS or re.fullmatch(_DEVICES, slug) or (slug != game and slug in map(str.lower, games)):
        keeper = "Windows" if re.fullmatch(_DEVICES, slug) else "the output folder"
        raise node.refuse(
            f"{keeper} keeps the name {slug} for another use", f"Choose another, such as my-{slug}."
        )
    return slug
