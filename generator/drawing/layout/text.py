"""Text as marks. A text box runs from the top of its first capitals to its last baseline."""

from collections.abc import Iterable

from generator.caches import cached
from generator.drawing.layout.marks import Box, Mark, Text
from generator.drawing.layout.wrapping import lines_of, runs_of, too_wide, visible_width
from generator.inputs.style.fitting import fit_title, word_cut
from generator.inputs.style.fonts import Font
from generator.inputs.style.theme import CAP_HEIGHT, Style
from generator.problems import Problem, Refusal, passes, quoted


def overflow(
    summary: str, remedy: str = "Shorten the text, or give it more room.", of: Iterable[Box] = ()
) -> Refusal:
    """`of` are the boxes that are too large."""
    return Refusal(
        Problem("overflow", summary, remedy, origins=tuple(each for box in of for each in box.origins))
    )


def _checked(text: str, style: Style) -> tuple[Problem, ...]:
    """Refuses text that the font cannot print, and returns any warnings."""
    if not passes(faults := style.font.faults(text)):
        raise Refusal(*faults)
    return tuple(faults)


@cached(4096)
def one_line(text: str, style: Style, most: float | None, smallest: float) -> Box:
    """Shrinks to fit `most`, but never below `smallest`."""
    warnings, width = _checked(text, style), style.width(text)
    if most is not None and width > most + 0.01:
        style = style.sized(style.size * most / width - 0.005)
        if style.size < smallest:
            raise overflow(f"{quoted(text)} does not fit at {smallest:g} pt or more")
    height = style.size * CAP_HEIGHT
    marks: list[Mark] = [Text(0, height, style.font.shown(text), style)]
    return Box(style.width(text), height, marks, tag="paragraph", warnings=warnings)


@cached(1024)
def title(text: str, style: Style, width: float, smallest: float, align: float) -> Box:
    """A designer's text, exactly as typed, on one line or two."""
    warnings = _checked(text, style)
    if not (fit := fit_title(text, style, width, smallest)):
        raise overflow(f"{quoted(text)} does not fit on two lines at {smallest:g} pt or more")
    lines, style, cuts = fit
    box = Box(width, 0, tag="paragraph", warnings=warnings + cuts)
    for index, line in enumerate(lines):
        box.height = style.size * (CAP_HEIGHT + index * style.leading)
        parted = " " if text.startswith(f"{line} ") and index < len(lines) - 1 else ""
        box.draw(
            Text(align * (width - style.width(line)), box.height, style.font.shown(line) + parted, style)
        )
    return box


@cached(2048)
def paragraph(markup: str, style: Style, width: float, align: float, bold: Font, italic: Font) -> Box:
    if width < 2 * style.size:
        raise overflow(f"there is no room for {quoted(markup)}")
    plain = style._replace(tracking=0)
    runs = runs_of(str(markup), {"": plain, "b": plain._replace(font=bold), "i": plain._replace(font=italic)})
    warnings = [warning for run, text in runs for warning in _checked(text, run)]
    box = Box(width, 0, tag="paragraph", warnings=(*warnings, *map(word_cut, too_wide(runs, width))))
    for index, line in enumerate(lines_of(runs, width)):
        box.height = style.size * (CAP_HEIGHT + index * style.leading)
        x = align * (width - visible_width(line)) if align else 0
        for run, text in line:
            box.draw(Text(x, box.height, run.font.shown(text), run))
            x += run.width(text)
    return box


def split(box: Box, style: Style, height: float) -> list[Box]:
    """A paragraph in pieces of whole lines, each no taller than `height`."""
    if box.height <= height:
        return [box]
    cap, pitch = style.size * CAP_HEIGHT, style.size * style.leading
    lines = max(int((height * 0.4 - cap) // pitch), 1)  # small pieces, so that they can fill a page
    pieces: dict[int, Box] = {}
    for mark in box.marks:
        assert isinstance(mark, Text)
        index = round((mark.y - cap) / pitch) // lines
        piece = pieces.setdefault(
            index, Box(box.width, 0, tag="paragraph", space=pitch - cap if index else box.space)
        )
        piece.height = mark.y - index * lines * pitch
        piece.draw(mark._replace(y=piece.height))
    return [piece.but(warnings=box.warnings, origins=box.origins) for piece in pieces.values()]
