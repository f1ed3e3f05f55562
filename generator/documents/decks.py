"""Cards on sheets: fronts alone, two-sided or folded; and one a page for a press."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from generator.documents.card import back, card_area, face, reminder, scale_of
from generator.documents.frame import Frame, Page, numbered
from generator.documents.job import Asset, Job
from generator.documents.table import with_notes
from generator.drawing.layout.arrange import batches, beside, stack, turned
from generator.drawing.layout.cutting import cut_grid
from generator.drawing.layout.marks import Box, Document
from generator.drawing.layout.shapes import line, rect
from generator.drawing.layout.text import overflow
from generator.formats import BLEED, PNG_DPI, Size
from generator.inputs.style.theme import MM

_SIDE = 9.5 * MM  # with the white border, a back moved by the largest offset is still printable
_OVERSHOOT = 1.5 * MM
_GUTTER = 2.5 * MM  # on each side of a fold


class Grid(NamedTuple):
    """So many cells, centred on the paper, so that backs can mirror fronts."""

    frame: Frame
    cell: Size
    columns: int
    rows: int

    @property
    def places(self) -> int:
        return self.columns * self.rows

    def on_page(self, box: Box) -> Box:
        """`box` starts at the first cell."""
        (width, height), (wide, high) = self.frame.size, self.cell
        return Box(width, height).put(box, (width - wide * self.columns) / 2, (height - high * self.rows) / 2)


def _grid(frame: Frame, cell: Size) -> Grid:
    scale_of(frame.job.card)
    across, down = frame.size[0] - 2 * _SIDE, frame.size[1] - 2 * (frame.foot + _OVERSHOOT + 0.8 * MM)
    return Grid(frame, cell, int(across // cell[0]), int(down // cell[1]))


def _best(job: Job, grids: Sequence[Grid]) -> Grid:
    best = max(grids, key=lambda grid: grid.places)
    if not best.places:
        width, height = job.card_mm
        summary = (
            f"a card of {width:g} × {height:g} mm does not fit on {job.output.paper} paper in this layout"
        )
        raise overflow(summary, "Use a smaller card size.")
    return best


def card_grid(job: Job) -> Grid:
    frames = (Frame(job, job.what("cards"), size, ruler=True) for size in (job.portrait, job.landscape))
    return _best(job, [_grid(frame, job.card) for frame in frames])


def front_sheets(job: Job, extras: bool = False, whole: bool = False) -> list[Page]:
    """On a sheet that stays `whole`, cards have frames in place of lines to cut."""
    grid = card_grid(job)
    faces = [face(job, card, job.card) for card in job.deck.cards]
    if extras and (spare := -len(faces) % grid.places):
        brief = reminder(job, job.card)
        others = [_notes(job)] * 2 if whole else [brief, back(job, "", job.card)]
        faces += [brief, *(each.but(tag="decoration") for each in others)][:spare]
    arranged = _in_frames if whole else partial(cut_grid, overshoot=_OVERSHOOT)
    frame = replace(grid.frame, ruler=not whole)
    return [
        Page(frame, extra=grid.on_page(arranged(some, grid.columns))) for some in batches(faces, grid.places)
    ]


def _notes(job: Job) -> Box:
    pen, area = card_area(job.pen, job.card)
    lines = with_notes(pen, Box(0, 0), area.width, job.card[1] - 2 * area.left - 2 * MM)
    return Box(*job.card).put(lines, area.left, area.left + 2 * MM)


def _in_frames(faces: Sequence[Box], columns: int) -> Box:
    width, height = faces[0].width, faces[0].height
    edge = rect(MM, MM, width - 2 * MM, height - 2 * MM, 3 * MM, stroke="faint", weight=0.8)
    return stack(
        [
            beside([Box(width, height, [edge]).put(face) for face in row], 0)
            for row in batches(faces, columns)
        ],
        0,
    )


def fronts(job: Job) -> Document:
    return job.document(job.what("cards"), numbered(front_sheets(job)))


def duplex(job: Job) -> Document:
    """Every page is portrait, so that no print dialog turns it and the flip and offset mean one thing."""
    flip, (right, down) = job.output.flip, job.output.offset
    what = job.pen.words.plain("duplex_note", flip=flip)
    frame = Frame(job, what, job.portrait, ruler=True)
    grid = _best(job, [_grid(frame, job.card), _grid(frame, job.card[::-1])])
    sideways = grid.cell != job.card
    # Turned on its own upright axis, a card should show its back upright.
    front_turn, back_turn = (
        (90, 270 if flip == "long" else 90) if sideways else (0, 0 if flip == "long" else 180)
    )
    pages = []
    for cards in batches(job.deck.cards, grid.places):
        faces = [turned(face(job, card, job.card), front_turn) for card in cards]
        backs = Box(0, 0)
        for index, card in enumerate(cards):
            row, column = divmod(index, grid.columns)
            row, column = (
                (row, grid.columns - 1 - column) if flip == "long" else (grid.rows - 1 - row, column)
            )
            x, y = column * grid.cell[0] + right * MM, row * grid.cell[1] + down * MM
            backs.put(turned(back(job, card.code, job.card), back_turn), x, y)
        pages.append(Page(frame, extra=grid.on_page(cut_grid(faces, grid.columns, _OVERSHOOT))))
        pages.append(Page(Frame(job, job.what("backs"), job.portrait), extra=grid.on_page(backs)))
    return job.document(job.what("cards"), numbered(pages))


def folded(job: Job) -> Document:
    """Fronts on one side of a fold through the middle of the sheet, and backs on the other."""
    width, height = job.card
    upright, level = (2 * (width + _GUTTER), height), (width, 2 * (height + _GUTTER))
    grids = []
    for size in (job.portrait, job.landscape):
        frame = Frame(job, job.what("folded"), size, ruler=True)
        column, row = _grid(frame, upright), _grid(frame, level)
        grids += [column._replace(columns=min(column.columns, 1)), row._replace(rows=min(row.rows, 1))]
    grid = _best(job, grids)
    pages = []
    for cards in batches(job.deck.cards, grid.places):
        faces = cut_grid([face(job, card, job.card) for card in cards], grid.columns)
        backs = [back(job, card.code, job.card) for card in cards]
        if grid.cell == upright:
            sheet = beside([faces, stack(backs, 0)], 2 * _GUTTER)
            ends = (sheet.width / 2, -_OVERSHOOT), (sheet.width / 2, grid.rows * height + _OVERSHOOT)
        else:
            sheet = stack([faces, beside([turned(each, 180) for each in backs], 0)], 2 * _GUTTER)
            ends = (-_OVERSHOOT, sheet.height / 2), (grid.columns * width + _OVERSHOOT, sheet.height / 2)
        pages.append(Page(grid.frame, extra=grid.on_page(sheet.draw(line(*ends, stroke="text", weight=0.7)))))
    return job.document(job.what("cards"), numbered(pages))


def press(job: Job, cmyk: bool = True) -> Document:
    bleed, (width, height) = BLEED * MM, job.card
    sides = (
        side
        for card in job.deck.cards
        for side in (face(job, card, job.card), back(job, card.code, job.card, bleed))
    )
    pages = [Box(width + 2 * bleed, height + 2 * bleed).put(side, bleed, bleed) for side in sides]
    return job.document(job.what("cards"), pages, bleed=bleed, cmyk=cmyk)


def images(job: Job) -> Iterator[Asset]:
    from generator.drawing.pdf.images import page_images, png

    pdf, _ = job.pdf(press(job, cmyk=False))
    faces = ((card.code, side) for card in job.deck.cards for side in ("front", "back"))
    for (code, side), image in zip(faces, page_images(pdf, PNG_DPI), strict=True):
        yield Asset(f"/{job.spec.name}-{code}-{side}.png", png(image, PNG_DPI), code, side)
