"""Every answer in one list, for a teacher or a host."""

from collections.abc import Sequence

from generator.documents.card import seal
from generator.documents.covers import imprint, masthead
from generator.documents.finale import message_boxes
from generator.documents.frame import Frame, numbered, pages_in
from generator.documents.job import Job
from generator.drawing.layout.arrange import beside, column_width, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box, Document
from generator.drawing.layout.pen import Pen
from generator.inputs.style.markup import as_markup
from generator.inputs.style.theme import MM
from generator.proof.explain import Explained, finales_of

_FEW = 12  # so many fit a page with their titles and endings


def answer_key(job: Job, cards: Sequence[Explained]) -> Document:
    pen, frame = job.pen, Frame(job, job.what("key"), job.portrait)
    full = len(cards) <= _FEW and not pen.large
    columns = 1 if full else pen.columns(frame.width)
    width = column_width(frame.width, columns, pen.mm(8))
    side = max(
        max(pen.text(each.card.code, "tab").width, seal(pen, each.card).width) for each in cards
    ) + pen.mm(4)
    entries = [_entry(job, each, side, width, full) for each in cards]
    lead = [pen.para(key, "body", frame.width).but(space=pen.mm(3)) for key in ("key_lead", "scoring")]
    bands = [
        Band([masthead(job, frame.width, frame.what, 44 * MM)]),
        Band(lead, pen.mm(5)),
        Band(entries, pen.mm(5), None, columns, pen.mm(8)),
        *(
            Band(
                message_boxes(pen, each, frame.width, frame.height / 2),
                pen.mm(7),
                pen.heading("what_finale", frame.width),
            )
            for each in finales_of(cards)
        ),
        Band(imprint(job, frame.width), pen.mm(4)),
    ]
    return job.document(
        frame.what, numbered(pages_in(frame, flow(bands, frame.height), frame.what)), tagged=True
    )


def _entry(job: Job, each: Explained, side: float, width: float, full: bool) -> Box:
    pen, card = job.pen, each.card
    code = pen.text(card.code, "tab", ink="accent").but(label="code", tag="heading")
    row = job.art.answer_row(pen, card.puzzle, each.answer, (width - side) * (0.44 if full else 1))
    parts = [stack([code, seal(pen, card)], pen.mm(2)).but(width=side), row]
    if full:
        parts += [Box(pen.mm(5), 0), _about(pen, each, width - side - row.width - pen.mm(5))]
    entry = stack([pen.rule(width), beside(parts, 0)], pen.mm(2.2))
    return entry.but(label="answer", bookmark=card.code, space=pen.mm(2.2))


def _about(pen: Pen, each: Explained, width: float) -> Box:
    card, lines = each.card, []
    if card.title:
        lines.append(pen.at_scale(pen.scale * 0.8).title(card.title, "card_title", width))
    if card.practice or card.grade:
        lines.append(pen.label("grade_practice" if card.practice else f"grade_{card.grade}", "tiny", width))
    if each.ending:
        lines.append(pen.prose(as_markup(each.ending), "story", width))
    return stack(lines, pen.mm(1.5))
