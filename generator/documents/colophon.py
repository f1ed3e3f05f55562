"""What closes the rules: the way to the browser edition, and the publisher's credits and licence."""

from itertools import groupby

from generator.documents.job import Job
from generator.drawing.layout.arrange import beside, stack
from generator.drawing.layout.flow import Band
from generator.drawing.layout.marks import Box
from generator.drawing.layout.shapes import fitted, rect
from generator.inputs.series import in_ascii
from generator.inputs.style.markup import as_markup
from generator.inputs.style.theme import MM

_MODULE = 0.55 * MM  # of a QR code: large enough for an inkjet and an old phone
_QUIET = 4  # modules of white round it, which readers need


def companion(job: Job, width: float) -> Band:
    """A QR code to the hosted browser edition, which has the hints and answers; if there is one."""
    pen, address = job.pen, job.spec.project.series.play_url
    if not address:
        return Band([])
    if not address.lower().endswith(".html"):
        address = f"{address.rstrip('/')}/{job.spec.name}-web.html"
    code = pen.figure(_qr_code(f"{in_ascii(address)}#paper"), "companion_spoken")
    room = width - code.width - pen.mm(2)
    words = stack(
        [
            pen.para("companion", "body", room),
            pen.prose(as_markup(address, job.spec.project.series.play_url), "note", room),
        ],
        pen.mm(2.4),
    )
    return Band([beside([code, words], pen.mm(2))], pen.mm(2))


def _qr_code(text: str) -> Box:
    from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel  # on demand: it is slow

    code = QRCode(None, QRErrorCorrectLevel.M)
    code.addData(text)
    code.make()
    side, bars = len(code.modules) + 2 * _QUIET, []
    for y, row in enumerate(code.modules, _QUIET):
        for dark, run in groupby(enumerate(row, _QUIET), key=lambda module: module[1]):
            xs = [x for x, _ in run]
            bars += [rect(xs[0], y, len(xs), 1.02, fill="text")] if dark else []
    return fitted(bars, (side, side), side * _MODULE, side * _MODULE)


def credits(job: Job, width: float, height: float) -> Band:
    """Each line that the publisher wrote is a paragraph."""
    pen, series, boxes = job.pen, job.spec.project.series, []
    for key, text in (("credits", series.credits), ("licence", series.licence)):
        if text:
            boxes.append(pen.label(f"{key}_title", "caption", width).but(space=pen.mm(3.4), keep=True))
        for line in text.splitlines():
            first, *rest = pen.passages(as_markup(line, text), "note", width, height)
            boxes += [first.but(space=pen.mm(1.8)), *rest]
    return Band(boxes, pen.mm(4))
