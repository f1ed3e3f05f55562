"""A theme's colours: those that follow from its accent, and what they are to be on a press."""

import colorsys
import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from generator.inputs import fields, limits
from generator.inputs.project import Project
from generator.inputs.tree import Items, Node
from generator.problems import Problem, Refusal, listed, quoted

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

Colour = tuple[int, int, int]
Cmyk = tuple[float, ...]  # each ink from 0 to 1
_HEX = re.compile("#?([0-9a-f]{6})")


def read_colour(node: Node) -> Colour:
    if not (match := _HEX.fullmatch(fields.text(node, "an ink").lower())):
        raise node.refuse("an ink must be six hexadecimal digits", 'Write it in quotes, such as "#a3244d".')
    red, green, blue = bytes.fromhex(match[1])
    return red, green, blue


def completed(inks: Mapping[str, Colour], chosen: Collection[str]) -> dict[str, Colour]:
    """The inks that were not `chosen` follow the accent."""
    inks = dict(inks)
    if "solid" not in chosen:
        inks["solid"] = inks["accent"]
        if "on_solid" not in chosen and contrast(inks["on_solid"], inks["solid"]) < 4.5:
            inks["on_solid"] = 0, 0, 0
    if "tint" not in chosen:
        inks["tint"] = _pale(inks["accent"])
    if "screen" not in chosen:  # deep enough to hide black print, whatever the accent
        inks["screen"] = _mixed(inks["accent"], (0, 0, 0), 48 / max(brightness(inks["accent"]), 48))
    return inks | {"wash": _mixed(inks["solid"], inks["paper"], 0.3)}  # the illustrations' middle tone


def _pale(colour: Colour) -> Colour:
    """The same hue, at 6% grey."""
    hue, _, saturation = colorsys.rgb_to_hls(*(part / 255 for part in colour))
    middle = [part * 255 for part in colorsys.hls_to_rgb(hue, 0.5, min(saturation, 0.5))]
    return _mixed(middle, (255, 255, 255), 16 / (255 - brightness(middle)))


def _mixed(one: Sequence[float], other: Sequence[float], share: float) -> Colour:
    red, green, blue = (round(share * a + (1 - share) * b) for a, b in zip(one, other, strict=True))
    return red, green, blue


def brightness(colour: Sequence[float]) -> int:
    """Its grey, as Pillow has it."""
    return round(0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2])


def contrast(one: Colour, other: Colour) -> float:
    """WCAG's ratio."""
    dark, light = sorted(_luminance(colour) + 0.05 for colour in (one, other))
    return light / dark


def _luminance(colour: Colour) -> float:
    linear = (part / 255 / 12.92 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour)
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def colour_meant(key: Node, inks: Mapping[str, Node]) -> Colour:
    """A key of `cmyk` is a colour, or the name of the ink that has it so far."""
    name = fields.plain_name(typed := fields.text(key, "a colour"))
    if name not in inks and not _HEX.fullmatch(typed.lower()):
        remedy = f'Write a colour in quotes, such as "#a3244d", or one of {listed(inks, "or")}.'
        raise key.refuse(f"{quoted(typed)} is no ink or colour", remedy)
    return read_colour(inks.get(name, key))


def read_cmyk(node: Node) -> Cmyk:
    items = node.items if isinstance(node, Items) else [node]
    parts = re.split(r"[\s,/%]+", " ".join(fields.text(item, "a CMYK value") for item in items).strip(" %"))
    if len(parts) != 4 or not all(re.fullmatch(r"100(\.0+)?|[0-9]{1,2}(\.[0-9]+)?", part) for part in parts):
        raise node.refuse("a CMYK value must be four numbers from 0 to 100", "Write, say, [91, 45, 46, 13].")
    if (total := round(sum(map(float, parts)), 1)) > limits.TOTAL_INK:
        remedy = f"Keep the four to {limits.TOTAL_INK}% together: use more black, and less of the others."
        raise node.refuse(f"this colour has {total:g}% ink", remedy, "limit")
    return tuple(float(part) / 100 for part in parts)


def press_transform(profile: Path) -> "ImageCmsTransform":
    from PIL import ImageCms

    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.buildTransform(ImageCms.createProfile("sRGB"), str(profile), "RGB", "CMYK", intent, flags)


def press_profile(project: Project) -> Path | None:
    """The printer's ICC file, if the series names one. It is refused unless it can turn sRGB into CMYK."""
    name, place = project.series.press_profile, project.series.places.get("press_profile")
    if not name or not place:
        return None
    from PIL import Image, ImageCms

    path = Path(place.file).parent / ".." / name
    try:
        if not path.is_file():
            remedy = "Give its path from the project's top folder, where content/ is."
            raise Refusal(Problem("io", f"there is no profile {quoted(name)}", remedy, place))
        press_transform(path).apply(Image.new("RGB", (1, 1)))  # some damage shows only in use
    except (OSError, ImageCms.PyCMSError) as error:
        summary = f"{quoted(name)} is not a CMYK press profile"
        raise Refusal(Problem("io", summary, "Ask the print shop for its .icc file.", place)) from error
    return path
