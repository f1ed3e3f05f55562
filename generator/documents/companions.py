"""What a release adds: the page that says which file to print, and the publisher's contact sheet."""

from collections.abc import Mapping, Sequence

from generator.documents.covers import imprint, masthead
from generator.documents.frame import Frame, numbered, pages_in
from generator.documents.job import Job
from generator.drawing.layout.arrange import batches, beside, column_width, framed, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box, Document, Picture
from generator.drawing.layout.shapes import rect
from generator.inputs.style.theme import MM


def read_me(job: Job, files: Mapping[str, Sequence[str]], spoilers: str) -> Document:
    """`files` has the paths to show under each phrase `readme_<key>`."""
    pen, frame = job.pen, Frame(job, job.what("readme"), job.portrait)
    width = frame.width
    bands = [
        Band([masthead(job, width, frame.what, 44 * MM)]),
        Band([pen.para("readme_lead", "body", pen.mm(150))], 6 * MM),
    ]
    for index, (key, paths) in enumerate(files.items()):
        inner = width - 6 * MM
        names = stack([pen.title(path, "caption", inner * 0.52) for path in paths], 2 * MM)
        row = beside([pen.para(f"readme_{key}", "slip", inner * 0.45), names], inner * 0.03, 0)
        look = {"fill": "tint", "stroke": "accent"} if index == 0 else {"stroke": "faint"}
        bands.append(Band([framed(row.but(width=inner), 3 * MM, 5, **look)], (1.8 if index else 5) * MM))
    bands.append(
        Band([pen.para("readme_spoilers", "body", width, folder=spoilers), *imprint(job, width)], 5 * MM)
    )
    return job.document(
        frame.what, numbered(pages_in(frame, flow(bands, frame.height, stretch=1.5), frame.what)), tagged=True
    )


def contact_sheet(job: Job, files: Mapping[str, Sequence[Picture]]) -> Document:
    pen, frame = job.pen, Frame(job, job.what("contact"), job.landscape)
    columns, gap = 9, 2.5 * MM
    cell = column_width(frame.width, columns, gap)

    def thumbnail(picture: Picture) -> Box:
        scale = cell * 1.2 / max(picture.width * 1.2, picture.height)
        width, height = picture.width * scale, picture.height * scale
        marks = (Picture(width, height, picture.jpeg), rect(0, 0, width, height, stroke="rule", weight=0.4))
        return Box(cell, height).draw(*marks)

    bands = []
    for name, pictures in files.items():
        rows = batches(pictures, columns)
        boxes = [beside([thumbnail(picture) for picture in row], gap, 0).but(space=gap) for row in rows]
        bands.append(
            Band(
                boxes,
                5 * MM,
                pen.text(name, "caption", frame.width).but(space=2 * MM, bookmark=name),
                whole=True,
            )
        )
    return job.document(frame.what, numbered(pages_in(frame, flow(bands, frame.height))))
