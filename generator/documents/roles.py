"""Every role that a file can have, each of one of a few kinds. `drawers.py` says what draws it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from generator.formats import DEFAULT_TRIM, EDITIONS, PAPERS, Flip, OutputSpec

Archive = Literal["players", "print-shop", "store"]
Piece = Literal["card", "answer", "hint"]


class Shipping(NamedTuple):
    """What a release does with a role."""

    archive: Archive
    readme: str | None = None  # it is listed under the phrase `readme_<this>`
    essential: bool = False  # it comes in every edition
    part: str | None = None  # of the game that a print shop makes, so it is in that archive too


@dataclass(frozen=True, kw_only=True)
class Role:
    shows: tuple[Piece, ...] = ()  # for every card of the kit, as preflight expects
    shipping: Shipping | None = None
    default: bool = False
    sized: bool = False  # its cards follow the card size
    # Which cards it is handed: all, the three to start with, or one at a time.
    needs: Literal["all", "first", "each"] = "all"
    all_kits: ClassVar[bool] = False  # one file holds every kit given

    @property
    def spoilers(self) -> bool:
        return "answer" in self.shows or "hint" in self.shows

    @property
    def needs_answers(self) -> bool:
        return self.spoilers

    def outputs(self, asked: OutputSpec, papers: Sequence[str]) -> list[OutputSpec]:
        """With only those of the options that bear on it."""
        return [OutputSpec(asked.role, None, asked.edition, asked.card_size if self.sized else None)]


@dataclass(frozen=True, kw_only=True)
class Sheets(Role):
    """A PDF to print at home, on each size of paper."""

    flip: Flip | None = None  # if it is two-sided, the edge unless another is asked for

    def outputs(self, asked: OutputSpec, papers: Sequence[str]) -> list[OutputSpec]:
        [output] = super().outputs(asked, papers)
        flip = self.flip and (asked.flip or self.flip)
        offset = asked.offset if self.flip == "long" else (0, 0)
        return [output._replace(paper=paper, flip=flip, offset=offset) for paper in papers]


class CoveredSheets(Sheets):
    """Spoilers between two safe pages, since a printer may leave either end on top."""


class Worksheets(Sheets):
    """A few puzzles a sheet, or their answers. They go by number, and leave out the practice card."""

    def outputs(self, asked: OutputSpec, papers: Sequence[str]) -> list[OutputSpec]:
        outputs = super().outputs(asked, papers)
        return [each._replace(per_page=asked.per_page, roster=asked.roster) for each in outputs]


class Press(Role):
    """A PDF for a print shop: in CMYK, with bleed."""


@dataclass(frozen=True, kw_only=True)
class CardImages(Role):
    """Faces with bleed. They have no text to read, so preflight compares them with the pages of a twin."""

    twin: str


class Pictures(Role):
    """For screens. Whether one is a spoiler is marked file by file."""


class WebPage(Role):
    """One HTML file."""


class Paperback(Role):
    """For a print-on-demand service, at a trim size."""

    all_kits = True

    def outputs(self, asked: OutputSpec, papers: Sequence[str]) -> list[OutputSpec]:
        output = OutputSpec(asked.role, None, asked.edition, trim=asked.trim or DEFAULT_TRIM)
        return [output._replace(stock=asked.stock or "white", per_page=asked.per_page)]


class Interior(Paperback):
    """Its pages."""


class Cover(Paperback):
    """It shows no answer, but their pages count towards the spine's width."""

    needs_answers = True


def _players(readme: str, essential: bool = False, part: str | None = None) -> Shipping:
    return Shipping("players", readme, essential, part)


def _shop(part: str | None = None) -> Shipping:
    return Shipping("print-shop", part=part)


_CARDS: tuple[Piece, ...] = ("card",)
_ANSWERS: tuple[Piece, ...] = ("answer",)
NO_OPTIONS = OutputSpec()

ROLES: dict[str, Role] = {
    "sitting": Sheets(default=True, needs="first", shipping=_players("sitting", essential=True)),
    "kit": Sheets(default=True, shows=_CARDS, sized=True, shipping=_players("kit", essential=True)),
    "kit-booklet": Sheets(default=True, shows=_CARDS, flip="short", shipping=_players("booklets")),
    "answers": CoveredSheets(default=True, shows=_ANSWERS, shipping=_players("answers", essential=True)),
    "answers-booklet": Sheets(
        default=True, shows=_ANSWERS, flip="short", shipping=_players("booklets", part="answers")
    ),
    "hints": CoveredSheets(
        default=True, shows=("hint",), shipping=_players("hints", essential=True, part="hints")
    ),
    "key": Sheets(shows=_ANSWERS, shipping=_players("key")),
    "cards": Sheets(shows=_CARDS, sized=True),
    "cards-duplex": Sheets(shows=_CARDS, sized=True, flip="long", shipping=_players("decks")),
    "cards-fold": Sheets(shows=_CARDS, sized=True, shipping=_players("decks")),
    "cards-press": Press(shows=_CARDS, sized=True, shipping=_shop("cards")),
    "cards-png": CardImages(twin="cards-press", sized=True, needs="each", shipping=_shop()),
    "pieces-press": Press(shipping=_shop("pieces")),
    "rules-and-sheets": Sheets(sized=True, shipping=_shop("rules")),
    "calibration": Sheets(flip="long"),
    "web": WebPage(shows=_CARDS + _ANSWERS, shipping=_players("web")),
    "book": Interior(shows=_CARDS + _ANSWERS),
    "book-cover": Cover(),
    "worksheet": Worksheets(shows=_CARDS),
    "worksheet-key": Worksheets(shows=_ANSWERS),
    "images": Pictures(shows=_CARDS + _ANSWERS, sized=True),
    "store": Pictures(shipping=Shipping("store")),
}
DEFAULT_ROLES = tuple(name for name, role in ROLES.items() if role.default)
WORKSHEETS = tuple(name for name, role in ROLES.items() if isinstance(role, Worksheets))
ESSENTIAL_ROLES = tuple(name for name, role in ROLES.items() if role.shipping and role.shipping.essential)


def outputs_for(
    roles: Sequence[str] = DEFAULT_ROLES,
    papers: Sequence[str] = tuple(PAPERS),
    editions: Sequence[str] = EDITIONS[:1],
    options: OutputSpec = NO_OPTIONS,
) -> list[OutputSpec]:
    """Every combination."""
    asked = (options._replace(role=name, edition=edition) for edition in editions for name in roles)
    return list(dict.fromkeys(output for each in asked for output in ROLES[each.role].outputs(each, papers)))
