"""What files are called, and how a name that a build could have given is known again."""

import re
from typing import get_args

from generator.documents.roles import ROLES, Archive
from generator.formats import CARD_SIZES, TRIMS, OutputSpec, size_name
from generator.proof.cards import digest

BOOK = "book"  # the folder of the files that hold all the kits


def stem_of(kit: str | None, output: OutputSpec, reprint: str = "", volume: int | None = None) -> str:
    """A path in the output folder, short of its ending."""
    parts = (
        kit,
        output.role,
        reprint,
        f"vol{volume}" if volume else None,
        output.card_size and size_name(output.card_size, CARD_SIZES),
        output.trim and size_name(output.trim, TRIMS),
        output.edition if output.edition != "standard" else None,
        output.paper,
    )
    return f"{kit or BOOK}/{'-'.join(filter(None, parts))}"


def reprint_name(codes: list[str]) -> str:
    return f"reprint-{'+'.join(codes) if len(codes) < 4 else digest(codes)[:6]}"


def as_name(text: str) -> str:
    return re.sub(r"[^\w.+-]+", "-", text).strip(".")[:60] or "-"


def volume_name(volume: str) -> str:
    """The series' volume in an archive's name. A number is spelled out, since `vol1` is part of a booklet."""
    name = as_name(volume.lower()).strip("-.")
    if number := re.fullmatch(r"(?:vol(?:ume)?[.-]*)?(\d{1,9})", name):
        return f"volume-{number[1]}"
    # Two volumes must not share a name because theirs had to be cut.
    return name if not volume or 0 < len(name) <= 30 else f"{name[:23]}-{digest(volume)[:6]}".strip("-")


def could_be_ours(path: str) -> bool:
    word, own, shared = (
        r"[\w.+-]+",
        *(
            "|".join(name for name, role in ROLES.items() if role.all_kits == every)
            for every in (False, True)
        ),
    )
    built = (
        rf"(?:({word})/\1-(?:{own})|{BOOK}/(?:{shared}))(?:-{word})?(?:/{word})*\.(?:pdf|png|jpg|svg|html)"
    )
    packed = rf"SHA256SUMS|{word}-(?:(?:{'|'.join(get_args(Archive))})\.zip|contact-sheet\.pdf)"
    return bool(re.fullmatch(f"{built}|{packed}", path))
