"""The papers, card sizes and roles that can be asked for. Lengths are millimetres."""

from typing import Literal, NamedTuple

Size = tuple[float, float]
Flip = Literal["long", "short"]

PAPERS: dict[str, Size] = {"a4": (210, 297), "letter": (215.9, 279.4)}
CARD_SIZES: dict[str, Size] = {"poker": (63.5, 88.9), "tarot": (69.85, 120.65), "jumbo": (88.9, 139.7)}
EDITIONS = ("standard", "low-ink", "large-print")
BLEED = 3.175
PNG_DPI = 300
SAFE_EDGE = 6.35  # home printers cannot reach closer to the paper's edge
MOST_OFFSET = 8  # any more would push a card's back into that edge


class Role(NamedTuple):
    default: bool = False
    spoilers: bool = False
    on_paper: bool = True  # one file for each paper
    has_cards: bool = False  # its cards follow the card size
    flip: Flip | None = None  # if it is two-sided, the edge unless another is asked for


ROLES = {
    "kit": Role(default=True, has_cards=True),
    "kit-booklet": Role(default=True, flip="short"),
    "answers": Role(default=True, spoilers=True),
    "answers-booklet": Role(default=True, spoilers=True, flip="short"),
    "hints": Role(default=True, spoilers=True),
    "cards": Role(has_cards=True),
    "cards-duplex": Role(has_cards=True, flip="long"),
    "cards-fold": Role(has_cards=True),
    "cards-press": Role(on_paper=False, has_cards=True),
    "cards-png": Role(on_paper=False, has_cards=True),
    "calibration": Role(flip="long"),
    "web": Role(spoilers=True, on_paper=False),
}
DEFAULT_ROLES = tuple(name for name, role in ROLES.items() if role.default)


class OutputSpec(NamedTuple):
    """One thing to make of a kit."""

    role: str
    paper: str | None = "a4"
    edition: str = "standard"
    card_size: Size | None = None  # None is the edition's own
    flip: Flip | None = None
    offset: Size = (0, 0)


def outputs_for(
    roles: tuple[str, ...] = DEFAULT_ROLES,
    papers: tuple[str, ...] = tuple(PAPERS),
    editions: tuple[str, ...] = EDITIONS[:1],
    card_size: Size | None = None,
    flip: Flip | None = None,
    offset: Size = (0, 0),
) -> list[OutputSpec]:
    """Every combination, each with only the options that bear on its role."""
    outputs = []
    for edition in editions:
        for name in roles:
            role = ROLES[name]
            size = card_size if role.has_cards else None
            shift = offset if role.flip == "long" else (0, 0)
            outputs += [
                OutputSpec(name, paper, edition, size, role.flip and (flip or role.flip), shift)
                for paper in (papers if role.on_paper else (None,))
            ]
    return list(dict.fromkeys(outputs))
