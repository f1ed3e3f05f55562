"""A shop page's pictures: a cover, and the real cards, pieces and pages laid out as on a table."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.documents.card import back, face
from generator.documents.job import Asset, Job
from generator.documents.kit import kit, plan
from generator.documents.pictures import pieces
from generator.documents.pictures.photograph import Laid, photograph
from generator.documents.table import station
from generator.documents.titles import able_to_set
from generator.drawing.layout.arrange import stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.shapes import line, rect
from generator.drawing.layout.showcase import cover_pen

_WIDTH, _HEIGHT = 630, 500  # points, in the shape of a shop's thumbnail
_HEAD = 74  # a preview's heading


def store(job: Job) -> Iterator[Asset]:
    cards = [face(job, card, job.card) for card in job.deck.first_cards() or job.deck.cards[:1]]
    count = sum(not card.practice for card in job.deck.cards) or 1
    scenes = {
        "cover": (_cover(job), _fan([back(job, "", job.card), *cards[1::-1]][-3:])),
        "preview-cards": (_headed(job, "store_cards", count=count), _in_a_row(cards, 0.03)),
        "preview-table": (_headed(job, "store_table"), _table(job, cards[0])),
        "preview-pages": (_headed(job, "store_rules"), _pages(job)),
    }
    for name, (ground, things) in scenes.items():
        if things:
            yield Asset(f"/{name}.png", photograph(job, ground, things))


def _ground(head: float) -> Box:
    box = Box(_WIDTH, _HEIGHT).draw(
        rect(0, 0, _WIDTH, _HEIGHT, fill="tint"),
        rect(-1, -1, _WIDTH + 2, head, fill="solid", stroke="accent"),
    )
    return box.draw(line((0, head - 7), (_WIDTH, head - 7), stroke="on_solid", weight=1))


def _cover(job: Job) -> Box:
    pen, series, width = cover_pen(job.pen, 1.4, "on_solid"), job.spec.project.series, _WIDTH - 50
    names = [pen.text(series.name, "series", width), pen.text(pen.words.plain("title"), "title", width)]
    extra = filter(None, (series.volume and pen.words.plain("series_volume"), job.spec.title))
    subtitle = " · ".join(extra) or pen.words.plain("kind")
    own, style = able_to_set(subtitle, pen, "kind")
    names.append(own.text(subtitle, style, width))
    box = _ground(146).centre(stack(names, 17, 0.5), _WIDTH / 2, 68)
    box.draw(rect(-1, _HEIGHT - 44, _WIDTH + 2, 45, fill="solid", stroke="accent"))
    box.centre(pen.text(pen.words.plain("store_facts"), "kind", width), _WIDTH / 2, _HEIGHT - 22)
    logo = job.logo(110, 34)
    return box.centre(stack([job.hero(300, 204), logo], 12, 0.5), 168, 304)


def _headed(job: Job, key: str, **values: object) -> Box:
    pen, width = cover_pen(job.pen, 1.05, "on_solid"), _WIDTH - 50
    words = pen.text(pen.words.plain(key, **values), "cover", width)
    name = job.pen.words.plain("full_title")
    box = _ground(_HEAD).centre(words, _WIDTH / 2, _HEAD / 2 - 4)
    return box.centre(cover_pen(job.pen, 1).text(name, "heading", width), _WIDTH / 2, _HEIGHT - 22)


def _fan(cards: Sequence[Box]) -> list[Laid]:
    height = min(232, 164 * cards[0].height / cards[0].width)
    places = [(420, 298, 11), (468, 290, 1), (522, 304, -9)][-len(cards) :]
    return [Laid(card, x, y, height, tilt, 0.03) for card, (x, y, tilt) in zip(cards, places, strict=True)]


def _in_a_row(boxes: Sequence[Box], corner: float, overlap: float = 0) -> list[Laid]:
    shape = max(box.width / box.height for box in boxes)
    height = min(350, (_WIDTH - 44) / (len(boxes) - overlap * (len(boxes) - 1)) / shape)
    pitch, middle = height * shape * (1 - overlap), (len(boxes) - 1) / 2
    return [
        Laid(
            box,
            _WIDTH / 2 + pitch * (at - middle),
            264 + 10 * abs(at - middle),
            height * 0.96,
            3 * (middle - at),
            corner,
        )
        for at, box in enumerate(boxes)
    ]


def _table(job: Job, card: Box) -> list[Laid]:
    """The board with its tokens waiting in a row; or else cards in the sheets on which they are solved."""
    if boards := pieces.boards(job):
        board, tokens = boards[0], pieces.tokens(job)
        scale = min(430 / board.width, 300 / board.height)
        things = [Laid(board, 392, 242, board.height * scale, -1.5)]
        things.append(Laid(card, 98, 256, min(216, 152 * card.height / card.width), 5, 0.03))
        pitch = min(46, 440 / max(len(tokens), 1))
        for at, (_, token) in enumerate(tokens):
            x = 392 + pitch * (at - (len(tokens) - 1) / 2)
            things.append(Laid(token, x, 424, pitch * 0.82, 7 * math.sin(at * 2.3), 0.08))
        return things
    shown = [each for each in job.deck.cards if each.practice][:1] + job.deck.first_cards()
    stations = [station(job, job.default_card, each) for each in shown[:2]]
    return _in_a_row([pieces.on_paper(each) for each in stations if each], 0) if all(stations) else []


def _pages(job: Job) -> list[Laid]:
    """The rules' first two pages and the first sheet of cards, with page 1 on top."""
    job = replace(job, output=job.output._replace(paper="a4"))
    pages = kit(job).pages
    left, middle, right = _in_a_row([pages[1], pages[0], pages[len(plan(job).before_cards)]], 0, overlap=0.22)
    return [left, right, middle]
