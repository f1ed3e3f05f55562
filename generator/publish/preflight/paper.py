"""Checks a page as it will print: its size, and how near the edge its ink comes."""

from collections.abc import Iterator, Sequence
from typing import Any

from PIL import Image

from generator.formats import BLEED, PAPERS, PNG_DPI, SAFE_EDGE, Size
from generator.inputs.style.theme import MM
from generator.publish.manifest import Entry
from generator.publish.preflight.findings import Fault
from generator.publish.preflight.pixels import PIXEL, margins
from generator.publish.preflight.printed import Part


def size_of(box: Sequence[float]) -> Size:
    return (box[2] - box[0]) / MM, (box[3] - box[1]) / MM


def differ(size: Sequence[float], other: Sequence[float]) -> bool:
    return any(abs(one - two) > 0.1 for one, two in zip(size, other, strict=True))


def size_faults(number: int, size: Sequence[float], wanted: Sequence[float]) -> Iterator[Fault]:
    if differ(size, wanted):
        yield Fault(
            "page-size",
            f"page {number} is {size[0]:.1f} × {size[1]:.1f} mm, not {wanted[0]:g} × {wanted[1]:g}",
        )


def edge_faults(number: int, gaps: Sequence[float]) -> Iterator[Fault]:
    if min(gaps) < SAFE_EDGE - PIXEL:
        yield Fault(
            "margin", f"page {number} has ink {min(gaps):.1f} mm from its edge; the margin is {SAFE_EDGE} mm"
        )


def sheet_faults(entry: Entry, number: int, page: Any) -> Iterator[Fault]:
    yield from size_faults(number, sorted(size_of(page.get_mediabox())), PAPERS[entry.paper or ""])
    yield from edge_faults(number, margins(page, SAFE_EDGE))


def press_faults(entry: Entry, number: int, page: Any, part: Part) -> Iterator[Fault]:
    size, trim = size_of(page.get_mediabox()), entry.card_size or PAPERS["a4"]
    yield from (wrong := list(size_faults(number, sorted(size), sorted(side + 2 * BLEED for side in trim))))
    if not wrong and differ(sorted(size_of(page.get_trimbox())), sorted(trim)):
        yield Fault("page-size", f"page {number} lacks a trim box with {BLEED} mm of bleed")
    if not part.first("bleeds"):  # as a publisher's own card back does
        # A page may be tinted to its edge; only darker ink must keep to the safe zone.
        yield from edge_faults(number, margins(page, SAFE_EDGE, faintest=80))


def image_faults(entry: Entry, image: Image.Image) -> Iterator[Fault]:
    wide, high = (round((side + 2 * BLEED) / 25.4 * PNG_DPI) for side in entry.card_size or ())
    if image.size != (wide, high):
        yield Fault("page-size", f"the image is {image.width} × {image.height} px, not {wide} × {high}")
