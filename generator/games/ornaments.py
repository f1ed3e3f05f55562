"""What stands in for a game's own small drawings: the publisher's ornament, or nothing."""

from generator.caches import cached
from generator.drawing.layout.arrange import beside, centred
from generator.drawing.layout.marks import Artwork, Box
from generator.drawing.layout.pen import Pen
from generator.drawing.layout.pictures import whole
from generator.drawing.layout.shapes import SOLID, line, rect, stamp
from generator.inputs.art import ArtFile


def ornament(pen: Pen, own: Artwork, width: float, height: float) -> Box:
    """The game's `own` drawing, unless the theme replaces it."""
    if pen.theme.game_drawings:
        return stamp(own, width, height)
    picture = pen.theme.art.get("ornament")
    return centred(whole(picture, width, height), width, height) if picture else Box(width, height)


@cached(16)
def banner(picture: ArtFile | None, width: float, height: float) -> Box:
    """The picture has a ground of paper, since its colours may be the band's."""
    box = Box(width, height, [rect(0, 0, width, height, height / 8, **SOLID)], tag="decoration")
    if not picture:
        return box
    edge, side = height * 0.08, height * 0.84
    box.draw(rect(width - edge - side, edge, side, side, height / 13, fill="paper"))
    return box.centre(whole(picture, side * 0.86, side * 0.86), width - height / 2, height / 2)


@cached(16)
def frieze(picture: ArtFile | None, width: float, height: float) -> Box:
    """The picture between two rules."""
    box = Box(width, height, tag="decoration")
    if not picture or height <= 0:
        return box
    drawn, middle = whole(picture, width / 3, height), width / 2
    for side in (-1, 1):
        ends = ((middle + side * reach, height / 2) for reach in (drawn.width / 2 + height / 3, width * 0.4))
        box.draw(line(*ends, stroke="accent", weight=0.75))
    return box.centre(drawn, middle, height / 2)


@cached(16)
def scene(picture: ArtFile | None, width: float, height: float) -> Box:
    """The picture between ever smaller copies, on a shelf. With none, the short rule of a title page."""
    box, shelf = Box(width, height, tag="decoration"), height * 0.05
    if not picture:
        reach = min(width * 0.12, 40)
        return box.draw(
            line(*((width / 2 + x, height / 2) for x in (-reach, reach)), stroke="accent", weight=1)
        )
    row, gap = [whole(picture, width * 0.9, min(height * 0.9, width * 0.44))], height * 0.06
    for share in (0.5, 0.36, 0.26):
        lead = row[len(row) // 2]
        small = whole(picture, lead.width * share, lead.height * share)
        if beside([small, *row, small], gap).width <= width * 0.98:
            row = [small, *row, small]
        else:
            break
    drawn = beside(row, gap, 1)
    ground, wide = (height + drawn.height - shelf) / 2, min(drawn.width + 4 * gap, width)
    box.draw(
        rect((width - wide) / 2, ground, wide, shelf, shelf / 2, fill="tint", stroke="accent", weight=0.75)
    )
    return box.put(drawn, width / 2, ground - shelf * 0.3, 0.5, 1)
