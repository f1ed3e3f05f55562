"""The margins and footer that every home-printed page has."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.documents.job import Job
from generator.drawing.layout.arrange import beside, ends
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.shapes import line
from generator.formats import Size
from generator.inputs.style.theme import MM

MARGIN = 13 * MM
_NARROW = 8.5 * MM


@dataclass(frozen=True)
class Frame:
    job: Job
    what: str
    size: Size
    ruler: bool = False
    left: float = MARGIN
    right: float = MARGIN
    top: float = MARGIN

    @property
    def width(self) -> float:
        return self.size[0] - self.left - self.right

    @property
    def height(self) -> float:
        return self.size[1] - self.top - self.foot - self.job.pen.mm(4)

    @cached_property
    def foot(self) -> float:
        """How far up the page the footer can reach."""
        return self._baseline + self._footer(8888, 8888).height

    @property
    def _baseline(self) -> float:
        return 7 * MM + 0.3 * self.job.pen.style("footer").size  # with room for descenders

    def page(self, number: int, count: int) -> Box:
        footer = self._footer(number, count).but(tag="decoration", label="footer")
        return Box(*self.size).put(footer, self.left, self.size[1] - self._baseline, down=1)

    def _footer(self, number: int, count: int) -> Box:
        pen = self.job.pen
        text = pen.label("footer", "footer", self.width, what=self.what, page=number, pages=count)
        return ends(text, _ruler(pen), self.width, 1) if self.ruler else text


def wide_frame(job: Job, what: str, size: Size) -> Frame:
    """For pieces, which need all the paper that a printer can reach."""
    return Frame(job, what, size, ruler=True, left=_NARROW, right=_NARROW, top=_NARROW)


def _ruler(pen: Pen) -> Box:
    bar = Box(50 * MM, 1.7 * MM).draw(line((0, 1.7 * MM), (50 * MM, 1.7 * MM), stroke="text", weight=0.5))
    for tick in range(0, 51, 10):
        bar.draw(
            line(
                (tick * MM, (0.7 * MM if 0 < tick < 50 else 0.0)),
                (tick * MM, bar.height),
                stroke="text",
                weight=0.5,
            )
        )
    return beside([pen.label("ruler", "footer"), bar], 2 * MM, 1)


class Page(NamedTuple):
    """A page before it has a number. `body` fills the frame; `extra` is placed from the paper's corner."""

    frame: Frame
    body: Box | None = None
    extra: Box | None = None
    bookmark: str = ""


def pages_in(frame: Frame, bodies: Sequence[Box], bookmark: str = "") -> list[Page]:
    return [Page(frame, body, bookmark=(bookmark if index == 0 else "")) for index, body in enumerate(bodies)]


def numbered(pages: Sequence[Page]) -> list[Box]:
    done = []
    for number, (frame, body, extra, bookmark) in enumerate(pages, 1):
        page = Box(*frame.size)
        if bookmark:
            page.put(Box(0, 0, bookmark=bookmark))
        if body:
            page.put(body, frame.left, frame.top)
        if extra:
            page.put(extra)
        done.append(page.put(frame.page(number, len(pages))))
    return done
