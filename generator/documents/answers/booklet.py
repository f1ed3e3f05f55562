"""The guide as a book. An answer is always on a right-hand page, and faces nothing but its own card.

Each leaf has a strip down its edge. Cut away below the leaf's tab, the strips make a thumb index.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.documents.answers.slips import ending_boxes
from generator.documents.booklets import SIDE, assembly, back_cover, half_sheet, notes_page, volumes
from generator.documents.card import seal, seal_box
from generator.documents.covers import codes_line, cover
from generator.documents.finale import hint_text, message_boxes
from generator.documents.frame import MARGIN, Frame, Page, numbered
from generator.documents.job import Job
from generator.documents.steps import step_boxes
from generator.drawing.layout.arrange import ends, framed, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box, Document, PrivacyPattern
from generator.drawing.layout.shapes import CUT, SOLID, fitted, line, polygon, rect
from generator.formats import SAFE_EDGE
from generator.inputs.style.markup import as_markup
from generator.inputs.style.theme import MM
from generator.problems import Refusal
from generator.proof.explain import Explained, finales_of
from generator.proof.finale import Finale

_EDGE = (SAFE_EDGE + 0.5) * MM


def answer_booklets(job: Job, cards: Sequence[Explained]) -> list[Document]:
    documents = []
    for what, some in volumes(job, "answers_booklet", cards):
        tab = job.pen.at_scale(0.75)
        finales = finales_of(cards) if some[-1] is cards[-1] else []
        tabs = [*(each.card.code for each in some), *[job.what("finale")] * len(finales)]
        strip = max(tab.text(name, "tab").width for name in tabs) + _EDGE + 4 * MM
        recto = Frame(job, what, half_sheet(job), left=SIDE, right=strip + 4 * MM)
        verso = Frame(job, what, half_sheet(job), left=strip + 4 * MM, right=SIDE)
        pages = _Volume(job, some, finales, tabs, recto, verso, strip).pages()
        documents.append(job.document(what, numbered(pages), sheet=job.landscape))
    return documents


@dataclass(frozen=True)
class _Volume:
    job: Job
    cards: Sequence[Explained]
    finales: Sequence[Finale]
    tabs: Sequence[str]  # of both
    recto: Frame
    verso: Frame
    strip: float

    def pages(self) -> list[Page]:
        pages = self._opening()
        for index, each in enumerate(self.cards):
            try:
                pages += self._spreads(index, each)
            except Refusal as refusal:
                raise refusal.at(each.card.place, each.card.code) from None
        for index, finale in enumerate(self.finales, len(self.cards)):
            pages += self._finale_spreads(index, finale)
        if len(pages) % 4 == 1:
            pages += [Page(self.verso, self._pattern()), notes_page(self.recto)]
        last = self.job.pen.para("booklet_end", "hook", self.verso.width, 0.5)
        return [
            *pages,
            back_cover(self.verso, [self._pattern(), last], [assembly(self.job, self.verso.width)]),
        ]

    def _opening(self) -> list[Page]:
        """The cover and the instructions, ending on a right-hand page."""
        job, pen, width, height = self.job, self.job.pen, self.recto.width, self.recto.height
        warning = pen.para("booklet_warning", "slip", width - 8 * MM, 0.5)
        notes = [framed(warning, 4 * MM, fill="tint", stroke="accent")]
        top = [codes_line(job, [each.card for each in self.cards], width).but(space=pen.mm(4))]
        use = [
            pen.item(pen.words.say(f"booklet_help_{number}"), width, number, "hint") for number in range(1, 5)
        ]
        tabs = pen.passages(pen.words.say("booklet_tabs"), "hint", width, height)
        tabs.append(self._staircase(width).but(space=pen.mm(8)))
        words = (
            pen.passages(pen.words.say("glossary"), "hint", width, height) if job.spec.game.reasoner else []
        )
        glossary = Band(words, pen.mm(9), pen.heading("booklet_glossary", width))
        bodies = [
            cover(job, self.recto.what, width, height, top, notes),
            *flow([Band(use, 0, pen.heading("booklet_help_title", width)), glossary], height, stretch=2),
            *flow(
                [
                    Band(
                        tabs,
                        0,
                        pen.heading("booklet_tabs_title", width),
                    )
                ],
                height,
            ),
        ]
        pages = [
            Page(self.verso, body) if at % 2 else Page(self.recto, body, self._tab(None))
            for at, body in enumerate(bodies)
        ]
        pages[0] = pages[0]._replace(bookmark=self.recto.what)
        return pages if len(pages) % 2 else [*pages, notes_page(self.recto)._replace(extra=self._tab(None))]

    def _spreads(self, index: int, each: Explained) -> list[Page]:
        job, pen, card, width = self.job, self.job.pen, each.card, self.recto.width
        code = pen.text(card.code, "cover", width, "accent").but(label="code", tag="heading")
        head = ends(code, seal(pen, card), width, 1)
        room = self.recto.height - head.height - pen.mm(5)
        if pen.large:  # the compact form needs less width, and can be split between pages
            answer = job.art.answer(pen, card.puzzle, each.answer, width)
        else:
            answer = [job.art.answer_picture(pen, card.puzzle, each.answer, width)]
        answer += ending_boxes(pen, each, width, room)
        title = pen.label("booklet_reasoning", "subheading", width).but(space=pen.mm(3))

        def laid_out(brief: bool) -> list[Box]:
            steps = step_boxes(job, each, "slip", width, room * 0.6, brief)
            return flow([Band(answer), Band(steps, pen.mm(5), title)], room - pen.mm(5), stretch=1.5)

        if len(bodies := laid_out(brief=False)) > 1:  # fewer pictures are better than another leaf
            bodies = min(bodies, laid_out(brief=True), key=len)
        pages = []
        for part, body in enumerate(bodies, 1):
            more = [pen.label("booklet_turn_over", "note", width)] if part < len(bodies) else []
            page = stack([head, body.but(space=pen.mm(5)), *(note.but(space=pen.mm(2.6)) for note in more)])
            pages.append(Page(self.verso, self._facing(each) if part == 1 else self._pattern()))
            pages.append(
                Page(self.recto, page.but(label="answer"), self._tab(index), (card.code if part == 1 else ""))
            )
        return pages

    def _finale_spreads(self, index: int, finale: Finale) -> Iterator[Page]:
        """Its hint comes first, with the message a leaf further on."""
        pen, width, height = self.job.pen, self.recto.width, self.recto.height
        head = ends(pen.label("what_finale", "cover", width), seal_box(pen, finale.sheet.seal), width, 1)
        hint = pen.passages(as_markup(hint_text(pen, finale)), "hint", width, height / 2)
        more = Band([pen.para("finale_turn_over", "body", width)], pen.mm(8))
        first = [Band([head]), Band(hint, pen.mm(9), pen.heading("finale_hint_tab", width)), more]
        second = [Band([head]), Band(message_boxes(pen, finale, width, height / 2), pen.mm(9))]
        second.append(Band([self.job.hero(width, width * 0.68)], pen.mm(14)))
        for body in (*flow(first, height), *flow(second, height)):
            yield from (
                Page(self.verso, self._pattern()),
                Page(self.recto, body.but(label="secret"), self._tab(index)),
            )

    def _pattern(self) -> Box:
        """It backs on to the answer before, and hides its show-through."""
        pattern = PrivacyPattern(self.verso.width, self.verso.height * 0.38)
        return Box(pattern.width, pattern.height, [pattern])

    def _facing(self, each: Explained) -> Box:
        """The card's clues, to follow the reasoning by, if the type leaves room for them."""
        pen, card, width = self.job.pen, each.card, self.verso.width
        parts = [
            self._pattern(),
            pen.heading("booklet_the_card", width, code=card.code),
            pen.para("scoring", "slip", width),
        ]
        if not pen.large:
            room = self.verso.height - stack(parts, 4.5 * MM).height - 4.5 * MM
            parts.insert(2, self.job.art.clues(pen.at_scale(0.85), card.puzzle, card.code, width, room))
        return stack(parts, 4.5 * MM)

    def _tab(self, index: int | None) -> Box:
        """A leaf's tab and the line to cut. A leaf without a tab loses its whole strip."""
        (width, height), pen = self.recto.size, self.job.pen.at_scale(0.75)
        x, box = width - self.strip, Box(0, 0, label="tab")
        if index is None:
            return box.draw(line((x, _EDGE), (x, height - _EDGE), **CUT))
        step = min((height - 2 * MARGIN) / len(self.tabs), 24 * MM)
        top = MARGIN + step * index
        box.draw(rect(x + MM, top + 1.5 * MM, self.strip - _EDGE - MM, step - 3 * MM, 1.5 * MM, **SOLID))
        box.centre(
            pen.text(self.tabs[index], "tab", ink="on_solid"),
            (x + MM + width - _EDGE) / 2,
            top + step / 2,
        )
        return box.draw(line((width - _EDGE, top + step), (x, top + step), (x, height - _EDGE), **CUT))

    def _staircase(self, width: float) -> Box:
        """A picture of the finished edge: three leaves, each cut away below its tab."""
        unit = min(width / 90, 1.3 * MM)
        shapes = []
        for leaf in (2, 1, 0):
            x, y, foot = 24 + leaf, 1, 14 * (leaf + 1)
            points = [(x, y), (x + 40, y), (x + 40, foot), (x + 32, foot), (x + 32, 54), (x, 54)]
            shapes.append(polygon(points, fill="paper", stroke="text", weight=0.3))
            shapes.append(rect(x + 33.5, foot - 11, 5, 9, 1, **SOLID, weight=0.3))
        return fitted(shapes, (90, 55), width, 55 * unit)
