"""A two-sided sheet from which to read how far a printer's backs drift."""

from generator.documents.frame import MARGIN, Frame, Page, numbered
from generator.documents.job import Job
from generator.drawing.layout.arrange import stack
from generator.drawing.layout.marks import Box, Document
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import line
from generator.drawing.layout.text import overflow
from generator.formats import MOST_OFFSET
from generator.inputs.style.theme import MM
from generator.inputs.style.wording import signed

_REACH = 30 * MM  # of the cross


def calibration(job: Job) -> Document:
    pen, what = job.pen, job.what("calibration")
    frame = Frame(job, what, job.portrait, ruler=True)
    x, y = frame.size[0] / 2, frame.size[1] / 2
    width = min(frame.width, pen.mm(125))
    steps = [pen.item(pen.words.say(f"calibration_{n}", flip=job.output.flip), width, n) for n in range(1, 5)]
    help_ = stack([pen.heading("calibration_title", frame.width), stack(steps).but(space=pen.mm(5))])
    if MARGIN + help_.height > y - _REACH:
        raise overflow("the instructions run into the cross", of=[help_])
    cross = Box(0, 0, label="cross")
    cross.draw(line((x - _REACH, y), (x + _REACH, y), stroke="text", weight=0.9))
    cross.draw(line((x, y - _REACH), (x, y + _REACH), stroke="text", weight=0.9))

    right, down = job.output.offset
    notes = [pen.para("calibration_back", "body", width)]
    if right or down:
        notes.append(pen.para("calibration_applied", "body", width, x=f"{right:g}", y=f"{down:g}"))
    scales = Box(0, 0).put(_scales(pen.at_scale(1)), x + right * MM, y + down * MM)
    pages = [Page(frame, help_, cross, what), Page(frame, stack(notes, pen.mm(3)), scales)]
    return job.document(what, numbered(pages))


def _scales(pen: Pen) -> Box:
    """About the origin. Where the front's cross lands on them is how far the back must move to meet it."""
    box, away = Box(0, 0, label="scales"), 18 * MM
    every = 8 if pen.large else 4  # millimetres between numbers
    for value in range(-MOST_OFFSET, MOST_OFFSET + 1):
        at, long = value * MM, (2, 3.4, 5)[(value % 2 == 0) + (value == 0)] * MM
        box.draw(line((at, -away), (at, -away - long), stroke="text", weight=0.4))
        box.draw(line((away, at), (away + long, at), stroke="text", weight=0.4))
        if value % every == 0:
            number = pen.text(signed(value), "footer", ink="text")
            box.put(number, at, -away - 6.5 * MM, 0.5, 1).put(number, away + 6.5 * MM, at, down=0.5)
    box.put(pen.label("calibration_x", "heading"), -(MOST_OFFSET + 5) * MM, -away, 1, 1)
    return box.put(pen.label("calibration_y", "heading"), away, (MOST_OFFSET + 5) * MM)
