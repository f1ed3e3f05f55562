"""A card's reasoning as a numbered list, with a picture of what each step has settled."""

from generator.documents.job import Job
from generator.drawing.layout.arrange import stack
from generator.drawing.layout.marks import Box
from generator.proof.explain import Explained, key_text, step_texts


def step_boxes(
    job: Job, each: Explained, style: str, width: float, tallest: float, brief: bool = False
) -> list[Box]:
    """A `brief` list pictures only its key step."""
    pen, steps = job.pen, each.reasoning.steps
    # The last picture would be the answer again.
    pictured = [
        at for at in range(len(steps) - each.reasoning.complete) if at == each.reasoning.key or not brief
    ]
    boxes: list[Box] = []
    for at, text in enumerate(step_texts(pen.words, each.reasoning)):
        boxes += pen.items(text, width, at + 1, style, tallest)
        if at in pictured:
            picture = job.art.step_picture(pen, each.card.puzzle, steps[at], width - pen.indent)
            if at == pictured[0]:
                key = pen.para("steps_key", "note", width - pen.indent)
                picture = stack([picture, key], pen.mm(2))
            boxes[-1] = boxes[-1].but(keep=True)
            boxes.append(Box(width, picture.height, space=pen.mm(2.4)).put(picture, pen.indent))
    return boxes


def key_step_boxes(job: Job, each: Explained, width: float, tallest: float) -> list[Box]:
    """The card's turning point, brief enough for a slip."""
    text = key_text(job.pen.words, each.reasoning)
    return job.pen.passages(text, "slip", width, tallest) if text else []
