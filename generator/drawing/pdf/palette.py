"""Colours and pixels as one file needs them: as they are, in grey, or in the four inks of a press."""

from functools import reduce
from typing import Any

from PIL import Image, ImageChops, ImageMath

from generator.caches import cached
from generator.inputs.limits import TOTAL_INK
from generator.inputs.style.colours import Cmyk, Colour, brightness, press_transform
from generator.inputs.style.theme import Theme

_MOST = TOTAL_INK / 100 - 0.005  # with room for rounding
_OPERATORS = {1: "g", 3: "rg", 4: "k"}
SPACES = {1: "/DeviceGray", 3: "/DeviceRGB", 4: "/DeviceCMYK"}
Parts = tuple[float, ...]  # of a colour, each from 0 to 1. How many there are says which space it is in.


class Palette:
    def __init__(self, theme: Theme, press: bool) -> None:
        self._theme, self._press = theme, press
        self.recolours = press or theme.grey  # a publisher's pictures
        self._transform = press_transform(theme.profile) if press and theme.profile else None
        # The fill operator of each ink; in capitals it is the stroke operator.
        self.fills = {name: operator(self._ink(name)) for name in theme.inks}

    def _ink(self, name: str) -> Parts:
        inks, given = self._theme.inks, self._theme.cmyk
        colour = inks[name]
        if not self._press:
            return tuple(part / 255 for part in (colour[:1] if len(set(colour)) == 1 else colour))
        if name == "wash" and inks["solid"] in given:
            solid, paper = self._ink("solid"), self._ink("paper")
            return tuple(0.3 * a + 0.7 * b for a, b in zip(solid, paper, strict=True))
        if name in ("text", "soft") and self._transform and colour not in given:
            colour = _grey(colour)  # small type in four inks blurs unless they register perfectly
        return self._separated(colour)

    def _separated(self, colour: Colour) -> Cmyk:
        if colour in self._theme.cmyk:
            return self._theme.cmyk[colour]
        if len(set(colour)) == 1:
            return 0, 0, 0, 1 - colour[0] / 255
        if self._transform:
            inks: Any = self._transform.apply(Image.new("RGB", (1, 1), colour)).getpixel((0, 0))
            return _limited(tuple(ink / 255 for ink in inks))
        return _limited((*(1 - part / max(colour) for part in colour), 1 - max(colour) / 255))

    def colour(self, parts: Parts) -> Parts:
        """One of a picture's colours, recoloured."""
        if len(parts) == 4:
            if not self._theme.grey:
                return _limited(parts)
            parts = tuple((1 - part) * (1 - parts[3]) for part in parts[:3])
        red, green, blue = (round(255 * min(max(part, 0), 1)) for part in (parts * 3)[:3])
        colour = _grey((red, green, blue)) if self._theme.grey else (red, green, blue)
        return self._separated(colour) if self._press else (colour[0] / 255,)

    def pixels(self, image: Image.Image, drawing: bool = False) -> Image.Image:
        """Without its transparency. A drawing's flat colours get the inks that a shape of ours would."""
        if self._theme.grey:
            return image.convert("L")
        if not self._press:
            return image.convert("RGB")
        if image.mode == "CMYK":
            return _limited_pixels(image)
        image = image.convert("RGB")
        inked = self._transform.apply(image) if self._transform else _by_arithmetic(image)
        if drawing and self._transform:
            inked.paste(_by_arithmetic(image), _alike(image, image.convert("L").convert("RGB")))
        for colour, inks in self._theme.cmyk.items() if drawing else ():
            own = tuple(round(255 * ink) for ink in inks)
            inked.paste(own, _alike(image, Image.new("RGB", image.size, colour)))
        return _limited_pixels(inked)


@cached(16)
def palette_of(theme: Theme, press: bool) -> Palette:
    return Palette(theme, press)


def operator(parts: Parts) -> str:
    return " ".join([*(f"{part:.3f}" for part in parts), _OPERATORS[len(parts)]])


def _grey(colour: Colour) -> Colour:
    level = brightness(colour)
    return level, level, level


def _limited(inks: Cmyk) -> Cmyk:
    """The three colours give way together, which keeps the hue."""
    *colours, black = inks
    if sum(inks) <= _MOST:
        return inks
    return *(ink * (_MOST - black) / sum(colours) for ink in colours), black


def _alike(one: Image.Image, other: Image.Image) -> Image.Image:
    """A mask of where they match. It fades, or a gradient would show a band."""
    apart = reduce(ImageChops.lighter, ImageChops.difference(one, other).split())
    return apart.point(lambda level: max(255 - 32 * level, 0))


def _limited_pixels(image: Image.Image) -> Image.Image:
    cyan, magenta, yellow, black = image.split()
    total = ImageMath.lambda_eval(lambda v: v["c"] + v["m"] + v["y"], c=cyan, m=magenta, y=yellow)
    room = ImageMath.lambda_eval(lambda v: v["min"](v["t"], int(_MOST * 255) - v["k"]), t=total, k=black)
    return Image.merge("CMYK", [*(_scaled(ink, room, total) for ink in (cyan, magenta, yellow)), black])


def _by_arithmetic(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()
    brightest = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    inks = (_scaled(ImageChops.subtract(brightest, part), 255, brightest) for part in (red, green, blue))
    return Image.merge("CMYK", [*inks, ImageChops.invert(brightest)])


def _scaled(band: Image.Image, times: Image.Image | int, over: Image.Image) -> Image.Image:
    """Pixel by pixel, rounded down."""
    result: Image.Image = ImageMath.lambda_eval(
        lambda v: v["band"] * v["times"] / v["max"](v["over"], 1), band=band, times=times, over=over
    )
    return result.convert("L")
