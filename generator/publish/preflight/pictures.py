"""Card images have no text to read, so each is compared with the same face in a press PDF that has."""

from collections.abc import Iterator, Sequence

from PIL import Image, ImageChops

from generator.documents.roles import ROLES
from generator.drawing.pdf.images import page_images
from generator.formats import PNG_DPI
from generator.problems import Log, Problem
from generator.publish.preflight.files import BuiltFile

_BLOCK = 6  # pixels averaged: half a millimetre, thinner than any clue's stroke
_TOLERANCE = 70  # grey levels: more than CMYK shifts a colour, less than ink differs from paper


def check_pictures(reads: Sequence[BuiltFile], log: Log) -> Iterator[Problem]:
    """Logs what is wrong, and yields what could not be checked."""

    def look(read: BuiltFile) -> tuple[object, ...]:
        entry = read.entry
        return ROLES[entry.role].images_of or entry.role, entry.edition, entry.card_size

    images = [read for read in reads if ROLES[read.entry.role].images_of]
    looks = set(map(look, images))
    faces = {
        (look(read), part.texts("code")[0], side): (read, index)
        for read in reads
        if look(read) in looks
        for index, page in enumerate(read.pages)
        for side, label in (("front", "card"), ("back", "back"))
        for part in page.find(label)
        if part.texts("code")
    }
    unchecked = []
    for read in images:
        code = str(read.entry.code)
        if not (found := faces.get((look(read), code, str(read.entry.side)))):
            unchecked.append(read)
            continue
        [drawn] = page_images(found[0].path.read_bytes(), PNG_DPI, [found[1]])
        with Image.open(read.path) as image:
            difference = ImageChops.difference(*(each.convert("L").reduce(_BLOCK) for each in (image, drawn)))
        if any(difference.histogram()[_TOLERANCE:]):
            log.append(read.problem("misprint", f"the image is not the face in {found[0].path.name}", code))
    if unchecked:
        summary = (
            f"could not check the clues in this and {len(unchecked) - 1} other images, only size and checksum"
        )
        yield unchecked[0].problem(
            "unchecked",
            summary,
            None,
            f"Build `{look(unchecked[0])[0]}` at the same --card-size to compare with.",
        )
