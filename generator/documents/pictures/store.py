"""A shop page's pictures: a cover, and a game in play. Every card but the practice card lies face down."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.documents.card import back
from generator.documents.frame import Page, numbered
from generator.documents.job import Asset, Job
from generator.documents.kit import plan
from generator.documents.pictures.on_show import on_show
from generator.documents.pictures.photograph import Laid, photograph
from generator.documents.titles import able_to_set
from generator.drawing.layout.arrange import stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.shapes import fitted, line, moved, rect
from generator.drawing.layout.showcase import cover_pen
from generator.drawing.layout.signs import PENCIL

_WIDTH, _HEIGHT = 630, 500  # points, in the shape of a shop's thumbnail
_HEAD = 74  # a preview's heading
_CORNER = 0.03  # of a card


def store(job: Job) -> Iterator[Asset]:
    card, surface = on_show(job)
    codes = [each.code for each in job.deck.cards if not each.practice]
    backs = [back(job, code, job.default_card) for code in [*codes, "", ""][: 4 if codes[3:] else 2]]
    shift = 0 if job.has_hero else -136  # into the middle, if there is no scene beside them
    scenes = {
        "cover": (
            _cover(job),
            [each._replace(x=each.x + shift) for each in _on_the_cover(card, surface, backs)],
        ),
        "preview-cards": (_headed(job, "store_cards", count=len(codes) or 1), _hand(card, backs)),
        "preview-table": (_headed(job, "store_table"), _table(job, card, surface, backs)),
        "preview-pages": (_headed(job, "store_rules"), _pages(job, card)),
    }
    for name, (ground, things) in scenes.items():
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
    extra = filter(None, (series.volume and pen.words.plain("series_volume"), job.pack_title))
    subtitle = " · ".join(extra) or pen.words.plain("kind")
    own, style = able_to_set(subtitle, pen, "kind")
    names.append(own.text(subtitle, style, width))
    box = _ground(146).centre(stack(names, 17, 0.5), _WIDTH / 2, 68)
    box.draw(rect(-1, _HEIGHT - 44, _WIDTH + 2, 45, fill="solid", stroke="accent"))
    box.centre(pen.text(pen.words.plain("store_facts"), "kind", width), _WIDTH / 2, _HEIGHT - 22)
    logo = job.logo(110, 34)
    if not job.has_hero:
        return box.put(logo, 16, _HEIGHT - 56, down=1)
    return box.centre(stack([job.hero(256, 174), logo], 12, 0.5), 144, 304)


def _headed(job: Job, key: str, **values: object) -> Box:
    pen, width = cover_pen(job.pen, 1.05, "on_solid"), _WIDTH - 50
    words = pen.text(pen.words.plain(key, **values), "cover", width)
    name = job.pen.words.plain("full_title")
    box = _ground(_HEAD).centre(words, _WIDTH / 2, _HEAD / 2 - 4)
    return box.centre(cover_pen(job.pen, 1).text(name, "heading", width), _WIDTH / 2, _HEIGHT - 22)


def _laid(
    box: Box, x: float, y: float, room: tuple[float, float], tilt: float, corner: float = _CORNER
) -> Laid:
    return Laid(box, x, y, min(room[1], room[0] * box.height / box.width), tilt, corner)


def _pencil(x: float, y: float, length: float, tilt: float) -> Laid:
    return Laid(fitted(moved(PENCIL, 0, 1.5), (24, 3), 240, 30), x, y, length / 8, tilt, None)


def _is_wide(box: Box) -> bool:
    return box.width > box.height * 1.2


def _on_the_cover(card: Box, surface: Box | None, backs: Sequence[Box]) -> list[Laid]:
    if surface and _is_wide(surface):
        return [
            _laid(backs[0], 432, 240, (104, 148), 9),
            _laid(card, 528, 238, (110, 156), -6),
            _laid(surface, 448, 346, (322, 196), 2, 0),
        ]
    behind = [_laid(backs[1], 372, 304, (164, 232), 11), _laid(backs[0], 412, 296, (164, 232), 4)]
    front = _laid(surface or card, 492, 301, (226, 280), -4, 0 if surface else _CORNER)
    return [*behind, front, _pencil(572, 392, 130, -52)]


def _hand(card: Box, backs: Sequence[Box]) -> list[Laid]:
    """Fanned out to both sides, in the order of their codes, with the card on top."""
    steps = (-2, -1, 1, 2) if backs[2:] else (-1.5, 1.5)
    fan = [
        _laid(each, _WIDTH / 2 + (50 + 84 * abs(at)) * at / abs(at), 252 + 9 * at * at, (158, 226), -5 * at)
        for each, at in sorted(zip(backs, steps, strict=True), key=lambda pair: -abs(pair[1]))
    ]
    return [*fan, _laid(card, _WIDTH / 2, 266, (240, 344), 0)]


def _table(job: Job, card: Box, surface: Box | None, backs: Sequence[Box]) -> list[Laid]:
    if surface and _is_wide(surface):
        return [
            _laid(surface, 386, 266, (456, 340), -1.5, 0),
            _laid(backs[0], 82, 186, (118, 168), -7),
            _laid(card, 88, 330, (146, 208), 4),
        ]
    pile = [
        _laid(each, 140 + 22 * at, 268 - 6 * at, (180, 256), 12 - 8 * at)
        for at, each in enumerate(backs[1::-1])
    ]
    front = _laid(surface or card, 412, 270, (330, 356), -3, 0 if surface else _CORNER)
    return [*pile, front, _pencil(552, 372, 170, -56)]


def _pages(job: Job, card: Box) -> list[Laid]:
    """The rules' first pages, with page 1 on top. Cards make up for those that short rules lack."""
    before, pages = plan(replace(job, output=job.output._replace(paper="a4", card_size=None)))
    rest = [Page(before[0].frame)] * (pages["finale"].stop - 1 - len(before))  # for the footers' count
    first, *others = numbered([*before, *rest])[: len(pages["rules"])]
    left, right, *_ = [*others, card, back(job, "", job.default_card)]
    sides = [
        _laid(each, _WIDTH / 2 + 192 * side, 274, (210, 300) if each in others else (164, 234), -4 * side, 0)
        for each, side in ((left, -1), (right, 1))
    ]
    return [*sides, _laid(first, _WIDTH / 2, 266, (252, 356), 0, 0)]
