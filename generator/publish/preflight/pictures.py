"""Card images have no text to read, so each is compared with the same face in a press PDF that has."""

import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image, ImageChops

from generator.documents.roles import ROLES
from generator.drawing.pdf.images import page_images
from generator.formats import PNG_DPI
from generator.problems import Log, Problem
from generator.publish.preflight.files import BuiltFile, blurred
from generator.publish.preflight.shown import Shown
from generator.publish.workers import Workers

_TOLERANCE = 70  # grey levels: more than CMYK shifts a colour, less than ink differs from paper


class _Comparison(NamedTuple):
    press: BuiltFile
    images: list[tuple[int, BuiltFile]]  # each with the page that it should be

    @property
    def doing(self) -> str:
        return f"preflight: comparing {self.images[0][1].path.name}"

    @property
    def weight(self) -> int:
        return 4 * len(self.images)


def check_pictures(shown: Sequence[Shown], log: Log, workers: Workers) -> Iterator[Problem]:
    """Logs what is wrong, and yields what could not be checked."""

    def look(file: BuiltFile) -> tuple[object, ...]:
        entry = file.entry
        return ROLES[entry.role].images_of or entry.role, entry.edition, entry.card_size

    faces = {
        (look(each.file), *face): (each.file, page) for each in shown for face, page in each.faces.items()
    }
    comparisons: list[_Comparison] = []
    unchecked = []
    # To open a long press file takes as long as to compare a few images.
    images = [each.file for each in shown if ROLES[each.file.entry.role].images_of]
    for image in images:
        if not (found := faces.get((look(image), str(image.entry.code), str(image.entry.side)))):
            unchecked.append(image)
            continue
        if (
            not comparisons
            or comparisons[-1].press is not found[0]
            or len(comparisons[-1].images) > 2 + len(images) // 50
        ):
            comparisons.append(_Comparison(found[0], []))
        comparisons[-1].images.append((found[1], image))
    log.extend(problem for problems in workers.map(_differences, comparisons) for problem in problems)
    if unchecked:
        others = len(unchecked) - 1
        summary = f"could not check the clues in this and {others} other images, only size and checksum"
        remedy = f"Build `{look(unchecked[0])[0]}` at the same --card-size to compare with."
        yield unchecked[0].problem("unchecked", summary, None, remedy)


def _differences(comparison: _Comparison) -> list[Problem]:
    press, problems = comparison.press, []
    pages = page_images(press.path.read_bytes(), PNG_DPI, [page for page, _ in comparison.images])
    for (_, image), page in zip(comparison.images, pages, strict=True):
        face, (size, levels) = blurred(page), image.likeness
        difference = ImageChops.difference(face, Image.frombytes("L", size, zlib.decompress(levels)))
        if any(difference.histogram()[_TOLERANCE:]):
            summary = f"the image is not the face in {press.path.name}"
            problems.append(image.problem("misprint", summary, image.entry.code))
    return problems
