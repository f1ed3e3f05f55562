"""A first evening on few sheets: short rules, the pieces, and three cards that need no cutting out."""

from collections.abc import Sequence
from dataclasses import replace

from generator.documents.card import face
from generator.documents.colophon import companion
from generator.documents.covers import imprint, opening, room_left
from generator.documents.decks import front_sheets
from generator.documents.frame import Frame, Page, numbered, pages_in, wide_frame
from generator.documents.job import Job
from generator.documents.rules import PageRanges, rule_bands, rules_before
from generator.documents.table import cutting_note, station, station_pages, worksheet_pages
from generator.drawing.layout.arrange import batches, beside, centred, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box, Document
from generator.drawing.layout.shapes import CUT, line
from generator.formats import SAFE_EDGE
from generator.inputs.style.theme import MM
from generator.proof.cards import Card
from generator.proof.explain import SITTING

_EDGE = (SAFE_EDGE + 0.3) * MM


def sitting(job: Job) -> Document:
    deck = job.deck
    cards = list(deck.cards) if deck.chosen else deck.first_cards() or list(deck.cards)
    job = replace(job, deck=replace(deck, cards=tuple(cards)))
    rest, after = _on_the_cards(job, cards) or _at_stations(job, cards) or _at_a_board(job, cards)
    rules, _ = rules_before(after, lambda pages: _rules(job, pages), usual=1)
    return job.document(job.what("sitting"), numbered([*rules, *rest]), tagged=True)


def _rules(job: Job, pages: PageRanges) -> list[Page]:
    pen, frame = job.pen, Frame(job, job.what("sitting"), job.portrait, top=10 * MM)
    # A 10 pt body fits one page. Large type cannot shrink, but its pictures and spaces can.
    compact = replace(job, pen=pen.at_scale(pen.scale * (0.8 if pen.large else 10 / 10.5)))
    rules = [
        *rule_bands(compact, frame, "sitting", pages, spacing=0.7),
        companion(compact, frame.width),
        Band(imprint(job, frame.width), pen.mm(2)),
    ]
    bands = [
        *opening(
            replace(job, pen=pen.at_scale(pen.scale * 0.88)), frame.width, room_left(rules, frame.height)
        ),
        *rules,
    ]
    return pages_in(frame, flow(bands, frame.height, stretch=1.8), frame.what)


def _on_the_cards(job: Job, cards: Sequence[Card]) -> tuple[list[Page], PageRanges] | None:
    """After the practice card, which the rules have begun."""
    if not job.art.solved_on_card:
        return None
    example = [job.deck.example.card] if job.deck.example and not job.deck.chosen else []
    deck = replace(job.deck, cards=tuple(dict.fromkeys([*example, *cards])))
    pages = front_sheets(replace(job, deck=deck), extras=True, whole=True)
    return pages, dict.fromkeys(("pieces", "sheets", "cards"), range(len(pages)))


def _at_stations(job: Job, cards: Sequence[Card]) -> tuple[list[Page], PageRanges] | None:
    """Each card is printed in the sheet on which it is solved, after the practice card's, filled in."""
    example = [job.deck.example.card] if job.deck.example and job.deck.example.card not in cards else []
    stations = [station(job, job.card, card) for card in (*example, *cards[:-1])]
    stations.append(station(job, job.card, cards[-1], total_of=len(cards)))
    if not stations[0] or not (pages := station_pages(job, [each for each in stations if each])):
        return None
    return pages, dict.fromkeys(("pieces", "sheets", "cards"), range(len(pages)))


def _at_a_board(job: Job, cards: Sequence[Card]) -> tuple[list[Page], PageRanges]:
    """The board; then the cards in a row, over the tokens and the lines to write on."""
    pen, art, setup = job.pen, job.art, job.spec.setup
    frame = wide_frame(job, job.what("sitting"), job.landscape)
    tokens, lines = art.tokens(pen, setup, 3) or Box(0, 0), _lines(job, cards[:SITTING])
    room = frame.size[1] - _EDGE - job.card[1] - frame.foot
    if (
        SITTING * job.card[0] > frame.size[0] - 2 * SAFE_EDGE * MM + 0.1
        or max(tokens.height, lines.height) > room
    ):
        return _on_sheets_of_their_own(job, frame, tokens, _lines(job, cards))
    under_cards = tokens.width + lines.width + 6 * MM <= frame.width
    foot = [] if under_cards else [centred(lines, frame.width)]
    height = frame.height - sum(each.height + 4 * MM for each in foot)
    pages = pages_in(
        frame, [stack([board, *foot], 4 * MM) for board in art.boards(pen, setup, frame.width, height)]
    )
    first = len(pages)
    for at, some in enumerate(batches(cards, SITTING)):
        tray = [Box(0, 0), _lines(job, some)] if at else [tokens, lines if under_cards else Box(0, 0)]
        pages.append(Page(frame, extra=_cards_over(job, frame, some, *tray)))
    return pages, {
        "pieces": range(first + 1),
        "sheets": range(first - (not under_cards), len(pages)),
        "cards": range(first, len(pages)),
    }


def _on_sheets_of_their_own(job: Job, frame: Frame, tokens: Box, lines: Box) -> tuple[list[Page], PageRanges]:
    """For large print, in which three cards do not fit side by side."""
    note = (
        [cutting_note(job.pen, "tokens_block", frame.width - tokens.width - 8 * MM)] if tokens.marks else []
    )
    block, count = Band([beside([tokens, *note], 8 * MM)]), len(job.deck.cards)
    boards = pages_in(frame, job.art.boards(job.pen, job.spec.setup, frame.width, frame.height))
    if lines.width <= frame.width and lines.height <= frame.height:
        sheets = pages_in(frame, flow([block, Band([lines], 8 * MM)], frame.height))
    else:
        sheets = [*pages_in(frame, flow([block], frame.height)), *worksheet_pages(job, count, count)]
    pages, written = [*boards, *sheets, *front_sheets(job)], len(boards) + len(sheets)
    after = {"pieces": range(len(boards) + 1), "sheets": range(len(boards), written)}
    return pages, after | {"cards": range(written, len(pages))}


def _cards_over(job: Job, frame: Frame, cards: Sequence[Card], tokens: Box, lines: Box) -> Box:
    """One cut parts the cards from what is under them, and it is the tokens' top edge too."""
    (width, height), sheet = job.card, Box(*frame.size)
    left, y = (frame.size[0] - width * SITTING) / 2, _EDGE + height - 3 * MM
    for at, card in enumerate(cards):
        x = left + width * at
        sheet.put(face(job, card, job.card), x, _EDGE - 3 * MM)
        sheet.draw(*([line((x, _EDGE), (x, y), stroke="faint")] if at else []))
    sheet.put(tokens, frame.left, y)
    if tokens.marks:
        sheet.draw(line((frame.left + tokens.width, y), (frame.size[0] - _EDGE, y), **CUT))
    middle = (frame.left + tokens.width + frame.size[0] - frame.right) / 2
    return sheet.put(lines, middle + 2 * MM, y + 5 * MM, 0.5)


def _lines(job: Job, cards: Sequence[Card]) -> Box:
    """A line for each card's answer and points, and the total."""
    pen, tall = job.pen, job.pen.theme.sizes["write_in"] * MM * 0.96
    answer, head = job.art.answer_line(pen, job.spec.setup)
    codes = [pen.text(card.code, "caption", ink="accent") for card in cards]
    side, gap, points = max(code.width for code in codes), pen.mm(3), pen.cells(1, tall * 1.5, tall)
    rows = [beside([code.but(width=side), answer, points], gap) for code in codes]
    top = beside([Box(side, 0), head, pen.para("score_points", "caption", points.width, 0.5)], gap, 1)
    total = beside([pen.label("score_total", "caption", cards=len(cards)), points], gap)
    return stack([top, *rows, *([total] if cards[1:] else [])], 1.2 * MM, 1)
