"""Every kind of file that can be built. A new one is a module in this folder, and an entry in this table."""

from collections.abc import Iterable, Sequence
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Literal, NamedTuple

from generator.formats import DEFAULT_TRIM, EDITIONS, PAPERS, Flip, OutputSpec, Size

if TYPE_CHECKING:
    from generator.drawing.layout.marks import Document

Archive = Literal["players", "print-shop", "store"]


class Asset(NamedTuple):
    """A finished file."""

    ending: str  # of its path
    data: bytes
    code: str | None = None  # if it is a picture of one card
    side: str | None = None
    spoilers: bool | None = None  # None is as its role


class Role(NamedTuple):
    drawn_by: str  # module:function, loaded on demand so that proving loads no drawing code
    default: bool = False
    spoilers: bool = False  # only then is its function handed the answers
    on_paper: bool = True  # one file for each paper
    sized: bool = False  # its cards follow the card size
    trimmed: bool = False  # its pages follow the book's trim size
    # One file for all the kits given. Its function is handed a list of (job, explained cards), one a kit,
    # or of the jobs alone if it is free of spoilers.
    all_kits: bool = False
    flip: Flip | None = None  # if it is two-sided, the edge unless another is asked for
    # Of the cards. It is handed no others, and `each` one at a time.
    needs: Literal["all", "first", "each"] = "all"
    # What preflight expects:
    shows: tuple[Literal["card", "answer"], ...] = ()  # for every card of the kit
    safe_ends: bool = False  # a printer may leave either end on top, so neither page has a spoiler
    images_of: str | None = None  # the role whose pages its images must match
    # What a release does with it:
    archive: Archive | None = None
    essential: bool = False  # it comes in every edition, and `watch` shows it
    readme: str | None = None  # it is listed under the phrase `readme_<this>`

    def draw(self, job: object, explained: object) -> "Iterable[Document | Asset]":
        return self._made(job, explained) if self.spoilers else self._made(job)

    def draw_all(self, kits: Sequence[tuple[object, object]]) -> "Iterable[Document | Asset]":
        """For a role of `all_kits`, from the job and the explained cards of each."""
        return self._made(kits if self.spoilers else [job for job, _ in kits])

    def _made(self, *given: object) -> "Iterable[Document | Asset]":
        made = resolve_name(f"generator.documents.{self.drawn_by}")(*given)
        return made if isinstance(made, Iterable) else [made]


ROLES = {
    "sitting": Role(
        "sitting:sitting", default=True, needs="first", archive="players", essential=True, readme="sitting"
    ),
    "kit": Role(
        "kit:kit", default=True, sized=True, shows=("card",), archive="players", essential=True, readme="kit"
    ),
    "kit-booklet": Role(
        "booklets:kit_booklets",
        default=True,
        flip="short",
        shows=("card",),
        archive="players",
        readme="booklets",
    ),
    "answers": Role(
        "answers.slips:guide",
        default=True,
        spoilers=True,
        shows=("answer",),
        safe_ends=True,
        archive="players",
        essential=True,
        readme="answers",
    ),
    "answers-booklet": Role(
        "answers.booklet:answer_booklets",
        default=True,
        spoilers=True,
        flip="short",
        shows=("answer",),
        archive="players",
        readme="booklets",
    ),
    "hints": Role(
        "answers.hints:hint_sheets",
        default=True,
        spoilers=True,
        safe_ends=True,
        archive="players",
        essential=True,
        readme="hints",
    ),
    "key": Role("answers.key:answer_key", spoilers=True, shows=("answer",), archive="players", readme="key"),
    "cards": Role("decks:fronts", sized=True, shows=("card",)),
    "cards-duplex": Role(
        "decks:duplex", sized=True, flip="long", shows=("card",), archive="players", readme="decks"
    ),
    "cards-fold": Role("decks:folded", sized=True, shows=("card",), archive="players", readme="decks"),
    "cards-press": Role("decks:press", on_paper=False, sized=True, shows=("card",), archive="print-shop"),
    "cards-png": Role(
        "decks:images",
        on_paper=False,
        sized=True,
        needs="each",
        images_of="cards-press",
        archive="print-shop",
    ),
    "pieces-press": Role("press_pieces:press_pieces", on_paper=False, archive="print-shop"),
    "calibration": Role("calibration:calibration", flip="long"),
    "web": Role(
        "browser.page:web_page",
        spoilers=True,
        on_paper=False,
        shows=("card", "answer"),
        archive="players",
        readme="web",
    ),
    "book": Role(
        "book.interior:interior",
        spoilers=True,
        on_paper=False,
        trimmed=True,
        all_kits=True,
        shows=("card", "answer"),
    ),
    # The answers' pages count towards the spine's width. The file itself is marked as free of spoilers.
    "book-cover": Role("book.cover:cover", spoilers=True, on_paper=False, trimmed=True, all_kits=True),
    "images": Role(
        "pictures.images:images",
        spoilers=True,
        on_paper=False,
        sized=True,
        shows=("card", "answer"),
    ),
    "store": Role("pictures.store:store", on_paper=False, archive="store"),
}
DEFAULT_ROLES = tuple(name for name, role in ROLES.items() if role.default)
ESSENTIAL_ROLES = tuple(name for name, role in ROLES.items() if role.essential)


def outputs_for(
    roles: Sequence[str] = DEFAULT_ROLES,
    papers: Sequence[str] = tuple(PAPERS),
    editions: Sequence[str] = EDITIONS[:1],
    card_size: Size | None = None,
    flip: Flip | None = None,
    offset: Size = (0, 0),
    trim: Size | None = None,
) -> list[OutputSpec]:
    """Every combination, each with only the options that bear on its role."""
    outputs = []
    for edition in editions:
        for name in roles:
            role = ROLES[name]
            size = card_size if role.sized else None
            shift = offset if role.flip == "long" else (0, 0)
            page = (trim or DEFAULT_TRIM) if role.trimmed else None
            outputs += [
                OutputSpec(name, paper, edition, size, role.flip and (flip or role.flip), shift, page)
                for paper in (papers if role.on_paper else (None,))
            ]
    return list(dict.fromkeys(outputs))
