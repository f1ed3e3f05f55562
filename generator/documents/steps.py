"""A card's reasoning as a numbered list, with a picture of what each step has settled."""

from generator.documents.job import Job
from generator.drawing.layout.arrange import stack
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.inputs.style.markup import passages
from generator.proof.explain import Explained, key_text, step_texts


def step_boxes(
    job: Job, each: Explained, style: str, width: float, tallest: float, brief: bool = False
) -> list[Box]:
    """A `brief` list pictures only its key step."""
    pen, steps = job.pen, each.reasoning.steps
    # The last picture would be the answer again, so it is drawn only if the card turns on it.
    others = () if brief else range(len(steps) - each.reasoning.complete)
    pictured = [at for at in range(len(steps)) if at == each.reasoning.key or at in others]
    boxes: list[Box] = []
    explained = False  # what the pictures show
    for at, text in enumerate(step_texts(pen.words, each.reasoning)):
        boxes += _with_lists(pen, text, at + 1, style, width, tallest)
        picture = at in pictured and job.art.step_picture(
            pen, each.card.puzzle, steps[at], width - pen.indent
        )
        if picture and picture.marks:
            if not explained:
                explained, key = True, pen.para("steps_key", "note", width - pen.indent)
                picture = stack([picture, key], pen.mm(2))
            boxes[-1] = boxes[-1].but(keep=True)
            boxes.append(Box(width, picture.height, space=pen.mm(2.4)).put(picture, pen.indent))
    return boxes


def key_step_boxes(job: Job, each: Explained, width: float, tallest: float) -> list[Box]:
    """The card's turning point, brief enough for a slip."""
    text = key_text(job.pen.words, each.reasoning)
    return _with_lists(job.pen, text, None, "slip", width, tallest) if text else []


def _with_lists(
    pen: Pen, markup: str, number: int | None, style: str, width: float, tallest: float
) -> list[Box]:
    """A step's text, with a bullet for each of its alternatives. It hangs from its number, if any."""
    indent, boxes = pen.indent if number else 0, []
    for at, (text, is_item) in enumerate(passages(markup)):
        if number and not at:
            boxes += pen.items(text, width, number, style, tallest)
            continue
        if is_item:
            first, *rest = pen.items(text, width - indent, None, style, tallest)
        else:
            first, *rest = pen.passages(text, style, width - indent, tallest)
        if at:
            boxes[-1] = boxes[-1].but(keep=True)
            first = first.but(space=pen.style(style).size * 0.7)
        boxes += (Box(width, box.height, space=box.space).put(box, indent) for box in (first, *rest))
    return boxes
