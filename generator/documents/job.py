"""All that a document is drawn from, short of the answers."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from generator.drawing.layout.arrange import centred
from generator.drawing.layout.marks import Box, Document
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.pictures import whole
from generator.drawing.pdf.finish import to_pdf
from generator.formats import PAPERS, OutputSpec, Size
from generator.games.art import Art
from generator.inputs.style.theme import MM, Theme
from generator.problems import Log
from generator.proof.cards import KitSpec
from generator.proof.explain import Deck, Explained


class Asset(NamedTuple):
    """A finished file."""

    ending: str  # of its path
    data: bytes
    code: str | None = None  # if it is a picture of one card
    side: str | None = None
    spoilers: bool | None = None  # None is as its role
    pages: int | None = 1
    boxes: Sequence[Box] = ()  # what it was drawn from, if the manifest is to keep digests of its cards


@dataclass(frozen=True)
class Job:
    deck: Deck
    output: OutputSpec
    pen: Pen
    log: Log = field(default_factory=Log, compare=False)  # warnings about the files
    layout_only: bool = False  # only the problems are wanted, so a picture needs no pixels

    @property
    def spec(self) -> KitSpec:
        return self.deck.spec

    @property
    def art(self) -> Art[Any, Any]:
        return self.spec.game.art().in_theme(self.pen.theme)

    @property
    def pack_title(self) -> str:
        """Empty if it would only repeat the game's."""
        same = self.spec.title.casefold() == self.pen.words.plain("title").casefold()
        return "" if same else self.spec.title

    @property
    def portrait(self) -> Size:
        width, height = PAPERS[self.output.paper or "a4"]
        return width * MM, height * MM

    @property
    def landscape(self) -> Size:
        return self.portrait[::-1]

    @property
    def card_mm(self) -> Size:
        sizes = self.pen.theme.sizes
        return self.output.card_size or (sizes["card_width"], sizes["card_height"])

    @property
    def default_card(self) -> Size:
        return self.pen.theme.sizes["card_width"] * MM, self.pen.theme.sizes["card_height"] * MM

    @property
    def card(self) -> Size:
        return self.card_mm[0] * MM, self.card_mm[1] * MM

    @property
    def has_hero(self) -> bool:
        """If not, `hero` is only a short rule, and a page may close up."""
        return self.pen.theme.game_drawings or not self.pen.theme.art.keys().isdisjoint(("cover", "ornament"))

    @property
    def pictured_theme(self) -> Theme:
        """With the cards' pictures among its own: SVG takes from a theme each picture that it names."""
        cards = [*self.deck.cards, *([self.deck.example.card] if self.deck.example else [])]
        pictures = {f"card {card.code}": card.picture for card in cards if card.picture}
        return replace(self.pen.theme, art=self.pen.theme.art | pictures)

    def hero(self, width: float, height: float) -> Box:
        """The publisher's cover, or else a scene of the ornament, or else the game's own."""
        if "cover" in self.pen.theme.art:
            return centred(self._picture("cover", width, height), width, height)
        return self.art.hero(self.pen, self.spec.setup, width, height)

    def logo(self, width: float, height: float) -> Box:
        """In a box of its own shape; an empty one if there is none."""
        return self._picture("logo", width, height) if "logo" in self.pen.theme.art else Box(0, 0)

    def _picture(self, name: str, width: float, height: float) -> Box:
        picture = self.pen.theme.art[name]
        spoken = picture.spoken or self.pen.words.plain(f"{name}_spoken")
        return whole(picture, width, height).but(tag="figure", spoken=spoken)

    def what(self, name: str) -> str:
        return self.pen.words.plain(f"what_{name}")

    def pdf(self, document: Document) -> tuple[bytes, int]:
        """The file, and how many pages it has."""
        self.log.extend(document.warnings)
        series, language = self.spec.project.series, self.pen.words.plain("language")
        return to_pdf(document, self.pen.theme, series.publisher or series.name, language)

    def document(self, what: str, pages: list[Box], **options: Any) -> Document:
        return Document(self.pen.words.plain("document_title", what=what), pages, self.output.flip, **options)


Kits = Sequence[tuple[Job, Sequence[Explained]]]  # each kit's job, and its cards with their answers
