"""The faces of a card, at any size. Every deck, booklet and preview draws them here."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from generator.caches import cached
from generator.documents.job import Job
from generator.drawing.layout.arrange import beside, centred, ends, framed, stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.pictures import cropped, whole
from generator.drawing.layout.shapes import circle, rect
from generator.drawing.layout.text import overflow
from generator.formats import Size
from generator.games.art import Art, CardArea
from generator.games.reasoning import GRADES
from generator.inputs import limits
from generator.inputs.art import ArtFile
from generator.inputs.style.fitting import CARD
from generator.inputs.style.markup import as_markup
from generator.inputs.style.theme import MM
from generator.problems import Refusal
from generator.proof.cards import LEAST_PICTURE, PICTURE_GAP, Card, KitSpec

BACK_BORDER = 5 * MM  # white, so that a back may drift
_HEAD = 32.5  # millimetres for a card's band, title and two lines of story
_SMALLEST_SCALE = 0.6  # clue symbols are then about 10 pt


def scale_of(size: Size) -> float:
    """How large the type is on a card of this size, which is refused if that is too small."""
    scale = min(size[0] / CARD[0], size[1] / CARD[1], 2)
    if scale < _SMALLEST_SCALE:
        least = " × ".join(f"{side * _SMALLEST_SCALE / MM:.1f}" for side in CARD)
        summary = (
            f"a card of {size[0] / MM:g} × {size[1] / MM:g} mm is too small: its clues would not be legible"
        )
        raise overflow(summary, f"Use a card size of at least {least} mm (width × height).")
    return scale


def card_area(pen: Pen, size: Size) -> tuple[Pen, CardArea]:
    """The pen for a card of this size, and where its clues go unless its words run long."""
    pen = pen.at_scale(scale_of(size))
    margin = max(5 * MM * min(pen.scale, 1.1), 4.4 * MM)
    top = margin + pen.mm(_HEAD)
    foot = margin + _foot(pen, "WWWW", size[0] - 2 * margin).height + pen.mm(2.6)
    return pen, CardArea(size, margin, top, size[0] - 2 * margin, size[1] - top - foot)


def face(job: Job, card: Card, size: Size) -> Box:
    return _face(job.pen, job.spec, card, size)


@cached(64)  # a short pack's cards are the same on every paper
def _face(pen: Pen, spec: KitSpec, card: Card, size: Size) -> Box:
    art = spec.game.art().in_theme(pen.theme)
    if card.picture:
        for tall in filter(None, (art.picture_height(spec.setup), LEAST_PICTURE)):
            with suppress(Refusal):
                return _laid_out(pen, art, card, size, tall)
        _face(pen, spec, replace(card, picture=None), size)  # the fault may not be the picture's
        remedy = "Shorten the title or the story, use a larger card, or leave the picture out."
        raise overflow("the card has no room for its picture", remedy).at(card.picture.place, card.code)
    try:
        return _laid_out(pen, art, card, size)
    except Refusal as refusal:
        raise refusal.at(card.place, card.code) from None


def _laid_out(pen: Pen, art: Art[Any, Any], card: Card, size: Size, tall: float = 0) -> Box:
    """Its picture is up to `tall` millimetres high."""
    pen, area = card_area(pen, size)
    head = _head(pen, art, card, area.width, tall)
    top = max(0 if art.solved_on_card else area.top, area.left + head.height + pen.mm(2.4))
    body = art.clues(pen, card.puzzle, card.code, area.width, area.top + area.height - top)
    box = Box(*size, label="card", bookmark=card.code).put(head, area.left, area.left)
    box.put(body, size[0] / 2, top, across=0.5)
    return box.put(_foot(pen, card.seal, area.width), area.left, size[1] - area.left, down=1)


def _head(pen: Pen, art: Art[Any, Any], card: Card, width: float, tall: float) -> Box:
    top = code_band(pen, art, card, width)
    if card.picture:
        if not card.title and not card.story:
            return stack([top, card_picture(pen, card, width, pen.mm(tall))], pen.mm(2.4), 0.5)
        picture = card_picture(pen, card, pen.mm(1.5 * tall - LEAST_PICTURE / 2), pen.mm(tall))
        room = width - picture.width - pen.mm(PICTURE_GAP)
        words = stack(_words(pen, card, room)).but(width=room)
        return stack([top, beside([words, picture], pen.mm(PICTURE_GAP))], pen.mm(2.4))
    parts = [top, *_words(pen, card, width)]
    if card.story or art.solved_on_card:  # a grid needs all the room
        return stack(parts)
    room = pen.mm(_HEAD) - stack(parts).height
    return stack([*parts, art.frieze(width, min(room - pen.mm(5), pen.mm(11))).but(space=pen.mm(2.4))])


def _words(pen: Pen, card: Card, width: float) -> list[Box]:
    title = [pen.title(card.title, "card_title", width).but(space=pen.mm(3))] if card.title else []
    if not card.story:
        return title
    story = pen.prose(as_markup(card.story), "story", width).but(space=pen.mm(2.6))
    if story.height > pen.mm(limits.STORY_HEIGHT):
        remedy = "Shorten it; about 110 characters fit well."
        raise overflow("the story does not fit on the card", remedy, [story])
    return [*title, story]


def card_picture(pen: Pen, card: Card, width: float, height: float) -> Box:
    """As large as fits, in a box of its own shape; an empty one if the card has none."""
    if not (picture := card.picture):
        return Box(0, 0)
    spoken = picture.spoken or pen.words.plain("card_picture_spoken", name=picture.name)
    return whole(picture, width, height).but(tag="figure", spoken=spoken, label="picture")


def _foot(pen: Pen, signs: str, width: float) -> Box:
    return ends(pen.label("card_foot", "footer", width), seal_box(pen, signs), width, 1).but(label="foot")


def seal(pen: Pen, card: Card) -> Box:
    return seal_box(pen, card.seal)


def seal_box(pen: Pen, signs: str) -> Box:
    text = pen.text(signs, "caption", ink="text").but(label="seal")
    return beside([pen.label("seal", "footer"), text], pen.mm(1.2), 1)


def band(pen: Pen, art: Art[Any, Any], words: Box, width: float, right: Box | None = None) -> Box:
    tall = pen.mm(12.4)
    box = Box(width, tall).put(art.banner(width, tall)).put(words, pen.mm(4), tall / 2, down=0.5)
    return box.put(right, width - tall - pen.mm(1.6), tall / 2, 1, 0.5) if right else box


def code_band(pen: Pen, art: Art[Any, Any], card: Card, width: float) -> Box:
    grade = _grade(pen, card.grade, card.practice)
    code = pen.text(card.code, "code", width - grade.width - pen.mm(20.5))
    return band(pen, art, code.but(tag="heading", label="code"), width, grade)


@cached(64)
def _grade(pen: Pen, grade: str, practice: bool) -> Box:
    if not grade and not practice:
        return Box(0, 0)
    key = "grade_practice" if practice else f"grade_{grade}"
    word = pen.label(key, "grade")
    if word.width > pen.mm(34):
        raise overflow("this grade's name leaves no room for a card's code", of=[word])
    if practice:
        return word.but(label="practice")
    return stack([word, grade_dots(grade, pen.mm(0.9), "on_solid")], pen.mm(1.5), 0.5).but(label="grade")


def grade_dots(grade: str, radius: float, ink: str) -> Box:
    pitch, level = radius * 3.2, GRADES.index(grade)
    looks = (
        {"fill": ink if at <= level else None, "stroke": ink, "weight": 0.5} for at in range(len(GRADES))
    )
    dots = (circle(pitch * (at + 0.5), radius * 1.05, radius, **look) for at, look in enumerate(looks))
    return Box(pitch * len(GRADES), radius * 2.1).draw(*dots)


def back(job: Job, code: str, size: Size, bleed: float = 0) -> Box:
    """At home the panel stops short of the edge; on a press it runs past it."""
    pen = job.pen.at_scale(scale_of(size))
    if picture := pen.theme.art.get("back"):
        return _own_back(pen, picture, code, size, bleed)
    inset = BACK_BORDER + 0.4
    box = Box(*size, label="back")
    if bleed:
        box.draw(rect(-bleed, -bleed, size[0] + 2 * bleed, size[1] + 2 * bleed, fill="tint"))
    box.draw(
        rect(
            inset,
            inset,
            size[0] - 2 * inset,
            size[1] - 2 * inset,
            pen.mm(3),
            fill="tint",
            stroke="accent",
            weight=0.8,
        )
    )
    width = size[0] - 2 * inset - pen.mm(8)
    series = pen.title(job.spec.project.series.name, "series", width, 0.5)
    title = pen.at_scale(pen.scale * 0.66).para("title", "title", width, 0.5)
    logo = job.logo(width * 0.6, pen.mm(8))
    names = [logo, series, title] if logo.marks else [series, title]
    parts = [stack(names, pen.mm(3.6), 0.5), job.hero(width, width * 0.68 if job.has_hero else 0)]
    if code:
        parts.append(centred(pen.text(code, "cover", width).but(label="code"), width))
    spare = size[1] - 2 * inset - sum(part.height for part in parts)
    if spare < pen.mm(10):
        raise overflow("the game's title does not fit on the back of a card", of=parts)
    return box.centre(stack(parts, spare / (len(parts) + 1.6)), size[0] / 2, size[1] / 2)


def _own_back(pen: Pen, picture: ArtFile, code: str, size: Size, bleed: float) -> Box:
    """The code stands on a label, since a card is dealt face down by it."""
    inset = -bleed or BACK_BORDER
    panel = cropped(picture, size[0] - 2 * inset, size[1] - 2 * inset)
    spoken = picture.spoken or pen.words.plain("back_spoken")
    box = Box(*size, label="back")
    box.put(panel.but(tag="figure", spoken=spoken, label="bleeds" if bleed else ""), inset, inset)
    if code:
        text = pen.text(code, "cover", size[0] - 2 * BACK_BORDER - pen.mm(16)).but(label="code")
        label = framed(text, pen.mm(3), pen.mm(2), fill="paper", stroke="accent", weight=0.8)
        box.put(label, size[0] / 2, size[1] - BACK_BORDER - pen.mm(5), 0.5, 1)
    return box


def reminder(job: Job, size: Size) -> Box:
    """The rules in brief, for a spare place on a sheet of cards."""
    pen, (_, margin, _, width, _) = card_area(job.pen, size)
    heading = pen.at_scale(pen.scale * 0.75).label("reminder_title", "code", width - pen.mm(18))
    keys = ("reminder_goal", "reminder_turn", "reminder_hints", "reminder_commit", "scoring")
    parts = [
        band(pen, job.art, heading.but(tag="heading"), width),
        *(pen.para(key, "body", width) for key in keys),
    ]
    for at in range(len(keys), 1, -1):
        parts.insert(at, pen.rule(width))
    parts.append(pen.label("card_foot", "footer", width))
    spare = size[1] - 2 * margin - sum(part.height for part in parts)
    if spare < pen.mm(15):
        raise overflow("the reminders do not fit on a card", of=parts)
    return Box(*size, label="reminder").put(stack(parts, spare / (len(parts) - 1)), margin, margin)
