"""The finale's sheet, for players; and its message, for wherever answers are printed."""

from collections.abc import Iterator, Mapping, Sequence

from generator.documents.card import band, seal_box
from generator.documents.frame import Frame, Page, pages_in
from generator.documents.job import Job
from generator.drawing.layout.arrange import batches, beside, centred, ends, even_columns, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import rect
from generator.inputs.style.markup import as_markup
from generator.inputs.style.theme import MM
from generator.proof.finale import Finale, Read, Sheet

_GAP = 1.6  # millimetres between the letters of a word


def finale_pages(job: Job) -> list[Page]:
    frame = Frame(job, job.what("finale"), job.portrait)
    sheets = (_bodies(job, sheet, frame.width, frame.height) for sheet in job.deck.finales)
    return [page for bodies in sheets for page in pages_in(frame, bodies, frame.what)]


def _bodies(job: Job, sheet: Sheet, width: float, height: float) -> list[Box]:
    pen, facts = job.pen, step_facts(job, sheet)
    title = pen.label("what_finale", "code", width - pen.mm(20)).but(tag="heading")
    columns = pen.columns(width)
    measure = (width - pen.mm(8)) / 2 if columns == 2 else width
    steps = [pen.item(pen.words.say(f"finale_step_{at}", **facts), measure, at) for at in range(1, 5)]
    story = as_markup(sheet.story) if sheet.story else pen.words.say("finale_story")
    codes = {read.code: pen.text(read.code, "mini", ink="accent").but(label="code") for read in sheet.reads}
    bands = [
        Band([band(pen, job.art, title, width)]),
        Band(pen.passages(story, "hook", width, height / 2), pen.mm(5)),
        Band(steps, pen.mm(5), None, columns, pen.mm(8)),
        Band(list(letter_boxes(job, sheet, width, codes)), pen.mm(6)),
        Band(letter_table(pen, sheet, width), pen.mm(6), pen.heading("finale_table", width), whole=True),
        Band([ends(Box(0, 0), seal_box(pen, sheet.seal), width)], pen.mm(3)),
    ]
    *full, last = flow(bands, height, stretch=1.4)
    if (room := height - last.height - pen.mm(4)) > pen.mm(24):
        last = stack([last, centred(job.hero(width, min(room, width * 0.286)), width, room)], pen.mm(4))
    return [body.but(label=f"finale-{sheet.seal}") for body in (*full, last)]


def step_facts(job: Job, sheet: Sheet) -> dict[str, object]:
    (run, letter), cells = sheet.table[len(sheet.table) // 3], bool(job.spec.game.position_name)
    return {"code": sheet.reads[0].code, "count": len(run), "run": run, "letter": letter, "cells": cells}


def letter_boxes(job: Job, sheet: Sheet, width: float, names: Mapping[str, Box]) -> Iterator[Box]:
    """`names` head them, by code. Words are kept whole where they fit, and else get a hyphen."""
    pen, longest = job.pen, max(map(len, sheet.words))
    gap, hyphen = pen.mm(_GAP), pen.text("–", "count")
    for across in (3, 2):
        heads = {read: _head(job, read, names[read.code], across) for read in sheet.reads}
        least = max(pen.mm(13), *(head.width + pen.mm(1) for head in heads.values()))
        if (roomy := (width + gap) / longest - gap) >= least:
            break
    each, tall = max(least, min(roomy, pen.mm(21))), max(head.height for head in heads.values())
    most = longest if roomy >= least else int((width - hyphen.width) / (each + gap)) or 1
    lines: list[list[Box]] = [[]]
    for word in sheet.words:
        for part in (parts := batches(word, even_columns(len(word), most))):
            boxes = [_tile(job, read, centred(heads[read], each, tall)) for read in part]
            tiles = beside([*boxes, *([] if part is parts[-1] else [hyphen])], gap, 0.8)
            if lines[-1] and beside([*lines[-1], tiles], each / 2).width > width:
                lines.append([])
            lines[-1].append(tiles)
    for line in lines:
        yield centred(beside(line, each / 2), width).but(space=pen.mm(4.4))


def _head(job: Job, read: Read, card: Box, across: int) -> Box:
    """Which card to read, and where."""
    pen, name = job.pen, job.spec.game.position_name
    if name:
        marks = [pen.text(name(job.spec.setup, at), "caption", ink="text") for at in read.positions]
    else:
        size = max(pen.mm(4.6), pen.least_disc(job.spec.setup.length))
        marks = [pen.disc(at, size) for at in read.positions]
    rows = [
        beside([mark.but(label="position") for mark in some], pen.mm(1.2), 1)
        for some in batches(marks, across)
    ]
    return stack([card, *rows], pen.mm(1.5), 0.5)


def _tile(job: Job, read: Read, head: Box) -> Box:
    """A pale box for what is read, over a firm one for its letter."""
    pen, width, tall = job.pen, head.width, job.pen.theme.sizes["write_in"] * MM
    boxes = Box(width, tall * 2.1).draw(
        rect(0, 0, width, tall * 2.1, MM, fill="tint", stroke="rule"),
        rect(0, tall * 0.9, width, tall * 1.2, MM, fill="paper", stroke="accent", weight=1.3),
    )
    name = job.spec.game.position_name
    places = [job.spec.game.position(job.spec.setup, at) for at in read.positions]
    tile = stack([head, boxes], pen.mm(1.5)).but(label="read")
    return pen.figure(tile, "finale_read_spoken", code=read.code, positions=places, cells=bool(name))


def letter_table(pen: Pen, sheet: Sheet, width: float) -> list[Box]:
    """In order, across. Where it can, each row has the runs that begin alike."""
    pad, tall = pen.mm(1.8), pen.mm(9 if len(sheet.table) < 40 else 6.8)
    runs = [pen.text(run, "mini", ink="soft") for run, _ in sheet.table]
    letters = [
        pen.text(letter, "row" if len(sheet.table) < 40 else "kind", ink="accent")
        for _, letter in sheet.table
    ]
    run_width, letter_width = (max(box.width for box in boxes) for boxes in (runs, letters))
    most = int(width / (run_width + letter_width + 3 * pad)) or 1
    whole_rows = [count for count in range(most, most // 2, -1) if len(runs) % count == 0]
    columns = whole_rows[0] if whole_rows else even_columns(len(runs), most)
    cells = []
    for at, (run, letter) in enumerate(zip(runs, letters, strict=True)):
        pair = [run.but(label="run", width=run_width), centred(letter.but(label="letter"), letter_width)]
        cell = Box(width / columns, tall, label="entry")
        cell.draw(rect(0, 0, cell.width, tall, fill=None if at // columns % 2 else "tint", stroke="faint"))
        cells.append(cell.centre(beside(pair, pad), cell.width / 2, tall / 2))
    rows = zip(batches(cells, columns), batches(sheet.table, columns), strict=True)
    return [pen.figure(beside(row, 0), "finale_table_spoken", entries=entries) for row, entries in rows]


def hint_text(pen: Pen, finale: Finale) -> str:
    return finale.hint or pen.words.plain("finale_hint", letter=finale.message[0])


def message_boxes(pen: Pen, finale: Finale, width: float, height: float) -> Sequence[Box]:
    """The message, and how the story ends."""
    style, ending = "heading" if len(finale.message) < 40 else "kind", as_markup(finale.ending)
    message = pen.prose(as_markup(finale.message), style, width).but(label=f"message-{finale.sheet.seal}")
    return [message, *(pen.passages(ending, "story", width, height) if ending else [])]
