"""The guide as a book. An answer is always on a right-hand page, and faces nothing but its own card.

Each leaf has a strip down its edge. Cut away below the leaf's tab, the strips make a thumb index.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.answers.slips import ending_boxes
from generator.documents.booklets import SIDE, assembly, back_cover, half_sheet, notes_page, volumes
from generator.documents.card import seal
from generator.documents.covers import codes_line, cover
from generator.documents.frame import MARGIN, Frame, Page, numbered
from generator.documents.job import Job
from generator.documents.steps import step_boxes
from generator.drawing.layout.arrange import ends, framed, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box, Document, PrivacyPattern
from generator.drawing.layout.shapes import CUT, SOLID, fitted, line, polygon, rect
from generator.formats import SAFE_EDGE
from generator.inputs.style.theme import MM
from generator.problems import Refusal
from generator.proof.explain import Explained

_EDGE = (SAFE_EDGE + 0.5) * MM


def answer_booklets(job: Job, cards: Sequence[Explained]) -> list[Document]:
    documents = []
    for what, some in volumes(job, "answers_booklet", cards):
        tab = job.pen.at_scale(0.75)
        strip = max(tab.text(each.card.code, "tab").width for each in some) + _EDGE + 4 * MM
        recto = Frame(job, what, half_sheet(job), left=SIDE, right=strip + 4 * MM)
        verso = Frame(job, what, half_sheet(job), left=strip + 4 * MM, right=SIDE)
        documents.append(
            job.document(what, numbered(_Volume(job, some, recto, verso, strip).pages()), sheet=job.landscape)
        )
    return documents


@dataclass(frozen=True)
class _Volume:
    job: Job
    cards: Sequence[Explained]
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
        step = min((height - 2 * MARGIN) / len(self.cards), 24 * MM)
        top = MARGIN + step * index
        box.draw(rect(x + MM, top + 1.5 * MM, self.strip - _EDGE - MM, step - 3 * MM, 1.5 * MM, **SOLID))
        box.centre(
            pen.text(self.cards[index].card.code, "tab", ink="on_solid"),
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
